"""The seventh region is an island at sunset."""

from draw.geometry import circle, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import BIRD, WISP, Brush, backdrop, below, dots, haze, land, palm, scatter, stamp


def beach() -> Drawing:
    """Draw a beach between palms, where the sun sinks beside a sea arch."""
    art = backdrop("violet0")
    _sky(art)
    _sea(art)
    _sand(art)
    palm(Brush(art, 14, 304, 1.12), trunk="coal1", dark="coal0", light="night2")
    palm(Brush(art, 708, 300, -1.02), trunk="coal1", dark="coal0", light="night2")
    return art


def _sky(art: Drawing) -> None:
    """Add the bands of the sunset, the sun and the gulls."""
    haze(art, 60, "pink0")
    haze(art, 122, "red2")
    haze(art, 180, "orange1")
    art.fill(circle(360, 192, 76), "gold1")
    art.fill(circle(360, 192, 60), "gold2")
    art.fill(stamp(WISP, (290, 164, 0.7), (426, 142, -0.55)), "red2")
    art.line(stamp(BIRD, (300, 104, 1.1), (326, 92, 0.8), (438, 104, 0.8)), "violet0")
    dots(art, scatter(10, 120, 6, 480, 26), "pink1", size=3)


def _sea(art: Drawing) -> None:
    """Add the islands, the water, the sun's path and a sailing boat."""
    art.fill(
        "M60 220 Q120 206 150 172 l22 8 18 -14 Q224 208 290 220 Z M560 220 Q620 186 660 196 T720 200 v20 Z", "pink0"
    )
    art.fill(below(218), "violet1")
    art.fill(land("M0 250 Q180 240 360 250 T720 246"), "violet2")
    art.line("M304 223 h112 M322 233 h52 m14 0 h16 M330 244 h58", "gold1", width=5)
    art.line("M318 256 h24 m14 0 h44 M340 267 h40", "gold2", width=5)
    art.line(
        "".join(f"M{x} {y} h30" for x, y in scatter(4, 0, 226, 260, 14) + scatter(3, 520, 226, 200, 14)),
        "pink1",
        width=2,
    )
    art.fill(
        "M440 226 l8 -20 -2 -14 10 -22 16 -8 26 4 14 16 20 6 10 22 18 16 H496 C498 186 462 180 460 226 Z", "violet0"
    )
    palm(Brush(art, 486, 168, -0.2), trunk="violet0", dark="violet0", light="violet0")
    art.fill("M262 232 h44 l-8 8 h-30 Z M284 230 V186 Q264 204 266 228 Z M287 229 V196 L302 229 Z", "violet0")


def _sand(art: Drawing) -> None:
    """Add the surf, the sand and what the tide has left."""
    shore = (
        "M0 270 Q50 284 110 272 Q180 290 250 278 Q310 294 380 281 Q450 292 510 276 Q580 288 640 272 Q690 280 720 270"
    )
    art.fill(land(shore), "pink1")
    art.line(shore, "white", width=6)
    art.fill(land("M0 288 Q180 296 360 302 T720 286"), "skin1")
    art.fill(land("M0 362 Q140 400 360 392 T720 358"), "skin0")
    art.line("M282 326 q14 -5 28 0 t28 0 M390 362 q14 -5 28 0 t28 0", "cream0")
    art.fill(star(424, 322, 11, turn=14) + star(40, 340, 9, turn=-10), "red2")
    art.fill("M682 342 L668 330 Q682 314 696 330 Z M306 356 l-10 -8 q10 -12 20 0 Z", "white")
    art.fill(stamp("M-34 0 Q-30 -22 -8 -22 Q8 -22 12 -12 Q28 -14 32 0 Z", (18, 310, 1.1), (704, 306, -1)), "night3")


DRAWINGS: Catalogue = {
    "backdrop/region-7": beach,
}
