"""Slate is the plainest theme that a player can buy."""

from draw.geometry import circle, move, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.scenery.common import CLOUD, LEAF, Brush, arch, backdrop, billows, both_sides, haze, join, land, stamp
from draw.scenery.themes.common import around_ring, compass, flagstones, floor, ring, ring_band


def slate() -> Drawing:
    """Draw a castle's courtyard, with a gatehouse, ivy and the gear for practice."""
    art = backdrop("night4")
    haze(art, 66, "steel1")
    art.fill(stamp(CLOUD, (110, 132, 1.2), (600, 120, -1)), "steel2")
    _wall(art)
    _gatehouse(art)
    _yard(art)
    _gear(art)
    return art


def _wall(art: Drawing) -> None:
    """Add the battlements, the arcade and the ivy."""
    art.fill(land(f"M-8 138 {'h22 v14 h14 v-14 ' * 21}"), "night2")
    art.fill(rectangle(0, 164, 720, 7), "steel0")
    art.fill(both_sides(arch(84, 196, 28, 78) + arch(176, 196, 28, 78)), "steel0")
    art.fill(both_sides(arch(84, 203, 21, 71) + arch(176, 203, 21, 71)), "night1")
    art.fill(billows((-10, 150), (20, 136), (52, 146), (70, 162), foot=170), "green0")
    art.line("M8 166 v66 M24 166 v38 M42 166 v20 M58 164 v8 M712 150 v70 M696 148 v44 M680 150 v22", "green0", width=18)
    leaves = ((14, 160, 0.5), (40, 170, 0.5), (8, 206, 0.5), (24, 192, 0.5), (702, 170, 0.5), (712, 204, 0.5))
    art.fill(stamp(move(LEAF, turn=30), *leaves), "teal1")


def _gatehouse(art: Drawing) -> None:
    """Add the gate between its two towers."""
    # The wall over the gate, and its shield.
    art.fill(f"M296 272 V104 {'h16 v12 h12 v-12 ' * 4} h16 V272 Z", "steel0")
    art.fill("M344 124 h32 v16 q0 14 -16 20 q-16 -6 -16 -20 Z", "blue0")
    art.fill(star(360, 140, 10), "steel2")

    # The gateway, the hills beyond it and the portcullis.
    art.fill(arch(360, 166, 54, 106), "night4")
    art.fill(arch(360, 177, 43, 95), "night3")
    art.fill("M317 272 V246 Q340 232 362 248 Q386 236 403 244 V272 Z", "night2")
    art.line(
        "M328 192 v32 M344 181 v43 M360 178 v46 M376 181 v43 M392 192 v32 M326 196 h68 M319 213 h82", "night1", width=4
    )

    # The towers, their stones and their slate roofs.
    for x in (266, 454):
        tower = Brush(art, x, 272)
        tower.fill("M-38 0 L-32 -24 V-136 l-6 -8 v-14 h76 v14 l-6 8 V-24 L38 0 Z", "steel0")
        tower.fill(
            "M14 0 V-158 H38 v14 l-6 8 V-24 L38 0 Z"
            + join(*(rectangle(*stone, 16, 8) for stone in ((-24, -70), (-14, -58), (-26, -26)))),
            "night4",
        )
        tower.fill("M-46 -156 Q-14 -184 0 -236 Q14 -184 46 -156 Z", "night1")
        tower.fill(
            "M20 -156 Q6 -190 0 -236 Q14 -184 46 -156 Z M-32 -140 h64 v6 h-64 Z" + arch(0, -122, 10, 34), "night2"
        )
        tower.fill(arch(0, -118, 6, 26), "gold1")


def _yard(art: Drawing) -> None:
    """Add the paving, and a ring with a kerb of cut stones."""
    floor(art, "steel0", shadow="night1")
    flagstones(art, "night2")
    ring(art, "night4", side="night2")
    joints = zip(around_ring(28, 0.99), around_ring(28, 0.8), strict=True)
    art.line("".join(f"M{a[0]} {a[1]} L{b[0]} {b[1]}" for a, b in joints), "steel0")
    art.fill(ring_band(0.88), "steel1")
    art.line(ring_band(0.3), "night4")
    art.fill(compass(4, 0.24, 0.08), "night4")


def _gear(art: Drawing) -> None:
    """Add a target on the left, and a barrel of practice staves on the right."""
    art.line("M14 292 L30 236 48 292 M688 256 l-10 -50 M700 256 l3 -62", "wood1", width=5)
    for radius, colour in ((25, "cream0"), (17, "red0"), (10, "cream0"), (4, "red0")):
        art.fill(circle(30, 248, radius), colour)
    art.fill("M676 294 Q668 270 676 248 h36 Q720 270 712 294 Z", "wood1")
    art.line("M674 259 h40 M674 283 h40", "night1", width=4)


DRAWINGS: Catalogue = {
    "backdrop/slate": slate,
}
