"""Mirage's castle may not be there at all, but the hedge maze and the washing are."""

from draw.geometry import circle, move, puff, rectangle, sparkle, subtract
from draw.pen import Catalogue, Drawing
from draw.villains.posing import PLACE_FRAME, Piece, glow

_SOCK = "M-12 0 H12 L11 36 L26 44 C38 52 30 68 16 64 L-6 54 Q-14 50 -13 40 Z"


def hedge_maze() -> Drawing:
    """Draw a maze with a sock for topiary, a line of odd socks, and a castle that hangs upside down."""
    art = Drawing(PLACE_FRAME)
    glow(art, "night0", "green0")

    # The mesmerising rings.
    for index, radius in enumerate((142, 126, 108, 88)):
        art.fill(circle(360, 140, radius), "night2" if index % 2 else "night3")
    _castle(Piece(art, 118, 88, turn=-6, scale=1.04))

    # The far hedges.
    art.fill("M0 240 V196 H70 v14 h40 v-14 H230 v20 H490 v-20 H580 v14 h60 v-14 H720 V240 Z", "night0")

    # The washing line.
    art.line("M500 216 V96 M500 100 Q610 134 720 72", "night4")
    for x, y, colour in ((530, 108, "pink0"), (572, 113, "gold0"), (686, 89, "steel0")):
        sock = Piece(art, x, y, turn=-8, scale=0.6)
        sock.fill(_SOCK, colour)
        sock.fill(rectangle(-12, 0, 24, 9) + rectangle(-12, 18, 24, 6), "steel1")

    # The topiary.
    art.line("M634 220 v-30", "wood0", width=8)
    sock_bush = puff(
        (614, 122),
        (638, 120),
        (656, 126),
        (654, 148),
        (658, 166),
        (682, 174),
        (690, 194),
        (668, 202),
        (640, 198),
        (616, 188),
        (612, 166),
        (614, 144),
        bulge=0.22,
    )
    art.fill(sock_bush, "green1")
    art.line("M616 136 h36 M616 152 h36", "green0", width=6)

    # The near hedges, their lit tops and the lawn.
    hedges = ((-20, 76), (90, 120), (510, 76), (620, 110))
    for left, width in hedges:
        top = [(left + width * step / 4, 216) for step in range(5)]
        hedge = puff((left, 244), *top, (left + width, 244), bulge=0.24)
        art.fill(hedge, "green0")
        art.fill(subtract(hedge, move(hedge, -2, 4)), "green1")
    art.fill(rectangle(0, 240, 720, 165), "night1")
    art.fill("M320 240 H400 L500 405 H220 Z", "night2")
    art.fill(sparkle(28, 150, 6) + sparkle(206, 160, 5) + sparkle(548, 172, 5), "gold1")
    return art


def _castle(castle: Piece) -> None:
    """Add a castle that hangs from a cloud, and comes apart in wavering bands."""
    for x, length, half in ((-54, 52, 14), (54, 58, 14), (0, 66, 19)):
        tower = rectangle(x - half, 0, 2 * half, length)
        roof = f"M{x - half - 6} {length} h{2 * half + 12} L{x} {length + half * 2.1} Z"
        castle.fill(tower, "night4")
        castle.fill(rectangle(x - half, 0, 8, length), "night3")
        castle.fill(subtract(roof, rectangle(-90, length + 12, 180, 4)), "pink0")
        castle.fill(f"M{x - 3} {length - 24} v10 q5 10 10 0 v-10 Z", "gold1")
    castle.fill("M-40 0 v38 h8 v-6 h6 v6 h7 V0 Z M40 0 v38 h-8 v-6 h-6 v6 h-7 V0 Z", "night2")
    castle.fill(
        puff((-86, 4), (-60, -12), (-10, -16), (44, -14), (86, 2), (46, 8), (0, 8), (-44, 8), bulge=0.24), "steel0"
    )


DRAWINGS: Catalogue = {
    "backdrop/mirage": hedge_maze,
}
