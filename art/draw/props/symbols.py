"""These plain symbols are centred on their origin."""

from draw import geometry
from draw.geometry import circle, ellipse, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.props.common import PROP_FRAME


def star() -> Drawing:
    """Draw a plump, faceted star."""
    art = Drawing(PROP_FRAME)
    art.shape(geometry.star(0, 4, 53, inner=28), "gold1")

    # Each point has one facet that is shaded or lit.
    for turn, side, colour in (
        (0, 1, "gold2"),
        (72, -1, "gold2"),
        (144, 1, "gold0"),
        (216, -1, "gold0"),
        (288, -1, "gold0"),
    ):
        art.inlay(move(f"M0 0 V-60 L{side * 20} {-27.5} Z", 0, 4, turn=turn), colour)
    return art


def sparkle() -> Drawing:
    """Draw a big glint with two small ones."""
    art = Drawing(PROP_FRAME)
    glint = "M0 -50 Q7 -8 42 0 Q7 8 0 50 Q-7 8 -42 0 Q-7 -8 0 -50 Z"
    art.shape(move(glint, -3, 1), "gold", shadow=(4, -3))
    art.fill(move(glint, -2, 0, scale=0.55), "white")
    art.shape(move(glint, 35, -33, scale=0.34), "gold2", edge=4)
    art.shape(move(glint, -36, 36, scale=0.26), "gold2", edge=4)
    return art


def heart() -> Drawing:
    """Draw a glossy heart."""
    art = Drawing(PROP_FRAME)
    art.shape(
        "M0 -24 C10 -54 52 -48 50 -12 C48 14 20 32 0 47 C-20 32 -48 14 -50 -12 C-52 -48 -10 -54 0 -24 Z",
        "red",
        shadow=9,
        highlight=5,
    )
    art.fill(ellipse(28, -22, 10, 6, turn=45), "white")
    return art


def flame() -> Drawing:
    """Draw the sign of fire."""
    art = Drawing(PROP_FRAME)
    art.shape(
        "M0 51 C-40 51 -50 14 -33 -18 Q-28 -6 -20 -4 C-24 -26 -10 -44 10 -53 C4 -34 16 -28 20 -14 "
        "Q28 -18 30 -29 C54 4 44 51 0 51 Z",
        "red1",
    )
    art.fill(
        "M0 47 C-28 47 -36 26 -30 6 Q-22 14 -12 12 C-16 -8 -10 -22 -1 -30 "
        "C0 -14 12 -10 14 4 Q26 2 31 -7 C38 20 30 47 0 47 Z",
        "orange1",
    )
    art.fill("M0 46 C-28 44 -18 22 -8 24 C-8 14 -4 6 2 0 C6 16 20 20 19 32 Q16 46 0 46 Z", "gold1")
    art.fill("M1 45 C-14 43 -6 30 2 23 C10 32 14 44 1 45 Z", "white")
    return art


def drop() -> Drawing:
    """Draw the sign of water."""
    art = Drawing(PROP_FRAME)
    art.shape("M4 -53 C10 -28 39 -12 39 15 C39 63 -39 63 -39 15 C-39 -12 -10 -28 4 -53 Z", "blue", shadow=9)
    art.fill(tube((12, -14, 3), (23, 0, 5), (26, 13, 4.5)), "white")
    art.fill(circle(21, 28, 4), "blue2")
    return art


def leaf() -> Drawing:
    """Draw the sign of growing things."""
    art = Drawing(PROP_FRAME)
    art.shape(tube((-44, 46, 4), (-34, 31, 4), (-20, 18, 4)), "green0")
    art.shape("M-33 29 C-56 -12 -24 -44 12 -42 Q34 -41 46 -49 C54 10 22 58 -33 29 Z", "green1")
    art.inlay("M-36 32 Q8 -2 46 -49 L-20 -60 -70 0 Z", "green2")
    art.line(
        "M-34 30 Q4 0 30 -29 M-15 15 Q-22 0 -20 -14 M4 -2 Q-2 -14 1 -27 M-15 15 Q0 22 12 20 M4 -2 Q16 3 28 -1",
        "green0",
        width=4,
    )
    return art


def rays() -> Drawing:
    """Draw the rays behind a creature on its card, which the bot colours and cuts to the card's window."""
    art = Drawing(Frame(-220, -220, 440, 440))
    for turn in range(0, 360, 30):
        art.fill(move("M0 0 L-28 -215 L28 -215 Z", 0, 0, turn=turn), "white")
    return art


DRAWINGS: Catalogue = {
    "prop/drop": drop,
    "prop/flame": flame,
    "prop/heart": heart,
    "prop/leaf": leaf,
    "prop/rays": rays,
    "prop/sparkle": sparkle,
    "prop/star": star,
}
