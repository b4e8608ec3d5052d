"""These are the seventh region's leaders, who are easygoing."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, move, on_side, puff, rectangle, star, subtract, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, STOUT, Figure
from draw.leaders.things import blossom, dots, leaf
from draw.pen import Catalogue, Drawing


def kindle() -> Drawing:
    """Draw an aunt who lights the way with a torch, and has grilled far too much for you."""
    art = Figure(STOUT, "tan")
    bodies.legs(art, bodies.HEEL_UP, "tan", "red")
    bodies.far_arm(art, 66, -60, "red", short=True)

    # The flowered dress.
    bodies.garment(art, "red", hem=-22, flare=8)
    bodies.band(art, "gold1", -22, 14)
    for x, y in ((-22, -38), (4, -58), (10, -34), (32, -46)):
        art.fill(star(x, y, 8, inner=5, turn=x), "gold2")
        dots(art, "orange1", 2.5, (x, y))

    with art.at(0, -120, turn=-6):
        art.shape(circle(-8, -60, 21), "steel", shadow=6)
        art.line("M-18 -62 q6 -12 18 -6", "steel2")
        faces.face(art, faces.PLUMP, blush=True)
        faces.happy_eyes(art)
        faces.nose(art)
        faces.laugh(art)
        art.line("M-15 8 l-5 -2 M-15 12 l-5 2", "wood1", width=2)
        hair = "M-43 2 C-58 -32 -30 -54 4 -52 C36 -52 54 -34 46 -8 Q28 -14 20 -28 Q0 -12 -26 -12 Q-30 0 -43 2 Z"
        art.shape(hair, "steel", shadow=4)
        art.line("M-22 -26 Q0 -28 12 -40 M28 -38 q8 4 12 14", "steel2")
        blossom(art, -34, -28, 15, "orange0")
        art.line(circle(-40, 27, 6), "gold1")

    # The torch.
    bodies.near_arm(art, bodies.Arm((-22, 10), (-38, 2)), "red", short=True)
    with art.at(-65, -70, turn=-3):
        flame(art, 0, -62, scale=0.85, turn=0)
        art.shape("M-3 34 V-36 L-11 -64 H11 L3 -36 V34 Z", "gold", shadow=(4, 0))
        art.line("M-8 -55 h16 M-5 -46 h10", "wood1")
    bodies.fist(art, -65, -69)

    # The skewer.
    with art.at(68, -60, turn=3):
        art.shape(tube((0, 18, 2.5), (0, -152, 1.5)), "cream1", edge=4)
        art.shape(tube((-9, -26, 8), (11, -30, 8)), "wood", shadow=4)
        art.shape(circle(1, -52, 13), "red", shadow=4, highlight=3)
        art.shape("M-15 -68 Q0 -92 18 -74 Q2 -62 -15 -68 Z", "green", shadow=3)
        art.shape(tube((-8, -96, 9), (10, -92, 9)), "gold", shadow=4)
        art.shape(
            "M-16 -122 L-26 -131 V-111 L-16 -118 C-6 -102 14 -106 21 -121 C12 -136 -6 -136 -16 -122 Z",
            "orange",
            shadow=4,
        )
        art.line("M-5 -32 l3 8 M5 -34 l3 8 M-4 -100 l2 9 M6 -98 l2 9 M-6 -126 l2 9 M2 -127 l2 9", "wood0", width=2.5)
        dots(art, "ink", 2, (13, -123))
    bodies.fist(art, 68, -59)
    return art


def kai() -> Drawing:
    """Draw a surfer whose hair is a breaking wave, and who does not mind the bite in his board."""
    art = Figure(AVERAGE, "umber")

    # The board.
    with art.at(64, -2, turn=3):
        board = subtract(
            "M-14 0 C-32 -60 -30 -150 0 -196 C30 -150 32 -60 14 0 Z",
            puff((14, -146), (40, -150), (40, -108), (18, -108), (10, -120), (9, -134), bulge=0.4),
        )
        art.shape(board, "gold", shadow=(7, 0))
        art.inlay(rectangle(-4, -200, 7, 210), "red2")

    with art.at(-12, 0):
        bodies.legs(art, bodies.TOE_UP, "umber", "umber", shorts="red")
        bodies.far_arm(art, 58, -66, "teal", short=True)
        bodies.garment(art, "teal", hem=-40)
        art.line("M-12 -52 q5 -8 10 0 q5 -8 10 0 q5 -8 10 0", "white")
        art.shape("M5 -72 H15 L10 -61 Z", "white", edge=3)

        with art.head(-8):
            art.shape("M-30 30 Q-50 40 -64 28 Q-50 20 -52 -10 H-20 Z", "blue0")
            faces.face(art)
            faces.eyes(art, "teal1", (0.4, 0.4))
            faces.brows(art, y=-8, frown=-2)
            art.line("M14 17 h8", "white", width=5)
            faces.grin(art)

            # The wave and its foam.
            wave = (
                "M-46 4 C-74 -40 -44 -104 8 -102 C40 -102 62 -80 52 -58 C42 -76 10 -80 8 -60 "
                "C8 -42 44 -48 52 -12 L36 -22 32 -13 18 -23 6 -14 0 -22 -22 -8 -24 -14 Q-30 2 -46 4 Z"
            )
            art.shape(wave, "blue", shadow=(11, -3))
            art.line("M-30 -24 Q-44 -56 -22 -80 M-10 -28 Q-26 -56 -8 -74 M18 -32 Q-4 -42 -4 -56", "blue2")
            foam = (
                "M-24 -94 C4 -116 66 -102 60 -62 Q56 -48 47 -50 Q52 -60 46 -66 Q44 -54 34 -56 "
                "Q38 -68 30 -74 Q22 -68 18 -80 Q6 -76 4 -88 Q-10 -82 -24 -94 Z"
            )
            art.shape(foam, "white", edge=4)

        # The near hand waves its thumb and its little finger.
        art.shape(tube((-62, -80, 4), (-56, -96, 3.5)), "wood1")
        art.shape(tube((-62, -74, 4), (-76, -72, 3)), "wood1")
        bodies.near_arm(art, bodies.FLUNG, "teal", short=True)
        bodies.fist(art, 58, -66)
    return art


def palm() -> Drawing:
    """Draw an uncle who is asleep on his feet, under a coconut that has just let go."""
    art = Figure(STOUT, "skin")

    # The palm tree that he leans on.
    art.shape(tube((-56, -9, 9), (-70, -70, 8), (-64, -140, 7), (-36, -198, 6)), "tan", shadow=4)
    art.line("M-68 -30 l12 -3 M-76 -62 h12 M-76 -98 l12 2 M-71 -134 l11 4 M-59 -168 l10 6", "wood1")
    frond = "M0 0 C14 -24 48 -24 66 6 L52 0 48 6 38 -2 32 5 22 -2 Z"
    art.shape(move(on_side(frond, -1), -34, -202, turn=-18, scale=0.86), "green", shadow=3)
    art.shape(move(on_side(frond, -1), -34, -202, turn=26, scale=0.72), "lime", shadow=3)
    art.shape(move(frond, -34, -202, turn=-22, scale=0.85), "lime", shadow=3)
    art.shape(move(frond, -34, -202, turn=6, scale=1.15), "green", shadow=3)
    art.shape(circle(-36, -194, 9), "wood", shadow=3)
    art.shape(circle(36, -180, 11), "wood", shadow=3)
    dots(art, "ink", 1.5, (37, -184), (42, -180), (36, -178))
    art.line("M48 -196 v-10 M54 -188 v-9", "white")

    with art.at(6, -3, turn=-6):
        bodies.legs(art, bodies.TOE_UP, "skin", "gold", shorts="cream")
        bodies.far_arm(art, 66, -50, "green", short=True)

        # The shirt, which hangs open over a vest.
        bodies.garment(art, "green", hem=-32)
        art.inlay("M4 -86 H18 Q40 -56 36 -20 H-6 Q-6 -56 4 -86 Z", "gold1")
        art.fill(leaf(-22, -32, 18, 20), "green2")

        with art.at(0, -114, turn=-6):
            faces.face(art, faces.PLUMP, blush=True)
            faces.resting_eyes(art)
            art.shape(ellipse(19, 35, 6, 6), "red0", edge=4)
            art.shape(
                "M19 18 C4 14 -6 24 -8 34 Q8 34 19 27 Q32 34 46 31 C42 22 34 14 19 18 Z", "snow", shadow=3, edge=4
            )
            faces.round_nose(art)

            # The sun hat.
            art.shape("M-38 -22 L-30 -52 Q4 -62 34 -50 L42 -22 Z", "cream", shadow=(8, 0))
            bodies.band(art, "green1", -36, 14)
            art.shape("M-40 -28 Q0 -34 43 -28 L58 -6 Q4 -14 -54 0 Z", "cream", shadow=4)
        bodies.near_arm(art, bodies.ACROSS, "green", short=True)

        # The drink.
        art.shape(tube((74, -74, 2), (78, -94, 2), (68, -100, 2)), "pink1", edge=4)
        art.shape("M54 -76 H88 C94 -48 48 -48 54 -76 Z", "wood", shadow=4)
        art.shape(ellipse(71, -76, 17, 4), "white", edge=4)
        bodies.fist(art, 66, -50)
    return art


DRAWINGS: Catalogue = {
    "leader/kindle": kindle,
    "leader/kai": kai,
    "leader/palm": palm,
}
