"""Starlight is a theme whose ring floats in the night sky."""

from draw.geometry import circle, ellipse, intersect, move, rectangle, star, subtract
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, backdrop, dots, glints, join, scatter, stamp, thicket
from draw.scenery.themes.common import around_ring, compass, ring, ring_band


def starlight() -> Drawing:
    """Draw a platform among the stars, with a stair that climbs to a ringed planet in a golden dial."""
    art = backdrop("night0")
    _heavens(art)
    _dial(art)
    _planet(art)
    _platform(art)
    for x, y, scale in ((30, 250, 1.15), (690, 250, 1.15)):
        _beacon(Brush(art, x, y, scale))
    return art


def _heavens(art: Drawing) -> None:
    """Add the river of stars, the constellations, a comet and the clouds below."""
    art.fill(
        "M0 130 C120 190 200 60 360 40 S600 40 680 0 H720 V150 C600 130 540 260 360 270 S100 250 0 300 Z", "violet0"
    )
    art.fill("M0 214 C140 230 220 130 360 110 S600 100 720 44 V84 C600 110 520 200 360 210 S120 230 0 246 Z", "violet1")
    dots(art, scatter(44, 0, 4, 720, 270), "steel1", size=2)
    dots(art, scatter(16, 0, 4, 720, 250), "white", size=4)
    for stars in (
        [(40, 96), (78, 60), (122, 76), (150, 40), (196, 56), (176, 100), (122, 76)],
        [(566, 220), (604, 186), (642, 204), (660, 166)],
    ):
        art.line("M" + " ".join(f"{x} {y}" for x, y in stars), "night4", width=1.5)
        glints(art, "gold2", *((x, y, 7) for x, y in stars))
    art.fill("M520 62 L620 8 526 72 Z", "blue1")
    art.fill(star(520, 68, 11, turn=12), "blue2")
    art.fill(thicket(0, 720, 286, lobe=70, foot=405), "night2")
    art.fill(thicket(0, 720, 346, lobe=90, foot=405), "night3")


def _dial(art: Drawing) -> None:
    """Add the golden dial, with its rays and its little worlds."""
    art.fill(star(360, 156, 128, inner=94, points=16), "gold0")
    art.fill(circle(360, 156, 98), "night0")
    art.line(circle(360, 156, 100), "gold1", width=5)
    art.line(circle(360, 156, 80), "night3", width=2)
    art.fill(circle(300, 103, 9), "teal1")
    art.fill(circle(422, 206, 7), "pink1")
    glints(art, "white", (404, 98, 7), (312, 212, 6), (356, 86, 4))


def _planet(art: Drawing) -> None:
    """Add the ringed planet."""
    globe = circle(360, 156, 52)
    rings = subtract(ellipse(360, 156, 92, 23, turn=-18), ellipse(360, 154, 68, 13, turn=-18))
    art.fill(rings, "cream0")
    art.fill(globe, "blue1")
    stripes = "M300 140 Q360 140 410 108 v10 Q360 152 300 148 Z M300 196 Q370 196 420 164 v8 Q370 206 300 206 Z"
    art.fill(intersect(globe, stripes), "blue2")
    art.fill(subtract(globe, circle(374, 144, 54)), "blue0")
    art.fill(intersect(rings, move(rectangle(-100, 0, 200, 40), 360, 156, turn=-18)), "cream1")


def _platform(art: Drawing) -> None:
    """Add the floating steps, and the ring on its root of crystal."""
    steps = ((360, 250, 0.5), (360, 260, 0.72), (360, 272, 1))
    art.fill(stamp("M-52 0 H52 L40 9 H-40 Z", *steps), "night3")
    art.fill(stamp("M-44 -5 H44 L52 1 H-52 Z", *steps), "steel1")
    art.fill("M42 344 L84 392 108 380 160 405 H560 L612 380 636 392 678 344 Z", "night1")
    ring(art, "gold1", side="gold0")
    art.fill(ring_band(0.975), "night3")
    art.fill(ring_band(0.87), "steel1")
    glints(art, "gold2", *((x, y, 5) for x, y in around_ring(20, 0.92)))
    art.line(join(ring_band(0.66), ring_band(0.42)), "steel2", width=2)
    art.fill(compass(8, 0.38, 0.13), "steel2")
    art.fill(ellipse(360, 330, 22, 5), "gold1")


def _beacon(brush: Brush) -> None:
    """Add a star in a hoop, which hovers over a floating pedestal."""
    brush.fill("M-22 0 H22 L12 22 0 44 -12 20 Z", "night3")
    brush.fill("M-13 0 L-9 -50 H9 L13 0 Z", "night4")
    brush.fill("M4 0 L3 -50 H9 L13 0 Z", "steel1")
    brush.fill("M-24 -5 h48 v7 h-48 Z M-20 -60 h40 l-7 11 h-26 Z", "gold1")
    brush.line(circle(0, -92, 18), "gold0")
    brush.fill(star(0, -92, 26, inner=7, points=4), "blue2")


DRAWINGS: Catalogue = {
    "backdrop/starlight": starlight,
}
