"""Ocean is a theme on the bed of the sea."""

from draw.geometry import circle, ellipse, intersect, move, puff, rectangle, subtract
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, arch, backdrop, billows, both_sides, dots, join, scatter, stamp
from draw.scenery.themes.common import around_ring, flagstones, floor, ring, ring_band


def ocean() -> Drawing:
    """Draw a sunken hall, where a whale swims past the arches and a giant pearl lights the ring."""
    art = backdrop("blue0")
    _open_sea(art)
    _whale(Brush(art, 366, 124, 0.86))
    _arcade(art)
    _sea_bed(art)
    _clam(Brush(art, 360, 256))
    _reef(Brush(art, 0, 0))
    _reef(Brush(art, 720, 0, -1))
    return art


def _open_sea(art: Drawing) -> None:
    """Add the sunbeams, the far domes and the shoals."""
    art.fill(ellipse(360, 90, 160, 160), "blue1")
    art.fill("M350 0 h26 L270 250 h-50 Z M410 0 h16 L384 250 h-34 Z", "blue2")
    dome = "M-16 0 V-44 C-34 -62 -6 -72 0 -90 C6 -72 34 -62 16 -44 V0 Z"
    art.fill(
        stamp(
            dome, (110, 262, 1.1), (160, 262, 0.7), (280, 262, 0.8), (444, 262, 0.9), (570, 262, 0.7), (620, 262, 1.2)
        )
        + rectangle(0, 246, 720, 30),
        "night2",
    )
    fish = "M-8 0 Q2 -8 10 0 Q2 8 -8 0 l-6 5 v-10 Z"
    art.fill(stamp(fish, *((x, y, 0.9) for x, y in scatter(5, 70, 110, 110, 44))), "blue1")
    art.fill(stamp(fish, *((x, y, -0.9) for x, y in scatter(5, 540, 110, 110, 44))), "blue1")


def _whale(brush: Brush) -> None:
    """Add a whale that swims to the right."""
    body = (
        "M104 0 C104 -40 40 -42 -6 -22 Q-56 0 -78 -20 Q-70 -36 -82 -48 "
        "L-92 -32 -114 -32 Q-110 -16 -92 -14 C-70 40 104 56 104 0 Z"
    )
    brush.fill(body, "blue0")
    brush.fill(intersect(body, "M110 2 Q80 16 52 8 Q10 30 -50 20 V60 H110 Z"), "steel1")
    brush.fill("M36 12 Q26 44 -6 50 Q2 30 12 12 Z", "night2")
    brush.line("M50 -5 q5 5 11 0", "night0")


def _arcade(art: Drawing) -> None:
    """Add the wall of three arches, its columns and its shells."""
    openings = arch(360, 34, 128, 240) + arch(120, 70, 76, 204) + arch(600, 70, 76, 204)
    art.fill(subtract(rectangle(0, 0, 720, 272), openings), "night1")
    art.line(
        both_sides(
            "".join(f"M{x} {y}" + " q12 16 24 0" * count for x, y, count in ((0, 12, 11), (12, 28, 10), (0, 44, 10)))
        ),
        "night2",
    )
    art.line(openings, "teal0", width=12)
    art.line(arch(360, 27, 135, 250), "gold0")
    art.fill(both_sides(rectangle(198, 140, 32, 132) + rectangle(10, 140, 32, 132)), "teal0")
    art.line(both_sides("M206 160 v96 M214 160 v96 M222 160 v96 M18 160 v96 M26 160 v96 M34 160 v96"), "teal1")
    art.fill(both_sides("M190 140 h48 l-7 12 h-34 Z M192 262 h44 v12 h-44 Z M2 140 h48 l-7 12 h-34 Z"), "gold0")
    shells = ((214, 138, 1), (506, 138, 1), (26, 138, 1), (694, 138, 1), (360, 44, 1.3))
    art.fill(stamp(puff((0, 0), (-19, -14), (-8, -26), (8, -26), (19, -14), bulge=0.28), *shells), "pink1")
    art.line(stamp("M-11 -18 L0 -3 11 -18 M0 -3 V-24", *shells), "pink0", width=2)


def _sea_bed(art: Drawing) -> None:
    """Add the floor, and a ring that is set with pearls."""
    floor(art, "teal0", shadow="night1")
    flagstones(art, "blue0")
    ring(art, "teal1", side="night2")
    art.fill(ring_band(0.9), "blue2")
    dots(art, around_ring(30, 0.945), "white", size=6)
    art.line("M280 326 q13 10 27 0 q13 10 27 0 q13 10 26 0 q13 10 26 0 q14 10 27 0 q14 10 27 0", "teal1")
    art.line(ring_band(0.36), "teal1")


def _clam(brush: Brush) -> None:
    """Add an open clam with its pearl."""
    lid = puff((-20, 0), (-56, -26), (-46, -56), (-17, -72), (17, -72), (46, -56), (56, -26), (20, 0), bulge=0.24)
    brush.fill(lid, "violet1")
    brush.fill(move(lid, scale=0.86), "violet2")
    brush.line("M-46 -23 L0 0 -38 -47 M-14 -60 L0 0 14 -60 M46 -23 L0 0 38 -47", "violet1", width=2)
    brush.fill(circle(0, -18, 20), "steel2")
    brush.fill(circle(4, -22, 13), "white")
    brush.fill("M-62 -6 q12 8 25 0 q12 10 25 2 q12 8 24 0 q13 8 25 -2 q13 8 25 0 Q50 22 0 22 T-62 -6 Z", "violet1")


def _reef(brush: Brush) -> None:
    """Add the weed, the coral and the bubbles on one side."""
    brush.fill(
        "M4 310 C-14 260 24 240 6 186 C44 230 10 260 24 310 Z M44 300 C36 270 60 256 52 222 C76 256 50 270 58 300 Z",
        "green1",
    )
    coral = (
        "M0 0 Q2 -20 -4 -32 l-7 -10 m7 10 6 -14 M0 -10 L-18 -22 l-10 -1 m10 1 -3 -11 M1 -14 L15 -26 l1 -12 m-1 12 11 -3"
    )
    brush.line(move(coral, 22, 316, scale=1.2), "pink1", width=7)
    brush.line(move(coral, 266, 278, scale=0.7), "red2", width=4)
    brush.fill(billows((-10, 312), (22, 310), (46, 322), foot=324), "violet0")
    brush.line(join(circle(60, 180, 5), circle(68, 160, 3), circle(256, 200, 4), circle(250, 182, 3)), "blue2", width=2)


DRAWINGS: Catalogue = {
    "backdrop/ocean": ocean,
}
