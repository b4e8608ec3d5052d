"""Brannock's keep is a forge where the town's spoons go to be melted."""

from draw.geometry import circle, ellipse, puff, rectangle, sparkle
from draw.pen import Catalogue, Drawing
from draw.places.masonry import doorway, ground, sky
from draw.villains.posing import Piece


def spoon_forge() -> Drawing:
    """Draw a furnace, a giant ladle that pours molten metal, and a few giant spoons."""
    art = sky("ink", "coal0", "red0", "gold0")
    art.fill(puff((-20, -20), (230, -20), (200, 30), (140, 56), (70, 62), (-20, 74), bulge=0.3), "coal1")

    # The low wall, and the spoons that are planted behind it.
    for x, height in ((174, 84), (204, 60), (528, 66)):
        _spoon(Piece(art, x, 250), height)
    art.fill(rectangle(150, 222, 420, 24), "coal0")

    _furnace(art)
    _ladle(art)
    sparks = ((168, 116, 5), (196, 92, 3), (540, 128, 4), (520, 96, 3), (566, 182, 5), (640, 176, 4))
    art.fill("".join(sparkle(x, y, radius + 2) for x, y, radius in sparks), "orange1")

    ground(art, "coal0", "wood0")
    art.fill(ellipse(82, 252, 56, 7), "wood0")
    art.line("M70 310 l22 -6 18 8 M520 300 l18 6 24 -6 M300 366 l20 -6 26 6", "red0")
    return art


def _spoon(layer: Piece, length: int) -> None:
    """Add a spoon that stands on the end of its handle."""
    layer.fill(rectangle(-3, -length, 6, length), "steel0")
    layer.fill(ellipse(0, -length - 14, 12, 18), "steel0")
    layer.fill(ellipse(-1, -length - 14, 7, 12), "night2")


def _furnace(art: Drawing) -> None:
    """Add the brick furnace and its two chimneys."""
    chimneys = "L48 72 H40 V60 H84 V72 H76 L80 112 H100 V96 H94 V86 H128 V96 H122 V126"
    art.fill(f"M8 252 Q6 150 44 124 {chimneys} Q158 160 156 252 Z", "wood0")
    art.fill("M122 126 Q158 160 156 252 H144 Q146 170 114 130 V96 H122 Z M68 72 H76 L80 112 H72 Z", "wood1")
    art.fill("".join(rectangle(x, y, 18, 7) for x, y in ((52, 134), (76, 144), (24, 176), (52, 84))), "coal0")
    art.fill(doorway(82, 164, 44, 88), "coal0")
    art.fill(doorway(82, 172, 36, 80), "orange0")
    art.fill("M52 252 Q48 224 62 206 L68 220 Q70 198 84 186 Q86 204 98 218 L104 208 Q116 228 112 252 Z", "orange1")
    art.fill("M68 252 Q66 232 82 216 Q98 234 96 252 Z", "gold1")
    art.line("M64 180 V250 M82 172 V250 M100 180 V250", "coal0", width=4)


def _ladle(art: Drawing) -> None:
    """Add the hanging pot full of spoons, and the stream that it pours into a vat."""
    # The stream and the vat.
    art.fill("M600 110 Q586 124 592 220 H610 Q602 150 616 126 Z", "orange1")
    art.line("M604 122 Q596 150 601 216", "gold1", width=4)
    art.fill(ellipse(602, 216, 44, 8), "orange1")
    art.fill("M552 217 H652 V227 H644 L636 252 H568 L560 227 H552 Z", "coal1")

    # The pot, its load and its stand.
    pot = Piece(art, 650, 96, -24)
    for x, turn, length in ((-14, -8, 22), (10, 14, 28), (30, 38, 20)):
        _spoon(pot.at(x, 6, turn=turn, scale=0.85), length)
    pot.fill(ellipse(0, -2, 46, 7), "orange1")
    pot.fill("M-54 -2 H52 V8 H46 C52 80 -52 80 -46 8 Z", "coal1")
    pot.fill("M46 8 C50 46 24 64 -4 62 C24 54 36 36 34 8 Z", "night3")
    art.line("M666 240 L662 124 708 240 M666 200 h24", "wood0", width=9)
    art.fill(circle(662, 124, 9), "steel0")


DRAWINGS: Catalogue = {
    "backdrop/brannock": spoon_forge,
}
