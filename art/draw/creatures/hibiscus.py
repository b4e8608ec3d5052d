"""The flamingos of the jungle coast share a flower and a head."""

from functools import partial

from draw.geometry import circle, ellipse, move, puff, star
from draw.pen import Drawing


def hibiscus(art: Drawing, x: float, y: float, radius: float, *, petal: str, heart: str) -> None:
    """Add an open flower with five petals, centred on a point."""
    place = partial(move, x=x, y=y, scale=radius / 30, turn=x)
    art.shape(place(puff((0, -21), (20, -6), (12, 17), (-12, 17), (-20, -6), bulge=0.62)), petal, edge=4)
    art.fill(place(star(0, 0, 18, inner=8, turn=36)), heart)
    art.fill(circle(x, y, radius * 0.19), "gold2")


def flamingo_head(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a pink head and its bent beak, centred on a point. The eye is left to the caller."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place(ellipse(0, 0, 33, 29)), "pink", shadow=4)
    art.shape(place("M22 -12 C48 -20 68 -2 60 32 C50 18 38 14 20 16 Q14 2 22 -12 Z"), "cream1")
    art.inlay(place("M54 -12 Q54 8 40 20 L60 40 76 0 Z"), "coal1")
    art.line(place("M15 4 Q20 9 28 7 Q40 4 48 11"))
