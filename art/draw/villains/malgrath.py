"""Malgrath is the dragon who hired the other eleven villains, and has read all their reports."""

from draw.geometry import circle, ellipse, puff, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, drop, round_fist, stare


def malgrath() -> Drawing:
    """Draw a crowned dragon in black armour and a necktie, who glares over his reading glasses at a burning report."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, 0, -26)
    _collar(art)
    _armour(art, sag=0)
    for side in (1, -1):
        _horn(head.at(side=side))
    _crown(head.at(0, -56), lit=True)
    _head(head)
    _glare(head)
    _report(Piece(art, 112, 80, turn=10))
    return art


def malgrath_beaten() -> Drawing:
    """Draw him with a snapped horn and his fire out, waving the last report as a white flag."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -8, -2, turn=-10)
    _armour(art, sag=14)
    _horn(head.at(side=-1))

    # The stump of the other horn.
    head.shape("M36 -24 L38 -54 Q66 -54 88 -70 L90 -56 104 -60 100 -46 112 -44 Q80 -22 36 -24 Z", "cream", shadow=6)

    _head(head)
    _gawp(head)
    _crown(head.at(4, -52, turn=14, scale=0.9), lit=False)

    # The flag.
    flag = Piece(art, 116, 96, turn=-1)
    flag.shape(tube((0, 26, 3), (0, -236, 3)), "wood2", edge=4)
    cloth = flag.at(-2, -46)
    cloth.shape("M3 -186 Q24 -194 50 -182 L44 -170 52 -156 46 -144 50 -126 Q26 -136 3 -128 Z", "white")
    cloth.line("M12 -174 L20 -162 27 -168 38 -144 m2 -9 l-2 9 -8 -4", "red1")
    round_fist(flag.at(scale=1.25, side=-1), "red")
    return art


def crown_hat() -> Drawing:
    """Draw his burning crown and his horns for a player. Its origin is the centre of the head."""
    art = Drawing(Frame(-110, -140, 220, 240))
    hat = Piece(art, -1, -32, turn=-5)
    for side in (1, -1):
        _horn(hat.at(side=side).at(8, 14, scale=0.56))
    _crown(hat.at(0, -6, scale=0.92), lit=True)
    hat.shape("M-44 -6 Q0 -20 44 -6 L45 8 Q0 -6 -45 8 Z", "gold", shadow=3, highlight=3)
    return art


def _collar(art: Drawing) -> None:
    """Add the collar of the cloak, which stands up like a pair of wings."""
    for side in (1, -1):
        half = Piece(art, side=side)
        half.shape("M0 70 V-40 L60 -50 Q110 -40 162 -62 Q140 -30 158 -4 Q128 4 126 40 L80 80 Z", "coal0")
        half.fill("M50 50 V-34 Q104 -28 146 -46 Q132 -26 144 -9 Q118 2 116 36 Z", "red0")
        half.line("M60 30 L142 -42 M66 36 L140 -9", "coal0", width=4)


def _armour(art: Drawing, *, sag: float) -> None:
    """Add the breastplate, the necktie and the spiked shoulders, which sag by an angle."""
    art.shape("M-146 138 L-130 70 -50 20 H50 L130 70 146 138 Z", "coal0")
    art.shape("M-76 138 L-90 50 -50 20 H50 L90 50 76 138 Z", "coal", shadow=(16, 0), edge=4)
    art.shape("M-52 30 H52 L34 100 0 136 -34 100 Z", "cream", shadow=(10, 0), edge=4)
    tie = Piece(art, 0, 74, turn=sag * 1.6)
    tie.shape("M-7 10 H7 L16 46 0 62 -16 46 Z", "gold", shadow=(5, 0), edge=4)
    tie.inlay("M-20 30 L20 14 v8 L-20 38 Z M-20 48 L20 32 v8 L-20 56 Z", "red0")
    tie.shape("M-12 -6 H12 L7 12 H-7 Z", "gold1", edge=4)

    for side in (1, -1):
        plate = Piece(art, side=side).at(64, 60, turn=sag)
        plate.shape("M30 -16 Q46 -30 48 -54 Q66 -30 56 -6 Z M62 0 Q86 -4 98 -24 Q102 8 78 24 Z", "cream", shadow=4)
        plate.shape("M20 30 H84 L88 56 Q56 62 26 50 Z", "coal", shadow=6)
        plate.shape("M-10 -8 C20 -36 84 -18 92 38 Q40 46 2 26 Z", "coal", shadow=6, highlight=5)
        plate.inlay("M-20 8 Q30 38 100 28 V60 H-20 Z", "gold1")


def _horn(head: Piece) -> None:
    """Add the horn on the right of the head."""
    head.shape(
        "M34 -22 L36 -56 C70 -54 100 -64 102 -94 C104 -116 96 -134 84 -154 C124 -138 146 -108 138 -76 "
        "C128 -36 84 -20 34 -22 Z",
        "cream",
        shadow=8 * head.scale,
    )
    head.inlay("M80 -112 L112 -116 122 -106 150 -116 V-160 H80 Z", "coal1")
    head.inlay("M70 -70 L84 -74 104 -30 88 -20 Z", "gold1")
    head.line("M98 -76 q16 4 26 20 M103 -94 q18 0 32 10", "wood2", width=2.5)


def _crown(crown: Piece, *, lit: bool) -> None:
    """Add the crown, which holds either a fire or its smoke."""
    if lit:
        crown.shape(
            "M-34 -10 C-56 -40 -36 -56 -38 -76 Q-22 -68 -20 -56 C-22 -80 0 -84 2 -102 C22 -88 24 -70 20 -58 "
            "Q32 -62 36 -76 C52 -52 50 -30 34 -10 Z",
            "flame",
            highlight=ellipse(0, -30, 30, 36),
        )
    else:
        crown.shape(tube((0, -20, 12), (-10, -56, 7), (-2, -76, 6), (-16, -92, 5)), "night4", edge=4)
        crown.shape(puff((-46, -98), (-34, -118), (-10, -118), (-2, -98), (-22, -90), bulge=0.4), "night4", edge=4)
    crown.shape(
        "M-38 6 L-48 -38 -28 -20 -22 -42 -11 -24 0 -58 11 -24 22 -42 28 -20 48 -38 38 6 Z",
        "coal",
        shadow=(8, 0),
        highlight=2,
    )
    crown.inlay(rectangle(-50, -10, 100, 20), "gold1")
    crown.shape("M0 -28 L8 -16 0 -4 -8 -16 Z", "red1", edge=3)


def _head(head: Piece) -> None:
    """Add the skull, with its spiked cheeks and chin."""
    head.shape(
        "M0 -48 L30 -58 C50 -54 60 -40 62 -26 L88 -22 70 -2 92 14 66 24 74 48 54 48 C48 74 30 86 16 88 L0 104 "
        "-16 88 C-30 86 -48 74 -54 48 L-74 48 -66 24 -92 14 -70 -2 -88 -22 -62 -26 C-60 -40 -50 -54 -30 -58 Z",
        "red",
        shadow=(13, -7),
        highlight=4,
    )


def _glare(head: Piece) -> None:
    """Add the burning eyes and the furnace of a mouth."""
    for side in (1, -1):
        half = head.at(side=side)
        half.fill("M4 -12 L60 -42 C64 -10 44 6 8 2 Z", "red0")
        half.shape("M12 -12 L52 -28 C52 -2 28 2 12 -12 Z", "gold2", edge=4)
        half.inlay(ellipse(31, -15, 9, 12), "orange1")
        half.inlay(ellipse(31, -15, 3.5, 11), "ink")
        half.shape("M4 -17 L36 -38 50 -40 70 -54 56 -27 8 -7 Z", "coal0", edge=3)

    # The mouth, the fire in it, and the teeth.
    head.shape("M-54 18 Q-30 40 0 38 Q30 40 54 18 C50 60 26 78 0 78 C-26 78 -50 60 -54 18 Z", "ink", edge=4)
    head.inlay(ellipse(0, 60, 36, 20), "orange0")
    head.inlay(ellipse(0, 62, 20, 11), "gold1")
    head.inlay("M-54 16 L-44 46 -38 36 -28 62 -20 42 -11 53 0 42 11 53 20 42 28 62 38 36 44 46 54 16 Z", "white")
    head.inlay("M-28 76 L-17 62 -10 74 0 66 10 74 17 62 28 76 0 90 Z", "white")
    _muzzle(head)
    _glasses(head.at(0, 4))


def _gawp(head: Piece) -> None:
    """Add the face of someone who did not see this in the reports."""
    head.fill(circle(32, -18, 23), "violet0")
    stare(head.at(-30, -18), 18, 19, pupil=(3, 0, 3.5), white="gold2")
    stare(head.at(32, -17), 14, 12, pupil=(-3, 5, 3.5), lid=(-2, 2, "violet1"), white="gold2")
    head.shape("M-56 -34 L-40 -50 -12 -54 -14 -45 Z", "coal0", edge=3)

    # The wobbling mouth and its last two teeth.
    head.shape("M-40 62 C-42 30 42 30 40 62 Q30 72 18 64 Q0 74 -16 64 Q-30 72 -40 62 Z", "ink", edge=4)
    head.inlay(ellipse(4, 69, 20, 11), "pink1")
    head.inlay("M-32 36 L-25 60 -16 36 Z M16 36 V50 L22 47 28 52 30 36 Z", "white")
    _muzzle(head)
    _glasses(head.at(2, 12, turn=16))
    head.shape(drop(-74, -2, 7), "blue2", edge=4)


def _muzzle(head: Piece) -> None:
    """Add the snout, which comes to a point, and its nostrils."""
    head.fill("M-12 0 H12 L34 18 Q36 34 18 39 L0 46 -18 39 Q-36 34 -34 18 Z", "red1")
    head.fill("M-4 -4 H5 L9 20 0 34 -6 20 Z", "red2")
    head.line("M-33 20 Q-35 34 -18 39 L0 46 18 39 Q35 34 33 20", width=4)
    head.fill("M-27 21 Q-14 24 -10 35 Q-24 32 -27 21 Z M27 21 Q14 24 10 35 Q24 32 27 21 Z", "ink")


def _glasses(glasses: Piece) -> None:
    """Add the tiny reading glasses."""
    frames = "M-36 -2 H-9 C-9 16 -36 16 -36 -2 Z M36 -2 H9 C9 16 36 16 36 -2 Z"
    glasses.shape(frames, "blue2", edge=7)
    glasses.line("M-9 -1 Q0 -8 9 -1", width=7)
    glasses.line(frames + "M-9 -1 Q0 -8 9 -1", "gold1", width=2.5)


def _report(report: Piece) -> None:
    """Add a disappointing report, which has caught fire in his fist."""
    report.shape(
        "M-26 -24 C-38 -44 -22 -52 -22 -66 Q-10 -60 -8 -50 C-8 -68 8 -72 8 -88 C30 -72 26 -58 24 -52 L34 -58 "
        "C42 -40 36 -26 28 -14 Z",
        "flame",
        highlight=ellipse(4, -30, 22, 26),
        edge=4,
    )
    report.shape(
        "M-30 -32 L-16 -28 -6 -36 6 -26 18 -30 30 -18 Q30 4 14 20 H-16 Q-30 4 -30 -32 Z", "cream", shadow=(5, 0)
    )
    report.inlay("M-30 -40 H32 V-10 L16 -22 6 -18 -6 -28 -16 -21 -30 -25 Z", "wood0")
    report.line("M-19 -17 L-10 -6 0 -14 14 -2 m1 -9 l-1 9 -9 0", "red1", width=4)

    # The fist.
    report.shape("M-24 30 L-28 50 -8 46 4 54 20 44 14 30 Z", "cream1", edge=4)
    round_fist(report.at(-2, 26, scale=1.3, side=-1), "red")


DRAWINGS: Catalogue = {
    "villain/malgrath": malgrath,
    "villain/malgrath-beaten": malgrath_beaten,
    "hat/malgrath": crown_hat,
}
