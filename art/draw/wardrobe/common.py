"""These outlines and marks are shared by several slots of the wardrobe."""

import math

from draw.geometry import Outline, Point, circle, move
from draw.pen import Drawing


def polar(centre: Point, reach: float, angle: float) -> Point:
    """Return the point at a distance from a centre, at an angle measured clockwise from straight up."""
    turn = math.radians(angle)
    return (centre[0] + reach * math.sin(turn), centre[1] - reach * math.cos(turn))


def leaf(root: Point, angle: float, length: float, width: float) -> Outline:
    """Return a pointed leaf or petal that grows from a root. At angle 0 it points straight up."""
    bulge = width * 0.72
    low = -length * 0.2
    high = -length * 0.7
    outline = f"M0 0 C{-bulge} {low} {-bulge * 0.8} {high} 0 {-length} C{bulge * 0.8} {high} {bulge} {low} 0 0 Z"
    return move(outline, *root, turn=angle)


def half_leaf(root: Point, angle: float, length: float) -> Outline:
    """Return the region on the left of a leaf's midrib, which serves as its shadow."""
    return move(f"M0 2 V{-length - 2} H{-length} V2 Z", *root, turn=angle)


def spoke(root: Point, angle: float, start: float, end: float) -> Outline:
    """Return a straight line that runs outwards from a root, such as a midrib or a quill."""
    return move(f"M0 {-start} V{-end}", *root, turn=angle)


def wire(art: Drawing, outline: Outline, colour: str, width: float) -> None:
    """Add a coloured line with an ink edge on both sides."""
    art.line(outline, width=width + 4.5)
    art.line(outline, colour, width=width)


def bead(art: Drawing, x: float, y: float, radius: float, ramp: str = "GEM") -> None:
    """Add a round, polished stone with one glint."""
    art.shape(circle(x, y, radius), ramp, shadow=radius * 0.35, edge=4)
    art.fill(circle(x + radius * 0.3, y - radius * 0.35, radius * 0.27), "white")


def jewel(art: Drawing, x: float, y: float, half_width: float, half_height: float) -> None:
    """Add a diamond-shaped gem, cut into four facets."""
    art.shape(
        f"M{x} {y - half_height} L{x + half_width} {y} {x} {y + half_height} {x - half_width} {y} Z",
        "GEM",
        shadow=f"M{x} {y} H{x - half_width - 2} L{x} {y + half_height + 2} Z",
        highlight=f"M{x} {y} H{x + half_width + 2} L{x} {y - half_height - 2} Z",
        edge=4,
    )
