"""Brunhild Ox skipped her studies and got a heavier wand."""

from draw.geometry import circle, ellipse, puff, rectangle, star, tube
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.hairstyles import plait
from draw.people.heads import HEAD_FRAME
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, shaft


def hat() -> Drawing:
    """Draw a wizard's hat that was made by a blacksmith, with the horns of an ox."""
    art = Drawing(HAT_FRAME)

    # The far horn.
    art.shape("M24 -64 C46 -64 58 -78 50 -112 C82 -90 78 -46 36 -40 Z", "cream", shadow=6)
    art.inlay("M40 -88 L80 -98 60 -120 40 -116 Z", "wood1")

    # The dented cone, its seam and its rivets.
    art.shape(
        "M-44 -30 C-40 -62 -22 -76 -16 -96 L-28 -114 2 -106 C22 -88 40 -66 45 -38 Z",
        "steel",
        shadow=(13, 0),
        highlight="M6 -94 Q26 -74 33 -52 L27 -52 Q20 -74 6 -94 Z",
    )
    art.line("M-2 -100 Q8 -76 10 -48 M-16 -96 l8 1", "steel0")
    for x, y in [(-4, -82), (0, -69), (2, -56)]:
        art.fill(circle(x, y, 2.3), "night2")

    # The near horn and its collar.
    art.shape("M-32 -66 C-62 -62 -80 -76 -76 -112 C-112 -84 -98 -32 -38 -38 Z", "cream", shadow=8)
    art.inlay("M-66 -86 L-104 -92 -84 -120 -66 -116 Z", "wood1")
    art.shape(tube((-33, -65, 4.5), (-32, -52, 5), (-38, -39, 4.5)), "gold", shadow=3, edge=4)

    # The band and its studs.
    art.shape("M-49 -34 Q-4 -52 48 -44 L50 -27 Q0 -34 -49 -15 Z", "wood", shadow=4)
    for x, y in [(-36, -29), (-12, -36), (14, -39), (38, -37)]:
        art.fill(circle(x, y, 3.5), "gold1")
    return art


def staff() -> Drawing:
    """Draw an anvil on a stick, with a very small star to show that it is a wand."""
    art = Drawing(STAFF_FRAME)

    # The shaft and its wrapping.
    shaft(art, "wood", -60, radius=6)
    art.line("M-4 -22 l8 -4 M-4 -30 l8 -4 M-4 -38 l8 -4", "cream0")

    # The star.
    art.shape(tube((4, -112, 1.5), (3, -128, 1.5)), "wood1", edge=4)
    art.shape(star(3, -131, 10, turn=10), "gold1", edge=4)

    # The anvil and its bright face.
    art.shape(
        "M-26 -116 H26 V-111 H54 C48 -96 34 -91 20 -89 C12 -84 14 -74 28 -69 V-59 H-20 V-69 "
        "C-6 -74 -4 -88 -14 -94 L-26 -98 Z",
        "steel",
        shadow=9,
    )
    art.inlay("M-36 -120 H60 V-106 H26 V-109 H-36 Z", "white")

    # The bow that ties it on.
    art.shape("M0 -54 L-14 -62 V-44 L0 -53 15 -44 V-62 Z", "pink", shadow=2, edge=4)
    art.shape(circle(0, -53, 4), "pink1", edge=3)
    return art


def head() -> Drawing:
    """Draw a square jaw between two plaits as thick as ropes."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        plait(art, (44, 0), (50, 40), radius=11, links=3)
        art.shape(
            "M-41 -10 C-41 -50 43 -50 43 -10 C44 2 50 12 49 26 C47 42 26 44 4 44 C-28 44 -43 34 -41 -10 Z",
            "SKIN",
            shadow=(7, -4),
        )
        art.line("M-24 18 l9 2 M-24 24 l9 2", "blue0")

    with art.group("front"):
        plait(art, (-42, 4), (-74, 50), radius=15, links=4)
        art.shape(
            "M-48 8 C-58 -30 -30 -54 4 -52 C36 -52 54 -32 50 -6 C36 -12 22 -18 16 -30 "
            "C6 -16 -12 -14 -24 -12 Q-28 6 -48 8 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-32 -30 Q-16 -46 6 -44 L4 -38 Q-14 -39 -29 -25 Z",
        )
    return art


def face() -> Drawing:
    """Draw heavy brows over a wide grin with a gold tooth."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        art.eye(-2, 6, 9, 10, lid=(0.7, 0.4))
        art.eye(31, 5, 7, 9, lid=(0.4, 0.7))
        art.line("M-12 -3 l-4 -4")
        art.line("M-11 -10 L9 -4 M24 -4 L39 -10", "HAIR0", width=5)
        art.line("M18 12 q7 4 0 7", "SKIN0")

    with art.group("mouth"):
        art.shape("M-2 25 Q16 27 35 21 Q34 36 16 37 Q2 36 -2 25 Z", "white", edge=4)
        art.inlay(rectangle(18, 20, 8, 20), "gold1")
        art.line("M9 27 v8 M18 26 v10 M26 25 v9", "cream0", width=1.5)
    return art


def cape() -> Drawing:
    """Draw a patchy ox hide with a woolly collar."""
    art = Drawing(CAPE_FRAME)

    # The hide and its collar.
    art.shape(
        "M4 -4 C-36 -8 -66 24 -96 38 L-82 46 -86 62 -68 60 -62 75 -46 67 -32 74 C0 66 10 40 12 10 Z", "cream", shadow=7
    )
    art.inlay(ellipse(-80, 40, 14, 11, turn=-40), "wood0")
    art.inlay(ellipse(-50, 62, 12, 10), "wood0")
    art.shape(
        puff((-40, 14), (-34, -4), (-10, -12), (30, -10), (44, 6), (0, 20), (-22, 24), bulge=0.35), "cream", shadow=5
    )
    return art


DRAWINGS: Catalogue = {
    "cape/brunhild": cape,
    "face/brunhild": face,
    "hat/brunhild": hat,
    "head/brunhild": head,
    "staff/brunhild": staff,
}

CAST = {
    "rival-brunhild": Look(
        head="head/brunhild",
        face="face/brunhild",
        hat="hat/brunhild",
        cape="cape/brunhild",
        item="staff/brunhild",
        spell="spell/bolt",
        robe="wood",
        hair="gold",
        gem="blue",
    ),
}
