"""These weapons have their origin at the grip. Each has as much gold and as big a gem as the sword."""

from draw.geometry import circle, move, rectangle, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.wardrobe.common import half_leaf, leaf

_FRAME = Frame(-60, -140, 120, 200)


def spear() -> Drawing:
    """Draw a broad-bladed spear that flies a pennant."""
    art = Drawing(_FRAME)

    # The pennant and the shaft.
    art.shape("M2 -62 C16 -66 24 -54 42 -56 L32 -46 42 -36 C24 -32 16 -44 2 -40 Z", "ROBE", shadow=4, edge=4)
    art.shape(tube((0, 50, 4), (0, -72, 4)), "wood", shadow=(3, 0))

    # The blade.
    art.shape(
        "M0 -68 L-19 -86 Q-14 -110 0 -132 Q14 -110 19 -86 Z",
        "snow",
        shadow=rectangle(-24, -136, 24, 72),
        highlight="M0 -132 L20 -100 0 -90 Z",
    )

    # The socket and its gem.
    art.shape("M-14 -76 L0 -72 14 -76 7 -62 H-7 Z", "gold", shadow=3, edge=4)
    art.shape(circle(0, -72, 5), "GEM1", edge=4)
    return art


def mace() -> Drawing:
    """Draw a mace with a round, spiked head."""
    art = Drawing(_FRAME)

    # The haft and its collar.
    art.shape(tube((0, 34, 4), (0, -70, 4)), "wood", shadow=(3, 0))
    art.shape("M-9 -66 H9 L6 -50 H-6 Z", "gold", shadow=(4, 0), edge=4)

    # The spikes and the ball.
    for angle in (-135, -90, -45, 0, 45, 90, 135):
        spike = move("M-8 -18 L0 -37 8 -18 Z", 0, -85, turn=angle)
        art.shape(spike, "snow", shadow=half_leaf((0, -85), angle, 40))
    art.shape(circle(0, -85, 23), "steel", shadow=7, highlight=3)

    # The gem in its setting.
    art.shape(star(1, -85, 13, inner=9, points=4), "gold1", edge=4)
    art.shape(circle(1, -85, 5), "GEM1", edge=3)
    return art


def club() -> Drawing:
    """Draw a studded oak club that is still putting out a leaf."""
    art = Drawing(_FRAME)

    # The twig and its leaf.
    art.shape(tube((10, -54, 4), (24, -62, 3)), "wood1", edge=4)
    art.shape(leaf((23, -61), 55, 23, 14), "green", shadow=half_leaf((23, -61), 55, 23), edge=4)

    # The wood and its grain.
    art.shape(
        "M-5 20 C-4 -20 -10 -44 -20 -78 C-30 -106 -18 -121 1 -121 C22 -121 30 -104 22 -78 C12 -44 4 -20 5 20 "
        "C12 32 -12 32 -5 20 Z",
        "tan",
        shadow=(8, -2),
        highlight=3,
    )
    art.line("M2 -64 L1 -44 M-4 -112 q8 -3 13 3", "wood1")

    # The steel band, its studs and its gem.
    art.shape("M-24 -98 L-35 -88 -22 -80 Z M25 -98 L37 -88 23 -80 Z", "steel2", edge=4)
    art.shape("M-26 -101 Q0 -95 27 -101 L23 -77 Q0 -71 -22 -77 Z", "steel", shadow=(8, -2), highlight=2, edge=4)
    art.shape("M2 -96 L10 -86 2 -76 -6 -86 Z", "GEM1", edge=4)

    # The gold ring above the grip.
    art.shape("M-9 -30 H9 L8 -21 H-8 Z", "gold1", edge=4)
    return art


DRAWINGS: Catalogue = {
    "weapon/club": club,
    "weapon/mace": mace,
    "weapon/spear": spear,
}
