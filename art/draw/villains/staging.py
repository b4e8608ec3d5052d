"""Villains share these tools: some common props, and the marks of a comic defeat."""

import math

from draw.geometry import Outline, circle, move, rectangle, star, tube
from draw.pen import Drawing
from draw.villains.posing import Piece


def rounded(left: float, top: float, width: float, height: float, corner: float) -> str:
    """Return an upright rectangle with round corners."""
    across = width - 2 * corner
    down = height - 2 * corner
    return (
        f"M{left + corner} {top} h{across} q{corner} 0 {corner} {corner} v{down} q0 {corner} {-corner} {corner} "
        f"h{-across} q{-corner} 0 {-corner} {-corner} v{-down} q0 {-corner} {corner} {-corner} Z"
    )


def cog(x: float, y: float, radius: float, *, teeth: int = 8) -> str:
    """Return a cogwheel with square teeth."""
    root = radius * (1 - 2.2 / teeth)
    corners = []
    for tooth in range(teeth):
        for share, reach in ((0, root), (0.12, radius), (0.48, radius), (0.6, root)):
            angle = math.tau * (tooth + share) / teeth
            corners.append(f"{x + reach * math.cos(angle):.1f} {y + reach * math.sin(angle):.1f}")
    return f"M{' L'.join(corners)} Z"


def spiral(x: float, y: float, radius: float) -> Outline:
    """Return the line that swirls in a dizzy eye."""
    return move("M0 0 C3 -3 6 2 2 4 C-4 7 -8 0 -4 -5 C1 -10 10 -6 10 2", x, y, scale=radius / 10)


def flame(x: float, y: float, height: float) -> Outline:
    """Return a candle flame that stands on a point."""
    return move("M0 0 c-10 -2 -6 -12 1 -20 c4 8 8 18 -1 20 Z", x, y, scale=height / 20)


def dizzy_stars(art: Drawing, *stars: tuple[float, float, float]) -> None:
    """Add the stars that a beaten villain sees. Each is (x, y, radius)."""
    for x, y, radius in stars:
        art.shape(star(x, y, radius, turn=x), "gold1", edge=4)


def plaster(layer: Piece) -> None:
    """Add a cross of sticking plasters."""
    layer.shape(rectangle(-5, -15, 10, 30), "cream0", edge=3)
    layer.shape(rectangle(-15, -5, 30, 10), "cream1", edge=3)


def fist_with_thumb(layer: Piece, paint: str, *, side: int = 1) -> None:
    """Add a big, square fist with its thumb on top. Its fingertips point right for side 1, and left for side -1."""
    layer.shape(rounded(-22, -20, 44, 42, 14), paint, shadow=5)
    layer.line(f"M{21 * side} 0 H{-2 * side} M{20 * side} 11 H{-2 * side}")
    layer.shape(tube((-12 * side, -17, 7), (2 * side, -18, 7), (15 * side, -14, 6)), paint, edge=4)


def coin(layer: Piece) -> None:
    """Add a gold coin."""
    layer.shape(circle(0, 0, 20), "gold1")
    layer.line(circle(0, 0, 14.5), "gold0", width=2.5)
    layer.fill(star(0, 0, 10), "gold0")
