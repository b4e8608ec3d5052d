"""Halley Vesper comes round once in 76 years, and today is the day."""

from draw.geometry import circle, ellipse, intersect, move, rectangle, sparkle, star, subtract, tube
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.faces import blush, nose
from draw.people.heads import HEAD_FRAME, bare_face, ear
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, dot_eye, shaft


def hat() -> Drawing:
    """Draw a comet that has landed on a cap, and whose tail makes the point of the hat."""
    art = Drawing(HAT_FRAME)

    # The cap.
    art.shape("M-46 -26 C-48 -76 40 -82 46 -38 Z", "ROBE", shadow=(10, 0))
    art.shape(tube((-46, -26, 5), (0, -37, 5.5), (45, -37, 5)), "snow", shadow=3)

    # The three streams of the tail, and the stardust at their ends.
    art.shape("M14 -44 C-14 -72 -56 -74 -92 -52 C-66 -94 -6 -100 28 -66 Z", "pink", shadow=3)
    art.shape("M46 -68 C36 -118 -14 -136 -62 -124 C-22 -120 4 -100 12 -66 Z", "blue2")
    art.shape("M16 -52 C-10 -88 -56 -100 -100 -88 C-56 -124 16 -116 38 -70 Z", "gold", shadow=3, highlight=4)
    art.shape(sparkle(-68, -120, 8), "white", edge=3)
    art.shape(sparkle(-102, -66, 9), "gold2", edge=3)

    # The comet's head, which winks.
    art.shape(star(23, -64, 35, inner=21, turn=16), "gold2")
    art.inlay(subtract(circle(23, -64, 40), star(26, -67, 35, inner=21, turn=16)), "gold1")
    dot_eye(art, 17, -67, 3)
    art.line("M27 -66 q4 -5 8 0", width=2.5)
    art.fill("M18 -59 H30 C29 -50 19 -50 18 -59 Z", "red0")
    art.fill(ellipse(11, -59, 4, 2.5), "pink1")
    return art


def staff() -> Drawing:
    """Draw a ringed planet, which floats above a golden crescent."""
    art = Drawing(STAFF_FRAME)

    # The shaft and the crescent.
    shaft(art, "snow", -54)
    art.shape(subtract(circle(2, -74, 22), circle(2, -84, 23)), "gold", shadow=3)

    # The planet passes in front of the far half of its ring, and behind the near half.
    ring = subtract(ellipse(0, 0, 38, 13), ellipse(0, -2, 27, 6))
    art.shape(move(ring, 3, -100, turn=-32), "gold1", edge=4)
    art.shape(circle(3, -100, 22), "pink", shadow=6)
    art.inlay(move("M-24 -15 Q0 -8 24 -15 V-10 Q0 -3 -24 -10 Z", 3, -100, turn=-32), "cream1")
    art.line(move("M-23 4 Q0 9 23 4 M-23 11 Q0 16 23 11", 3, -100, turn=-32), width=3)
    art.fill(move(intersect(ring, rectangle(-40, 1, 80, 20)), 3, -100, turn=-32), "gold1")

    # Its moon.
    art.shape(circle(-14, -130, 5), "blue2", edge=4)
    return art


def head() -> Drawing:
    """Draw hair that trails behind like a second comet."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape(
            "M-30 -40 C-56 -34 -66 -12 -104 -18 C-98 -4 -86 2 -76 3 C-84 10 -94 12 -106 12 C-96 26 -78 28 -66 26 "
            "L-76 38 C-50 44 -28 38 -16 28 L38 30 C56 24 56 0 50 -16 C44 -50 0 -56 -30 -40 Z",
            "HAIR",
            shadow=7,
        )
        art.line("M-50 -8 Q-60 0 -76 3 M-50 16 Q-56 24 -66 26", "HAIR0")
        bare_face(art)

    with art.group("front"):
        art.shape(
            "M-44 6 C-58 -30 -30 -54 4 -52 C36 -52 54 -32 49 -6 Q38 -12 34 -24 Q10 -6 -24 -8 L-29 10 Z",
            "HAIR",
            shadow=(3, -4),
        )
        ear(art)
        art.shape(star(-41, 28, 8), "gold1", edge=3)
    return art


def face() -> Drawing:
    """Draw a face with stars in its eyes."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)
        art.eye(-2, 6, 10, 12)
        art.eye(31, 5, 7.5, 11)
        art.fill(star(2, 3, 6, inner=3.4) + star(34, 2, 4.6, inner=2.6), "gold1")
        art.line("M-11 -1 l-5 -4 M38 -1 l4 -4")
        nose(art)

    with art.group("mouth"):
        art.shape("M4 25 Q16 28 28 22 Q25 34 15 34 Q7 33 4 25 Z", "white", edge=4)
    return art


def cape() -> Drawing:
    """Draw a cape that is cut from the night sky."""
    art = Drawing(CAPE_FRAME)
    art.shape(
        "M4 -4 C-24 -4 -48 30 -98 30 Q-82 40 -86 56 Q-66 54 -58 74 Q-44 62 -28 72 C0 60 10 40 12 10 Z",
        "violet",
        shadow=6,
    )
    art.fill(sparkle(-70, 44, 8) + sparkle(-50, 56, 6) + sparkle(-48, 32, 5), "gold2")
    return art


DRAWINGS: Catalogue = {
    "cape/halley": cape,
    "face/halley": face,
    "hat/halley": hat,
    "head/halley": head,
    "staff/halley": staff,
}

CAST = {
    "rival-halley": Look(
        head="head/halley",
        face="face/halley",
        hat="hat/halley",
        cape="cape/halley",
        item="staff/halley",
        robe="blue",
        hair="lilac",
        skin="tan",
        gem="violet",
    ),
}
