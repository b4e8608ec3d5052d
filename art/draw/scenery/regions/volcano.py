"""The third region is a jungle coast under a volcano."""

from draw.geometry import move, puff
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, backdrop, below, dots, foliage, haze, join, land, thicket


def volcano() -> Drawing:
    """Draw a smoking volcano, seen across a lagoon from the edge of the jungle."""
    art = backdrop("teal0")
    haze(art, 66, "teal1")
    haze(art, 170, "gold2")
    _mountain(art)
    _coast(art)
    _jungle(Brush(art, 0, 0))
    _jungle(Brush(art, 720, 0, -1))
    return art


def _mountain(art: Drawing) -> None:
    """Add the volcano, its smoke and its lava."""
    # The smoke, which the crater lights from below.
    smoke = (
        (344, 124),
        (326, 92),
        (340, 52),
        (390, 22),
        (460, 2),
        (560, 0),
        (590, 46),
        (530, 74),
        (466, 86),
        (414, 102),
        (378, 124),
    )
    art.fill(puff(*smoke, bulge=0.32), "night4")
    art.fill(puff((366, 52), (398, 24), (462, 4), (556, 2), (570, 34), (510, 48), (440, 60), bulge=0.32), "steel1")
    art.fill(puff((340, 126), (332, 102), (350, 82), (380, 80), (396, 100), (384, 126), bulge=0.35), "red2")
    art.fill(puff((344, 128), (348, 108), (368, 102), (382, 114), (380, 128), bulge=0.4), "gold1")

    # The cone and its lit ridges.
    art.fill(
        "M20 240 C70 230 80 150 110 150 S140 200 160 190 S190 160 210 180 L260 240 Z "
        "M470 240 C520 220 520 168 548 168 S570 200 590 190 S610 140 640 146 L700 240 Z",
        "teal0",
    )
    art.fill("M150 244 Q290 206 326 122 l16 4 16 -4 18 4 16 -6 Q430 206 580 244 Z", "coal1")
    art.fill("M376 126 l16 -6 Q430 206 580 244 H440 L410 200 404 222 Z M326 160 L312 226 270 236 Z", "night3")

    # The lava.
    art.fill(
        "M326 122 l16 4 16 -4 18 4 16 -6 7 16 Q392 142 388 138 C384 150 404 166 398 172 C388 174 382 148 372 146 "
        "C360 160 384 180 372 200 Q366 214 378 234 H358 Q350 212 358 196 C364 178 346 166 348 146 "
        "C338 142 336 166 326 164 Q322 158 330 142 L320 136 Z",
        "orange0",
    )
    art.line("M361 124 C350 160 374 178 365 198 Q359 212 366 228", "gold1", width=4)
    dots(art, [(320, 104), (402, 108), (310, 120)], "orange1", size=6)


def _coast(art: Drawing) -> None:
    """Add the jungle on the far shore, the lagoon and the beach."""
    art.fill(thicket(0, 720, 222, lobe=36, foot=270), "green0")
    foliage(art, "green0", "green1", (84, 226, 0.9), (200, 224, 0.9), (262, 228, 0.8), (314, 236, 0.6))
    foliage(art, "green0", "green1", (420, 234, 0.65), (478, 226, 0.85), (550, 228, 0.8), (630, 224, 0.9))
    art.fill(below(246), "teal0")
    art.fill(land("M0 262 Q180 252 360 260 T720 256"), "teal1")
    art.line("M0 246 H720", "cream1")
    art.line("M270 268 h40 M400 270 h50 M340 255 h36", "blue2")
    art.fill(land("M0 268 Q120 266 200 278 Q250 290 300 284 Q360 296 420 285 Q480 290 530 276 T720 266"), "white")
    art.fill(land("M0 270 Q120 270 200 285 T360 298 T530 284 T720 268"), "cream0")
    art.fill(land("M0 296 Q120 290 220 304 T400 310 T560 298 T720 296"), "cream1")
    art.line("M330 330 h16 m26 22 h22 M300 372 h20", "cream0")


def _jungle(brush: Brush) -> None:
    """Add the great leaves, the vines and a flower at one edge of the scene."""
    leaf = (
        "M0 0 Q4 -24 26 -28 L38 -12 36 -29 58 -26 66 -10 67 -24 Q94 -16 112 0 "
        "Q94 16 74 21 L70 9 64 24 44 28 42 12 34 28 Q4 26 0 0 Z"
    )
    brush.line("M90 30 Q170 140 250 -4", "green0", width=4)
    brush.fill("M0 310 V0 H150 Q40 30 20 110 Q6 200 44 306 Z", "night1")
    for colour, vein, leaves in (
        ("green0", "night1", ((-14, 50, 58), (50, -20, 36), (-22, 280, -66), (-30, 410, -22))),
        ("green1", "green0", ((-20, 6, 34), (-44, 314, -36))),
    ):
        brush.fill(join(*(move(leaf, x, y, turn=turn) for x, y, turn in leaves)), colour)
        brush.line(join(*(move("M0 0 H92", x, y, turn=turn) for x, y, turn in leaves)), vein)
    brush.fill(puff((12, 296), (24, 288), (36, 296), (31, 310), (17, 310), bulge=0.8), "red2")
    brush.line("M24 300 h0", "gold1", width=9)


DRAWINGS: Catalogue = {
    "backdrop/region-3": volcano,
}
