"""Ossara is a skeleton librarian who locks people up inside their overdue books."""

from draw.geometry import circle, ellipse, on_side, rectangle, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece
from draw.villains.staging import dizzy_stars, rounded, spiral


def ossara(*, beaten: bool = False) -> Drawing:
    """Draw a skeleton who calls for silence. Beaten, her jaw has dropped and her prisoner is gone."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, 30, -26, 17, 1.05) if beaten else Piece(art, 24, -24, -4, 1.05)
    _dress(Piece(art, 28))
    _buns(head, beaten=beaten)
    _skull(head, beaten=beaten)
    _prison_book(Piece(art, -104, 62, -8), beaten=beaten)
    if beaten:
        _dazed_eyes(head)
        _white_flag(Piece(art, 120, 90, 4))
        _page(Piece(art, -112, -70, -24))
        _page(Piece(art, -74, -132, 18, 0.8))
        dizzy_stars(art, (-24, -112, 11), (138, -56, 12))
    else:
        _spectacles(head)
        _hushing_hand(Piece(art, 46, 66, -16))
    return art


def book_hat() -> Drawing:
    """Draw a pile of overdue books with a quill in it, worn as a hat."""
    art = Drawing(Frame(-110, -140, 220, 240))
    hat = Piece(art, -2, -30, -7)
    _quill(hat.at(-14, -52, turn=-38, scale=0.8))
    for x, y, turn, half_width, paint in ((0, 0, 0, 54, "ROBE"), (4, -23, 4, 42, "teal"), (-2, -45, -5, 33, "violet")):
        book = hat.at(x, y, turn=turn)
        book.shape(rounded(-half_width, -21, 2 * half_width, 21, 5), paint, shadow=3)
        book.fill(rounded(10 - half_width, -16, 2 * half_width - 11, 11, 3), "cream1")
        book.line(f"M{20 - half_width} -10 H{half_width - 6}", "cream0", width=2)
    _padlock(hat.at(22, -16, turn=-6, scale=0.85))
    return art


def _dress(body: Piece) -> None:
    """Add the standing collar, the puffed sleeves and the bodice."""
    # The pleated collar.
    collar = "M0 64 L46 56 Q76 30 92 -10 Q76 -8 72 -26 L0 0 Z"
    body.shape(union(collar, on_side(collar, -1)), "coal0")
    body.line("M26 48 L70 -6 M40 48 L72 14 M-26 48 L-70 -6 M-40 48 L-72 14", "teal0")

    # The sleeves and the bodice.
    for side in (1, -1):
        body.shape(on_side("M40 100 H78 L82 138 H36 Z", side), "teal0")
        sleeve = "M30 62 Q62 60 84 40 C112 68 100 106 76 114 Q46 116 30 96 Z"
        body.shape(on_side(sleeve, side), "teal", shadow=9)
        body.line(on_side("M70 64 Q84 84 72 104", side), "teal0")
    body.shape("M-32 138 Q-34 104 -48 62 L-14 50 H14 L48 62 Q34 104 32 138 Z", "teal", shadow=(12, 0))
    body.line("M0 96 v1 M0 111 v1 M0 126 v1", "gold1", width=8)

    # The neck and the pearls.
    body.shape(rounded(-8, 20, 16, 36, 4), "cream0", edge=4)
    for x, y in ((-26, 60), (26, 60), (-19, 71), (19, 71), (-7, 78), (7, 78)):
        body.shape(circle(x, y, 6), "steel2", edge=3)


def _quill(layer: Piece) -> None:
    """Add a red quill that stands on its point."""
    layer.shape("M0 -14 C-18 -30 -14 -62 8 -84 C10 -70 16 -62 14 -50 L7 -46 14 -42 Q12 -24 0 -14 Z", "red", shadow=5)
    layer.line("M0 6 Q-2 -36 5 -62")


def _buns(head: Piece, *, beaten: bool) -> None:
    """Add the hair, which is piled into two buns with a quill through them. Beaten, the pile topples."""
    pile = head.at(6, -64, turn=24) if beaten else head.at(0, -66)
    top = pile.at(10, -52, turn=44) if beaten else pile.at(0, -52)
    _quill(pile.at(-22, -26, turn=-88, scale=0.85) if beaten else pile.at(22, -30, turn=56, scale=0.95))
    top.shape(circle(0, -14, 16), "teal", shadow=5)
    top.line("M-4 -6 Q-8 -18 2 -24", "teal0")
    pile.shape(circle(0, -24, 30), "teal", shadow=8, highlight=3)
    pile.line("M-10 -6 Q-22 -28 -6 -46 M8 -6 Q20 -26 8 -44", "teal0")
    top.shape(rounded(-13, -4, 26, 7, 3), "red1", edge=4)
    for side in (1, -1):
        head.shape(circle(52 * side, -12, 15), "teal", shadow=5)


def _skull(head: Piece, *, beaten: bool) -> None:
    """Add the jaw, the skull and the parted hair."""
    jaw = head.at(4, 24, turn=-22) if beaten else head
    jaw.shape("M-30 22 H32 L26 46 Q2 64 -24 46 Z", "cream", shadow=5)
    if beaten:
        jaw.line("M-18 23 v8 M-6 23 v9 M6 23 v9 M18 23 v8", width=2.5)
    head.shape(
        "M-48 -20 C-48 -74 48 -74 48 -20 C54 6 46 18 30 20 L27 36 Q2 42 -25 36 L-28 20 C-46 18 -54 6 -48 -20 Z",
        "cream",
        shadow=6,
    )
    head.line("M-15 28 v9 M-4 29 v10 M7 29 v10 M17 28 v9", width=2.5)
    head.fill("M2 6 L9 20 2 18 -5 20 Z", "ink")
    head.fill(ellipse(-35, 11, 7, 4), "pink1")
    head.fill(ellipse(37, 11, 7, 4), "pink1")
    hair = "M-54 -12 C-76 -94 76 -94 54 -12 C48 -40 18 -38 0 -58 C-18 -38 -48 -40 -54 -12 Z"
    head.shape(hair, "teal", shadow=(4, -5))
    head.line("M0 -58 V-70")
    head.line("M12 -64 Q36 -60 48 -44", "blue2", width=4)


def _spectacles(head: Piece) -> None:
    """Add the winged spectacles, and the eyes that glare through them."""
    for side in (1, -1):
        head.shape(on_side("M3 -14 Q30 -24 66 -38 C58 -20 52 8 26 8 Q6 8 3 -14 Z", side), "red1", edge=4)
        head.fill(on_side("M10 -11 Q30 -18 52 -26 C48 -10 42 2 26 2 Q12 2 10 -11 Z", side), "ink")
        head.fill(on_side("M17 -12 L39 -19 C42 0 20 4 17 -12 Z", side), "gold2")
        head.fill(ellipse(28 * side - 2, -11, 3.5, 6), "ink")


def _dazed_eyes(head: Piece) -> None:
    """Add two swimming sockets, and the spectacles that have flown off."""
    for x, y, radius in ((-21, -12, 16), (22, -14, 19)):
        head.fill(circle(x, y, radius), "ink")
        head.line(spiral(x - 1, y + 1, radius * 0.68), "gold2")
    frames = head.at(-66, 38, turn=-78, scale=0.7)
    for side in (1, -1):
        frames.shape(on_side("M1 -14 Q30 -24 66 -38 C58 -20 52 8 26 8 Q6 8 1 -14 Z", side), "red1", edge=4)
        frames.fill(on_side("M11 -10 Q30 -17 51 -25 C47 -10 42 1 26 1 Q13 1 11 -10 Z", side), "blue2")


def _padlock(layer: Piece) -> None:
    """Add a gold padlock."""
    layer.line("M-7 0 C-9 -18 9 -18 7 0", width=9)
    layer.line("M-7 0 C-9 -18 9 -18 7 0", "steel1", width=4)
    layer.shape(rounded(-13, -2, 26, 22, 5), "gold", shadow=3, edge=4)
    layer.line("M0 6 v6", width=5)


def _prison_book(book: Piece, *, beaten: bool) -> None:
    """Add the book whose cover is a cell door, and the hand that holds it."""
    # The pages, the cover and the spine.
    book.shape(rounded(-40, -72, 94, 126, 6), "cream1")
    book.line("M49 -60 V44", "cream0", width=2)
    book.shape(rounded(-48, -66, 92, 126, 6), "umber", highlight=3)
    book.inlay(rectangle(-50, -68, 14, 130), "wood0")
    book.line("M-46 -48 h8 M-46 42 h8", "gold1", width=4)

    # The window, and the reader behind its bars.
    book.shape("M-26 18 V-26 C-26 -62 34 -62 34 -26 V18 Z", "ink", edge=4)
    if beaten:
        book.line("M-8 -50 Q-34 -16 -8 18 M16 -50 Q42 -16 16 18", "steel1", width=5)
    else:
        book.inlay(circle(4, -8, 25), "skin1")
        book.inlay("M-24 -12 C-24 -46 32 -46 32 -12 L18 -24 8 -20 0 -26 Z", "orange1")
        for x in (-4, 12):
            book.fill(ellipse(x, -10, 3, 5), "ink")
        book.line("M-2 7 q6 -8 12 0", width=2.5)
        book.line("M-13 -46 V18 M21 -46 V18", "steel0", width=5)
        book.shape(circle(-13, 10, 6), "skin1", edge=3)
        book.shape(circle(21, 10, 6), "skin1", edge=3)
        _padlock(book.at(4, 34))
    book.line("M-26 18 V-26 C-26 -62 34 -62 34 -26 V18 Z", "gold1")

    # The fingers.
    for y in (26, 38, 50):
        book.shape(tube((58, y + 4, 5), (44, y, 5), (30, y + 2, 4)), "red1", edge=4)


def _hushing_hand(hand: Piece) -> None:
    """Add the gloved hand, with its first finger raised to her teeth."""
    hand.shape("M6 22 L28 10 Q48 50 44 87 L8 77 Q16 46 6 22 Z", "teal", shadow=6)
    hand.shape("M0 26 L32 12 38 24 4 38 Z", "cream1", edge=4)
    hand.shape(union(tube((-5, 0, 6), (-5, -24, 5.5), (-4, -46, 4.5)), ellipse(10, 6, 21, 17)), "red", shadow=3)
    for x, y in ((27, 0), (17, -4), (7, -7)):
        hand.shape(tube((x, y - 4, 5), (x - 1, y + 8, 4.5)), "red1", edge=3)
    hand.shape(tube((-10, 14, 6), (-6, 6, 5.5), (8, 7, 4.5)), "red1", edge=3)


def _white_flag(hand: Piece) -> None:
    """Add the hand that waves a date slip as a flag of surrender."""
    hand.shape("M-14 12 H14 L8 47 -28 50 Z", "teal", shadow=6)
    hand.shape(rectangle(-3, -96, 5, 100), "wood2", edge=4)
    hand.shape("M2 -94 Q18 -102 36 -90 L34 -52 Q18 -62 2 -56 Z", "white", edge=4)
    hand.line("M10 -85 q9 -3 18 2 M10 -76 q9 -3 18 2 M10 -67 h8", "steel1", width=2.5)
    hand.shape(rounded(-14, -14, 28, 30, 9), "red", shadow=4)
    hand.line("M-13 -4 h15 M-13 5 h15", width=2.5)


def _page(layer: Piece) -> None:
    """Add a loose page."""
    layer.shape("M-16 -22 Q0 -18 18 -22 Q12 0 18 22 Q0 26 -16 22 Q-22 0 -16 -22 Z", "cream1", edge=4)
    layer.line("M-10 -10 h17 M-11 0 h17 M-10 10 h12", "wood2", width=2.5)


DRAWINGS: Catalogue = {
    "hat/ossara": book_hat,
    "villain/ossara": ossara,
    "villain/ossara-beaten": lambda: ossara(beaten=True),
}
