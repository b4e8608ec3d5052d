"""The pen turns outlines into flat SVG shapes, with their shadows and highlights already cut."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from draw import palette
from draw.geometry import Ellipse, Outline, Point, circle, ellipse, intersect, move, path_data, subtract
from draw.picture import Frame, Picture, stack


class Drawing:
    """A drawing collects marks from back to front, and becomes one SVG file."""

    def __init__(self, frame: Frame) -> None:
        """Start an empty drawing."""
        self.frame = frame
        self._marks: list[Picture] = []
        self._groups: dict[str, Picture] = {}
        self._last_shape: Outline | None = None

    def shape(
        self,
        outline: Outline,
        paint: str,
        *,
        shadow: float | Point | Outline | None = None,
        highlight: float | Outline | None = None,
        edge: float | None = None,
    ) -> None:
        """Draw a shape with an ink edge.

        The paint is a colour or a ramp, and only a ramp can take a shadow or a highlight. For either of those, a
        number is its depth under the usual light, and an outline is the region it covers. A shadow may also be an
        (x, y) pair: it then covers whatever a copy of the shape, slid that far, would leave bare. The edge is the
        width of the ink, where the usual one is too heavy.
        """
        ramp = palette.find_ramp(paint)
        if ramp is None and (shadow is not None or highlight is not None):
            raise ValueError(f"A shadow or a highlight needs a ramp, and {paint!r} is not one.")

        element = f'<{_element(outline)} fill="{palette.hex_code(ramp.base if ramp else paint)}"'
        width = "" if edge is None else f' stroke-width="{edge}"'
        self._marks.append(Picture(markup=f"{element}{width}/>\n", silhouette=f"{element}/>"))
        self._last_shape = outline

        if ramp and highlight is not None:
            self.fill(_lit_region(outline, highlight), ramp.highlight)
        if ramp and shadow is not None:
            self.fill(_shaded_region(outline, shadow), ramp.shadow)

    def fill(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour with no edge."""
        if path_data(outline):
            self._marks.append(Picture(f'<{_element(outline)} fill="{palette.hex_code(colour)}" stroke="none"/>\n'))

    def inlay(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour, trimmed to fit inside the latest shape."""
        if self._last_shape is None:
            raise ValueError("An inlay needs a shape to lie in. Draw the shape first.")
        self.fill(intersect(outline, self._last_shape), colour)

    def line(self, outline: Outline, colour: str = "ink", *, width: float = 3) -> None:
        """Draw a line with round ends."""
        stroke = f'stroke="{palette.hex_code(colour)}" stroke-width="{width}"'
        self._marks.append(Picture(f"<{_element(outline)} {stroke}/>\n"))

    def eye(
        self,
        x: float,
        y: float,
        radius_x: float,
        radius_y: float,
        *,
        iris: str = "GEM0",
        lid: tuple[float, float] | None = None,
        gaze: float = 0.25,
    ) -> None:
        """Draw an eye with a white, an iris, a pupil and a glint.

        The lid gives the heights of its left and right ends, from 0 at the middle of the eye to 1 at the top. The
        gaze moves the iris to the right by that fraction of the radius.
        """
        left = x - radius_x
        right = x + radius_x
        white = ellipse(x, y, radius_x, radius_y)
        lash = None
        if lid:
            lid_left = y - radius_y * lid[0]
            lid_right = y - radius_y * lid[1]
            above_lid = f"M{left - 2} {lid_left} L{right + 2} {lid_right} V{y - radius_y - 9} H{left - 2} Z"
            white = subtract(white, above_lid)
            lash = f"M{left - 1} {lid_left} L{right} {lid_right}"

        self.shape(white, "white", edge=4)
        self.inlay(ellipse(x + radius_x * gaze, y + radius_y * 0.05, radius_x * 0.76, radius_y * 0.84), iris)
        self.inlay(ellipse(x + radius_x * gaze * 1.15, y - radius_y * 0.1, radius_x * 0.56, radius_y * 0.6), "ink")
        glint_height = 0.15 if lid else 0.38
        self.fill(circle(x + radius_x * 0.45, y - radius_y * glint_height, radius_x * 0.3), "white")
        if lash:
            self.line(lash, width=4)

    def bead_eye(self, x: float, y: float, radius_x: float, radius_y: float, *, glow: str) -> None:
        """Draw the dark, shiny eye of a cute creature, with a glow of colour at the bottom."""
        self.fill(ellipse(x, y, radius_x, radius_y), "ink")
        self.fill(ellipse(x, y + radius_y * 0.45, radius_x * 0.62, radius_y * 0.36), glow)
        self.fill(circle(x + radius_x * 0.25, y - radius_y * 0.38, radius_x * 0.42), "white")

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        """Gather the marks of a `with` block into a named group, so that other parts can be stacked between."""
        if name in self._groups:
            raise ValueError(f"The drawing already has a group called {name!r}.")
        start = len(self._marks)
        yield
        contents = stack(*self._marks[start:])
        self._groups[name] = contents
        self._marks[start:] = [Picture(f'<g id="{name}">\n{contents.markup}</g>\n', contents.silhouette)]

    def picture(self, group: str | None = None) -> Picture:
        """Return the whole drawing, or one group of it. A group that was never drawn is empty."""
        if group is None:
            return stack(*self._marks)
        return self._groups.get(group, Picture())

    def to_svg(self) -> str:
        """Return the drawing as a whole SVG document."""
        return self.picture().to_svg(self.frame)


# A module lists its drawings under the name DRAWINGS. Each key is a path under svg/, without the suffix.
Catalogue = Mapping[str, Callable[[], Drawing]]


def _lit_region(outline: Outline, highlight: float | Outline) -> Outline:
    """Return the part of a shape that its highlight covers."""
    if isinstance(highlight, int | float):
        return subtract(outline, move(outline, -highlight * 0.7, highlight))
    return intersect(outline, highlight)


def _shaded_region(outline: Outline, shadow: float | Point | Outline) -> Outline:
    """Return the part of a shape that its shadow covers."""
    if isinstance(shadow, int | float):
        return subtract(outline, move(outline, shadow * 0.8, -shadow))
    if isinstance(shadow, tuple):
        return subtract(outline, move(outline, *shadow))
    return intersect(outline, shadow)


def _element(outline: Outline) -> str:
    """Return the name and the geometry of the SVG element that draws an outline."""
    if not isinstance(outline, Ellipse):
        return f'path d="{path_data(outline)}"'
    centre = f'cx="{outline.x:.3g}" cy="{outline.y:.3g}"'
    if outline.radius_x == outline.radius_y:
        return f'circle {centre} r="{round(outline.radius_x, 1):g}"'
    return f'ellipse {centre} rx="{outline.radius_x:.3g}" ry="{outline.radius_y:.3g}"'
