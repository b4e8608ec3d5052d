"""Castor and Pollux count as one wizard, because one of them rides in the hat."""

from draw.geometry import circle, ellipse, star, tube, union
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME, bare_face, ear
from draw.rivals.common import HAT_FRAME, STAFF_FRAME, dot_eye


def hat() -> Drawing:
    """Draw a hat whose tip has been pushed open from inside. The twin takes the wearer's own skin and hair."""
    art = Drawing(HAT_FRAME)

    # The brim.
    art.shape("M-72 -14 C-60 -44 36 -58 70 -38 C62 -24 36 -27 4 -25 C-30 -22 -54 -6 -72 -14 Z", "ROBE", shadow=(2, -5))

    # The tip, which hangs back like a lid.
    art.shape("M-38 -58 C-56 -56 -70 -66 -78 -62 Q-86 -58 -86 -42 C-108 -66 -94 -104 -60 -108 Z", "ROBE", shadow=7)
    art.shape(ellipse(-49, -83, 8, 27, turn=-23), "ROBE0")
    art.shape(circle(-86, -40, 7), "gold", shadow=3)

    # The twin's arm and wand.
    art.shape(tube((46, -88, 2), (55, -104, 2)), "wood1", edge=4)
    art.shape(star(57, -108, 10, turn=15), "gold1", edge=4)
    art.shape(tube((26, -64, 7), (42, -80, 7)), "ROBE", shadow=3)
    art.shape(circle(46, -86, 7), "SKIN", shadow=2)

    # The twin's head and hair.
    art.shape(ellipse(-3, -91, 33, 29), "SKIN", shadow=(5, -3))
    art.shape(
        "M-35 -84 C-44 -108 -30 -124 -10 -125 L-14 -134 0 -127 10 -134 11 -124 C26 -120 34 -110 33 -98 "
        "L20 -106 14 -100 4 -107 -6 -101 -14 -106 -25 -98 -28 -84 Z",
        "HAIR",
        shadow=(2, -3),
        edge=4,
    )
    art.shape(circle(-34, -83, 6), "SKIN1", edge=4)

    # The twin's face, with its tongue out.
    art.eye(-8, -89, 7.5, 8.5)
    art.line("M12 -89 q6 -7 12 -1", width=3.5)
    art.fill(ellipse(-19, -77, 5, 3), "pink1")
    art.shape("M4 -75 l10 -1 v4 q-5 9 -10 0 Z", "red2", edge=3)
    art.line("M-2 -77 q10 5 20 -3")

    # The crown, its band, and the hand on its edge.
    art.shape("M-44 -32 L-39 -62 Q0 -58 34 -69 L42 -42 Q4 -30 -44 -32 Z", "ROBE", shadow=(11, 0))
    art.inlay("M-48 -43 Q0 -41 44 -55 V-20 H-48 Z", "coal0")
    art.shape(ellipse(-25, -61, 8, 6.5), "SKIN", shadow=2, edge=4)
    return art


def staff() -> Drawing:
    """Draw a forked branch with two stars, of which only one is pleased."""
    art = Drawing(STAFF_FRAME)

    # The fork and its binding.
    fork = union(
        tube((0, 60, 3), (1, 0, 4), (0, -46, 5)),
        tube((0, -44, 4), (-9, -66, 4), (-7, -96, 3)),
        tube((0, -44, 4), (14, -54, 4), (24, -70, 3)),
    )
    art.shape(fork, "wood", shadow=(3, 0))
    art.shape("M-6 -42 H7 V-32 H-6 Z", "ROBE1", edge=4)

    # The sulking star.
    art.shape(star(26, -76, 23, inner=14, turn=14), "blue", shadow=4)
    dot_eye(art, 21, -76, 2.2)
    dot_eye(art, 32, -76, 2.2)
    art.line("M17 -82 l7 3 M36 -82 l-7 3 M23 -68 q4 -4 7 0", width=2)

    # The happy star.
    art.shape(star(-6, -107, 24, inner=14, turn=-16), "gold", shadow=4)
    art.line("M-14 -107 q3 -5 6 0 M-2 -108 q3 -5 6 0", width=2.5)
    art.fill("M-9 -103 H1 C0 -95 -8 -95 -9 -103 Z", "red0")
    return art


def head() -> Drawing:
    """Draw the same tufted haircut that the twin in the hat has."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape("M-30 -30 C-56 -26 -54 4 -52 14 L-56 26 -26 26 Z", "HAIR", shadow=6)
        bare_face(art)

    with art.group("front"):
        art.shape(
            "M-44 6 C-56 -30 -34 -50 -8 -51 L-14 -64 6 -54 20 -64 20 -50 C40 -46 52 -30 50 -10 "
            "L32 -20 24 -11 10 -21 -4 -13 -14 -19 -26 -8 -29 10 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-26 -34 Q2 -50 32 -36 L28 -32 Q2 -42 -24 -29 Z",
        )
        ear(art)
    return art


DRAWINGS: Catalogue = {"hat/twins": hat, "head/twins": head, "staff/twins": staff}

CAST = {
    "rival-twins": Look(
        head="head/twins",
        face="face/wink",
        hat="hat/twins",
        item="staff/twins",
        spell="spell/bolt",
        robe="orange",
        hair="blue",
        gem="wood",
    ),
}
