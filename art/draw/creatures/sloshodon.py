"""Sloshodon is a water creature, and the last form of Gluglet."""

from functools import partial

from draw.creatures.alpine import drop, shag
from draw.geometry import circle, ellipse, move, rectangle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def sloshodon() -> Drawing:
    """Draw a woolly mammoth who puts up with the enormous sweater that Gran knitted for it."""
    art = Drawing(Frame(-158, -268, 322, 276))

    # The hem is unravelling back to its ball.
    art.shape(tube((-78, -38, 2), (-96, -26, 2), (-100, -8, 2), (-122, -8, 2)), "teal1", edge=4)
    art.shape(circle(-134, -17, 16), "teal", shadow=4)
    art.line("M-146 -26 q16 4 20 22 M-137 -32 q14 6 17 19 M-148 -13 l9 -6 M-141 -5 l8 -8", "teal0")

    # The far foot is kicked out.
    art.shape(union(tube((28, -48, 23), (62, -26, 22)), ellipse(70, -25, 18, 26, turn=28)), "tan", shadow=6)
    art.fill(ellipse(73, -20, 9, 14, turn=28), "wood1")
    for x, y in [(71, -41), (80, -41), (85, -34)]:
        art.fill(circle(x, y, 3.6), "cream1")

    # The shaggy near leg and its nails.
    art.shape(
        "M-72 -44 H-14 Q-14 -30 -10 -14 L-18 -14 -18 0 H-74 L-74 -12 -82 -14 Q-72 -28 -72 -44 Z", "tan", shadow=(9, 0)
    )
    for x in (-61, -47, -33):
        art.fill(f"M{x} -1 q6 -17 12 0 Z", "cream1")

    # The far sleeve.
    _arm(art, "M40 -134 Q84 -108 122 -104 L118 -62 Q84 -58 44 -86 Z", 120, -83, turn=-84)

    # The ribbed hem.
    art.shape("M-88 -56 H76 L72 -32 Q-6 -18 -84 -32 Z", "snow", shadow=(8, 0))
    art.line(" ".join(f"M{x} -46 V{-29 - abs(x + 6) // 14}" for x in range(-72, 70, 13)), "steel0")

    # The sweater, with Gran's hearts.
    art.shape("M-58 -146 H44 C78 -120 90 -76 80 -48 Q-6 -30 -92 -48 C-102 -80 -92 -124 -58 -146 Z", "teal", shadow=9)
    art.inlay("M-106 -100" + " l10 8 10 -7" * 10 + " V-58" + " l-10 8 -10 -8" * 10 + " Z", "cream1")
    for x, y in [(-42, -75), (0, -73), (42, -73)]:
        art.fill(move("M0 13 C-26 -4 -10 -20 0 -7 C10 -20 26 -4 0 13 Z", x, y), "red1")

    # The near sleeve.
    _arm(art, "M-56 -146 C-98 -142 -122 -112 -132 -76 L-92 -62 Q-84 -90 -66 -106", -113, -68, turn=18)

    # The roll collar.
    art.shape("M-60 -150 H52 Q62 -130 50 -116 Q-4 -96 -58 -116 Q-70 -130 -60 -150 Z", "snow", shadow=5)
    art.line(" ".join(f"M{x} -134 V{-111 - abs(x + 4) // 6}" for x in range(-52, 50, 12)), "steel0")

    # The ears.
    art.shape(shag((36, -204), (58, -212), (72, -196), (68, -172), (44, -160), depth=0.28, lean=0.8), "wood1")
    ear = shag((-40, -152), (-72, -148), (-92, -168), (-90, -196), (-66, -208), (-38, -198), depth=0.28, lean=0.2)
    art.shape(ear, "tan", shadow=5)
    art.fill(ellipse(-64, -178, 16, 19), "pink1")

    # It still has the neck and the stopper of a bottle.
    top = partial(move, x=-10, y=-212, turn=-10, scale=0.9)
    art.shape(top(union(subtract(circle(0, -40, 11), circle(0, -41, 4.5)), rectangle(-13, -33, 26, 14))), "gold1")
    art.shape(
        top("M-20 4 C-10 -4 -14 -12 -26 -20 Q-28 -26 -20 -26 H20 Q28 -26 26 -20 C14 -12 10 -4 20 4 Z"), "teal", shadow=4
    )

    # The far tusk.
    art.shape(tube((40, -146, 9), (70, -128, 10), (108, -130, 9), (134, -152, 6), (134, -180, 1)), "cream", shadow=5)

    # The head and the trumpeting trunk.
    art.shape(
        union(
            "M-52 -166 C-56 -232 48 -234 50 -172 Q54 -134 22 -128 "
            "L6 -120 0 -128 -16 -121 -22 -130 -40 -128 -40 -138 -56 -142 Z",
            tube((20, -158, 17), (52, -148, 15), (86, -158, 13), (98, -186, 11), (106, -208, 12)),
        ),
        "tan",
        shadow=6,
    )
    art.line("M54 -161 v9 M70 -163 l4 9 M82 -171 l9 5 M88 -186 l9 2", "wood1")

    # The spray.
    art.shape(drop(110, -244, scale=1.4, turn=190), "blue", highlight=3, edge=4)
    art.shape(drop(140, -228, scale=1.3, turn=-120), "blue2", edge=4)
    art.shape(drop(84, -236, turn=140), "blue2", edge=4)

    # The fringe.
    art.shape(
        "M-52 -184 C-48 -228 40 -232 50 -190 "
        "L38 -196 32 -187 20 -197 10 -186 0 -197 -14 -188 -22 -197 -36 -184 -40 -192 Z",
        "umber",
        shadow=4,
        edge=4,
    )

    # The eyes are long-suffering, and it blushes and pouts.
    art.eye(-15, -172, 12, 13, iris="blue0", lid=(0.5, 0.35))
    art.eye(30, -176, 9, 11, iris="blue0", lid=(0.35, 0.5))
    art.fill(ellipse(-35, -156, 8, 5), "red2")
    art.line("M1 -139 q8 -5 16 0")

    # The near tusk.
    art.shape(
        tube((-14, -144, 8), (-38, -132, 10), (-76, -130, 10), (-110, -148, 7), (-116, -180, 1)), "cream", shadow=5
    )

    return art


def _arm(art: Drawing, sleeve: str, x: float, y: float, *, turn: float) -> None:
    """Add a sleeve that ends at a point, with its ribbed cuff and the foot that barely peeps out."""
    wrist = partial(move, x=x, y=y, turn=turn)
    art.shape(wrist(ellipse(0, 16, 18, 17)), "wood2")
    art.inlay(wrist(ellipse(-8, 31, 5, 8)), "cream1")
    art.inlay(wrist(ellipse(5, 32, 5, 8)), "cream1")
    art.shape(sleeve, "teal", shadow=7, highlight=3)
    art.shape(wrist("M-22 -4 H22 L20 15 H-20 Z"), "steel2")
    art.line(wrist("M-11 0 v11 M0 0 v11 M11 0 v11"), "steel0")


DRAWINGS: Catalogue = {
    "creature/sloshodon": sloshodon,
}
