"""Royal is the grandest theme that a player can buy."""

from itertools import pairwise

from draw.geometry import circle, ellipse, intersect, move, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import CROWN, LEAF, Brush, arch, backdrop, both_sides, dots, join, stamp
from draw.scenery.themes.common import around_ring, compass, floor, ring, ring_band


def royal() -> Drawing:
    """Draw a throne room of gold, marble and red velvet, under a window like a sunburst."""
    art = backdrop("violet0")
    _walls(art)
    _window(art)
    _columns(art)
    _marble(art)
    _throne(Brush(art, 360, 244))
    _drapes(art)
    _chandelier(Brush(art, 128, 92))
    _chandelier(Brush(art, 592, 92))
    return art


def _walls(art: Drawing) -> None:
    """Add the alcoves, their crowns and the panelling."""
    art.fill(both_sides(arch(128, 52, 62, 190)), "coal0")
    art.line(both_sides(arch(128, 52, 62, 190)), "gold0", width=4)
    art.fill(both_sides("M102 132 h52 v76 l-26 18 -26 -18 Z"), "red0")
    art.line(both_sides("M96 132 h64"), "gold0", width=4)
    art.fill(stamp(CROWN, (128, 186, 0.7), (592, 186, 0.7)), "gold0")
    art.fill(rectangle(0, 236, 720, 40), "night3")
    art.line("M0 236 H720" + both_sides(rectangle(66, 247, 54, 16) + rectangle(136, 247, 54, 16)), "gold0")


def _window(art: Drawing) -> None:
    """Add the great window, whose panes fan out from behind the throne."""
    glass = arch(360, 40, 98, 200)
    art.fill(arch(360, 30, 108, 240), "gold0")
    art.fill(glass, "violet0")
    rays = join(*(move("M0 0 L-24 -180 H24 Z", 360, 170, turn=turn) for turn in range(-120, 121, 30)))
    art.fill(intersect(glass, rays), "blue0")
    art.fill(star(360, 160, 88, inner=64, points=12), "blue1")
    art.fill(circle(360, 160, 62), "night1")
    art.line(join(circle(360, 160, 62), arch(360, 36, 102, 210)), "gold1", width=4)


def _columns(art: Drawing) -> None:
    """Add a marble column on each side of the window."""
    art.fill(both_sides(rectangle(208, 0, 40, 272)), "night3")
    art.line(both_sides("M217 116 V246 M228 116 V246 M239 116 V246"), "night4", width=5)
    art.fill(both_sides("M200 84 h56 v8 l-8 16 h-40 l-8 -16 Z M206 250 h44 v8 h6 v16 h-56 v-16 h6 Z"), "gold0")
    art.line(both_sides("M202 87 h52 M208 107 h40 M202 260 h52"), "gold1", width=5)
    dots(art, [(228, 97), (492, 97)], "red1", size=9)


def _marble(art: Drawing) -> None:
    """Add the chequered floor, the steps, the carpet and the jewelled ring."""
    floor(art, "night4", shadow="night3")
    tiles = []
    for row, (top, bottom) in enumerate(pairwise((279, 298, 330, 372, 405))):
        far = 70 + (top - 279) * 0.64
        near = 70 + (bottom - 279) * 0.64
        for column in range(-6 + row % 2, 6, 2):
            tiles.append(f"M{360 + column * far} {top} h{far} L{360 + (column + 1) * near} {bottom} h{-near} Z")
    art.fill("".join(tiles), "night3")

    art.fill("M284 240 H436 v12 h14 v13 h16 v18 H254 v-18 h16 v-13 h14 Z", "night4")
    art.line("M285 241 H435 M271 253 H449 M255 266 H465", "steel1", width=4)
    art.fill("M332 239 h56 L440 405 H280 Z", "red1")
    art.line("M330 250 h60 M326 263 h68 M322 276 h76", "red0", width=4)

    ring(art, "gold1", side="gold0")
    art.fill(ring_band(0.97), "red0")
    art.fill(ring_band(0.88), "cream1")
    art.fill(stamp("M-9 0 L0 -3 9 0 0 3 Z", *((x, y, 1) for x, y in around_ring(24, 0.92))), "gold1")
    art.line(join(ring_band(0.8), ring_band(0.36)), "cream0")
    art.fill(compass(8, 0.3, 0.15), "gold1")
    art.fill(ellipse(360, 330, 24, 5), "red1")


def _throne(brush: Brush) -> None:
    """Add the winged throne, with the crown above it."""
    wing = "M22 -36 Q58 -40 60 -62 L50 -60 Q70 -72 68 -90 L56 -84 Q72 -102 66 -120 Q50 -92 22 -88 Z"
    brush.fill(stamp(wing, (0, 0, 1), (0, 0, -1)), "gold0")
    brush.line(
        stamp("M30 -78 Q50 -84 60 -102 M30 -64 Q46 -66 56 -76 M30 -50 Q42 -50 48 -54", (0, 0, 1), (0, 0, -1)), "gold1"
    )
    brush.fill("M-40 0 V-44 H-30 V-92 Q-26 -108 0 -116 Q26 -108 30 -92 V-44 H40 V0 H28 L24 -10 H-24 L-28 0 Z", "gold1")
    brush.fill("M-22 -32 V-88 Q-18 -100 0 -106 Q18 -100 22 -88 V-32 Z", "red0")
    brush.fill("M-28 -20 V-30 Q0 -42 28 -30 V-20 Z" + star(0, -74, 11, points=4), "red1")
    brush.line("M-35 -44 h0 M35 -44 h0", "gold2", width=14)
    brush.fill(move(CROWN, 0, -116, scale=0.9), "gold0")
    brush.line("M-23 -142 h0 M0 -149 h0 M23 -142 h0 M0 -125 h0", "red1", width=7)


def _drapes(art: Drawing) -> None:
    """Add the curtains at the sides, and the swags along the top."""
    art.fill(both_sides("M0 0 H78 Q74 130 26 196 Q50 240 50 290 H0 Z"), "red0")
    art.fill(
        both_sides("M44 0 H62 Q60 120 18 194 Q46 110 44 0 Z M12 0 H26 Q28 110 8 190 Z M16 204 Q36 240 36 290 H24 Z"),
        "red1",
    )
    art.line(both_sides("M0 200 L28 195 q10 10 8 28"), "gold1", width=6)
    swags = "M0 14" + " q60 50 120 0" * 6
    art.fill(f"{swags} V0 H0 Z", "red0")
    art.line("M0 0" + " q60 40 120 0" * 6, "red1", width=6)
    art.line(swags, "gold1", width=4)


def _chandelier(brush: Brush) -> None:
    """Add a hoop of candles that hangs from three chains."""
    candles = ((-36, 14), (-13, 19), (13, 19), (36, 14))
    brush.line("M0 -54 V-26 L-28 10 M0 -26 V8 M0 -26 L28 10", "gold0", width=2)
    brush.line("".join(f"M{x} {y} v-13" for x, y in candles), "cream1", width=5)
    brush.line(ellipse(0, 14, 40, 7), "gold0", width=5)
    brush.fill(stamp(LEAF, *((x, y - 16, 0.65) for x, y in candles)), "gold1")


DRAWINGS: Catalogue = {
    "backdrop/royal": royal,
}
