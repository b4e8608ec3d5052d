"""Tock is a clockmaker with a cuckoo clock for a head, who has made it Monday forever."""

from draw.geometry import circle, ellipse, move, puff, rectangle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece
from draw.villains.staging import cog, rounded, spiral


def tock(*, beaten: bool = False) -> Drawing:
    """Draw a clockwork man whose clock hands are his eyebrows. Even his coffee has its own rain cloud."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, 2, -12, -9) if beaten else Piece(art, 0, -20, 4)
    _key(Piece(art, -94, 90, -84 if beaten else -70, 0.95))
    _body(art, beaten=beaten)
    _case(head, beaten=beaten)
    if beaten:
        _panicked_face(head)
        _broken_cuckoo(art)
        for x, y, radius in ((112, -140, 17), (136, -92, 12)):
            art.shape(cog(x, y, radius), "gold1", edge=4)
            art.fill(circle(x, y, radius * 0.3), "ink")
    else:
        _stern_face(head)
        _cuckoo_on_tongs(art)
    _coffee(art, beaten=beaten)
    return art


def clock_staff() -> Drawing:
    """Draw a staff with a little cuckoo clock on top. Its origin is the grip."""
    art = Drawing(Frame(-40, -125, 80, 200))

    # The shaft, and the cog under the clock.
    art.shape(rounded(-4, -60, 8, 124, 3), "gold", shadow=(3, 0))
    art.shape(cog(0, -54, 15), "steel1", edge=4)

    # The case, the dial and the roof.
    art.shape("M-20 -58 V-94 L0 -112 20 -94 V-58 Z", "gold", shadow=4)
    art.shape(circle(0, -78, 15), "GEM2", edge=4)
    art.line("M-7 -84 L0 -77 9 -86")
    art.shape("M0 -120 L30 -94 24 -87 0 -107 -24 -87 -30 -94 Z", "blue", shadow=3)
    return art


def _key(layer: Piece) -> None:
    """Add the winding key in his back."""
    bow = union(rectangle(-7, -30, 14, 70), circle(-20, -42, 22), circle(20, -42, 22), rectangle(-14, -44, 28, 20))
    layer.shape(subtract(bow, union(circle(-21, -43, 9), circle(21, -43, 9))), "steel", shadow=5)


def _body(art: Drawing, *, beaten: bool) -> None:
    """Add the brass body, the waistcoat, and the pendulum that he wears as a tie."""
    # The near arm and its shoulder.
    art.shape("M-84 84 H-60 V138 H-88 Z", "gold", shadow=(8, 0))
    art.line("M-85 112 h24 M-86 125 h25", width=2.5)
    art.shape(circle(-68, 84, 21), "gold", shadow=6)
    art.shape(tube((68, 88, 11), (88, 125, 10), (120, 112, 10)), "gold", shadow=5)
    art.shape(circle(66, 84, 21), "gold", shadow=6)

    # The waistcoat and the shirt.
    art.shape("M-52 138 L-60 66 -24 50 H24 L58 66 52 138 Z", "blue", shadow=(16, 0))
    art.shape("M-28 52 H28 L24 138 H-24 Z", "coal0", edge=4)

    # The pendulum and the collar.
    tie = Piece(art, 0, 58, 30 if beaten else -9)
    tie.shape(rectangle(-3, 0, 6, 46), "gold0", edge=4)
    tie.shape(circle(0, 56, 16), "gold", shadow=4, highlight=3)
    art.shape("M-32 48 H32 L24 78 0 62 -24 78 Z", "white", edge=4)


def _case(head: Piece, *, beaten: bool) -> None:
    """Add the clock's case, its roof and its dial. Beaten, the roof has been knocked loose."""
    head.shape("M-72 -50 L0 -112 72 -50 66 56 76 60 V70 H-76 V60 L-66 56 Z", "gold", shadow=(10, -5))
    head.shape("M-16 -60 V-78 C-16 -98 16 -98 16 -78 V-60 Z", "coal0", edge=4)
    roof = head.at(14, -130, turn=17) if beaten else head.at(0, -116)
    roof.shape("M0 -24 Q40 26 98 58 L86 78 Q40 52 0 10 Q-40 52 -86 78 L-98 58 Q-40 26 0 -24 Z", "blue", shadow=7)
    roof.line("M22 2 l-9 12 M46 24 l-9 12 M72 44 l-8 12 M-22 2 l9 12 M-46 24 l9 12 M-72 44 l8 12", "blue0")
    roof.shape(circle(0, -27, 8), "gold1")

    head.shape(circle(0, 4, 58), "cream", shadow=6)
    for hour in range(12):
        head.line(move("M0 -53 v5", 0, 4, turn=30 * hour), "wood1")


def _clock_hand(layer: Piece, length: int) -> None:
    """Add one hand of the clock, which points straight up until it is turned."""
    layer.fill(f"M-3 0 L-4 {16 - length} H-9 L0 {-length} 9 {16 - length} H4 L3 0 Z", "ink")


def _stern_face(head: Piece) -> None:
    """Add a face that has not slept for years, frowning at ten past ten."""
    # The eyes and the bags under them.
    head.fill(ellipse(-24, 10, 18, 14), "violet2")
    head.fill(ellipse(25, 8, 19, 16), "violet2")
    head.shape("M-42 -16 L-7 0 C-10 22 -48 18 -42 -16 Z", "white", edge=4)
    head.shape("M43 -22 L7 0 C12 22 50 14 43 -22 Z", "white", edge=4)
    head.fill(circle(-22, 1, 6), "ink")
    head.fill(circle(26, -1, 6), "ink")

    # The hands and the pin between them.
    _clock_hand(head.at(0, 2, turn=-63), 60)
    _clock_hand(head.at(0, 2, turn=58), 72)
    head.shape(circle(0, 4, 6), "red1", edge=4)

    # The clenched smile.
    head.shape("M-24 33 Q4 36 32 24 C28 52 -14 56 -24 33 Z", "white", edge=4)
    head.line("M-11 35 v11 M2 34 v14 M15 31 v14", width=2.5)


def _panicked_face(head: Piece) -> None:
    """Add a face that has seen Tuesday, with its eyebrows drooping to twenty past eight."""
    head.shape(circle(-23, 0, 17), "white", edge=4)
    head.line(spiral(-24, 1, 11))
    head.shape(circle(24, -2, 20), "white", edge=4)
    head.fill(circle(31, -2, 4.5), "ink")
    _clock_hand(head.at(0, -34, turn=-114), 56)
    _clock_hand(head.at(0, -34, turn=108), 66)
    head.shape(circle(0, -34, 6), "red1", edge=4)
    head.shape("M-24 48 C-24 16 24 16 24 48 Q12 44 0 50 Q-12 44 -24 48 Z", "coal0", edge=4)
    head.inlay(ellipse(0, 50, 14, 10), "red1")
    head.inlay(rectangle(-20, 20, 40, 11), "white")


def _bird(bird: Piece, *, beaten: bool) -> None:
    """Add the scrawny wooden cuckoo, which faces left and shouts."""
    bird.shape("M-20 -24 L-46 -30 -28 -16 -42 -6 -18 -12 Z", "orange1", edge=4)
    tail = "M14 4 L42 -22 40 -8 50 -8 24 16 Z"
    neck = tube((-12, -18, 8), (-8, -4, 6), (0, 8, 10))
    bird.shape(union(circle(-13, -20, 13), neck, ellipse(6, 10, 21, 14), tail), "snow", shadow=4)
    bird.shape("M0 6 Q8 -14 20 -24 L20 -14 26 -14 Q24 8 0 6 Z", "blue1", edge=4)
    if beaten:
        bird.line("M-17 -25 l8 8 M-9 -25 l-8 8")
    else:
        bird.fill(circle(-14, -21, 4), "ink")


def _cuckoo_on_tongs(art: Drawing) -> None:
    """Add the cuckoo, shot out of its door on a pair of lazy tongs."""
    tongs = Piece(art, 4, -96, 17)
    lattice = "M0 0 l-12 -9 -24 18 -24 -18 -24 18 -14 -9 M0 0 l-12 9 -24 -18 -24 18 -24 -18 -14 9"
    tongs.line(lattice, width=10)
    tongs.line(lattice, "cream0", width=4)
    _bird(Piece(art, -112, -136, 6, 1.1), beaten=False)


def _broken_cuckoo(art: Drawing) -> None:
    """Add the cuckoo, dangling from a worn-out spring."""
    spring = (
        "M-10 -86 C-30 -130 -70 -140 -66 -116 C-62 -100 -44 -124 -76 -134 C-110 -142 -112 -104 -96 -108 "
        "C-84 -114 -112 -132 -130 -108 Q-138 -92 -130 -66"
    )
    art.line(spring, width=9)
    art.line(spring, "steel1", width=4)
    _bird(Piece(art, -122, -42, -100), beaten=True)


def _coffee(art: Drawing, *, beaten: bool) -> None:
    """Add the glum mug and its rain cloud. When he is beaten, the sun comes out and the mug cheers up."""
    # The mug, and the hand that cups it.
    art.shape(subtract(circle(146, 70, 16), circle(146, 70, 8)), "steel2", edge=4)
    art.shape("M96 46 H144 V88 Q144 100 132 100 H108 Q96 100 96 88 Z", "snow", shadow=(7, 0))
    art.shape(ellipse(120, 46, 24, 7), "wood0", edge=4)
    art.line("M113 65 v3 M130 65 v3 " + ("M112 78 q10 12 19 0" if beaten else "M112 85 q10 -11 19 0"), width=4)
    palm = union(tube((114, 112, 10), (132, 108, 8), (144, 99, 5)), tube((114, 112, 10), (100, 104, 6), (94, 95, 5)))
    art.shape(palm, "gold", shadow=4)

    # The weather.
    if beaten:
        art.shape(star(124, -4, 32, inner=21, points=10), "orange1", edge=4)
        art.fill(circle(124, -4, 17), "gold2")
        return
    cloud = puff((102, -2), (106, -18), (126, -26), (144, -16), (148, -2), (126, 0), bulge=0.4)
    art.shape(cloud, "iron", highlight=5)
    art.line("M110 15 l-2 10 M125 17 l-2 12 M140 15 l-2 10", "blue2", width=4)


DRAWINGS: Catalogue = {
    "staff/tock": clock_staff,
    "villain/tock": tock,
    "villain/tock-beaten": lambda: tock(beaten=True),
}
