"""The stage is where prizes are given."""

from draw.geometry import ellipse, intersect, move, rectangle, star, union
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, backdrop, below, bunting, dots, scatter


def stage() -> Drawing:
    """Draw a stage under bunting, where two spotlights meet in the empty middle."""
    art = backdrop("night1")
    _lights(art)
    _boards(art)
    for brush in (Brush(art, 0, 0), Brush(art, 720, 0, -1)):
        _wing(brush)
    _festoons(art)
    return art


def _lights(art: Drawing) -> None:
    """Add the folds of the back cloth and the two beams."""
    art.line("".join(f"M{x} 0 V272" for x in range(24, 720, 48)), "night0", width=8)
    left = "M112 30 L132 16 600 272 H200 Z"
    right = "M608 30 L588 16 120 272 H520 Z"
    art.fill(union(left, right), "night2")
    art.fill(intersect(left, right), "night3")


def _boards(art: Drawing) -> None:
    """Add the floor, the pool of light and the footlights."""
    art.fill(below(272), "wood1")
    art.fill(rectangle(0, 272, 720, 7), "wood0")
    art.line("".join(f"M{360 + board * 48} 279 L{360 + board * 76} 384" for board in range(-7, 8)), "wood0", width=2)
    art.fill(ellipse(360, 329, 290, 49), "wood2")
    art.fill(ellipse(360, 329, 226, 40), "cream0")
    art.fill(below(384), "red0")
    art.line("M0 384 H720", "gold0", width=5)
    dots(art, [(x, 396) for x in range(20, 720, 40)], "gold2", size=8)


def _wing(brush: Brush) -> None:
    """Add the curtain, the lamp, the balloons and the presents on one side."""
    brush.fill("M0 0 H104 Q98 130 34 196 Q62 246 62 300 H0 Z", "red0")
    brush.fill(
        "M62 0 H84 Q80 120 24 194 Q64 110 62 0 Z M20 0 H38 Q38 110 10 190 Z M20 204 Q46 246 46 300 H30 Z", "red1"
    )
    brush.line("M0 200 L36 195", "gold1", width=8)
    brush.fill(move("M-22 -10 L8 -16 V16 L-22 10 Z", 120, 24, turn=48), "ink")
    brush.fill(ellipse(126, 31, 6, 16, turn=48), "gold2")

    brush.line("M82 290 Q84 240 72 210 M82 290 Q96 250 104 226 M82 290 Q92 220 98 184", "steel1", width=1.5)
    for x, y, colour in ((98, 168, "teal1"), (70, 192, "gold1"), (106, 210, "pink1")):
        brush.fill(ellipse(x, y, 16, 19), colour)
    brush.line("M103 157 l3 4 M75 181 l3 4 M111 199 l3 4", "white", width=4)
    brush.fill(rectangle(18, 284, 46, 42), "teal0")
    brush.fill(rectangle(64, 290, 34, 26), "violet1")
    brush.line("M41 324 V284 c-24 -22 -22 6 0 0 c24 -22 22 6 0 0 M81 314 V290 l-7 -6 m7 6 7 -6", "gold1", width=4)


def _festoons(art: Drawing) -> None:
    """Add the bunting, a rosette and the confetti."""
    colours = ("red2", "gold1", "teal1", "violet2")
    bunting(art, (0, 4), (360, 14), sag=38, cord="cream0", colours=colours)
    bunting(art, (360, 14), (720, 4), sag=38, cord="cream0", colours=colours)
    art.fill(star(360, 20, 28, inner=22, points=12), "red1")
    art.fill(star(360, 20, 17), "gold1")
    confetti = scatter(12, 110, 84, 110, 170) + scatter(12, 500, 84, 110, 170)
    for index, colour in enumerate(colours):
        art.line("".join(f"M{x} {y} l{x % 9 - 4} 4" for x, y in confetti[index::4]), colour, width=4)


DRAWINGS: Catalogue = {
    "backdrop/stage": stage,
}
