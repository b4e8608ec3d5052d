"""Chef Marrow's castle is a cauldron, and it stands over a fire in a field of turnips."""

from draw.geometry import circle, move, puff, rectangle, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.villains.posing import PLACE_FRAME, Piece, glow


def soup_castle() -> Drawing:
    """Draw a simmering castle and a tower of dirty pots, under a sky the colour of broth."""
    art = Drawing(PLACE_FRAME)
    glow(art, "coal0", "wood0")

    # The steam and the hills.
    art.fill(
        puff((236, 240), (228, 160), (250, 86), (314, 34), (406, 34), (470, 86), (492, 160), (484, 240), bulge=0.26),
        "wood1",
    )
    art.fill("M0 220 Q90 186 220 222 T480 220 Q620 180 720 208 V260 H0 Z", "coal0")
    _cauldron(Piece(art, 112, 150))
    _pots(Piece(art, 622, 240))

    # The field and its furrows.
    art.fill(rectangle(0, 238, 720, 167), "green0")
    art.line("".join(f"M{360 + row * 90} 244 L{360 + row * 190} 405" for row in range(-4, 5)), "night1", width=5)
    for x, scale in ((520, 1.0), (556, 0.7), (700, 0.9), (216, 0.7)):
        turnip = Piece(art, x, 238, scale=scale)
        turnip.fill(
            "M0 -20 Q-22 -30 -16 -44 Q-4 -40 -2 -28 Q-8 -48 2 -54 Q10 -44 3 -28 Q8 -42 20 -42 Q20 -26 0 -20 Z", "green0"
        )
        turnip.fill("M-18 0 C-22 -30 22 -30 18 0 Z", "night3")
        turnip.fill("M-18 0 V-7 Q0 -2 18 -7 V0 Z", "night4")
    return art


def _cauldron(pot: Piece) -> None:
    """Add the castle, whose origin is the middle of its belly."""
    # The spoon, and the turrets that stand in the soup.
    pot.fill(tube((40, -40, 5), (84, -88, 6)), "wood2")
    for x, top in ((-44, -66), (0, -76)):
        pot.fill(rectangle(x - 13, top, 26, 50), "coal1")
        pot.fill(f"M{x - 19} {top} l19 -20 19 20 Z", "red0")
        pot.fill(rectangle(x - 3, top + 6, 7, 11), "gold1")
    pot.fill(puff((-70, -30), (-56, -42), (-24, -40), (8, -44), (40, -44), (68, -34), bulge=0.3), "violet1")

    # The handles, the legs and the belly.
    pot.line(circle(-88, -2, 13), "night0", width=6)
    pot.line(circle(88, -2, 13), "night0", width=6)
    pot.fill("M-62 46 L-74 90 H-58 L-36 58 Z M62 46 L74 90 H58 L36 58 Z", "night0")
    belly = "M-70 -24 C-104 20 -70 70 0 70 C70 70 104 20 70 -24 Z"
    pot.fill(belly, "night2")
    pot.fill(subtract(belly, move(belly, 22, -12)), "night1")

    # The battlements, and the soup that boils over them.
    pot.fill("M-82 -18 V-40 " + "h18 v10 h11 v-10 " * 5 + "h19 V-18 Z", "night3")
    pot.fill("M23 -38 h11 v8 q8 4 6 40 q-7 10 -13 0 q2 -26 -4 -30 Z", "violet1")

    # The windows and the fire.
    pot.fill("M-50 18 v-14 q7 -12 14 0 v14 Z M-10 22 v-18 q9 -14 18 0 v18 Z M52 18 v-14 q6 -12 12 0 v14 Z", "gold1")
    pot.fill("M-46 90 Q-54 70 -38 56 L-28 70 Q-26 52 -10 42 L2 64 Q8 52 22 48 L28 70 40 58 Q54 74 46 90 Z", "orange0")
    pot.fill("M-26 90 Q-24 74 -12 64 L0 80 16 68 Q26 78 26 90 Z", "orange1")


def _pots(stack: Piece) -> None:
    """Add a leaning tower of pots with a kettle on top. Its origin is on the ground."""
    for x, y, turn, half, paint in ((0, 0, 0, 52, "night2"), (6, -46, 4, 42, "wood1"), (-2, -88, -5, 36, "night2")):
        pot = stack.at(x, y, turn=turn)
        pot.fill(f"M{-half} -42 H{half} V-8 q0 8 -8 8 H{8 - half} q-8 0 -8 -8 Z", paint)
        pot.fill(f"M{-half} -42 h14 V0 h-6 q-8 0 -8 -8 Z", "coal0" if paint == "wood1" else "night1")
        pot.line(
            f"M{-half - 3} -41 H{half + 3} M{half} -30 h{half * 0.7}",
            "wood2" if paint == "wood1" else "night3",
            width=7,
        )
        pot.fill("M-2 -10 v-14 q7 -12 14 0 v14 Z", "gold1")

    # The kettle.
    kettle = stack.at(-4, -132, turn=6)
    kettle.line("M-16 -26 C-18 -50 18 -50 16 -26", "night3", width=4)
    kettle.fill("M-28 0 L-48 -28 -40 -31 -24 -16 C-18 -40 32 -40 30 0 Z", "red0")


DRAWINGS: Catalogue = {
    "backdrop/marrow": soup_castle,
}
