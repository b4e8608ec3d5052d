"""Sillkit is a grass creature, and grows into Purrgola."""

from draw.creatures.harbour_parts import blossom, cord, leaf, tulip
from draw.geometry import ellipse, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def sillkit() -> Drawing:
    """Draw a kitten that sat in a window box until it took root."""
    art = Drawing(Frame(-109, -166, 212, 172))

    # The tail, which is a stem with a tulip on it.
    cord(art, "M-48 -50 C-90 -62 -58 -96 -74 -120", "green1", width=7)
    leaf(art, -72, -80, scale=0.8, turn=-62, colour="green2")
    tulip(art, -73, -116, scale=1, turn=-14)

    # The back, with its stripes of moss.
    art.shape("M-60 -40 C-62 -90 0 -94 20 -60 V-40 Z", "fur", shadow=5)
    art.inlay("M-56 -76 L-42 -56 -44 -86 Z M-36 -88 L-28 -62 -22 -88 Z", "green1")

    # The box and its boards.
    art.shape("M-70 -42 H74 L66 0 H-62 Z", "green", shadow=(9, -5))
    art.line("M-62 -19 H68", "green0")
    art.shape(rectangle(-76, -48, 156, 11), "green2")

    # The ruff of leaves.
    for x, y, turn in ((0, -62, -84), (58, -62, 76), (56, -54, 104), (2, -54, -116)):
        leaf(art, x, y, scale=1.1, turn=turn)

    # The ears, and the seedling between them.
    art.shape("M40 -118 Q54 -138 70 -140 Q78 -120 70 -98 Z", "green1")
    art.shape("M-16 -96 Q-24 -122 -14 -142 Q6 -138 18 -118 Z", "white")
    art.fill("M-9 -108 Q-14 -122 -10 -133 Q2 -128 8 -118 Z", "pink1")
    cord(art, "M28 -120 q-2 -10 2 -18", "green1", width=3)
    leaf(art, 30, -138, scale=0.6, turn=-52, colour="green2")
    leaf(art, 30, -138, scale=0.75, turn=34, colour="green2")

    # The head, with a patch of moss over one eye.
    art.shape("M-18 -88 C-16 -132 72 -134 74 -90 C80 -62 58 -48 28 -48 C-2 -48 -24 -60 -18 -88 Z", "fur", shadow=5)
    art.inlay("M34 -130 Q30 -96 46 -78 Q62 -66 82 -76 V-130 Z", "green2")

    # The paws, one of them dangling.
    art.shape(tube((8, -44, 9), (8, -22, 9)), "fur", shadow=(4, 0))
    art.shape(ellipse(52, -43, 12, 9), "white")
    art.line("M5 -14 v-5 M12 -14 v-5 M50 -35 v-5 M57 -36 v-5", width=2.5)

    # The flowers.
    blossom(art, -60, -44, 13)
    blossom(art, -36, -36, 10, "red2")

    # The face.
    art.bead_eye(12, -85, 10, 12.5, glow="green1")
    art.bead_eye(54, -86, 8, 11.5, glow="green1")
    art.fill(ellipse(-2, -67, 7, 4), "pink1")
    art.fill("M30 -76 h11 l-5 6 Z", "pink0")
    art.line("M25 -66 Q31 -60 36 -68 Q41 -60 47 -67")

    return art


DRAWINGS: Catalogue = {
    "creature/sillkit": sillkit,
}
