"""Pip Puddifoot wears a saucepan to a first duel, and holds the wand by the wrong end."""

from draw.geometry import circle, ellipse, move, rectangle, star, tube, union
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.faces import blush, nose, open_mouth
from draw.people.heads import HEAD_FRAME, bare_face
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, dot_eye


def hat() -> Drawing:
    """Draw a saucepan, on which sits a duckling in a proper wizard's hat."""
    art = Drawing(HAT_FRAME)

    # The handle.
    art.shape(tube((-40, -33, 4), (-62, -33, 4)), "steel0")
    art.shape(tube((-64, -33, 6), (-98, -35, 8)), "red", shadow=4)
    art.fill(circle(-98, -35, 3), "ink")

    # The pan, its shine and its star.
    art.shape(
        "M-49 -20 L-46 -56 Q-45 -67 -32 -68 L30 -74 Q42 -74 44 -63 L50 -30 Z",
        "steel",
        shadow=(13, 0),
        highlight="M27 -68 L35 -69 41 -36 33 -36 Z",
    )
    art.shape(star(4, -50, 12, turn=12), "gold1", edge=3)
    art.shape(tube((-52, -18, 4), (0, -28, 4.5), (53, -29, 4)), "snow", shadow=3)

    # The duckling, its wing and its face.
    body = "M-36 -97 Q-24 -88 -10 -94 L18 -88 C24 -74 10 -68 -8 -68 C-28 -67 -38 -80 -36 -97 Z"
    art.shape(union(body, circle(7, -99, 17)), "gold", shadow=5)
    art.line("M-20 -83 Q-12 -72 -1 -81", "gold0")
    art.shape("M17 -99 Q24 -100 35 -99 Q34 -89 17 -90 Z", "orange", shadow=3, edge=4)
    dot_eye(art, 9, -100, 3.2)
    art.fill(ellipse(2, -92, 4, 2.5), "red2")

    # The duckling's hat.
    art.shape("M-9 -111 Q-7 -124 -16 -134 C0 -139 10 -126 15 -116 Z", "ROBE", shadow=(5, 0), edge=4)
    art.shape(tube((-15, -107, 2), (3, -114, 3.5), (22, -116, 2)), "ROBE1", edge=4)
    return art


def staff() -> Drawing:
    """Draw a wand that is upside down, with a sign that points to the right end."""
    art = Drawing(STAFF_FRAME)

    # The leaf and the stick.
    art.shape("M1 -112 C-2 -128 -16 -132 -27 -128 C-25 -114 -14 -108 1 -112 Z", "green", shadow=4, edge=4)
    art.shape(tube((0, 40, 3), (1, 0, 4), (-2, -50, 4), (1, -112, 4)), "wood", shadow=(3, 0))

    # The sign and its arrow.
    art.shape(move(rectangle(-20, -24, 40, 48), 2, -80, turn=-9), "cream", shadow=4)
    art.fill(move("M-5 -16 H6 V0 H15 L1 18 -14 0 H-5 Z", 2, -80, turn=-9), "red1")

    # The star, at the bottom.
    art.shape(star(1, 43, 23, inner=13, turn=30), "gold", shadow=4, highlight=2)
    dot_eye(art, -4, 45, 2.2)
    dot_eye(art, 7, 45, 2.2)
    art.line("M-1 39 q3 -3 5 0", width=2)
    return art


def head() -> Drawing:
    """Draw a mop of hair with a cowlick, and a big ear."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The hair at the nape, and the face.
        art.shape("M-30 -30 C-54 -26 -52 -8 -64 -2 L-54 3 -60 16 -48 16 -46 30 -20 22 Z", "HAIR", shadow=6)
        bare_face(art)

    with art.group("front"):
        # The mop and the cowlick.
        art.shape(
            "M-44 4 C-56 -34 -28 -52 -4 -51 C-12 -58 -18 -60 -24 -60 C-14 -68 0 -64 4 -56 "
            "C6 -64 14 -68 22 -66 C16 -60 14 -56 14 -51 C38 -48 50 -32 55 -12 L42 -18 38 -10 26 -19 "
            "16 -8 10 -18 -8 -10 -10 -16 -24 -6 -28 10 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-26 -34 Q2 -50 32 -36 L28 -32 Q2 -42 -24 -29 Z",
        )

        # The ear.
        art.shape(circle(-42, 13, 12), "SKIN", shadow=3)
        art.line("M-39 9 q-8 0 -4 9", "SKIN0")
    return art


def face() -> Drawing:
    """Draw huge, thrilled eyes and a grin with one tooth."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)
        art.eye(-3, 6, 12, 13, gaze=0.15)
        art.eye(32, 4, 9, 12, gaze=0.15)
        nose(art)

    with art.group("mouth"):
        grin = "M3 24 Q16 27 28 22 Q26 36 15 36 Q5 35 3 24 Z"
        open_mouth(art, grin, tongue=ellipse(13, 38, 8, 5), teeth=rectangle(15, 20, 7, 10))
    return art


def cape() -> Drawing:
    """Draw a spotted blanket that serves as a cape."""
    art = Drawing(CAPE_FRAME)
    art.shape("M4 -4 C-24 -6 -48 20 -84 12 C-86 30 -72 36 -72 48 C-72 60 -56 62 -50 72 C-14 70 10 40 12 10 Z", "red1")
    for x, y in [(-72, 25), (-50, 24), (-59, 45), (-38, 44), (-44, 63), (-28, 14)]:
        art.inlay(circle(x, y, 5.5), "cream1")
    return art


DRAWINGS: Catalogue = {"cape/pip": cape, "face/pip": face, "hat/pip": hat, "head/pip": head, "staff/pip": staff}

CAST = {
    "rival-pip": Look(
        head="head/pip",
        face="face/pip",
        hat="hat/pip",
        cape="cape/pip",
        item="staff/pip",
        spell="spell/bolt",
        robe="green",
        hair="orange",
        gem="green",
    ),
}
