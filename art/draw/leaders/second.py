"""These are the second region's leaders, who are serene."""

from draw.geometry import circle, ellipse, move, puff, rectangle, tube
from draw.leaders import bodies, faces
from draw.leaders.figure import AVERAGE, SLIM, SMALL, Figure
from draw.leaders.things import blossom, dots, drop
from draw.pen import Catalogue, Drawing


def kaji() -> Drawing:
    """Draw an abbot whose shining head has drawn a moth away from his lantern."""
    art = Figure(AVERAGE, "tan")
    bodies.legs(art, bodies.PRIM, "cream", "cream")

    # The pole, and the paper lantern that hangs from it.
    art.shape(tube((54, -20, 3), (60, -110, 3), (52, -190, 3), (18, -226, 2.5), (-30, -226, 2)), "wood1")
    with art.at(-60, -186, turn=10):
        art.line("M0 -26 Q0 -44 18 -44")
        art.shape(rectangle(-11, -31, 22, 62), "coal0")
        art.shape(ellipse(0, 0, 30, 26), "red", shadow=5)
        art.fill(ellipse(2, -1, 20, 19), "orange1")
        art.fill(drop(2, 3, 9), "gold2")
        art.line("M-26 -11 q26 6 52 0 M-27 9 q27 8 54 0", "red0", width=2)
    bodies.far_arm(art, 56, -62, "orange", cuff="red0")

    # The robe, its sash and the beads.
    bodies.garment(art, "orange", hem=-14, flare=12)
    art.inlay("M14 -90 L40 -76 Q24 -36 -44 -10 L-40 -40 Q0 -52 14 -90 Z", "red0")
    beads = ((-10, -76), (-5, -67), (3, -61), (13, -61), (21, -67), (25, -76))
    dots(art, "ink", 6, *beads)
    dots(art, "gold1", 4, *beads)

    with art.head(-4):
        faces.face(art, "M-41 -10 C-41 -62 43 -62 43 -10 C43 0 48 8 46 17 C42 34 22 40 4 40 C-22 40 -41 22 -41 -10 Z")
        art.fill(ellipse(22, -34, 10, 4, turn=28), "cream1")
        art.line("M-12 7 Q-2 17 8 7", width=4)
        art.eye(31, 5, 7.5, 10, iris="orange0", gaze=0)
        art.line("M-20 22 q5 4 10 3 M-6 -26 q12 -4 22 -1", "wood1", width=2.5)
        faces.nose(art)
        faces.smile(art)
        art.shape(
            "M10 -6 C6 -20 -24 -18 -28 10 Q-14 -6 10 -6 Z M22 -12 C28 -28 52 -22 54 4 Q42 -14 22 -12 Z", "white", edge=4
        )

        # The moth.
        with art.at(12, -52, turn=14, scale=0.85):
            art.shape("M0 -14 L-24 -24 Q-32 -4 -14 2 L0 -4 14 2 Q32 -4 24 -24 Z", "violet2", edge=4)
            dots(art, "violet0", 3.5, (-18, -11), (18, -11))
            art.line("M-2 -22 q-2 -9 -9 -11 M2 -22 q2 -9 9 -11", width=2.5)
            art.shape(ellipse(0, -10, 7, 14), "cream1", edge=4)
            dots(art, "ink", 1.6, (-3, -16), (3, -16))
    bodies.near_arm(art, bodies.ACROSS, "orange", cuff="red0")
    bodies.fist(art, 57, -62)
    return art


def shizuku() -> Drawing:
    """Draw a tea host who pours from a great height without looking."""
    art = Figure(SLIM, "skin")
    with art.at(-20, 0):
        bodies.legs(art, bodies.PRIM, "snow", "snow")
        bodies.far_arm(art, 64, -104, "teal", cuff="white")

        # The bow at her back, and the robe with waves on its hem.
        art.shape("M-16 -58 L-48 -80 Q-58 -58 -46 -36 Z", "pink", shadow=5)
        bodies.garment(art, "teal", hem=-13, flare=12)
        art.inlay("M-40 -24 q7 -14 16 0 q8 -14 16 0 q8 -14 16 0 q8 -14 16 0 q8 -14 16 0 V0 H-40 Z", "white")
        bodies.band(art, "pink1", -62, 14)
        art.line("M-6 -90 L10 -68 20 -88", "white", width=5)

        with art.at(-2, -130, turn=-7):
            # The bun, which is shaped like a dewdrop.
            art.shape(tube((-46, -52, 2), (26, -76, 2)), "gold1", edge=4)
            art.shape(drop(-10, -62, 21, -8), "blue", shadow=6)
            art.fill(ellipse(0, -68, 3.5, 7, turn=-20), "white")
            art.shape(drop(-47, -32, 5), "blue2", edge=4)
            faces.face(art, faces.POINTED, ear=False, blush=True)
            faces.resting_eyes(art)
            art.line("M-11 7 l-5 1 M38 6 l4 1")
            faces.nose(art)
            art.line("M9 28 q8 6 15 -1", "red0")
            hair = "M-42 34 C-64 -20 -38 -52 4 -52 C40 -52 54 -30 48 0 Q30 -8 22 -28 Q8 -8 -22 -6 Q-20 22 -42 34 Z"
            art.shape(hair, "night", shadow=4)
            art.line("M-32 -24 Q-20 -42 6 -42", "blue1", width=4)

        # The tea, which falls into a cup on the floor.
        art.shape(tube((105, -100, 2), (104, -70, 3), (97, -26, 3)), "blue2", edge=4)
        art.shape("M78 -24 H112 Q112 -6 102 -4 V0 H88 V-4 Q78 -6 78 -24 Z", "snow", shadow=4)
        art.inlay(rectangle(70, -18, 50, 5), "blue0")
        with art.at(76, -124, turn=38):
            art.shape(tube((14, 6, 6), (28, 4, 4), (38, -2, 3)), "steel2")
            art.shape(circle(0, -21, 4), "blue0", edge=4)
            art.shape(ellipse(0, 0, 22, 19), "snow", shadow=5)
            art.inlay(rectangle(-30, -24, 60, 12), "blue0")
            art.fill(drop(2, 5, 5.5), "blue1")
        bodies.fist(art, 64, -104)
        bodies.near_arm(art, bodies.ACROSS, "teal", cuff="white")
    return art


def matsu() -> Drawing:
    """Draw a tiny old gardener who weighs up the next cut to her tiny old tree."""
    art = Figure(SMALL, "tan")
    with art.at(-18, 0):
        bodies.legs(art, bodies.PLANTED, "night", "tan")
        bodies.far_arm(art, 70, -48, "green", cuff="cream1")
        bodies.garment(art, "green", hem=-22, flare=5)
        art.line("M-6 -62 L14 -36 M20 -60 L8 -44", "cream1", width=4)
        bodies.band(art, "wood0", -36, 7)

        with art.head(5):
            # Her hair is pruned into pads, like the tree.
            art.shape(tube((-6, -44, 6), (-18, -58, 5), (-36, -62, 4)), "steel1")
            art.shape(tube((0, -40, 10), (6, -62, 7), (-2, -84, 5)), "steel1")
            for x, y, scale in ((-38, -68, 0.75), (26, -68, 0.65), (-2, -90, 1)):
                pad = puff((-22, 6), (-14, -8), (4, -12), (20, -4), (22, 8), (0, 10), bulge=0.3)
                art.shape(move(pad, x, y, scale=scale), "snow", shadow=5)
            blossom(art, 10, -96, 9, "pink1")
            faces.face(art, faces.PLUMP, blush=True)
            art.fill(circle(-2, 6, 15), "steel2")
            art.fill(ellipse(32, 5, 12, 14), "steel2")
            faces.button_eyes(art)
            faces.spectacles(art, "gold1")
            art.line("M8 31 q9 6 18 -1")
            art.line("M1 28 q-2 4 0 7 M32 26 q3 3 2 7", "wood1", width=2.5)
            hair = "M-44 4 C-58 -32 -30 -54 4 -52 C36 -52 52 -34 46 -12 Q26 -16 16 -30 Q-4 -14 -28 -14 Q-32 0 -44 4 Z"
            art.shape(hair, "snow", shadow=4)
            art.line("M16 -30 Q14 -42 6 -48 M-30 -26 Q-12 -28 0 -38", "steel1")

        # The tree, on its tray.
        with art.at(79, -56):
            art.shape(tube((-4, -12, 8), (8, -30, 6), (-4, -52, 5), (4, -78, 3)), "wood", shadow=3)
            pad = puff((-20, 6), (-13, -7), (3, -11), (18, -4), (20, 7), (0, 8), bulge=0.32)
            for x, y, scale in ((16, -46, 0.7), (-12, -62, 0.65), (5, -88, 1)):
                art.shape(move(pad, x, y, scale=scale), "green", shadow=4, highlight=3)
            art.shape("M-26 -16 H26 L20 0 H-20 Z", "blue", shadow=4)
        bodies.fist(art, 72, -48)

        # The scissors.
        with art.at(-55, -60, turn=-8):
            art.shape("M-4 0 L12 -40 Q16 -20 4 0 Z M4 0 L-12 -40 Q-16 -20 -4 0 Z", "steel2", edge=4)
        bodies.near_arm(art, bodies.FLUNG, "green", cuff="cream1")
    return art


DRAWINGS: Catalogue = {
    "leader/kaji": kaji,
    "leader/shizuku": shizuku,
    "leader/matsu": matsu,
}
