"""These props show a fight and what it leaves behind. Each is centred on its origin."""

from draw.geometry import circle, ellipse, move, puff, sparkle, star, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.props.common import PROP_FRAME
from draw.wardrobe.common import polar


def dust() -> Drawing:
    """Draw a brawl: a cloud of dust with a boot, a fist and a sword sticking out."""
    art = Drawing(Frame(-125, -105, 250, 200))

    # The boot.
    art.shape(move("M-9 -20 H9 L8 18 H-8 Z", -68, -46, turn=135), "coal1")
    art.shape(move("M-10 18 H9 C12 24 22 26 27 22 C29 34 20 37 8 37 H-11 Z", -68, -46, turn=135), "wood", shadow=4)
    art.shape(move("M-12 12 H12 L11 20 H-11 Z", -68, -46, turn=135), "tan", edge=4)

    # The sword.
    blade = move("M-9 0 L-10 -44 0 -60 10 -44 9 0 Z", 22, -40, turn=22)
    art.shape(blade, "snow", shadow=(9, 3))

    # The fist.
    art.shape(move("M-36 -9 L-10 -13 V13 L-36 9 Z", 96, -22, turn=-32), "red", shadow=4)
    fist = "M-11 -10 Q-8 -17 10 -15 Q19 -13 16 -5 Q20 0 16 5 Q19 14 9 15 Q-10 16 -11 9 Z"
    art.shape(move(fist, 96, -22, turn=-32), "steel", shadow=4, highlight=3)
    art.line(move("M16 -5 H7 M16 5 H7 M3 -14 Q5 -2 -5 -3", 96, -22, turn=-32), width=2.5)

    # The cloud and the swirls inside it.
    corners = (
        (-82, 16),
        (-70, -22),
        (-40, -46),
        (2, -50),
        (46, -42),
        (72, -10),
        (76, 28),
        (42, 54),
        (-4, 58),
        (-52, 50),
    )
    art.shape(puff(*corners, bulge=0.45), "cream", shadow=11, highlight=5)
    art.line(
        "M-56 2 C-62 -22 -30 -34 -22 -16 C-18 -4 -34 0 -38 -9 M58 16 C62 42 28 50 22 32 C20 22 34 18 38 27",
        "wood2",
        width=4,
    )
    art.line("M-44 26 Q-34 44 -12 38 M16 -34 Q38 -38 46 -20", "cream0", width=4)

    # The blow in the middle.
    art.shape(star(2, 2, 27, inner=13, points=7, turn=8), "orange1", edge=4)
    art.fill(star(2, 2, 15, inner=8, points=7, turn=8), "gold2")

    # The stars and the stray puffs.
    for x, y, radius in ((-22, -82, 13), (84, -62, 11), (-105, -12, 10), (92, 62, 11)):
        art.shape(star(x, y, radius, turn=x), "gold1", edge=4)
    for x, y, radius in ((-92, 58, 11), (-109, 47, 5), (107, 30, 6)):
        art.shape(circle(x, y, radius), "cream", shadow=3, edge=4)
    return art


def slash() -> Drawing:
    """Draw the arc that a weapon leaves as it cuts down to the right."""
    art = Drawing(PROP_FRAME)

    # The arc is blue on the inside, and white along its cutting edge.
    art.shape("M-54 -46 C20 -60 66 -8 32 54 C28 4 -4 -32 -54 -46 Z", "blue1", edge=3)
    art.inlay("M-54 -46 C4 -38 36 -2 32 54 H70 V-70 Z", "blue2")
    art.inlay("M-54 -47 C10 -46 46 -6 32 55 H70 V-70 Z", "white")

    # The streaks and the glint.
    art.fill("M-50 -24 C-6 -22 20 8 14 44 C6 10 -16 -12 -50 -24 Z", "blue2")
    art.fill("M-44 0 C-18 0 -2 16 -4 38 C-12 20 -24 8 -44 0 Z", "white")
    art.fill(sparkle(40, -38, 14), "white")
    return art


def gravestone() -> Drawing:
    """Draw a gravestone that is only having a nap, with a daisy beside it."""
    art = Drawing(PROP_FRAME)

    # The stone, its crack and its moss.
    stone = move("M-34 44 V-14 C-34 -60 34 -60 34 -14 V44 Z", -3, 0, turn=-5)
    art.shape(stone, "steel", shadow=(9, 0), highlight=4)
    art.inlay(puff((-46, -50), (-6, -56), (-8, -40), (-20, -33), (-32, -23), (-48, -24), bulge=0.35), "green1")
    art.line("M17 -41 l-5 8 6 4 -3 6", "steel0")

    # The sleeping face.
    art.line("M-21 -4 q7 8 13 -1 M5 -6 q7 8 13 -1", width=4)
    art.fill(ellipse(0, 11, 4, 5), "ink")
    art.fill(ellipse(-20, 9, 6, 4), "pink1")
    art.fill(ellipse(19, 5, 6, 4), "pink1")

    # The grass and the daisy.
    art.shape(tube((36, 40, 2), (41, 26, 2), (40, 14, 2)), "green1", edge=4)
    art.shape(
        "M-50 50 Q-50 40 -44 38 L-46 27 -35 34 -30 26 -24 34 Q4 28 24 34 L30 28 33 36 Q50 38 50 50 Z",
        "green",
        shadow=(0, -5),
        highlight=3,
    )
    art.shape(union(*(circle(*polar((41, 10), 7.5, turn), 5.5) for turn in range(0, 360, 72))), "white", edge=4)
    art.fill(circle(41, 10, 5), "gold1")
    return art


DRAWINGS: Catalogue = {
    "prop/dust": dust,
    "prop/gravestone": gravestone,
    "prop/slash": slash,
}
