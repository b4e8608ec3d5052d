"""Tuskalanche is a water creature, and the last form of Narbauble and Swirlwhal."""

from draw.creatures.alpine import drop, fir, snowflake
from draw.geometry import circle, ellipse, rectangle, sparkle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def tuskalanche() -> Drawing:
    """Draw a great narwhal who leaps in an arch over its own snow globe, and the cottage inside."""
    art = Drawing(Frame(-151, -261, 325, 271))

    # The globe and its winter valley.
    globe = circle(-2, -84, 66)
    art.shape(globe, "blue2")
    art.inlay("M-70 -54 Q-10 -72 70 -52 V0 H-70 Z", "white")
    art.fill(fir(-38, -54, scale=0.85), "teal0")
    art.fill(fir(44, -50, scale=0.6), "teal0")
    art.shape(rectangle(-16, -76, 40, 28), "wood2", edge=4)
    art.fill(rectangle(-3, -69, 14, 14), "gold2")
    art.shape("M-25 -74 L4 -100 33 -74 Z", "red1", edge=4)
    art.line(snowflake(-24, -108, 7), "white")

    # The base.
    art.shape("M-54 -32 H50 L64 -2 Q-2 8 -68 -2 Z", "violet", shadow=(10, 0))
    art.shape(tube((-54, -33, 5), (50, -33, 5)), "gold1")
    for x in (-32, -2, 28):
        art.fill(sparkle(x, -13, 9), "gold2")

    # The flukes, and the body that curls over the glass.
    art.shape(
        "M-98 -66 C-126 -68 -144 -44 -144 -18 Q-114 -20 -102 -38 Q-94 -18 -70 -14 C-64 -40 -74 -62 -98 -66 Z",
        "blue",
        shadow=6,
    )
    art.shape(
        "M-106 -54 C-136 -150 -66 -236 36 -226 C92 -222 124 -186 116 -146 C110 -114 66 "
        "-108 30 -120 C-30 -140 -78 -130 -90 -54",
        "blue",
        shadow=8,
        highlight=5,
    )
    art.inlay("M124 -166 Q80 -150 44 -158 C-30 -180 -92 -146 -94 -54 H130 Z", "steel2")
    for x, y, radius in [(-78, -158, 5), (-58, -182, 7), (-40, -196, 4)]:
        art.fill(circle(x, y, radius), "blue2")

    # The drift of snow on its back.
    art.shape(
        "M-50 -206 C-44 -234 -20 -234 -10 -232 C6 -248 34 -244 42 -232 Q62 -232 64 -218 Q50 "
        "-208 36 -216 Q22 -200 6 -212 Q-10 -196 -24 -208 Q-36 -196 -50 -206 Z",
        "white",
        edge=4,
    )

    # The flipper.
    art.shape("M16 -164 C14 -134 -16 -118 -46 -122 Q-22 -140 -16 -170", "blue", shadow=5)

    # The tusk.
    art.shape("M88 -206 L164 -254 Q169 -254 167 -249 L106 -184 Q90 -188 88 -206 Z", "gold", shadow=(2, -5), edge=4)
    art.line("M104 -215 l12 18 M122 -226 l9 13 M140 -238 l6 8", "gold0")

    # The eye, its snowy brow and the laugh.
    art.eye(58, -178, 13, 14, iris="teal0", lid=(0.8, 0.5))
    art.shape("M76 -188 Q58 -206 34 -198 L42 -193 36 -187 Q56 -192 76 -188 Z", "white", edge=3)
    art.shape("M54 -154 Q84 -148 110 -160 C102 -122 62 -122 54 -154 Z", "red0", edge=4)
    art.inlay(ellipse(82, -129, 15, 10), "red2")

    # The spray.
    art.shape(drop(-132, -160, scale=1.2, turn=130), "blue2", edge=4)
    art.shape(drop(-110, -200, scale=0.8, turn=150), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/tuskalanche": tuskalanche,
}
