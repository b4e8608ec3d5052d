"""These are the frame, the outlines and the props that several backdrops share.

In a fight, plates cover the top 76 units and the bottom 48, and the fighters cover most of each side. A backdrop
therefore keeps its landmark between x 240 and x 480, and its floor plain and pale.
"""

import random
from dataclasses import dataclass
from itertools import pairwise

from draw.geometry import Ellipse, Outline, Point, move, on_side, path_data, puff, rectangle, sparkle
from draw.pen import Drawing
from draw.picture import Frame

SCENE_FRAME = Frame(0, 0, 720, 405)
MIDDLE = 360

# A spot is (x, y, scale). A negative scale also mirrors the thing that is put there.
Spot = tuple[float, float, float]

# Each of these outlines stands on its origin.
CLOUD = "M-60 0 C-68 -16 -48 -28 -36 -20 C-36 -46 -2 -52 6 -30 C18 -42 40 -32 38 -18 C52 -24 68 -12 60 0 Z"
WISP = "M-100 0 Q-50 -3 -30 -7 Q10 -14 36 -6 Q60 -2 110 0 Q0 7 -100 0 Z"
TUFT = "M-7 0 L-11 -9 -4 -4 -1 -14 3 -4 10 -10 7 0 Z"
LEAF = "M0 0 Q-9 -10 0 -20 Q9 -10 0 0 Z"
BIRD = "M-9 -3 Q-4 -6 0 0 Q4 -7 10 -5"
CYPRESS = "M-5 0 C-16 -14 -6 -42 1 -60 C7 -42 15 -14 5 0 Z"
CROWN = "M-20 0 L-26 -28 -11 -16 0 -36 11 -16 26 -28 20 0 Z"


@dataclass(frozen=True)
class Brush:
    """A brush paints a prop about its own origin, at one spot of a drawing. A negative scale mirrors the prop."""

    art: Drawing
    x: float
    y: float
    scale: float = 1

    def fill(self, outline: Outline, colour: str) -> None:
        """Paint a patch of flat colour."""
        self.art.fill(_place(outline, self.x, self.y, self.scale), colour)

    def line(self, outline: Outline, colour: str, *, width: float = 3) -> None:
        """Draw a line, whose width is scaled with the prop."""
        self.art.line(_place(outline, self.x, self.y, self.scale), colour, width=round(width * abs(self.scale), 1))


def backdrop(colour: str) -> Drawing:
    """Return a scene that is filled with one colour."""
    art = Drawing(SCENE_FRAME)
    art.fill(rectangle(*SCENE_FRAME), colour)
    return art


def join(*outlines: Outline) -> str:
    """Return several outlines as one path, which takes less room in a file."""
    return "".join(path_data(outline) for outline in outlines)


def stamp(outline: Outline, *spots: Spot) -> str:
    """Return a copy of an outline at each spot. A mirrored copy must not overlap a plain one, or it cuts a hole."""
    return join(*(_place(outline, *spot) for spot in spots))


def both_sides(outline: Outline) -> str:
    """Return an outline together with its reflection in the middle of the scene. It must not cross the middle."""
    return join(outline, move(on_side(outline, -1), 2 * MIDDLE))


def below(top: float) -> str:
    """Return all of the scene that lies below a height."""
    return f"M0 {top} H720 V405 H0 Z"


def land(skyline: str) -> str:
    """Return all of the scene that lies below a path, which runs from the left edge to the right."""
    return f"{skyline} V405 H0 Z"


def arch(x: float, top: float, half_width: float, height: float) -> str:
    """Return a round arch with its crown at a point."""
    left = x - half_width
    right = x + half_width
    spring = top + half_width
    handle = top - half_width / 3
    return f"M{left} {top + height} V{spring} C{left} {handle} {right} {handle} {right} {spring} V{top + height} Z"


def billows(*corners: Point, foot: float, bulge: float = 0.36) -> str:
    """Return a bank of bushes or cloud, with one lobe between each pair of corners and a flat foot."""
    data = f"M{corners[0][0]} {foot} V{corners[0][1]}"
    for (start_x, start_y), (end_x, end_y) in pairwise(corners):
        across = (end_y - start_y) * bulge
        up = (start_x - end_x) * bulge
        data += f"C{start_x + across} {start_y + up} {end_x + across} {end_y + up} {end_x} {end_y}"
    return f"{data} V{foot} Z"


def thicket(left: int, right: int, top: float, *, lobe: int, foot: float) -> str:
    """Return a level bank of bushes, whose lobes are uneven and about the given width."""
    count = round((right - left) / lobe) + 2
    corners = scatter(count, left - lobe, top, right - left + 2 * lobe, lobe * 0.4)
    return billows(*corners, foot=foot)


def scatter(count: int, left: float, top: float, width: float, height: float) -> list[Point]:
    """Return points strewn over an area from left to right. The same area always gives the same points."""
    chance = random.Random(round(count + left * 7 + top * 31))
    return [
        (round(left + (index + 0.2 + chance.random() * 0.6) * width / count), round(top + chance.random() * height))
        for index in range(count)
    ]


def dots(art: Drawing, points: list[Point], colour: str, *, size: float) -> None:
    """Add a round dot at each point."""
    art.line("".join(f"M{x} {y} h0" for x, y in points), colour, width=size)


def glints(art: Drawing, colour: str, *stars: Spot) -> None:
    """Add four-pointed glints. Each is (x, y, radius)."""
    art.fill("".join(sparkle(*glint) for glint in stars), colour)


def haze(art: Drawing, top: int, colour: str) -> None:
    """Add a band of sky that runs down from a height, and melts into the sky above it in long wisps."""
    wisps = [(x, y, 1) for x, y in scatter(3, -40, top - 12, 800, 6)]
    art.fill(land(f"M0 {top - 6} Q180 {top + 10} 360 {top + 2} T720 {top - 2}"), colour)
    art.fill(stamp(WISP, *wisps), colour)


def foliage(art: Drawing, dark: str, light: str, *clumps: Spot) -> None:
    """Add round clumps of leaves, lit from the upper right. A clump of scale 1 is about 64 wide."""
    whole = puff((-26, 10), (-22, -12), (-2, -22), (20, -14), (27, 8), (2, 17), bulge=0.4)
    lit = puff((-13, -8), (-1, -21), (19, -13), (24, 4), (5, 2), bulge=0.4)
    art.fill(stamp(whole, *clumps), dark)
    art.fill(stamp(lit, *clumps), light)


def grove(art: Drawing, dark: str, light: str, *trees: Spot) -> None:
    """Add small round trees. Each spot is the middle of a crown."""
    art.fill(stamp("M-6 44 L-3 24 -12 10 H12 L3 24 6 44 Z", *trees), "wood0")
    foliage(art, dark, light, *trees)


def clearing(art: Drawing, colour: str) -> None:
    """Add the pale patch of open ground on which a fight takes place."""
    art.fill(
        "M332 272 h56 C384 290 470 286 540 290 S690 296 668 310 C740 326 716 352 660 360 C680 384 520 380 440 388 "
        "S200 390 130 376 S70 366 40 356 C-10 340 20 320 62 314 C30 296 130 290 200 292 S336 288 332 272 Z",
        colour,
    )


def cottage(brush: Brush, *, roof: str, wall: str = "cream1", shade: str = "cream0", window: str = "wood1") -> None:
    """Add a cottage about 66 wide, with its gable towards the light."""
    brush.fill("M-30 0 V-24 H4 V0 Z M-18 -38 v-12 h8 v12 Z", shade)
    brush.fill("M2 0 V-22 L16 -40 30 -22 V0 Z", wall)
    brush.fill("M-36 -19 L-23 -43 H17 L35 -21 31 -18 16 -36 2 -19 Z", roof)
    brush.fill("M-23 -14 h7 v8 h-7 Z M-10 -14 h7 v8 h-7 Z M13 -27 h6 v6 h-6 Z" + arch(16, -15, 5, 15), window)


def palm(brush: Brush, *, trunk: str, dark: str, light: str) -> None:
    """Add a palm that leans to the right, with its crown at (44, -190)."""
    brush.fill("M-12 0 C-16 -70 4 -140 39 -192 L49 -188 C20 -134 6 -70 12 0 Z", trunk)
    frond = "M0 0 C20 -32 70 -30 94 12 L78 2 76 -7 68 -1 56 -4 53 -13 46 -4 34 -4 31 -12 25 -2 Z"
    for colour, turns in ((dark, (-42, 34)), (light, (-6,))):
        for side in (1, -1):
            brush.fill(join(*(move(on_side(move(frond, turn=turn), side), 44, -190) for turn in turns)), colour)
    brush.line("M36 -182 h0 M50 -180 h0", trunk, width=15)


def bunting(art: Drawing, start: Point, end: Point, *, sag: float, cord: str, colours: tuple[str, ...]) -> None:
    """Add a sagging cord of little flags, whose colours take turns."""
    count = round((end[0] - start[0]) / 27)
    knots = [along_cord(start, end, sag, index / count) for index in range(count + 1)]
    flags = [
        f"M{a[0] + 2} {a[1]} L{b[0] - 2} {b[1]} {(a[0] + b[0]) / 2} {(a[1] + b[1]) / 2 + 22} Z"
        for a, b in pairwise(knots)
    ]
    for index, colour in enumerate(colours):
        art.fill("".join(flags[index :: len(colours)]), colour)
    art.line(slack_cord(start, end, sag), cord, width=2)


def slack_cord(start: Point, end: Point, sag: float) -> str:
    """Return a cord whose middle hangs below a straight line by the sag."""
    return f"M{start[0]} {start[1]} Q{(start[0] + end[0]) / 2} {(start[1] + end[1]) / 2 + 2 * sag} {end[0]} {end[1]}"


def along_cord(start: Point, end: Point, sag: float, fraction: float) -> Point:
    """Return the point that lies a fraction of the way along a slack cord."""
    drop = 4 * sag * fraction * (1 - fraction)
    return (start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction + drop)


def _place(outline: Outline, x: float, y: float, scale: float) -> Outline:
    """Return an outline scaled, perhaps mirrored, and moved. An upright ellipse stays a true ellipse."""
    size = abs(scale)
    if isinstance(outline, Ellipse):
        return Ellipse(x + outline.x * scale, y + outline.y * size, outline.radius_x * size, outline.radius_y * size)
    return move(on_side(outline, 1 if scale > 0 else -1), x, y, scale=size)
