"""The morning greets a player at the start of the day."""

from draw.geometry import circle, ellipse, rectangle
from draw.pen import Catalogue, Drawing
from draw.scenery.common import BIRD, CLOUD, Brush, arch, backdrop, below, both_sides, dots, foliage, haze, land, stamp


def morning() -> Drawing:
    """Draw the sun rising over the hall's rooftops, seen from a terrace."""
    art = backdrop("violet2")
    _sky(art)
    _rooftops(art)
    _terrace(art)
    return art


def _sky(art: Drawing) -> None:
    """Add the dawn, the sun, the clouds and the birds."""
    haze(art, 56, "pink1")
    haze(art, 112, "skin1")
    art.fill(ellipse(360, 226, 200, 134), "cream1")
    art.fill(circle(360, 190, 80), "gold2")
    art.fill(circle(360, 190, 62), "gold1")
    art.fill(stamp(CLOUD, (200, 132, 0.8), (520, 118, -0.9)), "white")
    art.line(stamp(BIRD, (420, 76, 1.1), (448, 88, 0.8), (280, 84, 0.9)), "night3", width=2.5)


def _rooftops(art: Drawing) -> None:
    """Add the far town, and the hall's own roofs and towers."""
    art.fill(
        land(
            "M0 190 h150 l20 -18 20 18 h26 v-34 l10 -26 10 26 v44 l22 -14 24 16 v8 h20 l18 -14 20 14 h26 l22 -16 22 16 "
            "h18 v-16 l20 -16 20 16 v-30 l11 -28 11 28 v30 h24 l20 -16 20 16 H720"
        ),
        "violet2",
    )
    art.fill(land("M0 214 H190 l24 -18 30 28 h40 l22 -14 24 16 h70 l20 -14 24 14 h30 l30 -28 26 18 H720"), "night4")
    art.fill(both_sides("M0 272 V160 H150 l26 40 h-8 V272 Z"), "night3")
    art.fill(both_sides("M0 156 H150 l30 46 H0 Z"), "night2")
    for x, y, scale, flag in (
        (44, 130, 1, "red1"),
        (124, 160, 0.7, "gold1"),
        (676, 122, -1, "teal1"),
        (600, 164, -0.66, "gold1"),
    ):
        tower = Brush(art, x, y, scale)
        tower.fill(rectangle(-26, 0, 52, 150), "night3")
        tower.fill(rectangle(16, 0, 10, 150), "skin0")
        tower.fill("M-36 2 Q-10 -26 0 -78 Q10 -26 36 2 Z M-1 -70 v-32 h3 v32 Z", "night2")
        tower.fill("M20 2 Q6 -30 0 -78 Q10 -26 36 2 Z", "pink0")
        tower.fill("M2 -102 l26 7 -26 8 Z", flag)
        tower.fill(arch(-3, 18, 7, 26), "gold2")


def _terrace(art: Drawing) -> None:
    """Add the balustrade, the sunlit paving and two tubs of flowers."""
    art.fill(below(272), "cream0")
    art.fill("M270 272 H450 L640 405 H80 Z", "skin1")
    receding = "".join(f"M{360 + column * 90} 280 L{360 + column * 170} 405" for column in range(-4, 5))
    art.line(f"M0 302 H720 M0 336 H720 M0 382 H720{receding}", "skin0", width=2)
    art.fill(rectangle(0, 240, 720, 30), "night3")
    art.fill(
        stamp("M-4 0 L-8 -10 -3 -24 -5 -30 H5 L3 -24 8 -10 4 0 Z", *((x, 270, 1) for x in range(12, 720, 24))), "skin0"
    )
    art.fill(rectangle(0, 234, 720, 9) + rectangle(0, 268, 720, 12), "wood2")
    art.fill(rectangle(0, 231, 720, 5), "cream1")
    foliage(art, "green0", "green1", (34, 268, 1.05), (686, 268, 1.05))
    dots(
        art,
        [(14, 266), (36, 252), (54, 270), (32, 274), (668, 268), (684, 252), (706, 264), (688, 274)],
        "pink1",
        size=9,
    )
    art.fill(both_sides("M2 284 h64 v9 h-5 l-7 27 H14 L7 293 H2 Z"), "wood1")


DRAWINGS: Catalogue = {
    "backdrop/morning": morning,
}
