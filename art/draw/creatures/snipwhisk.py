"""Snipwhisk is a grass creature. It grows from Pipsprig, and into Elderbough."""

from functools import partial

from draw.creatures.harbour_parts import foliage, leaf, shears
from draw.geometry import circle, ellipse, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def snipwhisk() -> Drawing:
    """Draw a skipping squirrel with huge shears, who hides a bad haircut under its old pot."""
    art = Drawing(Frame(-143, -237, 293, 244))

    # The tail, which is a trunk with two clouds of leaves.
    art.shape(
        tube((-20, -40, 12), (-60, -40, 14), (-82, -70, 12), (-78, -104, 9), (-90, -140, 7), (-84, -176, 6)),
        "umber",
        shadow=6,
    )
    foliage(art, -100, -108, scale=0.68, turn=-14)
    foliage(art, -88, -190, scale=0.92, turn=-12)

    # The legs, one of them kicked up.
    art.shape(tube((14, -40, 13), (38, -32, 10), (50, -22, 8)), "wood1")
    art.shape(ellipse(58, -25, 16, 8, turn=-42), "cream0")
    art.shape(tube((-12, -40, 16), (-12, -22, 11), (-18, -10, 8)), "tan", shadow=5)
    art.shape(ellipse(-11, -7, 18, 7), "cream1")

    # The shears and the far arm.
    art.shape(tube((22, -78, 9), (50, -66, 8), (76, -76, 8)), "wood1")
    shears(art, 98, -116, scale=1.2, turn=12, colour="red1")
    art.shape(circle(76, -78, 10), "cream1")

    # The body, and the near arm on its hip.
    art.shape("M-18 -96 C-40 -60 -36 -24 2 -24 C38 -24 42 -62 28 -96 Z", "tan", shadow=7)
    art.inlay(ellipse(14, -54, 19, 28), "cream1")
    art.shape(tube((-18, -78, 8), (-40, -66, 7), (-24, -54, 7)), "wood2", edge=4)
    art.shape("M-24 -92 L-28 -74 -10 -78 -2 -64 10 -76 24 -66 28 -78 38 -78 32 -92 Z", "green", shadow=3, edge=4)

    # The ears, pushed out sideways by the pot.
    art.shape("M36 -146 Q50 -176 70 -178 Q74 -152 52 -132 Z", "wood1")
    art.shape("M-34 -122 Q-64 -130 -64 -158 Q-38 -160 -24 -142 Z", "wood2")
    art.fill("M-39 -131 Q-54 -137 -56 -151 Q-42 -149 -35 -141 Z", "pink1")

    # The head, and what is left of the fringe.
    art.shape(
        "M-40 -130 C-40 -184 54 -186 56 -132 Q68 -118 60 -104 C50 -84 20 -82 4 -82 Q-26 -82 -48 -100 L-40 -106 "
        "-52 -116 Z",
        "tan",
        shadow=6,
    )
    art.inlay("M-30 -80 C-34 -112 0 -106 24 -118 Q44 -110 70 -120 V-80 Z", "cream1")
    art.shape(
        "M-34 -148 L-32 -134 -22 -138 -20 -146 6 -150 12 -136 20 -140 20 -152 46 -150 50 -164 Z", "green1", edge=3
    )

    # The pot, upside down, with a sprout coming through its hole.
    pot = partial(move, x=4, y=-158, turn=-12)
    leaf(art, -4, -200, scale=0.85, turn=26, colour="green2")
    leaf(art, -6, -200, scale=0.62, turn=-52)
    art.shape(pot("M-42 0 L-30 -42 Q0 -48 30 -42 L42 0 Z"), "teal", shadow=(10, 0))
    art.line(pot("M22 -34 l4 14"), "blue2", width=4)
    art.shape(pot("M-48 -11 Q0 -16 48 -11 L51 4 Q0 0 -51 4 Z"), "teal", shadow=(9, 0))

    # The face.
    art.bead_eye(-4, -123, 10, 13, glow="green1")
    art.line("M48 -134 L36 -126 50 -122", width=4.5)
    art.fill(ellipse(-20, -104, 8, 5), "pink1")
    art.shape("M6 -104 Q26 -100 44 -107 C40 -82 12 -82 6 -104 Z", "red0", edge=4)
    art.inlay(ellipse(22, -87, 10, 6), "red2")
    art.shape("M20 -103 l14 -1 v9 h-13 Z", "white", edge=3)
    art.fill("M19 -117 q7 -3 14 0 l-7 8 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/snipwhisk": snipwhisk,
}
