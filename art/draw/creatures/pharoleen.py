"""Pharoleen is a legendary water creature."""

from draw.creatures.harbour_parts import droplet
from draw.geometry import rectangle, sparkle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def pharoleen() -> Drawing:
    """Draw a whale that carries a lighthouse over the waves, with the stars on its back."""
    art = Drawing(Frame(-165, -259, 331, 265))

    # The beams of the lamp.
    art.fill("M50 -216 L156 -250 Q166 -222 156 -196 Z M40 -216 L-44 -246 Q-52 -222 -44 -200 Z", "gold1")
    art.fill("M50 -216 L160 -234 V-212 Z M40 -216 L-47 -232 V-213 Z", "gold2")

    # The keeper's cottage.
    art.shape("M-18 -120 V-150 H24 V-130 Z", "cream1")
    art.shape("M-26 -148 L-12 -168 H28 V-148 Z", "red1")
    art.fill(rectangle(-9, -144, 9, 9), "orange1")

    # The body and the flukes, deep as the night sea.
    art.shape(
        "M-120 -152 C-146 -156 -162 -180 -158 -212 Q-148 -196 -132 -196 Q-118 -194 -110 -180 Q-102 -194 -88 -192 "
        "Q-74 -190 -60 -202 "
        "C-58 -172 -76 -154 -96 -150 C-98 -112 -74 -104 -46 -120 C-4 -146 50 -160 104 -158 C150 -156 162 -130 154 -104 "
        "C138 -54 76 -20 6 -20 C-76 -22 -128 -70 -120 -152 Z",
        "blue0",
    )
    art.inlay(
        "M-170 -220 H-50 V-190 Q-70 -172 -86 -180 Q-102 -178 -110 -164 Q-120 -184 -134 -182 Q-150 -182 -170 -200 Z",
        "blue2",
    )
    art.inlay("M-96 -130 Q-84 -86 -42 -110 C10 -138 110 -166 160 -126 V-170 H-40 Z", "blue1")
    art.inlay("M-90 -34 Q-20 -56 36 -70 Q62 -72 72 -88 Q116 -86 162 -122 V0 H-80 Z", "steel2")
    art.line("M140 -92 Q114 -52 56 -36 M118 -82 Q94 -56 50 -47 M94 -77 Q74 -62 48 -58", "blue1")
    art.line("M54 -89 Q62 -82 78 -86 Q120 -88 156 -117", width=4)

    # The stars on its flank.
    art.line("M-108 -110 L-90 -76 -62 -88 -36 -78 -12 -104", "blue2", width=2)
    art.fill(
        sparkle(-108, -110, 8)
        + sparkle(-90, -76, 11)
        + sparkle(-62, -88, 8)
        + sparkle(-36, -78, 8)
        + sparkle(-12, -104, 12),
        "gold2",
    )

    # The tower, its lamp and its roof.
    art.shape("M19 -132 L30 -200 H60 L72 -140 Q48 -128 19 -132 Z", "snow", shadow=(8, 0))
    art.inlay("M14 -178 L76 -198 V-186 L14 -166 Z M14 -152 L76 -172 V-159 L14 -139 Z", "red1")
    art.shape(rectangle(31, -229, 28, 26), "gold2")
    art.fill(sparkle(45, -216, 13), "white")
    art.shape("M23 -229 Q39 -236 45 -252 Q51 -236 67 -229 Z M21 -205 H69 L63 -196 H27 Z", "gold1")
    art.shape(tube((14, -134, 4), (46, -135, 5), (78, -145, 4)), "gold1")

    # The eye, with golden lashes, and the bumps on the snout.
    art.eye(66, -108, 14, 14, iris="gold1", lid=(0.8, 0.6))
    art.fill("M50 -118 Q36 -118 20 -106 L40 -110 30 -96 50 -106 Z", "gold1")
    art.line("M108 -122 h1 M124 -128 h1 M138 -134 h1", "blue2", width=6)

    # The sea, which curls up before it and behind it.
    art.shape(
        "M-104 0 C-150 0 -166 -40 -150 -66 C-140 -80 -118 -78 -116 -62 C-134 -66 -138 -44 -122 -34 "
        "Q-100 -22 -76 -40 Q-60 -16 -26 -26 Q0 -10 34 -30 "
        "Q52 -14 78 -34 Q100 -16 122 -24 C140 -32 136 -48 122 -46 C124 -64 150 -66 158 -48 C166 -26 150 0 116 0 Z",
        "teal",
        shadow=(0, -8),
    )
    art.inlay(
        "M-170 -90 H-110 V-56 L-136 -48 Q-144 -40 -146 -54 Q-156 -42 -170 -54 Z M116 -70 H170 V-40 Q156 -30 152 -42 "
        "Q144 -30 136 -38 L116 -44 Z",
        "white",
    )
    art.line("M-138 -32 Q-110 -8 -78 -27 M4 -13 Q22 -12 34 -20 Q56 -8 78 -22 Q112 -4 140 -22", "white", width=4)
    droplet(art, -146, -100, scale=0.9, turn=160)

    # The long flipper, which it spreads like a wing.
    art.shape(
        "M30 -78 C36 -52 14 -34 -2 -32 Q-8 -20 -24 -24 Q-34 -12 -48 -20 Q-62 -12 -78 -20 C-40 -38 -24 -66 4 -84 "
        "Q20 -90 30 -78 Z",
        "blue",
        highlight=4,
    )
    art.inlay("M40 -70 Q0 -34 -80 -22 V0 H40 Z", "blue2")
    art.fill(sparkle(8, -66, 9) + sparkle(-16, -50, 6), "white")

    return art


DRAWINGS: Catalogue = {
    "creature/pharoleen": pharoleen,
}
