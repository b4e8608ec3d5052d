"""The fourth region is high in the snow."""

from draw.geometry import rectangle
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, Spot, backdrop, cottage, dots, haze, land, scatter, stamp


def peaks() -> Drawing:
    """Draw a sharp summit above a frozen tarn, with a warm cabin among the spruces."""
    art = backdrop("blue0")
    _sky(art)
    _mountains(art)
    _valley(art)
    _spruces(art, (16, 314, 2.3), (704, 316, 2.5))
    dots(art, scatter(22, 0, 10, 720, 200), "white", size=4)
    return art


def _sky(art: Drawing) -> None:
    """Add the northern lights, and the last of the day."""
    art.fill("M0 96 C120 150 200 100 300 84 S520 150 720 80 V20 C540 100 440 10 300 36 S120 90 0 30 Z", "teal0")
    art.fill("M0 96 C120 150 200 100 300 84 S520 150 720 80 V72 C520 130 420 56 300 76 S120 128 0 84 Z", "teal1")
    haze(art, 164, "blue1")


def _mountains(art: Drawing) -> None:
    """Add a far range and three near peaks."""
    art.fill(land("M0 170 L50 128 110 180 170 150 260 200 470 190 540 140 600 176 668 122 720 164"), "blue2")
    for x, y, scale in ((226, 140, 0.7), (500, 134, 0.75), (368, 84, 1)):
        peak = Brush(art, x, y, scale)
        peak.fill("M8 0 L30 42 46 48 84 104 104 110 170 180 H-180 L-100 98 -78 92 -44 40 -24 30 Z", "steel0")
        peak.fill("M8 0 L30 42 46 48 84 104 104 110 170 180 H20 L-8 120 10 84 -6 46 Z", "night4")
        peak.fill("M8 0 L10 84 -12 104 -24 80 -52 108 -54 86 -78 92 -44 40 -24 30 Z", "steel1")
        peak.fill("M8 0 L30 42 46 48 84 104 60 94 56 120 32 92 20 112 10 84 -6 46 Z", "white")


def _valley(art: Drawing) -> None:
    """Add the forest, the cabin, the snowfield and the tarn."""
    art.fill(stamp("M-16 0 L0 -40 16 0 Z", *((x, y, 1) for x, y in scatter(38, 0, 246, 720, 16))), "night2")
    art.fill(land("M0 238 Q120 230 240 250 T480 248 T720 236"), "steel1")
    _spruces(art, (262, 266, 0.66), (482, 268, 0.7))
    cottage(Brush(art, 428, 266, 0.9), roof="white", wall="wood1", shade="wood0", window="gold1")
    art.fill(land("M0 268 Q140 254 300 270 Q420 260 500 266 T720 266"), "steel2")
    art.fill("M0 300 Q140 280 290 296 T720 296 V372 Q520 350 360 380 T0 366 Z", "white")
    art.fill("M270 306 C270 290 350 286 400 290 S480 304 452 314 S400 328 340 324 S270 318 270 306 Z", "blue2")
    art.line("M322 312 l26 -14 M342 314 l14 -8 M396 312 l22 -12", "white")


def _spruces(art: Drawing, *spots: Spot) -> None:
    """Add spruces with snow on each tier of boughs."""
    boughs = "M0 -40 Q12 -14 30 -2 L17 0 12 4 0 2 -12 4 -17 0 -30 -2 Q-12 -14 0 -40 Z"
    snow = "M0 -40 Q9 -20 24 -7 Q14 -4 9 -11 Q0 -3 -6 -12 Q-12 -8 -18 -12 Q-8 -22 0 -40 Z"
    art.fill(stamp(rectangle(-3, -12, 6, 12), *spots), "wood0")
    for rise, size in ((10, 1), (34, 0.8), (56, 0.6)):
        tiers = [(x, y - rise * scale, scale * size) for x, y, scale in spots]
        art.fill(stamp(boughs, *tiers), "teal0")
        art.fill(stamp(snow, *tiers), "steel2")


DRAWINGS: Catalogue = {
    "backdrop/region-4": peaks,
}
