"""These are the eighth region's leaders, who are sporting."""

from draw.creatures.common import flame
from draw.geometry import circle, on_side, puff, rectangle, star, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, BURLY, Figure
from draw.leaders.things import dots, drop
from draw.pen import Catalogue, Drawing


def smelt() -> Drawing:
    """Draw a foundry's football manager, who brings on a ball that is fresh from the furnace."""
    art = Figure(BURLY, "tan")
    with art.at(-14, 0):
        bodies.legs(art, bodies.TOE_UP, "red", "orange", shorts="snow")
        bodies.far_arm(art, 68, -62, "orange", short=True)
        bodies.garment(art, "orange", hem=-38)
        bodies.band(art, "coal0", -42, 5)

        # The club scarf.
        art.shape("M10 -80 H28 L32 -32 26 -37 21 -31 16 -37 10 -32 Z", "red1")
        art.inlay(rectangle(0, -66, 40, 8) + rectangle(0, -51, 40, 8), "white")
        art.shape(tube((-24, -86, 9), (4, -78, 9), (32, -84, 8)), "red1")
        art.inlay("M-22 -100 h10 v40 h-10 Z M-2 -100 h10 v40 h-10 Z M18 -100 h10 v40 h-10 Z", "white")

        with art.at(-4, -130, turn=-3):
            faces.face(art, faces.SQUARE)
            faces.eyes(art, "steel0", (0.9, 0.7))
            faces.brows(art, "coal1", y=-10, frown=3, width=6)
            art.shape(
                puff((-32, -10), (-22, 12), (-6, 28), (-12, 44), (-34, 40), (-36, 20), bulge=0.3),
                "snow",
                shadow=4,
                edge=4,
            )
            art.shape(puff((46, 14), (52, 30), (44, 44), (39, 30), bulge=0.3), "steel2", edge=4)
            with art.at(3, 5):
                faces.laugh(art)
            faces.round_nose(art)

            # The flat cap.
            art.shape("M-6 -22 Q36 -34 64 -18 Q34 -8 -6 -22 Z", "coal0")
            art.shape("M-44 -8 C-68 -44 -24 -62 12 -56 Q46 -50 58 -30 Q10 -26 -44 -8 Z", "wine", shadow=6)
            art.line("M-38 -34 Q0 -48 36 -40 M-22 -46 l4 22 M0 -50 l5 20 M22 -48 l5 16", "red2", width=2)
        bodies.near_arm(art, bodies.ON_HIP, "orange", short=True)

        # The ball, in a pair of tongs.
        with art.at(72, -62, turn=8, scale=0.95):
            flame(art, 0, -90, scale=1, turn=0)
            art.shape(circle(0, -84, 22), "gold", shadow=4)
            art.inlay(star(2, -86, 9, inner=7.3), "red1")
            art.inlay(
                "".join(
                    star(x, y, 8, inner=6.5, turn=36)
                    for x, y in ((-12, -103), (16, -103), (23, -79), (2, -63), (-19, -79))
                ),
                "red1",
            )
            art.shape(tube((6, 20, 3), (0, -36, 3), (-16, -56, 3), (-22, -70, 2.5)), "steel0", edge=4)
            art.shape(tube((-6, 20, 3), (0, -36, 3), (16, -56, 3), (22, -70, 2.5)), "steel1", edge=4)
        bodies.fist(art, 72, -62, glove="gold")
    return art


def drizzle() -> Drawing:
    """Draw an apologetic lady whose umbrella is a cloud, and rains on her."""
    art = Figure(AVERAGE, "skin")
    bodies.legs(art, bodies.HEEL_UP, "snow", "gold", foot=bodies.BOOT)
    bodies.far_arm(art, 66, -66, "teal", cuff="white")

    # The raincoat.
    bodies.garment(art, "teal", hem=-30, flare=12)
    art.line("M10 -78 L14 -28", "teal0")
    dots(art, "gold1", 3, (19, -60), (22, -44))

    with art.at(-6, -116, turn=5):
        art.shape("M-50 -14 H48 L52 30 44 25 38 34 H-30 L-38 42 -44 32 -54 38 Z", "wood", shadow=6)
        faces.face(art, ear=False, blush=True)
        faces.eyes(art, "blue1", lashes=True)
        faces.nose(art)
        art.line("M6 27 q5 6 10 3 t10 -2")
        art.shape("M-46 -20 H-20 Q-22 10 -30 32 L-36 22 -46 30 Z", "wood", shadow=3)

        # The cloche.
        hat = "M-58 0 Q-48 -10 -46 -26 C-42 -66 40 -66 44 -30 Q46 -20 56 -14 Q10 -26 -58 0 Z"
        art.shape(hat, "blue", shadow=(8, -3))
        art.inlay("M-60 -16 Q0 -38 60 -28 V-37 Q0 -48 -60 -26 Z", "white")
        faces.brows(art, "wood0", y=-8, frown=-4, width=3)
    bodies.near_arm(art, bodies.ACROSS, "teal", cuff="white")

    # The umbrella and its rain.
    art.shape(tube((54, -196, 2.5), (68, -60, 2.5)), "steel2", edge=4)
    art.shape(tube((67, -66, 3.5), (70, -44, 3.5), (79, -39, 3.5), (85, -48, 3.5)), "red1", edge=4)
    cloud = puff(
        (-64, -190),
        (-52, -212),
        (-18, -224),
        (22, -226),
        (60, -214),
        (80, -190),
        (44, -192),
        (6, -192),
        (-30, -192),
        bulge=0.3,
    )
    art.shape(cloud, "steel", shadow=(3, -9), highlight=4)
    for x, y in ((-66, -166), (-76, -132), (-70, -88), (78, -164), (84, -128), (-56, -54)):
        art.shape(drop(x, y, 4.5), "blue2", edge=4)
    bodies.fist(art, 67, -68)
    return art


def hedge() -> Drawing:
    """Draw a lord whose top hat and moustache are both clipped from box."""
    art = Figure(AVERAGE, "skin")
    with art.at(-12, 0):
        bodies.legs(art, bodies.TOE_UP, "cream", "dark", foot=bodies.BOOT)
        bodies.far_arm(art, 70, -56, "plum")

        # The tailcoat, the waistcoat and the bow tie.
        art.shape("M-20 -56 Q-34 -30 -54 -24 Q-26 -14 -4 -38 Z", "violet0")
        bodies.garment(art, "plum")
        art.inlay("M-2 -86 H22 L30 -26 H-4 Z", "green2")
        dots(art, "green0", 2.5, (13, -54), (14, -43))
        art.shape("M0 -76 L22 -62 V-76 L0 -62 Z", "red1", edge=4)

        with art.at(3, -118, turn=-7):
            art.shape(puff((-36, -22), (-34, 8), (-50, 4), (-52, -14), bulge=0.45), "snow", shadow=3)
            faces.face(art, faces.POINTED, blush=True)
            art.eye(-2, 3, 10, 12, iris="green1")
            art.line("M24 4 q7 5 15 0", width=4)
            art.line(circle(-2, 3, 15), width=6)
            art.line(circle(-2, 3, 15), "gold1", width=2.5)
            art.line("M-16 8 Q-28 24 -22 42", "gold0", width=2)
            whiskers = puff(
                (19, 20),
                (36, 20),
                (52, 12),
                (54, 28),
                (38, 34),
                (19, 29),
                (0, 36),
                (-16, 30),
                (-16, 19),
                (2, 22),
                bulge=0.3,
            )
            art.shape(whiskers, "green", shadow=3, edge=4)
            faces.round_nose(art)

            # The peacock on top of the hat.
            art.shape(
                puff((-2, -80), (-38, -78), (-46, -92), (-38, -106), (-22, -112), (-6, -108), bulge=0.3),
                "teal",
                shadow=3,
            )
            dots(art, "gold1", 4.5, (-37, -88), (-31, -102), (-16, -105))
            dots(art, "blue0", 2.5, (-37, -88), (-31, -102), (-16, -105))
            art.shape("M22 -110 L34 -105 22 -101 Z", "gold1", edge=4)
            art.shape("M-14 -90 Q0 -96 8 -94 C2 -120 28 -118 23 -100 C32 -72 -12 -70 -14 -90 Z", "lime", shadow=3)
            dots(art, "ink", 2, (17, -106))

            # The hat.
            crown = puff(
                (-32, -28), (-34, -52), (-38, -76), (-12, -78), (14, -78), (38, -76), (35, -52), (33, -28), bulge=0.16
            )
            art.shape(crown, "green", shadow=(11, 0))
            art.inlay(rectangle(-50, -44, 100, 16), "violet0")
            art.line("M-12 -64 q3 5 7 0 M8 -54 q3 5 7 0 M18 -68 q3 5 7 0", "green2", width=2.5)
            brim = puff(
                (-56, -32),
                (-28, -31),
                (0, -32),
                (28, -32),
                (56, -36),
                (46, -21),
                (16, -20),
                (-14, -19),
                (-44, -17),
                bulge=0.2,
            )
            art.shape(brim, "green", shadow=3)
        bodies.near_arm(art, bodies.ON_HIP, "plum", glove="snow")

        # The shears.
        with art.at(76, -78, turn=12):
            for side in (-1, 1):
                art.shape(on_side(tube((0, 0, 3), (6, 20, 4), (10, 44, 4)), side), "red1")
                art.shape(on_side("M-5 6 Q-6 -30 16 -60 Q18 -20 5 6 Z", side), "steel2" if side > 0 else "steel1")
            dots(art, "gold0", 3, (0, -2))
        bodies.fist(art, 70, -54, glove="snow")
    return art


DRAWINGS: Catalogue = {
    "leader/smelt": smelt,
    "leader/drizzle": drizzle,
    "leader/hedge": hedge,
}
