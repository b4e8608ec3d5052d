"""Grategrowl is a fire creature. It grows from Cubbyhob, and into Bruinace."""

from draw.creatures.alpine import firebox, stovepipe
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def grategrowl() -> Drawing:
    """Draw a young bear with a stove for a chest, who shows off by tossing an egg."""
    art = Drawing(Frame(-101, -230, 252, 237))

    # The stovepipe bends out of the back.
    flame(art, -72, -176, scale=0.75, turn=-20)
    art.shape(tube((-30, -106, 12), (-58, -116, 12), (-66, -146, 12)), "coal", shadow=6)
    stovepipe(art, -66, -146, height=26, turn=-10)

    # The far leg, kicked out on its heel.
    art.shape(union(tube((18, -46, 18), (42, -18, 15)), ellipse(54, -18, 22, 13, turn=-38)), "red0")
    art.inlay(ellipse(64, -12, 17, 8, turn=-38), "cream0")

    # The near leg.
    art.shape("M-44 -54 H0 C0 -34 -14 -26 -20 -18 C-6 -18 -4 -6 -8 0 H-50 C-58 -18 -54 -38 -44 -54 Z", "red", shadow=7)
    art.line("M-18 0 v-7 M-28 0 v-7")

    # The pan and its flames.
    flame(art, 114, -128, scale=0.55, turn=12)
    art.shape(tube((66, -108, 4), (94, -120, 4)), "wood2")
    art.shape("M86 -126 L144 -138 Q144 -122 132 -119 L102 -113 Q90 -113 86 -126 Z", "iron", shadow=4)

    # The egg turns over in the air.
    art.shape(
        "M86 -188 C82 -200 96 -202 100 -206 C104 -220 120 -218 126 -212 C144 -214 146 -200 136 -194 "
        "C136 -180 120 -182 114 -182 C104 -172 88 -176 86 -188 Z",
        "snow",
        shadow=3,
        highlight=circle(120, -202, 30),
        edge=4,
    )
    art.shape(ellipse(115, -198, 10, 8, turn=-20), "gold1", edge=3)
    art.fill(circle(118, -201, 2.5), "white")

    # The far arm.
    art.shape(tube((32, -108, 13), (58, -92, 12), (76, -108, 12)), "red", shadow=5)

    # The stove, with a brass foot, a door and a hob.
    art.shape(
        "M-36 -122 H38 C62 -96 62 -56 38 -38 Q0 -26 -36 -38 C-60 -56 -58 -96 -36 -122 Z", "coal", shadow=10, highlight=3
    )
    art.inlay("M-60 -54 Q0 -32 60 -54 V-20 H-60 Z", "gold0")
    firebox(art, 14, -54, scale=0.98)
    art.shape("M-42 -128 H46 V-117 Q0 -108 -42 -117 Z", "gold", shadow=3)

    # The near arm rests on the hip.
    art.shape(tube((-42, -104, 14), (-68, -82, 13), (-42, -64, 12)), "red", shadow=5)
    art.line("M-32 -69 l-7 -1 M-33 -60 l-7 -2")

    # The ears glow inside.
    art.shape(circle(40, -192, 13), "red1")
    art.fill(circle(41, -193, 7), "gold1")
    art.shape(circle(-24, -190, 16), "red", shadow=4)
    art.fill(circle(-23, -190, 9), "gold1")

    # The head, with a quiff and a shaggy cheek.
    art.shape(
        "M-32 -166 C-30 -186 -14 -196 0 -198 L-2 -210 10 -203 16 -216 24 -198 C44 -194 54 -180 54 -162 "
        "C62 -136 40 -120 10 -120 Q-16 -120 -36 -132 L-30 -138 -44 -148 -34 -153 -40 -162 Z",
        "red",
        shadow=7,
        highlight=3,
    )
    art.shape(
        "M10 -142 C10 -162 34 -162 54 -160 C74 -158 70 -124 38 -122 Q12 -122 10 -142 Z", "cream", shadow=4, edge=4
    )

    # The eyes.
    art.eye(4, -166, 11, 12, iris="orange1", lid=(0.9, 0.65))
    art.eye(42, -172, 7, 9, iris="orange1", lid=(0.7, 0.95))

    # The nose and the grin.
    art.fill("M44 -156 Q54 -162 64 -156 Q62 -146 55 -146 T44 -156 Z", "ink")
    art.shape("M21 -143 Q38 -136 54 -139 Q48 -127 38 -128 T21 -143 Z", "red0", edge=4)
    art.inlay("M26 -144 l4 11 6 -8 Z", "white")

    return art


DRAWINGS: Catalogue = {
    "creature/grategrowl": grategrowl,
}
