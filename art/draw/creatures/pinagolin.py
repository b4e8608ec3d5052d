"""Pinagolin is a grass creature."""

from draw.creatures.coast_parts import leaf
from draw.geometry import ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def pinagolin() -> Drawing:
    """Draw a shy pangolin that is a pineapple, wringing its paws."""
    art = Drawing(Frame(-133, -213, 244, 220))

    # The tail, which ends in leaves.
    for turn, scale in [(-52, 0.6), (22, 0.6), (-16, 0.8)]:
        leaf(art, -98, -58, scale=scale, turn=turn)
    art.shape(tube((-30, -38, 24), (-68, -22, 18), (-94, -36, 12), (-98, -58, 8)), "gold", shadow=6)
    art.line("M-64 -38 l-10 14 10 16 M-82 -42 l-12 4 2 14", "wood1")

    # The feet.
    art.shape(tube((26, -32, 11), (34, -10, 9), (46, -8, 7)), "wood1")

    # The crown of leaves.
    for turn, scale, lit in [
        (-84, 0.85, False),
        (26, 0.85, False),
        (-54, 1.1, False),
        (-2, 1.1, False),
        (-28, 1.25, True),
        (-60, 0.65, True),
        (0, 0.65, True),
    ]:
        leaf(art, -16, -140, scale=scale, turn=turn, lit=lit)

    # The belly.
    art.shape(ellipse(14, -60, 36, 42), "cream", shadow=5)

    # The fruit, and its rows of scales.
    art.shape(
        "M30 -136 C-10 -164 -66 -134 -68 -78 C-70 -40 -48 -16 -16 -18 L-10 -32 2 -36 0 -52 12 -60 8 -76 30 -90 Z",
        "gold",
        shadow=10,
        highlight=4,
    )
    for left, y, count in [(-48, -126, 2), (-60, -106, 3), (-68, -86, 3), (-64, -66, 3), (-54, -46, 2)]:
        art.line(f"M{left} {y}" + " q2 10 10 15 q9 -4 12 -15" * count, "wood1")
        art.fill("".join(f"M{left + 22 * index + 7} {y + 4} l4 -9 4 9 Z" for index in range(count)), "green1")
    art.shape(tube((-4, -26, 12), (-6, -10, 10), (8, -8, 8)), "wood2")

    # The head, and the leafy scales that run down to its nose.
    art.shape(
        "M0 -110 C0 -152 62 -154 74 -118 C80 -104 92 -96 100 -86 C98 -74 76 -76 56 -76 C24 -72 0 -80 0 -110 Z",
        "cream",
        shadow=6,
    )
    for x, y, scale, turn in [
        (14, -112, 0.55, -104),
        (26, -128, 0.62, -92),
        (46, -134, 0.66, -76),
        (66, -124, 0.6, -56),
        (82, -106, 0.48, -38),
    ]:
        leaf(art, x, y, scale=scale, turn=turn, lit=True)
    art.shape(ellipse(98, -84, 6, 5), "wood0", edge=4)

    # The face.
    art.bead_eye(41, -106, 11, 13.5, glow="green1")
    art.fill(ellipse(28, -88, 8, 4.5), "pink1")
    art.line("M58 -88 q7 7 16 2")

    # The paws, pressed together.
    art.shape(tube((44, -52, 8), (62, -54, 7), (64, -64, 4)), "wood1", edge=4)
    art.shape(tube((12, -60, 9), (32, -46, 8), (50, -60, 6)), "wood2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/pinagolin": pinagolin,
}
