"""These are a wizard's parts, each with its origin at its joint. Warriors share the cape and the hand."""

from draw.geometry import circle, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame

BODY_FRAME = Frame(-110, -90, 200, 150)
ARM_FRAME = Frame(-30, -20, 60, 70)
LEG_FRAME = Frame(-20, -10, 60, 60)


def body() -> Drawing:
    """Draw a flared, belted robe. Its origin is between the hips."""
    art = Drawing(BODY_FRAME)

    # The robe, its front panel and its hem.
    art.shape(
        "M-18 -52 C-30 -30 -32 -10 -46 10 C-30 20 -20 12 -8 17 C8 22 26 18 40 10 C30 -10 28 -34 20 -52 Z",
        "ROBE",
        shadow=(13, -2),
    )
    art.inlay("M8 -50 L14 -50 30 22 4 24 Z", "cream1")
    art.inlay("M-50 3 C-30 13 -20 5 -8 10 C8 15 26 11 44 2 V30 H-50 Z", "gold1")

    # The belt and its buckle.
    art.shape("M-29 -20 Q0 -12 28 -20 L30 -11 Q0 -3 -32 -11 Z", "dark", edge=4)
    art.shape(circle(14, -12, 7), "gold", shadow=2, edge=4)

    # The collar.
    art.shape("M-26 -54 Q0 -62 26 -54 Q32 -42 14 -36 Q-20 -32 -30 -42 Z", "ROBE", shadow=4)
    return art


def cape() -> Drawing:
    """Draw a ragged cape that blows back from the shoulders."""
    art = Drawing(Frame(-90, -20, 120, 100))

    # The cloth.
    art.shape(
        "M4 -4 C-24 -8 -44 14 -78 14 C-74 26 -68 32 -60 34 C-64 42 -70 46 -76 48 "
        "C-60 60 -46 56 -38 54 C-36 60 -38 64 -40 68 C-10 68 10 40 12 10 Z",
        "ROBE0",
    )

    # The deep fold.
    art.inlay("M0 8 C-16 24 -36 34 -60 34 C-40 40 -20 36 -8 28 C-14 42 -26 50 -38 54 L-42 72 20 70 Z", "coal0")
    return art


def arm() -> Drawing:
    """Draw a bell sleeve that hangs from the shoulder."""
    art = Drawing(ARM_FRAME)

    # The sleeve.
    art.shape("M-9 -2 Q0 -12 9 -2 L17 30 Q0 37 -17 30 Z", "ROBE", shadow=(6, 0))

    # The cuff.
    art.inlay(rectangle(-20, 24, 40, 16), "gold1")
    return art


def hand() -> Drawing:
    """Draw a mitten of a fist, which closes on its origin."""
    art = Drawing(Frame(-20, -20, 40, 40))

    # The fist.
    art.shape("M-10 -3 C-10 -13 10 -13 11 -3 C14 10 4 12 -2 11 C-8 10 -11 4 -10 -3 Z", "SKIN", shadow=3)

    # The creases of the fingers.
    art.line("M4 -3 h6 M4 3 h6", "SKIN0", width=2)
    return art


def leg() -> Drawing:
    """Draw a short leg in a boot with a curled toe."""
    art = Drawing(LEG_FRAME)

    # The stocking.
    art.shape("M-9 -4 H9 L8 18 H-8 Z", "coal0")

    # The boot and its cuff.
    art.shape("M-10 18 H9 C12 24 22 26 27 22 C29 34 20 37 8 37 H-11 Z", "wood", shadow=4)
    art.shape("M-12 12 H12 L11 20 H-11 Z", "tan", edge=4)
    return art


def staff() -> Drawing:
    """Draw a branch that has grown around a gem. Its origin is the grip."""
    art = Drawing(Frame(-40, -125, 80, 200))

    # The shaft.
    art.shape(tube((0, 62, 3), (1, 10, 4), (-1, -40, 4), (0, -66, 6)), "wood", shadow=(3, 0))

    # The long prong and the short one.
    art.shape(tube((0, -62, 6), (-17, -76, 5), (-19, -98, 5), (-3, -112, 4), (13, -108, 2)), "wood", shadow=3)
    art.shape(tube((0, -62, 5), (13, -68, 4), (20, -80, 2)), "wood")

    # The gem.
    art.shape("M2 -108 L16 -89 2 -70 -12 -89 Z", "GEM", shadow="M2 -89 H20 L2 -66 Z", highlight="M2 -108 V-89 H-12 Z")

    # The gold band.
    art.shape(rectangle(-6, -58, 12, 7), "gold1", edge=4)

    return art


DRAWINGS: Catalogue = {
    "wizard/arm": arm,
    "wizard/body": body,
    "wizard/hand": hand,
    "wizard/leg": leg,
    "cape/plain": cape,
    "staff/plain": staff,
}
