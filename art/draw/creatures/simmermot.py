"""Simmermot is a fire creature, and the last form of Marmallow."""

from draw.creatures.alpine import marshmallow
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def simmermot() -> Drawing:
    """Draw a stout marmot who lounges in a pan of cocoa over a log fire, as if it were a hot tub."""
    art = Drawing(Frame(-132, -261, 261, 269))

    # The fire licks up round the pan.
    art.shape(
        "M-56 -8 Q-88 -10 -96 -36 L-70 -30 -60 -60 H80 Q96 -90 100 -116 Q118 -92 108 -66 L122 -76 "
        "C126 -40 108 -12 62 -8 Z",
        "flame",
        shadow=5,
    )
    art.fill("M-50 -12 L-72 -22 -60 -40 H70 L99 -86 96 -48 110 -54 Q100 -18 60 -12 Z", "gold1")

    # The handle.
    art.shape(subtract(ellipse(-98, -64, 28, 22, turn=20), ellipse(-98, -64, 16, 10, turn=20)), "red1")

    # The back of the rim, and the cocoa.
    art.shape(ellipse(0, -92, 86, 17), "cream1")
    art.fill(ellipse(0, -91, 79, 12), "wood0")

    # The skewer of burning marshmallows, held like a sceptre.
    flame(art, 92, -190, scale=0.9, turn=12)
    art.shape(tube((66, -124, 2.5), (92, -196, 2.5)), "wood2", edge=4)
    marshmallow(art, 82, -170, scale=0.78, turn=20)
    marshmallow(art, 91, -194, scale=0.78, turn=20, top="gold0")
    art.shape(tube((24, -130, 14), (52, -124, 12), (69, -138, 11)), "orange", shadow=4)

    # The ears.
    art.shape(circle(14, -204, 10), "wood1")
    art.shape(circle(-58, -188, 12), "wood1")
    art.fill(circle(-58, -188, 6), "pink1")

    # The head, the jowls and the belly.
    art.shape(
        "M-60 -168 C-66 -216 20 -228 28 -180 C46 -168 46 -146 32 -136 Q52 -116 52 -76 H-66 Q-72 -108 -58 -130 "
        "L-72 -134 -66 -142 -76 -150 Q-70 -162 -60 -168 Z",
        "orange",
        shadow=8,
        highlight=4,
    )
    art.inlay(
        "M-32 -146 C-34 -166 -10 -166 0 -172 C14 -170 36 -174 36 -152 Q34 -138 20 -134 Q40 -116 38 -76 H-30 "
        "Q-34 -110 -18 -130 Q-30 -134 -32 -146 Z",
        "cream1",
    )
    art.line("M-12 -128 Q4 -122 18 -130", "cream0")

    # The crown is a ring of marshmallows, and the tallest is alight.
    flame(art, -25, -226, scale=0.42, turn=-12)
    marshmallow(art, -46, -207, scale=0.66, turn=-32)
    marshmallow(art, 2, -215, scale=0.66, turn=14)
    marshmallow(art, -23, -217, scale=0.9, turn=-9, top="gold0")

    # The face winks, and shows its front teeth.
    art.bead_eye(-26, -176, 9.5, 12, glow="gold1")
    art.line("M8 -179 Q14 -190 23 -182", width=4)
    art.line("M-38 -192 q8 -5 18 -2")
    art.fill(ellipse(-46, -158, 8, 5), "red2")
    art.shape("M-14 -160 Q2 -156 20 -164 Q18 -138 4 -138 T-14 -160 Z", "red0", edge=4)
    art.inlay(ellipse(4, -137, 10, 8), "red2")
    art.shape("M-3 -159 L10 -160 10 -151 -2 -150 Z", "white", edge=3)
    art.line("M3 -165 l1 12", width=2)
    art.fill("M-7 -171 Q1 -177 11 -173 L3 -163 Z", "ink")

    # One foot sticks out of the cocoa.
    art.shape(ellipse(56, -98, 12, 19, turn=28), "orange1")
    art.fill(ellipse(55, -94, 6, 7, turn=28), "red2")
    art.line("M56 -107 h1 M63 -109 h1 M65 -102 h1", "red2", width=5)

    # The pan, and the cocoa that boils over.
    art.shape("M-86 -92 Q0 -66 86 -92 C92 -44 66 -20 0 -20 S-92 -44 -86 -92 Z", "red", shadow=11)
    art.inlay("M-92 -96 H92 V-84 Q0 -54 -92 -84 Z", "cream1")
    art.inlay(
        "M0 -90 H62 V-66 C62 -56 50 -56 50 -66 Q44 -72 40 -64 V-52 C40 -42 26 -42 26 -52 Q26 -72 14 -66 Q2 -62 0 -78 Z",
        "wood1",
    )

    # The near arm hangs over the rim.
    art.shape(tube((-52, -116, 14), (-72, -92, 13), (-52, -70, 12)), "orange", shadow=5)
    art.line("M-42 -66 l-6 -5 M-49 -60 l-5 -6")

    # The logs and the flames in front.
    art.shape("M-62 -20 L64 -16 V0 H-62 Z", "umber", shadow=(0, -5))
    art.shape(ellipse(-62, -10, 9, 11), "cream0")
    art.shape(ellipse(64, -9, 8, 10), "cream0")
    flame(art, -22, -4, scale=0.62, turn=-8)
    flame(art, 12, -2, scale=0.48, turn=10)

    return art


DRAWINGS: Catalogue = {
    "creature/simmermot": simmermot,
}
