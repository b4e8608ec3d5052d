"""The eighth region is a moor in the rain."""

from draw.geometry import circle, ellipse, move, puff, rectangle
from draw.pen import Catalogue, Drawing
from draw.scenery.common import (
    along_cord,
    backdrop,
    billows,
    clearing,
    dots,
    foliage,
    join,
    land,
    scatter,
    stamp,
    thicket,
)


def moor() -> Drawing:
    """Draw a brick mill among hedged fields and heather, in a drizzle."""
    art = backdrop("steel1")
    _sky(art)
    _fields(art)
    _mill(art)
    _heath(art)
    art.line("".join(f"M{x} {y} l-5 14" for x, y in scatter(40, 0, 20, 720, 270)), "steel2", width=1.5)
    return art


def _sky(art: Drawing) -> None:
    """Add the low clouds and the pale gap between them."""
    art.fill(
        billows(
            (120, 190), (200, 150), (290, 140), (380, 124), (470, 142), (560, 150), (620, 190), foot=230, bulge=0.2
        ),
        "steel2",
    )
    art.fill(
        puff(
            (-30, -30),
            (750, -30),
            (740, 120),
            (640, 116),
            (550, 92),
            (450, 70),
            (330, 62),
            (220, 86),
            (110, 108),
            (-20, 122),
            bulge=0.2,
        ),
        "night4",
    )
    art.fill(
        puff(
            (-30, -30),
            (750, -30),
            (730, 70),
            (620, 62),
            (510, 36),
            (380, 20),
            (260, 34),
            (130, 58),
            (-20, 76),
            bulge=0.2,
        ),
        "steel0",
    )


def _fields(art: Drawing) -> None:
    """Add the tors, the fields, their hedges and a few sheep."""
    art.fill(land("M0 176 Q70 150 130 166 T300 196 T520 180 Q600 150 650 156 T720 170"), "night4")
    art.fill(land("M0 200 Q120 180 260 214 T520 208 T720 192"), "teal0")
    art.fill("M0 230 Q60 222 120 224 L170 262 H0 Z M570 224 Q640 216 720 220 V262 H530 Z", "green1")
    for start, end in (
        ((0, 228), (280, 232)),
        ((84, 200), (166, 258)),
        ((460, 236), (720, 218)),
        ((590, 204), (530, 256)),
    ):
        bushes = [along_cord(start, end, -4, step / 22) for step in range(23)]
        dots(art, [(x, y + index * 5 % 3) for index, (x, y) in enumerate(bushes)], "green0", size=13)
    sheep = ((62, 246, 1), (232, 250, -1), (668, 240, -1), (494, 250, 1))
    art.line(stamp("M-4 0 v7 M4 0 v7 M10 -4 l2 2", *sheep), "night1", width=4)
    art.line(stamp("M-5 -1 h8 M-4 -4 h0 M2 -4 h0", *sheep), "steel2", width=9)


def _mill(art: Drawing) -> None:
    """Add the mill, its chimneys, its smoke and its wheel."""
    smoke = puff((0, 0), (4, -16), (26, -26), (58, -32), (92, -24), (64, -10), (34, -8), (12, 0), bulge=0.36)
    art.fill(stamp(smoke, (292, 106, 0.9), (436, 126, 0.8)), "white")
    chimneys = ((296, 250, 1), (440, 250, 0.86))
    art.fill(stamp("M-13 0 L-8 -132 h-3 v-10 h22 v10 h-3 L13 0 Z", *chimneys), "wood0")
    art.fill(stamp("M4 0 L2 -130 h6 L13 0 Z M-9 -112 h18 v4 h-18 Z", *chimneys), "wood1")

    # The weaving shed, and the tall block beside it.
    art.fill("M262 262 V218 l22 -14 v14 l22 -14 v14 l22 -14 V262 Z", "wood0")
    art.fill("M322 262 V184 h38 v-28 h26 v28 h38 V262 Z", "wood1")
    art.fill("M316 186 l12 -16 h32 v16 Z M386 170 h32 l12 16 h-44 Z M355 158 l18 -22 18 22 Z", "night2")
    art.fill(circle(373, 172, 7), "cream1")
    panes = [rectangle(x, y, 9, 12) for y in (194, 214, 234) for x in range(332, 420, 18)]
    art.fill("".join(panes[1::3]), "wood0")
    art.fill("".join(panes[::3] + panes[2::3]) + rectangle(272, 228, 9, 12) + rectangle(296, 228, 9, 12), "gold1")
    art.line(
        join(circle(440, 244, 24), *(move("M-28 0 H28", 440, 244, turn=turn) for turn in (10, 55, 100, 145))),
        "night1",
        width=4,
    )


def _heath(art: Drawing) -> None:
    """Add the near hedge, the wet ground, the heather and a thorn tree bent by the wind."""
    art.fill(thicket(0, 720, 258, lobe=34, foot=300), "green0")
    art.fill(land("M0 278 Q180 270 360 277 T720 274"), "night4")
    clearing(art, "steel1")
    art.fill(join(ellipse(350, 322, 48, 8), ellipse(384, 331, 40, 7), ellipse(260, 362, 30, 6)), "steel2")
    art.line(join(ellipse(346, 323, 14, 3), ellipse(384, 331, 9, 2)), "night4", width=1.5)
    art.fill(
        "M4 296 Q22 240 8 190 Q0 150 40 126 l6 6 Q18 156 26 182 Q44 160 76 158 v6 Q42 172 32 206 Q38 250 36 296 Z",
        "night1",
    )
    foliage(art, "green0", "teal0", (88, 116, 0.66), (80, 154, 0.55), (44, 116, 0.9), (4, 132, 0.8))
    heather = ((20, 308, 1.1), (250, 288, 0.7), (474, 288, 0.7), (696, 304, 1.2), (30, 404, 1.6), (690, 404, 1.6))
    art.fill(
        stamp("M-30 0 L-34 -16 -22 -10 -20 -28 -9 -16 -2 -34 6 -16 18 -28 20 -10 34 -18 30 0 Z", *heather), "night3"
    )
    art.line(
        stamp(
            "M-30 -12 l-3 -7 M-18 -21 l-2 -9 M-2 -26 v-10 M16 -22 l3 -8 M29 -13 l4 -6 M-8 -8 v-5 M9 -7 l1 -5", *heather
        ),
        "violet2",
        width=6,
    )


DRAWINGS: Catalogue = {
    "backdrop/region-8": moor,
}
