"""Melosnoot is a grass creature, and grows into Rindstomp."""

from draw.creatures.coast_parts import leaf, melon_ear, open_smile
from draw.geometry import ellipse, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def melosnoot() -> Drawing:
    """Draw a tapir calf that is a watermelon."""
    art = Drawing(Frame(-114, -175, 234, 182))

    # The tail, which is a curl of vine.
    leaf(art, -76, -88, scale=0.55, turn=-70, lit=True)
    art.shape(tube((-64, -66, 5), (-80, -84, 4), (-76, -108, 3.5), (-60, -114, 3), (-58, -103, 2.5)), "green1")

    # The legs, with the far front foot lifted.
    art.shape(tube((-22, -28, 10), (-20, -10, 10)) + tube((32, -34, 10), (52, -20, 10)), "green0")
    art.shape(tube((-46, -30, 12), (-52, -11, 11)) + tube((8, -28, 12), (10, -11, 11)), "green1")
    art.inlay(rectangle(-70, -8, 100, 12), "cream1")
    art.line("M-55 0 v-6 M-48 -1 v-5 M7 0 v-6 M14 0 v-6", width=2.5)

    # The melon and its stripes.
    art.shape(ellipse(-16, -66, 58, 46), "lime", shadow=8)
    for x, y, turn in [(-54, -66, 6), (-30, -66, 8), (-6, -66, 8)]:
        stripe = "M10 -50 L-4 -32 0 -24 -9 -12 -4 -2 -9 10 -2 20 -3 30 12 50 8 30 11 20 3 10 8 -2 3 -12 11 -24 8 -32 Z"
        art.inlay(move(stripe, x, y, turn=turn), "green0")

    # The far ear.
    melon_ear(art, 56, -132, scale=0.8, turn=24)

    # The head and the drooping snout, with a pale chin.
    art.shape(
        "M-8 -90 C-10 -138 56 -146 76 -110 C98 -108 114 -92 112 -68 "
        "C108 -58 94 -58 92 -66 Q90 -78 78 -72 C66 -42 -6 -42 -8 -90 Z",
        "green",
        highlight=4,
    )
    art.inlay("M-12 -84 C10 -66 40 -86 62 -80 C84 -86 98 -86 98 -56 V-40 H-12 Z", "cream1")
    art.inlay("M20 -136 Q34 -126 34 -110 Q44 -124 34 -138 Z M42 -136 Q52 -126 52 -112 Q60 -122 54 -134 Z", "green0")
    art.line("M91 -99 l-5 7 M101 -90 l-6 5", "green0")
    art.shape(ellipse(102, -65, 11, 7, turn=-8), "red2", edge=4)

    # The near ear.
    melon_ear(art, 2, -120, scale=1, turn=-32)

    # The face.
    art.bead_eye(26, -92, 10, 13, glow="red2")
    art.bead_eye(64, -97, 7, 11, glow="red2")
    art.fill(ellipse(12, -71, 8, 4.5), "pink1")
    open_smile(art, 50, -71, 8)

    # The leaf on the crown.
    leaf(art, 30, -129, scale=0.66, turn=-12, lit=True)

    return art


DRAWINGS: Catalogue = {
    "creature/melosnoot": melosnoot,
}
