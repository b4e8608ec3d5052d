"""Pomposa is a flamingo and a diva, who has held one note for nine days."""

from draw.geometry import Outline, circle, ellipse, puff, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, above_base, drop, ring, stare

_WING = (
    "M0 16 C-10 -20 20 -44 50 -52 C74 -58 96 -74 106 -88 C118 -72 108 -54 94 -44 C104 -46 112 -48 120 -52 "
    "C122 -32 106 -20 90 -16 C98 -14 104 -14 112 -16 C108 2 90 8 74 6 C78 10 84 12 90 14 C66 32 20 36 0 16 Z"
)


def pomposa() -> Drawing:
    """Draw a flamingo in a towering wig, whose top note bursts the glass that she holds."""
    art = Drawing(BUST_FRAME)
    _wing(Piece(art, -54, 90, turn=16, scale=1.05, side=-1))

    # The wing that holds the glass, and the feathers that curl round its stem.
    art.shape("M30 84 Q70 116 108 92 L132 100 Q132 120 116 120 Q114 134 96 131 Q88 138 70 138 H30 Z", "pink", shadow=7)
    _glass(Piece(art, 128, 64, turn=4))
    art.shape("M104 96 C108 80 134 82 140 90 Q142 97 134 98 Q142 108 128 109 Q112 114 104 96 Z", "pink1")
    art.line("M122 96 l12 2", width=2.5)

    _body(art, tube((-14, 84, 24), (0, 52, 15), (-12, 32, 14), (-34, 14, 14), (-42, -16, 17)))
    art.line("M-16 50 Q0 52 12 38", width=13)
    art.line("M-16 50 h.6 M-6 50 h.6 M4 46 h.6 M12 38 h.6", "white", width=9)

    head = Piece(art, -30, -38, turn=-13, scale=1.12)
    _head(head, beaten=False)
    _wig(head.at(-8, -32, turn=-4, scale=0.94))
    _note(Piece(art, 130, -128, turn=12))
    return art


def pomposa_beaten() -> Drawing:
    """Draw her slain, with a knot in her neck and her wig adrift, and peeking to see how the audience takes it."""
    art = Drawing(BUST_FRAME)
    _wing(Piece(art, -52, 92, turn=-22, scale=0.84, side=-1))
    _wing(Piece(art, 36, 104, turn=22, scale=0.64))

    # The neck, which loops the loop and crosses in front of itself.
    loop = ring(-90, -48, 47, 21)
    art.shape(tube((-50, -20, 12), (-12, -34, 12)), "pink1")
    _body(art, union(tube((-12, 84, 24), (-36, 36, 14), (-53, -8, 13), (-56, -48, 13)), loop))
    art.fill("M-90 -26 Q-60 -24 -16 -46 L-8 -22 Q-56 0 -90 -2 Z", "pink1")
    art.fill("M-96 -11 Q-56 -4 -10 -28 L-8 -22 Q-56 0 -94 -1 Z", "pink0")
    art.line("M-88 -26 Q-60 -25 -16 -47 M-8 -21 Q-56 1 -90 0", width=3.5)

    head = Piece(art, 26, -22, turn=14, scale=1.08)
    _head(head, beaten=True)
    _wig(head.at(0, -34, turn=14, scale=0.88))

    # Two loose feathers, and the smallest of notes.
    for x, y, turn in ((-134, 26, -40), (-66, -132, 50)):
        feather = Piece(art, x, y, turn=turn)
        feather.shape("M0 -18 C13 -6 10 10 0 14 C-10 8 -11 -6 0 -18 Z", "pink1", edge=4)
        feather.line("M0 -6 V20", "pink0", width=2.5)
    _note(Piece(art, 146, 90, turn=20, scale=0.45))
    return art


def wig_hat() -> Drawing:
    """Draw her powdered wig for a player. Its origin is the centre of the head."""
    art = Drawing(Frame(-120, -170, 240, 270))
    _wig(Piece(art, -1, -33, turn=-3, scale=0.98))
    return art


def _wing(wing: Piece) -> None:
    """Add a wing that spreads to the right from its shoulder."""
    wing.shape(_WING, "pink", shadow=7)
    wing.inlay("M84 -100 Q92 -50 76 -30 Q78 -6 52 36 H140 V-100 Z", "pink0")
    wing.line("M94 -44 Q80 -36 62 -32 M90 -16 Q76 -12 58 -12 M74 6 Q62 6 50 4")


def _body(art: Drawing, neck: Outline) -> None:
    """Add the neck and the puffed chest, in a gown with a trim of feathers."""
    art.shape(union(above_base(ellipse(-8, 116, 66, 54)), neck), "pink", shadow=(9, 0))
    art.inlay("M-90 90 L-4 116 70 90 V140 H-90 Z", "violet0")
    art.shape(
        puff(
            (-84, 90),
            (-66, 74),
            (-46, 86),
            (-26, 100),
            (-4, 106),
            (18, 98),
            (36, 84),
            (54, 74),
            (68, 92),
            (52, 110),
            (28, 122),
            (-4, 126),
            (-36, 122),
            (-64, 110),
            bulge=0.36,
        ),
        "fur",
        shadow=6,
    )
    art.shape(ellipse(-4, 112, 13, 17), "gold", shadow=3, edge=4)
    art.fill(ellipse(-4, 111, 7, 10), "teal0")


def _head(head: Piece, *, beaten: bool) -> None:
    """Add the head and the great hooked beak."""
    # The inside of the mouth, the tongue and the lower beak.
    jaw = head.at(24, 12, turn=-24 if beaten else 0)
    if not beaten:
        head.shape("M20 -6 L76 -10 Q50 20 64 52 L20 30 Z", "red0")
    jaw.shape(tube((4, 8, 7), (24, 14, 7), (40, 8, 6), (54, 14, 5), (66, 10, 3)), "red2", edge=4)
    jaw.shape("M-4 4 C14 22 40 24 58 34 Q70 44 68 62 C44 50 4 52 -12 18 Z", "cream", shadow=5)
    jaw.inlay("M50 20 Q48 44 34 60 L90 70 V20 Z", "coal0")

    # The head, its blush and its beauty spot.
    head.shape("M-44 -4 C-44 -52 40 -54 42 -8 Q26 4 26 30 C0 48 -44 36 -44 -4 Z", "pink", shadow=8)
    head.fill(ellipse(-10, 19, 13, 8), "red2")
    head.fill(circle(10, 24, 2.5), "ink")

    # The upper beak.
    head.shape(
        "M28 -26 C50 -34 76 -44 94 -38 C114 -28 122 0 114 22 C106 4 96 -8 82 -8 Q50 -4 22 12 Q18 -10 28 -26 Z",
        "cream",
        shadow=5,
    )
    head.inlay("M92 -50 Q94 -20 82 4 L130 30 V-50 Z", "coal0")
    head.line("M100 -26 q8 8 10 20", "night4")
    head.line("M42 -20 l12 -4")

    # The painted eye and its lashes.
    eye = head.at(-4, -8)
    if beaten:
        stare(eye, 18, 17, pupil=(-6, 8, 5), lid=(5, -3, "teal1"))
        eye.line("M-17 5 l-10 2 M-17 5 l-8 9", width=3.5)
        head.shape(drop(-14, 26, 8) + drop(-4, 62, 6), "blue2", edge=4)
    else:
        stare(eye, 18, 17, pupil=(3, 6, 7), lid=(-6, 3, "teal1"))
        eye.line("M-17 -4 q-8 0 -14 -8 M-17 -3 q-8 5 -16 2", width=4)


def _wig(wig: Piece) -> None:
    """Add the powdered wig, whose origin is the middle of its hairline."""
    # The plumes.
    for turn, paint, quill in ((-30, "pink0", "pink1"), (4, "teal1", "teal0")):
        plume = wig.at(-22, -46, turn=turn)
        plume.shape(
            "M4 0 C6 -34 -10 -60 -36 -58 C-56 -56 -64 -38 -56 -26 Q-50 -38 -42 -36 L-42 -31 "
            "Q-30 -34 -26 -26 L-28 -22 Q-14 -18 -8 2 Z",
            paint,
        )
        plume.line("M-2 -4 Q-14 -52 -46 -46", quill, width=2.5)

    # The three tiers of hair.
    wig.shape(circle(6, -84, 17), "fur", shadow=5)
    wig.shape(puff((-32, -40), (-22, -68), (6, -76), (32, -66), (38, -40), bulge=0.32), "fur", shadow=8)
    wig.shape(
        puff((-44, 4), (-44, -26), (-18, -46), (20, -46), (46, -28), (42, -2), (0, -2), bulge=0.28), "fur", shadow=8
    )
    wig.line("M-26 -10 Q-28 -28 -14 -36 M-8 -56 q0 -8 8 -10", "violet2")

    # The side curls.
    for x, y in ((-46, -6), (-48, 16)):
        wig.shape(circle(x, y, 13), "fur", shadow=4, edge=4)
        wig.line(f"M{x} {y} q6 -4 4 4 q-8 6 -10 -4", "violet1", width=2.5)

    # The tiara.
    wig.shape("M-8 -4 L-12 -24 2 -16 16 -38 26 -16 42 -24 38 -2 Q16 -10 -8 -4 Z", "gold", shadow=3, edge=4)
    wig.fill(ellipse(15, -17, 4, 6), "red1")


def _glass(glass: Piece) -> None:
    """Add a goblet whose top is flying to pieces."""
    glass.shape(
        "M-22 -22 L-12 -10 -6 -26 4 -8 12 -22 22 -14 C22 4 12 10 3 12 V52 L16 60 H-16 L-3 52 V12 "
        "C-16 10 -24 -2 -22 -22 Z",
        "blue2",
    )
    glass.inlay("M-30 -2 H30 V11 H-30 Z", "red0")
    glass.shape("M-22 -38 l-8 -16 16 6 Z M0 -40 l2 -22 10 16 Z M18 -32 l8 -18 4 14 Z", "blue2", edge=4)


def _note(note: Piece) -> None:
    """Add a golden quaver."""
    note.shape(
        "M-2 -44 H6 C10 -32 32 -30 26 -4 C22 -16 16 -20 6 -22 V14 C6 34 -28 36 -28 18 C-28 6 -12 0 -2 6 Z",
        "gold",
        shadow=4 * note.scale,
    )


DRAWINGS: Catalogue = {
    "villain/pomposa": pomposa,
    "villain/pomposa-beaten": pomposa_beaten,
    "hat/pomposa": wig_hat,
}
