"""Percival Prim has planned the duel, and keeps it on schedule."""

from draw.geometry import circle, ellipse, rectangle, tube, union
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.heads import FACE_OUTLINE, HEAD_FRAME, ear
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, dot_eye


def hat() -> Drawing:
    """Draw a cuckoo clock with a brim, at the moment when the hour strikes."""
    art = Drawing(HAT_FRAME)

    # The weight on its chain.
    art.line("M-60 -26 V0", width=5)
    art.line("M-60 -26 V0", "gold1", width=2)
    art.shape(ellipse(-60, 8, 6, 11), "gold", shadow=3, edge=4)

    # The cuckoo on its spring.
    art.line("M-30 -72 l-10 -12 -3 12 -9 -14 -3 12 -10 -13", width=7)
    art.line("M-30 -72 l-10 -12 -3 12 -9 -14 -3 12 -10 -13", "gold1", width=2.5)
    art.shape("M-82 -106 Q-86 -120 -77 -114 Q-72 -122 -70 -106 Z", "red1", edge=4)
    art.shape("M-86 -102 L-97 -103 -90 -97 -97 -90 -85 -92 Z", "gold1", edge=4)
    art.shape(union(circle(-76, -96, 13), "M-70 -100 L-54 -106 Q-54 -84 -76 -83 Z"), "lime", shadow=4)
    dot_eye(art, -79, -99, 2.6)

    # The case and its roof.
    art.shape("M-36 -34 L-34 -96 -2 -126 32 -100 36 -40 Z", "tan", shadow=(10, 0))
    art.shape("M-48 -92 L-3 -138 46 -97 38 -88 -2 -121 -39 -83 Z", "red", shadow=4, highlight=2)

    # The dial and its hands.
    art.shape(circle(2, -75, 26), "gold", shadow=3, edge=4)
    art.fill(circle(2, -75, 21), "white")
    art.line("M2 -93 v2 M2 -57 v-2 M-16 -75 h2 M20 -75 h-2", "steel0")
    art.line("M-7 -82 L2 -75 13 -86", width=3.5)
    art.fill(circle(2, -75, 3.5), "red1")

    # The brim.
    art.shape(
        "M-66 -36 Q-54 -34 -40 -40 Q0 -48 40 -46 Q52 -44 62 -50 Q66 -30 44 -31 Q0 -34 -42 -24 Q-68 -18 -66 -36 Z",
        "wood",
        shadow=4,
        highlight=2,
    )
    return art


def staff() -> Drawing:
    """Draw a long pencil that flies a plan in four steps."""
    art = Drawing(STAFF_FRAME)

    # The rubber, the barrel and the point.
    art.shape("M-6 48 H6 V58 Q0 66 -6 58 Z", "pink1")
    art.shape(rectangle(-6, -112, 12, 162), "red", shadow=(4, 0))
    art.inlay(rectangle(-8, 42, 16, 9), "steel1")
    art.shape("M-6 -112 L0 -134 6 -112 Z", "cream1")
    art.inlay(rectangle(-6, -136, 12, 12), "coal0")

    # The scroll.
    art.shape("M-16 -102 H30 C26 -80 34 -60 31 -38 H-14 C-10 -60 -20 -80 -16 -102 Z", "cream", shadow=(4, 0))
    art.shape(tube((-18, -103, 4.5), (31, -103, 4.5)), "cream", shadow=3, edge=4)
    art.shape(tube((-12, -36, 4.5), (34, -36, 4.5)), "cream", shadow=3, edge=4)

    # Two steps are ticked off, and the third is marked in red.
    art.line("M-9 -90 l3 4 6 -8 M-8 -77 l3 4 6 -8", "green0")
    art.line("M7 -89 h16 M8 -76 h12 M10 -49 h14 M-2 -49 h2", "wood1")
    art.line("M-5 -66 l7 7 m0 -7 l-7 7 M9 -62 h16", "red1")
    return art


def head() -> Drawing:
    """Draw hair with a ruled parting."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape("M-30 -30 C-56 -26 -52 10 -44 26 L-26 26 Z", "HAIR", shadow=6)
        art.shape(FACE_OUTLINE, "SKIN", shadow=(7, -4))

    with art.group("front"):
        art.shape(
            "M-44 6 C-56 -34 -16 -60 14 -47 C38 -56 54 -32 47 -10 C34 -12 20 -20 15 -32 "
            "C8 -18 -10 -14 -25 -14 L-28 12 Z",
            "HAIR",
            shadow=(3, -3),
            highlight="M-32 -28 Q-16 -46 6 -42 L4 -37 Q-14 -39 -29 -24 Z",
        )
        art.line("M14 -47 L15 -32")
        ear(art)
    return art


def extra() -> Drawing:
    """Draw a monocle, a waxed moustache and a bow tie."""
    art = Drawing(HEAD_FRAME)

    # The bow tie.
    art.shape("M10 46 L-8 38 Q-12 47 -8 57 L10 49 26 56 Q30 47 26 39 Z", "red", shadow=3, edge=4)
    art.shape(circle(10, 47, 4), "red1", edge=4)

    # The monocle and its chain.
    art.line("M-14 15 Q-26 26 -20 42", "gold0", width=2.5)
    art.line(circle(-2, 6, 15), width=6)
    art.line(circle(-2, 6, 15), "gold1", width=2.5)

    # The moustache.
    art.shape("M19 21 C12 18 6 26 -4 21 C2 29 14 27 19 23 C26 27 42 27 50 14 C38 24 28 17 19 21 Z", "HAIR0", edge=3)
    return art


def face() -> Drawing:
    """Draw a face that looks down its nose."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        art.eye(-2, 6, 9, 11, lid=(0.5, 0.5))
        art.eye(31, 5, 7.5, 9, lid=(0.05, 0.05))
        art.line("M25 -7 q7 -5 14 -1")
        art.line("M18 9 q10 7 1 9", "SKIN0")

    with art.group("mouth"):
        art.line("M12 32 q6 2 11 -1")
    return art


def cape() -> Drawing:
    """Draw a pair of starched coat-tails."""
    art = Drawing(CAPE_FRAME)
    art.shape("M6 10 C-20 30 -40 52 -72 68 C-36 76 0 62 12 40 Z", "red0")
    art.shape("M4 -4 C-20 4 -44 34 -88 42 C-50 60 0 52 12 20 Z", "red", shadow=6)
    return art


DRAWINGS: Catalogue = {
    "cape/percival": cape,
    "extra/percival": extra,
    "face/percival": face,
    "hat/percival": hat,
    "head/percival": head,
    "staff/percival": staff,
}

CAST = {
    "rival-percival": Look(
        head="head/percival",
        face="face/percival",
        extra="extra/percival",
        hat="hat/percival",
        cape="cape/percival",
        item="staff/percival",
        spell="spell/frost",
        robe="snow",
        hair="coal",
        gem="blue",
    ),
}
