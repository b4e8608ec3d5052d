"""Fenwick's courthouse stands in a town that has had no sun since the verdict."""

from draw.geometry import move, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.villains.posing import PLACE_FRAME, Piece, glow


def courthouse() -> Drawing:
    """Draw a courthouse under crooked scales, and a skyline of paperwork in red tape."""
    art = Drawing(PLACE_FRAME)
    glow(art, "night1", "night2")

    # The pale patch that the sun has left on the sky, and the town.
    art.fill(star(360, 140, 162, inner=128, points=16), "steel0")
    art.fill("M0 240 V170 h30 v-24 h30 V200 h150 v40 H510 v-56 h26 V150 h184 V240 Z", "night1")
    _court(Piece(art, 110, 240))
    for x, count, lean in ((544, 3, -1), (678, 6, 1), (612, 8, -1)):
        _paperwork(art, x, count, lean)
    for x, y, turn in ((548, 120, -24), (678, 78, 30)):
        art.fill(move("M-8 -10 H8 Q6 0 9 10 H-7 Q-10 0 -8 -10 Z", x, y, turn=turn), "night4")

    # The paved square.
    art.fill(rectangle(0, 238, 720, 167), "night2")
    art.line("M0 240 H720 M0 280 H720 M0 336 H720", "night1", width=4)
    return art


def _court(court: Piece) -> None:
    """Add the courthouse, whose origin is at the foot of its steps."""
    # The hall, its lit door and its columns.
    court.fill(rectangle(-80, -96, 160, 90), "night0")
    court.fill("M-12 -16 V-54 q12 -18 24 0 V-16 Z", "gold1")
    columns = (-72, -34, 34, 72)
    court.fill("".join(rectangle(x - 9, -90, 18, 76) for x in columns), "steel0")
    court.fill("".join(rectangle(x + 3, -90, 6, 76) + rectangle(x - 12, -88, 24, 6) for x in columns), "night4")

    # The steps and the roof.
    court.fill("M-102 0 v-9 h10 v-9 H92 v9 h10 v9 Z M-94 -88 v-10 L0 -130 94 -98 v10 Z", "night4")
    court.fill("M-64 -98 L0 -121 64 -98 Z M-92 -10 H92 v3 H-92 Z", "night2")

    # The scales, tipped by a heap of coins.
    court.line("M0 -130 V-172 M-46 -174 L46 -160", "gold0", width=5)
    court.line("M-60 -150 L-46 -174 -32 -150 M32 -134 L46 -160 60 -134", "gold0", width=2)
    court.fill("M-63 -151 h34 q-17 18 -34 0 Z M29 -135 h34 q-17 18 -34 0 Z", "gold0")
    court.fill("M35 -135 q11 -20 22 0 Z", "gold1")


def _paperwork(art: Drawing, x: int, count: int, lean: int) -> None:
    """Add a teetering pile of bundles, every other one tied with tape."""
    for level in range(count):
        bundle = Piece(art, x + level * lean + level * 7 % 3 * 5 - 5, 240 - level * 21, turn=(level * 5 % 3 - 1) * 3)
        bundle.fill(rectangle(-29, -22, 58, 22), "night4" if level % 2 else "steel0")
        bundle.line("M-28 -14 H14 M-28 -7 H4", "night2", width=1.5)
        if level % 2:
            bundle.fill(rectangle(4, -22, 7, 22), "red0")


DRAWINGS: Catalogue = {
    "backdrop/fenwick": courthouse,
}
