"""These are the third region's leaders, who are loud."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, move, puff, rectangle, star, subtract, tube, union
from draw.leaders import bodies, faces
from draw.leaders.figure import BURLY, SMALL, STOUT, Figure
from draw.leaders.things import dots, drop, leaf
from draw.pen import Catalogue, Drawing


def caldera() -> Drawing:
    """Draw a volcano guide whose hair is erupting, and who does not need her megaphone."""
    art = Figure(STOUT, "tan")
    with art.at(-11, 0):
        bodies.legs(art, bodies.TOE_UP, "tan", "dark", foot=bodies.BOOT)
        bodies.far_arm(art, 64, -72, "orange", short=True)
        bodies.garment(art, "orange")
        art.inlay("M-60 -50 l15 -10 12 10 12 -10 12 10 12 -10 12 10 12 -10 12 10 12 -10 V-10 H-60 Z", "red1")

        with art.head(-7):
            # The eruption.
            flame(art, 0, -72, scale=0.66, turn=6)
            for x, y, turn in ((-32, -100, 140), (-48, -78, 90), (32, -104, -140), (46, -82, -90)):
                art.shape(drop(x, y, 5, turn), "gold1", edge=4)
            art.shape(puff((-30, 28), (-54, 24), (-58, 2), (-48, -14), (48, -18), (50, 10), bulge=0.3), "coal1")
            faces.face(art, faces.PLUMP)
            with art.at(0, -3):
                faces.eyes(art, "orange0", lashes=True)
                faces.nose(art)
            faces.laugh(art, "M-4 20 Q16 24 36 18 Q36 40 16 40 Q-2 40 -4 20 Z")

            # The mountain of hair, and the lava that runs down it.
            mountain = (
                "M-56 4 C-54 -26 -28 -44 -22 -82 Q0 -76 20 -84 C26 -48 50 -34 54 -8 Q10 -30 -28 -12 Q-36 6 -56 4 Z"
            )
            art.shape(mountain, "coal", shadow=(9, -2))
            lava = (
                "M-40 -90 H40 V-52 C34 -42 22 -46 20 -58 Q14 -64 13 -54 C16 -26 -2 -26 -1 -52 Q-4 -64 -9 -56 "
                "C-14 -36 -28 -36 -24 -56 H-40 Z"
            )
            art.inlay(lava, "orange0")
            art.inlay("M-30 -90 H30 V-72 Q10 -70 7 -60 Q0 -74 -30 -70 Z", "orange1")
        bodies.near_arm(art, bodies.FLUNG, "orange", short=True)

        # The megaphone.
        with art.at(68, -92, turn=-22):
            art.shape(rectangle(-10, 0, 8, 20), "coal0")
            art.shape("M-14 -7 Q10 -8 28 -25 V25 Q10 8 -14 7 Z", "cream", shadow=(0, -5))
            art.inlay(rectangle(2, -30, 9, 60), "red1")
            art.shape(ellipse(28, 0, 8, 25), "red1")
            art.fill(ellipse(29, 0, 4, 18), "red0")
        bodies.fist(art, 67, -70)
    return art


def reef() -> Drawing:
    """Draw a roaring sea captain with a beard of sea foam and a starfish for an eyepatch."""
    art = Figure(BURLY, "umber")

    # The peg leg and the good one.
    art.shape("M12 -34 H32 Q34 -18 28 -16 L30 0 H22 L19 -16 Q10 -18 12 -34 Z", "tan", shadow=(4, 0))
    art.shape(tube((-16, -38, 13), (-22, -14, 9)), "night2")
    art.shape(move(bodies.BOOT, -23, -10), "coal", shadow=3)
    bodies.far_arm(art, 68, -72, "blue")

    # The striped jersey.
    bodies.garment(art, "blue")
    for y in (-72, -58, -44):
        bodies.band(art, "white", y, 6)

    with art.at(0, -128, turn=-6):
        faces.face(art, faces.SQUARE)
        art.eye(31, 3, 7.5, 11, iris="teal0")
        art.line("M-36 4 L40 -20")
        art.shape(star(-3, 2, 17, inner=9, turn=-12), "red2", edge=4)
        dots(art, "gold2", 1.5, (-3, 2), (-5, -6), (5, -2), (-10, 2))

        # The beard.
        foam = puff(
            (-34, 14), (-14, 26), (16, 23), (46, 16), (48, 38), (34, 56), (12, 66), (-12, 58), (-30, 40), bulge=0.34
        )
        art.shape(foam, "snow", shadow=6)
        art.line("M-22 34 q0 9 9 9 M4 55 q6 6 12 0", "blue1")
        with art.at(1, 7):
            faces.laugh(art)
        faces.round_nose(art)

        # The cap, and the coral that has grown on it.
        sprig = union(
            tube((-22, -56, 5), (-26, -76, 4.5), (-22, -98, 4)),
            tube((-25, -68, 4), (-42, -74, 4), (-46, -88, 3.5)),
            tube((-40, -73, 3.5), (-54, -68, 3.5)),
            tube((-25, -78, 4), (-10, -82, 4), (-6, -92, 3.5)),
        )
        art.shape(sprig, "red2")
        art.shape("M-40 -26 C-70 -50 -30 -62 6 -66 C50 -74 68 -56 42 -30 Z", "blue", shadow=6)
        art.shape("M-42 -32 Q0 -42 43 -36 V-22 Q0 -28 -41 -16 Z", "white")
        art.shape("M0 -24 Q36 -34 62 -20 Q36 -10 0 -24 Z", "night0")
        art.shape(circle(18, -46, 8), "gold", shadow=3, edge=4)
    bodies.near_arm(art, bodies.ON_HIP, "blue", short=True)

    # The anchor, which he carries as if it weighed nothing.
    with art.at(71, -72, turn=6):
        flukes = (
            "M-4 -34 V44 Q-14 43 -17 36 L-10 34 -25 18 -27 38 Q-20 56 0 62 "
            "Q20 56 27 38 L25 18 10 34 17 36 Q14 43 4 44 V-34 Z"
        )
        art.shape(subtract(circle(0, -42, 12), circle(0, -42, 6)), "gold1")
        art.shape(flukes, "gold", shadow=3)
        art.shape(tube((-14, -22, 3), (14, -22, 3)), "gold1")
    bodies.fist(art, 71, -72)
    return art


def mango() -> Drawing:
    """Draw a young climber in a mango of a helmet, who is about to jump with a leaf for a parachute."""
    art = Figure(SMALL, "skin")

    # The great leaf.
    art.shape(tube((62, -60, 3), (70, -120, 3), (58, -184, 3)), "green2")
    canopy = (
        "M84 -170 C86 -226 0 -248 -74 -186 Q-54 -180 -40 -184 L-30 -198 -26 -184 "
        "Q-6 -178 8 -181 L18 -196 22 -180 Q44 -174 58 -184 Q66 -166 84 -170 Z"
    )
    art.shape(canopy, "green", shadow=(0, -7), highlight=4)
    art.line("M60 -186 Q20 -224 -50 -194 M34 -203 l6 -12 M4 -208 l4 -12", "green0")

    with art.at(0, -6, turn=6):
        kick = bodies.Stance(bodies.Leg(-8, -24, 14, 60), bodies.Leg(6, 3, -6, -6))
        bodies.legs(art, kick, "skin", "orange", shorts="tan")
        bodies.far_arm(art, 56, -72, "lime", short=True)
        bodies.garment(art, "lime")
        bodies.band(art, "green0", -42, 7)

        with art.at(-4, -98, turn=-11):
            art.shape("M-34 24 L-56 24 -48 12 -64 4 -46 -10 Z", "wood1")
            faces.face(art)
            art.eye(-2, 5, 10, 12, iris="green1")
            art.line("M39 -1 L25 6 39 11", width=4.5)
            faces.nose(art)
            faces.laugh(art)
            dots(art, "wood2", 1.5, (-19, 20), (-12, 23), (-18, 27), (39, 19))
            art.shape("M-30 -22 L-28 -4 -16 -14 -8 -9 4 -17 16 -9 24 -17 44 -10 42 -26 Z", "wood1", edge=4)

            # The helmet.
            art.shape(leaf(-8, -62, 34, -72), "green", shadow=4)
            fruit = "M-48 0 C-64 -44 -24 -70 10 -62 C36 -58 44 -40 58 -28 Q60 -18 46 -19 C10 -28 -28 -22 -48 0 Z"
            art.shape(fruit, "orange", shadow=(14, -3), highlight=ellipse(42, -34, 30, 34))
            art.fill(ellipse(18, -50, 9, 3, turn=20), "white")
            art.line("M-6 -62 l2 -9", width=5)
        bodies.near_arm(art, bodies.FLUNG, "lime", short=True)
    bodies.fist(art, 64, -72)
    return art


DRAWINGS: Catalogue = {
    "leader/caldera": caldera,
    "leader/reef": reef,
    "leader/mango": mango,
}
