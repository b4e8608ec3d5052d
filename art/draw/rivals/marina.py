"""Marina Kelp is as patient as the tide, and brings some of it with her."""

from draw.geometry import circle, ellipse, move, puff, tube, union
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME, bare_face
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, dot_eye


def hat() -> Drawing:
    """Draw a spiral shell, with a crab on its lip."""
    art = Drawing(HAT_FRAME)

    # The spines.
    for turn in (-96, -66, -36, -6, 24):
        art.shape(move("M-13 -38 Q-5 -48 -4 -63 Q6 -52 13 -38 Z", -12, -73, turn=turn), "pink1")

    # The shell and its stripes.
    art.shape("M-44 -32 C-74 -64 -56 -118 -12 -118 C24 -118 36 -88 38 -68 Q40 -52 54 -40 Z", "cream", shadow=8)
    for turn in range(-130, 140, 37):
        art.inlay(move("M0 0 Q-12 -34 -2 -70 L18 -68 Q0 -34 0 0 Z", -16, -74, turn=turn), "red2")

    # The spiral.
    art.fill(circle(-16, -74, 12), "cream1")
    art.line("M-18 -74 C-12 -82 -4 -72 -12 -65 C-24 -58 -36 -72 -28 -85 C-18 -100 8 -94 8 -70 C8 -54 -4 -44 -18 -40")

    # The scalloped lip.
    art.shape(
        "M-68 -8 C-76 -22 -62 -32 -52 -30 C-48 -42 -32 -42 -26 -37 C-18 -47 -2 -46 2 -41 C12 -50 26 -48 30 -43 "
        "C42 -50 62 -46 62 -28 C30 -28 -24 -30 -68 -8 Z",
        "pink",
        shadow=(1, -5),
    )

    # The crab, which waves one claw.
    art.shape(tube((50, -58, 2), (57, -70, 2.5)), "red1", edge=4)
    art.shape("M55 -68 C44 -74 48 -88 56 -89 L57 -78 65 -85 C71 -76 64 -66 55 -68 Z", "red", shadow=2, edge=4)
    art.line("M26 -50 l-5 6 M33 -48 l-2 6 M46 -48 l3 6")
    art.shape(ellipse(38, -55, 15, 10), "red", shadow=3, edge=4)
    for x in (32, 43):
        art.shape(circle(x, -67, 5), "white", edge=3)
        art.fill(circle(x + 1, -67, 2.5), "ink")
    art.line("M34 -56 q4 4 8 0", width=2)
    return art


def staff() -> Drawing:
    """Draw a branch of coral that holds a goldfish in a ball of water."""
    art = Drawing(STAFF_FRAME)

    # The water.
    art.shape(circle(3, -97, 28), "blue2")
    art.inlay("M-30 -108 Q-16 -122 -2 -114 T36 -122 V-60 H-30 Z", "blue1")
    art.line("M14 -119 q8 4 11 12", "white")

    # The goldfish.
    art.shape("M-6 -96 L-19 -105 Q-15 -95 -18 -85 Z", "orange0", edge=3)
    art.shape(ellipse(7, -97, 15, 11, turn=-8), "orange", shadow=3, edge=3)
    dot_eye(art, 13, -99, 2.8)
    art.line("M3 -97 l-4 3", "orange0")

    # The coral.
    coral = union(
        tube((0, 60, 3), (1, 10, 4), (-1, -36, 4), (1, -62, 6)),
        tube((0, -60, 5), (-18, -69, 5), (-28, -88, 4)),
        tube((1, -60, 5), (22, -68, 5), (33, -84, 4)),
        tube((20, -67, 4), (34, -62, 3.5)),
        tube((0, -38, 3), (12, -43, 3.5), (16, -50, 3)),
    )
    art.shape(coral, "flame", shadow=3)
    return art


def head() -> Drawing:
    """Draw hair that drifts like kelp, with a clip of pearls."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The fronds.
        art.shape(tube((38, -20, 12), (48, 4, 9), (45, 24, 9), (48, 42, 3)), "HAIR0")
        art.shape(tube((-30, 0, 14), (-42, 28, 13), (-58, 42, 9), (-62, 60, 2)), "HAIR0")
        art.shape(tube((-30, -22, 18), (-52, -2, 14), (-62, 18, 11), (-80, 24, 7), (-88, 36, 2)), "HAIR", shadow=6)
        bare_face(art)

    with art.group("front"):
        # The wavy fringe.
        art.shape(
            "M-46 6 C-58 -30 -30 -54 4 -52 C36 -52 54 -32 49 -4 C40 -10 30 -14 24 -26 "
            "C14 -10 -4 -20 -16 -8 C-26 2 -20 14 -28 22 C-32 28 -30 36 -32 42 C-48 34 -40 18 -46 6 Z",
            "HAIR",
            shadow=(4, -4),
            highlight="M-30 -30 Q-10 -48 16 -42 L14 -37 Q-8 -40 -28 -25 Z",
        )

        # The pearls.
        for x, y in [(-45, 6), (-37, 3), (-29, 2)]:
            art.shape(circle(x, y, 4), "white", edge=3)
    return art


def cape() -> Drawing:
    """Draw a cape of sea water, with foam at the hem and a fish inside."""
    art = Drawing(CAPE_FRAME)

    # The water.
    art.shape("M4 -4 C-24 -2 -50 28 -90 24 L-76 54 -46 70 C-14 70 10 44 12 10 Z", "blue", shadow=7)

    # The fish.
    art.fill(ellipse(-55, 42, 8, 5, turn=-20), "gold1")
    art.fill("M-60 44 L-70 41 -66 52 Z", "gold1")

    # The foam and the spray.
    foam = puff(
        (-98, 26),
        (-86, 20),
        (-80, 36),
        (-72, 54),
        (-56, 62),
        (-38, 68),
        (-52, 74),
        (-72, 70),
        (-88, 58),
        (-96, 42),
        bulge=0.4,
    )
    art.shape(foam, "snow", shadow=3, edge=4)
    art.shape(circle(-106, 8, 5), "blue2", edge=4)
    return art


DRAWINGS: Catalogue = {"cape/marina": cape, "hat/marina": hat, "head/marina": head, "staff/marina": staff}

CAST = {
    "rival-marina": Look(
        head="head/marina",
        face="face/calm",
        hat="hat/marina",
        cape="cape/marina",
        item="staff/marina",
        spell="spell/frost",
        robe="teal",
        hair="green",
        skin="tan",
    ),
}
