"""The ninth region is dry hill country in the heat of the day."""

from draw.geometry import circle, move, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import CYPRESS, TUFT, Brush, arch, backdrop, clearing, dots, foliage, grove, haze, land, stamp


def olives() -> Drawing:
    """Draw golden terraces of olive trees, which climb to a white observatory."""
    art = backdrop("gold1")
    _hills(art)
    _observatory(Brush(art, 356, 196))
    _groves(art)
    _ground(art)
    return art


def _hills(art: Drawing) -> None:
    """Add the hot sky, the far mesas and the terraced hill."""
    haze(art, 66, "gold2")
    art.fill(circle(486, 112, 26), "white")
    art.fill(land("M0 160 l40 -4 20 -24 h70 l24 34 60 8 40 30 H480 l40 -32 50 -4 18 -28 h66 l20 26 46 6"), "skin1")
    art.fill(land("M0 200 Q70 172 170 206 T540 210 Q640 170 720 196"), "cream0")
    art.fill(land("M0 244 Q190 250 280 196 Q356 184 432 196 Q520 246 720 238"), "gold0")
    art.fill("M244 216 Q356 228 468 216 Q356 244 244 216 Z M130 242 Q356 254 600 238 Q356 276 130 242 Z", "wood1")
    art.line("M356 198 Q410 212 360 222 T356 244 Q410 256 364 274", "cream1", width=9)


def _observatory(brush: Brush) -> None:
    """Add the observatory, whose brass telescope looks out of a blue dome."""
    # The dome, its slit and the telescope.
    brush.fill(arch(0, -92, 42, 44), "blue0")
    brush.fill("M-8 -91 Q42 -96 42 -48 H-18 Q-22 -74 -8 -91 Z", "blue1")
    brush.fill("M4 -92 Q16 -91 23 -86 Q34 -70 33 -48 H16 Q16 -76 4 -92 Z", "night1")
    brush.fill(move("M0 -5 H26 V-8 H50 V-11 H60 V11 H50 V8 H26 V5 H0 Z", 20, -62, turn=-38), "gold0")
    brush.fill(move("M24 -8 h5 v16 h-5 Z M58 -11 h5 v22 h-5 Z", 20, -62, turn=-38), "wood1")
    brush.fill(star(-16, -68, 7) + star(0, -58, 4), "gold2")

    # The drum and the annex.
    brush.fill("M-44 0 V-44 h-4 v-7 h96 v7 h-4 V-24 H72 V0 Z", "white")
    brush.fill("M-72 0 V-26 H-44 V-44 H44 v4 H-24 V0 Z", "steel1")
    brush.fill("M-77 -24 l7 -10 h26 v10 Z M44 -32 h26 l7 10 H44 Z", "orange0")
    brush.fill(arch(2, -26, 9, 26) + arch(29, -30, 4, 13) + arch(58, -17, 4, 11) + arch(-58, -18, 4, 11), "blue0")


def _groves(art: Drawing) -> None:
    """Add the cypresses and the rows of olive trees."""
    art.fill(
        stamp(CYPRESS, (270, 208, 1), (252, 218, 0.75), (448, 208, 0.85), (660, 244, 1.1), (680, 246, 0.8)), "green0"
    )
    rows = ((300, 206), (420, 208), (226, 232), (268, 238), (314, 240), (436, 238), (480, 232), (530, 236), (90, 238))
    trees = [(x, y, 0.48) for x, y in rows]
    grove(art, "green0", "green1", *trees)


def _ground(art: Drawing) -> None:
    """Add the dry ground, an old olive tree and the jars for its oil."""
    art.fill(land("M0 268 Q180 262 360 272 T720 266"), "cream0")
    clearing(art, "cream1")
    art.line("M300 330 l22 4 12 -8 m-12 8 8 12 M420 356 l18 -6 20 6 m-20 -6 2 -10", "cream0", width=2)
    art.fill(
        "M-6 304 Q20 270 4 230 Q-8 190 0 120 H14 Q12 160 24 184 Q48 150 60 100 l10 4 Q62 170 36 210 Q28 260 52 304 Z",
        "wood1",
    )
    art.line("M18 294 Q28 262 18 228 Q14 204 34 184", "wood0")
    foliage(art, "green0", "green1", (20, 56, 1.4), (96, 66, 1.1))
    foliage(art, "green0", "green1", (6, 112, 1), (62, 98, 0.9))
    dots(art, [(14, 126), (52, 110), (72, 108), (100, 80), (28, 76)], "night1", size=7)
    jars = ((700, 304, 1.15), (668, 310, 0.7))
    art.fill(stamp("M-9 0 C-30 -26 -20 -40 -8 -44 L-12 -52 H12 L8 -44 C20 -40 30 -26 9 0 Z", *jars), "orange0")
    art.line(stamp("M-16 -28 l8 5 8 -5 8 5 8 -5", *jars), "cream1")
    art.fill(stamp(TUFT, (262, 286, 1), (470, 284, 0.9), (56, 308, 1.3), (24, 384, 1.8), (690, 380, 1.8)), "gold0")


DRAWINGS: Catalogue = {
    "backdrop/region-9": olives,
}
