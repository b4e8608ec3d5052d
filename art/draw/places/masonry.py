"""The villains' places share these pieces.

The villain stands in the top centre, so that part is only a glow. The landmarks stand to either side of it, and
everything below the horizon is plain ground.
"""

from draw.geometry import ellipse, rectangle
from draw.pen import Drawing
from draw.picture import Frame

_HORIZON = 240
_FRAME = Frame(0, 0, 720, 405)


def sky(outer: str, *rings: str) -> Drawing:
    """Start a backdrop whose sky brightens towards the villain, in up to three rings."""
    art = Drawing(_FRAME)
    art.fill(rectangle(*_FRAME), outer)
    for colour, (radius_x, radius_y) in zip(rings, ((330, 215), (215, 165), (128, 128)), strict=False):
        art.fill(ellipse(360, 150, radius_x, radius_y), colour)
    return art


def ground(art: Drawing, colour: str, edge: str) -> None:
    """Add the plain ground and its lit edge."""
    art.fill(rectangle(0, _HORIZON, 720, 405 - _HORIZON), colour)
    art.fill(rectangle(0, _HORIZON, 720, 5), edge)


def doorway(x: float, top: float, half_width: float, height: float) -> str:
    """Return a door or a window with a round top."""
    rise = round(half_width * 1.33)
    side = height - half_width
    width = 2 * half_width
    return f"M{x - half_width} {top + height} v{-side} c0 {-rise} {width} {-rise} {width} 0 v{side} Z"


def battlements(left: float, top: float, merlons: int, step: float) -> str:
    """Return a wall that stands on the horizon, with a row of merlons along its top."""
    notches = f"h{step} v{step * 0.8} h{step} v{-step * 0.8} " * (merlons - 1)
    return f"M{left} {_HORIZON} V{top} {notches} h{step} V{_HORIZON} Z"
