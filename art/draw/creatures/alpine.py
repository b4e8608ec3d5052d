"""These are the features that the creatures of the snowy peaks share."""

import math
from itertools import pairwise

from draw.geometry import Outline, Point, circle, ellipse, intersect, move
from draw.pen import Drawing


def shag(*corners: Point, depth: float, lean: float) -> str:
    """Return a coat of fur or needles, with one tuft between each pair of clockwise corners.

    The depth is a tuft's height as a fraction of its width. Its tip leans from 0, over the corner behind it, to 1,
    over the corner ahead.
    """
    data = f"M{corners[0][0]} {corners[0][1]}"
    for (x, y), (end_x, end_y) in pairwise((*corners, corners[0])):
        run = end_x - x
        fall = end_y - y
        steps = [(lean * 0.3, depth * 0.7), (lean, depth), (0.7 + lean * 0.3, depth * 0.5), (1, 0)]
        points = [f"{x + run * along + fall * out:.1f} {y + fall * along - run * out:.1f}" for along, out in steps]
        data += f"Q{points[0]} {points[1]}Q{points[2]} {points[3]}"
    return data + "Z"


def fir_tail(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a bushy tail that is a fir tree with snow on its tip. It grows upwards from a point, until it is turned."""
    tiers = [
        "M0 8 L-10 -8 -28 -8 Q-16 -24 -12 -44 H14 Q18 -24 30 -10 L10 -8 Z",
        "M-24 -32 Q-12 -46 -6 -66 H12 Q16 -46 26 -34 L12 -35 2 -27 -9 -34 Z",
        "M-16 -56 Q0 -70 10 -94 Q12 -72 21 -58 L10 -59 3 -52 -5 -58 Z",
    ]
    for tier, paint in zip(tiers, ["green", "green", "snow"], strict=True):
        art.shape(move(tier, x, y, turn=turn, scale=scale), paint, shadow=5 * scale)


def fir(x: float, y: float, *, scale: float, turn: float = 0) -> Outline:
    """Return a fir tree that stands on a point."""
    tiers = "M-18 0 L-8 -14 H-14 L-5 -28 H-9 L0 -46 9 -28 H5 L14 -14 H8 L18 0 Z"
    return move(tiers, x, y, turn=turn, scale=scale)


def drop(x: float, y: float, *, scale: float = 1, turn: float = 0) -> Outline:
    """Return a drop of water with its point straight up, until it is turned."""
    return move("M0 -14 Q8 -3 8 1 C8 11 -8 11 -8 1 Q-8 -3 0 -14 Z", x, y, turn=turn, scale=scale)


def snowflake(x: float, y: float, radius: float) -> str:
    """Return the three crossing strokes of a snowflake."""
    across = radius * math.cos(math.radians(30))
    down = radius / 2
    return (
        f"M{x} {y - radius} V{y + radius} M{x - across} {y - down} L{x + across} {y + down} "
        f"M{x - across} {y + down} L{x + across} {y - down}"
    )


def smile(art: Drawing, x: float, y: float, *, scale: float = 1) -> None:
    """Add an open, happy mouth that hangs from a point."""
    art.shape(move("M-9 0 Q0 3 9 -1 Q8 13 0 13 T-9 0 Z", x, y, scale=scale), "red0", edge=4)
    art.inlay(ellipse(x, y + 13 * scale, 7 * scale, 6 * scale), "red2")


def holly(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a holly leaf that grows upwards from a point, until it is turned."""
    leaf = "M0 0 Q-4 -8 -13 -10 Q-7 -18 -13 -27 Q-3 -29 0 -42 Q3 -29 13 -27 Q7 -18 13 -10 Q4 -8 0 0 Z"
    art.shape(move(leaf, x, y, turn=turn, scale=scale), "green2", edge=4)
    art.inlay(move("M0 0 V-44 H-16 V0 Z", x, y, turn=turn, scale=scale), "green1")


def berries(art: Drawing, *centres: Point, radius: float = 5.5) -> None:
    """Add shiny red berries."""
    for x, y in centres:
        art.shape(circle(x, y, radius), "red1", edge=4)
        art.fill(circle(x + 2, y - 2, radius * 0.3), "white")


def bow(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a red bow with a gold bell for its knot."""
    loops = "M0 0 C-12 -18 -30 -20 -30 -2 C-30 16 -12 12 0 0 C12 -18 30 -20 30 -2 C30 16 12 12 0 0 Z"
    folds = "M0 0 L-19 -7 -19 2 Z M0 0 L19 -7 19 2 Z"
    art.shape(move(loops, x, y, turn=turn, scale=scale), "red1")
    art.fill(move(folds, x, y, turn=turn, scale=scale), "red0")
    bell = "M-8 2 C-8 -11 8 -11 8 2 Q8 9 13 13 Q0 17 -13 13 Q-8 9 -8 2 Z"
    art.shape(move(circle(2, 17, 4), x, y, turn=turn, scale=scale), "gold0", edge=4)
    art.shape(move(bell, x, y, turn=turn, scale=scale), "gold1", edge=4)


def stovepipe(art: Drawing, x: float, y: float, *, height: float, turn: float, scale: float = 1) -> None:
    """Add an iron stovepipe with a brass lip, standing on a point."""
    pipe = f"M-12 0 Q0 6 12 0 L13 {-height} H-13 Z"
    lip = f"M-16 {2 - height} Q0 {6 - height} 16 {2 - height} l2 -10 h-36 Z"
    art.shape(move(pipe, x, y, turn=turn, scale=scale), "coal", shadow=(7, 0))
    art.shape(move(lip, x, y, turn=turn, scale=scale), "gold1")


def firebox(art: Drawing, x: float, y: float, *, scale: float) -> None:
    """Add a stove's arched brass door, with a fire behind its bars. The point is the middle of its sill."""
    door = "M-29 0 V-24 C-29 -60 29 -60 29 -24 V0 Q0 5 -29 0 Z"
    window = move("M-23 -5 V-24 C-23 -52 23 -52 23 -24 V-5 Q0 -1 -23 -5 Z", x, y, scale=scale)
    blaze = "M-26 0 Q-26 -20 -18 -32 L-10 -22 Q-8 -36 3 -44 Q4 -30 11 -24 L18 -33 Q26 -18 26 0 Z"
    core = "M-14 0 Q-16 -12 -10 -18 L-5 -14 Q-4 -24 1 -30 Q4 -18 8 -14 L12 -19 Q17 -10 14 0 Z"
    art.shape(move(door, x, y, scale=scale), "gold1", edge=4)
    art.shape(window, "red0", edge=4)
    art.inlay(move(blaze, x, y, scale=scale), "orange1")
    art.fill(intersect(move(core, x, y, scale=scale), window), "gold2")
    art.line(move("M-23 -12 Q0 -8 23 -12 M-12 -10 v6 M0 -10 v7 M12 -10 v6", x, y, scale=scale))


def marshmallow(art: Drawing, x: float, y: float, *, scale: float, turn: float, top: str = "white") -> None:
    """Add a marshmallow centred on a point."""
    sweet = "M-16 -9 C-16 -19 16 -19 16 -9 V8 C16 18 -16 18 -16 8 Z"
    art.shape(move(sweet, x, y, turn=turn, scale=scale), "cream1", edge=4)
    art.inlay(move("M-20 -20 H-8 V20 H-20 Z", x, y, turn=turn, scale=scale), "pink1")
    art.inlay(move(ellipse(0, -10, 17, 7), x, y, turn=turn, scale=scale), top)
