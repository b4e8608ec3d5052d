"""Mirage is a conjurer made of smoke, who lives in a laundry basket with everybody's left sock."""

from draw.geometry import circle, ellipse, rectangle, sparkle, star, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, dizzy_eye, stare


def mirage() -> Drawing:
    """Draw a masked billow of smoke, with socks in place of the rabbit in the hat, and a sock puppet for a decoy."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -2, -20, turn=7)

    # The trail of smoke that winds down into the basket, and the two wisps that stand in for arms.
    art.shape(tube((30, 50, 4), (66, 72, 7), (106, 78, 10), (132, 58, 12), (134, 40, 12)), "teal", shadow=5)
    art.shape(tube((-40, 56, 4), (-80, 62, 6), (-108, 42, 8), (-102, 4, 8), (-102, -42, 8)), "teal", shadow=5)
    art.shape(
        "M-50 20 H50 C70 60 20 70 -2 72 C-20 74 -18 80 4 82 C36 86 34 100 24 108 H-10 C6 100 -14 100 -30 96 "
        "C-66 88 -62 62 -34 54 Z",
        "teal",
        shadow=7,
    )
    _basket(art)
    _head(head)
    _grin(head)
    _top_hat(head.at(0, -48, turn=4, scale=0.88))
    _puppet(Piece(art, 135, 4), beaten=False)

    # The glove, and the sock that it dangles.
    _sock(Piece(art, -136, -58, turn=-8, scale=0.9, side=-1), "pink1", "violet1")
    _glove(Piece(art, -110, -66, turn=-20))
    art.fill(sparkle(-90, -128, 12) + sparkle(138, -78, 10) + sparkle(-122, -122, 7), "gold2")
    return art


def mirage_beaten() -> Drawing:
    """Draw the conjurer slumped in the basket with a mouthful of sock. It was not an illusion."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -8, 34, turn=-10)
    _glove(Piece(art, -126, 112, turn=-70))
    _head(head)
    _basket(art)
    _daze(head)
    _top_hat(head.at(-8, -46, turn=-10, scale=0.9), crushed=True)
    _puppet(Piece(art, 126, 88, turn=-12), beaten=True)
    for x, y, radius in ((-130, 10, 13), (112, -62, 15), (-66, -112, 12)):
        art.shape(star(x, y, radius, turn=x), "gold1", edge=4)
    return art


def sock_hat() -> Drawing:
    """Draw the top hat and its two sock ears for a player. Its origin is the centre of the head."""
    art = Drawing(Frame(-110, -160, 220, 260))
    _top_hat(Piece(art, -2, -33, turn=-6, scale=0.82))
    return art


def _head(head: Piece) -> None:
    """Add the head, which is a billow of smoke with a curl in each cheek."""
    billow = union(
        ellipse(0, 0, 60, 50),
        ellipse(4, 26, 46, 36),
        circle(-58, 18, 27),
        circle(58, 14, 26),
        circle(-52, -22, 22),
        circle(52, -26, 21),
    )
    head.shape(billow, "teal", shadow=9, highlight=4)
    head.line("M-44 41 C-72 38 -72 12 -56 14 q9 4 2 11 M48 38 C74 34 74 10 60 11 q-8 4 -2 10", "teal0")


def _mask(mask: Piece) -> None:
    """Add the mask, which is a different colour on each side."""
    mask.shape(
        "M0 -12 C16 -24 40 -20 64 -32 C64 0 48 20 28 20 Q10 20 0 10 Q-10 20 -28 20 C-48 20 -64 0 -64 -32 "
        "C-40 -20 -16 -24 0 -12 Z",
        "violet0",
        edge=4,
    )
    mask.inlay(rectangle(0, -40, 70, 70), "gold1")


def _grin(head: Piece) -> None:
    """Add the masked eyes and the lopsided grin."""
    _mask(head.at(2, -10))
    head.shape("M-42 -21 L-10 -10 C-14 6 -42 4 -42 -21 Z", "white", edge=4)
    head.inlay(circle(-22, -10, 6.5), "ink")
    stare(head.at(30, -11), 13, 13, pupil=(3, 0, 6))
    head.shape("M-32 22 Q8 32 44 14 C38 56 -18 62 -32 22 Z", "ink", edge=3)
    head.inlay(ellipse(10, 51, 17, 10), "pink1")
    head.inlay("M-34 18 L46 10 V22 Q8 44 -34 30 Z", "white")
    head.line("M40 11 q7 0 9 6")


def _daze(head: Piece) -> None:
    """Add the slipped mask, the spinning eyes and the mouthful of sock."""
    mask = head.at(2, -8, turn=10)
    _mask(mask)
    dizzy_eye(mask.at(-27, -1, scale=0.92))
    dizzy_eye(mask.at(27, -1, scale=0.92, side=-1))
    head.shape(ellipse(2, 34, 22, 12), "ink", edge=3)
    _sock(head.at(2, 32, turn=6, scale=0.95), "pink1", "violet1")


def _sock(sock: Piece, colour: str, stripe: str) -> None:
    """Add a striped sock that hangs from its cuff, with its toe to the right."""
    sock.shape("M-12 0 H12 L11 36 L26 44 C38 52 30 68 16 64 L-6 54 Q-14 50 -13 40 Z", colour)
    sock.inlay(rectangle(-20, 14, 40, 7) + rectangle(-20, 27, 40, 7), stripe)
    sock.inlay(rectangle(-20, -2, 40, 10) + "M26 40 Q14 50 16 70 H44 Z M-16 40 Q0 42 -2 60 H-16 Z", "white")


def _top_hat(hat: Piece, *, crushed: bool = False) -> None:
    """Add the top hat, whose origin is the middle of its brim. Two socks stand up in it like a rabbit's ears."""
    if crushed:
        _sock(hat.at(-30, -42, turn=116), "red1", "white")
        _sock(hat.at(26, -46, turn=-118, side=-1), "gold1", "blue0")
        crown = "M-40 0 L-48 -18 -36 -28 -50 -46 Q0 -58 46 -52 L36 -34 48 -24 40 0 Z"
    else:
        _sock(hat.at(-20, -58, turn=168), "red1", "white")
        _sock(hat.at(18, -58, turn=-164, side=-1), "gold1", "blue0")
        crown = "M-38 0 Q-36 -34 -48 -60 Q0 -72 48 -60 Q36 -34 38 0 Z"
    hat.shape(crown, "violet", shadow=(14, 0), highlight=4)
    hat.inlay("M-50 -22 Q0 -14 50 -22 V4 H-50 Z", "coal0")
    hat.shape(
        "M-70 -12 Q-40 -2 0 -4 Q40 -2 70 -12 C70 8 40 10 0 10 C-40 10 -70 8 -70 -12 Z", "violet", shadow=4, highlight=3
    )


def _basket(art: Drawing) -> None:
    """Add the laundry basket, which overflows."""
    art.shape("M-78 104 H78 L70 138 H-70 Z", "tan", shadow=(14, 0))
    art.line("".join(f"M{x} 112 l16 24 m0 -24 l-16 24" for x in range(-66, 60, 16)), "wood0", width=2)
    art.shape(tube((-80, 104, 7), (0, 106, 7), (80, 104, 7)), "tan", shadow=4)
    _sock(Piece(art, 56, 96, turn=-24, scale=0.66), "gold1", "red1")
    _sock(Piece(art, -58, 96, turn=20, scale=0.62, side=-1), "blue1", "white")


def _glove(glove: Piece) -> None:
    """Add a white glove that pinches to the left, with its other fingers in the air."""
    glove.shape(
        "M-8 18 C-18 12 -28 6 -28 0 Q-24 -4 -14 0 Q-12 -8 -26 -8 C-32 -16 -14 -22 -6 -14 C-10 -38 4 -38 5 -16 "
        "C10 -36 22 -30 15 -10 C20 2 16 12 10 18 Z",
        "snow",
        shadow=3,
    )
    glove.shape(tube((-9, 20, 4), (11, 20, 4)), "white", edge=4)


def _puppet(puppet: Piece, *, beaten: bool) -> None:
    """Add the sock puppet, which faces its master."""
    puppet.shape("M-24 -18 H4 V6 L-24 6 Z", "red0", edge=4)
    puppet.shape(
        "M-16 44 C-12 30 -8 22 -14 16 C-40 14 -38 0 -28 2 Q-12 4 -2 -6 Q-18 -12 -32 -12 C-46 -16 -36 -34 -10 -38 "
        "C30 -44 30 0 14 46 Z",
        "orange",
        shadow=4,
    )
    puppet.inlay("M-20 20 L30 16 V24 L-20 28 Z M-20 36 L30 34 V50 H-20 Z", "cream1")
    for x, y in ((-14, -38), (6, -38)):
        puppet.shape(circle(x, y, 10), "white", edge=4)
        if beaten:
            puppet.line(f"M{x - 4} {y - 4} l8 8 m0 -8 l-8 8")
        else:
            puppet.fill(circle(x + x // 4, y + x // 5, 4), "ink")


DRAWINGS: Catalogue = {
    "villain/mirage": mirage,
    "villain/mirage-beaten": mirage_beaten,
    "hat/mirage": sock_hat,
}
