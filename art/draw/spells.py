"""Spells fly to the right, and their origin is the point of impact."""

from draw.geometry import circle, ellipse, move, sparkle, star
from draw.pen import Catalogue, Drawing
from draw.picture import Frame

_FRAME = Frame(-150, -70, 210, 140)


def fire() -> Drawing:
    """Draw a fireball with a ragged tail."""
    art = Drawing(_FRAME)

    # The flames, from red to gold.
    art.shape(
        "M34 0 C34 30 0 42 -30 30 C-50 22 -66 32 -88 28 L-70 14 C-94 12 -112 2 -138 2 "
        "C-116 -10 -98 -8 -80 -12 L-96 -28 C-72 -22 -58 -34 -34 -34 C0 -44 34 -30 34 0 Z",
        "red1",
    )
    art.fill("M29 0 C29 26 0 34 -24 24 L-56 22 -44 10 -96 0 -48 -8 -60 -20 C-20 -28 29 -44 29 0 Z", "orange1")
    art.fill("M25 0 C25 22 0 26 -16 17 L-32 14 -26 6 -56 0 -24 -7 -30 -15 C0 -26 25 -24 25 0 Z", "gold1")

    # The white-hot core.
    art.fill(ellipse(7, 0, 15, 14), "gold2")
    art.fill(circle(11, -2, 8), "white")

    # The embers left behind.
    art.shape("M-104 -20 l-16 -4 12 -5 Z M-104 22 l-18 2 14 6 Z", "orange1", edge=4)
    return art


def frost() -> Drawing:
    """Draw three shards of ice in flight."""
    art = Drawing(_FRAME)

    # Two small shards trail a large one. Each has a dark underside and a bright facet.
    for x, y, scale in ((-66, -28, 0.5), (-78, 26, 0.55), (0, 0, 1)):
        art.shape(move("M44 0 L0 -22 -40 -14 -28 -6 -76 0 -28 7 -40 15 0 22 Z", x, y, scale=scale), "blue2")
        art.fill(move("M44 0 H-76 L-28 7 -40 15 0 22 Z", x, y, scale=scale), "blue1")
        art.fill(move("M44 0 L0 -22 -8 0 Z", x, y, scale=scale), "white")

    # The glints.
    art.fill(sparkle(-112, -8, 11) + sparkle(-14, -40, 9) + sparkle(-24, 40, 7), "white")
    return art


def bolt() -> Drawing:
    """Draw a bolt of lightning thrown sideways."""
    art = Drawing(_FRAME)

    # The bolt and its white core.
    art.shape("M40 4 L-22 -40 -20 -14 -72 -36 -68 -12 -140 -18 -52 26 -54 4 -2 34 -4 10 Z", "gold1")
    art.fill("M20 0 L-16 -26 -13 -3 -64 -24 -61 -4 -106 -10 -58 14 -61 -6 -9 21 -11 3 Z", "white")

    # The stray sparks.
    art.line("M-96 24 l14 6 -4 10 M0 -44 l12 2 2 -12 M18 28 l12 4 2 10", "gold2", width=4)
    return art


def impact() -> Drawing:
    """Draw the burst where any spell lands."""
    art = Drawing(Frame(-75, -75, 150, 150))
    # The uneven outer burst.
    right_half = "M0 -62 L12 -28 44 -50 32 -16 68 -10 34 8 54 40 18 28 8 66"
    left_half = "L-8 30 -42 50 -30 16 -66 4 -30 -10 -46 -44 -12 -28 Z"
    art.shape(right_half + left_half, "orange1")

    # The two hotter stars inside it.
    art.fill(star(0, 0, 44, inner=20, points=8, turn=10), "gold1")
    art.fill(star(0, 0, 26, inner=13, points=8, turn=30), "white")

    return art


DRAWINGS: Catalogue = {
    "spell/bolt": bolt,
    "spell/fire": fire,
    "spell/frost": frost,
    "prop/impact": impact,
}
