"""Slawly is a grass creature."""

from draw.creatures.common import CREATURE_FRAME
from draw.geometry import circle, ellipse, puff
from draw.pen import Catalogue, Drawing


def slawly() -> Drawing:
    """Draw a snail that lives in a cabbage."""
    art = Drawing(CREATURE_FRAME)

    # The body, with a cap of green on the head.
    art.shape(
        "M-98 -8 C-70 -16 -40 -26 0 -30 C14 -40 6 -60 8 -78 C12 -120 90 -120 90 -74 C90 -54 76 -44 72 -30 "
        "C70 -18 82 -12 80 -4 C60 4 44 -2 30 1 C10 4 -4 -2 -20 1 C-50 4 -80 2 -98 -8 Z",
        "cream",
        shadow=7,
    )
    art.inlay("M0 -130 H100 V-84 Q80 -104 62 -92 Q46 -104 30 -90 Q14 -100 0 -76 Z", "green2")

    # The heart of the cabbage.
    art.shape(circle(-34, -78, 52), "lime", shadow=10, highlight=4)
    art.line("M-50 -122 Q-20 -116 -10 -90 M-8 -120 Q-24 -116 -26 -112", "green1")

    # The front leaf and its veins.
    art.shape(
        "M-30 -22 C-4 -18 20 -40 18 -70 C18 -82 16 -92 20 -102 "
        "C6 -106 -2 -98 -6 -92 C-18 -94 -24 -86 -26 -78 C-42 -66 -44 -40 -30 -22 Z",
        "green",
        shadow=6,
        highlight=3,
    )
    art.line("M-22 -28 Q0 -50 6 -86 M-6 -52 l14 -4 M-4 -56 l-10 -14", "green2")

    # The back leaf and its veins.
    art.shape(
        "M-18 -22 C-60 -10 -94 -36 -92 -76 C-92 -88 -98 -96 -104 -100 C-92 -112 -78 -108 -72 -100 "
        "C-58 -106 -48 -98 -46 -88 C-32 -90 -24 -80 -26 -70 C-12 -62 -10 -40 -18 -22 Z",
        "green",
        shadow=9,
        highlight=3,
    )
    art.line("M-26 -28 Q-60 -46 -76 -88 M-48 -46 l-24 -2 M-52 -50 l4 -22 M-66 -68 l-16 -4", "green2")

    # The stalks, as green lines over wider lines of ink.
    art.line("M36 -104 Q34 -122 26 -130 M64 -104 Q68 -122 76 -128", width=9)
    art.line("M36 -104 Q34 -122 26 -130 M64 -104 Q68 -122 76 -128", "green1", width=4)

    # The leaves on the stalks.
    art.shape(
        "M28 -128 C8 -124 -2 -140 0 -156 C20 -158 32 -146 28 -128 Z "
        "M74 -126 C72 -146 86 -154 104 -152 C104 -134 92 -122 74 -126 Z",
        "green",
        shadow=4,
        highlight=3,
    )

    # The eyes.
    art.bead_eye(38, -73, 9, 11.5, glow="green1")
    art.bead_eye(73, -74, 7, 10.5, glow="green1")

    # The blush.
    art.fill(ellipse(26, -57, 7, 4), "pink1")
    art.fill(ellipse(79, -59, 4, 3), "pink1")

    # The mouth.
    art.shape("M50 -59 Q57 -57 65 -60 Q63 -48 57 -48 T50 -59 Z", "red2", edge=3.5)

    # The folds of the neck.
    art.line("M50 -34 q9 4 18 0 M48 -24 q10 4 20 0", "cream0")

    # The flower on the cabbage.
    art.shape(puff((-50, -140), (-42, -148), (-32, -143), (-33, -132), (-45, -130), bulge=0.75), "pink1", edge=4)
    art.fill(circle(-40, -138, 4.5), "gold1")

    return art


DRAWINGS: Catalogue = {
    "creature/slawly": slawly,
}
