"""Grumbold's keep is a bridge with a toll booth at every step, under a sunset the colour of money."""

from draw.geometry import ellipse, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.places.masonry import battlements, doorway, ground, sky
from draw.villains.posing import Piece


def toll_bridge() -> Drawing:
    """Draw a bridge between a gatehouse and a heap of toll booths."""
    art = sky("wood0", "wood1", "wood2", "cream0")
    art.line("M168 84 h56 M186 98 h22 M512 78 h84 M548 92 h62", "cream0", width=6)
    art.fill("M0 190 Q110 150 250 214 H470 Q600 140 720 170 V250 H0 Z", "wood0")

    # The bridge and its arches.
    art.fill(rectangle(0, 208, 720, 44), "coal0")
    art.fill(rectangle(0, 204, 720, 7), "coal1")
    art.fill("".join(doorway(x, 218, 22, 30) for x in (204, 266, 454, 516, 578, 640, 702)), "wood1")

    _gatehouse(art)
    _booth(Piece(art, 662, 204, 0, 1.15))
    _booth(Piece(art, 668, 122, 5, 0.7))
    _booth(Piece(art, 586, 204, -2, 0.85))
    _barrier(Piece(art, 546, 190, -118, 0.85))
    art.fill(rectangle(541, 186, 10, 20), "coal0")
    _booth(Piece(art, 194, 204, 2, 0.66))
    ground(art, "wood0", "wood1")

    # The takings, which spill onto the road.
    art.fill("M640 250 Q672 208 720 210 V250 Z M0 250 V216 Q20 220 34 250 Z", "gold0")
    art.line("M688 222 h8 M704 233 h8 M672 234 h8 M6 232 h8", "gold1", width=4)
    art.fill(ellipse(624, 252, 7, 3), "gold0")
    art.line("M70 300 h40 M190 340 h30 M520 296 h36 M610 350 h44 M330 372 h40", "coal0", width=4)
    return art


def _gatehouse(art: Drawing) -> None:
    """Add the gatehouse, which has a coin for its coat of arms."""
    art.fill(battlements(22, 78, 5, 14.5), "coal0")
    art.fill("M138 78 h15 V250 h-15 Z M22 100 h131 v6 H22 Z", "coal1")
    art.fill(ellipse(84, 134, 19, 19), "gold0")
    art.fill(star(84, 135, 12), "gold1")
    art.fill(doorway(84, 162, 42, 88), "coal1")
    art.fill(doorway(84, 170, 34, 80), "ink")
    art.fill(rectangle(34, 210, 10, 40), "wood1")
    _barrier(Piece(art, 38, 212, -6, 1.2))


def _booth(layer: Piece) -> None:
    """Add a toll booth with a striped awning. It stands on the layer's origin."""
    layer.fill(rectangle(-27, -58, 54, 60), "coal0")
    layer.fill(rectangle(20, -58, 7, 60), "coal1")
    layer.fill(rectangle(-16, -46, 30, 24), "gold1")
    layer.line("M-6 -46 v24 M4 -46 v24 M-20 -21 h38", "wood0")
    layer.fill("M-38 -54 L-26 -78 H26 L38 -54 " + "q-7.6 12 -15.2 0 " * 5 + "Z", "red0")
    layer.fill("M-23 -54 L-16 -78 H-5 L-8 -54 q-7 12 -15 0 Z M23 -54 L16 -78 H5 L8 -54 q7 12 15 0 Z", "cream0")


def _barrier(layer: Piece) -> None:
    """Add a striped barrier that is hinged at the layer's origin."""
    layer.fill(rectangle(-8, -4, 92, 9), "cream0")
    layer.fill("".join(rectangle(x, -4, 14, 9) for x in (-12, 16, 44, 72)), "red0")


DRAWINGS: Catalogue = {
    "backdrop/grumbold": toll_bridge,
}
