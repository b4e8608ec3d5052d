"""Swirlwhal is a water creature. It grows from Narbauble, and into Tuskalanche."""

from draw.creatures.alpine import drop, fir, snowflake
from draw.geometry import circle, ellipse, sparkle
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def swirlwhal() -> Drawing:
    """Draw a young narwhal who lunges like a fencer, and wears its snow globe as a hat."""
    art = Drawing(Frame(-109, -239, 245, 249))

    # The splash it rides on.
    art.shape(
        "M-70 0 C-96 -4 -104 -30 -88 -34 Q-74 -34 -70 -20 L-40 -34 H24 C36 -58 76 -62 84 -36 Q68 -44 62 -32 "
        "Q58 -12 88 0 Q0 6 -70 0 Z",
        "teal",
        shadow=5,
        highlight=7,
    )
    art.line("M-44 -9 h24 M6 -10 Q36 -10 46 -32", "white")

    # The far flipper points the way.
    art.shape("M40 -94 Q72 -90 104 -106 C98 -78 68 -66 36 -72 Z", "blue0")

    # The body curls down to the flukes.
    art.shape(
        "M-26 -126 C-20 -176 66 -176 68 -124 C70 -96 48 -84 42 -62 C34 -28 0 -14 -32 -24 Q-50 -30 -58 -48 "
        "C-80 -42 -98 -54 -102 -72 Q-80 -76 -66 -68 Q-66 -88 -50 -98 C-38 -84 -38 -68 -44 -58 "
        "C-30 -44 -16 -58 -20 -78 Q-30 -102 -26 -126 Z",
        "blue",
        shadow=7,
        highlight=3,
    )
    art.inlay("M74 -116 Q40 -102 20 -108 C0 -96 22 -46 -30 -22 L0 0 74 -40 Z", "steel2")
    art.line("M18 -76 q12 6 26 2 M14 -60 q10 7 24 5 M6 -46 q8 8 22 8", "steel1")
    art.fill(circle(-12, -140, 4), "blue2")
    art.fill(circle(-15, -127, 3), "blue2")

    # The near flipper is flung back.
    art.shape("M-4 -92 C-30 -84 -62 -104 -66 -134 Q-42 -114 -14 -112", "blue", shadow=5)

    # The globe, with a fir tree in its snow.
    art.shape(circle(-16, -194, 38), "blue2")
    art.inlay("M-60 -172 Q-30 -190 30 -186 V-140 H-60 Z", "white")
    art.fill(fir(-10, -180, scale=0.85, turn=-20), "teal0")
    art.line(snowflake(2, -207, 6) + "M-38 -188 h1 M-8 -222 h1", "white")
    art.line("M-46 -200 Q-44 -214 -34 -221", "white", width=5)

    # The base sits on the head like a cap.
    art.shape("M-30 -162 L20 -180 32 -164 Q6 -144 -30 -142 Z", "violet", shadow=(8, 0))
    art.shape("M-34 -168 Q-4 -170 20 -187 L24 -179 Q-2 -161 -32 -159 Z", "gold1", edge=4)
    art.fill(sparkle(4, -159, 6), "gold2")

    # The tusk.
    art.shape("M44 -154 L126 -204 Q130 -204 128 -200 L58 -138 Q46 -140 44 -154 Z", "gold", shadow=(2, -5), edge=4)
    art.line("M60 -162 l10 11 M76 -172 l8 9 M92 -182 l6 6", "gold0")

    # The eyes and the grin.
    art.eye(20, -128, 11, 12, iris="teal0", lid=(0.95, 0.6))
    art.eye(57, -127, 6, 9, iris="teal0", lid=(0.45, 0.9))
    art.shape("M26 -109 Q42 -104 58 -110 Q54 -94 42 -95 T26 -109 Z", "red0", edge=4)
    art.inlay(ellipse(42, -94, 9, 6), "red2")

    # The spray.
    art.shape(drop(104, -54, scale=0.8, turn=-120), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/swirlwhal": swirlwhal,
}
