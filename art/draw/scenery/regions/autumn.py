"""The second region is a range of quiet hills in autumn."""

from draw.geometry import circle, ellipse, move, puff, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import LEAF, WISP, Brush, backdrop, clearing, grove, join, land, scatter, stamp, thicket


def autumn() -> Drawing:
    """Draw misty hills of red maples, where lanterns lead up to a shrine."""
    art = backdrop("skin1")
    _hills(art)
    _shrine(Brush(art, 360, 226))
    _clearing(art)
    _maple(Brush(art, 0, 0))
    _maple(Brush(art, 720, 0, -1))
    return art


def _hills(art: Drawing) -> None:
    """Add the low sun, and three ranges of hills with mist between them."""
    art.fill(circle(360, 156, 104), "cream1")
    art.fill(
        land(
            "M0 170 C40 160 50 112 90 116 S140 170 180 160 S230 126 262 150 "
            "S340 220 420 196 S470 128 514 128 S570 180 610 160 S680 110 720 140"
        ),
        "pink1",
    )
    art.fill(stamp(WISP, (200, 182, 1), (530, 176, -1), (30, 160, 0.7)), "cream1")
    art.fill(
        land("M0 200 C50 170 90 176 140 200 S230 180 290 204 H430 C490 176 530 210 580 200 S670 166 720 190"), "skin0"
    )
    art.fill(thicket(0, 720, 218, lobe=42, foot=300), "red2")
    art.fill(land("M0 258 Q200 262 280 228 H440 Q520 262 720 258"), "gold0")
    grove(art, "orange1", "gold1", (268, 200, 0.85), (490, 222, 0.7), (84, 226, 0.85), (590, 232, 0.66))
    grove(art, "red0", "orange0", (452, 202, 0.8), (226, 222, 0.75), (644, 222, 0.95))


def _shrine(brush: Brush) -> None:
    """Add a shrine with two sweeping roofs, whose bell hangs in a round doorway."""
    # The hall, its posts and its doorway.
    brush.fill(rectangle(-48, -58, 96, 58) + rectangle(-26, -98, 52, 30), "red0")
    brush.fill(rectangle(-41, -46, 12, 38) + rectangle(29, -46, 12, 38) + rectangle(-18, -90, 36, 9), "cream1")
    brush.fill(circle(0, -26, 22), "wood0")
    brush.fill("M-12 -16 Q-8 -20 -8 -30 C-8 -42 8 -42 8 -30 Q8 -20 12 -16 Z M-1 -48 h2 v36 h-2 Z", "gold1")

    # The roofs, their lit slopes and the finial.
    roofs = ((0, -52, 1), (0, -92, 0.72))
    brush.fill(stamp("M-80 -14 Q-46 -8 -28 -28 H28 Q46 -8 80 -14 Q72 2 52 2 H-52 Q-72 2 -80 -14 Z", *roofs), "teal0")
    brush.fill("M-21 -111 Q-6 -116 0 -128 Q6 -116 21 -111 Z", "teal0")
    brush.line(stamp("M-79 -13 Q-70 1 -52 1 H52 Q70 1 79 -13", *roofs), "night2", width=4)
    brush.line(stamp("M12 -24 L17 -6 M24 -24 Q30 -12 38 -6 M0 -24 V-6", *roofs), "teal1", width=2)
    brush.line("M0 -130 h0 M0 -136 h0", "gold0", width=7)

    # The terrace and the steps.
    brush.fill(rectangle(-64, -4, 128, 12), "cream0")
    brush.fill("M-22 -4 H22 L44 48 H-44 Z", "cream1")
    brush.line("M-24 6 h48 M-28 16 h56 M-33 27 h66 M-38 39 h76", "cream0")


def _clearing(art: Drawing) -> None:
    """Add the ground, the stone lanterns and the fallen leaves."""
    art.fill(land("M0 272 Q180 264 360 272 T720 270"), "skin0")
    clearing(art, "skin1")
    lanterns = ((290, 274, 0.9), (430, 274, 0.9))
    art.fill(
        stamp("M-10 0 L-4 -6 V-16 L-11 -21 V-36 H-18 L0 -49 18 -36 H11 V-21 L4 -16 V-6 L10 0 Z", *lanterns), "coal1"
    )
    art.fill(stamp(rectangle(-7, -35, 14, 12), *lanterns), "gold2")
    fallen = scatter(16, 0, 286, 720, 110)
    falling = ((262, 122), (478, 108), (48, 210), (676, 200))
    for index, colour in enumerate(("orange0", "gold0")):
        leaves = (move(LEAF, x, y, turn=60 + x % 60, scale=0.7) for x, y in (*fallen, *falling)[index::2])
        art.fill(join(*leaves), colour)


def _maple(brush: Brush) -> None:
    """Add a maple at the edge of the scene, with paper lanterns hung from its bough."""
    brush.fill("M0 300 V40 H22 Q16 80 22 100 Q80 50 200 50 V57 Q80 66 22 130 Q10 240 38 298 Z", "wood0")
    lanterns = ((52, 134, 1), (232, 100, 0.85))
    brush.line("M52 96 v30 M232 40 v50", "wood0", width=2)
    brush.fill(stamp(rectangle(-6, -18, 12, 36) + rectangle(-1, 18, 3, 10), *lanterns), "wood0")
    brush.fill(stamp(ellipse(0, 0, 14, 15), *lanterns), "orange1")
    brush.fill(stamp(ellipse(0, 0, 7, 14), *lanterns), "gold2")
    boughs = ((-10, -30), (280, -20), (256, 30), (206, 52), (150, 62), (100, 80), (46, 88), (-10, 104))
    brush.fill(puff(*boughs, bulge=0.3), "red0")
    dark = ((226, 20, 1.1), (150, 34, 1.3), (70, 52, 1.3), (4, 66, 1.2))
    light = ((176, -2, 1.1), (96, 6, 1.2), (18, 12, 1.1))
    for colour, clumps in (("orange0", dark), ("orange1", light)):
        brush.fill(stamp(star(0, 0, 36, inner=27, points=9, turn=8), *clumps), colour)


DRAWINGS: Catalogue = {
    "backdrop/region-2": autumn,
}
