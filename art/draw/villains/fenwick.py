"""Fenwick is a fennec and a lawyer, who sued the sun and won."""

from draw.geometry import circle, ellipse, move, puff, rectangle, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, above_base, drop, round_fist, stare

# Each loose page is (x, y, turn).
_PAGES = (
    (124, -112, 24),
    (40, -140, -18),
    (-84, 96, -20),
    (110, 100, 16),
    (-124, 124, -34),
    (134, 126, 36),
    (-82, 126, 12),
    (92, 128, -18),
    (-42, 130, -14),
    (50, 133, 10),
    (4, 135, -4),
)


def fenwick() -> Drawing:
    """Draw a smug fox in a barrister's wig, who walks the sun on a length of red tape."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, 26, -10, turn=5, scale=1.1)

    # The sun, and the tape that runs down from it.
    art.line("M-114 -10 C-124 20 -108 40 -112 76 S-140 104 -134 122", "red1", width=5)
    _sun(Piece(art, -114, -44, turn=-12), free=False)

    _ear(head.at(-30, -38, turn=-27, scale=0.98, side=-1))
    _ear(head.at(28, -40, turn=25, scale=0.98))
    art.shape(above_base(tube((-20, 80, 22), (-64, 112, 21), (-98, 88, 17))), "coal", shadow=7)
    _gown(art)
    round_fist(Piece(art, -112, 76, turn=10, side=-1), "orange")
    _head(head)
    _wig(head.at(0, -2))
    _smirk(head)
    _writ(Piece(art, 126, 62, turn=5))
    return art


def fenwick_beaten() -> Drawing:
    """Draw him tied in his own red tape and sunk in paperwork, while the sun has the last laugh."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, 12, 2, turn=-8, scale=1.08)
    _sun(Piece(art, -106, -122, turn=-12), free=True)
    _ear(head.at(-36, -24, turn=-102, scale=0.92, side=-1))
    _ear(head.at(34, -26, turn=122, scale=0.84))
    _gown(art)

    # The tape that binds him.
    art.shape("M-44 84 L88 100 90 112 -48 96 Z M-52 112 L82 76 86 88 -52 124 Z", "red1", edge=4)

    _head(head)
    _wig(head.at(-4, -6, turn=-10))
    _gape(head)
    art.shape(drop(92, -76, 7), "blue2", edge=4)

    # The paperwork, heaped up and still falling.
    for x, y, turn in _PAGES:
        sheet = move("M-20 -24 H20 Q16 0 22 22 H-18 Q-24 0 -20 -24 Z", x, y, turn=turn)
        art.shape(above_base(sheet), "cream1", edge=4)
        art.line(move("M-11 -14 H10 M-12 -6 H10 M-11 2 H2", x, y, turn=turn), "wood2")
    return art


def sun_staff() -> Drawing:
    """Draw a small, glum sun that is tied to a pole with red tape. Its origin is the grip."""
    art = Drawing(Frame(-50, -140, 100, 215))
    art.shape(tube((0, 62, 3.5), (0, 0, 4), (0, -66, 4.5)), "dark", highlight=2)
    art.inlay("".join(f"M-6 {y} l12 -7 v7 l-12 7 Z" for y in range(-42, 50, 20)), "red1")
    _sun(Piece(art, 3, -94, scale=0.76), free=False)
    return art


def _sun(sun: Piece, *, free: bool) -> None:
    """Add the sun, which either sulks in its red tape or pokes its tongue out."""
    sun.shape(star(0, 0, 50, inner=35, points=11), "orange1")
    sun.shape(circle(0, 0, 33), "gold", highlight=5, edge=3)
    if free:
        sun.line("M-20 -4 q7 -12 14 0 M8 -12 l12 5 -12 5", width=3.5)
        sun.fill("M-18 6 H18 C14 28 -14 28 -18 6 Z", "ink")
        sun.shape("M-6 14 H10 C14 36 -8 36 -6 14 Z", "red2", edge=3)
        return

    # The sulk.
    for side in (1, -1):
        half = sun.at(side=side)
        half.fill(circle(12, -7, 5.5), "ink")
        half.fill(circle(12 + 2 * side, -9, 2), "white")
        half.line("M6 -21 Q12 -15 20 -15", width=3 * sun.scale)

    # The tape that gags it.
    for side in (1, -1):
        sun.at(side=side).shape("M-33 4 Q0 10 28 22 L23 29 Q-4 18 -32 12 Z", "red1", edge=3)


def _ear(ear: Piece) -> None:
    """Add one enormous ear, which points up from its origin."""
    ear.shape("M-24 10 C-46 -30 -30 -92 8 -128 C40 -90 50 -30 24 14 Z", "orange", shadow=7)
    ear.inlay("M-40 -96 L-10 -104 0 -96 12 -106 40 -94 V-140 H-40 Z", "wood0")
    ear.fill("M-12 4 C-28 -26 -18 -66 6 -90 C26 -62 32 -26 14 6 Z", "red2")
    ear.fill("M-14 6 L-20 -34 -8 -26 -4 -52 6 -30 18 -44 16 -22 24 -24 14 8 Z", "cream1")


def _gown(art: Drawing) -> None:
    """Add the black gown, the waistcoat and the white bands."""
    art.shape("M-50 138 C-54 90 -40 54 0 44 H46 C84 54 96 90 92 138 Z", "coal", shadow=(14, 0))
    art.shape("M-6 44 H52 L44 138 H2 Z", "wine", shadow=(8, 0), edge=4)
    art.line("M23 112 h1 M23 127 h1", "gold1", width=7)
    art.shape("M18 50 H28 L44 92 28 96 23 66 18 96 2 92 Z", "white", edge=4)


def _head(head: Piece) -> None:
    """Add the head, with its tufted cheeks and pale jaw."""
    head.shape(
        "M-52 -20 C-50 -70 50 -70 52 -20 L66 0 54 8 56 22 C50 44 36 62 6 62 C-24 62 -50 40 -72 26 L-62 14 -78 6 Z",
        "orange",
        shadow=8,
    )
    head.inlay("M-80 12 Q-40 -2 -10 14 L80 10 V70 H-80 Z", "cream1")
    head.inlay("M-80 22 Q-50 24 -36 40 Q-14 60 20 58 V70 H-80 Z", "cream0")


def _smirk(head: Piece) -> None:
    """Add the face of someone who has read the small print."""
    # The eyes, and the monocle.
    stare(head.at(25, -15), 13, 14, pupil=(-3, 3, 6), lid=(1, -9, "wood0"), white="white")
    stare(head.at(-19, -12), 15, 15, pupil=(-1, 2, 6.5), lid=(-11, -2, "wood0"), white="white")
    head.line(circle(-19, -12, 20), width=8)
    head.line(circle(-19, -12, 20), "gold1", width=3.5)

    # The grin, with its one gold tooth.
    head.shape("M-40 18 Q0 30 58 20 C44 58 -22 64 -40 18 Z", "white")
    head.inlay("M-13 22 L-13 35 -3 47 6 36 V22 Z", "gold1")
    head.line("M-31 28 l9 13 9 -7 10 13 9 -11 9 11 9 -12 8 8 8 -12 M-46 22 q2 -8 10 -9", width=2.5)
    _snout(head)


def _gape(head: Piece) -> None:
    """Add the face of someone whose objection nobody heard."""
    stare(head.at(-21, -14), 16, 18, pupil=(-2, -4, 3.5))
    stare(head.at(24, -18), 14, 16, pupil=(-4, -4, 3.5))
    head.shape("M-26 44 C-28 16 36 14 34 44 Q28 54 18 50 Q6 58 -4 51 Q-18 56 -26 44 Z", "ink", edge=3)
    head.inlay(ellipse(4, 53, 16, 10), "red2")
    _snout(head)


def _snout(head: Piece) -> None:
    """Add the pointed snout and the nose."""
    head.shape("M44 1 Q60 2 78 -2 C80 18 62 28 44 29 Z", "cream1")
    head.fill("M20 2 H48 V29 Q20 32 -14 24 Z", "cream1")
    head.fill("M10 1 Q44 4 76 -1 L72 9 Q30 22 -10 14 Z", "orange1")
    head.line("M30 1 Q44 1 60 0 M46 30 Q16 33 -14 25")
    head.shape("M68 -5 Q80 -11 87 -4 Q86 9 78 10 Q70 6 68 -5 Z", "ink", edge=3)
    head.fill(ellipse(80, -4, 3.5, 2), "night4")


def _wig(head: Piece) -> None:
    """Add the barrister's wig, with its rolls."""
    head.shape(
        puff((-48, -36), (-36, -64), (-10, -76), (18, -76), (42, -62), (48, -42), (0, -46), bulge=0.24),
        "snow",
        shadow=6,
    )
    head.line("M-26 -56 q6 -8 12 0 M-4 -60 q6 -8 12 0 M18 -56 q6 -8 12 0", "steel0", width=2.5)
    for x, y in ((-62, -2), (-60, -19), (-54, -36), (58, -24), (54, -40)):
        head.shape(tube((x - 6, y, 9), (x + 5, y, 9)), "steel2", edge=4)
        head.fill(circle(x - 5 if x < 0 else x + 5, y, 3.5), "steel0")


def _writ(writ: Piece) -> None:
    """Add the court's order, with its seal, and the paw that shows it off."""
    writ.shape("M-28 0 H28 Q24 40 32 70 H-24 Q-32 40 -28 0 Z", "cream", shadow=(6, 0))
    writ.line("M-16 20 H16 M-16 30 H16 M-15 40 H2", "wood2")
    writ.shape(star(14, 54, 12, inner=9, points=8), "red1", edge=3)
    writ.shape(rectangle(-33, -6, 66, 14), "cream", shadow=4)
    round_fist(writ.at(-32, 34, scale=0.85), "orange")


DRAWINGS: Catalogue = {
    "villain/fenwick": fenwick,
    "villain/fenwick-beaten": fenwick_beaten,
    "staff/fenwick": sun_staff,
}
