"""Brollop is a water creature, and grows into Parasquall."""

from draw.creatures.coast_parts import drop, open_smile
from draw.geometry import ellipse, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def brollop() -> Drawing:
    """Draw a small jellyfish that is an umbrella, and hops about on its handle."""
    art = Drawing(Frame(-87, -184, 179, 191))

    # The puddle.
    art.shape(ellipse(2, -6, 44, 6), "blue2", edge=4)

    # The arms, and the gold handle that it hops on.
    art.shape(
        tube((-28, -76, 8), (-40, -54, 7), (-58, -48, 5), (-64, -34, 3))
        + tube((34, -72, 8), (52, -50, 6), (72, -50, 5), (82, -62, 3)),
        "pink",
        shadow=3,
    )
    art.shape(
        tube((-12, -72, 7), (-22, -48, 6), (-20, -36, 5), (-30, -26, 3))
        + tube((20, -72, 7), (26, -50, 6), (38, -40, 5), (40, -28, 3)),
        "blue2",
    )
    art.shape(tube((4, -76, 5), (0, -40, 5), (0, -18, 5), (10, -10, 5), (20, -20, 5)), "gold", shadow=3)

    # The tip and the canopy, in panels.
    art.shape(tube((12, -154, 5), (15, -174, 3.5)), "gold1")
    canopy = "M-76 4 C-80 -104 80 -104 76 4 Q62 -10 48 8 Q26 -6 8 12 Q-14 -6 -38 10 Q-58 -10 -76 4 Z"
    art.shape(move(canopy, 2, -82, turn=7), "blue", shadow=(6, -3), highlight=4)
    art.inlay(move("M0 -76 Q-40 -50 -38 12 H8 L48 12 Q50 -50 0 -76 Z", 2, -82, turn=7), "blue2")
    art.fill(ellipse(30, -136, 4, 9, turn=-35), "white")

    # The face.
    art.bead_eye(-12, -108, 9.5, 12.5, glow="blue1")
    art.bead_eye(32, -103, 8, 11.5, glow="blue1")
    art.fill(ellipse(-25, -91, 7, 4), "pink1")
    art.fill(ellipse(43, -87, 5, 3.5), "pink1")
    open_smile(art, 11, -94, 7)

    # The rain.
    drop(art, -74, -62, scale=0.8)
    drop(art, 60, -26, scale=0.8)

    return art


DRAWINGS: Catalogue = {
    "creature/brollop": brollop,
}
