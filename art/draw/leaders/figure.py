"""A figure is a drawing of one leader, who stands on its origin and faces right."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from draw import palette
from draw.geometry import Ellipse, Outline, Point, move
from draw.pen import Drawing
from draw.picture import Frame
from draw.rig import Placement

LEADER_FRAME = Frame(-105, -245, 210, 255)

# An ellipse that is turned by no more than this many degrees stays upright, which keeps it smooth and short.
_SLIGHT_TURN = 12


class Build(NamedTuple):
    """A build gives the centre of the head, the heights of two joints, and three half widths."""

    head: Point
    shoulder_y: float
    hip_y: float
    chest: float
    belly: float
    limb: float


SMALL = Build(head=(3, -98), shoulder_y=-54, hip_y=-24, chest=20, belly=24, limb=7.5)
AVERAGE = Build(head=(3, -120), shoulder_y=-74, hip_y=-34, chest=24, belly=28, limb=8.5)
SLIM = Build(head=(3, -130), shoulder_y=-83, hip_y=-43, chest=20, belly=21, limb=7.5)
STOUT = Build(head=(3, -120), shoulder_y=-74, hip_y=-28, chest=30, belly=43, limb=10)
BURLY = Build(head=(6, -126), shoulder_y=-82, hip_y=-32, chest=39, belly=37, limb=12)


class Figure(Drawing):
    """A figure knows its build and its skin, and can draw a head or a prop about an origin of its own."""

    def __init__(self, build: Build, skin: str) -> None:
        """Start an empty figure whose skin is the named ramp."""
        super().__init__(LEADER_FRAME)
        self.build = build
        self.skin = skin
        self.skin_tones = palette.RAMPS[skin]
        self._placements: list[Placement] = []

    @contextmanager
    def at(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Scale, turn and shift the marks of a `with` block. The ink keeps its width and the light its direction."""
        self._placements.append(Placement(x, y, turn, scale))
        yield
        self._placements.pop()

    def head(self, turn: float = 0) -> AbstractContextManager[None]:
        """Measure the marks of a `with` block from the centre of the head."""
        return self.at(*self.build.head, turn=turn)

    def shape(
        self,
        outline: Outline,
        paint: str,
        *,
        shadow: float | Point | Outline | None = None,
        highlight: float | Outline | None = None,
        edge: float | None = None,
    ) -> None:
        """Draw a shape with an ink edge, at the current placement."""
        outline = self._placed(outline)
        if not (shadow is None or isinstance(shadow, int | float | tuple)):
            shadow = self._placed(shadow)
        if not (highlight is None or isinstance(highlight, int | float)):
            highlight = self._placed(highlight)
        with self._unplaced():
            super().shape(outline, paint, shadow=shadow, highlight=highlight, edge=edge)

    def fill(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour, at the current placement."""
        super().fill(self._placed(outline), colour)

    def inlay(self, outline: Outline, colour: str) -> None:
        """Paint a patch inside the latest shape, at the current placement."""
        outline = self._placed(outline)
        with self._unplaced():
            super().inlay(outline, colour)

    def line(self, outline: Outline, colour: str = "ink", *, width: float = 3) -> None:
        """Draw a line, at the current placement."""
        super().line(self._placed(outline), colour, width=width)

    @contextmanager
    def _unplaced(self) -> Iterator[None]:
        """Set the placements aside while the pen works on outlines that are already placed."""
        placements, self._placements = self._placements, []
        yield
        self._placements = placements

    def _placed(self, outline: Outline) -> Outline:
        """Return an outline as it lies in the whole figure."""
        for x, y, turn, scale in reversed(self._placements):
            if isinstance(outline, Ellipse) and (outline.radius_x == outline.radius_y or abs(turn) <= _SLIGHT_TURN):
                cosine = math.cos(math.radians(turn)) * scale
                sine = math.sin(math.radians(turn)) * scale
                outline = Ellipse(
                    round(x + outline.x * cosine - outline.y * sine, 1),
                    round(y + outline.x * sine + outline.y * cosine, 1),
                    outline.radius_x * scale,
                    outline.radius_y * scale,
                )
            else:
                outline = move(outline, x, y, turn=turn, scale=scale)
        return outline
