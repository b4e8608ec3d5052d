"""Ambrosia Vane wrote every spell book, and wears the best of them."""

from draw.geometry import Outline, circle, ellipse, move, puff, rectangle, sparkle
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.heads import FACE_OUTLINE, HEAD_FRAME
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, shaft


def hat() -> Drawing:
    """Draw a tower of spell books, with an open one for a brim and a crown on top."""
    art = Drawing(HAT_FRAME)

    # The open book, face down, and its ribbon.
    art.shape("M-64 -24 L-55 -26 -60 4 -65 -2 -72 2 Z", "red1", edge=4)
    art.shape("M-68 -26 L-2 -52 62 -42 58 -28 Q24 -40 0 -30 Q-30 -34 -62 -13 Z", "cream", shadow=3)
    art.shape(
        "M-76 -24 L-72 -33 Q-40 -52 -4 -56 Q34 -58 68 -48 L68 -38 Q30 -48 -2 -42 Q-40 -42 -76 -24 Z",
        "ROBE",
        shadow=3,
        highlight=2,
    )

    # The closed books.
    _book(art, -3, -62, 42, -5, "red", spine=True)
    _book(art, -8, -81, 35, 2, "teal", spine=False)
    _book(art, -3, -99, 27, -8, "blue", spine=True)

    # The crown.
    art.shape("M-20 -106 L-28 -128 -14 -121 -7 -138 3 -123 15 -133 13 -111 Z", "gold", shadow=(5, 0))
    art.fill(ellipse(-4, -116, 3.5, 4.5), "red1")
    return art


def staff() -> Drawing:
    """Draw the great quill that wrote the books."""
    art = Drawing(STAFF_FRAME)

    # The shaft and the nib.
    shaft(art, "cream", -40, radius=3.5)
    art.shape("M-6 28 H6 L11 44 0 68 -11 44 Z", "gold", shadow=(4, 0))
    art.line("M0 46 V62", width=2)
    art.fill(circle(0, 45, 2.5), "ink")

    # The feather.
    art.shape(
        "M0 -28 C-14 -38 -20 -52 -21 -64 L-13 -60 C-24 -76 -24 -92 -20 -104 L-14 -97 C-16 -118 -6 -132 10 -138 "
        "C14 -126 32 -116 33 -98 L26 -101 C32 -88 30 -74 24 -64 L18 -68 C20 -52 12 -38 0 -28 Z",
        "fur",
        shadow=(7, 0),
    )
    art.inlay("M-20 -108 L-4 -116 4 -112 12 -121 22 -112 40 -118 V-150 H-20 Z", "violet1")
    art.line("M0 -30 Q0 -56 3 -74", "gold0")

    # The jewel, which is the eye of the feather.
    art.shape("M8 -112 C26 -92 20 -72 4 -70 C-12 -74 -12 -94 8 -112 Z", "gold", shadow=2, edge=3)
    art.fill(ellipse(5, -86, 8, 11, turn=8), "GEM0")
    art.fill(ellipse(6, -88, 6, 8, turn=8), "GEM1")
    art.fill(sparkle(7, -89, 6), "white")
    art.shape(rectangle(-6, -30, 12, 8), "gold1", edge=4)
    return art


def head() -> Drawing:
    """Draw a grand cloud of hair, and a jewel in the ear."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape(
            puff((-44, 22), (-60, 0), (-52, -30), (-24, -50), (16, -52), (46, -34), (54, -6), (42, 16), bulge=0.36),
            "HAIR",
            shadow=7,
        )
        art.shape(FACE_OUTLINE, "SKIN", shadow=(7, -4))

    with art.group("front"):
        art.shape(
            "M-44 14 C-60 -10 -46 -52 4 -52 C36 -52 54 -32 49 -8 C36 -10 22 -18 18 -30 "
            "C8 -16 -12 -20 -22 -12 C-20 6 -30 20 -44 14 Z",
            "HAIR",
            shadow=(3, -4),
        )
        art.line("M-22 -12 C-40 -20 -48 2 -36 5 Q-28 4 -32 -4", "HAIR0")
        art.shape("M-37 18 L-31 28 -37 38 -43 28 Z", "GEM", shadow=3, edge=4)
    return art


def extra() -> Drawing:
    """Draw winged spectacles."""
    art = Drawing(HEAD_FRAME)
    rims = "M-22 -7 C-16 2 -18 19 -2 19 Q12 19 13 5 Q17 2 21 5 Q21 18 32 18 C44 17 42 2 48 -8"
    art.line(rims, width=5.5)
    art.line(rims, "gold1", width=2.5)
    return art


def face() -> Drawing:
    """Draw the look of a teacher who knows that you skipped a chapter."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        art.eye(-2, 4, 10, 11, lid=(0.7, 0.45))
        art.eye(31, 3, 7.5, 10, lid=(0.45, 0.7))
        art.line("M-12 -4 l-5 -3 M38 -4 l5 -3", width=4)
        art.line("M-11 -12 Q-1 -18 8 -10 M25 -10 L37 -14", "HAIR1", width=3)
        art.line("M17 16 q4 3 0 5", "SKIN0")

    with art.group("mouth"):
        art.line("M7 28 Q18 35 28 26 M26 24 l4 3")
    return art


def cape() -> Drawing:
    """Draw a long train with a high collar, and a book that flies along behind."""
    art = Drawing(CAPE_FRAME)

    # The collar.
    art.shape("M0 8 C-30 10 -56 -2 -66 -30 Q-40 -34 0 -20 H30 Q56 -30 72 -24 Q62 2 30 8 Z", "gold", shadow=4)

    # The train, its gold hem and its stars.
    art.shape("M4 -4 C-34 0 -50 48 -112 50 C-100 78 -50 80 -20 76 C4 60 10 40 12 10 Z", "wine", shadow=5)
    art.inlay("M-114 46 C-94 72 -50 72 -10 68 V90 H-114 Z", "gold1")
    art.fill(sparkle(-72, 54, 6) + sparkle(-52, 52, 8), "gold1")

    # The book, with its covers spread like wings.
    def flying(outline: Outline) -> Outline:
        return move(outline, -88, 2, turn=-14)

    art.shape(flying("M0 14 L-25 8 V-14 H25 V8 Z"), "teal0")
    art.shape(flying("M0 9 Q-8 2 -21 4 V-20 Q-8 -22 0 -14 Q8 -22 21 -20 V4 Q8 2 0 9 Z"), "cream1", edge=3)
    art.line(flying("M0 -13 V8 M-16 -13 l10 2 M-16 -5 l10 2 M16 -13 l-10 2 M16 -5 l-10 2"), "wood2", width=2)
    return art


def _book(art: Drawing, x: float, y: float, half_width: float, turn: float, paint: str, *, spine: bool) -> None:
    """Add a closed book that lies flat, and shows either its spine or its pages."""

    def placed(outline: Outline) -> Outline:
        return move(outline, x, y, turn=turn)

    cover = f"M{-half_width} -9 H{half_width} q5 9 0 18 H{-half_width} q-5 -9 0 -18 Z"
    art.shape(placed(cover), paint, shadow=4)
    if spine:
        art.inlay(placed(rectangle(-half_width + 6, -10, 4, 20) + rectangle(half_width - 10, -10, 4, 20)), "gold1")
        art.fill(placed("M-9 0 L0 -5 9 0 0 5 Z"), "gold1")
    else:
        art.inlay(placed(rectangle(-half_width + 5, -5, 2 * half_width, 10)), "cream1")
        art.line(placed(f"M{-half_width + 14} 0 H{half_width - 2}"), "cream0", width=2)


DRAWINGS: Catalogue = {
    "cape/ambrosia": cape,
    "extra/ambrosia": extra,
    "face/ambrosia": face,
    "hat/ambrosia": hat,
    "head/ambrosia": head,
    "staff/ambrosia": staff,
}

CAST = {
    "rival-ambrosia": Look(
        head="head/ambrosia",
        face="face/ambrosia",
        extra="extra/ambrosia",
        hat="hat/ambrosia",
        cape="cape/ambrosia",
        item="staff/ambrosia",
        spell="spell/bolt",
        robe="violet",
        hair="snow",
        skin="umber",
    ),
}
