"""Boris Boom is using his indoor voice."""

from draw.geometry import Outline, circle, ellipse, move, rectangle, star, tube
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.faces import open_mouth
from draw.people.heads import FACE_OUTLINE, HEAD_FRAME, ear
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, shaft


def hat() -> Drawing:
    """Draw a cannon with a lit fuse, mounted on a cap."""
    art = Drawing(HAT_FRAME)

    def aimed(outline: Outline) -> Outline:
        return move(outline, -8, -80, turn=-22)

    # The fuse and its spark.
    art.shape(tube((-36, -86, 2), (-44, -102, 2), (-56, -102, 2), (-62, -106, 2)), "cream0", edge=4)
    art.shape(star(-66, -109, 15, inner=7, points=7), "orange1", edge=4)
    art.fill(star(-66, -109, 8, inner=4, points=7), "gold2")

    # The cap.
    art.shape("M-46 -28 C-46 -76 40 -82 46 -38 Z", "ROBE", shadow=(10, 0))

    # The barrel, its hoop and its muzzle.
    art.shape(aimed("M-22 -22 L50 -15 V15 L-22 22 C-52 22 -52 -22 -22 -22 Z"), "iron", shadow=8)
    art.line(aimed("M-26 -14 L42 -9"), "steel2", width=4)
    art.inlay(aimed(rectangle(16, -24, 7, 48)), "gold1")
    art.shape(aimed(ellipse(52, 0, 11, 21)), "gold", shadow=3)
    art.fill(aimed(ellipse(55, 0, 6, 14)), "ink")

    # The band.
    art.shape(tube((-46, -28, 6), (0, -38, 6.5), (45, -39, 6)), "gold", shadow=4)

    # The wheel.
    art.shape(circle(-14, -56, 20), "tan", shadow=3)
    art.fill(circle(-14, -56, 13), "wood0")
    art.line("M-28 -56 h28 M-21 -68 l14 24 M-7 -68 l-14 24", "wood2")
    art.shape(circle(-14, -56, 4), "gold1", edge=3)
    return art


def staff() -> Drawing:
    """Draw a brass horn that makes a spell much louder."""
    art = Drawing(STAFF_FRAME)

    # The pipe and the rubber bulb.
    shaft(art, "gold", -50)
    art.shape(ellipse(0, 50, 11, 14), "red", shadow=4, highlight=2)
    art.shape(tube((0, -34, 3), (14, -36, 3), (18, -47, 3), (10, -56, 3), (0, -54, 3)), "gold0", edge=4)

    # The bell and its mouth.
    art.shape(
        "M-5 -44 C-6 -60 -22 -72 -18 -92 C-16 -104 -6 -112 -2 -132 L40 -76 C22 -82 4 -84 3 -72 L5 -44 Z",
        "gold",
        shadow=(6, 0),
    )
    art.shape(ellipse(20, -104, 16, 36, turn=-36), "gold", highlight=3)
    art.fill(ellipse(20, -104, 11, 29, turn=-36), "gold0")
    art.fill(ellipse(16, -101, 6, 16, turn=-36), "wood0")
    return art


def head() -> Drawing:
    """Draw a beard like an explosion, with a cork in the ear."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape("M-30 -32 L-56 -34 -50 -22 -68 -14 -54 -6 -64 8 -30 16 Z", "HAIR", shadow=5)
        art.shape(FACE_OUTLINE, "SKIN", shadow=(7, -4))
        art.fill(ellipse(16, -31, 9, 3, turn=12), "cream1")

    with art.group("front"):
        # The beard.
        art.shape(
            "M-34 2 C-24 22 -10 22 16 20 C34 20 42 16 46 6 L60 16 53 26 62 40 50 44 50 62 36 60 28 78 14 68 "
            "-2 80 -8 64 -28 68 -26 52 -48 50 -40 36 -58 28 Z",
            "HAIR",
            shadow=7,
        )

        # The ear and its cork.
        ear(art)
        art.shape("M-40 7 L-56 3 -57 17 -40 15 Z", "cream", shadow=3, edge=4)

    with art.group("top"):
        # The moustache, the nose and the eyebrows.
        art.shape(
            "M20 18 C8 12 -4 24 -20 14 C-18 32 6 30 20 25 C34 30 56 28 57 10 C44 22 32 12 20 18 Z",
            "HAIR",
            highlight=3,
            edge=4,
        )
        art.shape(ellipse(21, 15, 10, 8), "SKIN", shadow=3, edge=4)
        art.fill(ellipse(24, 12, 3, 2), "white")
        art.shape("M10 -10 L6 -20 -4 -18 -18 -24 -16 -10 Z M24 -11 L28 -21 36 -19 48 -25 46 -11 Z", "HAIR", edge=4)
    return art


def face() -> Drawing:
    """Draw a cheerful bellow, which is wide enough to show under a moustache."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        art.eye(-2, 4, 9, 10, gaze=0.2)
        art.eye(32, 3, 7, 9, gaze=0.2)

    with art.group("mouth"):
        bellow = "M-3 18 H34 C35 38 28 48 15 48 C2 48 -4 36 -3 18 Z"
        open_mouth(art, bellow, tongue=ellipse(14, 47, 12, 9), teeth=rectangle(-4, 16, 40, 11))
    return art


def cape() -> Drawing:
    """Draw a bundle of rockets that is worn on the back."""
    art = Drawing(CAPE_FRAME)
    for x, y, turn, paint in [(-50, 34, -82, "green"), (-50, 8, -54, "blue")]:
        art.shape(move(rectangle(-2, 0, 4, 60), x, y, turn=turn), "wood2", edge=4)
        art.shape(move(rectangle(-10, -26, 20, 46), x, y, turn=turn), "cream1")
        for top in (-18, 0):
            art.inlay(move(f"M-12 {top} l24 -8 v9 l-24 8 Z", x, y, turn=turn), "red1")
        art.shape(move("M-15 -26 L0 -52 15 -26 Z", x, y, turn=turn), paint, shadow=4)
    return art


DRAWINGS: Catalogue = {
    "cape/boris": cape,
    "face/boris": face,
    "hat/boris": hat,
    "head/beard-boris": head,
    "staff/boris": staff,
}

CAST = {
    "rival-boris": Look(
        head="head/beard-boris",
        face="face/boris",
        hat="hat/boris",
        cape="cape/boris",
        item="staff/boris",
        robe="red",
        hair="wood",
        gem="blue",
    ),
}
