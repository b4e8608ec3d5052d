"""These are the fourth region's leaders, who are curt."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, move, puff, rectangle, sparkle, star, subtract, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, BURLY, SLIM, Figure
from draw.leaders.things import dots, drop
from draw.pen import Catalogue, Drawing


def stoker() -> Drawing:
    """Draw a huge man who is still cold, and carries his own fire about on a shovel."""
    art = Figure(BURLY, "skin")
    with art.at(-9, 0):
        bodies.legs(art, bodies.PLANTED, "coal", "wood", foot=bodies.BOOT)
        bodies.far_arm(art, 68, -56, "red")

        # The checked coat.
        bodies.garment(art, "red", hem=-28, flare=5)
        for left in (-22, 0, 22):
            bodies.placket(art, "red0", left, 7)
        for y in (-58, -40):
            bodies.band(art, "red0", y, 7)

        with art.at(2, -124, turn=3):
            art.shape(tube((46, -20, 9), (50, 14, 8)), "wood1")
            faces.face(art, faces.SQUARE, ear=False)
            art.eye(-2, 4, 10, 9, iris="orange0", lid=(0.5, 0.3), gaze=0.1)
            art.eye(31, 3, 7.5, 8, iris="orange0", lid=(0.3, 0.5), gaze=0.1)
            art.fill("M-16 -13 L12 -7 11 1 -16 -4 Z M43 -13 L21 -7 V0 L43 -5 Z", "ink")

            # The scarf, which is wound up to his nose.
            art.shape("M-30 30 Q-54 22 -74 32 L-67 37 -73 44 -64 46 -68 54 Q-50 42 -28 48 Z", "orange", shadow=4)
            art.shape("M-42 20 Q0 28 49 18 Q58 34 48 50 Q4 64 -40 50 Q-50 34 -42 20 Z", "orange", shadow=6)
            art.line("M-28 36 Q8 46 46 34", "orange0")
            art.shape(ellipse(19, 18, 11, 9), "red2", edge=4)
            art.fill(ellipse(23, 15, 3, 2), "white")

            # The fur hat, with a stovepipe through it.
            art.shape(move(puff((-12, 4), (-6, -8), (8, -8), (12, 4), bulge=0.5), -38, -96), "snow", shadow=3)
            art.shape("M-18 -50 L-20 -84 H-25 L-16 -96 2 -98 8 -86 H2 L4 -50 Z", "iron", shadow=(6, 0))
            art.shape("M-46 -22 C-50 -76 46 -78 46 -26 Z", "red", shadow=8)
            art.shape(tube((-40, -18, 13), (-44, 4, 13), (-48, 18, 10)), "tan", shadow=5)
            fur = puff(
                (-34, -18), (-34, -42), (-8, -48), (22, -48), (48, -42), (48, -20), (22, -20), (-6, -20), bulge=0.25
            )
            art.shape(fur, "tan", shadow=4, highlight=3)

        # The shovel of coals.
        with art.at(70, -56, turn=6):
            art.shape(tube((0, 40, 3.5), (0, -30, 3.5)), "wood1")
            art.shape(subtract("M-11 52 V44 L0 32 11 44 V52 Z", "M-5 47 L0 41 5 47 Z"), "wood1")
            flame(art, 2, -62, scale=1.05, turn=0)
            for x, y in ((2, -76), (-10, -68), (13, -68)):
                art.shape(star(x, y, 10, inner=8.5, points=3, turn=x * 3), "coal1", edge=4)
            art.shape("M-5 -18 Q-6 -28 -17 -30 L-21 -66 H24 L19 -30 Q6 -28 5 -18 Z", "steel", shadow=(6, 0))
            art.inlay(rectangle(-30, -70, 60, 12), "red2")
            art.line("M1 -26 V-46", "steel0")
        bodies.fist(art, 70, -56, glove="tan")
        bodies.near_arm(art, bodies.ACROSS, "red", glove="tan")
    return art


def thaw() -> Drawing:
    """Draw an ice fisher who holds up her startled catch like a lolly."""
    art = Figure(SLIM, "skin")
    with art.at(-8, 0):
        bodies.legs(art, bodies.TOE_UP, "night", "snow", foot=bodies.BOOT)
        bodies.far_arm(art, 70, -70, "snow")

        # The jumper.
        bodies.garment(art, "snow", hem=-38, flare=6)
        bodies.band(art, "blue0", -66, 16)
        art.line("M-20 -56 l7 -6 7 7 7 -6 7 6 7 -7 7 5 4 -4", "white", width=2.5)

        with art.head(-2):
            # The plait, which has frozen sideways.
            art.shape("M-62 14 L-80 10 -72 20 -82 30 -60 28 Z", "blue2")
            art.shape(
                puff((-34, 8), (-36, 28), (-50, 30), (-64, 28), (-64, 14), (-50, 10), bulge=0.4), "wood", shadow=3
            )
            faces.face(art, faces.POINTED, ear=False, blush=True)
            faces.eyes(art, "blue1", faces.BORED, lashes=True)
            faces.nose(art)
            art.line("M11 30 h13")
            art.shape("M-42 -14 H-16 Q-20 10 -38 20 Q-46 6 -42 -14 Z", "wood", shadow=3)

            # The bobble hat and its icicles.
            art.shape(move(puff((0, -11), (11, -3), (7, 9), (-7, 9), (-11, -3), bulge=0.5), -18, -86), "snow", shadow=4)
            art.shape("M-42 -28 C-46 -94 36 -94 44 -30 Z", "blue", shadow=(10, 0))
            art.line("M6 -68 v22 M-4 -63 l20 12 M16 -63 l-20 12", "white")
            art.shape("M-46 -18 L-42 10 -34 -18 Z M-32 -18 L-27 0 -21 -18 Z M9 -24 L14 -6 19 -24 Z", "white", edge=4)
            art.shape("M-46 -32 Q0 -44 47 -36 Q52 -28 48 -18 Q0 -26 -45 -12 Q-51 -22 -46 -32 Z", "snow", shadow=4)
        bodies.near_arm(art, bodies.ON_HIP, "snow", glove="blue")

        # The fish in its block of ice.
        with art.at(73, -72, turn=7):
            art.shape(tube((0, 18, 4), (0, -24, 4)), "wood2")
            art.shape("M-16 -20 L-21 -28 V-84 L-13 -92 H15 L22 -84 V-26 L16 -20 Z", "blue2")
            art.inlay("M-24 -96 H-15 V-27 H30 V-10 H-24 Z", "blue1")
            art.shape(
                "M2 -84 C20 -74 16 -52 5 -44 L14 -31 2 -35 -9 -31 -1 -44 C-12 -52 -16 -74 2 -84 Z", "red2", edge=3
            )
            art.fill(circle(3, -68, 6), "white")
            dots(art, "ink", 2.5, (4, -68))
            art.line("M-6 -57 q8 5 16 0", "red0", width=2)
            art.fill(sparkle(16, -84, 8), "white")
        bodies.fist(art, 71, -70, glove="blue")
    return art


def spruce() -> Drawing:
    """Draw a stern widow whose snowy shawls make a tree of her."""
    art = Figure(AVERAGE, "skin")
    with art.at(-6, 0):
        bodies.legs(art, bodies.PRIM, "dark", "wood")

        # The skirt and the shawl.
        skirt = "M-24 -64 Q-36 -34 -60 -18 L-38 -19 -34 -11 -16 -17 -2 -9 12 -17 30 -11 36 -19 56 -18 Q34 -34 24 -64 Z"
        art.shape(skirt, "green0")
        art.inlay("M10 -64 L24 -22 36 -26 50 -22 30 -64 Z", "green1")
        bodies.far_arm(art, 64, -56, "green", cuff="white")
        shawl = "M-26 -92 Q-34 -66 -56 -50 L-34 -51 -28 -42 -12 -49 2 -38 14 -49 28 -43 33 -52 50 -52 Q32 -68 28 -92 Z"
        art.shape(shawl, "green", shadow=(12, -3))

        with art.at(3, -114, turn=3):
            art.shape("M-40 -24 Q-46 10 -62 28 L-42 28 -36 40 H40 L58 26 Q46 6 44 -24 Z", "green0")
            faces.face(art, faces.POINTED, ear=False)
            art.shape("M-42 14 V-30 H44 V0 Q26 -6 16 -22 Q0 -6 -24 -4 Q-28 10 -42 14 Z", "snow", shadow=3, edge=4)
            art.eye(-2, 9, 10, 10, iris="green1", lid=faces.CROSS)
            art.eye(31, 8, 7.5, 9, iris="green1", lid=faces.CROSS[::-1])
            art.line("M-12 23 q6 3 12 1 M5 29 q-3 4 -2 8", "skin0", width=2.5)
            art.line("M10 35 q8 -6 17 -1")
            art.line("M18 15 q13 9 -1 11", "wood0")

            # The hood, in two tiers under snow.
            tier = (
                "M-22 -66 Q-36 -34 -64 -16 L-42 -17 -36 -9 -18 -21 -4 -17 12 -26 28 -19 40 -24 62 -20 Q34 -38 22 -66 Z"
            )
            art.shape(tier, "green", shadow=(14, -3))
            art.shape(
                "M-10 -112 Q-16 -74 -46 -50 L-26 -51 -18 -43 0 -51 16 -45 26 -53 44 -53 Q14 -76 -10 -112 Z",
                "green",
                shadow=(10, -3),
            )
            art.inlay("M-40 -120 H40 V-76 Q24 -62 14 -73 Q4 -60 -6 -73 Q-18 -62 -40 -74 Z", "white")
        art.shape(drop(10, -60, 6), "gold1", edge=4)
        bodies.near_arm(art, bodies.Arm((-24, 14), (-8, 30)), "green", cuff="white", glove="red")

        # The axe.
        with art.at(65, -56, turn=8):
            art.shape(tube((2, 50, 4), (-1, 10, 3.5), (0, -62, 3.5)), "wood", shadow=(3, 0))
            art.shape("M-8 -56 H4 Q16 -56 24 -66 Q34 -44 24 -22 Q16 -38 4 -38 H-8 Z", "steel", shadow=4)
            art.inlay("M20 -70 Q28 -44 20 -20 H40 V-70 Z", "white")
        bodies.fist(art, 65, -56, glove="red")
    return art


DRAWINGS: Catalogue = {
    "leader/stoker": stoker,
    "leader/thaw": thaw,
    "leader/spruce": spruce,
}
