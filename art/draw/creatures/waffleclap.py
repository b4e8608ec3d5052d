"""Waffleclap is a fire creature. It grows from Toastillo, and into Ovendozer."""

from functools import partial

from draw.creatures.coast_parts import blaze, burning_ear
from draw.geometry import circle, ellipse, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def waffleclap() -> Drawing:
    """Draw a strutting armadillo whose shell is a waffle iron, thrown open to serve."""
    art = Drawing(Frame(-145, -240, 296, 248))

    # The tail, which is a flex with a plug.
    art.shape(tube((-60, -56, 9), (-98, -38, 6), (-122, -52, 5), (-124, -72, 4)), "coal", highlight=3)
    art.shape("M-134 -84 v-18 h6 v18 Z M-121 -84 v-18 h6 v18 Z", "gold1", edge=4)
    art.shape("M-138 -88 h27 C-108 -62 -141 -62 -138 -88 Z", "steel0")

    # The far legs, with the front paw lifted.
    art.shape(
        tube((-24, -50, 12), (-28, -26, 9), (-16, -8, 9)) + tube((34, -56, 11), (62, -50, 9), (72, -34, 9)), "coal0"
    )
    art.shape("M64 -32 L72 -16 75 -29 84 -20 81 -38 Z", "cream1", edge=4)

    # The near legs and their claws.
    art.shape(
        tube((-48, -54, 16), (-66, -30, 10), (-66, -9, 10)) + tube((12, -52, 14), (18, -28, 10), (26, -9, 10)), "coal1"
    )
    art.shape("M-64 0 V-12 Q-50 -12 -46 0 Z M28 0 V-13 Q44 -12 48 0 Z", "cream1", edge=4)

    # The banded lid, standing open on its hinge.
    lid = partial(move, x=-80, y=-86, turn=-96)
    art.shape(lid("M0 0 C0 -52 112 -52 112 0 Z"), "red", shadow=6)
    art.inlay(lid("M24 0 l8 -44 h8 L33 0 Z M52 0 v-44 h9 V0 Z M80 0 l-8 -44 h8 L89 0 Z"), "gold1")
    art.shape(lid(tube((0, 0, 5.5), (120, 0, 5.5))), "steel1")

    # The waffle, alight, with a pat of butter.
    blaze(art, -14, -160, scale=0.85, turn=6)
    waffle = partial(move, x=-22, y=-132, turn=-12)
    art.shape(waffle("M-32 -42 H32 q10 0 10 10 V32 q0 10 -10 10 H-32 q-10 0 -10 -10 V-32 q0 -10 10 -10 Z"), "gold1")
    for left in (-33, -9, 15):
        for top in (-33, -9, 15):
            art.fill(waffle(rectangle(left, top, 18, 18)), "wood1")
            art.fill(waffle(rectangle(left, top + 4, 14, 14)), "gold0")
    art.shape(waffle(move(rectangle(-11, -8, 22, 16), 4, -12, turn=28)), "gold2", edge=4)

    # The lower plate, its bands and its rim.
    art.shape("M-82 -84 H52 C52 -20 -82 -20 -82 -84 Z", "red", shadow=8)
    art.inlay(
        "M-58 -84 Q-56 -52 -40 -34 h7 Q-48 -56 -49 -84 Z M-21 -84 V-30 h9 V-84 Z M25 -84 Q23 "
        "-52 8 -34 h-7 Q14 -56 16 -84 Z",
        "gold1",
    )
    art.shape(tube((-82, -84, 5.5), (46, -84, 5.5)), "steel", shadow=(0, -4))

    # The far ear and the head.
    head = partial(move, x=6, y=10)
    burning_ear(art, 90, -124, scale=0.95, turn=22)
    art.shape(
        head(
            "M28 -106 C26 -150 92 -154 102 -118 C110 -106 124 -100 134 -92 C134 -78 112 -76 92 "
            "-74 C62 -66 30 -74 28 -106 Z"
        ),
        "cream",
        shadow=6,
    )

    # The eye, under the banded plate that runs down the nose.
    art.eye(76, -95, 12, 14, iris="orange0", lid=(0.95, 0.55))
    art.shape(
        head("M30 -118 C38 -152 92 -156 104 -120 Q114 -106 130 -97 L122 -90 Q96 -98 86 -112 Q60 -126 30 -118 Z"),
        "red",
        highlight=3,
        edge=4,
    )
    art.inlay(head("M70 -150 h8 L68 -112 h-7 Z M96 -138 l5 7 -16 22 -6 -4 Z M110 -114 l5 4 -10 14 -5 -3 Z"), "gold1")
    art.shape(circle(138, -80, 6), "pink1", edge=4)
    burning_ear(art, 54, -116, scale=1.05, turn=2)

    # The smirk.
    art.shape(head("M88 -82 l4 9 5 -8 Z"), "white", edge=3)
    art.line(head("M76 -87 Q88 -79 110 -82"))
    art.fill(ellipse(58, -79, 8, 4), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/waffleclap": waffleclap,
}
