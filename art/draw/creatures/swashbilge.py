"""Swashbilge is a water creature. It grows from Bilgebob, and into Brinemast."""

from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def swashbilge() -> Drawing:
    """Draw a lunging octopus pirate with a paper hat, a swimming ring and a cutlass of water."""
    art = Drawing(Frame(-114, -238, 259, 245))

    # The far arms.
    art.shape(tube((-10, -54, 11), (-46, -44, 10), (-78, -52, 7), (-96, -42, 5), (-104, -54, 3)), "blue0")
    art.shape(tube((10, -50, 11), (14, -24, 9), (0, -8, 7), (-14, -12, 3)), "blue0")

    # The arm that is flung back for balance, and its suckers.
    art.shape(
        tube((-14, -84, 11), (-52, -84, 10), (-80, -102, 8), (-84, -128, 6), (-70, -136, 4), (-66, -126, 2)),
        "blue",
        shadow=4,
    )
    for x, y in [(-62, -85), (-76, -94), (-85, -108)]:
        art.fill(circle(x, y, 3.2), "pink1")

    # The blade of water.
    art.shape(
        "M92 -116 C104 -140 110 -164 104 -186 Q116 -186 120 -194 Q118 -204 112 -214 C152 -188 142 -142 108 -112 Z",
        "blue2",
    )
    art.inlay("M94 -110 C118 -136 128 -164 120 -192 L90 -196 Z", "teal1")
    art.line("M129 -184 Q134 -166 127 -148", "white", width=4)

    # The sword arm, and the hilt that it curls round.
    art.shape(tube((30, -82, 11), (62, -76, 10), (88, -82, 8), (96, -100, 7)), "blue", shadow=4)
    art.fill(circle(72, -73, 3.2), "pink1")
    art.fill(circle(86, -78, 3.2), "pink1")
    art.shape(tube((80, -118, 4), (99, -112, 6), (119, -110, 4)), "gold", shadow=3, edge=4)
    art.shape(tube((104, -97, 7), (88, -100, 5)), "blue1", edge=4)

    # The two arms that it stands on.
    art.shape(
        union(
            tube((-6, -56, 16), (-30, -28, 13), (-56, -10, 9), (-80, -8, 6), (-90, -20, 3)),
            tube((18, -56, 16), (46, -40, 13), (50, -14, 10), (70, -6, 6), (86, -16, 3)),
        ),
        "blue",
        shadow=6,
    )

    # The swimming ring.
    art.shape(ellipse(10, -72, 57, 25, turn=5), "snow", shadow=6)
    art.inlay("M-14 -80 L-50 -56 -24 -40 Z M14 -80 L12 -40 40 -44 Z M40 -84 L74 -64 70 -90 Z", "red1")

    # The head and its spots.
    art.shape("M-42 -128 C-46 -190 66 -190 66 -126 C66 -92 48 -72 12 -73 C-22 -74 -42 -96 -42 -128 Z", "blue", shadow=7)
    art.fill(circle(-27, -128, 4.5), "blue2")
    art.fill(circle(-23, -116, 3), "blue2")

    # The eyes.
    art.eye(6, -124, 13, 15, iris="teal0", lid=(0.85, 0.4))
    art.eye(47, -124, 10, 14, iris="teal0", lid=(0.4, 0.85))

    # The grin.
    art.shape("M10 -104 Q28 -99 44 -104 Q40 -88 27 -88 T10 -104 Z", "red0", edge=4)
    art.inlay(ellipse(26, -87, 9, 6), "red2")
    art.inlay("M14 -106 l5 11 6 -11 Z", "white")

    # The pennant.
    art.line("M-2 -206 l-4 -22")
    art.shape("M-6 -229 C-20 -236 -30 -224 -50 -230 L-42 -221 -52 -214 C-32 -208 -20 -220 -4 -215 Z", "red1", edge=4)

    # The paper hat: its peak, its brim and its stripe.
    art.shape("M-32 -166 L-2 -208 44 -168 Z", "snow", shadow="M-2 -208 L6 -160 H-40 Z")
    art.shape("M-76 -176 L-26 -166 12 -182 46 -168 80 -184 62 -144 12 -152 -46 -138 Z", "snow", shadow=(3, -5))
    art.line("M-48 -151 L12 -164 60 -156", "red1", width=5)

    return art


DRAWINGS: Catalogue = {
    "creature/swashbilge": swashbilge,
}
