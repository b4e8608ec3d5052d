"""Glacia's swimming pool is frozen solid on a July evening."""

from draw.geometry import circle, rectangle, sparkle, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.villains.posing import PLACE_FRAME, Piece, glow


def frozen_pool() -> Drawing:
    """Draw a diving tower, a frozen splash and a snowy palm against a summer sunset."""
    art = Drawing(PLACE_FRAME)
    glow(art, "night2", "night3")

    # The setting sun and the far bergs.
    art.fill(
        subtract(
            circle(360, 160, 146), rectangle(0, 168, 720, 4) + rectangle(0, 190, 720, 6) + rectangle(0, 212, 720, 8)
        ),
        "pink0",
    )
    art.fill(
        "M0 240 V190 l34 -30 40 40 50 -24 44 30 36 -20 50 54 H470 l40 -44 30 18 50 -50 50 44 44 -34 36 24 V240 Z",
        "night2",
    )
    _diving_tower(art)
    _palm(Piece(art, 640, 110))
    _umbrella(art)

    # The tiled edge, the ice, and the lanes under it.
    art.fill(rectangle(0, 232, 720, 173), "teal0")
    art.fill(rectangle(0, 230, 720, 12), "steel1")
    art.fill("".join(f"M{x} 241 l6 {10 + x % 7 * 2} 6 {-10 - x % 7 * 2} Z" for x in range(10, 720, 53)), "steel1")
    art.line("M200 262 L90 405 M360 262 V405 M520 262 L630 405", "steel0", width=6)
    art.fill(sparkle(204, 84, 7) + sparkle(528, 92, 6) + sparkle(20, 130, 5), "steel2")
    return art


def _diving_tower(art: Drawing) -> None:
    """Add the diving tower, and the legs of a diver who was caught in the splash."""
    # The ladder, the boards and their icicles.
    art.line("M40 232 V70 M68 232 V70" + "".join(f"M40 {y} h28" for y in range(112, 230, 20)), "night4", width=6)
    art.line("M30 92 H150 M68 156 H104", "night4", width=8)
    art.fill("M26 90 q0 -10 14 -8 H140 q14 -2 14 8 l-8 4 -4 22 -6 -22 h-8 l-4 12 -5 -12 H98 l-5 26 -6 -26 Z", "steel1")

    # The legs and the flippers.
    art.line("M152 186 L138 168 142 146 M168 186 L176 166 174 140", "skin0", width=11)
    art.fill("M148 150 L110 150 115 141 112 132 146 139 Z M168 144 L206 142 201 134 204 124 169 133 Z", "gold0")
    art.fill("M143 182 H177 L174 206 H146 Z", "red0")

    # The splash.
    art.fill(
        "M118 232 Q124 204 104 184 Q128 184 138 202 L144 188 160 204 176 188 182 202 "
        "Q194 182 216 184 Q196 204 202 232 Z",
        "steel1",
    )
    art.fill("M118 232 Q124 204 104 184 Q134 200 140 232 Z M156 232 l4 -28 8 28 Z", "night4")


def _palm(palm: Piece) -> None:
    """Add a palm that sags under snow. Its origin is where the leaves meet."""
    palm.fill(tube((0, 0, 6), (20, 60, 8), (22, 126, 11)), "wood0")
    for side in (1, -1):
        for turn in (34, -12):
            leaf = palm.at(side=side).at(turn=turn)
            leaf.fill("M0 0 C20 -32 62 -24 74 12 L58 2 52 10 42 -2 34 6 24 -3 Z", "teal0")
            leaf.fill("M0 -2 C20 -38 62 -30 74 8 L72 28 66 2 Q40 -24 0 -2 Z", "steel1")
    palm.line("M-6 8 h1 M8 10 h1", "wood1", width=14)


def _umbrella(art: Drawing) -> None:
    """Add a beach umbrella under a cap of snow."""
    umbrella = Piece(art, 548, 232, turn=-10)
    umbrella.line("M0 0 V-50", "steel0", width=4)
    umbrella.fill("M-40 -42 C-34 -80 34 -80 40 -42 Z", "red0")
    umbrella.fill("M-14 -42 Q-12 -64 0 -70 Q12 -64 14 -42 Z", "night4")
    umbrella.fill("M-34 -56 C-22 -84 22 -84 34 -56 Q24 -52 16 -60 Q0 -52 -12 -61 Q-22 -52 -34 -56 Z", "steel1")


DRAWINGS: Catalogue = {
    "backdrop/glacia": frozen_pool,
}
