"""Ovendozer is a fire creature, and the last form of Toastillo and Waffleclap."""

from draw.creatures.coast_parts import blaze, burning_ear
from draw.geometry import ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def ovendozer() -> Drawing:
    """Draw a giant armadillo whose shell is a roaring pizza oven."""
    art = Drawing(Frame(-158, -261, 316, 268))

    # The tail, which twirls a pizza on its tip.
    art.shape(tube((-90, -60, 17), (-126, -72, 12), (-136, -110, 8), (-122, -166, 3)), "coal", highlight=4)
    art.shape(ellipse(-118, -178, 34, 16, turn=-16), "wood2")
    art.fill(ellipse(-118, -180, 27, 10, turn=-16), "gold1")
    for x, y in [(-133, -176), (-118, -184), (-114, -175), (-101, -185)]:
        art.fill(ellipse(x, y, 5, 3), "red1")

    # The chimney and its fire.
    blaze(art, -42, -192, scale=0.76, turn=-14)
    art.shape("M-58 -160 L-60 -194 -22 -200 -14 -168 Z", "coal1")
    art.shape(tube((-62, -194, 6), (-20, -201, 6)), "steel1")

    # The far legs, with the front claws raised.
    art.shape(tube((-40, -50, 18), (-32, -15, 15)) + tube((60, -56, 20), (92, -36, 17), (112, -30, 15)), "coal0")
    art.shape("M114 -44 Q144 -44 148 -20 L120 -28 Z M112 -30 Q138 -28 136 -4 L108 -16 Z", "cream0", edge=4)

    # The near legs and their claws.
    art.shape(
        "M-104 -60 H-50 Q-52 -34 -74 -24 L-72 0 H-118 Q-122 -36 -104 -60 Z "
        "M-6 -60 H50 Q44 -38 56 -22 V0 H10 Q-12 -26 -6 -60 Z",
        "coal",
        shadow=(9, 0),
    )
    art.fill("M-100 -40 q14 2 20 12 q-14 0 -20 -12 Z M10 -40 q16 0 24 10 q-16 2 -24 -10 Z", "orange1")
    art.shape("M-80 0 Q-84 -10 -78 -18 Q-60 -16 -56 0 Z M46 0 Q42 -14 50 -23 Q74 -20 80 0 Z", "cream1", edge=4)
    art.shape("M-100 0 Q-104 -10 -96 -16 Q-82 -14 -78 0 Z M24 0 Q20 -14 28 -21 Q50 -18 54 0 Z", "cream1", edge=4)

    # The dome, its bricks and its bands.
    art.shape("M-112 -56 C-118 -140 -70 -184 -14 -184 C44 -184 84 -140 80 -56 Z", "red", shadow=11, highlight=5)
    art.line("M-102 -112 H70 M-88 -140 H60 M-62 -164 H36 M-106 -84 H70", "red0")
    art.inlay(
        "M-98 -56 Q-100 -150 -44 -186 h8 Q-88 -146 -88 -56 Z M-40 -100 Q-38 -150 -22 -186 h8 Q-28 -150 -30 -100 Z "
        "M22 -100 Q18 -150 2 -186 h8 Q28 -150 32 -100 Z M62 -100 Q54 -150 22 -186 h8 Q64 -150 72 -100 Z",
        "gold1",
    )

    # The stone arch, and the fire inside it.
    art.shape("M-78 -56 C-84 -160 28 -160 22 -56 Z", "cream", shadow=5)
    art.line("M-76 -84 l16 4 M-64 -116 l14 12 M-38 -133 l4 18 M-16 -132 l-5 17 M8 -116 l-14 12 M20 -84 l-16 4")
    art.shape("M-62 -56 C-64 -138 8 -138 6 -56 Z", "coal0", edge=4)
    blaze(art, -28, -50, scale=0.8, turn=0)
    art.shape(tube((-112, -54, 8), (70, -54, 8)), "steel", shadow=(0, -5))

    # The far ear and the head.
    burning_ear(art, 90, -140, scale=1.25, turn=4)
    art.shape(
        "M36 -110 C34 -154 98 -160 112 -124 C120 -110 136 -102 146 -92 C142 -66 92 -48 56 -64 L40 -64 44 -76 28 -86 Z",
        "cream",
        shadow=7,
    )

    # The grin, with the oven's glow behind it.
    art.shape("M66 -88 Q96 -80 128 -84 C112 -62 76 -60 66 -88 Z", "red0", edge=4)
    art.inlay(ellipse(96, -64, 20, 10), "orange1")
    art.fill("M72 -86 L79 -73 85 -83 Z M108 -82 L112 -73 119 -83 Z", "white")

    # The eye, under the spiked and banded plate that runs down the nose.
    art.eye(79, -108, 13, 13, iris="orange0", lid=(0.95, 0.25))
    art.shape(
        "M98 -136 Q116 -144 120 -162 Q130 -138 114 -118 Z M118 -114 Q132 -118 138 -130 Q142 -112 130 -102 Z", "gold1"
    )
    art.shape(
        "M32 -118 C36 -162 100 -166 114 -126 Q126 -110 144 -98 L136 -89 Q108 -96 96 -110 Q64 -130 32 -118 Z",
        "red",
        shadow=(0, -5),
    )
    art.inlay("M76 -162 h9 L74 -116 h-8 Z M104 -146 l6 8 -16 28 -7 -4 Z M120 -120 l6 5 -10 20 -6 -3 Z", "gold1")
    art.shape(ellipse(144, -91, 7, 7), "pink1", edge=4)
    burning_ear(art, 50, -130, scale=1.45, turn=-14)

    return art


DRAWINGS: Catalogue = {
    "creature/ovendozer": ovendozer,
}
