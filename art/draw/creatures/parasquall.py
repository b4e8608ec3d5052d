"""Parasquall is a water creature, and the last form of Brollop."""

from draw.creatures.coast_parts import drop
from draw.geometry import circle, ellipse, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def parasquall() -> Drawing:
    """Draw a haughty jellyfish that is a tiered parasol, with waves for arms."""
    art = Drawing(Frame(-137, -263, 276, 270))

    # The puddle.
    art.shape(ellipse(0, -7, 66, 7), "blue2", edge=4)

    # The long arms, which end in waves.
    art.shape(
        tube((-30, -110, 12), (-52, -62, 12), (-88, -40, 11), (-120, -54, 8), (-122, -80, 5), (-106, -82, 2))
        + tube((34, -110, 12), (56, -70, 12), (92, -58, 11), (122, -80, 8), (124, -110, 5), (108, -114, 2)),
        "blue",
        shadow=6,
    )
    art.inlay(circle(-114, -82, 22), "steel2")
    art.inlay(circle(116, -112, 22), "steel2")

    # The ribbons, and the gold handle.
    art.shape(
        tube((-16, -100, 10), (-30, -66, 9), (-26, -44, 8), (-46, -24, 6), (-64, -24, 2))
        + tube((22, -100, 10), (26, -66, 9), (46, -46, 7), (50, -28, 5), (70, -24, 2)),
        "pink",
        shadow=4,
    )
    art.shape(tube((2, -100, 6), (0, -50, 6), (-2, -22, 6), (11, -11, 6), (24, -24, 6)), "gold", shadow=3)

    # The frilled skirt.
    art.shape(
        "M-20 -124 Q-34 -98 -68 -88 Q-46 -88 -38 -74 Q-18 -86 4 -70 Q24 -88 46 -78 Q52 -92 74 -94 Q42 -100 32 -124 Z",
        "blue0",
    )
    art.inlay("M-6 -120 Q-18 -92 -40 -72 L4 -68 Z M20 -120 Q32 -96 48 -76 L76 -94 Q40 -98 30 -120 Z", "steel2")

    # The face, in the shade of the canopy.
    art.shape("M-42 -180 H54 C62 -128 40 -106 8 -106 C-26 -106 -48 -128 -42 -180 Z", "blue2")
    art.inlay("M-50 -180 H60 V-160 L-32 -156 Q-30 -112 10 -104 H-50 Z", "blue1")
    art.eye(-6, -141, 13, 13, iris="blue0", lid=(0.6, 0.2))
    art.eye(36, -143, 9, 12, iris="blue0", lid=(0.2, 0.6))
    art.line("M-19 -149 l-7 -5 M45 -150 l5 -5 M8 -120 Q20 -114 29 -123")
    art.fill(ellipse(-17, -123, 7, 3.5), "pink1")

    # The great canopy, with drops hanging from its ribs.
    for x, y in [(-118, -130), (-72, -134), (80, -146), (120, -154)]:
        drop(art, x, y, scale=1.05)
    canopy = (
        "M-122 6 Q-106 -6 -98 -20 C-66 -72 66 -72 98 -20 Q106 -6 122 6 "
        "Q98 -6 78 10 Q54 -12 28 4 Q0 -14 -28 4 Q-54 -12 -74 12 Q-98 -6 -122 6 Z"
    )
    art.shape(move(canopy, 0, -164, turn=-6), "blue", shadow=(2, -8))
    panels = "M0 -66 Q-64 -44 -74 14 H-28 Q-26 -40 0 -66 Z M0 -66 Q66 -44 78 14 H28 Q26 -40 0 -66 Z"
    art.inlay(move(panels, 0, -164, turn=-6), "steel2")

    # The small canopy, worn as a crown.
    art.shape(tube((-7, -236, 5), (-9, -254, 2)), "gold1")
    crown = "M-48 0 C-30 -34 30 -34 48 0 Q32 -6 18 4 Q0 -6 -18 4 Q-32 -6 -48 0 Z"
    art.shape(move(crown, -5, -214, turn=-6), "blue0")
    art.inlay(move("M0 -30 Q-16 -16 -18 6 H18 Q16 -16 0 -30 Z", -5, -214, turn=-6), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/parasquall": parasquall,
}
