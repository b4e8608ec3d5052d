"""Malgrath's head office stands between a volcano and a lake of fire."""

from draw.geometry import circle, ellipse, puff, rectangle, sparkle
from draw.pen import Catalogue, Drawing
from draw.villains.posing import PLACE_FRAME, Piece, glow


def head_office() -> Drawing:
    """Draw a horned tower with a lit window for each of the eleven, and a volcano, under a burning sky."""
    art = Drawing(PLACE_FRAME)
    glow(art, "coal0", "red0")

    # The wall of fire and the smoke.
    for side in (1, -1):
        flames = (
            "M-1 240 V0 H60 Q84 14 88 40 Q104 26 104 6 Q136 44 126 86 Q144 76 150 56 Q166 110 146 150 "
            "L166 136 Q168 200 140 240 Z"
        )
        Piece(art, 360, side=side).fill(flames, "orange0")
    art.fill(circle(360, 130, 100), "orange1")
    art.fill(puff((-30, -20), (250, -20), (210, 22), (140, 42), (60, 56), (-20, 70), bulge=0.26), "ink")
    art.fill(puff((470, -20), (750, -20), (740, 70), (660, 60), (590, 46), (516, 24), bulge=0.26), "ink")
    _volcano(art)
    _tower(Piece(art, 110, 240))

    # The crags, the moat and the ground.
    art.fill(
        "M186 240 l18 -62 14 40 12 -16 16 38 Z M476 240 l18 -40 10 16 14 -50 20 74 Z "
        "M670 240 l22 -60 12 28 16 -44 v76 Z",
        "ink",
    )
    art.fill(rectangle(0, 232, 720, 16), "orange0")
    art.line("M20 236 h50 M150 237 h60 M520 236 h40 M610 237 h70", "gold1")
    art.fill("M0 242 l80 4 70 -5 110 4 200 -3 90 4 80 -5 90 3 V405 H0 Z", "coal0")
    art.line("M90 248 l20 22 -14 16 26 20 M620 246 l-22 26 18 14 -10 22", "red0")
    art.fill(sparkle(204, 110, 5) + sparkle(524, 96, 5) + sparkle(24, 104, 4) + sparkle(690, 112, 4), "orange1")
    return art


def _volcano(art: Drawing) -> None:
    """Add the volcano, its smoke and its lava."""
    art.fill(puff((604, 112), (590, 84), (606, 56), (646, 48), (664, 74), (638, 92), (630, 112), bulge=0.3), "coal1")
    art.fill("M500 240 Q570 190 592 112 H644 Q664 180 720 214 V240 Z", "night0")
    art.fill(
        "M592 112 Q618 102 644 112 L650 134 638 126 Q634 160 648 196 Q622 170 622 130 L612 140 "
        "Q612 190 584 226 Q602 180 600 128 L586 134 Z",
        "orange0",
    )
    art.fill(ellipse(618, 111, 22, 4), "gold1")


def _tower(tower: Piece) -> None:
    """Add the tower, whose origin is on the ground."""
    for side in (1, -1):
        half = tower.at(side=side)
        half.fill(
            "M-1 0 V-160 L12 -142 H26 Q44 -152 36 -180 Q68 -152 42 -122 L38 -108 44 -60 H58 V-84 "
            "L70 -122 82 -84 V-40 L98 0 Z",
            "ink",
        )
        half.fill("M6 -122 L28 -132 Q26 -114 6 -122 Z", "red1")
    tower.fill("M32 -108 h6 l6 48 V0 h-8 Z M70 -122 L82 -84 V-40 L98 0 H80 Z", "coal0")

    # The eleven windows and the gate.
    windows = [(x, y) for y in (-92, -72, -52) for x in (-18, 0, 18)] + [(-70, -58), (68, -58)]
    tower.fill("".join(f"M{x - 4} {y} v-8 l4 -5 4 5 v8 Z" for x, y in windows), "gold1")
    tower.fill("M-20 0 V-24 L-12 -34 -7 -24 0 -38 7 -24 12 -34 20 -24 V0 Z", "orange0")


DRAWINGS: Catalogue = {
    "backdrop/malgrath": head_office,
}
