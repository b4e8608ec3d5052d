"""Melosnoot is a grass creature, and grows into Rindstomp."""

from functools import partial

from draw.creatures.coast_parts import leaf, melon_ear
from draw.geometry import circle, ellipse, move, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def melosnoot() -> Drawing:
    """Draw a tapir calf who has sat down with a bump, because its tummy has grown into a whole watermelon."""
    art = Drawing(Frame(-124, -222, 232, 230))

    # The far foot.
    art.shape(ellipse(60, -24, 15, 20, turn=24), "pink", shadow=4)
    art.fill(ellipse(63, -22, 8, 12, turn=24), "cream1")

    # The near arm holds up the slice that started it.
    wedge = partial(move, x=-84, y=-102, turn=-20)
    bitten = subtract("M-30 -18 H30 C30 22 -30 22 -30 -18 Z", "M-10 -22 C-10 -6 10 -6 10 -22 Z")
    art.shape(wedge(bitten), "green1")
    art.inlay(wedge(ellipse(0, -18, 26, 25)), "cream1")
    art.inlay(wedge(ellipse(0, -18, 23, 22)), "red1")
    for x, y in [(-14, -10), (0, -3), (14, -10)]:
        art.fill(wedge(ellipse(x, y, 2.2, 3.4)), "ink")
    art.shape(tube((-34, -78, 11), (-60, -72, 10), (-76, -82, 10)), "pink", shadow=4)

    # The far arm barely reaches round.
    art.shape(tube((36, -88, 10), (58, -78, 10), (66, -64, 10)), "pink", shadow=4)

    # The melon and its stripes.
    art.shape(ellipse(4, -53, 59, 53), "lime", shadow=9, highlight=4)
    stripe = "M10 -54 L-4 -32 0 -24 -9 -12 -4 -2 -9 10 -2 20 -3 30 12 54 8 30 11 20 3 10 8 -2 3 -12 11 -24 8 -32 Z"
    for x, turn in [(-36, 0), (-8, 0), (18, 180), (45, 180)]:
        art.inlay(move(stripe, x, -53, turn=turn), "green0")

    # The near foot.
    art.shape(ellipse(-42, -19, 18, 20, turn=-20), "pink", shadow=4)
    art.fill(ellipse(-40, -14, 10, 9), "cream1")
    for x, y in [(-52, -25), (-44, -30), (-34, -28)]:
        art.fill(circle(x, y, 3.4), "cream1")

    # The vine that has sprouted from its head.
    leaf(art, 2, -184, scale=0.66, turn=-52, lit=True)
    art.shape(
        tube((2, -160, 5), (4, -190, 4.5), (22, -210, 4), (40, -202, 3.5), (34, -190, 3), (26, -194, 2)), "green1"
    )

    # The far ear.
    melon_ear(art, 36, -156, scale=0.8, turn=32)

    # The head and the drooping snout, with a pale chin.
    art.shape(
        "M-42 -122 C-44 -172 30 -180 48 -144 C76 -146 98 -130 96 -102 "
        "C92 -92 76 -92 74 -100 Q72 -116 52 -110 C42 -74 -40 -74 -42 -122 Z",
        "pink",
        shadow=5,
    )
    art.inlay("M-18 -84 C-14 -112 20 -116 36 -116 C62 -122 78 -118 80 -94 V-70 H-18 Z", "cream1")
    art.line("M65 -137 l-3 8 M79 -129 l-6 6", "pink0")
    art.shape(ellipse(85, -98, 12, 7, turn=-8), "red2", edge=4)

    # The near ear.
    melon_ear(art, -31, -152, scale=1, turn=-38)

    # The face is astonished.
    art.bead_eye(-6, -125, 10.5, 13.5, glow="green1")
    art.bead_eye(34, -131, 7.5, 11.5, glow="green1")
    art.line("M-14 -145 q5 -6 13 -6 M27 -151 q6 -1 10 3")
    art.fill(ellipse(-24, -108, 8, 4.5), "red2")
    art.shape(ellipse(19, -101, 6.5, 8), "red0", edge=4)
    art.inlay(circle(19, -93, 6), "red2")

    return art


DRAWINGS: Catalogue = {
    "creature/melosnoot": melosnoot,
}
