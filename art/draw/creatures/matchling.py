"""Matchling is a fire creature, and grows into Bangbristle."""

from draw.creatures.common import flame
from draw.geometry import (
    circle,
    ellipse,
    move,
    rectangle,
    tube,
    union,
)
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def matchling() -> Drawing:
    """Draw a baby hedgehog with matches for spines, out for a walk in its matchbox."""
    art = Drawing(Frame(-99, -219, 193, 226))

    # The feet.
    art.shape(union(tube((22, -28, 8), (34, -14, 7)), ellipse(42, -13, 14, 8, turn=-25)), "cream0")
    art.shape(union(tube((-26, -28, 8), (-30, -10, 7)), ellipse(-24, -7, 14, 7)), "cream", shadow=4)

    # The inside of the box.
    art.shape("M-66 -66 L-50 -78 66 -70 54 -54 Z", "wood0")

    # The matches, of which one has caught light.
    flame(art, 15, -158, scale=0.8, turn=8)
    for turn, reach in [(-92, 78), (-72, 86), (-52, 84), (-32, 86), (-12, 80), (10, 84), (33, 70)]:
        art.shape(move(rectangle(-4, -reach, 8, 50), 0, -84, turn=turn), "cream1", edge=4)
        art.shape(move(ellipse(0, -reach, 8, 10.5), 0, -84, turn=turn), "red", shadow=3, edge=4)

    # The coat.
    art.shape(
        "M-44 -54 L-56 -72 -46 -80 -58 -98 -42 -102 -46 -122 -28 -120 -24 -138 -8 -130 4 -142 "
        "16 -132 34 -136 38 -122 54 -116 52 -56 Z",
        "orange",
        shadow=8,
    )

    # The ear.
    art.shape(circle(-20, -104, 11), "cream1", edge=4)
    art.fill(circle(-19, -103, 6), "pink1")

    # The face and the nose.
    art.shape(
        "M-22 -80 C-22 -112 6 -126 24 -108 C36 -124 58 -114 60 -94 Q68 -86 82 -88 "
        "C80 -62 54 -48 20 -48 C-6 -48 -22 -58 -22 -80 Z",
        "cream",
        shadow=6,
    )
    art.shape(circle(81, -88, 6), "coal0", edge=4)
    art.fill(circle(83, -90, 2), "white")

    # The eyes, the blush and the mouth.
    art.bead_eye(10, -87, 9, 11.5, glow="orange1")
    art.bead_eye(46, -94, 7, 10, glow="orange1")
    art.fill(ellipse(-4, -72, 7, 4), "pink1")
    art.shape("M28 -75 Q37 -72 46 -77 Q45 -65 38 -64 T28 -75 Z", "red2", edge=3.5)

    # The box: the side that strikes, and the front with its label.
    art.shape("M54 -54 L68 -66 66 -32 52 -18 Z", "wood1")
    art.shape("M-66 -62 L54 -54 52 -18 -68 -26 Z", "red", shadow=(5, -4))
    art.fill(ellipse(-8, -40, 28, 13, turn=4), "gold1")
    art.fill("M-8 -30 c-12 0 -12 -10 -7 -15 l3 4 q0 -7 5 -11 q1 6 6 10 c4 5 2 12 -7 12 Z", "red1")

    # The paws.
    art.shape(ellipse(-36, -59, 10, 8), "cream", shadow=3, edge=4)
    art.shape(ellipse(36, -53, 9, 7), "cream", shadow=3, edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/matchling": matchling,
}
