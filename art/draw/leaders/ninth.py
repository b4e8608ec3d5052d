"""These are the ninth region's leaders, who are learned."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, puff, rectangle, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, SLIM, Figure
from draw.leaders.things import dots, drop, leaf
from draw.pen import Catalogue, Drawing


def brasa() -> Drawing:
    """Draw a professor whose surprise is an apple with a lit fuse."""
    art = Figure(SLIM, "skin")
    with art.at(-8, 0):
        bodies.legs(art, bodies.TOE_UP, "coal", "red")
        bodies.far_arm(art, 66, -58, "orange", cuff="cream1")

        # The gown.
        bodies.garment(art, "orange", hem=-26, flare=14)
        art.inlay("M-4 -92 H22 L28 -16 H-6 Z", "red0")
        art.inlay("M3 -92 H15 L20 -16 H2 Z", "cream1")

        with art.head(4):
            # The curls, which glow like coals, and the pencil that is stuck in them.
            art.shape(tube((-46, -72, 3.5), (-10, -40, 3.5)), "gold1", edge=4)
            art.shape("M-44 -76 L-57 -82 -50 -69 Z", "cream1", edge=4)
            curls = puff(
                (-36, 32),
                (-56, 12),
                (-56, -18),
                (-38, -46),
                (-8, -60),
                (24, -56),
                (48, -34),
                (52, -4),
                (44, 20),
                bulge=0.36,
            )
            art.shape(curls, "wine", shadow=9, highlight=4)
            faces.face(art, faces.POINTED, ear=False)
            fringe = puff(
                (-42, 4), (-42, -28), (-14, -46), (22, -44), (44, -18), (24, -25), (0, -25), (-24, -16), bulge=0.36
            )
            art.shape(fringe, "wine", shadow=(2, -4), edge=0)
            art.line("M-34 -26 q2 -10 12 -8 M-6 -42 q8 -7 15 0 M26 -38 q7 -1 9 6", "orange1")
            faces.eyes(art, "orange0", (0.6, 0.35))
            art.line("M13 4 h8 M-16 2 l-14 -3 M-16 -6 h29 v24 h-29 Z M21 -6 h22 v23 h-22 Z", width=3.5)
            art.line("M-12 -12 q8 -7 17 -1")
            art.line("M18 21 q5 3 0 5", "skin0")
            art.line("M8 32 q11 5 21 -4")

        # The pointer.
        art.shape(tube((-52, -72, 3), (-78, -120, 2)), "wood2", edge=4)
        art.shape(circle(-79, -122, 4), "gold1", edge=4)
        bodies.near_arm(art, bodies.FLUNG, "orange", cuff="cream1")

        # The apple.
        flame(art, 82, -122, scale=0.75, turn=4)
        art.shape(tube((74, -96, 2.5), (75, -112, 2.5), (82, -124, 2.5)), "cream1", edge=4)
        art.shape(leaf(74, -102, 19, -52), "green1", edge=4)
        art.shape(
            "M74 -98 C98 -112 106 -76 86 -63 Q80 -60 74 -64 Q68 -60 62 -63 C42 -76 50 -112 74 -98 Z", "red", shadow=6
        )
        art.fill(ellipse(87, -89, 3, 6, turn=-20), "white")
        bodies.fist(art, 70, -56)
    return art


def marea() -> Drawing:
    """Draw a dean who wears her mortarboard on a goldfish bowl, and the bowl on her head."""
    art = Figure(AVERAGE, "umber")
    with art.at(-8, 0):
        bodies.legs(
            art, bodies.Stance(bodies.Leg(-6, -22), bodies.Leg(8, 12, 2, -14)), "night", "orange", foot=bodies.FLIPPER
        )
        bodies.far_arm(art, 72, -62, "blue", cuff="white")
        bodies.garment(art, "blue", hem=-26, flare=12)
        art.inlay("M-10 -86 H0 L4 -20 H-10 Z M16 -86 H24 L34 -20 H20 Z", "blue0")

        with art.at(3, -130, turn=-4):
            # The bowl and the water in it.
            art.shape(ellipse(0, -2, 62, 58), "blue2")
            art.inlay("M-70 -32 q12 -10 24 0 t24 0 t24 0 t24 0 t24 0 t24 0 V70 H-70 Z", "teal1")
            with art.at(6, 6, scale=0.92):
                hair = puff((-38, 14), (-46, -12), (-34, -36), (-6, -46), (24, -42), (42, -22), (30, 0), bulge=0.36)
                art.shape(hair, "snow", shadow=5)
                faces.face(
                    art, "M-36 0 C-36 -34 42 -36 42 -4 C52 6 52 40 6 40 C-24 40 -40 26 -36 0 Z", ear=False, blush=True
                )
                faces.eyes(art, "teal1", lashes=True)
                faces.brows(art, "steel2", y=-12, frown=2)
                faces.nose(art)
                faces.smile(art)

            # The goldfish and the bubbles.
            with art.at(-36, 26, turn=20):
                art.shape("M14 0 C8 -13 -6 -10 -9 -2 L-18 -9 V9 L-9 2 C-6 10 8 13 14 0 Z", "orange1", edge=4)
                dots(art, "ink", 2, (6, -2))
            art.line("M36 -42 Q48 -34 53 -20", "white", width=4)
            art.shape(tube((-28, 54, 6), (0, 57, 6), (28, 54, 6)), "gold", shadow=3)

            # The mortarboard.
            art.shape("M-28 -70 H28 V-52 Q0 -46 -28 -52 Z", "violet0")
            art.shape("M-58 -70 L-4 -90 58 -76 6 -60 Z", "violet", shadow=3)
            art.line("M0 -76 L-48 -68 V-56", "gold1")
            art.shape(drop(-48, -44, 6), "gold1", edge=4)
        bodies.near_arm(art, bodies.ON_HIP, "blue", cuff="white")

        # The trident, whose shaft is a ruler.
        with art.at(76, -62, turn=3):
            prongs = (
                "M-4 -60 Q-18 -62 -18 -80 L-15 -102 -9 -82 Q-11 -72 -4 -71 V-88 L0 -112 "
                "L4 -88 V-71 Q11 -72 9 -82 L15 -102 18 -80 Q18 -62 4 -60 Z"
            )
            art.shape(prongs, "steel2")
            art.shape(rectangle(-6, -62, 12, 104), "gold1")
            art.line("".join(f"M-5 {y} h5" for y in range(-54, 40, 9)), "wood0", width=2)
        bodies.fist(art, 76, -63)
    return art


def oliva() -> Drawing:
    """Draw a botanist with an olive for a bun, who is thrilled that her experiment has got out of its flask."""
    art = Figure(AVERAGE, "tan")
    with art.at(-14, 0):
        bodies.legs(art, bodies.HEEL_UP, "moss", "wood")
        bodies.far_arm(art, 66, -56, "snow")

        # The laboratory coat.
        bodies.garment(art, "snow", hem=-24, flare=10)
        art.inlay("M0 -86 H20 L24 -16 H4 Z", "green1")
        art.line("M0 -76 L4 -20 M20 -76 L24 -22", "steel0", width=2.5)

        with art.head(6):
            # The bun, on a cocktail stick.
            art.shape(tube((-58, -52, 2), (16, -88, 2)), "cream1", edge=4)
            art.shape(ellipse(-18, -66, 26, 20, turn=-30), "lime", shadow=6)
            art.fill(ellipse(-2, -75, 6, 8, turn=-30), "red1")
            art.shape("M-34 28 L-56 28 -50 16 -66 10 -52 0 -62 -16 -40 -20 Z", "green0")
            faces.face(art, blush=True)
            hair = (
                "M-44 2 C-56 -32 -30 -54 4 -52 C36 -52 52 -36 54 -12 L38 -20 30 -14 18 -24 4 -18 -8 -24 -26 -12 -30 2 Z"
            )
            art.shape(hair, "moss", highlight=5)
            faces.laugh(art, "M8 27 Q20 29 32 24 Q30 37 19 37 Q10 36 8 27 Z")

            # The goggles, with one lens far stronger than the other.
            art.line("M-20 2 L-44 -2", "wood1", width=7)
            art.shape(ellipse(34, 4, 11, 13), "gold1", edge=4)
            art.eye(34, 4, 6, 8, iris="green1")
            art.shape(circle(-1, 2, 21), "gold1", edge=4)
            art.eye(-1, 2, 15, 15, iris="green1")
        bodies.near_arm(art, bodies.FLUNG, "snow", glove="lime")

        # The olive branch and the flask.
        art.shape(tube((74, -96, 3), (82, -124, 3), (74, -156, 3), (80, -188, 2)), "wood2", edge=4)
        for x, y, turn in ((82, -120, 50), (76, -150, 62), (75, -160, -42), (79, -184, 45), (79, -186, -24)):
            art.shape(leaf(x, y, 27, turn), "green1", edge=4)
        for x, y in ((70, -132), (90, -142)):
            art.shape(ellipse(x, y, 6, 8), "violet0", edge=4)
            dots(art, "violet2", 1.5, (x + 2, y - 3))
        art.shape("M66 -104 H82 V-90 L96 -68 Q98 -62 90 -62 H58 Q50 -62 52 -68 L66 -90 Z", "blue2")
        art.inlay(rectangle(40, -82, 70, 30), "green2")
        dots(art, "white", 2.5, (80, -74), (70, -70))
        bodies.fist(art, 68, -54, glove="lime")
    return art


DRAWINGS: Catalogue = {
    "leader/brasa": brasa,
    "leader/marea": marea,
    "leader/oliva": oliva,
}
