"""Brannock is a walrus smith who has melted down all the town's spoons, except the two he wears as tusks."""

from draw.geometry import Outline, circle, ellipse, on_side, sparkle, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, drop
from draw.villains.staging import dizzy_stars, fist_with_thumb, plaster, rounded


def brannock(*, beaten: bool = False) -> Drawing:
    """Draw a walrus with an anvil for a helmet. Beaten, his tusks are bent and he has discovered the fork."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -2, -18, 6) if beaten else Piece(art, 0, -28, -4)
    _body(art)
    _head(head, beaten=beaten)
    _anvil(head.at(-8, -62, turn=-17) if beaten else head.at(0, -60), beaten=beaten)
    _tusks(head, beaten=beaten)
    _moustache(head, beaten=beaten)

    left = Piece(art, -120, 38, 0)
    right = Piece(art, 116, 100, 6)
    _hammer(left, beaten=beaten)
    if beaten:
        _fork(right)
        Piece(art, -88, -66, 30).shape(drop(0, 3, 9), "blue2", edge=4)
        dizzy_stars(art, (88, -128, 13), (-128, -92, 11))
    else:
        _melting_spoons(right)

    # The raised forearm and the two gloves.
    art.shape("M-142 76 H-98 Q-76 110 -88 138 H-142 Q-156 110 -142 76 Z", "red", shadow=(12, 0))
    art.shape("M-140 56 H-100 L-88 90 Q-120 100 -152 90 Z", "umber", shadow=6)
    art.shape("M94 116 H136 L144 138 H84 Z", "umber", shadow=(7, 0))
    fist_with_thumb(left.at(0, 0, scale=1.25), "tan")
    fist_with_thumb(right.at(0, 0, scale=1.25), "tan", side=-1)
    return art


def spoon_staff() -> Drawing:
    """Draw a giant spoon with a glowing stone in its bowl. Its origin is the grip."""
    art = Drawing(Frame(-40, -125, 80, 200))

    # The spoon and its hollow.
    handle = "M-4 -64 H4 L5 30 C14 56 8 66 0 66 C-8 66 -14 56 -5 30 Z"
    art.shape(union(handle, "M0 -120 C28 -120 36 -62 0 -56 C-36 -62 -28 -120 0 -120 Z"), "steel", shadow=4, highlight=3)
    art.fill("M0 -113 C20 -113 27 -68 0 -64 C-27 -68 -20 -113 0 -113 Z", "steel0")

    # The stone, which burns like a coal.
    art.shape("M0 -70 C-18 -72 -14 -88 -8 -94 l3 5 C-4 -96 2 -100 2 -107 C14 -96 20 -72 0 -70 Z", "GEM1", edge=3)
    art.fill("M0 -73 c-9 -2 -5 -10 1 -17 c5 7 7 15 -1 17 Z", "GEM2")

    # The leather binding.
    art.shape(rounded(-7, -50, 14, 18, 3), "orange1", edge=4)
    art.line("M-6 -43 l12 -2 M-6 -37 l12 -2", "orange0", width=2)
    return art


def _body(art: Drawing) -> None:
    """Add the great shoulders and the leather apron."""
    art.shape(
        "M-140 138 C-168 90 -160 20 -108 2 C-90 -30 -60 -44 0 -44 C60 -44 90 -30 108 2 C160 20 168 90 140 138 Z",
        "red",
        shadow=(16, -4),
        highlight=5,
    )
    art.line("M108 2 Q92 14 88 40")
    art.shape("M-80 138 L-66 52 -84 -20 -70 -28 -50 44 H50 L70 -28 84 -20 66 52 80 138 Z", "dark", shadow=(9, 0))
    art.line("M-58 70 l-2 10 m-2 10 l-2 10 m-2 10 l-2 10 M60 70 l2 10 m2 10 l2 10 m2 10 l2 10", "wood2", width=2.5)


def _head(head: Piece, *, beaten: bool) -> None:
    """Add the head, the eyes and the mouth."""
    head.shape(
        "M-58 -54 C-44 -78 44 -78 58 -54 C66 -30 80 -6 78 26 "
        "C74 66 40 78 0 78 C-40 78 -74 66 -78 26 C-80 -6 -66 -30 -58 -54 Z",
        "red",
        shadow=10,
    )
    if beaten:
        # He gazes at the fork, under eyebrows that have given up.
        for x in (-26, 30):
            head.shape(ellipse(x, -25, 16, 18), "white", edge=4)
            head.fill(circle(x + 7, -24, 5), "ink")
        head.shape("M-52 -32 L-46 -46 -16 -56 -12 -44 Z M56 -32 L50 -46 20 -56 16 -44 Z", "coal0", edge=4)
        head.shape("M-14 62 C-14 36 18 36 18 62 Q2 56 -14 62 Z", "coal0", edge=4)
        return
    for side in (1, -1):
        head.shape(on_side("M11 -22 L47 -36 C50 -10 20 -4 11 -22 Z", side), "white", edge=4)
        head.fill(circle(28 * side + 2, -22, 7), "ink")
        head.fill(circle(28 * side + 5, -22, 2), "white")
        head.shape(on_side("M6 -23 L10 -37 52 -52 52 -45 66 -46 52 -34 Z", side), "coal0", edge=4)
    head.shape("M-24 30 H28 C28 72 -24 72 -24 30 Z", "coal0", edge=4)
    head.inlay(ellipse(2, 62, 16, 11), "pink1")


def _anvil(layer: Piece, *, beaten: bool) -> None:
    """Add the anvil that he wears as a helmet."""
    top = "H-14 l10 14 10 -14 H44" if beaten else "H44"
    layer.shape(
        f"M-64 4 V-10 Q-30 -14 -28 -32 Q-30 -46 -74 -52 V-80 {top} V-74 H108 C94 -50 30 -52 28 -32 "
        "Q30 -14 64 -10 V4 Q0 -6 -64 4 Z",
        "steel",
        shadow=8,
        highlight=6,
    )
    if beaten:
        layer.line("M-4 -66 l-7 12 10 8 -5 12")
        plaster(layer.at(40, -58, turn=35, scale=0.9))
    else:
        layer.line("M-18 -15 v1 M2 -16 v1 M22 -15 v1", "steel0", width=6)


def _tusks(head: Piece, *, beaten: bool) -> None:
    """Add the two spoons that serve him as tusks."""
    for side in (1, -1):
        if beaten:
            handle = on_side("M26 30 H38 L36 64 54 78 28 94 44 110 36 118 10 92 34 78 24 70 Z", side)
            bowl = head.at(46 * side, 124, turn=-42 * side)
            spoon = union(handle, on_side(ellipse(46, 124, 16, 23, turn=-42), side))
        else:
            bowl = head.at(40 * side, 122, turn=-5 * side)
            spoon = union(on_side("M24 30 H42 L43 102 H34 Z", side), on_side(ellipse(40, 122, 21, 29, turn=-5), side))
        head.shape(spoon, "steel2")
        size = bowl.at(0, 0, scale=0.76 if beaten else 1)
        size.fill(ellipse(0, 1, 15, 22), "steel1")
        size.line("M-7 6 Q-6 15 0 16", "white", width=4)


def _moustache(head: Piece, *, beaten: bool) -> None:
    """Add the bristling moustache and the nose."""
    proud = "M0 -4 C30 -16 54 2 80 0 L72 13 86 21 70 28 76 40 60 38 58 50 42 42 32 50 22 40 10 42 0 28 Z"
    limp = "M0 -4 C36 -16 66 4 76 44 L64 38 64 56 52 42 46 56 36 42 26 50 20 38 10 40 0 28 Z"
    half = limp if beaten else proud
    head.shape(union(half, on_side(half, -1)), "cream", shadow=6)
    head.line("M1 8 V28")
    head.line("M22 16 v1 M38 12 v1 M34 25 v1 M52 21 v1 M-20 16 v1 M-36 12 v1 M-32 25 v1 M-50 21 v1", "wood2", width=4)
    head.shape("M-17 -8 C-14 -20 18 -20 20 -8 C18 4 6 10 1 10 C-4 10 -16 4 -17 -8 Z", "coal", highlight=4)


def _hammer(layer: Piece, *, beaten: bool) -> None:
    """Add the hammer. Beaten, only a stump is left."""
    if beaten:
        layer.shape("M-9 0 V-66 l6 8 4 -14 8 12 V0 Z", "tan", shadow=(5, 0))
        return
    layer.shape(rounded(-8, -152, 16, 152, 5), "tan", shadow=(5, 0))
    block = layer.at(0, -116, turn=-6)
    block.shape("M-30 -26 H30 L38 -18 V18 L30 26 H-30 L-38 18 V-18 Z", "steel", shadow=7, highlight=5)
    block.line("M-22 -24 v48 M22 -24 v48")


def _spoon(length: float) -> Outline:
    """Return a spoon that stands on the end of its handle."""
    return union(f"M-4 0 L-3 {-length} H3 L4 0 Z", ellipse(0, -length - 14, 13, 19))


def _melting_spoons(layer: Piece) -> None:
    """Add a bunch of spoons, with a flame rising behind them."""
    layer.shape(
        "M-6 -60 C-44 -70 -46 -110 -32 -138 L-24 -122 C-26 -150 -4 -158 -8 -186 C14 -170 18 -150 14 -134 "
        "L26 -148 C42 -110 36 -70 -6 -60 Z",
        "orange1",
    )
    layer.fill(
        "M-6 -66 C-36 -80 -30 -104 -26 -112 L-14 -108 C-16 -130 -4 -140 -2 -156 C20 -120 36 -80 -6 -66 Z", "gold2"
    )
    for turn, length in ((-22, 62), (18, 60), (-2, 84)):
        spoon = layer.at(0, 0, turn=turn)
        spoon.shape(_spoon(length), "steel2", edge=4)
        spoon.fill(ellipse(0, -length - 14, 8, 13), "steel1")


def _fork(layer: Piece) -> None:
    """Add the shining fork that he should have used."""
    tines = "".join(f"L{x} -152 l4 -8 4 8 V-118 h5 " for x in (-22, -9, 4))
    layer.shape(f"M-6 0 L-4 -92 Q-22 -98 -22 -116 {tines} V-152 l4 -8 4 8 V-116 Q25 -98 6 -92 L7 0 Z", "steel2")
    layer.inlay(tube((-22, -116, 4), (-12, -98, 5), (-4, -88, 3), (-5, -20, 4)), "steel1")
    layer.fill(sparkle(10, -178, 12) + sparkle(28, -84, 9), "gold2")


DRAWINGS: Catalogue = {
    "staff/brannock": spoon_staff,
    "villain/brannock": brannock,
    "villain/brannock-beaten": lambda: brannock(beaten=True),
}
