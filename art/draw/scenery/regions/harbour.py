"""The fifth region is a harbour city at night."""

from draw.geometry import circle, rectangle, subtract
from draw.pen import Catalogue, Drawing
from draw.scenery.common import Brush, arch, backdrop, below, both_sides, dots, haze, scatter, stamp

_WATERLINE = 228


def harbour() -> Drawing:
    """Draw a city of lit windows across the water, with a lighthouse and a ship coming in."""
    art = backdrop("night0")
    _sky(art)
    _city(art)
    _water(art)
    _lighthouse(Brush(art, 452, 240))
    _ship(Brush(art, 322, 256))
    _quay(art)
    return art


def _sky(art: Drawing) -> None:
    """Add the glow of the city, the stars and the moon."""
    haze(art, 70, "night1")
    haze(art, 124, "blue0")
    dots(art, scatter(22, 0, 6, 720, 104), "steel1", size=3)
    art.fill(subtract(circle(284, 94, 17), circle(275, 89, 15)), "gold2")


def _city(art: Drawing) -> None:
    """Add the far towers, and the gabled houses along the water."""
    art.fill(
        "M0 230 V140 h30 v-24 h26 v40 h24 v-50 l14 -26 14 26 v44 "
        "h30 v-22 h36 v30 h24 v-18 h30 v26 h24 v-20 h26 v30 h70 "
        "v-18 h14 c0 -34 44 -34 44 0 h14 v24 h76 v-28 h30 v-18 h26 v26 h30 v-40 l12 -22 12 22 v30 h36 v-24 h48 V230 Z",
        "night2",
    )
    gables = ("l17 -20 17 20", "h5 v-8 h6 v-8 h12 v8 h6 v8 h5", "l6 -12 h22 l6 12")
    houses: tuple[list[str], list[str]] = ([], [])
    windows: tuple[list[str], list[str], list[str]] = ([], [], [])
    for index, left in enumerate(range(-6, 720, 34)):
        eaves = 172 + index * 13 % 27
        houses[index % 2].append(f"M{left} {_WATERLINE} V{eaves} {gables[index % 3]} V{_WATERLINE} Z")
        for row, y in enumerate(range(eaves + 5, _WATERLINE - 8, 15)):
            for column in (0, 1):
                light = (index * 5 + row * 3 + column * 4) % 7
                if light < 4:
                    windows[light % 3].append(f"M{left + 11 + column * 12} {y} v4")
    for row_of_houses, colour in zip(houses, ("night0", "night1"), strict=True):
        art.fill("".join(row_of_houses), colour)
    for panes, colour in zip(windows, ("gold1", "gold0", "night4"), strict=True):
        art.line("".join(panes), colour, width=5)


def _water(art: Drawing) -> None:
    """Add the harbour, with the city's lights lying on it."""
    art.fill(below(_WATERLINE), "blue0")
    art.fill(rectangle(0, _WATERLINE, 720, 10), "night2")
    art.line("".join(f"M{x} {y} h22 m-17 8 h12 m-8 8 h4" for x, y in scatter(8, 0, 238, 720, 8)), "gold1", width=2)
    art.line("".join(f"M{x} {y} h26" for x, y in scatter(9, 0, 256, 720, 14)), "blue1", width=2)


def _lighthouse(brush: Brush) -> None:
    """Add the lighthouse on its rock."""
    brush.fill("M-20 0 L-12 -114 H12 L20 0 Z", "steel1")
    brush.fill("M-18 -22 L17 -36 16 -56 -17 -42 Z M-15 -66 L14 -80 13 -100 -14 -86 Z", "pink0")
    brush.fill("M0 -128 L268 -176 V-110 Z", "steel0")
    brush.fill("M0 -128 L268 -156 V-130 Z", "steel1")
    brush.fill(circle(0, -128, 24), "steel0")
    brush.fill(rectangle(-10, -138, 20, 22), "gold2")
    brush.fill(
        "M-16 -137 L0 -154 16 -137 Z M-19 -119 h38 l-6 9 h-26 Z M-38 10 l10 -14 h50 l16 14 Z" + arch(0, -19, 5, 15),
        "night0",
    )


def _ship(brush: Brush) -> None:
    """Add a ship under sail."""
    brush.line("M-18 -16 V-100 M20 -16 V-122 M44 -20 L70 -30", "wood1")
    sail = "M-18 0 Q-8 -22 -16 -42 H16 Q30 -22 20 0 Q2 -7 -18 0 Z"
    brush.fill(stamp(sail, (-18, -28, 0.85), (-18, -66, 0.62)), "steel1")
    brush.fill(stamp(sail, (20, -28, 1.05), (20, -76, 0.8)), "steel2")
    brush.fill("M21 -123 l20 5 -20 6 Z", "red2")
    brush.fill("M-56 -32 h24 l4 12 H34 L54 -26 Q48 -4 32 4 H-40 Q-54 -8 -56 -32 Z", "wood0")
    brush.line("M-24 -9 h0 m16 0 h0 m16 0 h0 m16 0 h0 M-44 -22 h0", "gold1", width=6)


def _quay(art: Drawing) -> None:
    """Add the paved quay, its bollards and its lamps."""
    art.fill(below(278), "night4")
    art.fill(rectangle(0, 276, 720, 9), "steel1")
    joints = "".join(
        f"M{x + row % 2 * 40} {y} v{depth}"
        for row, (y, depth) in enumerate(((286, 16), (302, 24), (326, 34), (360, 45)))
        for x in range(20, 720, 80)
    )
    art.line(f"M0 302 H720 M0 326 H720 M0 360 H720 {joints}", "steel0", width=2)
    art.line(both_sides("M22 252 Q130 290 250 262"), "wood2")
    art.fill(both_sides("M242 284 v-22 h-4 v-8 h24 v8 h-4 v22 Z"), "night1")
    art.fill(both_sides(circle(26, 150, 30)), "night3")
    art.fill(both_sides("M12 304 l9 -22 V172 h-5 L8 138 26 122 44 138 36 172 h-5 V282 l9 22 Z"), "night0")
    art.fill(both_sides("M14 141 h24 l-6 25 h-12 Z"), "gold2")


DRAWINGS: Catalogue = {
    "backdrop/region-5": harbour,
}
