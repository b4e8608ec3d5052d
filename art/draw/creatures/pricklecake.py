"""Pricklecake is a fire creature, and grows into Flambristle."""

from draw.creatures.alpine import shag, smile
from draw.creatures.birthday import candle
from draw.geometry import circle, ellipse, rectangle, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def pricklecake() -> Drawing:
    """Draw a baby hedgehog who is a cupcake, with birthday candles for spines."""
    art = Drawing(Frame(-107, -204, 206, 211))

    # The feet, one of them skipping.
    art.shape(tube((-26, -22, 9), (-28, -8, 9), (-18, -7, 7)), "cream", shadow=3)
    art.shape(tube((22, -26, 9), (38, -14, 9), (48, -20, 7)), "cream0")

    # The candles.
    candle(art, -52, -100, scale=0.85, turn=-44, stripe="blue1")
    candle(art, -22, -124, scale=0.95, turn=-16)
    candle(art, 16, -128, scale=0.85, turn=12, stripe="green1")

    # The spiky icing and its sprinkles.
    spikes = shag(
        (-56, -56),
        (-66, -82),
        (-56, -108),
        (-34, -126),
        (-6, -134),
        (24, -132),
        (48, -116),
        (50, -60),
        depth=0.45,
        lean=0.2,
    )
    art.shape(subtract(spikes, rectangle(-90, -58, 180, 60)), "orange", shadow=7, highlight=4)
    art.line("M-46 -98 l6 -6 M-12 -120 l8 2", "white", width=5)
    art.line("M-30 -110 l3 7 M-48 -80 l8 3", "red0", width=5)

    # The pleated paper case.
    art.shape("M-62 -64 l11 -7 10 8 11 -7 11 8 H54 L40 -22 Q-4 -12 -48 -22 Z", "red", shadow=(8, -3))
    art.line("M-39 -56 l7 32 M-18 -54 l4 33 M4 -52 v31 M26 -52 l-3 30", "red2", width=5)

    # The face, the ear and the nose.
    art.shape(circle(-16, -100, 12), "cream1")
    art.fill(circle(-16, -100, 6), "pink1")
    art.shape(
        "M-18 -80 C-18 -112 10 -120 24 -108 C44 -122 62 -108 64 -90 Q74 -86 86 -86 C84 "
        "-58 52 -44 22 -44 C-4 -44 -18 -58 -18 -80 Z",
        "cream",
        shadow=5,
    )
    art.shape(circle(85, -86, 7), "red1", edge=4)
    art.fill(circle(87, -88, 2.2), "white")
    art.bead_eye(12, -84, 9.5, 12, glow="orange1")
    art.bead_eye(48, -89, 7, 10.5, glow="orange1")
    art.fill(ellipse(-1, -67, 8, 4.5), "pink1")
    smile(art, 38, -68, scale=1.1)

    # The paws on the edge of the case.
    art.shape(ellipse(-4, -46, 10, 8), "cream1", edge=4)
    art.shape(ellipse(52, -46, 9, 8), "cream1", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/pricklecake": pricklecake,
}
