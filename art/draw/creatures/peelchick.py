"""Peelchick is a grass creature, and grows into Toucanana."""

from draw.creatures.coast_parts import leaf
from draw.geometry import circle, ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def peelchick() -> Drawing:
    """Draw a toucan chick that has hatched out of a banana."""
    art = Drawing(Frame(-103, -190, 210, 197))

    # The feet.
    art.shape(tube((-6, -26, 4), (-8, -6, 5), (6, -4, 4)) + tube((20, -28, 4), (32, -10, 5), (44, -16, 4)), "orange1")

    # The tuft of leaves and the far wing.
    leaf(art, 0, -136, scale=0.62, turn=-52)
    leaf(art, 6, -138, scale=0.75, turn=-8, lit=True)
    leaf(art, 38, -78, scale=0.7, turn=84)

    # The chick and its cream bib.
    art.shape("M-34 -60 C-56 -110 -34 -146 6 -146 C50 -146 60 -104 42 -60 Z", "green", shadow=8, highlight=4)
    art.inlay("M-14 -104 C-14 -134 22 -134 30 -118 L60 -120 V-50 H0 Q4 -76 -8 -86 Q-14 -94 -14 -104 Z", "cream1")

    # The banana, with its stalk for a tail.
    art.shape(tube((-72, -34, 6), (-90, -46, 6)), "wood1")
    art.shape("M-36 -70 H46 C50 -14 -30 -2 -78 -28 L-74 -40 C-52 -38 -40 -50 -36 -70 Z", "gold", shadow=7)
    art.line("M-60 -30 Q-20 -22 0 -44", "gold0")

    # The three flaps of peel.
    art.shape(
        "M-14 -68 C-34 -90 -68 -84 -76 -54 C-56 -64 -40 -54 -14 -68 Z M26 -68 "
        "C48 -82 72 -66 70 -38 C56 -54 40 -52 26 -68 Z",
        "gold2",
    )
    art.shape("M-18 -70 Q6 -78 30 -70 C32 -50 22 -38 6 -30 C2 -46 -16 -50 -18 -70 Z", "gold2")
    art.inlay("M-20 -72 H-8 Q-4 -54 6 -48 L8 -26 H-20 Z", "gold1")

    # The near wing.
    leaf(art, -28, -84, scale=0.8, turn=-58, lit=True)

    # The beak, which is a small banana.
    art.shape("M34 -102 L76 -96 Q58 -78 34 -86 Z", "gold0")
    art.shape(
        "M32 -122 C62 -138 96 -122 100 -90 C78 -102 54 -100 32 -98 Q26 -110 32 -122 Z", "gold", shadow=4, highlight=3
    )
    art.inlay(circle(102, -92, 15), "wood0")

    # The eye and the blush.
    art.bead_eye(9, -108, 10.5, 13.5, glow="green1")
    art.fill(ellipse(8, -88, 8, 4), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/peelchick": peelchick,
}
