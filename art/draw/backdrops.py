"""Backdrops fill a whole scene. They have no ink edges, and their origin is the top left corner."""

from draw.geometry import circle, ellipse, rectangle, sparkle, star
from draw.pen import Catalogue, Drawing
from draw.picture import Frame

_FRAME = Frame(0, 0, 720, 405)


def hall() -> Drawing:
    """Draw a moonlit hall, where a crowd watches a ring between two banners."""
    art = Drawing(_FRAME)
    _hall_wall(art)
    _hall_gallery(art)
    _hall_pillar(art, 226, cloth="red0", trim="red1")
    _hall_pillar(art, 494, cloth="teal0", trim="teal1")
    _hall_torch(art, 26)
    _hall_torch(art, 694)
    _hall_floor(art)
    return art


def _hall_wall(art: Drawing) -> None:
    """Add the back wall and its three windows."""
    # The wall and a few bricks.
    art.fill(rectangle(*_FRAME), "night1")
    bricks = ((16, 96), (34, 112), (670, 130), (652, 146), (200, 40), (480, 30), (20, 190), (676, 84))
    art.fill("".join(rectangle(x, y, 30, 12) for x, y in bricks), "night2")

    # The windows: their surrounds, their recesses and their glass.
    art.fill(_arch(360, 36, 88, 200) + _arch(120, 70, 48, 160) + _arch(600, 70, 48, 160), "night2")
    art.fill(_arch(360, 50, 74, 186) + _arch(120, 82, 37, 148) + _arch(600, 82, 37, 148), "night0")
    art.fill(_arch(360, 58, 67, 178) + _arch(120, 89, 31, 141) + _arch(600, 89, 31, 141), "night3")
    art.fill(_arch(360, 58, 67, 178), "blue0")

    # The moon, the stars and the far rooftops.
    art.fill(circle(378, 132, 30), "blue2")
    stars = ((322, 128, 6), (342, 96, 4), (108, 130, 5), (612, 124, 5), (408, 180, 4))
    art.fill("".join(sparkle(x, y, radius) for x, y, radius in stars), "blue2")
    art.fill("M293 236 V196 l22 -20 20 18 8 -6 v-22 l7 -14 7 14 v30 l26 -14 44 26 v28 Z", "night2")

    # The window bars.
    art.line(
        "M338 72 V236 M382 72 V236 M293 166 H427 M120 90 V230 M600 90 V230 M89 160 h62 M569 160 h62", "night0", width=4
    )


def _hall_gallery(art: Drawing) -> None:
    """Add the crowd and the rail in front of it."""
    # The crowd, whose heads are fat dots at uneven heights.
    art.fill(rectangle(0, 218, 720, 60), "night0")
    art.line("".join(f"M{x} {210 + x * 7 % 11} v1" for x in range(10, 720, 27)), "night0", width=21)

    # The rail and its row of openings.
    art.fill(rectangle(0, 226, 720, 44), "night2")
    art.fill(rectangle(0, 224, 720, 7), "night3")
    art.fill("".join(f"M{x} 266 v-20 q9 -14 18 0 v20 Z" for x in range(6, 720, 33)), "night1")


def _hall_pillar(art: Drawing, x: int, *, cloth: str, trim: str) -> None:
    """Add a pillar hung with one duellist's banner."""
    # The pillar, its lit side and its base.
    art.fill(rectangle(x - 25, 0, 50, 272), "night2")
    art.fill(rectangle(x + 13, 0, 12, 272) + rectangle(x - 31, 250, 62, 24), "night3")

    # The banner, its star and its trim.
    art.fill(f"M{x - 21} 0 h42 v150 l-21 -16 -21 16 Z", cloth)
    art.fill(star(x, 104, 13), "gold0")
    art.line(f"M{x - 15} 0 v136 M{x + 15} 0 v136", trim, width=2)


def _hall_torch(art: Drawing, x: int) -> None:
    """Add a torch on the wall."""
    # The glow and the bracket.
    art.fill(circle(x, 190, 30), "night2")
    art.fill(f"M{x - 13} 204 h26 l-9 14 v14 h-8 v-14 Z", "night0")

    # The flame and its core.
    art.fill(f"M{x} 204 c-20 -2 -12 -22 -6 -26 l2 6 c0 -8 6 -12 5 -20 c14 12 20 38 -1 40 Z", "orange1")
    art.fill(f"M{x} 203 c-10 -2 -6 -12 1 -20 c6 8 8 18 -1 20 Z", "gold2")


def _hall_floor(art: Drawing) -> None:
    """Add the floor and the duelling ring."""
    # The floor, and the shadow at the foot of the rail.
    art.fill(rectangle(0, 272, 720, 133), "night3")
    art.fill(rectangle(0, 272, 720, 9), "night1")

    # The joints between the flagstones.
    across = "M0 298 H720 M0 330 H720 M0 378 H720"
    receding = "".join(f"M{360 + column * 70} 281 L{360 + column * 150} 405" for column in range(-5, 6))
    art.line(across + receding, "night2")

    # The raised ring.
    art.fill(ellipse(360, 338, 322, 52), "night1")
    art.fill(ellipse(360, 330, 322, 50), "night4")

    # The circles and the compass star painted on it.
    art.line(ellipse(360, 329, 298, 41), "steel1")
    art.line(ellipse(360, 329, 92, 20), "steel1")
    art.line("M360 311 l14 13 70 5 -70 5 -14 13 -14 -13 -70 -5 70 -5 Z", "steel1")


def _arch(x: float, top: float, half_width: float, height: float) -> str:
    """Return a pointed arch with its tip at a point."""
    left = x - half_width
    right = x + half_width
    shoulder = top + half_width * 0.4
    spring = top + half_width * 1.3
    foot = top + height
    return f"M{left} {foot} V{spring} Q{left} {shoulder} {x} {top} Q{right} {shoulder} {right} {spring} V{foot} Z"


DRAWINGS: Catalogue = {
    "backdrop/midnight": hall,
}
