"""Villains share these tools: a frame, a layer that tilts many marks together, and the marks of a comic defeat."""

import math
from dataclasses import dataclass

from draw.geometry import Ellipse, Outline, Point, circle, ellipse, move, rectangle, star, tube
from draw.pen import Drawing
from draw.picture import Frame

# Every bust ends in a flat line at y 138.
BUST_FRAME = Frame(-170, -190, 340, 340)


@dataclass(frozen=True)
class Layer:
    """A layer scales, turns and shifts each outline before it is drawn. The widths of lines do not change."""

    art: Drawing
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1

    def within(self, x: float, y: float, turn: float = 0, scale: float = 1) -> "Layer":
        """Return a layer that is placed inside this one."""
        return Layer(self.art, *self._point(x, y), self.turn + turn, self.scale * scale)

    def shape(
        self,
        outline: Outline,
        paint: str,
        *,
        shadow: float | Point | Outline | None = None,
        highlight: float | Outline | None = None,
        edge: float | None = None,
    ) -> None:
        """Draw a shape with an ink edge. The light does not turn with the layer."""
        if not (shadow is None or isinstance(shadow, int | float | tuple)):
            shadow = self._place(shadow)
        if not (highlight is None or isinstance(highlight, int | float)):
            highlight = self._place(highlight)
        self.art.shape(self._place(outline), paint, shadow=shadow, highlight=highlight, edge=edge)

    def fill(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour with no edge."""
        self.art.fill(self._place(outline), colour)

    def inlay(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour, trimmed to fit inside the latest shape."""
        self.art.inlay(self._place(outline), colour)

    def line(self, outline: Outline, colour: str = "ink", *, width: float = 3) -> None:
        """Draw a line with round ends."""
        self.art.line(self._place(outline), colour, width=width)

    def _point(self, x: float, y: float) -> Point:
        """Return where a point of this layer lies in the drawing."""
        cosine = math.cos(math.radians(self.turn)) * self.scale
        sine = math.sin(math.radians(self.turn)) * self.scale
        return (self.x + x * cosine - y * sine, self.y + x * sine + y * cosine)

    def _place(self, outline: Outline) -> Outline:
        """Return an outline as it lies in the drawing. Circles stay true, since rounding makes small ones lumpy."""
        if isinstance(outline, Ellipse) and (outline.radius_x == outline.radius_y or not self.turn):
            x, y = self._point(outline.x, outline.y)
            return ellipse(round(x, 1), round(y, 1), outline.radius_x * self.scale, outline.radius_y * self.scale)
        return move(outline, self.x, self.y, turn=self.turn, scale=self.scale)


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


def drop(layer: Layer) -> None:
    """Add a drop of sweat or a tear, with its point upwards."""
    layer.shape("M0 -13 C4 -6 8 -2 8 3 C8 12 -8 12 -8 3 C-8 -2 -4 -6 0 -13 Z", "blue2", edge=4)


def dizzy_stars(art: Drawing, *stars: tuple[float, float, float]) -> None:
    """Add the stars that a beaten villain sees. Each is (x, y, radius)."""
    for x, y, radius in stars:
        art.shape(star(x, y, radius, turn=x), "gold1", edge=4)


def plaster(layer: Layer) -> None:
    """Add a cross of sticking plasters."""
    layer.shape(rectangle(-5, -15, 10, 30), "cream0", edge=3)
    layer.shape(rectangle(-15, -5, 30, 10), "cream1", edge=3)


def fist(layer: Layer, paint: str, *, side: int = 1) -> None:
    """Add a fist around an upright handle. Its fingertips point right for side 1, and left for side -1."""
    layer.shape(rounded(-22, -20, 44, 42, 14), paint, shadow=5)
    layer.line(f"M{21 * side} 0 H{-2 * side} M{20 * side} 11 H{-2 * side}")
    layer.shape(tube((-12 * side, -17, 7), (2 * side, -18, 7), (15 * side, -14, 6)), paint, edge=4)


def coin(layer: Layer) -> None:
    """Add a gold coin."""
    layer.shape(circle(0, 0, 20), "gold1")
    layer.line(circle(0, 0, 14.5), "gold0", width=2.5)
    layer.fill(star(0, 0, 10), "gold0")
