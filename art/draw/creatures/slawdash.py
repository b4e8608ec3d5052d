"""Slawdash is a grass creature. It grows from Slawly, and into Kalekeep."""

from draw.geometry import circle, ellipse, puff, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def slawdash() -> Drawing:
    """Draw a snail in a pointed cabbage, on a skateboard with slices of cucumber for wheels."""
    art = Drawing(Frame(-137, -227, 252, 234))

    # The wheels.
    for x, y in [(-46, -17), (52, -35)]:
        art.shape(circle(x, y, 17), "green0")
        art.fill(circle(x, y, 12.5), "gold2")
        art.fill(star(x, y, 9, inner=3, points=6), "green1")

    # The board, with its nose in the air.
    art.shape(tube((-100, -38, 5), (-78, -33, 6), (0, -46, 6), (76, -61, 6), (98, -74, 5)), "tan", shadow=4)

    # The stalks, as green lines over wider lines of ink.
    stalks = "M48 -164 Q44 -186 24 -190 M76 -164 Q80 -190 66 -200"
    art.line(stalks, width=10)
    art.line(stalks, "green1", width=5)

    # The leaves on the stalks, which stream in the wind.
    art.shape("M70 -197 C62 -224 34 -222 14 -216 C28 -208 42 -188 70 -197 Z", "green", shadow=4, highlight=3)
    art.shape("M28 -188 C16 -212 -10 -204 -30 -196 C-12 -190 4 -172 28 -188 Z", "green", shadow=4, highlight=3)

    # The body, with a cap of green on the head.
    art.shape(
        "M-108 -62 C-80 -52 -40 -66 0 -76 C22 -86 22 -108 22 -128 C22 -180 104 -182 108 -134 "
        "C110 -112 94 -102 80 -94 C70 -86 72 -76 76 -68 C40 -58 -30 -46 -64 -42 C-84 -40 -100 -48 -108 -62 Z",
        "cream",
        shadow=7,
    )
    art.inlay("M10 -190 H120 V-146 L98 -156 80 -146 66 -158 42 -150 10 -122 Z", "green2")

    # The pointed heart of the cabbage.
    art.shape(
        "M18 -100 C26 -150 -20 -168 -56 -164 Q-84 -162 -108 -178 C-104 -130 -70 -70 -20 -70 Z",
        "lime",
        shadow=9,
        highlight=4,
    )
    art.line("M-84 -156 Q-40 -154 -18 -126", "green1")

    # The front leaf and its veins.
    art.shape(
        "M-6 -68 C28 -78 34 -118 16 -140 C8 -152 -6 -158 -24 -158 Q-16 -150 -18 -142 "
        "Q-30 -140 -28 -126 C-44 -110 -30 -80 -6 -68 Z",
        "green",
        shadow=6,
        highlight=3,
    )
    art.line("M4 -82 Q14 -112 -6 -140 M7 -104 l10 -12 M6 -110 l-18 -10", "green2")

    # The back leaf and its veins.
    art.shape(
        "M6 -72 C-30 -50 -74 -62 -94 -92 Q-108 -94 -118 -104 L-106 -108 Q-122 -118 -130 -138 "
        "C-112 -130 -100 -142 -84 -132 C-70 -140 -56 -134 -50 -124 C-34 -128 -22 -120 -20 -108 C-4 -104 6 -90 6 -72 Z",
        "green",
        shadow=9,
        highlight=3,
    )
    art.line("M-6 -76 Q-56 -86 -104 -122 M-38 -85 l-26 6 M-42 -87 l-6 -22 M-66 -98 l-20 2 M-70 -101 l-4 -18", "green2")

    # The flower on the cabbage.
    art.shape(puff((-62, -166), (-52, -176), (-40, -170), (-41, -156), (-56, -154), bulge=0.75), "pink1", edge=4)
    art.fill(circle(-50, -164, 5), "gold1")

    # The eyes.
    art.eye(57, -132, 12, 14, iris="green1", lid=(0.85, 0.45))
    art.eye(94, -134, 8, 13, iris="green1", lid=(0.45, 0.85))

    # The blush and the grin.
    art.fill(ellipse(42, -113, 6, 3.5), "pink1")
    art.shape("M58 -113 Q74 -109 89 -115 Q84 -99 73 -99 T58 -113 Z", "red0", edge=4)
    art.inlay(ellipse(71, -99, 9, 6), "red2")

    # The folds of the neck.
    art.line("M44 -88 q10 5 20 1 M42 -78 q12 5 22 1", "cream0")

    return art


DRAWINGS: Catalogue = {
    "creature/slawdash": slawdash,
}
