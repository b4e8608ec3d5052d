"""The shop is where a player tries on new things."""

import math

from draw.geometry import Point, circle, ellipse, intersect, move, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import MIDDLE, Brush, arch, backdrop, below, both_sides, dots, join, stamp


def shop() -> Drawing:
    """Draw a tailor's shop, with a rug between the shelves of cloth and a tall mirror."""
    art = backdrop("night1")
    _room(art)
    _shelves(art)
    _mirror(Brush(art, 548, 292))
    _dummy(Brush(art, 668, 312))
    _rug(art)
    return art


def _room(art: Drawing) -> None:
    """Add the striped wall, the fitting alcove, the lamp and the floor."""
    art.line("".join(f"M{x} 0 V220" for x in range(18, 720, 36)), "night2", width=14)
    art.fill(rectangle(0, 212, 720, 60), "wood0")
    art.line("M0 212 H720" + "".join(rectangle(x, 227, 52, 32) for x in range(10, 720, 72)), "wood1", width=4)
    art.fill(arch(360, 30, 116, 242), "wood1")
    art.fill(arch(360, 40, 106, 232), "night3")
    art.fill("M346 62 h28 L450 272 H270 Z", "night4")
    art.fill(
        both_sides(intersect(arch(360, 40, 106, 232), "M250 30 H330 Q318 130 268 180 Q282 220 282 272 H250 Z")), "teal0"
    )
    art.line(both_sides("M300 66 Q294 124 262 172 M264 196 Q270 230 268 268"), "teal1")
    art.line(both_sides("M255 182 h14"), "gold1", width=6)
    art.fill(circle(360, 60, 9), "gold2")
    art.fill("M338 60 Q342 42 358 40 V0 h4 V40 Q378 42 382 60 Z", "gold0")
    art.fill(below(272), "wood1")
    art.line(
        "M0 274 H720 M0 296 H720 M0 324 H720 M0 360 H720 M90 274 "
        "v22 M620 296 v28 M50 324 v36 M660 360 v45 M140 360 v45",
        "wood0",
    )


def _shelves(art: Drawing) -> None:
    """Add a cabinet of hats, reels and bolts of cloth."""
    art.fill(rectangle(22, 46, 188, 238), "wood1")
    art.fill("".join(rectangle(32, y, 168, 52) for y in (56, 116, 176)), "coal0")
    art.fill(rectangle(14, 38, 204, 11) + rectangle(32, 238, 80, 34) + rectangle(120, 238, 80, 34), "wood2")
    dots(art, [(72, 254), (160, 254)], "wood0", size=8)

    hat = "M-25 0 Q-22 -7 -14 -8 Q-10 -36 4 -44 L18 -36 7 -34 Q10 -20 14 -8 Q22 -7 25 0 Z"
    for x, colour in ((61, "violet1"), (116, "red1"), (171, "teal1")):
        art.fill(move(hat, x, 108), colour)
    art.line("M49 98 h24 M104 98 h24 M159 98 h24", "gold1", width=4)

    reels = range(50, 200, 33)
    for x, colour in zip(reels, ("pink0", "gold0", "blue0", "green1", "steel1"), strict=True):
        art.fill(rectangle(x - 9, 136, 18, 30), colour)
        art.fill(circle(x, 212, 16), colour)
    art.line("".join(f"M{x - 11} 135 h22 m-22 31 h22" for x in reels), "cream0", width=4)
    art.line("".join(f"M{x} 212 q6 -3 3 -6 c-12 -4 -16 12 -3 15 q8 0 10 -8" for x in reels), "coal0", width=2)

    # The shears on the wall.
    art.line("M650 92 L684 40 M676 92 L644 40", "steel1", width=6)
    art.line(join(circle(645, 100, 9), circle(681, 100, 9)), "gold0", width=4)


def _mirror(brush: Brush) -> None:
    """Add an oval mirror on a stand."""
    brush.line("M-56 -120 V-14 L-68 0 M56 -120 V-14 L68 0 M-56 -18 H56", "wood2", width=7)
    brush.fill(ellipse(0, -126, 54, 98), "gold0")
    brush.line(ellipse(0, -126, 49, 93), "gold1")
    brush.fill(star(0, -228, 15), "gold1")
    glass = ellipse(0, -126, 43, 86)
    brush.fill(glass, "steel1")
    brush.fill(intersect(glass, "M-50 -130 L50 -210 v30 L-50 -100 Z M-50 -86 L50 -166 v9 L-50 -77 Z"), "steel2")


def _dummy(brush: Brush) -> None:
    """Add a tailor's dummy in a half-made robe, with a tape round its neck."""
    brush.line("M0 -158 V-12 M-20 0 L0 -14 20 0", "wood0", width=7)
    brush.fill(ellipse(0, -158, 8, 10), "cream0")
    brush.fill("M-28 -138 Q0 -156 28 -138 L18 -100 38 -40 Q0 -26 -38 -40 L-18 -100 Z", "pink0")
    brush.fill("M-28 -138 L-14 -144 -9 -100 -20 -34 -38 -40 -18 -100 Z M-18 -104 h36 v8 h-36 Z", "red0")
    brush.line("M-9 -146 Q-12 -130 -6 -112 M9 -146 Q16 -110 10 -78", "gold1", width=5)
    brush.line("M-10 -43 h6 m6 0 h6 m6 -1 h6 m6 -2 h4", "cream1", width=2)


def _rug(art: Drawing) -> None:
    """Add the oval rug with its fringe."""
    art.line(join(*(f"M{x} {y} l{(x - MIDDLE) / 24} {(y - 338) / 7}" for x, y in _rug_edge(56, 1))), "cream0")
    art.fill(ellipse(360, 338, 230, 48), "red0")
    art.fill(ellipse(360, 338, 190, 36), "gold0")
    art.fill(ellipse(360, 338, 182, 33), "cream0")
    art.fill(stamp("M-8 0 L0 -3 8 0 0 3 Z", *((x, y, 1) for x, y in _rug_edge(20, 0.9))), "gold1")
    art.line(ellipse(360, 338, 120, 20), "skin0")


def _rug_edge(count: int, reach: float) -> list[Point]:
    """Return points spaced round the rug, at a fraction of the way from its middle to its edge."""
    angles = (math.tau * index / count for index in range(count))
    return [(MIDDLE + 230 * reach * math.cos(angle), 338 + 47 * reach * math.sin(angle)) for angle in angles]


DRAWINGS: Catalogue = {
    "backdrop/shop": shop,
}
