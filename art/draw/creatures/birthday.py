"""Pricklecake and Flambristle both have birthday candles for spines."""

from functools import partial

from draw.geometry import move, rectangle
from draw.pen import Drawing


def candle(art: Drawing, x: float, y: float, *, scale: float, turn: float, stripe: str = "red1") -> None:
    """Add a lit, striped candle that stands on a point."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place(rectangle(-6, -36, 12, 40)), "white", edge=4)
    art.inlay(place("M-8 -22 l16 -9 v8 l-16 9 Z M-8 -6 l16 -9 v8 l-16 9 Z"), stripe)
    art.shape(place("M0 -38 C-20 -40 -14 -60 -4 -68 Q0 -72 -1 -80 C16 -66 20 -40 0 -38 Z"), "orange1", edge=4)
    art.fill(place("M0 -40 C-12 -42 -4 -54 1 -62 C8 -54 10 -42 0 -40 Z"), "gold2")
