"""Forest is a theme whose ring is the stump of a giant tree."""

from draw.geometry import circle, ellipse, move, puff
from draw.pen import Catalogue, Drawing
from draw.scenery.common import LEAF, MIDDLE, Brush, backdrop, both_sides, dots, glints, join, scatter, stamp, thicket
from draw.scenery.themes.common import floor, ring, ring_band


def forest() -> Drawing:
    """Draw a glade of fireflies and toadstools, where a stag watches from under an arch of trees."""
    art = backdrop("green0")
    _depths(art)
    _stag(Brush(art, 356, 240))
    for scale, x in ((1, 0), (-1, 720)):
        _trees(Brush(art, x, 0, scale))
    _canopy(art)
    _stump(art)
    _toadstools(art)
    return art


def _depths(art: Drawing) -> None:
    """Add the light at the heart of the wood, the far trunks and a mossy rock."""
    art.fill(ellipse(360, 180, 300, 170), "teal0")
    art.fill(ellipse(360, 176, 150, 130), "teal1")
    art.fill(ellipse(360, 172, 82, 88), "green2")
    art.fill(circle(360, 170, 58), "gold2")
    trunk = "M-9 0 Q-3 -60 -5 -120 L-26 -160 h6 L-4 -136 V-260 H5 V-110 L24 -140 h5 L5 -94 Q5 -40 11 0 Z"
    art.fill(stamp(trunk, (274, 262, -0.9), (448, 262, 1)), "teal0")
    art.fill(stamp(trunk, (96, 262, 1.3), (160, 262, -1), (556, 262, -1.2), (628, 262, 1.1)), "green0")
    art.fill("M270 272 L300 244 330 238 H392 L420 248 450 272 Z", "teal0")
    art.fill(thicket(0, 720, 256, lobe=40, foot=280), "green0")


def _stag(brush: Brush) -> None:
    """Add a stag, seen against the light."""
    brush.fill(
        "M-28 0 L-30 -20 -27 -30 Q-34 -40 -29 -48 L-35 -54 -24 -51 Q-6 -48 6 -53 L11 -70 2 -77 13 -76 Q20 -80 25 -74 "
        "L35 -68 33 -63 24 -62 Q28 -44 20 -32 L28 -22 22 -10 19 -12 22 -21 15 -27 13 0 H9 L7 -29 Q-4 -27 -14 -31 "
        "L-19 -20 -15 0 H-19 L-24 -18 -24 0 Z",
        "teal0",
    )
    brush.line(
        "M15 -77 Q0 -86 2 -106 M7 -84 l-12 -4 M3 -94 l7 -8 M20 -77 Q34 -88 31 -106 M27 -84 l12 -4 M31 -94 l-7 -7",
        "teal0",
    )


def _trees(brush: Brush) -> None:
    """Add the two old trees on one side of the glade."""
    brush.fill(
        "M176 278 Q210 250 206 170 Q204 90 170 30 H226 L236 84 Q270 50 330 40 V54 Q250 76 242 150 Q238 250 272 278 Z",
        "night1",
    )
    brush.line("M228 130 Q222 210 236 256 M216 90 l4 24", "night2", width=5)
    brush.fill("M0 290 V0 H60 Q30 80 36 170 Q38 260 82 284 Z", "night0")
    brush.line("M22 110 Q16 190 30 250", "night1", width=5)
    brush.line("M282 60 V92 M66 60 v50", "night0", width=2)
    lamps = ((282, 104, 0.9), (66, 122, 1))
    brush.fill(stamp(circle(0, 0, 9), *lamps), "gold1")
    brush.fill(stamp("M-11 -3 Q-10 -15 0 -15 T11 -3 L5 -6 0 -2 -5 -6 Z", *lamps), "night0")


def _canopy(art: Drawing) -> None:
    """Add the roof of leaves, in three layers."""
    edge = ((730, 104), (650, 88), (584, 74), (520, 82), (458, 66), (396, 52), (324, 52), (262, 66), (200, 82))
    corners = (*edge, (136, 74), (70, 88), (-10, 104))
    for colour, rise, shift in (("night0", 0, 0), ("green0", 26, 14), ("teal0", 60, -12)):
        lifted = ((x + shift + (x - MIDDLE) * rise / 600, y - rise) for x, y in corners)
        art.fill(puff((-40, -40), (760, -40), *lifted, bulge=0.3), colour)
    leaves = (move(LEAF, x, y, turn=130 + x % 90, scale=0.8) for x, y in scatter(14, 0, 8, 720, 32))
    art.fill(join(*leaves), "green1")


def _stump(art: Drawing) -> None:
    """Add the moss, and the stump with its roots and its rings."""
    floor(art, "green1", shadow="green0")
    art.fill(both_sides("M46 326 Q36 360 6 372 Q50 380 84 368 Q90 388 70 402 Q130 396 160 378 Z"), "wood0")
    ring(art, "wood1", side="wood0")
    art.fill(ring_band(0.96), "cream0")
    art.line(join(*(ring_band(reach) for reach in (0.8, 0.6, 0.38, 0.18))), "wood2", width=2)


def _toadstools(art: Drawing) -> None:
    """Add the toadstools and the fireflies."""
    spots = ((22, 316, 1.4), (56, 296, 0.7), (698, 312, -1.55), (662, 292, -0.7), (270, 280, 0.6), (456, 280, -0.7))
    art.fill(stamp("M-7 0 Q-2 -14 -4 -28 H6 Q5 -14 8 0 Z", *spots), "cream1")
    art.fill(stamp("M-22 -24 C-20 -52 20 -54 24 -27 Q0 -17 -22 -24 Z", *spots), "pink0")
    art.fill(stamp(join(ellipse(-9, -32, 4, 3), ellipse(8, -37, 5, 4)), *spots), "pink1")
    dots(art, scatter(18, 20, 110, 680, 140), "green2", size=4)
    glints(art, "gold2", (252, 176, 6), (474, 150, 6), (300, 216, 4), (430, 206, 4))


DRAWINGS: Catalogue = {
    "backdrop/forest": forest,
}
