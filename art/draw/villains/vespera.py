"""Vespera is the queen of the moths, who stole every lamp in the land. She is drawn from the waist up."""

from draw.geometry import Outline, circle, ellipse, move, on_side, puff, rectangle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece
from draw.villains.staging import dizzy_stars, flame, spiral

_FEATHER = (
    "M34 -80 C34 -126 60 -160 112 -164 L100 -152 112 -146 92 -138 102 -128 82 -124 88 -112 66 -110 70 -98 50 -98 Z"
)


def vespera(*, beaten: bool = False) -> Drawing:
    """Draw a moth queen crowned with candles, who shows off a stolen lantern. Beaten, she is singed and dazzled."""
    art = Drawing(BUST_FRAME)
    for side in (1, -1):
        _wings(art, side, beaten=beaten)
    _body(art)
    _lantern_hand(art, beaten=beaten)
    for side in (1, -1):
        _antenna(art, side, beaten=beaten)
    _hair_and_crown(art, beaten=beaten)
    _face(art, beaten=beaten)
    if beaten:
        dizzy_stars(art, (-84, -146, 12), (72, -158, 10))
    return art


def candle_crown() -> Drawing:
    """Draw her crown of candles, with a moth's feathery antennae."""
    art = Drawing(Frame(-110, -140, 220, 240))
    hat = Piece(art, -1, -36, -6)
    for side in (1, -1):
        hat.shape(on_side(move(_FEATHER, 6, 40, scale=0.6), side), "cream", shadow=4)
        hat.line(on_side("M26 -6 Q38 -39 62 -52", side), "gold0", width=2.5)
    for x, height in ((-19, 36), (0, 52), (19, 40)):
        hat.shape(rectangle(x - 5, -height, 11, height), "cream1", edge=4)
        hat.shape(flame(x, -height - 2, 22), "orange1", edge=4)
        hat.fill(flame(x, -height - 4, 11), "gold2")
    hat.shape("M-37 4 L-42 -26 -24 -14 -12 -26 0 -15 12 -26 24 -14 42 -26 37 4 Q0 -4 -37 4 Z", "gold", shadow=4)
    hat.fill("M0 -13 l6 6 -6 6 -6 -6 Z", "violet1")
    return art


def _wings(art: Drawing, side: int, *, beaten: bool) -> None:
    """Add the two wings on one side. Beaten, the upper wing sags and is moth-eaten."""
    # The lower wing and its spot.
    art.shape(
        on_side(
            "M20 50 C80 30 146 40 152 72 C140 80 140 92 142 104 C126 104 118 112 114 126 C70 130 40 100 20 50 Z", side
        ),
        "pink0",
    )
    art.fill(on_side(circle(122, 74, 9), side), "gold1")

    # The upper wing and its dark border.
    upper_wing = "M20 60 C40 -20 100 -84 162 -96 C170 -62 154 -46 160 -22 C146 -10 146 8 148 24 C120 62 70 70 20 60 Z"
    wing: Outline = upper_wing
    if beaten:
        wing = subtract(wing, union(circle(160, -84, 26), circle(140, -74, 14), circle(152, 0, 14)))

    def place(outline: Outline) -> Outline:
        return on_side(move(outline, 8, 6, turn=11, scale=0.9) if beaten else outline, side)

    art.shape(place(wing), "violet", shadow=10)
    art.inlay(place("M150 -100 C140 -40 136 20 90 80 H180 V-100 Z"), "violet0")

    # The eyespot.
    art.shape(place(ellipse(114, -22, 18, 25, turn=20)), "gold1", edge=4)
    if beaten:
        art.line(place("M106 -32 l16 20 M124 -32 l-20 20"), width=5)
    else:
        art.fill(place(ellipse(114, -22, 11, 16, turn=20)), "pink0")
        art.fill(place(ellipse(114, -22, 4, 12, turn=20)), "ink")


def _body(art: Drawing) -> None:
    """Add the gown, the fur and the neck."""
    # The gown, its gold trim, and the line of the arm.
    art.shape("M-74 138 C-78 100 -70 70 -50 56 H50 C66 70 72 100 66 138 Z", "plum", shadow=(16, 0))
    art.line("M-26 100 L-2 134 22 100", "gold1")
    art.line("M-48 108 l-2 28")

    # The fur collar and its tufts.
    art.shape(
        puff(
            (0, 40),
            (-30, 22),
            (-62, 22),
            (-84, 44),
            (-78, 72),
            (-54, 92),
            (-26, 100),
            (0, 106),
            (26, 100),
            (54, 90),
            (76, 70),
            (80, 44),
            (60, 22),
            (30, 22),
            bulge=-0.36,
        ),
        "cream",
        shadow=10,
    )
    art.line("M-62 52 q0 12 12 14 M-36 72 q4 10 14 10 M56 52 q0 12 -12 14", "cream0")

    # The neck.
    art.shape("M-12 16 H14 L18 46 2 66 -14 46 Z", "lilac", shadow=rectangle(-20, 0, 40, 42))

    # The jewel.
    art.shape("M2 58 L12 72 2 90 -8 72 Z", "gold", shadow=rectangle(-18, 50, 20, 50), edge=4)


def _lantern_hand(art: Drawing, *, beaten: bool) -> None:
    """Add the raised hand, and the lantern that sits in it."""
    # The sleeve.
    art.shape("M62 138 C76 120 86 100 92 84 L118 94 C114 112 108 126 100 138 Z", "plum", shadow=6)

    # The palm.
    art.shape("M88 88 C82 74 86 62 96 56 L122 58 C128 72 124 88 116 96 Z", "lilac", shadow=5, edge=4)

    # The glass, and the flame or the crack that let it out.
    art.shape("M84 2 H128 L124 46 H88 Z", "night2" if beaten else "gold1")
    if beaten:
        art.line("M108 4 l-8 14 12 8 -8 16", "steel1")
    else:
        art.fill(ellipse(106, 24, 15, 18), "gold2")
        art.fill("M106 8 q14 20 0 28 q-14 -8 0 -28 Z", "white")

    # The ring, the lid and base, and the bars.
    art.shape(subtract(circle(106, -24, 9), circle(106, -24, 6)), "wood1", edge=4)
    art.shape("M78 4 Q92 -2 98 -16 H114 Q120 -2 134 4 Z M82 44 H130 L124 55 H88 Z", "wood", shadow=4)
    art.line("M94 4 l2 40 M118 4 l-2 40", width=2.5)

    # The four fingers, and the patch that hides where they join the palm.
    art.shape(tube((96, 72, 5), (82, 62, 4), (79, 48, 1.5)), "lilac", edge=4)
    art.shape(tube((120, 76, 5), (134, 62, 4), (134, 44, 1.5)), "lilac", edge=4)
    art.shape(tube((112, 74, 4.5), (120, 62, 4), (119, 48, 1.5)), "lilac", edge=4)
    art.shape(tube((102, 74, 4.5), (106, 62, 4), (104, 49, 1.5)), "lilac", edge=4)
    art.fill(ellipse(107, 78, 15, 9), "violet2")

    # The cuff.
    art.shape("M84 86 L122 96 118 106 82 96 Z", "gold1", edge=4)


def _antenna(art: Drawing, side: int, *, beaten: bool) -> None:
    """Add the feathery antenna on one side. Beaten, it droops and its tip is burnt."""
    if beaten:
        wilted = "M30 -78 C40 -140 116 -140 122 -62 L110 -74 106 -60 96 -82 88 -70 80 -92 70 -80 62 -96 50 -80 Z"
        art.shape(_tilt(on_side(wilted, side)), "cream", shadow=5)
        art.inlay(_tilt(on_side("M84 -76 l12 -16 6 4 4 -14 30 0 V-50 H84 Z", side)), "coal1")
        art.line(_tilt(on_side("M36 -80 Q62 -126 96 -102", side)), "gold0")
        return

    # The feather.
    art.shape(_tilt(on_side(_FEATHER, side)), "cream", shadow=5)

    # The quill.
    art.line(_tilt(on_side("M32 -76 Q52 -132 96 -155", side)), "gold0")


def _hair_and_crown(art: Drawing, *, beaten: bool) -> None:
    """Add the hair behind the face, and the crown of candles."""
    # The hair, which flicks out at the ends until it is frazzled.
    sleek = (
        "M-54 -40 C-70 -112 70 -112 58 -40 C58 -16 66 -6 80 -10 "
        "C78 18 50 28 30 20 H-30 C-52 28 -80 18 -82 -10 C-66 -4 -56 -16 -54 -40 Z"
    )
    frazzled = (
        "M-52 -64 C-40 -104 44 -104 56 -64 L78 -58 64 -44 82 -30 64 -22 78 0 56 0 58 22 30 20 "
        "H-30 L-60 26 -58 4 -82 2 -66 -18 -86 -30 -64 -42 -76 -60 Z"
    )
    art.shape(_tilt(frazzled if beaten else sleek), "snow", shadow=9)

    # The three candles, with their flames or their smoke.
    for x, height in ((-20, 16), (0, 24), (20, 18)) if beaten else ((-20, 22), (0, 34), (20, 24)):
        art.shape(_tilt(rectangle(x - 5, -90 - height, 10, height)), "cream1", edge=4)
        if beaten:
            art.line(_tilt(f"M{x} {-98 - height} q-7 -8 0 -16 t0 -16"), "steel1", width=4)
        else:
            art.shape(_tilt(f"M{x} {-92 - height} c-10 -2 -6 -12 1 -20 c4 8 8 18 -1 20 Z"), "orange1", edge=4)

    # The crown.
    art.shape(
        _tilt("M-30 -82 L-33 -100 -20 -92 -10 -102 0 -94 10 -102 20 -92 33 -100 30 -82 Q0 -90 -30 -82 Z"),
        "gold",
        shadow=3,
    )


def _face(art: Drawing, *, beaten: bool) -> None:
    """Add the face, and the hair that frames it."""
    # The face.
    art.shape(
        _tilt("M-44 -40 C-44 -84 44 -84 44 -40 C46 0 26 24 4 35 C-22 26 -46 0 -44 -40 Z"),
        "lilac",
        shadow=_tilt("M-60 -60 H-30 C-40 -10 -20 20 8 40 H-60 Z"),
    )

    if beaten:
        _daze(art)
    else:
        _sneer(art)

    # The fringe, and one strand in it.
    art.shape(
        _tilt(
            "M18 -62 C8 -40 -20 -28 -42 -30 C-44 -14 -42 0 -36 12 C-60 -4 -62 -44 -50 -66 "
            "C-36 -90 40 -92 52 -64 C62 -44 60 -6 40 12 C46 -4 48 -26 44 -44 C38 -56 28 -58 18 -62 Z"
        ),
        "snow",
        shadow=(3, -5),
        highlight=_tilt("M-44 -62 Q-24 -84 8 -78 Q-20 -72 -40 -52 Z"),
    )
    art.line(_tilt("M8 -66 Q-8 -48 -32 -44"), "steel1")


def _sneer(art: Drawing) -> None:
    """Add her narrowed eyes and her fanged smile."""
    # The eye shadow.
    art.fill(_tilt("M-42 -26 Q-26 -40 -8 -19 Z M44 -30 Q28 -44 10 -21 Z"), "pink0")

    # The eyes and their pupils.
    art.shape(_tilt("M-38 -23 L-8 -16 C-12 -1 -34 -1 -38 -23 Z"), "gold2", edge=4)
    art.fill(_tilt(ellipse(-17, -12, 4.5, 7)), "ink")
    art.shape(_tilt("M40 -27 L11 -18 C16 -2 38 -3 40 -27 Z"), "gold2", edge=4)
    art.fill(_tilt(ellipse(30, -16, 4.5, 8)), "ink")

    # The lashes, and one arched eyebrow.
    art.line(_tilt("M-44 -28 L-37 -22 -7 -16 M46 -33 L39 -26 10 -18"), width=5)
    art.line(_tilt("M10 -32 Q22 -52 38 -46"), width=3.5)

    # The nose.
    art.line(_tilt("M3 -4 l3 5 -4 1"), "violet0", width=2.5)

    # The lips, the open mouth, and the teeth with one fang.
    art.shape(_tilt("M-13 9 Q6 13 23 2 Q18 21 4 21 Q-7 20 -13 9 Z"), "red1", edge=3)
    art.fill(_tilt("M-11 10 Q6 14 21 4 Q15 16 4 16 Q-5 16 -11 10 Z"), "ink")
    art.fill(_tilt("M-9 10 Q6 14 20 5 L16 11 14 18 11 13 Q0 16 -9 10 Z"), "white")

    # The beauty spot.
    art.fill(_tilt(circle(-26, 7, 2)), "ink")


def _daze(art: Drawing) -> None:
    """Add the look of a moth who has stared into the sunrise."""
    # The running eye shadow, and the swirling eyes.
    art.line(_tilt("M-28 -4 v14 M-21 -4 v8 M33 -8 v12"), "violet1", width=4)
    for x, y, radius in ((-21, -16, 14), (24, -22, 17)):
        art.shape(_tilt(circle(x, y, radius)), "gold2", edge=4)
        art.line(_tilt(spiral(x - 1, y + 1, radius * 0.68)))

    # The nose, and the wobbling mouth with its fang.
    art.line(_tilt("M2 -4 l3 5 -4 1"), "violet0", width=2.5)
    art.shape(_tilt("M-13 20 C-12 2 18 0 21 17 Q12 16 5 23 Q-4 18 -13 20 Z"), "red1", edge=3)
    art.fill(_tilt("M-9 17 C-6 6 14 5 17 14 Q10 13 5 19 Q-2 15 -9 17 Z"), "ink")
    art.fill(_tilt("M6 8 l7 2 -4 7 Z"), "white")


def _tilt(outline: Outline) -> Outline:
    """Return an outline tipped to the angle at which she holds her head."""
    return move(outline, -4, 2, turn=-8)


DRAWINGS: Catalogue = {
    "hat/vespera": candle_crown,
    "villain/vespera": vespera,
    "villain/vespera-beaten": lambda: vespera(beaten=True),
}
