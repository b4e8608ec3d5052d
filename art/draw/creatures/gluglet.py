"""Gluglet is a water creature, and grows into Sloshodon."""

from draw.creatures.alpine import drop, shag
from draw.geometry import circle, ellipse, move, rectangle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def gluglet() -> Drawing:
    """Draw a mammoth calf who is snug inside a hot-water bottle, and has just found out what a trunk is for."""
    art = Drawing(Frame(-97, -199, 231, 206))

    # The far ear, and the far foot, which is kicked out.
    art.shape(ellipse(52, -120, 14, 17, turn=30), "violet1")
    art.shape(tube((24, -32, 14), (46, -16, 14)), "violet1")
    art.inlay(ellipse(57, -8, 14, 8, turn=-55), "cream1")

    # The near foot.
    art.shape("M-42 -30 H-8 Q-4 -14 -6 0 H-44 Q-48 -14 -42 -30 Z", "lilac", shadow=(7, 0))
    art.fill("M-32 0 q5 -13 11 0 Z M-19 0 q5 -13 11 0 Z", "white")

    # The stopper.
    art.shape(
        move(union(subtract(circle(0, -14, 12), circle(0, -15, 5)), rectangle(-12, -6, 24, 14)), -14, -166, turn=-8),
        "gold1",
    )

    # The bottle, its flared neck and its ribs.
    art.shape(
        "M-58 -96 Q-62 -130 -26 -138 Q-24 -150 -38 -158 L12 -165 Q2 -154 6 -142 Q46 -146 50 -110 L56 -52 "
        "Q58 -24 26 -22 L-22 -18 Q-52 -16 -54 -44 Z",
        "blue",
        shadow=8,
        highlight=4,
    )
    art.line(
        "M-38 -48 l14 16 M-22 -49 l16 17 M-5 -47 l14 14 M14 -45 l11 10 M32 -45 l8 8 M-22 -139 l24 -3", "blue0", width=4
    )

    # The near ear.
    art.shape(
        shag(
            (-30, -112), (-34, -82), (-52, -68), (-74, -76), (-84, -98), (-74, -120), (-50, -124), depth=0.3, lean=0.1
        ),
        "lilac",
        shadow=5,
    )
    art.fill(ellipse(-55, -97, 14, 17, turn=-10), "pink1")

    # The face and the trunk.
    art.shape(ellipse(4, -92, 45, 37), "lilac", shadow=5)
    art.shape(
        "M26 -85 C42 -86 44 -72 62 -74 C76 -76 80 -88 80 -102 Q90 -108 101 -101 C102 -70 86 -52 60 -53 Q38 -53 22 -66",
        "lilac",
        shadow=(0, -4),
    )
    art.line("M58 -73 v7 M72 -78 l4 6 M80 -90 l7 2", "violet1")

    # The woolly fringe.
    art.shape(
        "M-32 -110 C-28 -134 0 -136 8 -132 L14 -140 18 -131 Q38 -130 44 -114 "
        "L32 -117 26 -108 18 -117 8 -106 2 -117 -12 -110 -16 -118 Z",
        "white",
        edge=4,
    )

    # The eyes, the blush, the smile and the tusk.
    art.bead_eye(-7, -93, 9.5, 12, glow="blue1")
    art.bead_eye(35, -98, 6.5, 10, glow="blue1")
    art.fill(ellipse(-24, -78, 8, 4.5), "pink1")
    art.line("M-10 -73 Q-6 -66 2 -68")
    art.shape("M0 -66 Q5 -72 11 -66 Q14 -52 30 -49 Q4 -40 0 -66 Z", "cream1", edge=4)

    # The squirt of water.
    art.shape(drop(92, -136, scale=1.4, turn=180), "blue", highlight=3, edge=4)
    art.shape(drop(118, -120, turn=-130), "blue2", edge=4)
    art.shape(drop(114, -156, scale=0.7, turn=-150), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/gluglet": gluglet,
}
