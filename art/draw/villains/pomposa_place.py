"""Pomposa's opera house has locked its doors, and her note has cracked it."""

from draw.geometry import circle, ellipse, rectangle
from draw.pen import Catalogue, Drawing
from draw.villains.posing import PLACE_FRAME, Piece


def opera_house() -> Drawing:
    """Draw a spotlit stage between red curtains, with boxes full of listeners who cover their ears."""
    art = Drawing(PLACE_FRAME)
    art.fill(rectangle(*PLACE_FRAME), "night0")
    art.fill("M300 0 H420 L540 240 H180 Z", "night1")
    art.fill(circle(360, 140, 136), "teal0")
    for side in (1, -1):
        _wing(Piece(art, 360, side=side))
    art.line("M22 60 l12 18 -8 12 14 16 M700 196 l-14 12 6 12 -12 16", "ink")

    # The boards and the footlights.
    art.fill(rectangle(0, 238, 720, 167), "wood0")
    art.fill(ellipse(360, 262, 210, 24), "wood1")
    art.line("M0 240 H720 M0 300 H720 M0 350 H720", "coal0")
    art.fill("".join(f"M{x - 10} 239 q10 -20 20 0 Z" for x in (30, 90, 150, 210, 510, 570, 630, 690)), "gold1")
    return art


def _wing(half: Piece) -> None:
    """Add the right half of the house, measured from the middle of the stage."""
    # The wall.
    half.fill(rectangle(210, 0, 150, 240), "coal0")

    # The curtain, its folds and its cord.
    half.fill("M110 0 H232 V240 H170 Q176 196 202 168 C150 140 120 70 110 0 Z", "red0")
    half.fill(
        "M140 0 Q156 110 208 164 Q170 100 156 0 Z M190 0 Q192 100 216 162 Q206 90 206 0 Z M210 176 "
        "Q192 204 190 240 h10 Z "
        "M224 0 h8 V240 h-12 Z",
        "wood0",
    )
    half.line("M200 168 Q216 176 230 168 M202 170 v18", "gold0", width=6)

    # The box, and two listeners with their hands over their ears.
    half.fill("M246 170 V110 C246 56 342 56 342 110 V170 Z", "wood1")
    half.fill("M252 170 V110 C252 64 336 64 336 110 V170 Z", "gold0")
    half.fill("M252 134 V110 C252 64 336 64 336 110 V134 Q312 116 294 84 Q276 116 252 134 Z", "red0")
    for x, y in ((276, 140), (312, 136)):
        half.fill(circle(x, y, 10), "coal0")
        half.line(f"M{x - 9} {y} l-7 12 12 8 h8 l12 -8 -7 -12", "coal0", width=5)
        half.fill(rectangle(x - 8, y + 11, 16, 24), "coal0")
    half.fill("M240 164 H348 C350 200 320 204 294 218 C268 204 238 200 240 164 Z", "wood1")
    half.line("M240 164 H348 M250 174 q14 18 29 0 q15 22 30 0 q15 18 29 0", "gold0", width=4)

    # The swags along the top.
    half.fill("M0 0 H360 V22 Q315 54 270 22 Q225 54 180 22 Q135 46 90 12 Q45 26 0 4 Z", "red0")
    half.line("M360 22 Q315 54 270 22 Q225 54 180 22 Q135 46 90 12", "gold0")


DRAWINGS: Catalogue = {
    "backdrop/pomposa": opera_house,
}
