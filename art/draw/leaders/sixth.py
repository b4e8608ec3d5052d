"""These are the sixth region's leaders, who are haughty."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, puff, rectangle, sparkle, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, SLIM, STOUT, Figure
from draw.leaders.things import blossom, dots, drop, leaf
from draw.pen import Catalogue, Drawing


def flambe() -> Drawing:
    """Draw a chef who is too proud to notice that his moustache has caught fire."""
    art = Figure(STOUT, "skin")
    with art.at(-14, 0):
        bodies.legs(art, bodies.TOE_UP, "coal", "red")
        bodies.far_arm(art, 54, -56, "snow", cuff="red1")

        # The whites, the apron and the neckerchief.
        bodies.garment(art, "snow")
        bodies.band(art, "red1", -42, 30)
        dots(art, "gold0", 3, (6, -60), (24, -61), (7, -49), (27, -50))
        art.shape("M-20 -84 H28 L16 -68 24 -62 10 -64 Q-10 -66 -20 -84 Z", "red1", edge=4)

        with art.head(-11):
            faces.face(art, faces.PLUMP, ear=False)
            art.shape("M-42 -24 H-24 Q-24 -8 -40 2 Z", "wood0", edge=4)
            art.line("M-12 3 Q-2 12 8 3", width=4)
            art.eye(31, 3, 7.5, 10, iris="orange0", lid=faces.BORED)
            art.line("M-12 -10 q9 -7 19 -2 M25 -12 q7 -7 15 -2", "wood0", width=4)
            art.line("M12 37 q7 -5 14 0")

            # The moustache.
            flame(art, -52, 16, scale=0.55, turn=0)
            whiskers = "M19 20 C2 12 -26 38 -52 12 C-44 44 4 38 19 27 C28 36 56 34 56 10 C44 28 32 12 19 20 Z"
            art.shape(whiskers, "dark", shadow=3, edge=4)
            faces.round_nose(art)

            # The hat, which has risen like a soufflé.
            art.shape("M-38 -18 L-40 -68 H42 L41 -22 Q0 -30 -38 -18 Z", "snow", shadow=(8, 0))
            art.line("M-20 -30 l-1 -22 M-2 -32 v-22 M15 -32 v-22 M30 -31 l1 -22", "steel1")
            risen = puff((-44, -62), (-46, -86), (-18, -100), (18, -100), (46, -86), (46, -62), (2, -62), bulge=0.3)
            art.shape(risen, "gold", shadow=7, highlight=4)
            art.line("M-20 -84 q10 -8 20 -2 q10 -6 20 0", "gold0")
        bodies.near_arm(art, bodies.ON_HIP, "snow", cuff="red1")

        # The pan.
        flame(art, 82, -68, scale=1.1, turn=2)
        art.shape(tube((44, -54, 3.5), (68, -64, 3)), "coal0")
        art.shape("M60 -74 H106 Q104 -58 94 -58 H72 Q62 -58 60 -74 Z", "iron", shadow=4)
        bodies.fist(art, 52, -56)
    return art


def fontaine() -> Drawing:
    """Draw a grand lady whose wig is a working fountain."""
    art = Figure(AVERAGE, "umber")

    # The gown, which falls in three cascades.
    for top, width, paint in ((-40, 62, "blue0"), (-54, 50, "blue1"), (-68, 36, "blue2")):
        step = width / 2
        scallops = f"q{-step / 2} 12 {-step} 0 " * 4
        art.shape(
            f"M0 {top - 6} Q{width - 4} {top - 4} {width} {top + 33} {scallops}Q{4 - width} {top - 4} 0 {top - 6} Z",
            paint,
        )
    bodies.far_arm(art, 60, -72, "snow")
    art.shape("M-18 -84 H22 L18 -62 4 -50 -14 -62 Z", "blue", shadow=5)
    dots(art, "white", 3, (-6, -75), (0, -71), (7, -70), (14, -73))

    with art.at(0, -116, turn=-7):
        # The water, which springs from the top of the wig.
        jets = (
            "M-2 -80 C-8 -106 -38 -106 -46 -78 C-52 -112 -12 -122 0 -94 C12 -122 52 -112 46 -78 C38 -106 8 -106 2 -80 Z"
        )
        art.shape(jets, "blue2")
        art.shape(drop(0, -116, 5.5, 180), "blue2", edge=4)
        art.shape(drop(-48, -62, 4.5), "blue2", edge=4)
        art.shape(drop(50, -62, 4.5), "blue2", edge=4)
        art.shape("M-26 -86 H26 Q24 -70 6 -68 V-56 H-6 V-68 Q-24 -70 -26 -86 Z", "gold", shadow=4)
        art.inlay(rectangle(-30, -88, 60, 6), "blue2")

        # The wig and the face.
        art.shape(
            puff((-44, 24), (-56, -2), (-50, -34), (-22, -58), (22, -58), (48, -34), (52, 0), (0, 10), bulge=0.3),
            "snow",
            shadow=8,
        )
        faces.face(
            art, "M-38 -4 C-38 -40 42 -40 43 -6 C43 2 47 8 45 16 C41 32 26 42 12 42 C-14 42 -38 26 -38 -4 Z", ear=False
        )
        art.fill("M-12 4 C-12 -12 8 -12 8 4 Z M24 3 C24 -11 38 -11 38 3 Z", "blue1")
        faces.eyes(art, "blue0", faces.BORED, lashes=True)
        faces.brows(art, "steel2", y=-14, frown=-2, width=3)
        faces.nose(art)
        art.line("M11 30 q8 4 16 -3", "ink", width=3)
        for x, y in ((-42, 28), (-44, 10)):
            art.shape(circle(x, y, 11), "snow", shadow=3, edge=4)
            art.line(f"M{x - 3} {y} q3 -6 7 0 q0 5 -5 5", "steel0", width=2)
    bodies.near_arm(art, bodies.ON_HIP, "snow", glove="snow")

    # The fan, which is a shell.
    with art.at(60, -76, turn=22, scale=0.92):
        art.shape("M0 0 L-26 -28 Q-26 -42 -14 -39 Q-8 -50 0 -43 Q8 -50 14 -39 Q26 -42 26 -28 Z", "pink", shadow=3)
        art.line("M-12 -34 L0 -4 12 -34 M0 -4 V-38", "pink0", width=2)
    bodies.fist(art, 61, -72, glove="snow")
    return art


def fleur() -> Drawing:
    """Draw a perfumer in a bellflower hat, who has caught a delightful scent."""
    art = Figure(SLIM, "skin")
    with art.at(-12, 0):
        bodies.legs(art, bodies.HEEL_UP, "lime", "plum")
        bodies.far_arm(art, 66, -66, "green", cuff="white")

        # The coat, whose tails are leaves.
        art.shape(leaf(-10, -58, 52, -116), "green", shadow=5)
        bodies.garment(art, "green", hem=-42)
        art.inlay("M2 -90 H18 L22 -36 H0 Z", "gold2")
        art.shape(puff((-24, -90), (28, -90), (28, -78), (12, -74), (-4, -74), (-20, -78), bulge=0.45), "white", edge=4)

        with art.head(-12):
            art.shape(puff((-36, -20), (-28, 26), (-46, 26), (-56, 8), (-50, -14), bulge=0.42), "gold", shadow=4)
            faces.face(art, faces.POINTED, ear=False, blush=True)
            faces.resting_eyes(art)
            faces.brows(art, "gold0", y=-6, frown=-4)
            art.line("M8 30 q8 7 16 1")
            art.line("M17 15 q6 2 12 0 q0 8 -11 8", "skin0")

            # The hat.
            art.shape(tube((0, -66, 5), (-4, -86, 4), (-20, -94, 3), (-32, -84, 2.5)), "green1")
            bell = (
                "M0 -72 C-40 -72 -36 -30 -68 -20 Q-48 -4 -30 -22 Q-16 -14 -8 -8 Q6 -14 12 -26 Q26 -16 36 -16 "
                "L40 -26 Q54 -20 66 -32 C36 -36 40 -72 0 -72 Z"
            )
            art.shape(bell, "lilac", shadow=(9, -3))
            art.line("M-30 -22 Q-24 -44 -14 -56 M12 -26 Q14 -44 8 -58", "violet1")
            art.shape("M0 -76 Q-20 -76 -26 -58 L-10 -63 0 -53 10 -63 26 -60 Q20 -76 0 -76 Z", "green", shadow=3, edge=4)
        bodies.near_arm(art, bodies.FLUNG, "green", cuff="white")

        # The bottle, and the flowers that it sprays.
        with art.at(74, -76):
            art.shape(rectangle(-5, -42, 10, 14), "gold1", edge=4)
            art.line("M4 -38 q14 -4 16 10", "gold1")
            art.shape(ellipse(21, -20, 6, 9), "pink0", edge=4)
            art.shape("M-7 -30 H7 L17 -16 9 0 H-9 L-17 -16 Z", "lime", shadow=4)
            art.fill(sparkle(4, -18, 7), "white")
        blossom(art, 80, -136, 8, "white")
        blossom(art, 90, -164, 11, "pink1")
        blossom(art, 72, -196, 14, "pink1")
        bodies.fist(art, 68, -68)
    return art


DRAWINGS: Catalogue = {
    "leader/flambe": flambe,
    "leader/fontaine": fontaine,
    "leader/fleur": fleur,
}
