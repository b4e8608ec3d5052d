"""Wizards' hats have their origin at the centre of the head."""

from draw.geometry import circle, sparkle, star, subtract
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME
from draw.picture import Frame

_TALL_HAT_FRAME = Frame(-110, -140, 220, 240)


def crook() -> Drawing:
    """Draw a wide hat whose tip droops under the weight of a star."""
    art = Drawing(HEAD_FRAME)

    # The brim.
    art.shape(
        "M-78 -14 C-60 -44 40 -62 82 -42 C74 -26 40 -26 4 -24 C-30 -22 -56 -6 -78 -14 Z",
        "ROBE",
        shadow=(2, -5),
        highlight=3,
    )

    # The crown, its band, and the crease where it bends.
    art.shape(
        "M-38 -36 C-34 -56 -30 -72 -32 -86 C-42 -88 -52 -82 -62 -68 "
        "C-68 -92 -50 -118 -24 -118 C6 -116 22 -76 34 -47 C10 -36 -16 -32 -38 -36 Z",
        "ROBE",
        shadow=(11, -2),
        highlight="M-22 -112 C-2 -106 10 -84 16 -68 L9 -67 C4 -84 -6 -102 -22 -112 Z",
    )
    art.inlay("M-44 -51 Q-6 -46 30 -63 L40 -40 -40 -25 Z", "coal0")
    art.line("M-32 -86 q6 0 12 5")

    # The buckle.
    art.shape("M2 -57 L18 -61 23 -43 6 -38 Z", "gold", shadow=2, edge=4)
    art.fill("M9 -53 l6 -1 2 8 -6 1 Z", "coal0")

    # The star.
    art.shape(star(-63, -59, 10), "gold1", edge=4)
    return art


def moon() -> Drawing:
    """Draw a stargazer's tall cone, with the night sky on it."""
    art = Drawing(_TALL_HAT_FRAME)

    # The cone.
    art.shape(
        "M-40 -32 C-30 -64 -14 -96 -20 -128 C10 -108 30 -68 40 -40 Z",
        "ROBE",
        shadow=(13, 0),
        highlight="M-10 -114 C8 -98 22 -72 28 -56 L22 -56 C14 -76 4 -98 -10 -114 Z",
    )

    # The moon and the stars.
    art.fill(subtract(circle(6, -68, 12), circle(12, -72, 10)), "gold1")
    art.fill(sparkle(-6, -94, 7) + sparkle(-19, -56, 6), "gold2")

    # The rolled brim.
    art.shape(
        "M-47 -38 Q-4 -56 44 -48 Q54 -40 47 -28 Q0 -36 -44 -18 Q-55 -26 -47 -38 Z",
        "gold",
        shadow=5,
        highlight=3,
    )

    # The bobble.
    art.shape(circle(-20, -127, 7), "gold", shadow=3)
    return art


def plume() -> Drawing:
    """Draw a dashing, low hat with one long feather."""
    art = Drawing(HEAD_FRAME)

    # The feather and its quill.
    art.shape(
        "M-14 -56 C-24 -90 -56 -108 -92 -100 C-84 -96 -82 -92 -80 -88 "
        "L-90 -84 C-82 -78 -76 -76 -70 -76 L-76 -68 C-56 -56 -34 -52 -14 -56 Z",
        "cream",
        shadow=6,
    )
    art.line("M-20 -58 Q-44 -86 -72 -92", "cream0")

    # The crown.
    art.shape("M-36 -34 C-40 -74 20 -88 34 -46 Z", "ROBE", shadow=8, highlight=4)

    # The upturned brim.
    art.shape(
        "M-68 -14 C-60 -44 -44 -56 -28 -56 C-10 -44 30 -56 74 -46 C50 -22 -10 -30 -68 -14 Z",
        "ROBE",
        shadow=(2, -6),
        highlight=3,
    )

    # The brooch.
    art.shape(circle(-26, -44, 8), "gold1", edge=4)
    art.fill(circle(-26, -44, 4), "GEM1")

    return art


DRAWINGS: Catalogue = {
    "hat/crook": crook,
    "hat/moon": moon,
    "hat/plume": plume,
}
