"""Tuskalanche is a water creature, and the last form of Narbauble and Swirlwhal."""

from draw.creatures.alpine import drop, fir, snowflake
from draw.geometry import circle, rectangle, sparkle
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def tuskalanche() -> Drawing:
    """Draw a great narwhal who rides a wave, with a whole winter valley in the globe on its back."""
    art = Drawing(Frame(-165, -257, 328, 268))

    # The swell behind the body.
    art.shape("M-112 -10 L-90 -76 H70 L100 -10 Z", "teal1")

    # The globe, with a mountain, firs and a lit cabin.
    art.shape(circle(-22, -178, 72), "blue2")
    art.inlay("M-100 -150 L-70 -192 -56 -178 -26 -226 10 -178 24 -190 56 -150 Z", "blue1")
    art.fill("M-26 -226 L-7 -201 -18 -205 -25 -195 -32 -205 -42 -200 Z", "white")
    art.inlay("M-100 -154 Q-40 -172 56 -166 V-90 H-100 Z", "white")
    art.fill(fir(-66, -150, scale=0.8), "teal0")
    art.fill(fir(22, -158, scale=0.7), "teal0")
    art.fill(rectangle(-38, -172, 34, 22), "wood1")
    art.fill("M-45 -169 L-21 -190 3 -169 Z", "red1")
    art.fill(rectangle(-27, -167, 12, 11), "gold1")
    art.line(snowflake(14, -214, 8) + "M-12 -236 h1 M34 -196 h1 M-50 -212 h1", "white")
    art.line("M-82 -196 Q-74 -224 -48 -236", "white", width=6)

    # The body sweeps up into the flukes.
    art.shape(
        "M108 -110 C112 -66 70 -34 4 -34 C-62 -34 -110 -62 -120 -124 C-144 -122 -160 -142 -158 -168 "
        "Q-132 -166 -118 -150 Q-112 -172 -88 -178 C-82 -156 -90 -136 -102 -128 C-92 -104 -70 -116 -50 -126 L30 -152 "
        "C70 -166 106 -146 108 -110 Z",
        "blue",
        shadow=10,
        highlight=4,
    )
    art.inlay("M116 -98 Q74 -74 42 -88 C0 -80 -30 -52 -84 -62 L-40 -20 116 -30 Z", "steel2")
    art.line("M90 -73 Q62 -58 30 -68 M70 -56 Q46 -46 20 -52", "steel1")
    art.fill(sparkle(-84, -92, 8) + sparkle(-62, -82, 6) + sparkle(-100, -106, 4), "blue2")

    # The base is worn like a saddle, with a brass collar.
    art.shape(
        "M-78 -132 L42 -148 Q42 -128 30 -116 Q16 -120 6 -106 Q-10 -116 -24 -100 Q-40 -112 -56 -102 "
        "Q-62 -114 -82 -114 Z",
        "violet",
        shadow=4,
    )
    art.shape("M-84 -142 Q-18 -128 44 -158 L47 -146 Q-18 -116 -84 -130 Z", "gold", shadow=3)
    art.fill(sparkle(-24, -117, 8) + sparkle(6, -121, 6) + sparkle(-54, -116, 6), "gold2")

    # The waves curl up on both sides.
    art.shape(
        "M-150 0 Q-122 -10 -124 -30 Q-130 -42 -146 -34 C-146 -68 -100 -70 -88 -38 Q-76 -18 -48 -24 Q-10 -12 24 -24 "
        "Q62 -14 84 -38 C100 -66 146 -62 146 -30 Q130 -38 122 -28 Q120 -8 148 0 Q0 8 -150 0 Z",
        "teal",
        shadow=5,
    )
    art.inlay(
        "M-150 -30 Q-128 -52 -116 -40 Q-108 -48 -102 -34 Q-92 -36 -88 -22 Q-78 -24 -70 -14 Q-56 -20 -44 -14 "
        "Q-26 -8 -8 -12 Q6 -6 24 -15 Q42 -8 56 -15 Q72 -12 80 -24 Q94 -22 98 -34 Q108 -32 114 -42 Q130 -46 150 -26 "
        "V-80 H-150 Z",
        "white",
    )

    # The flipper.
    art.shape("M14 -80 C12 -48 -18 -26 -66 -30 Q-54 -38 -54 -46 Q-44 -46 -40 -56 Q-26 -66 -18 -86", "blue", shadow=7)

    # The tusk.
    art.shape("M74 -148 L152 -250 Q156 -252 156 -247 L99 -132 Q80 -132 74 -148 Z", "gold", shadow=(7, 3))
    art.line("M87 -162 l22 4 M102 -182 l18 3 M116 -200 l13 2 M130 -218 l8 1", "gold0")

    # The eye, its frosty brow and the smirk.
    art.eye(68, -107, 13, 13, iris="teal0", lid=(0.8, 0.3))
    art.shape("M86 -113 Q72 -128 48 -133 L52 -126 42 -123 Q64 -116 86 -113 Z", "white", edge=4)
    art.line("M42 -89 Q70 -74 106 -92 M39 -85 l6 -7", width=3.5)

    # The spray.
    art.shape(drop(134, -84, turn=-150), "blue2", edge=4)
    art.shape(drop(-142, -88, scale=0.8, turn=150), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/tuskalanche": tuskalanche,
}
