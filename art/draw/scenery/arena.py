"""The arena is where warriors fight."""

from itertools import pairwise

from draw.geometry import circle, ellipse, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import (
    CLOUD,
    MIDDLE,
    along_cord,
    arch,
    backdrop,
    both_sides,
    dots,
    join,
    land,
    scatter,
    slack_cord,
    stamp,
)


def arena() -> Drawing:
    """Draw a ring of sand under striped awnings, with a crowd on both sides of the champion's box."""
    art = backdrop("blue1")
    art.fill(stamp(CLOUD, (250, 44, 0.8), (480, 36, -0.6)), "blue2")
    _stands(art)
    _wall(art)
    _gate(art)
    _sand(art)
    return art


def _bowed(height: float) -> str:
    """Return a line across the scene that is higher at its ends, as a tier of seats is."""
    return slack_cord((0, height - 24), (720, height - 24), 24)


def _stands(art: Drawing) -> None:
    """Add the awnings and three tiers of spectators."""
    art.fill(land(_bowed(84)), "wood0")
    for tier, height in enumerate((136, 164, 192)):
        seats = [
            along_cord((-8, height - 24), (728, height - 24), 24, (seat + tier % 2 / 2) / 27) for seat in range(28)
        ]
        heads = [(x, y + seat * 7 % 5) for seat, (x, y) in enumerate(seats) if abs(x - MIDDLE) > 60]
        for index, colour in enumerate(("red0", "teal0", "night3")):
            wearers = heads[(index + tier) % 3 :: 3]
            art.line("".join(f"M{x} {y + 15} v8" for x, y in wearers), colour, width=20)
        for index, skin in enumerate(("wood1", "skin0", "wood2", "wood1", "cream0")):
            people = heads[(index + 2 * tier) % 5 :: 5]
            art.line("".join(f"M{x - 14} {y - 4} l6 15 m16 0 l6 -15" for x, y in people[index % 2 :: 3]), skin, width=4)
            dots(art, people, skin, size=15)

    edge = [along_cord((0, 76), (720, 76), 24, index / 20) for index in range(21)]
    stripes = [
        f"M{a[0]} {a[1]} v-30 L{b[0]} {b[1] - 30} v30 Q{a[0] + 18} {a[1] + 18} {a[0]} {a[1]} Z"
        for a, b in pairwise(edge)
    ]
    art.fill("".join(stripes[::2]), "red0")
    art.fill("".join(stripes[1::2]), "cream0")
    poles = [(x, y - 30, 1) for x, y in edge[1::3] if x != MIDDLE]
    art.line(stamp("M0 0 V-34", *poles), "wood0")
    art.fill(stamp("M1 -35 l24 7 -24 8 Z", *poles), "gold1")


def _wall(art: Drawing) -> None:
    """Add the wall of the pit, hung with shields."""
    art.fill(land(_bowed(212)), "wood2")
    art.line(_bowed(212), "cream0", width=10)
    art.line(both_sides("M20 250 h26 m-14 10 h26 M130 256 h26 M214 226 h22"), "wood1", width=5)
    for x, y, colour in ((84, 228, "teal0"), (190, 238, "red0"), (530, 238, "teal0"), (636, 228, "red0")):
        art.fill(circle(x, y, 15), colour)
        art.line(join(circle(x, y, 15), circle(x, y, 2)), "gold0")


def _gate(art: Drawing) -> None:
    """Add the fighters' gate, and the box above it where the cup waits."""
    art.fill(rectangle(296, 100, 128, 176), "wood2")
    art.fill(arch(360, 106, 44, 70), "coal0")
    art.fill(
        "M282 104 L360 58 438 104 Z M288 166 h144 v12 H288 Z M296 104 h12 V274 h-12 Z M412 104 h12 V274 h-12 Z",
        "cream0",
    )
    art.fill("M314 97 L360 70 406 97 Z", "red0")
    art.fill(star(360, 86, 9) + "M343 122 h34 q0 24 -13 27 v9 l9 8 h-26 l9 -8 v-9 q-13 -3 -13 -27 Z", "gold1")
    art.line(both_sides("M344 127 c-14 -2 -10 14 4 15"), "gold1")
    art.fill(arch(360, 188, 46, 88), "wood1")
    art.fill(arch(360, 196, 38, 80), "coal0")
    art.line("M334 210 V272 M351 199 V272 M369 199 V272 M386 210 V272 M325 226 h70 M324 250 h72", "coal1", width=4)


def _sand(art: Drawing) -> None:
    """Add the sand and its chalk ring."""
    art.fill(land("M0 290 Q360 250 720 290"), "skin0")
    art.fill(land("M0 304 Q360 258 720 304"), "cream0")
    art.line(ellipse(360, 336, 312, 44), "cream1", width=5)
    art.fill("M360 322 l14 10 54 4 -54 4 -14 10 -14 -10 -54 -4 54 -4 Z", "cream1")
    dots(art, scatter(20, 0, 300, 720, 100), "wood2", size=3)


DRAWINGS: Catalogue = {
    "backdrop/arena": arena,
}
