"""Elderbough is a grass creature, and the last form of Pipsprig and Snipwhisk."""

from draw.creatures.harbour_parts import blossom, foliage, leaf, shears
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def elderbough() -> Drawing:
    """Draw an old squirrel master who balances on its pot, under a tail that has grown into a flowering tree."""
    art = Drawing(Frame(-155, -259, 325, 265))

    # The tail, which is an ancient trunk.
    art.shape(
        union(
            tube((10, -66, 18), (-46, -52, 22), (-80, -90, 20), (-54, -142, 16), (-48, -200, 10)),
            tube((-80, -96, 9), (-114, -112, 5)),
            tube((-56, -150, 8), (-100, -172, 5)),
        ),
        "umber",
        shadow=8,
    )
    art.line("M-30 -54 C-70 -56 -80 -84 -62 -112 M-52 -130 q8 -16 6 -36", "wood2")

    # The clouds of leaves and the blossom.
    foliage(art, -114, -120, scale=0.72, turn=-8)
    foliage(art, -98, -180, scale=0.98, turn=-8)
    foliage(art, -40, -214, scale=1.25)
    blossom(art, -66, -222, 11)
    blossom(art, -116, -184, 10)
    blossom(art, -18, -208, 9)

    # The pot, upside down.
    art.shape("M-8 -4 Q-4 -24 8 -24 H60 Q72 -24 76 -4 Z", "teal", shadow=(8, 0))
    art.shape(tube((-12, -4, 4), (80, -4, 4)), "teal1")

    # The far arm and the golden shears.
    art.shape(tube((64, -116, 13), (96, -92, 10), (116, -94, 9)), "wood1")
    shears(art, 134, -126, scale=1.05, turn=8, colour="gold1")
    art.shape(circle(119, -94, 10), "cream1")

    # The lifted leg, the round body and the leg that it stands on.
    art.shape(tube((56, -64, 16), (84, -60, 12), (84, -42, 8), (98, -38, 7)), "wood1")
    art.shape(
        "M14 -140 C-14 -110 -22 -56 18 -42 L20 -24 H60 Q60 -36 42 -37 L46 -44 C86 -54 90 -104 74 -140 Z",
        "tan",
        shadow=8,
    )
    art.inlay(ellipse(56, -86, 27, 38), "cream1")

    # The near arm and the mantle of leaves.
    art.shape(tube((6, -116, 11), (10, -92, 10), (38, -94, 9)), "tan", shadow=4, edge=4)
    foliage(art, 12, -124, scale=0.85, turn=-10)
    blossom(art, -6, -124, 10)

    # The ears and their leaves.
    leaf(art, 88, -206, scale=0.85, turn=24)
    art.shape("M62 -184 Q70 -206 88 -212 Q96 -192 86 -172 Z", "wood1")
    leaf(art, 22, -208, scale=0.95, turn=6, colour="green2")
    art.shape("M16 -168 Q6 -194 20 -214 Q42 -202 44 -180 Z", "wood2")
    art.fill("M22 -180 Q17 -192 22 -203 Q33 -194 33 -182 Z", "pink1")

    # The head.
    art.shape(
        "M12 -162 C14 -204 86 -206 92 -166 Q104 -158 102 -148 C96 -130 72 -126 52 -126 Q24 -124 0 -140 "
        "L10 -145 -2 -155 Z",
        "tan",
        shadow=6,
    )
    art.inlay("M20 -124 C16 -156 50 -150 76 -158 H110 V-124 Z", "cream1")

    # The beard and the whiskers of moss, and the teeth.
    art.shape("M52 -140 C48 -116 62 -108 52 -98 L64 -102 66 -84 C86 -96 94 -116 92 -140 Z", "green", shadow=5)
    art.shape("M72 -140 h13 v15 h-13 Z", "white", edge=4)
    art.shape(
        "M82 -152 C60 -158 50 -140 30 -136 C46 -124 72 -130 82 -142 C90 -132 102 -132 110 -138 "
        "C102 -144 98 -156 82 -152 Z",
        "green2",
        edge=4,
    )
    art.fill("M75 -157 h16 l-8 9 Z", "ink")

    # The eyes and the brows.
    art.eye(52, -163, 10, 10, iris="green0", lid=(0.7, 0.25))
    art.eye(84, -167, 5, 8, iris="green0", lid=(0.25, 0.7))
    art.shape(
        "M66 -168 C56 -186 38 -188 20 -172 Q42 -176 66 -168 Z M78 -171 Q90 -188 106 -178 Q90 -176 78 -171 Z",
        "green2",
        edge=4,
    )

    return art


DRAWINGS: Catalogue = {
    "creature/elderbough": elderbough,
}
