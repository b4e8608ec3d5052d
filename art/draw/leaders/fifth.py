"""These are the fifth region's leaders, who are in a hurry."""

from draw.geometry import circle, puff, rectangle, sparkle, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, SLIM, STOUT, Figure
from draw.leaders.things import dots, drop
from draw.pen import Catalogue, Drawing


def blaze() -> Drawing:
    """Draw a showman with a burning quiff, who carries a neon arrow that points at himself."""
    art = Figure(AVERAGE, "skin")
    with art.at(-14, 0):
        bodies.legs(art, bodies.STRIDE, "wine", "snow")
        bodies.far_arm(art, 72, -68, "red", cuff="white")

        # The jacket, its wide lapels and the medallion.
        bodies.garment(art, "red", hem=-32, flare=4)
        art.shape("M-18 -84 L-16 -66 -6 -66 10 -40 24 -64 32 -68 26 -84 Z", "gold1", edge=3)
        art.fill("M-4 -84 L10 -48 20 -84 Z", "coal0")
        dots(art, "gold2", 4, (9, -66))

        with art.head(-6):
            faces.face(art, faces.SQUARE)
            faces.nose(art)
            art.shape("M-4 25 Q18 31 38 21 Q34 40 16 39 Q2 37 -4 25 Z", "white", edge=4)
            art.inlay(rectangle(21, 20, 7, 13), "gold1")

            # The dark glasses.
            art.line("M-16 -1 L-36 2", width=4)
            art.shape("M-18 -5 H47 Q48 15 34 15 Q22 15 20 2 H15 Q13 17 -2 17 Q-18 17 -18 -5 Z", "violet0", edge=4)
            art.line("M-7 10 l9 -10 M30 9 l7 -9", "pink1", width=3.5)

            # The quiff.
            quiff = (
                "M-32 16 L-34 0 -44 2 Q-60 -14 -62 -42 L-50 -34 Q-56 -56 -46 -76 Q-40 -60 -28 -58 Q-30 -84 -10 -102 "
                "Q-10 -80 6 -76 Q10 -88 22 -94 Q20 -76 40 -68 C70 -54 62 -18 34 -18 Q6 -24 -20 -16 L-22 14 Z"
            )
            art.shape(quiff, "flame", shadow=(10, -4))
            art.fill(
                "M-20 -28 Q-34 -36 -34 -48 L-16 -44 Q-20 -58 -14 -70 Q-6 -56 12 -56 L16 -68 "
                "C58 -54 52 -26 30 -28 Q4 -34 -20 -28 Z",
                "gold1",
            )
            art.line("M24 -52 q16 4 16 14", "white")
        bodies.near_arm(art, bodies.ON_HIP, "red", cuff="white")

        # The sign.
        art.shape(tube((72, -52, 3), (84, -116, 3)), "steel1")
        with art.at(84, -128, turn=-10):
            art.shape("M-28 0 L-2 -28 V-14 H22 V14 H-2 V28 Z", "pink0")
            art.line("M-19 0 L-7 -14 V-8 H16 V8 H-7 V14 Z", "gold2", width=3.5)
        art.shape(sparkle(90, -168, 10), "gold2", edge=4)
        bodies.fist(art, 75, -68)
    return art


def hydrant() -> Drawing:
    """Draw a fire chief with a hydrant for a helmet, who is busy hosing."""
    art = Figure(STOUT, "umber")
    with art.at(-10, 0):
        # The hose, which loops behind her.
        art.shape(
            tube((60, -62, 5), (50, -30, 5), (-10, -12, 5), (-62, -8, 5), (-76, -26, 5), (-60, -40, 5)),
            "cream",
            shadow=3,
        )
        bodies.legs(art, bodies.PLANTED, "night", "gold", foot=bodies.BOOT)
        bodies.far_arm(art, 62, -70, "blue")
        bodies.garment(art, "blue", flare=3)
        bodies.band(art, "gold1", -46, 12)
        bodies.band(art, "white", -42, 4)
        dots(art, "blue0", 3, (16, -66), (18, -56))

        with art.head(-3):
            art.shape(puff((-36, -14), (-34, 26), (-52, 28), (-62, 10), (-54, -10), bulge=0.45), "coal", shadow=4)
            faces.face(art, faces.PLUMP)
            faces.eyes(art, "blue1", faces.KEEN, lashes=True)
            art.line("M16 14 q8 4 0 6", "wood0")
            faces.laugh(art, "M0 24 Q18 27 35 21 Q32 39 17 39 Q3 38 0 24 Z")
            dots(art, "gold1", 3.5, (-40, 22))

            # The helmet.
            art.shape("M-54 -58 H50 V-42 H-54 Z M-7 -98 H9 V-80 H-7 Z", "gold", shadow=3)
            art.shape("M-38 -26 V-60 C-36 -98 38 -98 38 -60 V-26 Z", "red", shadow=(11, 0), highlight=3)
            art.shape(tube((-39, -66, 3.5), (39, -68, 3.5)), "red2", edge=4)
            art.shape(circle(12, -47, 11), "gold", shadow=3, edge=4)
            art.fill(drop(12, -45, 4.5), "blue0")
            art.shape(
                "M-70 -4 Q-58 -34 0 -34 Q40 -36 58 -20 Q50 -14 36 -17 Q-24 -22 -46 -6 Q-60 2 -70 -4 Z", "red", shadow=4
            )
        bodies.near_arm(art, bodies.ON_HIP, "blue", glove="gold")

        # The jet and the nozzle.
        with art.at(63, -72, turn=11):
            jet = (
                "M-3 -30 Q-3 -70 -18 -92 Q-20 -104 -10 -98 L-7 -94 Q-12 -124 -2 -124 Q6 -122 4 -96 "
                "Q12 -112 18 -106 Q20 -100 14 -92 Q4 -66 3 -30 Z"
            )
            art.shape(jet, "blue", highlight=4)
            art.line("M0 -56 L-1 -88", "white")
            for x, y, turn in ((-20, -126, 160), (-2, -144, 180), (12, -128, 200)):
                art.shape(drop(x, y, 4, turn), "blue2", edge=4)
            art.shape("M-8 8 L-5 -26 H-8 V-33 H8 V-26 H5 L8 8 Z", "gold", shadow=(4, 0))
        bodies.fist(art, 63, -70, glove="gold")
    return art


def ivy() -> Drawing:
    """Draw a lawyer in a wig of ivy, whose invoice reaches the floor."""
    art = Figure(SLIM, "tan")
    ivy_leaf = "M0 -10 Q8 -18 16 -8 L12 0 14 8 6 9 0 20 -6 9 -14 8 -12 0 -16 -8 Q-8 -18 0 -10 Z"
    with art.at(-10, 0):
        bodies.legs(art, bodies.STRIDE, "moss", "red")
        bodies.far_arm(art, 66, -106, "moss", cuff="white")

        # The pinstriped suit and the bands at her neck.
        bodies.garment(art, "moss", hem=-40, flare=6)
        art.line("M-12 -76 l-3 34 M-2 -70 v31 M20 -66 l2 25", "green1", width=2)
        art.shape("M9 -88 L1 -64 H8 L10 -76 13 -64 H20 L13 -88 Z", "white", edge=3)

        with art.head(-5):
            art.shape("M-50 22 C-70 -70 64 -72 50 18 Z", "green0")
            faces.face(art, faces.POINTED, ear=False)
            faces.eyes(art, "green1", (0.4, 0.25))
            art.line("M-20 -3 L12 1 Q12 19 -2 19 T-20 -3 M47 -4 L21 1 Q22 17 32 17 T47 -4 M12 3 h9", "ink", width=3.5)
            art.line("M-12 -10 q8 -9 18 -3")
            faces.nose(art)
            art.line("M10 31 q10 4 19 -5", "red0", width=3.5)

            # The wig.
            for x, y, turn, colour in (
                (-44, 30, 10, "green1"),
                (-44, 8, 25, "green2"),
                (-44, -16, 35, "green1"),
                (42, -26, -40, "green1"),
                (-28, -36, 40, "green2"),
                (20, -40, -25, "green2"),
                (-4, -44, 10, "green1"),
            ):
                with art.at(x, y, turn=turn, scale=1.1):
                    art.shape(ivy_leaf, colour, edge=4)
                    art.line("M0 -6 V11 M-8 -4 L0 0 8 -4", "green0", width=2)

        bodies.near_arm(art, bodies.ON_HIP, "moss", cuff="white")

        # The invoice.
        art.shape("M60 -126 H96 C104 -84 84 -60 98 -14 H62 C50 -60 70 -84 60 -126 Z", "cream", shadow=(4, 0))
        art.line("M76 -114 h14 M76 -102 h14 M70 -90 h12 M68 -78 h18 M66 -66 h12 M66 -54 h18", "steel0")
        art.line("M66 -38 h20 M67 -32 h20", "red1")
        art.shape(tube((66, -10, 8), (96, -10, 8)), "cream", shadow=3)
        art.line("M98 -9 q-6 3 -5 -3", "cream0")
        bodies.fist(art, 62, -104)
    return art


DRAWINGS: Catalogue = {
    "leader/blaze": blaze,
    "leader/hydrant": hydrant,
    "leader/ivy": ivy,
}
