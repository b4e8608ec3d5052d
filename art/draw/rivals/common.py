"""The rivals share these frames and marks."""

from draw.geometry import circle, ellipse, tube
from draw.pen import Drawing
from draw.picture import Frame

HAT_FRAME = Frame(-130, -150, 250, 210)
STAFF_FRAME = Frame(-65, -155, 135, 250)
CAPE_FRAME = Frame(-135, -110, 225, 210)


def shaft(art: Drawing, paint: str, top: float, *, radius: float = 4) -> None:
    """Add a straight shaft that runs from the foot of a staff, through the grip, up to a height."""
    art.shape(tube((0, 60, radius * 0.8), (0, 0, radius), (0, top, radius)), paint, shadow=(3, 0))


def dot_eye(art: Drawing, x: float, y: float, radius: float) -> None:
    """Add the button eye of something small."""
    art.fill(ellipse(x, y, radius, radius * 1.3), "ink")
    art.fill(circle(x + radius * 0.3, y - radius * 0.45, radius * 0.4), "white")
