"""Every theme has the floor line and the ring of the midnight hall, so the duellists stand in the same places."""

import math

from draw.geometry import Outline, Point, ellipse, rectangle
from draw.pen import Drawing
from draw.scenery.common import MIDDLE, below

FLOOR_LINE = 272


def floor(art: Drawing, colour: str, *, shadow: str) -> None:
    """Add a bare floor, with a shadow along the foot of the wall."""
    art.fill(below(FLOOR_LINE), colour)
    art.fill(rectangle(0, FLOOR_LINE, 720, 7), shadow)


def flagstones(art: Drawing, colour: str) -> None:
    """Add the joints of a paved floor."""
    receding = "".join(f"M{MIDDLE + column * 70} 280 L{MIDDLE + column * 150} 405" for column in range(-5, 6))
    art.line(f"M0 298 H720 M0 330 H720 M0 378 H720{receding}", colour)


def ring(art: Drawing, colour: str, *, side: str) -> None:
    """Add the raised duelling ring."""
    art.fill(ellipse(MIDDLE, 339, 322, 52), side)
    art.fill(ellipse(MIDDLE, 330, 322, 50), colour)


def around_ring(count: int, reach: float) -> list[Point]:
    """Return points spaced evenly round the ring, at a fraction of the way from its middle to its edge."""
    angles = (math.tau * (index + 0.5) / count for index in range(count))
    return [(MIDDLE + 322 * reach * math.cos(angle), 330 + 50 * reach * math.sin(angle)) for angle in angles]


def ring_band(reach: float) -> Outline:
    """Return a smaller copy of the ring's edge."""
    return ellipse(MIDDLE, 330, 322 * reach, 50 * reach - 2)


def compass(points: int, outer: float, inner: float) -> str:
    """Return a star that lies flat in the middle of the ring. Its reaches are fractions of the ring's."""
    corners = []
    for index in range(2 * points):
        reach = inner if index % 2 else outer
        angle = math.pi * index / points
        corners.append(f"{MIDDLE + 322 * reach * math.cos(angle)} {330 + 68 * reach * math.sin(angle)}")
    return f"M{' '.join(corners)} Z"
