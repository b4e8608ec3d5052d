"""Gluglet is a water creature, and grows into Sloshodon."""

from functools import partial

from draw.creatures.alpine import drop, shag
from draw.geometry import circle, ellipse, move, rectangle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def gluglet() -> Drawing:
    """Draw a hot-water bottle who is a mammoth calf, and drips happily all over the pillow."""
    art = Drawing(Frame(-116, -228, 238, 238))
    lean = partial(move, x=-2, y=-28, turn=-11)

    # The pillow and its wet patch.
    pillow = (
        "M-94 -62 Q-80 -64 -68 -56 Q8 -74 80 -56 Q92 -64 106 -62 Q106 -52 100 -45 Q108 -30 100 -17 Q108 -10 108 1 "
        "Q94 3 82 -4 Q8 10 -70 -4 Q-82 3 -96 1 Q-96 -10 -88 -17 Q-96 -30 -88 -45 Q-94 -52 -94 -62 Z"
    )
    art.shape(pillow, "snow", shadow=8, highlight=4)
    art.inlay("M40 -70 H84 Q98 -40 84 -32 V-18 C84 -10 72 -10 72 -18 V-26 Q40 -20 40 -40 Z", "blue1")
    art.line("M-84 -53 l11 7 M-84 -8 l11 -8", "steel0")

    # The woolly ears.
    far = shag((44, -112), (62, -118), (74, -102), (70, -82), (46, -72), depth=0.28, lean=0.8)
    art.shape(lean(far), "wood2")
    art.fill(lean(ellipse(58, -96, 9, 13)), "pink1")
    near = shag((-44, -68), (-70, -70), (-82, -90), (-76, -112), (-46, -114), depth=0.28, lean=0.2)
    art.shape(lean(near), "tan", shadow=4)
    art.fill(lean(ellipse(-60, -92, 13, 15)), "pink1")

    # The stopper.
    art.shape(lean(union(subtract(circle(0, -178, 12), circle(0, -179, 5)), rectangle(-14, -170, 28, 16))), "gold1")

    # The bottle, its flared neck and its ribs.
    bottle = (
        "M-52 -100 Q-52 -128 -24 -131 C-10 -133 -14 -146 -28 -156 Q-30 -162 -22 -162 H22 Q30 -162 28 -156 "
        "C14 -146 10 -133 24 -131 Q52 -128 52 -100 V-24 Q52 0 28 0 H-28 Q-52 0 -52 -24 Z"
    )
    art.shape(lean(bottle), "teal", shadow=7, highlight=4)
    art.line(lean("M-13 -138 h26"), "teal0", width=4)
    for y in (-40, -29, -18):
        art.line(lean(f"M-28 {y} L2 {y + 8} 32 {y}"), "teal0", width=4.5)

    # The feet stick out in front.
    for x, y, turn in [(-42, -25, -18), (42, -37, 18)]:
        foot = partial(move, x=x, y=y, turn=turn)
        art.shape(foot(ellipse(0, 0, 15, 16)), "tan", shadow=4)
        for toe_x, toe_y in [(-7, -5), (1, -9), (9, -4)]:
            art.fill(foot(circle(toe_x, toe_y, 3.6)), "cream1")

    # The woolly fringe.
    fringe = "M-24 -118 Q-18 -134 4 -132 Q26 -134 32 -118 L20 -121 14 -111 4 -120 -6 -111 -12 -121 Z"
    art.shape(lean(fringe), "wood1", edge=4)

    # The smile, the tusk, and the trunk that drips.
    art.shape(lean("M-14 -70 Q-2 -66 10 -70 Q10 -49 -2 -49 T-14 -70 Z"), "red0", edge=4)
    art.inlay(lean(circle(-2, -49, 8)), "red2")
    art.shape(lean(tube((-16, -71, 4.5), (-24, -62, 4.5), (-37, -65, 1))), "cream1", edge=4)
    trunk = (
        "M16 -84 C24 -72 36 -70 48 -80 C70 -102 100 -90 100 -64 "
        "Q90 -58 80 -64 C78 -76 68 -72 58 -62 C34 -42 2 -54 -4 -78"
    )
    art.shape(lean(trunk), "teal", shadow=(0, -4))
    art.line(lean("M25 -75 l-4 7 M39 -74 l1 8 M56 -87 l4 7"), "teal0")
    art.shape(drop(77, -82, scale=1.1), "blue", highlight=3, edge=4)

    # The face is all innocence.
    art.bead_eye(-37, -115, 10.5, 13, glow="blue1")
    art.bead_eye(10, -126, 8.5, 12, glow="blue1")
    art.fill(ellipse(-50, -96, 8, 4.5), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/gluglet": gluglet,
}
