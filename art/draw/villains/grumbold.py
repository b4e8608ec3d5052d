"""Grumbold is a toad who has put a toll booth on every road, and takes the money with his tongue."""

from draw.geometry import circle, ellipse, rectangle, sparkle, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece
from draw.villains.staging import coin, dizzy_stars, fist_with_thumb, plaster, rounded, spiral


def grumbold(*, beaten: bool = False) -> Drawing:
    """Draw a toad in uniform with a striped barrier. Beaten, he still holds out his hand for the exit fee."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, 4, 2, 7) if beaten else Piece(art, 2, -12, -5)
    _coat(art)
    _barrier(Piece(art, -116, 96, -5), beaten=beaten)
    _head(head)
    if beaten:
        _cap(head.at(8, -88, turn=14), beaten=True)
        _dazed_face(head)
        dizzy_stars(art, (132, -64, 14), (116, -116, 10))
    else:
        _cap(head.at(2, -76, turn=6), beaten=False)
        _greedy_face(head)
    fist_with_thumb(Piece(art, -116, 98, -5), "green")
    _open_hand(Piece(art, 112, 106, -6), beaten=beaten)
    return art


def barrier_staff() -> Drawing:
    """Draw a striped toll barrier with a stop sign on top. Its origin is the grip."""
    art = Drawing(Frame(-40, -125, 80, 200))

    # The pole and its stripes.
    art.shape(rounded(-6, -72, 12, 136, 4), "cream1")
    art.inlay("".join(rectangle(-8, y, 16, 15) for y in range(-50, 64, 30)), "red1")

    # The sign, and the coin that hangs from it.
    art.line("M18 -76 V-58")
    coin(Piece(art, 20, -50, scale=0.55))
    _stop_sign(Piece(art, 0, -92, scale=0.88))
    return art


def _coat(art: Drawing) -> None:
    """Add the coat that his belly has outgrown."""
    # The coat, and the belly between its edges.
    art.shape("M-138 138 C-150 80 -124 30 -70 22 H74 C124 30 146 80 136 138 Z", "iron", shadow=(16, 0), highlight=6)
    art.shape("M-30 60 H40 Q26 100 46 138 H-38 Q-16 100 -30 60 Z", "lime", shadow=(7, 0), edge=4)
    art.line("M-82 84 Q-92 110 -86 136 M84 84 Q92 110 88 136")

    # The straining braid and its buttons.
    art.line("M-40 102 H48 M-46 124 H54", "gold1", width=5)
    for x, y in ((-42, 102), (50, 102), (-48, 124), (56, 124)):
        art.shape(circle(x, y, 6.5), "gold1", edge=4)

    # The epaulette.
    art.shape("M92 38 L136 48 142 72 130 66 126 76 116 66 110 72 92 56 Z", "gold0", edge=4)
    art.shape(ellipse(112, 42, 27, 11, turn=22), "gold1", edge=4)


def _barrier(layer: Piece, *, beaten: bool) -> None:
    """Add the striped barrier and its stop sign. Beaten, the barrier is snapped."""
    end = "M-13 -164 l7 8 6 -12 6 10 7 -6" if beaten else "M-13 -258 l13 -8 13 8"
    layer.shape(f"{end} V43 L-13 41 Z", "cream", shadow=(5, 0))
    layer.inlay("".join(rectangle(-15, y, 30, 28) for y in range(-270, 40, 56)), "red1")

    sign = layer.at(0, -204)
    if beaten:
        stump = layer.at(10, -176, turn=48)
        stump.shape("M-13 -92 l13 -8 13 8 V0 l-7 -7 -6 10 -6 -9 -7 6 Z", "cream1")
        stump.inlay(rectangle(-15, -104, 30, 22), "red1")
        sign = stump.at(0, -46)
    _stop_sign(sign)


def _stop_sign(sign: Piece) -> None:
    """Add an eight-sided sign that bars the way."""
    octagon = "M-12 -29 H12 L29 -12 V12 L12 29 H-12 L-29 12 V-12 Z"
    sign.shape(octagon, "red", shadow=5, highlight=3)
    sign.fill(rounded(-19, -6, 38, 12, 3), "white")


def _head(head: Piece) -> None:
    """Add the head, the throat and the warts."""
    head.shape(ellipse(2, 48, 78, 46), "lime", shadow=9)
    head.line("M-34 76 Q2 88 42 74", "green1")
    jowls = "M-100 14 C-100 -36 -60 -58 0 -58 C60 -58 100 -36 102 10 C104 50 50 60 0 60 C-50 60 -100 54 -100 14 Z"
    head.shape(union(jowls, circle(-46, -52, 33), circle(50, -52, 31)), "green", shadow=9)
    for x, y, radius in ((-76, -14, 6), (-62, -6, 3.5), (-86, 0, 3), (78, -22, 4.5), (66, -16, 2.5)):
        head.fill(circle(x, y, radius), "green2")
    head.line("M-4 -20 l3 4 M16 -20 l-3 4", width=4)


def _cap(cap: Piece, *, beaten: bool) -> None:
    """Add the tall cap, which is also a money box."""
    crown = "M-30 0 L-38 -14 -28 -24 -42 -38 -6 -34 36 -46 28 -26 38 -16 30 0 Z"
    cap.shape(crown if beaten else "M-30 0 L-40 -66 Q0 -82 40 -66 L30 0 Z", "red", shadow=(11, 0))
    cap.inlay("M-44 -16 Q0 -26 44 -16 V4 H-44 Z", "gold1")
    if not beaten:
        cap.shape("M-11 -36 C-18 -66 24 -66 17 -36 Z", "gold", shadow=3, edge=4)
        cap.line("M-16 -35 H22", width=6)
    cap.shape("M-34 -3 Q0 -12 34 -3 Q28 15 0 16 Q-28 15 -34 -3 Z", "coal", highlight=4)


def _greedy_face(head: Piece) -> None:
    """Add the hooded eyes, the grin, and the tongue that has caught a coin."""
    # The eyes, with a toad's flat pupils.
    for x, lid, lash in (
        (-44, "M-72 -80 H-16 V-46 L-72 -62 Z", "M-70 -61 L-18 -46"),
        (50, "M22 -80 H78 V-66 L22 -50 Z", "M25 -50 L75 -65"),
    ):
        head.shape(circle(x, -48, 23), "gold2", edge=4)
        head.fill(ellipse(x + 6, -44, 12, 9), "ink")
        head.fill(circle(x + 11, -46, 3), "white")
        head.inlay(lid, "green0")
        head.line(lash, width=6)

    # The grin and its teeth, one of which is gold.
    head.shape("M-76 10 Q0 26 84 -4 C76 50 -44 62 -76 10 Z", "coal0", edge=4)
    head.inlay("M-80 0 H90 V4 Q0 42 -80 20 Z", "white")
    head.fill("M-32 16 L-14 16 V28 L-32 27 Z", "gold1")
    head.line("M-50 14 v10 M-32 16 v11 M-14 16 v12 M6 15 v11 M26 12 v11 M46 8 v10", width=2)
    head.line("M-84 16 q2 -10 12 -12 M80 -11 q10 2 12 11")

    # The eyebrows.
    head.shape("M-14 -46 L-20 -64 Q-52 -70 -84 -92 L-78 -78 -94 -76 -76 -62 Z", "snow", shadow=3, edge=4)
    head.shape("M22 -50 L26 -68 Q58 -76 86 -98 L82 -84 98 -84 80 -66 Z", "snow", shadow=3, edge=4)

    # The tongue, which curls around a coin.
    coin(head.at(131, -62, turn=14, scale=1.1))
    tongue = tube(
        (56, 27, 9), (92, 38, 8), (128, 24, 7), (140, -8, 7), (116, -36, 6), (105, -62, 5), (116, -84, 4), (136, -88, 2)
    )
    head.shape(union(tongue, "M6 42 Q24 20 58 18 L60 36 Q36 36 30 42 Z"), "pink", shadow=4)
    head.fill(sparkle(152, -82, 11), "white")


def _dazed_face(head: Piece) -> None:
    """Add a dizzy eye, a black eye, and a crumpled tongue."""
    # The eyes.
    head.shape(circle(-44, -48, 25), "gold2", edge=4)
    head.line(spiral(-45, -47, 17), width=4)
    head.shape(circle(50, -48, 24), "violet", shadow=6, edge=4)
    head.line("M31 -46 Q50 -36 69 -48", width=5)
    head.shape("M-20 -88 L-16 -74 Q-50 -76 -76 -48 L-78 -60 -90 -58 Q-62 -88 -20 -88 Z", "snow", shadow=3, edge=4)
    head.shape("M32 -80 L30 -68 Q60 -72 80 -42 L84 -54 95 -52 Q72 -84 32 -80 Z", "snow", shadow=3, edge=4)
    plaster(head.at(78, 0, turn=30, scale=0.9))

    # The mouth and its last tooth.
    head.shape("M-72 36 C-60 -6 50 -8 70 34 Q50 26 34 34 Q0 26 -24 36 Q-50 28 -72 36 Z", "coal0", edge=4)
    head.fill("M-34 8 l15 -3 1 14 -15 2 Z", "white")

    # The tongue, which is folded like a strip of tickets.
    head.shape("M-2 24 Q18 14 40 24 L46 56 34 72 50 92 Q44 112 18 100 L4 74 14 56 Z", "pink", shadow=4)
    head.line("M14 56 H46 M4 74 L34 72 M20 26 l6 20", "pink0")


def _open_hand(hand: Piece, *, beaten: bool) -> None:
    """Add the hand that he holds out for money."""
    hand.shape("M-36 2 L-8 -4 8 30 -26 26 Z", "gold", shadow=4)
    palm = union(
        ellipse(2, 6, 24, 15),
        tube((10, 10, 7), (30, 8, 6), (42, -2, 7)),
        tube((8, 0, 7), (22, -4, 6), (30, -16, 7)),
        tube((-10, 2, 8), (-22, -6, 6), (-24, -16, 7)),
    )
    hand.shape(palm, "green", shadow=5)
    if beaten:
        hand.line("M-8 4 q10 6 20 0", "green0")
        return
    for x, y in ((-12, -8), (-14, -17), (-11, -26)):
        hand.shape(rectangle(x, y, 30, 7), "gold1", edge=4)


DRAWINGS: Catalogue = {
    "staff/grumbold": barrier_staff,
    "villain/grumbold": grumbold,
    "villain/grumbold-beaten": lambda: grumbold(beaten=True),
}
