"""Marmallow is a fire creature, and grows into Simmermot."""

from draw.creatures.alpine import marshmallow
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def marmallow() -> Drawing:
    """Draw a marmot who pops out of a mug of cocoa, proud that its marshmallow is on fire again."""
    art = Drawing(Frame(-91, -199, 212, 206))

    # The handle and the back of the rim.
    art.shape(subtract(ellipse(-58, -42, 26, 25), ellipse(-58, -42, 13, 12)), "red", shadow=4)
    art.shape(ellipse(0, -74, 54, 13), "cream1")
    art.fill(ellipse(0, -73, 48, 9), "wood0")

    # The toasting stick and the burning marshmallow.
    flame(art, 88, -128, scale=0.95, turn=8)
    art.shape(tube((56, -76, 2.5), (86, -134, 2.5)), "wood2", edge=4)
    marshmallow(art, 86, -134, scale=0.85, turn=22, top="gold0")
    art.shape(tube((34, -82, 9), (54, -84, 8), (63, -91, 8)), "orange", shadow=3)

    # The ears.
    art.shape(circle(34, -144, 10), "wood1")
    art.shape(circle(-36, -138, 12), "umber")
    art.fill(circle(-36, -138, 6), "pink1")

    # The head and its full cheeks.
    art.shape(
        "M-38 -118 C-42 -166 42 -168 44 -122 C58 -106 50 -90 38 -84 L38 -60 H-36 L-36 -82 C-52 -90 -52 -108 -38 -118 Z",
        "orange",
        shadow=7,
        highlight=3,
    )
    art.inlay(
        "M-16 -92 C-16 -112 4 -110 14 -114 C26 -110 44 -114 44 -96 Q40 -84 28 -82 V-60 H-6 V-80 Q-16 -84 -16 -92 Z",
        "cream1",
    )

    # The marshmallow hat.
    marshmallow(art, -6, -162, scale=1.05, turn=-14)

    # The face and the front teeth.
    art.bead_eye(-9, -119, 9, 11.5, glow="gold1")
    art.bead_eye(31, -121, 7, 10.5, glow="gold1")
    art.fill(ellipse(-27, -102, 8, 5), "red2")
    art.shape("M8 -102 H21 V-93 Q14 -90 8 -93 Z", "white", edge=4)
    art.line("M0 -103 Q8 -96 14 -104 Q22 -97 29 -104 M14 -103 V-96", width=2.5)
    art.fill("M7 -112 Q14 -116 22 -112 L14 -104 Z", "ink")

    # The mug, with flames painted round its foot.
    art.shape("M-54 -74 Q0 -56 54 -74 C56 -30 50 -10 34 0 H-34 C-50 -10 -56 -30 -54 -74 Z", "red", shadow=(11, 0))
    art.inlay(
        "M-60 -22 L-42 -32 -34 -18 Q-20 -24 -20 -42 Q-6 -34 -4 -20 Q10 -28 10 -48 Q26 -36 26 -20 Q38 -26 40 -42 "
        "L54 -24 V4 H-60 Z",
        "orange1",
    )
    art.inlay("M-28 2 Q-30 -8 -20 -16 L-10 -6 Q6 -10 10 -24 Q20 -16 22 -6 L36 -14 34 2 Z", "gold2")
    art.inlay("M-60 -80 H60 V-68 Q0 -46 -60 -68 Z", "cream1")
    art.inlay("M14 -70 H44 V-58 C44 -48 34 -48 34 -58 Q28 -62 26 -54 C24 -48 18 -50 18 -56 Z", "wood1")

    # The near paw hangs over the rim.
    art.shape(ellipse(-26, -66, 12, 11), "orange", shadow=3, edge=4)
    art.line("M-29 -56 v-6 M-22 -56 v-6", width=2.5)

    return art


DRAWINGS: Catalogue = {
    "creature/marmallow": marmallow,
}
