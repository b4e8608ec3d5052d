"""Ossara's keep is a library where late borrowers are shelved in cages."""

from draw.geometry import circle, rectangle
from draw.pen import Catalogue, Drawing
from draw.places.masonry import doorway, ground, sky
from draw.villains.posing import Piece
from draw.villains.staging import flame


def library() -> Drawing:
    """Draw leaning bookcases and hanging cages, on either side of a great green window."""
    art = sky("night0")

    # The window.
    art.fill(doorway(360, -24, 176, 280), "night1")
    art.fill(doorway(360, -8, 158, 264), "green0")
    art.line(doorway(360, 22, 124, 230), "night1", width=4)
    art.line("M204 150 h32 M484 150 h32 M250 38 l22 21 M470 38 l-22 21", "night1", width=4)

    _bookcase(Piece(art, 58, 244, 3), shuffle=0)
    _bookcase(Piece(art, 668, 244, -3), shuffle=3)
    _cage(Piece(art, 158, 78, 3))
    _cage(Piece(art, 564, 68, -4, 0.9))

    # The ladder.
    rungs = "".join(f"M{594 + step * 6} {234 - step * 24} h24" for step in range(6))
    art.line("M590 252 L628 98 M614 252 L652 98" + rungs, "wood2", width=4)

    _pile(Piece(art, 150, 241), "red0", "wood1")
    _pile(Piece(art, 562, 241), "night2", "red0", "wood1")
    ground(art, "coal0", "coal1")
    art.fill("M270 245 H450 L540 405 H180 Z", "green0")
    art.line("M281 247 L200 405 M439 247 L520 405", "wood1")
    return art


def _bookcase(layer: Piece, *, shuffle: int) -> None:
    """Add a bookcase that stands on the layer's origin. The shuffle varies its books."""
    shelves = 4
    layer.fill(f"M-60 6 V{-shelves * 42 - 6} h-6 l66 -26 66 26 h-6 V6 Z", "wood0")
    layer.fill("".join(rectangle(-52, -42 * shelf - 42, 104, 35) for shelf in range(shelves)), "ink")
    colours = ("red0", "night2", "green0", "wood1", "coal1")
    spines = dict.fromkeys(colours, "")
    for shelf in range(shelves):
        for place in range(7):
            mix = place * 3 + shelf * 7 + shuffle + place * shelf
            if mix % 11 != 4:
                height = 22 + mix % 4 * 3
                colour = colours[(place * 2 + shelf + shuffle) % 5]
                spines[colour] += rectangle(place * 14 - 49, -42 * shelf - 7, 12, -height)
    for colour, outline in spines.items():
        layer.fill(outline, colour)


def _cage(layer: Piece) -> None:
    """Add a hanging cage, in which a borrower is finishing their book."""
    layer.line("M0 -110 V0", "steel0")
    layer.fill(doorway(0, 0, 29, 76), "wood1")
    layer.fill(circle(0, 42, 22), "gold0")

    # The reader, with legs dangling.
    layer.fill(circle(-4, 36, 11), "ink")
    layer.fill("M-18 76 Q-18 46 -4 46 Q10 48 12 76 Z", "ink")
    layer.line("M-4 76 v16 h5 M8 76 l3 14 h5", "night4", width=5)
    layer.fill("M2 52 l10 3 11 -7 -1 14 -10 6 -10 -3 Z", "cream1")

    # The bars.
    layer.line(doorway(0, 0, 29, 76) + "M0 0 Q-18 10 -16 76 M0 0 Q18 10 16 76", "steel0")
    layer.fill(rectangle(-34, 73, 68, 7), "steel0")


def _pile(layer: Piece, *colours: str) -> None:
    """Add a pile of books with a candle on top."""
    for index, colour in enumerate(colours):
        book = layer.at(index % 2 * 7 - 3, -13 * index)
        book.fill(rectangle(-28 + index * 2, -13, 56 - index * 4, 13), colour)
        book.fill(rectangle(-20 + index * 2, -9, 48 - index * 4, 5), "wood2")
    layer.fill(rectangle(-14, -13 * len(colours) - 10, 7, 10), "cream0")
    layer.fill(flame(-11, -13 * len(colours) - 11, 14), "gold1")


DRAWINGS: Catalogue = {
    "backdrop/ossara": library,
}
