"""Tock's keep is a town of clock towers, where it is always a wet Monday morning."""

from draw.geometry import circle, move, puff
from draw.pen import Catalogue, Drawing
from draw.places.masonry import doorway, ground, sky
from draw.villains.posing import Piece
from draw.villains.staging import cog


def monday_town() -> Drawing:
    """Draw crooked clock towers and great cogwheels in the drizzle."""
    art = sky("night2", "steel0")
    art.fill(circle(360, 140, 134), "steel1")

    # The cogwheels and the rooftops.
    for x, y, radius, teeth in ((158, 208, 58, 12), (562, 206, 62, 12)):
        art.fill(cog(x, y, radius, teeth=teeth), "night2")
        art.line(circle(x, y, radius * 0.48), "steel0", width=7)
    art.fill("M0 252 V226 " + "l24 -20 12 10 v-10 h7 v16 l5 4 v8 h24 v-8 " * 10 + "V252 Z", "night1")

    # The clouds and the rain.
    art.fill(puff((-30, -20), (250, -20), (216, 26), (150, 48), (70, 62), (-30, 70), bulge=0.28), "night1")
    art.fill(puff((470, -20), (750, -20), (750, 66), (660, 60), (580, 46), (510, 24), bulge=0.28), "night1")
    drops = ((16, 100), (132, 84), (160, 118), (196, 72), (212, 128), (516, 76), (548, 100), (584, 74), (704, 96))
    art.line("".join(f"M{x} {y} l-5 15" for x, y in drops), "steel1", width=2)

    _clock_tower(Piece(art, 76, 248, -4))
    _alarm_clock(Piece(art, 642, 162, 5, 0.92))
    ground(art, "night1", "night2")
    art.line("M50 280 h70 M76 292 h30 M590 284 h80 M610 296 h34 M300 360 h70", "night2", width=6)
    return art


def _dial(layer: Piece) -> None:
    """Add a lit dial that has stopped at seven in the morning."""
    layer.fill(circle(0, 0, 36), "gold0")
    layer.fill(circle(0, 0, 30), "cream0")
    for hour in range(0, 12, 3):
        layer.line(move("M0 -26 v4", turn=30 * hour), "wood1")
    layer.line("M0 -19 V0 L-8 13", "night0", width=5)


def _clock_tower(layer: Piece) -> None:
    """Add a tower with a pendulum swinging in it. It stands on the layer's origin."""
    layer.fill("M-36 6 L-30 -84 -44 -92 V-168 H44 V-92 L30 -84 36 6 Z", "night0")
    layer.fill("M-54 -166 Q-14 -182 0 -222 Q14 -182 54 -166 Z", "blue0")
    _dial(layer.at(0, -128))
    layer.fill(doorway(0, -78, 21, 66), "night2")
    layer.line("M0 -76 L7 -36", "gold0", width=4)
    layer.fill(circle(8, -31, 10), "gold0")


def _alarm_clock(layer: Piece) -> None:
    """Add a house-sized alarm clock, which never stops ringing."""
    layer.line("M-28 40 L-40 90 M28 40 L46 84 M0 -50 v-18 m-8 0 h16", "night0", width=11)
    for side in (1, -1):
        bell = layer.at(36 * side, -52, turn=35 * side)
        bell.fill("M-25 2 C-25 -30 25 -30 25 2 Z", "gold0")
        bell.fill("M-4 2 h8 v12 h-8 Z M-4 -21 v-6 h8 v6 Z", "night0")
        bell.line("M-22 -26 l-5 -7 M22 -26 l5 -7", "steel1")
    layer.fill(circle(0, 0, 56), "night0")
    _dial(layer.at(0, 0, turn=0, scale=1.25))


DRAWINGS: Catalogue = {
    "backdrop/tock": monday_town,
}
