"""Chef Marrow is a prize vegetable who has banned every food but turnip soup. The turnips were not asked."""

from draw.geometry import circle, ellipse, puff, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, above_base, dizzy_eye, drop, round_fist, stare


def marrow() -> Drawing:
    """Draw a striped marrow in a chef's hat, who leers at the turnip in his ladle."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -30, -8, turn=-7)
    _jacket(art)
    _head(head)
    _leer(head)
    _toque(head.at(0, -66))

    # The ladle, and the hand that holds it up.
    ladle = Piece(art, 122, -22, turn=6)
    ladle.shape(tube((0, 20, 6), (0, 90, 5), (1, 134, 5), (14, 148, 5), (26, 134, 4)), "steel", shadow=(4, 0))
    _turnip(ladle.at(0, -22), happy=False)
    _ladle_bowl(ladle)
    round_fist(Piece(art, 112, 66, turn=6, scale=1.15), "green")
    return art


def marrow_beaten() -> Drawing:
    """Draw him wearing his own soup, and still salting it, while the turnip cheers from the top of the pot."""
    art = Drawing(BUST_FRAME)
    head = Piece(art, -30, 10, turn=-12)
    _jacket(art)
    _head(head)
    _sob(head)
    _upturned_pot(head.at(0, -52, turn=-4))
    _turnip(Piece(art, -54, -116, turn=-8, scale=0.78), happy=True)

    # The salt cellar, its cap, and the last few grains.
    salt = Piece(art, 120, 28, turn=-14)
    salt.shape("M-15 -32 H15 L22 26 Q0 34 -22 26 Z", "snow", shadow=(7, 0))
    salt.shape("M-18 -30 C-20 -60 20 -60 18 -30 Z", "iron", shadow=4, highlight=4)
    salt.line("M-7 -42 h1 M0 -46 h1 M7 -42 h1", width=3.5)
    salt.line("M-4 -68 h1 M-18 -78 h1 M-2 -88 h1 M-22 -98 h1 M-34 -84 h1", "white", width=6)
    round_fist(Piece(art, 118, 62, turn=-14, scale=1.15), "green")
    return art


def ladle_staff() -> Drawing:
    """Draw a long ladle with a turnip bathing in it. Its origin is the grip."""
    art = Drawing(Frame(-45, -150, 90, 225))
    art.shape(tube((0, 60, 5), (0, 0, 3.5), (0, -56, 4)), "steel", shadow=(3, 0))
    art.shape(tube((0, 60, 5.5), (0, 24, 5)), "wood", shadow=(3, 0))
    bowl = Piece(art, 2, -72, scale=0.68)
    _turnip(bowl.at(0, -24), happy=True)
    _ladle_bowl(bowl)
    return art


def _jacket(art: Drawing) -> None:
    """Add the stained jacket, with one hand on the hip and the other arm raised."""
    # The arms.
    art.shape(above_base(tube((30, 80, 26), (74, 108, 22), (104, 78, 17))), "cream", shadow=8)
    art.shape("M-70 40 C-110 42 -146 66 -158 92 C-160 108 -140 126 -116 134 L-90 100 Z", "cream", shadow=8)
    art.line("M-108 84 L-130 96 -114 106")

    # The belly, its flap, its buttons and a splash of soup.
    art.shape("M-108 138 C-120 84 -96 40 -50 36 H0 C46 44 66 90 58 138 Z", "cream", shadow=(16, -2))
    art.line("M14 78 Q28 106 24 137", "cream0")
    art.line("M-44 106 h1 M-44 126 h1 M6 106 h1 M8 126 h1", "wood0", width=9)
    art.fill("M-82 96 q8 -8 14 0 q10 4 2 12 q0 16 -7 14 q-4 -2 -3 -12 q-12 -4 -6 -14 Z", "violet2")
    round_fist(Piece(art, -106, 118, turn=10), "green")

    # The neckerchief and its knot.
    art.shape("M-84 44 H34 C30 74 0 86 -20 86 C-50 86 -80 74 -84 44 Z", "red", shadow=6)
    art.shape("M-18 82 Q-44 84 -46 104 Q-22 104 -18 82 Q-14 108 8 106 Q6 86 -18 82 Z", "red", shadow=4)
    art.shape(circle(-18, 84, 8), "red1")


def _head(head: Piece) -> None:
    """Add the gourd and its stripes."""
    head.shape(
        "M-46 -62 C-44 -84 44 -84 46 -62 C48 -26 76 -8 76 28 C76 62 40 74 0 74 "
        "C-40 74 -76 62 -76 28 C-76 -8 -48 -26 -46 -62 Z",
        "green",
        shadow=(12, -6),
    )
    head.inlay(
        "M-34 -70 C-36 -20 -76 20 -44 66 C-62 20 -26 -16 -26 -70 Z M36 -70 C40 -20 80 14 54 62 C68 16 34 -14 28 -70 Z "
        "M-4 -70 L2 -34 8 -70 Z",
        "green2",
    )


def _leer(head: Piece) -> None:
    """Add the hungry face."""
    # The eyes and the brows.
    stare(head.at(-18, -20), 16, 16, pupil=(6, 3, 6.5), lid=(-10, -1, "green0"))
    stare(head.at(27, -24), 16, 19, pupil=(6, 1, 6.5))
    head.shape("M-44 -46 Q-20 -46 2 -28 L-2 -20 Q-22 -32 -42 -32 Z", "wood0", edge=4)
    head.shape("M8 -34 Q22 -62 52 -52 L48 -42 Q26 -50 13 -29 Z", "wood0", edge=4)

    # The grin, the teeth and the tongue.
    head.shape("M-34 24 H46 C42 72 -26 76 -34 24 Z", "ink", edge=3)
    head.inlay(ellipse(12, 62, 22, 13), "red2")
    head.inlay("M-36 22 H48 V36 Q8 50 -36 36 Z", "white")
    head.line("M-12 32 v10 M7 30 v14 M26 30 v11", width=2)

    # The moustache, which curls like a vine, and the nose.
    for side in (1, -1):
        head.at(7, 14, side=side).shape(
            "M0 -6 C20 -14 34 8 54 6 C68 4 70 -10 62 -14 C58 -16 54 -14 52 -10 "
            "C48 -30 80 -32 82 -6 C82 24 24 34 0 10 Z",
            "dark",
            highlight=4,
            edge=4,
        )
    head.shape(ellipse(8, 3, 15, 12), "lime", shadow=4, edge=4)


def _sob(head: Piece) -> None:
    """Add the dazed face and the limp moustache."""
    dizzy_eye(head.at(-19, -12))
    dizzy_eye(head.at(27, -14, side=-1))
    head.shape("M-16 60 C-18 22 30 22 30 60 Q8 50 -16 60 Z", "ink", edge=3)
    head.inlay(ellipse(7, 58, 16, 10), "red2")
    for side in (1, -1):
        head.at(7, 20, side=side).shape(
            "M0 -6 C26 -14 48 0 48 28 C48 44 56 48 52 62 C34 52 36 36 28 22 Q18 8 0 10 Z", "dark", highlight=4, edge=4
        )
    head.shape(ellipse(7, 11, 15, 12), "lime", shadow=4, edge=4)


def _toque(hat: Piece) -> None:
    """Add the chef's hat, whose origin is the middle of its band."""
    hat.shape(
        "M-44 -8 L-52 -40 C-92 -40 -90 -92 -50 -88 C-44 -112 -2 -114 10 -96 C34 -112 66 -98 62 -76 "
        "C88 -66 78 -34 50 -38 L44 -8 Z",
        "cream",
        shadow=(12, -6),
    )
    hat.line("M-26 -16 Q-28 -44 -38 -60 M0 -18 Q2 -48 -2 -68 M26 -16 Q28 -44 38 -60", "cream0", width=4)
    hat.shape("M-50 -18 Q0 -30 50 -18 L49 6 Q0 -6 -49 6 Z", "cream", shadow=(12, 0))


def _upturned_pot(pot: Piece) -> None:
    """Add the copper pot, and the soup that runs out from under it."""
    # The soup.
    pot.shape(
        "M-62 0 H62 V44 q-7 12 -14 0 V26 q-6 -10 -14 -6 q-10 4 -22 -2 q-4 0 -4 12 q-5 8 -10 0 q0 -14 -12 -10 "
        "q-16 4 -26 0 q-6 0 -6 44 q-8 14 -16 0 Z",
        "lilac",
        shadow=3,
        edge=4,
    )
    pot.shape(drop(-80, 44, 7) + drop(82, 42, 6), "violet2", edge=4)

    # The handles, the pot with its dent, and the rim.
    for side in (1, -1):
        pot.at(side=side).shape(tube((54, -36, 4), (80, -34, 4), (82, -18, 4), (58, -14, 4)), "iron")
    pot.shape("M-64 0 C-68 -34 -60 -58 -40 -58 H40 C60 -58 68 -34 64 0 Z", "orange", shadow=(18, 0), highlight=5)
    pot.line("M14 -38 q12 2 14 14 M26 -40 q6 2 8 6", "orange0")
    pot.shape(tube((-68, 2, 8), (0, 4, 8), (68, 2, 8)), "orange", shadow=5)


def _ladle_bowl(bowl: Piece) -> None:
    """Add the bowl of the ladle, with soup slopping over its lip."""
    bowl.shape("M-39 0 H39 C38 46 -38 46 -39 0 Z", "steel", shadow=(10, -5))
    bowl.shape(
        "M-38 -5 Q0 2 38 -5 Q44 4 34 8 Q28 8 28 22 q-6 8 -11 0 Q18 8 4 10 Q-4 18 -14 9 Q-46 10 -38 -5 Z",
        "violet2",
        edge=4,
    )


def _turnip(turnip: Piece, *, happy: bool) -> None:
    """Add a turnip, which is either terrified or delighted."""
    # The leaves.
    leaf = puff((0, 0), (-8, -16), (-7, -32), (7, -32), (8, -16), bulge=0.36)
    for turn, scale in ((-38, 0.9), (38, 0.9), (0, 1.1)):
        turnip.at(0, -24, turn=turn, scale=scale).shape(leaf, "green1" if turn else "green2", edge=4)

    # The root and its purple top.
    turnip.shape("M0 -30 C42 -30 42 20 8 28 L0 38 -8 28 C-42 20 -42 -30 0 -30 Z", "cream", shadow=5)
    turnip.inlay(rectangle(-40, -40, 80, 22) + "M-40 -19 H40 V-8 Q26 -8 18 -14 Q0 -8 -18 -14 Q-26 -8 -40 -8 Z", "pink0")

    # The face.
    if happy:
        turnip.line("M-19 1 q6 -10 12 0 M7 1 q6 -10 12 0")
        turnip.fill("M-9 6 H9 C8 22 -8 22 -9 6 Z", "red0")
    else:
        for x in (-13, 10):
            turnip.shape(circle(x, -3, 8.5), "white", edge=4)
            turnip.fill(circle(x - 3, -3, 3), "ink")
        turnip.line("M-10 14 l4 -3 4 3 4 -3 4 3", width=2.5)


DRAWINGS: Catalogue = {
    "villain/marrow": marrow,
    "villain/marrow-beaten": marrow_beaten,
    "staff/marrow": ladle_staff,
}
