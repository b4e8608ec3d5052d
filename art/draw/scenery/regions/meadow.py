"""The first region is a green meadow on a bright day."""

from draw.geometry import Point, circle, move
from draw.pen import Catalogue, Drawing
from draw.scenery.common import (
    BIRD,
    CLOUD,
    TUFT,
    Brush,
    arch,
    backdrop,
    billows,
    cottage,
    dots,
    foliage,
    join,
    land,
    stamp,
    thicket,
)


def meadow() -> Drawing:
    """Draw a meadow, with a lane that winds up to a village and its windmill."""
    art = backdrop("blue1")
    _sky(art)
    _hills(art)
    _windmill(Brush(art, 404, 226))
    _village(art)
    _grass(art)
    return art


def _sky(art: Drawing) -> None:
    """Add the summer clouds and the birds."""
    far = ((-10, 110), (50, 104), (104, 128), (170, 120), (226, 150), (290, 160), (350, 186), (440, 186))
    art.fill(billows(*far, (490, 150), (540, 112), (610, 92), (670, 104), (730, 90), foot=260), "blue2")
    near = ((-10, 160), (50, 150), (100, 170), (160, 164), (210, 190), (280, 200), (470, 230), (510, 180))
    art.fill(billows(*near, (560, 150), (620, 136), (676, 152), (730, 140), foot=260, bulge=0.3), "white")
    art.fill(stamp(CLOUD, (274, 116, 0.62), (520, 56, -0.8), (190, 50, 0.5)), "white")
    art.line(stamp(BIRD, (316, 134, 0.8), (334, 122, 0.6)), "white", width=2)


def _hills(art: Drawing) -> None:
    """Add the far downs, and the windmill's hill with its fields."""
    art.fill(land("M0 196 Q70 168 160 196 T330 196 T520 200 T720 180"), "teal1")
    art.fill(land("M0 226 Q90 204 200 232 C290 232 330 212 400 212 S520 240 590 226 T720 214"), "green1")
    art.fill("M470 232 Q540 246 600 234 T720 224 V262 H520 Z", "gold1")
    art.line("M504 242 l30 20 M540 244 l34 18 M580 242 l40 20 M620 235 l50 26 M664 230 l50 26", "gold2")


def _windmill(brush: Brush) -> None:
    """Add the windmill, which stands on its origin."""
    # The tower, its gallery and its cap.
    brush.fill("M-29 0 L-18 -76 H18 L29 0 Q0 6 -29 0 Z", "cream1")
    brush.fill("M-29 0 L-18 -76 H18 l1 7 H-8 L-14 3 Z", "cream0")
    brush.fill(arch(5, -19, 7, 22) + arch(4, -50, 4, 11), "wood1")
    brush.line("M-31 -27 H31", "wood1", width=4)
    brush.fill("M-24 -74 Q-22 -98 0 -108 Q22 -98 24 -74 Z", "red2")
    brush.fill("M-24 -74 Q-22 -98 0 -108 Q-12 -94 -11 -74 Z", "red1")

    # The sails, their slats and the hub.
    turns = (28, 118, 208, 298)
    brush.fill(join(*(move("M0 -14 V-64 H20 L15 -14 Z", 4, -82, turn=turn) for turn in turns)), "white")
    slats = "M0 -27 h15 M0 -39 h16 M0 -51 h18"
    brush.line(join(*(move(slats, 4, -82, turn=turn) for turn in turns)), "cream0", width=2)
    brush.line(join(*(move("M0 0 V-66", 4, -82, turn=turn) for turn in turns)), "wood1", width=4)
    brush.fill(circle(4, -82, 6), "wood0")


def _village(art: Drawing) -> None:
    """Add the cottages and the trees between them."""
    foliage(art, "green0", "green1", (252, 222, 0.6), (346, 214, 0.45), (468, 222, 0.5), (110, 216, 0.5))
    cottage(Brush(art, 316, 230, 0.72), roof="blue0")
    cottage(Brush(art, 268, 252, 0.92), roof="red2")
    cottage(Brush(art, 196, 246, 0.7), roof="gold0")
    cottage(Brush(art, 466, 254, 0.74), roof="red2")
    art.fill(thicket(-10, 150, 254, lobe=30, foot=290) + thicket(530, 720, 252, lobe=30, foot=290), "green0")
    foliage(art, "green0", "green1", (166, 262, 0.6), (512, 256, 0.6))


def _grass(art: Drawing) -> None:
    """Add the near meadow, with its lane, its oak and its flowers."""
    art.fill(land("M0 268 Q160 276 300 264 T720 272"), "green2")
    art.fill(
        "M402 229 C400 242 340 244 342 260 C344 276 384 280 340 298 C290 316 250 350 236 405 H470 "
        "C440 360 420 330 432 302 C444 272 376 270 372 258 C370 248 414 246 416 229 Z",
        "cream1",
    )

    # The oak at the left edge, and the fence at the right.
    art.fill(
        "M0 304 V90 H22 Q20 120 26 132 L62 92 72 100 30 160 Q22 270 54 300 Q36 304 24 296 Q16 308 0 304 Z", "wood1"
    )
    art.fill("M0 304 V90 H10 Q6 240 16 303 Z", "wood0")
    foliage(art, "green0", "green1", (110, 26, 1.5), (20, 20, 2))
    foliage(art, "green0", "green1", (70, 76, 1.3), (0, 96, 1.4))
    art.line("M636 290 v-26 M672 294 v-30 M708 298 v-34 M628 271 L720 273 M628 282 L720 287", "cream1", width=5)

    # The tufts and the flowers.
    art.fill(stamp(TUFT, (52, 302, 1.2), (262, 292, 0.8), (476, 292, 0.8), (690, 340, 1.1), (22, 346, 1.1)), "green1")
    art.fill(billows((-10, 366), (40, 374), (90, 388), (150, 405), foot=405, bulge=0.25), "green1")
    art.fill(billows((570, 405), (630, 388), (680, 374), (730, 366), foot=405, bulge=0.25), "green1")
    daisies: list[Point] = [
        (38, 322),
        (232, 300),
        (286, 282),
        (462, 316),
        (492, 346),
        (672, 316),
        (702, 322),
        (44, 386),
    ]
    art.line("".join(f"M{x - 3} {y} h6 m-3 -3 v6" for x, y in daisies), "white", width=5)
    dots(art, daisies, "orange1", size=4)


DRAWINGS: Catalogue = {
    "backdrop/region-1": meadow,
}
