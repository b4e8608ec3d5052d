"""Peepcorn and Cobadoodle both wear popcorn for a comb."""

from draw.geometry import move
from draw.pen import Drawing


def popcorn(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a piece of popcorn, centred on a point, that has burst upwards out of its hull."""
    burst = "M-7 12 C-24 14 -26 -8 -12 -8 C-14 -26 12 -28 11 -11 C26 -14 28 10 8 12 Q0 17 -7 12 Z"
    art.shape(move(burst, x, y, turn=turn, scale=scale), "white", edge=4)
    art.inlay(move("M-26 0 Q-14 10 -8 2 Q0 -6 8 2 Q14 8 26 0 V20 H-26 Z", x, y, turn=turn, scale=scale), "gold2")
    art.inlay(move("M-9 18 L-7 7 -2 10 1 3 4 10 9 7 9 18 Z", x, y, turn=turn, scale=scale), "gold0")
    art.line(move("M-12 -8 Q-7 -7 -6 -3 M11 -11 Q7 -9 6 -4", x, y, turn=turn, scale=scale), "cream0")
