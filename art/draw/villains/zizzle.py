"""Zizzle is a little imp who has stolen every birthday cake to feed her pet."""

from draw.geometry import Outline, circle, ellipse, on_side, puff, rectangle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, drop
from draw.villains.staging import flame, rounded


def zizzle(*, beaten: bool = False) -> Drawing:
    """Draw an imp with candyfloss bunches and a bitten cake. Beaten, she wears the cake and serves a carrot."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -30, -8, 4) if beaten else Piece(art, -32, -16, -9)
    _tail(art, beaten=beaten)
    _bunches(head, beaten=beaten)
    _dress(Piece(art, -26))
    _head(head)
    if beaten:
        _bawling_face(head)
    else:
        _gleeful_face(head)
    _fringe(head, beaten=beaten)
    if beaten:
        _fallen_cake(head.at(2, -66, turn=8))
    else:
        _party_hat(head.at(-4, -72, turn=-4))

    plate = Piece(art, 104, 78, 3)
    _serving_arm(art)
    if beaten:
        _carrot(plate)
    else:
        _cake(plate)
    plate.shape("M-56 -4 H56 Q48 8 30 8 H-30 Q-48 8 -56 -4 Z", "snow", shadow=(0, -4))
    return art


def cake_hat() -> Drawing:
    """Draw a birthday cake with a bite out of it, worn as a hat."""
    art = Drawing(Frame(-110, -140, 220, 240))
    hat = Piece(art, -2, -34, -7)
    hat.shape(ellipse(0, 0, 62, 12), "snow", shadow=(0, -4))
    _tier(hat.at(0, 0), 42, 34, "ROBE")
    _tier(hat.at(-2, -35, turn=-3), 28, 28, "ROBE", bite=_bite(30, -24, 0.55))
    _candle(hat.at(-8, -64, turn=-5), "blue1")
    return art


def _tail(art: Drawing, *, beaten: bool) -> None:
    """Add the tail, with a heart at its tip."""
    if beaten:
        art.shape(tube((-80, 126, 5), (-112, 96, 4.5), (-136, 88, 4), (-146, 104, 4)), "pink0")
        tip = Piece(art, -147, 110, 180)
    else:
        art.shape(tube((-80, 124, 5), (-124, 124, 4.5), (-144, 100, 4), (-134, 70, 4)), "pink0")
        tip = Piece(art, -134, 68, 8)
    tip.shape("M0 -24 C8 -14 20 -8 15 2 Q8 10 0 2 Q-8 10 -15 2 C-20 -8 -8 -14 0 -24 Z", "red1")


def _bunches(head: Piece, *, beaten: bool) -> None:
    """Add the two clouds of hair, which sag when she is beaten."""
    for side in (1, -1):
        bunch = (
            head.at(88 * side, -26, turn=30 * side, scale=0.85) if beaten else head.at(76 * side, -70, turn=10 * side)
        )
        cloud = puff((-34, -10), (-20, -34), (8, -37), (32, -18), (35, 10), (16, 34), (-16, 32), bulge=0.36)
        bunch.shape(cloud, "pink", shadow=9)
        bunch.line(on_side("M-4 -2 C4 -8 10 4 2 8 C-14 14 -20 -12 -2 -18 Q14 -22 20 -8", side), "pink0")


def _dress(body: Piece) -> None:
    """Add the party dress, with its puffed sleeves and its bow."""
    body.shape("M-66 138 Q-56 110 -38 96 L-34 44 H34 L38 96 Q56 110 66 138 Z", "pink", shadow=(13, 0))
    body.inlay("M-70 140 V128 " + "q10 -14 20 0 " * 7 + "V140 Z", "white")
    body.shape(tube((-54, 74, 9), (-76, 96, 8), (-48, 110, 8)), "skin", shadow=4)
    body.shape(circle(-44, 109, 11), "skin1", edge=4)
    body.shape(ellipse(-46, 68, 23, 20), "pink", shadow=7)
    body.shape(ellipse(46, 68, 23, 20), "pink", shadow=7)
    body.shape("M0 74 L-26 60 Q-32 76 -24 92 Z M0 74 L26 60 Q32 76 24 92 Z", "teal", shadow=4, edge=4)
    body.shape(circle(0, 75, 7), "gold1", edge=4)


def _head(head: Piece) -> None:
    """Add the pointed ears and the round face."""
    for side in (1, -1):
        head.shape(on_side("M54 -12 Q78 -10 98 -22 Q92 20 56 24 Z", side), "skin1")
        head.fill(on_side("M62 -2 Q76 -2 86 -8 Q80 10 62 14 Z", side), "skin0")
    head.shape("M-62 -16 C-62 -76 62 -76 62 -16 C76 40 40 64 0 64 C-40 64 -76 40 -62 -16 Z", "skin", shadow=7)


def _gleeful_face(head: Piece) -> None:
    """Add the wild eyes and a grin full of pointed teeth."""
    # One eye is narrowed and the other is far too wide.
    head.shape("M-48 -18 L-10 -6 C-10 18 -52 16 -48 -18 Z", "white", edge=4)
    head.inlay(circle(-23, -4, 11), "teal0")
    head.inlay(circle(-22, -5, 6), "ink")
    head.fill(circle(-18, -3, 2.5), "white")
    head.line("M-55 -23 L-48 -17 -9 -6", width=5)
    head.shape(ellipse(31, -10, 19, 21), "white", edge=5)
    head.fill(circle(35, -9, 11), "teal0")
    head.fill(circle(36, -9, 6), "ink")
    head.fill(circle(40, -13, 3), "white")
    head.line("M46 -23 l9 -6 M50 -15 l8 -2 M0 12 l4 3 4 -3")

    # The grin.
    head.fill(ellipse(-50, 18, 9, 5), "pink1")
    head.fill(ellipse(55, 12, 8, 5), "pink1")
    head.shape("M-42 20 Q4 30 50 16 C42 66 -30 68 -42 20 Z", "red0", edge=4)
    head.inlay(ellipse(6, 57, 20, 11), "red2")
    head.inlay("M-44 16 H52 V18 L41 33 34 22 25 38 16 26 6 40 -3 27 -13 39 -21 25 -31 35 Z", "white")


def _bawling_face(head: Piece) -> None:
    """Add the screwed-up eyes, the wail and the tears."""
    head.shape("M-32 52 C-44 -2 46 -2 36 52 Q2 62 -32 52 Z", "red0", edge=4)
    head.inlay(ellipse(2, 56, 22, 15), "red2")
    head.inlay("M-26 8 H30 V18 L21 27 14 15 2 24 -10 15 -17 27 -26 18 Z", "white")
    for side in (1, -1):
        tears = "M38 -2 C70 -16 104 10 106 56 Q98 68 90 58 Q82 64 78 54 C76 24 62 6 38 4 Z"
        head.shape(on_side(tears, side), "blue2", edge=4)
        head.line(on_side("M62 2 Q88 14 92 44", side), "white")
        head.line(on_side("M44 -18 L14 -6 44 2", side), width=5)
    head.at(-112, 80, turn=20).shape(drop(0, 2, 7), "blue2", edge=4)


def _fringe(head: Piece, *, beaten: bool) -> None:
    """Add the hair on top of her head, and her horns unless the cake hides them."""
    if not beaten:
        for side in (1, -1):
            head.shape(on_side("M26 -66 Q40 -82 36 -102 Q62 -84 50 -52 Z", side), "cream", shadow=4)
    head.shape(
        "M-64 4 C-88 -98 88 -98 64 -4 Q60 -30 48 -42 Q30 -32 16 -44 Q10 -26 -2 -20 L-10 -36 "
        "Q-24 -26 -44 -34 Q-58 -22 -64 4 Z",
        "pink",
        shadow=(4, -6),
        highlight="M8 -66 Q32 -66 46 -52 Q28 -58 8 -58 Z",
    )


def _party_hat(hat: Piece) -> None:
    """Add the striped party hat."""
    hat.shape("M-26 0 L0 -70 26 0 Q0 10 -26 0 Z", "gold1")
    hat.inlay("M-30 -8 L30 -28 V-16 L-30 6 Z M-30 -32 L30 -54 V-42 L-30 -20 Z", "teal0")
    hat.shape(circle(0, -72, 9), "red1")


def _serving_arm(art: Drawing) -> None:
    """Add the arm that holds up the plate."""
    art.shape(tube((38, 80, 9), (66, 116, 8.5), (98, 100, 8)), "skin", shadow=4)
    fingers = tube((100, 98, 9), (118, 94, 7), (132, 89, 4))
    art.shape(union(fingers, tube((98, 99, 9), (86, 92, 5), (80, 87, 4))), "skin", shadow=3)
    art.shape(ellipse(20, 68, 23, 20), "pink", shadow=7)


def _bite(x: float, y: float, size: float) -> Outline:
    """Return the hole that a set of large teeth leaves."""
    teeth = ((-10, -14), (-13, 4), (0, 16))
    return union(circle(x, y, 16 * size), *(circle(x + dx * size, y + dy * size, 11 * size) for dx, dy in teeth))


def _tier(layer: Piece, half_width: int, height: int, paint: str, *, bite: Outline | None = None) -> None:
    """Add one tier of a cake, with icing that runs down its side."""
    sponge: Outline = rounded(-half_width, -height, 2 * half_width, height, 6)
    layer.shape(sponge if bite is None else subtract(sponge, bite), paint, shadow=(8, 0))
    drips = "c0 14 12 14 12 0 q3 -5 6 0 c0 7 10 7 10 0 " * 4
    layer.inlay(f"M{-half_width - 2} {-height - 4} v14 {drips} v-14 Z", "white")


def _candle(layer: Piece, colour: str) -> None:
    """Add a lit birthday candle."""
    layer.shape(rectangle(-3, -16, 7, 16), colour, edge=4)
    layer.shape(flame(0, -18, 18), "gold1", edge=4)


def _cake(plate: Piece) -> None:
    """Add the leaning cake, with a dog's bone on its side and a monstrous bite out of it."""
    _tier(plate.at(0, -5), 47, 46, "umber")
    _tier(plate.at(3, -52, turn=3), 39, 42, "teal", bite=_bite(38, -22, 1.05))
    _tier(plate.at(4, -95, turn=-5), 28, 36, "red")
    for x, turn in ((-14, -14), (1, -3), (16, 10)):
        _candle(plate.at(x, -132, turn=turn), "blue1")
    plate.line("M-12 -17 H16", "cream1", width=6)
    plate.line("M-15 -20 v1 M-15 -15 v1 M19 -20 v1 M19 -15 v1", "cream1", width=7)


def _fallen_cake(layer: Piece) -> None:
    """Add the cake that has landed on her head."""
    _tier(layer.at(0, -4), 44, 38, "teal", bite=_bite(46, -34, 0.9))
    _tier(layer.at(-10, -42, turn=-18), 28, 30, "red")
    _candle(layer.at(-22, -70, turn=-38), "blue1")
    layer.shape(
        "M-58 4 C-64 -14 -40 -12 -30 -10 Q0 -18 30 -10 C66 -18 64 4 52 8 C56 30 38 30 38 12 Q28 6 22 12 "
        "C22 26 6 26 6 12 Q-8 6 -18 14 C-14 42 -36 42 -34 16 Q-52 18 -58 4 Z",
        "fur",
        shadow=4,
    )


def _carrot(plate: Piece) -> None:
    """Add the one carrot that her pet's diet allows."""
    plate.shape("M22 -16 L24 -48 33 -30 46 -46 43 -26 56 -22 28 -10 Z", "green1", edge=4)
    plate.shape("M-36 -7 Q-4 -26 22 -28 Q36 -16 24 -5 Z", "orange", shadow=4)
    plate.line("M-6 -19 l2 6 M10 -24 l2 8", width=2.5)


DRAWINGS: Catalogue = {
    "hat/zizzle": cake_hat,
    "villain/zizzle": zizzle,
    "villain/zizzle-beaten": lambda: zizzle(beaten=True),
}
