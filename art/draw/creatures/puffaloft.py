"""Puffaloft is a fire creature."""

from draw.creatures.coast_parts import blaze
from draw.geometry import ellipse, star, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def puffaloft() -> Drawing:
    """Draw a pufferfish that is a hot-air balloon, holding its breath over the burner."""
    art = Drawing(Frame(-138, -249, 239, 256))

    # The ropes, the burner and the basket.
    art.line("M-24 -28 L-40 -90 M22 -26 L44 -90", width=4)
    blaze(art, 0, -26, scale=0.62, turn=3)
    art.shape("M-26 -28 H26 L20 0 H-20 Z", "tan", shadow=(7, 0))
    art.line("M-22 -13 H22 M-9 -24 v22 M8 -24 v22", "wood1")
    art.shape(tube((-27, -27, 4.5), (27, -27, 4.5)), "wood1")

    # The tail of flame and the spines.
    blaze(art, -58, -146, scale=0.85, turn=-92)
    art.shape(subtract(star(4, -152, 90, inner=60, points=13, turn=4), "M4 -152 L-70 -50 H80 Z"), "gold1")

    # The balloon and its stripes.
    art.shape("M-22 -84 C-104 -116 -80 -224 4 -224 C90 -224 112 -116 26 -84 Z", "flame", shadow=9)
    art.inlay(
        "M4 -226 C-72 -200 -66 -120 -16 -84 H-8 C-40 -130 -40 -196 4 -226 Z M4 -226 "
        "C-12 -190 -8 -120 0 -84 H10 C28 -130 30 -190 4 -226 Z "
        "M4 -226 C60 -200 60 -130 18 -84 H22 C84 -126 84 -204 4 -226 Z",
        "red1",
    )
    art.inlay("M-80 -132 Q-40 -118 -10 -136 Q40 -156 90 -140 V-70 H-80 Z", "cream1")
    art.inlay("M-80 -132 L-54 -126 Q-24 -90 50 -96 V-70 H-80 Z", "cream0")
    art.shape(tube((-22, -84, 5), (26, -84, 5)), "gold1")

    # The fin.
    art.shape(
        "M-22 -132 C-34 -156 -52 -152 -58 -142 Q-52 -136 -58 -128 Q-48 -126 -48 -116 Q-32 -118 -22 -132 Z",
        "gold1",
        edge=4,
    )
    art.line("M-30 -133 l-14 -7 M-30 -131 l-12 5", "gold0")

    # The bulging eyes, the full cheeks and the pursed lips.
    art.eye(14, -160, 16, 18, iris="orange0")
    art.eye(60, -162, 11, 16, iris="orange0")
    art.fill(ellipse(8, -128, 13, 9), "red2")
    art.line("M22 -138 q8 10 0 20")
    art.shape(ellipse(48, -130, 10, 9), "red2", edge=4)
    art.fill(ellipse(49, -130, 3.5, 3), "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/puffaloft": puffaloft,
}
