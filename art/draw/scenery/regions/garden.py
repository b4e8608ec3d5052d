"""The sixth region is the formal garden of a great house."""

from draw.geometry import circle, ellipse, rectangle
from draw.pen import Catalogue, Drawing
from draw.scenery.common import (
    CLOUD,
    MIDDLE,
    Brush,
    arch,
    backdrop,
    below,
    both_sides,
    dots,
    haze,
    scatter,
    stamp,
    thicket,
)


def garden() -> Drawing:
    """Draw a château under a lilac sky, behind clipped hedges, roses and fountains."""
    art = backdrop("violet2")
    haze(art, 150, "pink1")
    art.fill(stamp(CLOUD, (130, 120, 1.1), (590, 104, -1), (470, 44, 0.6), (230, 40, -0.5)), "steel2")
    art.fill(thicket(0, 720, 192, lobe=48, foot=260), "night4")
    _chateau(art)
    _lawns(art)
    _fountain(Brush(art, 360, 288))
    _fountain(Brush(art, 128, 254, 0.66))
    _fountain(Brush(art, 592, 254, 0.66))
    _topiary(art)
    return art


def _chateau(art: Drawing) -> None:
    """Add the house, which is the same on both sides of its clock."""
    # The wings and their roofs.
    art.fill(rectangle(190, 166, 340, 64), "skin1")
    art.fill("M184 168 l14 -24 H522 l14 24 Z", "night3")

    # The towers and the middle pavilion.
    art.fill(both_sides(rectangle(250, 144, 36, 86)) + rectangle(322, 140, 76, 90), "cream1")
    art.fill(
        both_sides("M244 146 Q262 124 268 94 Q274 124 292 146 Z") + "M316 142 Q332 124 336 100 H384 Q388 124 404 142 Z",
        "steel0",
    )
    art.fill(
        stamp("M0 -52 Q6 -22 24 0 H6 Z", (268, 146, 1), (452, 146, 1)) + "M372 100 h12 Q388 124 404 142 H382 Z",
        "steel1",
    )
    art.line(both_sides("M268 96 v-10 M337 99 v-9 M337 99 H360 M360 99 V84"), "gold1")
    art.fill(arch(360, 116, 15, 30), "cream1")
    art.line(circle(360, 131, 8), "gold0")
    art.line("M360 126 v5 h4", "gold0", width=2)

    # The windows.
    columns = (206, 230, 268, 304, 338)
    art.line(
        both_sides("".join(f"M{x} 179 v10 m0 17 v12" for x in columns) + "M268 155 v6 M338 154 v8 M360 156 v6"),
        "steel0",
        width=9,
    )
    art.line(both_sides("M218 156 v3 M304 156 v3"), "cream1", width=8)


def _lawns(art: Drawing) -> None:
    """Add the hedges, the striped lawns and the paving."""
    art.fill(below(228), "green1")
    art.fill(both_sides("M250 228 h30 L170 282 H100 Z M170 228 h40 L30 282 H0 V270 Z"), "green2")
    art.fill(both_sides("M0 206 H186 V234 H0 Z"), "green0")
    art.fill(both_sides("M0 202 H180 l6 7 H0 Z"), "green1")
    art.fill("M334 228 h52 L470 282 H720 V405 H0 V282 H250 Z", "cream1")
    art.fill(both_sides("M0 268 H250 V288 H0 Z"), "green0")
    art.fill(both_sides("M0 262 H262 L250 270 H0 Z"), "green1")
    art.fill(both_sides("M0 288 H250 l-10 6 H0 Z"), "cream0")
    dots(art, scatter(9, 0, 274, 246, 8) + scatter(9, 474, 274, 246, 8), "pink1", size=7)
    cones = ((300, 246, 0.8), (420, 246, 0.8), (258, 272, 1.15), (462, 272, 1.15))
    art.fill(stamp("M-13 0 L0 -40 13 0 Q0 5 -13 0 Z", *cones), "green0")
    art.fill(stamp("M5 2 L0 -40 13 0 Z", *cones), "green1")
    diamonds = [
        (MIDDLE + column * spacing, y, scale)
        for y, spacing, scale in ((322, 92, 1), (350, 116, 1.26), (386, 146, 1.58))
        for column in range(-4, 5)
    ]
    art.fill(stamp("M-46 0 L0 -12 46 0 0 13 Z", *diamonds), "skin1")


def _fountain(brush: Brush) -> None:
    """Add a fountain with two bowls."""
    brush.fill("M-66 -8 V4 C-60 20 60 20 66 4 V-8 Z", "steel1")
    brush.fill(ellipse(0, -8, 66, 13), "white")
    brush.fill(ellipse(0, -8, 57, 9), "blue1")
    brush.fill(
        "M-12 -6 Q-2 -14 -5 -28 Q-26 -30 -30 -42 H30 Q26 -30 5 -28 "
        "Q2 -14 12 -6 Z M-3 -42 V-56 L-15 -64 H15 L3 -56 V-42 Z",
        "steel1",
    )
    brush.line(
        "M0 -66 C-2 -98 -24 -92 -24 -48 M0 -66 C2 -98 24 -92 24 -48 M-29 -42 Q-42 -38 -43 -10 M29 -42 Q42 -38 43 -10",
        "blue1",
        width=5,
    )
    brush.line("M-29 -42 H29 M-14 -64 H14 M0 -66 V-98 M-48 -9 h10 M38 -9 h10", "white", width=4)


def _topiary(art: Drawing) -> None:
    """Add a clipped tree in an urn at each edge."""
    art.line(both_sides("M26 280 V130"), "wood1", width=6)
    balls = [(x, y, scale) for x in (26, 694) for y, scale in ((232, 1), (174, 0.8), (128, 0.6))]
    art.fill(stamp(circle(0, 0, 30), *balls), "green0")
    art.fill(stamp(circle(7, -8, 19), *balls), "green1")
    art.fill(both_sides("M0 272 H52 v7 h-4 Q46 298 31 302 l11 12 H10 l11 -12 Q6 298 4 279 H0 Z"), "steel1")


DRAWINGS: Catalogue = {
    "backdrop/region-6": garden,
}
