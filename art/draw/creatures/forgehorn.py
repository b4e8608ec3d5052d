"""Forgehorn is a fire creature, and the last form of Woolwick and Tindertup."""

from draw.creatures.common import CREATURE_FRAME, flame, hoofed_leg
from draw.geometry import circle, rectangle, tube
from draw.pen import Catalogue, Drawing


def forgehorn() -> Drawing:
    """Draw a great ram of coal, with a bonfire for a mane and horns of beaten gold."""
    art = Drawing(CREATURE_FRAME)

    # The tail.
    flame(art, -104, -104, scale=0.9, turn=-42)

    # The far hind leg.
    hoofed_leg(art, tube((-50, -76, 18), (-56, -40, 11), (-42, -10, 11)), hoof=rectangle(-70, -15, 60, 30), far=True)

    # The far foreleg, lifted to stamp.
    art.shape(
        "M44 -92 C70 -96 104 -88 112 -68 C114 -56 110 -44 108 -28 L80 -30 84 -58 C70 -56 54 -58 44 -62 Z", "coal0"
    )
    art.inlay(rectangle(70, -42, 60, 30), "gold0")

    # The body and the near hind leg.
    art.shape(
        "M-102 -104 C-96 -134 -50 -138 0 -134 L20 -54 C-16 -46 -44 -56 -62 -62 C-68 -48 -88 -42 -96 -32 "
        "L-98 0 H-132 L-124 -20 C-124 -34 -122 -44 -112 -54 C-114 -70 -108 -88 -102 -104 Z",
        "coal",
        shadow=9,
        highlight=4,
    )
    art.inlay(rectangle(-140, -15, 60, 30), "gold1")

    # The glowing cracks on the haunch.
    art.fill("M-96 -96 q14 4 20 22 q-14 -6 -20 -22 Z M-84 -114 q18 6 22 28 q-16 -10 -22 -28 Z", "orange1")

    # The near foreleg.
    art.shape("M-14 -90 H40 C42 -64 34 -50 36 -36 L50 0 H12 L8 -30 C-4 -44 -14 -64 -14 -90 Z", "coal", shadow=(9, 0))
    art.inlay(rectangle(-10, -16, 70, 30), "gold1")

    # The clefts in the hooves.
    art.line("M34 0 l-3 -10 M-112 0 l1 -9 M96 -29 v-8")

    # The mane, from its red edge to its gold heart.
    art.shape(
        "M56 -46 C44 -50 34 -60 30 -72 C28 -64 24 -60 18 -56 C8 -62 2 -74 2 -86 C-22 -76 -52 -92 -58 -116 "
        "C-62 -128 -70 -134 -80 -136 C-68 -144 -54 -142 -46 -134 C-62 -150 -58 -170 -74 -182 "
        "C-80 -186 -86 -188 -92 -188 C-72 -202 -50 -194 -40 -178 C-46 -196 -34 -212 -42 -230 "
        "C-44 -236 -48 -240 -52 -244 C-24 -244 -8 -226 -6 -208 C2 -220 20 -226 18 -256 C42 -242 50 -224 46 -208 "
        "C80 -200 104 -150 98 -104 C96 -84 88 -72 76 -66 L72 -78 C70 -62 64 -54 56 -46 Z",
        "red",
        shadow=8,
    )
    art.fill(
        "M56 -66 C44 -74 40 -84 38 -96 L24 -80 C14 -88 14 -98 14 -106 C-16 -92 -40 -104 -46 -124 L-28 -120 "
        "C-48 -138 -42 -158 -56 -176 C-40 -172 -32 -162 -24 -152 C-34 -180 -18 -196 -26 -222 "
        "C-12 -210 -14 -196 -6 -184 C6 -204 26 -208 30 -228 C38 -212 34 -198 36 -186 L84 -140 "
        "C88 -110 84 -96 78 -88 L68 -98 Z",
        "orange1",
    )
    art.fill("M56 -86 L42 -112 28 -100 14 -130 80 -130 74 -104 66 -112 Z", "gold1")

    # The flying sparks.
    art.fill("M-74 -214 q-12 -6 -8 -20 q12 8 8 20 Z M-8 -236 q-8 -8 -2 -18 q8 8 2 18 Z", "orange1")

    # The far horn.
    art.shape(
        tube((78, -172, 13), (100, -194, 13), (124, -184, 10), (128, -160, 6), (118, -148, 1)), "gold", shadow=(0, -9)
    )

    # The head, the beard and the forelock of flame.
    art.shape(
        "M32 -150 C32 -194 94 -196 102 -158 C108 -144 124 -136 122 -120 "
        "C120 -102 100 -98 80 -102 C52 -104 32 -120 32 -150 Z",
        "cream",
        shadow=8,
    )
    art.shape("M80 -102 Q84 -84 78 -72 Q100 -80 104 -101 Z", "orange1", edge=4)
    flame(art, 72, -170, scale=0.7, turn=-12)

    # The near horn: the hollow of its coil, the coil, and its ridges.
    art.fill(circle(8, -154, 22), "gold0")
    art.shape(
        tube(
            (52, -170, 17),
            (26, -196, 19),
            (-10, -186, 18),
            (-22, -152, 15),
            (-2, -124, 12),
            (26, -126, 8),
            (36, -146, 1),
        ),
        "gold",
        shadow=7,
        highlight=4,
    )
    art.line("M30 -176 l12 -26 M8 -176 l-6 -30 M-4 -166 l-24 -12 M-6 -150 l-26 8 M4 -136 l-12 20", "gold0")

    # The eye and the brow.
    art.eye(73, -148, 11, 11, iris="orange0", lid=(0.85, 0.15))
    art.fill("M56 -166 L90 -152 86 -147 60 -156 Z", "ink")

    # The nose and the mouth.
    art.fill("M107 -134 l14 1 -6 9 Z", "ink")
    art.line("M82 -120 Q86 -112 100 -113 T116 -116")
    art.line("M79 -118 l6 -4")

    return art


DRAWINGS: Catalogue = {
    "creature/forgehorn": forgehorn,
}
