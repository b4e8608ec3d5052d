"""The adventure's map lies on one of these islands, of which each region has its own.

The 25 squares and their clouds cover x 45 to 485 and y 55 to 360, and a panel covers all that is right of x 532. The
ground under the squares is plain, so that it says nothing about what they hide. Only the map's pieces have ink edges,
so that nothing here is taken for a find. A map is compressed after every move, and every edge adds to its size.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from draw.geometry import Outline, Point, circle, ellipse, move, on_side, rectangle, star, subtract, union
from draw.pen import Catalogue, Drawing
from draw.scenery.common import CYPRESS, Brush, arch, backdrop, join, stamp

_MIDDLE = 266
_PAPER = "M4 4 H150 l7 6 5 -6 H528 V120 l-7 6 7 5 V401 H330 l-5 -7 -8 7 H4 V262 l7 -5 -7 -7 Z"
_SEA = "M24 12 H508 Q520 12 520 24 V381 Q520 393 508 393 H24 Q12 393 12 381 V24 Q12 12 24 12 Z"
_WAVE = "M-12 0 Q-6 2 -4 -3 Q0 3 4 -3 Q6 2 12 0"
# The shore runs clockwise from the north-west. Each point is (x, y, the width of the beach there).
_SHORE = (
    (88, 84, 0), (120, 50, 0), (172, 62, 0), (196, 40, 0), (262, 36, 0), (304, 52, 0), (352, 34, 14), (392, 64, 8),
    (446, 88, 0), (456, 124, 0), (512, 140, 20), (506, 196, 16), (470, 224, 6), (504, 272, 0), (452, 294, 0),
    (440, 346, 0), (388, 346, 0), (356, 380, 14), (290, 382, 16), (250, 358, 6), (196, 382, 0), (160, 348, 0),
    (96, 344, 0), (84, 294, 0), (26, 276, 16), (50, 228, 8), (20, 186, 18), (30, 140, 10), (82, 124, 0),
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class _Island:
    """An island has its colours and a landmark. Side -1 mirrors its shore and all that is in its sea."""

    sea: str
    foam: str
    beach: str
    ground: str
    cliff: str
    serpent: tuple[str, str]
    landmark: Callable[[Brush], None]
    side: int


def _island(island: _Island) -> Drawing:
    """Draw an island on a worn sheet of paper, with a compass rose, a ship, a serpent and a whale in its sea."""
    art = backdrop("night0")
    side = island.side

    def placed(outline: Outline) -> Outline:
        return move(on_side(move(outline, -_MIDDLE), side), _MIDDLE)

    def brush(x: float, y: float, *, may_be_mirrored: bool = True) -> Brush:
        return Brush(art, _MIDDLE + (x - _MIDDLE) * side, y, side if may_be_mirrored else 1)

    art.fill(_PAPER, "cream0")
    art.fill(_SEA, island.sea)

    shore = placed(_shore(inland=0))
    art.fill(move(shore, 0, 9), island.cliff)
    art.fill(shore, island.beach)
    art.fill(placed(_shore(inland=1)), island.ground)
    waves = ((112, 26, 1), (410, 30, 1), (496, 104, 1), (132, 378, 1), (40, 310, 1))
    art.line(placed(stamp(_WAVE, *waves)), island.foam)

    island.landmark(brush(228, 60, may_be_mirrored=False))
    _compass(brush(46, 54, may_be_mirrored=False))
    _ship(brush(478, 62), island.foam)
    _serpent(brush(52, 380), *island.serpent, island.foam)
    _whale(brush(484, 374), island.foam)
    return art


def _shore(*, inland: float) -> str:
    """Return the smooth line of the shore, moved inland by so many widths of the beach."""
    corners: list[Point] = []
    for index, (x, y, beach) in enumerate(_SHORE):
        before = _SHORE[index - 1]
        after = _SHORE[(index + 1) % len(_SHORE)]
        heading = complex(after[0] - before[0], after[1] - before[1])
        inwards = heading / abs(heading) * 1j * beach * inland
        corners.append((x + inwards.real, y + inwards.imag))

    data = f"M{(corners[-1][0] + corners[0][0]) / 2} {(corners[-1][1] + corners[0][1]) / 2}"
    for bend, following in zip(corners, corners[1:] + corners[:1], strict=True):
        data += f"Q{bend[0]} {bend[1]} {(bend[0] + following[0]) / 2} {(bend[1] + following[1]) / 2}"
    return f"{data}Z"


def _compass(brush: Brush) -> None:
    """Add a compass rose, whose north point is red."""
    brush.fill(star(0, 0, 22, inner=9, points=4, turn=45), "gold1")
    brush.fill(star(0, 0, 31, inner=10, points=4), "cream1")
    brush.fill("M0 0 H31 L7 7 Z M0 0 V31 L-7 7 Z M0 0 H-31 L-7 -7 Z", "wood2")
    brush.fill("M0 0 L-7 -7 0 -37 7 -7 Z", "red1")


def _ship(brush: Brush, foam: str) -> None:
    """Add a little ship under full sail."""
    brush.fill("M-2 -8 V-45 h3 V-8 Z M-24 -15 H-13 V-10 H26 L15 2 H-17 Z", "wood1")
    brush.fill("M3 -38 Q22 -30 21 -14 H3 Z M-4 -35 V-14 H-11 L-19 -19 Z", "white")
    brush.fill("M1 -46 L15 -43 1 -39 Z", "red1")
    brush.fill(rectangle(-19, -7, 39, 3), "gold1")
    brush.line("M-22 3 H22", foam, width=4)


def _serpent(brush: Brush, skin: str, fin: str, foam: str) -> None:
    """Add a cheerful sea serpent, whose neck and one coil are out of the water."""
    brush.fill("M-20 -41 L-22 -52 -12 -46 Z M-24 -32 L-35 -37 -22 -43 Z M-25 -18 L-35 -25 -24 -31 Z", fin)
    neck = "M-26 2 Q-20 -10 -25 -26 L-12 -28 Q-6 -10 -12 2 Z"
    brush.fill(union(neck, ellipse(-13, -34, 13, 11), ellipse(-2, -30, 10, 7)), skin)
    brush.fill(subtract(arch(12, -17, 16, 19), arch(12, -6, 5, 10)), skin)
    brush.fill("M35 2 Q40 -4 38 -14 Q50 -8 45 2 Z", skin)
    brush.fill(circle(-11, -36, 5), "white")
    brush.fill(circle(-10, -36, 3), "ink")
    brush.line("M-9 -28 Q-3 -25 3 -28", "ink", width=2)
    brush.line("M-30 3 H-8 M-2 3 H28 M34 3 H48", foam)


def _whale(brush: Brush, foam: str) -> None:
    """Add a small whale, which spouts."""
    brush.fill("M-24 4 C-26 -24 8 -24 12 -4 Q18 -4 18 -12 L11 -20 20 -17 29 -22 24 -11 Q24 4 14 4 Z", "steel2")
    brush.fill(circle(-13, -6, 2.5), "ink")
    brush.line("M-8 -22 Q-9 -35 -17 -31 M-8 -22 Q-7 -37 1 -32", "white")
    brush.line("M-28 5 H22", foam)


def _windmill(brush: Brush) -> None:
    """Add a windmill between two bushes."""
    brush.fill(join(arch(-24, -13, 11, 13), arch(24, -10, 9, 10)), "green0")
    brush.fill("M-11 0 L-7 -26 H7 L11 0 Z", "cream1")
    brush.fill("M-10 -25 L0 -38 10 -25 Z" + arch(0, -9, 4, 9), "red1")
    brush.fill(join(*(move("M0 0 V-23 H7 V-6 Z", 0, -27, turn=turn) for turn in (35, 125, 215, 305))), "wood1")


def _pagoda(brush: Brush) -> None:
    """Add a pagoda between two red maples."""
    brush.fill(join(arch(-34, -17, 11, 17), arch(34, -13, 9, 13)), "red1")
    brush.fill("M-13 0 V-18 H-8 V-32 H8 V-18 H13 V0 Z", "cream1")
    roof = "M-24 -5 Q-10 -3 0 -13 Q10 -3 24 -5 L19 2 H-19 Z"
    brush.fill(stamp(roof, (0, -15, 1), (0, -32, 0.75)) + arch(0, -10, 4, 10), "red0")


def _volcano(brush: Brush) -> None:
    """Add a volcano, with lava on its lip."""
    brush.fill("M-42 2 Q-20 -10 -11 -32 H11 Q20 -10 42 2 Z", "coal1")
    brush.fill("M-11 -32 H11 L15 -21 7 -25 3 -10 -3 -24 -14 -22 Z", "orange1")
    brush.fill("M-6 -32 L-12 -44 -3 -39 1 -49 5 -39 13 -43 7 -32 Z", "gold1")


def _peaks(brush: Brush) -> None:
    """Add three peaks under snow."""
    brush.fill("M-48 2 L-27 -26 -18 -16 0 -42 19 -14 29 -24 48 2 Z", "steel0")
    brush.fill(
        "M0 -42 L13 -23 5 -26 0 -20 -5 -26 -13 -23 Z M-27 -26 L-19 -17 -35 -15 Z M29 -24 L37 -13 21 -16 Z", "white"
    )


def _lighthouse(brush: Brush) -> None:
    """Add a striped lighthouse, whose lamp is lit."""
    brush.fill("M0 -32 L-48 -41 V-27 Z M0 -32 L48 -41 V-27 Z" + rectangle(-5, -37, 10, 10), "gold2")
    brush.fill("M-10 2 L-7 -27 H7 L10 2 Z", "white")
    brush.fill("M-8 -37 L0 -45 8 -37 Z M-8 -22 H8 V-15 H-8 Z M-9 -8 H9 L10 -1 H-10 Z", "red1")


def _palace(brush: Brush) -> None:
    """Add a palace with three spires."""
    brush.fill("M-30 0 V-20 H-18 V-14 H-8 V-26 H8 V-14 H18 V-20 H30 V0 Z", "cream1")
    spire = "M-9 0 L0 -15 9 0 Z"
    brush.fill(stamp(spire, (-24, -20, 1), (0, -26, 1.2), (24, -20, 1)) + arch(0, -12, 4, 12), "violet0")


def _palms(brush: Brush) -> None:
    """Add two palms that lean apart."""
    palms = ((8, 0, 1), (-12, 0, -0.8))
    brush.fill(stamp("M-3 0 Q-2 -18 8 -30 L12 -28 Q4 -16 4 0 Z", *palms), "wood1")
    crown = "M10 -34 Q0 -46 -10 -36 L0 -32 Q-9 -28 -7 -18 L10 -28 26 -17 Q29 -27 21 -32 L31 -37 Q20 -46 10 -34 Z"
    brush.fill(stamp(crown, *palms), "teal1")


def _stones(brush: Brush) -> None:
    """Add a gate of standing stones."""
    brush.fill(
        "M-18 0 L-16 -26 H-6 V0 Z M6 0 V-26 H16 L18 0 Z M-39 0 L-37 -17 -29 -20 -27 0 Z M28 0 L31 -15 38 -13 39 0 Z",
        "night1",
    )
    brush.fill("M-22 -25 L-20 -36 21 -34 22 -25 Z", "night2")


def _observatory(brush: Brush) -> None:
    """Add an observatory between two cypresses."""
    brush.fill(stamp(CYPRESS, (-31, 0, 0.55), (32, 0, 0.4)), "green1")
    brush.line("M4 -26 L19 -37", "steel2", width=7)
    brush.fill(arch(0, -33, 16, 20), "gold1")
    brush.fill(subtract(rectangle(-18, -15, 36, 15), arch(0, -10, 4, 12)), "white")


_ISLANDS = (
    _Island(
        sea="blue0",
        foam="blue1",
        beach="gold2",
        ground="green2",
        cliff="wood2",
        serpent=("green1", "gold1"),
        landmark=_windmill,
        side=1,
    ),
    _Island(
        sea="teal0",
        foam="teal1",
        beach="cream1",
        ground="orange1",
        cliff="wood1",
        serpent=("red2", "gold1"),
        landmark=_pagoda,
        side=-1,
    ),
    _Island(
        sea="teal0",
        foam="teal1",
        beach="gold2",
        ground="green1",
        cliff="wood1",
        serpent=("orange1", "red1"),
        landmark=_volcano,
        side=1,
    ),
    _Island(
        sea="night2",
        foam="blue1",
        beach="white",
        ground="blue2",
        cliff="blue1",
        serpent=("violet2", "white"),
        landmark=_peaks,
        side=-1,
    ),
    _Island(
        sea="night1",
        foam="blue0",
        beach="steel1",
        ground="night4",
        cliff="night3",
        serpent=("teal1", "gold1"),
        landmark=_lighthouse,
        side=1,
    ),
    _Island(
        sea="violet1",
        foam="violet2",
        beach="cream1",
        ground="green2",
        cliff="violet0",
        serpent=("pink1", "gold2"),
        landmark=_palace,
        side=-1,
    ),
    _Island(
        sea="violet0",
        foam="pink0",
        beach="cream1",
        ground="skin1",
        cliff="skin0",
        serpent=("teal1", "gold1"),
        landmark=_palms,
        side=1,
    ),
    _Island(
        sea="steel0",
        foam="steel1",
        beach="steel2",
        ground="violet2",
        cliff="night2",
        serpent=("green2", "violet2"),
        landmark=_stones,
        side=-1,
    ),
    _Island(
        sea="blue0",
        foam="teal1",
        beach="gold2",
        ground="cream0",
        cliff="wood1",
        serpent=("red2", "gold1"),
        landmark=_observatory,
        side=1,
    ),
)

DRAWINGS: Catalogue = {
    f"backdrop/island-{number}": partial(_island, island) for number, island in enumerate(_ISLANDS, start=1)
}
