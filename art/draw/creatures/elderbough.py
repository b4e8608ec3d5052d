"""Elderbough is a grass creature, and the last form of Pipsprig and Snipwhisk."""

from draw.creatures.harbour_parts import blossom, foliage, leaf
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def elderbough() -> Drawing:
    """Draw an old squirrel master who meditates under its own tail, and peeks at a floating acorn."""
    art = Drawing(Frame(-161, -266, 301, 274))

    # The tail, which is an ancient trunk that bends overhead.
    trunk = union(
        tube((-10, -46, 20), (-66, -52, 22), (-92, -104, 18), (-70, -168, 15), (-20, -212, 10)),
        tube((-92, -112, 9), (-122, -136, 5)),
    )
    art.shape(trunk, "umber", shadow=8)
    art.line("M-62 -58 C-88 -76 -88 -110 -74 -144", "wood2", width=4)

    # The clouds of leaves, and the blossom.
    foliage(art, -118, -146, scale=0.75, turn=-8)
    foliage(art, 66, -216, scale=0.95, turn=10)
    foliage(art, -70, -208, scale=1.1, turn=-12)
    foliage(art, -2, -221, scale=1.25)
    for x, y in [(-80, -212), (-14, -236), (22, -222), (76, -218), (-120, -150)]:
        blossom(art, x, y, 10)

    # The pot, upside down, is its seat.
    art.shape("M-42 -4 Q-38 -28 -24 -28 H72 Q86 -28 90 -4 Z", "teal", shadow=(10, 0))
    art.shape(tube((-46, -4, 5), (94, -4, 5)), "teal1")

    # The far arm, the round body and the crossed legs.
    art.shape(tube((62, -92, 12), (92, -70, 10), (110, -86, 9)), "wood1")
    art.shape(circle(112, -92, 11), "cream1")
    art.shape(ellipse(24, -72, 54, 46), "tan", shadow=8)
    art.shape(tube((72, -44, 15), (22, -34, 10)), "wood1")
    art.shape(tube((-22, -44, 16), (40, -34, 10)), "tan", shadow=4)
    art.shape(ellipse(48, -36, 14, 10), "cream1", edge=4)

    # The near arm.
    art.shape(tube((-14, -92, 12), (-40, -72, 10), (-54, -88, 9)), "tan", shadow=4)
    art.shape(circle(-55, -94, 11), "cream1")

    # The ears and their leaves.
    leaf(art, 74, -172, scale=0.7, turn=56, colour="green2")
    art.shape("M48 -160 Q58 -180 76 -180 Q82 -160 70 -144 Z", "wood1")
    leaf(art, -20, -172, scale=0.7, turn=-56, colour="green2")
    art.shape("M-16 -142 Q-30 -162 -22 -180 Q2 -178 8 -158 Z", "wood2")
    art.fill("M-10 -154 Q-19 -163 -16 -172 Q-4 -169 -2 -160 Z", "pink1")

    # The head.
    art.shape(
        "M-22 -130 C-20 -178 74 -180 78 -132 L90 -116 78 -112 Q64 -90 28 -90 Q-6 -90 -22 -108 L-34 -114 Z",
        "tan",
        shadow=6,
    )
    art.inlay("M-36 -112 Q0 -128 36 -126 T92 -120 V-84 H-36 Z", "cream1")

    # The long beard of moss, the teeth and the moustache.
    art.shape("M4 -110 C0 -80 22 -74 20 -54 L30 -62 38 -44 C62 -62 70 -86 66 -112 Z", "green", shadow=5)
    art.shape("M29 -108 h16 v17 h-16 Z", "white", edge=4)
    art.line("M37 -104 v12", width=2)
    art.shape(
        "M37 -120 C14 -126 10 -106 -10 -104 C8 -92 30 -100 37 -110 C46 -100 66 -96 82 -106 C64 -108 58 -126 37 -120 Z",
        "green2",
        edge=4,
    )
    art.fill("M28 -126 h18 l-9 11 Z", "ink")

    # One eye is shut, and the other peeks.
    art.line("M0 -136 Q11 -126 22 -136", width=4)
    art.eye(57, -137, 9, 11, iris="green0")
    art.shape(
        "M24 -146 C14 -160 -4 -156 -14 -140 Q6 -148 24 -146 Z M46 -154 C56 -170 74 -166 84 -150 Q64 -158 46 -154 Z",
        "green2",
        edge=4,
    )

    # The acorn floats over its paw.
    art.shape("M101 -138 C100 -118 112 -114 116 -110 C122 -114 132 -120 129 -138 Z", "gold", shadow=4, edge=4)
    art.shape("M97 -136 Q98 -152 112 -153 v-7 h6 v7 Q132 -152 133 -136 Z", "wood1", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/elderbough": elderbough,
}
