"""These are the first region's six leaders."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, move, puff, rectangle, sparkle, star, subtract, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, SLIM, SMALL, STOUT, Figure
from draw.leaders.things import blossom, dots, leaf
from draw.pen import Catalogue, Drawing


def cinder() -> Drawing:
    """Draw a potter who shows off a vase that is still on fire."""
    art = Figure(AVERAGE, "umber")
    bodies.legs(art, bodies.TOE_UP, "coal", "orange")
    bodies.far_arm(art, 66, -70, "red", short=True)

    # The shirt, and the apron with a handprint in clay.
    bodies.garment(art, "red")
    art.shape("M-10 -82 H22 Q24 -62 32 -54 L37 -24 Q6 -14 -25 -24 L-22 -54 Q-11 -62 -10 -82 Z", "cream", shadow=(7, -2))
    art.fill(circle(10, -38, 6.5), "orange0")
    art.line("M3 -40 l-5 -4 M6 -45 l-2 -7 M11 -45 l1 -8 M15 -43 l4 -6", "orange0", width=4)

    with art.head(-5):
        # Her hair is tied up in one great puff, which smoulders at the tips.
        bunch = puff((-46, -18), (-62, -38), (-56, -64), (-32, -78), (-4, -76), (14, -54), (-10, -30), bulge=0.36)
        art.shape(bunch, "orange", shadow=5)
        art.inlay(star(-20, -42, 37, inner=27, points=9), "coal1")
        art.shape(ellipse(-20, -42, 25, 12, turn=-32), "gold1", edge=4)
        faces.face(art)
        faces.eyes(art, "orange1", (0.8, 0.6), lashes=True)
        faces.nose(art)
        faces.grin(art)
        art.line("M-22 24 l9 -2 M-19 29 l7 -2", "cream0")
        art.line(circle(-41, 27, 6), "gold1")
        art.shape("M-44 3 C-54 -34 -24 -52 6 -50 C32 -50 48 -36 46 -14 C20 -26 -22 -22 -32 3 Z", "coal", shadow=5)

        # The kiln goggles.
        art.line("M-43 -18 Q-28 -30 -10 -33", "red1", width=7)
        for lens in (ellipse(29, -34, 10, 11), circle(3, -34, 12)):
            art.shape(lens, "gold1", edge=4)
        art.fill(circle(3, -34, 8), "coal0")
        art.fill(ellipse(30, -34, 6, 7), "coal0")
        art.line("M1 -33 l5 -5 M29 -34 l3 -4", "orange1")
    bodies.near_arm(art, bodies.ON_HIP, "red", short=True)

    # The vase, on an oven glove.
    with art.at(72, -79, turn=4, scale=0.94):
        flame(art, 0, -46, scale=0.85, turn=0)
        vase = "M-11 0 C-30 -18 -24 -36 -9 -40 L-15 -52 H15 L9 -40 C24 -36 30 -18 11 0 Z"
        art.shape(vase, "orange", shadow=6)
        art.inlay(rectangle(-30, -29, 60, 14), "red0")
        art.line("M-18 -19 l6 -6 6 6 6 -6 6 6 6 -6 6 6", "gold2", width=2.5)
    art.shape("M54 -66 C48 -82 56 -88 62 -80 C84 -86 96 -76 84 -68 Q72 -60 60 -58 Z", "gold", shadow=3)
    return art


def marlowe() -> Drawing:
    """Draw a ferryman who has stood in the wet so long that a gull lives on his hat."""
    art = Figure(SLIM, "tan")
    bodies.legs(art, bodies.PLANTED, "night", "gold", foot=bodies.BOOT)
    bodies.far_arm(art, 68, -68, "blue")

    # The oilskin, and the lifebelt round his waist.
    bodies.garment(art, "blue", hem=-34, flare=10)
    art.shape(tube((-29, -57, 10), (0, -48, 11), (31, -53, 10)), "snow", shadow=4)
    art.inlay("M-26 -72 h14 l-4 40 h-16 Z M10 -72 h13 l6 40 h-16 Z", "red1")

    with art.head(3):
        faces.face(art, faces.SQUARE)
        art.shape("M-33 6 Q-26 28 4 22 H30 Q44 22 47 14 C54 44 32 52 10 52 C-20 52 -36 38 -33 6 Z", "coal", shadow=5)
        faces.eyes(art, "blue0", faces.BORED)
        art.line("M8 33 q10 4 20 -2", "cream1")
        faces.round_nose(art)

        # The gull.
        with art.at(-2, -57):
            art.shape("M14 -35 L34 -30 14 -25 Z", "orange1", edge=4)
            gull = "M-34 -24 Q-18 -18 -4 -24 C-6 -48 22 -48 19 -24 C24 8 -30 12 -34 -24 Z"
            art.shape(gull, "white")
            art.inlay("M-36 -24 L-4 -19 Q6 -6 -8 -5 Q-26 -6 -36 -24 Z", "steel1")
            dots(art, "ink", 2.5, (10, -33))

        # The rain hat, which is long at the back.
        art.shape("M-38 -28 C-38 -68 36 -70 40 -30 Z", "gold", shadow=(8, 0), highlight=3)
        brim = "M-70 16 C-62 -14 -48 -34 -10 -38 Q36 -44 58 -28 Q56 -16 44 -15 C0 -24 -28 -16 -42 8 Q-54 22 -70 16 Z"
        art.shape(brim, "gold", shadow=(2, -5))
    bodies.near_arm(art, bodies.HANGING, "blue", cuff="blue2")

    # The oar.
    with art.at(62, -2, turn=5):
        oar = "M-3 0 V-92 Q-10 -104 -16 -180 Q-8 -188 0 -186 L3 -178 6 -186 Q12 -186 16 -180 Q10 -104 3 -92 V0 Z"
        art.shape(oar, "tan", shadow=(5, 0))
        art.inlay(rectangle(-20, -170, 40, 26), "blue1")
        art.line("M-11 -156 q5 -7 8 0 q4 -7 8 0 q3 -6 6 -2", "white")
        art.line("M0 -136 V-104", "wood1")
    bodies.fist(art, 68, -68)
    return art


def bryony() -> Drawing:
    """Draw a sweet gardener with a worryingly large spade."""
    art = Figure(AVERAGE, "skin")
    bodies.legs(art, bodies.HEEL_UP, "green", "plum", foot=bodies.BOOT)
    bodies.far_arm(art, 62, -62, "cream")

    # The blouse and the dungarees.
    bodies.garment(art, "cream")
    art.inlay("M-8 -88 h7 v18 h17 v-18 h7 v28 L40 -54 V-20 H-40 V-54 L-8 -58 Z", "green1")
    art.inlay("M-2 -54 h22 q0 15 -11 15 t-11 -15 Z", "green0")
    dots(art, "gold1", 3, (-4, -67), (19, -67))

    with art.at(-3, -118, turn=-8):
        # The plait, the brim behind the head, and the face.
        art.shape(ellipse(-2, -26, 72, 29), "gold", shadow=ellipse(-2, -6, 62, 26))
        plait = puff((-36, 6), (-40, 26), (-54, 38), (-72, 38), (-70, 26), (-56, 16), (-48, -4), bulge=0.4)
        art.shape(leaf(-68, 32, 22, -80), "orange1")
        art.shape(plait, "orange", shadow=4)
        faces.face(art, ear=False, blush=True)
        faces.happy_eyes(art)
        faces.nose(art)
        faces.laugh(art, "M5 24 Q16 27 28 23 Q25 35 16 35 Q8 35 5 24 Z")
        hair = "M-44 20 C-56 -20 -34 -38 4 -38 C36 -38 50 -26 48 -2 Q32 -8 24 -24 Q4 -6 -26 -6 Q-28 12 -44 20 Z"
        art.shape(hair, "orange", shadow=4)

        # The straw hat, wreathed in bramble.
        art.shape("M-38 -44 C-38 -84 32 -84 36 -44 Z", "gold", shadow=(8, 0), highlight=3)
        art.shape("M-72 -22 C-60 -62 58 -62 70 -26 C40 -36 -36 -36 -72 -22 Z", "gold1")
        for x, y, turn in ((-26, -50, -75), (-14, -54, -20), (8, -52, 75)):
            art.shape(leaf(x, y, 27, turn), "green1", edge=4)
        for x, y in ((-24, -49), (26, -52)):
            art.shape(move(puff((0, -7), (7, -2), (4, 6), (-4, 6), (-7, -2), bulge=0.5), x, y), "violet0", edge=4)
            dots(art, "violet2", 1.5, (x + 3, y - 3), (x - 3, y - 1), (x + 1, y + 3))
        blossom(art, -2, -53, 11, "white")
    bodies.near_arm(art, bodies.ON_HIP, "cream", glove="lime")

    # The spade, which has taken root.
    with art.at(62, -62, turn=11):
        art.shape(tube((0, 54, 4), (0, -40, 4)), "wood1")
        blade = "M-5 -24 L-7 -34 H-20 C-24 -66 -14 -82 0 -92 C14 -82 24 -66 20 -34 H7 L5 -24 Z"
        art.shape(blade, "snow", shadow=rectangle(-30, -100, 30, 90))
        art.fill(sparkle(8, -62, 10), "white")
        art.line("M-6 50 q18 -8 6 -16 q-14 -8 6 -18", "green1", width=4)
        art.shape(leaf(5, 26, 21, 65), "green1", edge=4)
    bodies.fist(art, 62, -62, glove="lime")
    return art


def tallow() -> Drawing:
    """Draw an old candle maker whose hat has been burning for sixty years."""
    art = Figure(SMALL, "skin")
    bodies.legs(art, bodies.PLANTED, "skin", "wine")
    bodies.far_arm(art, 70, -52, "violet", cuff="gold1")
    bodies.garment(art, "violet", hem=-18, flare=10)
    bodies.band(art, "gold1", -18, 12)

    with art.at(6, -94, turn=5):
        faces.face(art)
        art.eye(-2, 5, 9, 10, iris="orange0")
        art.line("M24 6 q7 -7 15 0", width=4.5)

        # The beard, which runs like wax.
        beard = (
            "M-33 10 Q-20 26 16 20 Q40 22 47 10 Q54 26 49 46 C48 56 38 56 38 46 L36 64 C35 74 23 74 23 64 V58 "
            "L19 76 C17 86 5 85 6 74 L4 54 C2 68 -11 66 -11 56 V44 C-14 54 -26 52 -26 42 Q-36 30 -33 10 Z"
        )
        art.shape(beard, "cream", shadow=(5, -2))
        art.shape("M3 28 Q18 32 33 26 Q30 43 17 43 Q6 42 3 28 Z", "red0", edge=4)
        art.inlay(rectangle(11, 26, 7, 10), "white")
        faces.round_nose(art)

        # The candle, in a brass dish with a ring for a handle.
        art.shape(subtract(circle(-58, -36, 14), circle(-58, -36, 7)), "gold1")
        flame(art, -3, -94, scale=0.68, turn=-12)
        art.shape("M-27 -28 L-25 -82 H23 L27 -28 Z", "orange", shadow=(10, 0))
        wax = (
            "M-29 -84 Q-22 -94 -12 -88 Q4 -84 18 -92 Q30 -92 29 -78 V-58 C29 -49 19 -49 19 -58 V-68 Q14 -76 10 -68 "
            "V-46 C10 -37 -2 -37 -2 -46 V-66 Q-8 -76 -14 -68 C-14 -56 -30 -54 -30 -68 Z"
        )
        art.shape(wax, "cream", shadow=(4, -2), edge=4)
        art.line("M-2 -88 v-10")
        art.shape(
            "M-52 -32 Q0 -40 54 -34 Q52 -18 38 -18 Q0 -22 -38 -14 Q-50 -16 -52 -32 Z", "gold", shadow=4, highlight=3
        )
        art.shape(
            "M10 -8 C6 -22 -12 -22 -26 -10 Q-8 -6 10 -8 Z M23 -6 C28 -18 44 -16 54 -4 Q38 -3 23 -6 Z", "white", edge=4
        )
    bodies.near_arm(art, bodies.ON_HIP, "violet", cuff="gold1")

    # The match that he leans on.
    with art.at(72, -52, turn=12):
        art.shape(rectangle(-4, -40, 8, 91), "cream", shadow=(3, 0))
        art.shape(ellipse(0, -46, 10, 14), "red", shadow=4, highlight=3)
    bodies.fist(art, 72, -52)
    return art


def pip() -> Drawing:
    """Draw a small admiral with a huge hat, a wooden sword and a duck for a flagship."""
    art = Figure(SMALL, "tan")
    art.shape(
        "M-50 -3 C-56 -14 -20 -12 0 -12 C30 -14 66 -12 58 -2 C50 3 20 1 4 2 C-20 3 -46 3 -50 -3 Z", "blue1", edge=4
    )
    bodies.legs(art, bodies.PLANTED, "tan", "red", foot=bodies.BOOT)
    bodies.garment(art, "blue")

    # The wooden sword.
    bodies.far_arm(art, 64, -80, "blue", cuff="gold1")
    with art.at(63, -80, turn=20):
        art.shape("M-7 -12 V-58 L0 -70 7 -58 V-12 Z", "tan", shadow=rectangle(-9, -80, 9, 80))
        art.shape(rectangle(-14, -17, 28, 7), "wood1")
    bodies.fist(art, 63, -80)

    # The swimming ring.
    art.shape(
        "M-30 -42 L-54 -50 Q-54 -22 -28 -21 Q0 -15 36 -22 C54 -28 48 -44 34 -42 Q0 -34 -30 -42 Z", "gold", shadow=5
    )
    art.shape("M60 -52 Q78 -52 76 -45 Q74 -39 60 -41 Z", "orange0", edge=4)
    art.shape(circle(50, -48, 14), "gold", shadow=4)
    dots(art, "ink", 2.5, (55, -51))

    with art.at(-2, -98, turn=-8):
        # The bunches, the face, and the gap in her teeth.
        art.shape(puff((-40, 0), (-48, 20), (-66, 18), (-70, 0), (-54, -10), bulge=0.45), "dark", shadow=4)
        faces.face(art, blush=True)
        faces.eyes(art, "blue0", (1, 0.65))
        faces.nose(art)
        faces.grin(art)
        art.inlay(rectangle(12, 20, 6, 11), "ink")
        art.shape("M-42 2 V-30 H44 L46 -10 Q10 -20 -24 -12 Z", "wood0")

        # The hat, its plume and its anchor.
        art.shape(puff((-16, -74), (-22, -94), (-4, -104), (14, -96), (14, -74), bulge=0.45), "snow", shadow=4)
        hat = "M-80 -10 C-54 -30 -48 -84 0 -84 C44 -84 48 -38 74 -18 Q0 -28 -80 -10 Z"
        art.shape(hat, "gold1")
        art.fill("M-64 -18 C-44 -40 -40 -77 0 -77 C36 -77 40 -44 58 -24 Q0 -28 -64 -18 Z", "blue0")
        art.line("M3 -58 V-34 M-5 -53 h16 M-11 -44 q3 10 14 10 t14 -10", "white", width=4)
        art.line(circle(3, -63, 4), "white")
    bodies.near_arm(art, bodies.Arm((-20, 4), (-12, 15)), "blue", cuff="gold1")
    return art


def moss() -> Drawing:
    """Draw a friar who has kept so still that a bird has nested on him."""
    art = Figure(STOUT, "skin")
    bodies.far_arm(art, 68, -58, "wood")

    # The habit, its rope, and the moss that is climbing it.
    bodies.garment(art, "wood", hem=-7, flare=14)
    art.line("M-40 -44 Q0 -32 44 -44 M20 -38 q6 8 2 18", "cream1", width=4)
    art.shape(puff((-56, -7), (-48, -22), (-28, -20), (-10, -13), (8, -6), (-24, -6), bulge=0.3), "green", shadow=3)

    with art.at(2, -112, turn=6):
        # The hood, which is all moss.
        hood = puff(
            (-44, 40),
            (-58, 12),
            (-56, -20),
            (-36, -48),
            (-4, -58),
            (30, -52),
            (52, -26),
            (55, 8),
            (46, 40),
            (4, 50),
            bulge=0.25,
        )
        art.shape(hood, "green", shadow=9)
        faces.face(art, faces.PLUMP, ear=False, blush=True)
        faces.resting_eyes(art)
        faces.round_nose(art)
        art.line("M4 30 q13 9 27 -1")
        fringe = puff(
            (-46, 2), (-44, -32), (0, -50), (42, -36), (46, -16), (22, -20), (-2, -18), (-26, -12), bulge=0.32
        )
        art.shape(fringe, "green", shadow=(2, -4), edge=0)
        dots(art, "green2", 2.5, (-22, -32), (-12, -38), (20, -36), (30, -30))

        # The toadstools.
        for x, y, turn, scale in ((-50, -14, -62, 0.75), (-38, -42, -36, 1)):
            with art.at(x, y, turn=turn, scale=scale):
                art.shape("M-5 0 L-4 -16 H4 L5 0 Z", "cream1", edge=4)
                art.shape("M-17 -13 C-14 -36 14 -36 17 -13 Q0 -9 -17 -13 Z", "orange", shadow=4)

        # The nest and its chick.
        art.shape("M20 -86 l14 -3 -8 7 7 5 -13 0 Z", "orange1", edge=4)
        art.shape("M-16 -82 L-4 -78 C-4 -102 24 -100 24 -78 Q24 -60 8 -60 T-16 -82 Z", "blue", shadow=4)
        dots(art, "ink", 2.5, (14, -84))
        art.shape("M-22 -70 Q6 -64 36 -70 C32 -46 -18 -46 -22 -70 Z", "gold", shadow=4)
        art.line("M-12 -63 l14 4 M10 -60 l16 -4", "wood1", width=2.5)
    bodies.near_arm(art, bodies.ACROSS, "wood")

    # The staff, which has come into leaf.
    art.shape(tube((72, -3, 3.5), (69, -60, 4), (76, -110, 4), (72, -142, 5)), "tan", shadow=(3, 0))
    art.shape(leaf(72, -142, 30, -12), "lime", shadow=4)
    art.shape(leaf(74, -134, 24, 50), "lime", shadow=4)
    bodies.fist(art, 69, -58)
    return art


DRAWINGS: Catalogue = {
    "leader/cinder": cinder,
    "leader/marlowe": marlowe,
    "leader/bryony": bryony,
    "leader/tallow": tallow,
    "leader/pip": pip,
    "leader/moss": moss,
}
