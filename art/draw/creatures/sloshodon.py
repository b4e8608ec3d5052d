"""Sloshodon is a water creature, and the last form of Gluglet."""

from draw.creatures.alpine import drop, shag, snowflake
from draw.geometry import circle, ellipse, move, rectangle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def sloshodon() -> Drawing:
    """Draw a mammoth in a knitted bottle cover, who has just blown its stopper."""
    art = Drawing(Frame(-156, -256, 318, 263))

    # The geyser and the flying stopper.
    art.shape(
        "M-64 -182 Q-74 -206 -98 -198 C-116 -196 -114 -220 -94 -220 Q-72 -220 -62 -202 Q-64 -218 -72 -230 "
        "C-80 -254 -44 -256 -44 -232 L-46 -206 Q-40 -224 -24 -230 C-4 -234 -4 -212 -18 -210 Q-34 -206 -38 -184 Z",
        "blue2",
    )
    art.inlay(
        "M-66 -180 Q-72 -204 -92 -208 Q-66 -210 -58 -190 L-58 -228 -50 -192 Q-44 -212 -28 -218 Q-40 -204 -38 -180 Z",
        "blue1",
    )
    art.shape(drop(-96, -238, scale=0.8, turn=130), "blue2", edge=4)
    art.shape(
        move(union(subtract(circle(0, -14, 12), circle(0, -15, 5)), rectangle(-12, -6, 24, 14)), -126, -168, turn=-50),
        "gold1",
    )

    # The far legs, with the front foot lifted to stamp.
    art.shape("M-84 -50 H-46 Q-50 -24 -44 0 H-78 Z", "violet1")
    art.shape("M20 -72 Q62 -72 80 -44 L84 -24 Q68 -12 50 -14 L42 -36 20 -40 Z", "violet1")

    # The shaggy near legs and their nails.
    art.shape(
        "M-112 -70 H-64 Q-66 -40 -82 -24 L-84 0 H-128 L-126 -16 -136 -18 -124 -32 -130 -38 Z M-30 -70 H20 "
        "L20 -30 26 -20 18 -18 20 0 H-24 L-26 -16 -34 -20 -28 -30 Z",
        "lilac",
        shadow=(9, 0),
    )
    art.fill("M-113 0 q6 -16 13 0 Z M-99 0 q6 -16 13 0 Z M-9 0 q6 -16 13 0 Z M5 0 q6 -16 13 0 Z", "white")

    # The bottle and its flared neck.
    art.shape(
        "M-122 -100 C-124 -142 -98 -158 -66 -162 Q-66 -176 -80 -184 L-22 -192 Q-32 -180 -28 -166 L40 -160 V-62 "
        "Q-20 -36 -96 -46 Q-122 -52 -122 -100 Z",
        "blue",
        shadow=10,
        highlight=4,
    )

    # The knitted band of snowflakes, and the ribs above it.
    art.inlay(
        "M-130 -118 l18 9 12 -8 12 10 12 -8 12 9 12 -9 12 8 12 -9 12 7 56 -10 V-78 "
        "l-56 10 -12 9 -12 -7 -12 9 -12 -8 -12 8 -12 -9 -12 7 -12 -10 -18 2 Z",
        "white",
    )
    art.line(snowflake(-96, -88, 10) + snowflake(-64, -86, 10) + snowflake(-32, -88, 10), "blue0")
    art.line("M-102 -136 l10 12 M-86 -143 l14 18 M-68 -146 l16 20 M-62 -163 l30 -3", "blue0", width=4)

    # The far tusk.
    art.shape(tube((80, -104, 9), (116, -92, 9), (146, -108, 7), (152, -144, 1)), "cream0")

    # The head, its beard and the trumpeting trunk.
    art.shape(
        union(
            "M-4 -140 C-10 -210 76 -222 88 -160 Q94 -130 84 -102 Q70 -84 50 -80 "
            "L34 -64 30 -78 12 -68 12 -86 -4 -84 2 -102 Z",
            tube((70, -130, 22), (102, -130, 16), (120, -158, 13), (114, -192, 11), (126, -216, 12)),
        ),
        "lilac",
        shadow=7,
        highlight=3,
    )
    art.line("M99 -143 l4 12 M107 -154 l12 5 M104 -170 l12 -1 M104 -186 h10", "violet1")
    art.fill(ellipse(129, -221, 8, 4, turn=30), "violet0")

    # The fringe and the ear.
    art.shape(
        "M4 -178 Q-4 -196 4 -212 L14 -206 Q18 -222 34 -228 L38 -216 Q82 -218 90 -170 "
        "L78 -176 74 -162 62 -174 50 -164 44 -178 28 -168 24 -180 Z",
        "snow",
        shadow=4,
        highlight=4,
    )
    art.shape(
        shag((16, -164), (16, -132), (0, -112), (-24, -120), (-34, -146), (-22, -170), (0, -174), depth=0.3, lean=0.1),
        "lilac",
        shadow=5,
    )
    art.fill(ellipse(-5, -144, 13, 19, turn=-10), "pink1")

    # The eyes.
    art.eye(46, -144, 12, 13, iris="blue0", lid=(0.85, 0.3))
    art.eye(80, -150, 5, 9, iris="blue0", lid=(0.3, 0.8))

    # The near tusk has a brass ring.
    art.shape(
        tube((50, -106, 11), (66, -72, 13), (104, -54, 12), (140, -66, 8), (152, -92, 1)),
        "cream",
        shadow=6,
        highlight=3,
    )
    art.inlay("M40 -84 L70 -98 76 -88 44 -72 Z", "gold1")

    return art


DRAWINGS: Catalogue = {
    "creature/sloshodon": sloshodon,
}
