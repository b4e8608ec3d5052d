"""Ember is a theme whose ring is an island in a lake of lava."""

from draw.geometry import ellipse
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, backdrop, both_sides, dots, scatter, stamp
from draw.scenery.themes.common import around_ring, compass, floor, ring, ring_band


def ember() -> Drawing:
    """Draw a cave where a furnace burns in the jaws of a stone dragon."""
    art = backdrop("coal0")
    _cave(art)
    _dragon(art)
    _lake(art)
    _brazier(Brush(art, 28, 300))
    _brazier(Brush(art, 692, 300))
    return art


def _cave(art: Drawing) -> None:
    """Add the glowing walls, the far falls of lava and the hanging rock."""
    art.fill(both_sides("M360 10 L230 24 130 70 60 150 20 272 H360 Z"), "wood0")
    art.fill(both_sides("M360 50 L260 62 180 116 130 190 110 272 H360 Z"), "red0")
    art.fill(both_sides("M80 40 h20 Q96 200 110 272 H70 Q84 200 80 40 Z"), "orange0")
    art.line(both_sides("M88 70 v60 M92 150 v50 M86 216 v44"), "orange1", width=4)
    art.fill(
        both_sides(
            "M0 0 H360 V20 L290 26 274 52 260 30 214 40 196 96 178 48 150 56 136 84 120 60 76 74 58 128 40 86 0 110 Z"
        ),
        "ink",
    )
    art.fill(
        both_sides("M0 274 V190 l22 -30 22 80 14 -14 12 48 Z M116 274 l18 -40 14 22 16 -40 22 46 18 -14 18 26 Z"),
        "coal0",
    )
    dots(art, scatter(18, 20, 100, 680, 130), "orange1", size=3)


def _dragon(art: Drawing) -> None:
    """Add the dragon's head and its wings, carved from the rock."""
    # The wings, the neck and the horns.
    art.fill(
        both_sides("M320 200 L262 130 214 96 Q168 130 160 186 Q186 166 204 196 Q228 176 246 212 Q280 200 310 250 Z"),
        "coal0",
    )
    art.line(both_sides("M300 180 L214 98 204 190 M214 98 L246 206"), "coal1", width=4)
    art.fill(both_sides("M360 150 H306 Q304 230 262 274 H360 Z"), "coal0")
    art.fill(both_sides("M318 122 Q270 108 272 50 Q292 86 336 94 Z"), "night4")

    # The open jaws, and the fire between them.
    art.fill(both_sides("M360 150 H308 L298 220 310 258 332 274 H360 Z"), "coal1")
    art.fill(both_sides("M360 160 H322 L312 220 322 250 338 260 H360 Z"), "red0")
    art.fill("M338 260 Q314 240 326 212 l10 14 Q338 204 360 188 Q360 208 374 220 l10 -16 Q408 238 382 260 Z", "orange0")
    art.fill("M346 260 Q334 246 344 232 l6 6 Q350 224 358 214 Q362 232 372 238 l6 -6 Q386 248 374 260 Z", "orange1")
    art.fill(
        both_sides("M320 172 h16 l-9 32 Z M340 182 h14 l-7 16 Z M320 252 l4 -26 12 34 Z M340 261 l7 -15 7 15 Z"),
        "steel1",
    )

    # The face, its brows, its snout and its eyes.
    art.fill(
        both_sides("M360 76 L348 94 324 96 308 116 280 118 298 136 284 152 310 156 322 180 344 186 H360 Z"), "coal1"
    )
    art.fill(both_sides("M360 82 L352 104 350 144 330 160 332 174 H360 Z M306 112 L344 122 348 136 Z"), "night3")
    art.fill(both_sides("M310 120 L345 139 Q318 150 310 120 Z"), "gold1")
    art.fill(both_sides("M326 127 l5 3 -2 13 Z M338 160 l13 6 -9 4 Z"), "ink")


def _lake(art: Drawing) -> None:
    """Add the lava, its crust and the ring."""
    floor(art, "orange0", shadow="orange1")
    art.fill(ellipse(360, 340, 346, 62), "orange1")
    art.fill(both_sides("M0 366 l34 4 26 18 50 8 10 9 H0 Z M60 280 l50 -3 30 4 -56 8 Z"), "red0")
    ring(art, "coal1", side="coal0")
    art.fill(ring_band(0.9), "night4")
    art.fill(stamp("M-9 0 L0 -3 9 0 0 3 Z", *((x, y, 1) for x, y in around_ring(22, 0.945))), "orange1")
    art.fill(compass(8, 0.34, 0.16), "night3")
    art.fill(ellipse(360, 330, 30, 6), "orange1")


def _brazier(brush: Brush) -> None:
    """Add a bowl of fire on a pillar."""
    brush.fill("M-2 -112 C-30 -114 -20 -140 -12 -146 l3 9 C-8 -150 2 -156 0 -170 C22 -152 30 -114 -2 -112 Z", "orange1")
    brush.fill("M0 -112 C-14 -114 -8 -128 2 -140 C10 -130 12 -114 0 -112 Z", "gold2")
    brush.fill("M-24 6 l10 -16 V-98 h28 V-10 l10 16 Z", "coal1")
    brush.fill("M-26 -118 h52 l-10 20 h-32 Z M-16 -22 h32 v6 h-32 Z", "gold0")
    brush.line("M0 -84 l-6 10 6 10 6 -10 Z M0 -56 v20", "orange0")


DRAWINGS: Catalogue = {
    "backdrop/ember": ember,
}
