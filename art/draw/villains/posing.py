"""A piece of a villain is drawn about its own origin, so that each mood can put it somewhere else."""

import math
from dataclasses import dataclass

from draw.geometry import Ellipse, Outline, Point, circle, ellipse, intersect, move, on_side, rectangle, subtract
from draw.pen import Drawing
from draw.picture import Frame

# Every bust ends in a flat line at y 138.
BUST_FRAME = Frame(-170, -190, 340, 340)
PLACE_FRAME = Frame(0, 0, 720, 405)


@dataclass(frozen=True)
class Piece:
    """A piece makes the pen's marks, but mirrors, scales, turns and shifts them first. The light stays where it is."""

    art: Drawing
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    side: int = 1

    def at(self, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1, side: int = 1) -> "Piece":
        """Return a smaller piece that is fixed to this one."""
        return Piece(self.art, *self._point(x, y), self.turn + turn * self.side, self.scale * scale, self.side * side)

    def shape(
        self,
        outline: Outline,
        paint: str,
        *,
        shadow: float | Point | Outline | None = None,
        highlight: float | Outline | None = None,
        edge: float | None = None,
    ) -> None:
        """Draw a shape with an ink edge."""
        if shadow is not None and not isinstance(shadow, int | float | tuple):
            shadow = self._placed(shadow)
        if highlight is not None and not isinstance(highlight, int | float):
            highlight = self._placed(highlight)
        self.art.shape(self._placed(outline), paint, shadow=shadow, highlight=highlight, edge=edge)

    def fill(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour with no edge."""
        self.art.fill(self._placed(outline), colour)

    def inlay(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour, trimmed to fit inside the latest shape."""
        self.art.inlay(self._placed(outline), colour)

    def line(self, outline: Outline, colour: str = "ink", *, width: float = 3) -> None:
        """Draw a line with round ends."""
        self.art.line(self._placed(outline), colour, width=width)

    def _point(self, x: float, y: float) -> Point:
        """Return where a point of this piece lies in the drawing."""
        cosine = math.cos(math.radians(self.turn)) * self.scale
        sine = math.sin(math.radians(self.turn)) * self.scale
        return (self.x + x * self.side * cosine - y * sine, self.y + x * self.side * sine + y * cosine)

    def _placed(self, outline: Outline) -> Outline:
        """Return where an outline of this piece lies in the drawing. Circles stay true, since rounding dents them."""
        if isinstance(outline, Ellipse) and (outline.radius_x == outline.radius_y or not self.turn):
            x, y = self._point(outline.x, outline.y)
            return ellipse(round(x, 1), round(y, 1), outline.radius_x * self.scale, outline.radius_y * self.scale)
        return move(on_side(outline, self.side), self.x, self.y, turn=self.turn, scale=self.scale)


def stare(
    eye: Piece,
    radius_x: float,
    radius_y: float,
    *,
    pupil: tuple[float, float, float],
    lid: tuple[float, float, str] | None = None,
    white: str = "white",
) -> None:
    """Add an eye that can look anywhere.

    The pupil is (x, y, radius). The lid gives the y of its left and right ends, and then its colour.
    """
    ball = ellipse(0, 0, radius_x, radius_y)
    x, y, radius = pupil
    eye.shape(ball, white, edge=5)
    eye.fill(circle(x, y, radius), "ink")
    if radius > 4:
        eye.fill(circle(x + radius * 0.35, y - radius * 0.2, radius * 0.32), "white")
    if lid:
        left, right, colour = lid
        eye.inlay(f"M{-radius_x} {left} L{radius_x} {right} V{-radius_y} H{-radius_x} Z", colour)
        eye.line(f"M{-radius_x} {left} L{radius_x} {right}", width=4)


def dizzy_eye(eye: Piece, white: str = "white") -> None:
    """Add a round eye with a spiral in it."""
    eye.shape(circle(0, 0, 16), white)
    eye.line("M0 0 C4 -4 7 3 1 5 C-8 7 -9 -7 0 -9 C13 -10 14 9 2 11")


def round_fist(hand: Piece, paint: str) -> None:
    """Add a small, round fist with no thumb. It grips an upright handle at its origin, with its wrist on the left."""
    hand.shape(
        "M-17 -8 C-14 -20 6 -20 13 -16 Q20 -12 16 -6 Q21 0 16 5 Q19 14 10 17 C-8 22 -21 12 -17 -8 Z", paint, shadow=5
    )
    hand.line("M3 -6 H16 M3 5 H16", width=2.5)


def drop(x: float, y: float, radius: float) -> str:
    """Return a falling drop, measured from the middle of its round end."""
    return f"M{x} {y - radius * 2} c{radius * 2.4} {radius * 4} {-radius * 2.4} {radius * 4} 0 0 Z"


def above_base(outline: Outline) -> Outline:
    """Return an outline cut off at the flat line on which every bust stands."""
    return intersect(outline, "M-200 -200 H200 V138 H-200 Z")


def ring(x: float, y: float, outer: float, inner: float) -> Outline:
    """Return a circle with a round hole in it."""
    return subtract(circle(x, y, outer), circle(x, y, inner))


def glow(art: Drawing, sky: str, haze: str) -> None:
    """Fill a backdrop with a sky, and a wide haze behind the villain."""
    art.fill(rectangle(*PLACE_FRAME), sky)
    art.fill(ellipse(360, 190, 330, 200), haze)
