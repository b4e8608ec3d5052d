"""Bellowbill is a fire creature."""

from draw.creatures.coast_parts import blaze
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bellowbill() -> Drawing:
    """Draw a puffin who is a pair of bellows, with its cheeks full, blowing far too hard."""
    art = Drawing(Frame(-117, -207, 290, 214))

    # The feet, braced.
    art.shape("M-18 -44 h10 L-14 -12 8 0 H-28 Z", "orange1")
    art.shape("M8 -54 h10 L26 -26 52 -26 22 -6 Z", "orange0")

    # The pleated leather.
    pleats = "M30 -104 L-72 -160 -66 -140 -92 -132 -74 -114 -98 -98 -74 -84 -90 -64 -64 -58 -68 -40 30 -76 Z"
    art.shape(pleats, "red1")
    art.inlay(
        "M30 -94 L-66 -140 -94 -133 Z M30 -92 L-74 -114 -100 -98 Z M30 -88 L-74 -84 -92 "
        "-63 Z M30 -84 L-64 -58 -70 -38 Z",
        "red0",
    )

    # The two wooden boards, with their handles and brass studs.
    upper = union(
        tube((-60, -164, 7), (-100, -190, 10)), "M30 -104 C10 -160 -40 -186 -74 -166 C-56 -138 -10 -112 30 -104 Z"
    )
    lower = union(tube((-56, -40, 7), (-100, -24, 10)), "M40 -80 C20 -30 -40 -14 -70 -38 C-44 -62 0 -76 40 -80 Z")
    art.shape(upper, "tan", shadow=5)
    art.shape(lower, "tan", shadow=5)
    for x, y in [(-52, -163), (-34, -155), (-17, -143), (-46, -41), (-26, -46), (-6, -52)]:
        art.fill(circle(x, y, 4), "gold2")

    # The white breast.
    art.shape(ellipse(24, -76, 31, 33), "snow", shadow=5, highlight=12)

    # The tuft, and the hooded head.
    flame(art, 24, -162, scale=0.62, turn=-24)
    art.shape(circle(34, -126, 45), "coal", shadow=6, highlight=3)
    art.inlay(ellipse(44, -120, 37, 35), "white")

    # The blast, and the striped bill that it comes from.
    blaze(art, 114, -124, scale=0.9, turn=38)
    art.shape("M66 -150 Q102 -148 118 -118 Q102 -90 66 -92 Q58 -120 66 -150 Z", "red1")
    art.inlay("M56 -154 H84 Q94 -120 84 -88 H56 Z", "orange1")
    art.inlay("M56 -154 H72 Q76 -120 72 -88 H56 Z", "gold1")
    art.line("M62 -116 L116 -118")

    # The eye and the puffed cheek.
    art.eye(40, -133, 12, 13, iris="orange0", lid=(0.95, 0.45))
    art.fill(ellipse(38, -105, 15, 11), "pink1")
    art.line("M56 -115 q8 9 1 20")

    return art


DRAWINGS: Catalogue = {
    "creature/bellowbill": bellowbill,
}
