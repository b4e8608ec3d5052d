"""Nemo Grey has been standing behind you since Tuesday, disguised as the furniture."""

from draw.geometry import circle, ellipse, puff, rectangle, sparkle, tube
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.faces import nose
from draw.people.heads import HEAD_FRAME, bare_face
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, dot_eye, shaft


def hat() -> Drawing:
    """Draw a lampshade with bobbles and a pull cord, which has fooled a moth."""
    art = Drawing(HAT_FRAME)

    # The pull cord.
    art.line("M-60 -20 V20", width=5)
    art.line("M-60 -20 V20", "gold1", width=2)
    art.shape("M-60 16 C-50 24 -52 34 -60 34 C-68 34 -70 24 -60 16 Z", "gold", shadow=3, edge=4)

    # The knob, the shade and its panels.
    art.shape(circle(-5, -106, 7), "gold", shadow=3)
    art.shape("M-32 -96 Q-6 -106 22 -101 C26 -72 40 -52 62 -36 Q0 -36 -68 -20 C-46 -44 -34 -66 -32 -96 Z", "cream1")
    art.inlay("M-40 -110 H-20 Q-20 -60 -40 -20 H-80 Z", "cream0")
    art.inlay("M-4 -110 H10 Q14 -64 32 -30 H-4 Z", "gold2")
    art.line("M-20 -96 Q-22 -60 -38 -32 M-4 -98 V-36 M11 -98 Q15 -64 30 -38", "cream0", width=2.5)

    # The bobbles and the braid.
    for x, y in [(-67, -11), (-46, -16), (-25, -20), (-4, -23), (17, -25), (38, -26), (58, -27)]:
        art.shape(circle(x, y, 4), "pink1", edge=4)
    art.shape(tube((-68, -21, 4), (-4, -33, 4.5), (61, -37, 4)), "pink0", edge=4)
    art.shape(tube((-32, -96, 3), (-5, -100, 3), (22, -101, 3)), "pink0", edge=4)

    # The moth.
    art.shape(ellipse(-80, -82, 11, 7, turn=-8), "violet1", edge=4)
    art.shape("M-62 -84 C-84 -86 -94 -104 -80 -110 C-68 -112 -62 -98 -62 -84 Z", "violet2", edge=4)
    art.fill(circle(-77, -101, 3.5), "cream1")
    art.line("M-55 -90 q-1 -8 -4 -11 M-52 -89 q3 -7 7 -9", "cream1", width=2)
    art.shape(tube((-72, -73, 3), (-63, -78, 6), (-56, -84, 7)), "cream1", edge=4)
    dot_eye(art, -54, -85, 2.3)
    return art


def staff() -> Drawing:
    """Draw a potted shrub to hide behind, in which someone else is already hiding."""
    art = Drawing(STAFF_FRAME)

    # The trunk and the pot.
    shaft(art, "wood", -70)
    art.shape("M-13 42 H13 L9 62 H-9 Z", "orange0")
    art.shape(rectangle(-16, 35, 32, 8), "orange1", edge=4)

    # The leaves.
    art.shape("M-4 -118 C-2 -132 -12 -138 -22 -136 C-22 -126 -16 -120 -4 -118 Z", "green2", edge=4)
    art.shape("M2 -44 C6 -54 16 -54 22 -52 C20 -42 10 -40 2 -44 Z", "green1", edge=4)
    bush = puff((-22, -80), (-22, -102), (-6, -117), (16, -116), (30, -100), (29, -79), (14, -66), (-8, -66), bulge=0.4)
    art.shape(bush, "green", shadow=8, highlight=3)

    # The eyes in the gap.
    art.fill(puff((-14, -91), (-3, -99), (12, -99), (23, -91), (12, -83), (-3, -83), bulge=0.25), "ink")
    for x in (-3, 12):
        art.fill(ellipse(x, -91, 5.5, 6.5), "white")
        art.fill(circle(x - 2, -90, 2.8), "ink")
    return art


def head() -> Drawing:
    """Draw lank hair, and a muffler to sink into."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape("M-46 -16 C-46 -60 50 -60 50 -14 L54 26 44 22 -30 34 -44 28 -54 34 Z", "HAIR", shadow=7)
        bare_face(art)

    with art.group("front"):
        # The hair.
        art.shape(
            "M-46 24 C-58 -24 -34 -53 4 -52 C38 -52 52 -32 49 -2 L38 -14 32 -8 22 -16 16 2 8 -14 -4 -8 -14 -14 "
            "-22 -4 -26 26 -34 16 Z",
            "HAIR",
            shadow=(3, -4),
        )

        # The muffler.
        art.shape("M-38 28 Q0 44 44 34 Q50 42 42 50 Q0 62 -36 46 Q-44 38 -38 28 Z", "steel", shadow=5)
        art.line("M-22 41 Q4 50 30 44", "steel0", width=2.5)
    return art


def face() -> Drawing:
    """Draw a sleepless face that half hopes to be noticed."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        art.fill(ellipse(-2, 12, 12, 11), "SKIN0")
        art.fill(ellipse(32, 11, 9, 10), "SKIN0")
        art.eye(-2, 6, 10, 12, lid=(0.25, 0.75), gaze=-0.25)
        art.eye(31, 5, 7.5, 11, lid=(0.75, 0.25), gaze=-0.25)
        nose(art)

    with art.group("mouth"):
        art.line("M10 28 q5 3 11 -1")
    return art


def cape() -> Drawing:
    """Draw a cape that is patterned to match the wallpaper."""
    art = Drawing(CAPE_FRAME)
    art.shape("M4 -4 C-28 -4 -48 30 -88 36 Q-78 44 -80 58 Q-64 58 -58 73 Q-44 66 -30 74 C0 64 10 40 12 10 Z", "steel1")
    for left in (-80, -58, -36):
        art.inlay(rectangle(left, -10, 8, 90), "steel0")
    for x, y in [(-65, 40), (-65, 54), (-43, 28), (-43, 44), (-43, 60)]:
        art.fill(sparkle(x, y, 5), "white")
    return art


DRAWINGS: Catalogue = {"cape/nemo": cape, "face/nemo": face, "hat/nemo": hat, "head/nemo": head, "staff/nemo": staff}

CAST = {
    "rival-nemo": Look(
        head="head/nemo",
        face="face/nemo",
        hat="hat/nemo",
        cape="cape/nemo",
        item="staff/nemo",
        spell="spell/frost",
        robe="iron",
        hair="iron",
        skin="pale",
        gem="iron",
    ),
}
