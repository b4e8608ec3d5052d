"""Vespera's keep is hung with every lamp in the land."""

from draw.geometry import circle, rectangle, sparkle
from draw.pen import Catalogue, Drawing
from draw.places.masonry import battlements, doorway, ground, sky
from draw.villains.posing import Piece


def lamp_hoard() -> Drawing:
    """Draw moonlit spires with stolen lanterns strung between them, and a stolen lighthouse."""
    art = sky("night0", "night1", "night2", "night4")
    stars = ((214, 74, 5), (520, 70, 5), (104, 82, 4), (700, 76, 4))
    art.fill("".join(sparkle(x, y, radius) for x, y, radius in stars), "night4")
    art.fill(battlements(-8, 216, 24, 16), "coal0")

    # The spires and the string of lanterns.
    _spire(art, 34, 118, half_width=26, roof_height=76)
    _spire(art, 196, 164, half_width=16, roof_height=62)
    art.line("M58 126 Q112 186 182 170", "ink", width=2)
    for x, y, scale, colour in ((84, 150, 0.8, "gold1"), (120, 168, 1, "orange1"), (156, 173, 0.75, "pink1")):
        _lantern(Piece(art, x, y, 0, scale), colour)

    _lighthouse(Piece(art, 646, 246, 8))
    _street_lamp(Piece(art, 576, 242, -9))
    _table_lamp(Piece(art, 524, 240, -3))
    for x, y, turn in ((112, 118, 20), (148, 134, -15), (600, 84, -20), (518, 122, 15)):
        Piece(art, x, y, turn).fill("M0 0 L-10 -7 -8 2 -4 6 0 3 4 6 8 2 10 -7 Z", "violet2")

    ground(art, "night2", "night3")
    art.line("M70 300 h40 M190 340 h30 M520 296 h36 M610 350 h44 M330 372 h40", "night1", width=4)
    return art


def _spire(art: Drawing, x: int, eaves: int, *, half_width: int, roof_height: int) -> None:
    """Add a tower with a pointed roof."""
    # The tower and its lit side.
    height = 252 - eaves
    art.fill(rectangle(x - half_width, eaves, 2 * half_width, height), "coal0")
    art.fill(rectangle(x + half_width - 7, eaves, 7, height), "coal1")

    # The roof and its lit side.
    peak = eaves - roof_height
    waist = eaves - roof_height * 0.4
    right_slope = f"Q{x + 6} {waist} {x + half_width + 8} {eaves}"
    art.fill(f"M{x - half_width - 8} {eaves} Q{x - 6} {waist} {x} {peak} {right_slope} Z", "violet0")
    art.fill(f"M{x} {peak} {right_slope} h-12 Z", "violet1")

    # The window.
    art.fill(doorway(x - 2, eaves + 18, 6, 22), "gold1")


def _lantern(layer: Piece, colour: str) -> None:
    """Add a lantern that hangs from the layer's origin."""
    layer.fill(circle(0, 22, 21), "night3")
    layer.fill("M-10 12 H10 L7 33 H-7 Z", colour)
    layer.fill(circle(0, 23, 4.5), "gold2")
    layer.fill("M-14 13 L-2 4 V0 H2 V4 L14 13 Z M-9 32 H9 L6 37 H-6 Z", "ink")


def _lighthouse(layer: Piece) -> None:
    """Add a whole lighthouse, which has been put down crooked."""
    layer.fill(circle(0, -150, 40), "night2")
    layer.fill(circle(0, -150, 28), "night3")
    layer.fill("M-36 6 L-21 -130 H21 L36 6 Z", "night4")
    layer.fill("M-33 -20 L-30 -46 28 -62 31 -36 Z M-27 -74 L-24 -100 23 -112 26 -88 Z", "violet0")
    layer.fill(rectangle(-15, -164, 30, 30), "gold1")
    layer.fill(circle(0, -149, 9), "gold2")
    layer.fill("M-30 -136 H30 L22 -124 H-22 Z M-22 -163 Q-6 -170 0 -186 Q6 -170 22 -163 Z", "coal0")
    layer.fill(doorway(0, -24, 9, 28), "coal0")


def _street_lamp(layer: Piece) -> None:
    """Add a street lamp that stands on the layer's origin."""
    _lantern(layer.at(0, -128, turn=0, scale=1.15), "gold1")
    layer.fill("M-3 -88 H3 V-22 L9 2 H-9 L-3 -22 Z M-12 -78 h24 v4 h-24 Z", "ink")


def _table_lamp(layer: Piece) -> None:
    """Add somebody's bedside lamp, with its shade and its pull cord."""
    layer.fill(circle(0, -48, 9), "gold2")
    layer.fill("M-2 -42 H2 V-28 Q16 -16 6 -4 L13 2 H-13 L-6 -4 Q-16 -16 -2 -28 Z", "night3")
    layer.fill("M-12 -78 H12 L23 -48 H-23 Z", "pink0")
    layer.line("M-22 -48 H22 M15 -48 v14", "gold0")


DRAWINGS: Catalogue = {
    "backdrop/vespera": lamp_hoard,
}
