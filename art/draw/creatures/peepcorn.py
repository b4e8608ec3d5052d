"""Peepcorn is a grass creature, and grows into Cobadoodle."""

from draw.creatures.popcorn import popcorn
from draw.geometry import ellipse
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def peepcorn() -> Drawing:
    """Draw a chick that is hatching from the husk of a corn cob."""
    art = Drawing(Frame(-101, -186, 202, 192))

    # The legs, with one kicked out.
    legs = "M-12 -26 L-16 -4 M-28 -2 L-16 -4 0 -2 M20 -28 L38 -16 M36 -4 L38 -16 52 -24"
    art.line(legs, width=12)
    art.line(legs, "orange1", width=6)

    # The tail and the far wing.
    art.shape("M-30 -32 C-58 -26 -76 -40 -82 -58 Q-66 -60 -58 -54 L-30 -60 Z", "lime", shadow=5)
    art.shape("M34 -54 C42 -90 70 -104 94 -100 C84 -88 84 -52 40 -42 Z", "green", shadow=5, highlight=3)

    # The cob, with rows of kernels round a smooth face.
    art.shape("M-44 -70 C-50 -118 -28 -148 6 -148 C40 -148 56 -116 50 -70 C46 -16 -40 -16 -44 -70 Z", "gold0")
    for row in range(5):
        for column in range(6):
            if row < 2 or column < 2:
                art.inlay(ellipse(-36 + column * 16, -140 + row * 15, 7.5, 7), "gold1")
    art.inlay("M-22 -90 C-24 -130 54 -132 56 -92 V-40 H-10 Z", "gold2")

    # The husk and its veins.
    art.shape("M-4 -22 C36 -20 58 -46 54 -76 C30 -70 6 -56 -4 -22 Z", "lime", shadow=5)
    art.shape("M20 -24 C-24 -12 -52 -40 -48 -80 C-16 -74 12 -56 20 -24 Z", "green", shadow=7, highlight=3)
    art.line("M6 -30 Q-8 -52 -32 -66", "green2")

    # The near wing.
    art.shape("M-34 -62 C-40 -98 -66 -112 -94 -110 C-82 -96 -82 -52 -40 -50 Z", "green", shadow=6, highlight=3)
    art.line("M-44 -62 Q-56 -86 -76 -99", "green2")

    # The comb of popcorn.
    popcorn(art, -18, -150, scale=0.7, turn=-40)
    popcorn(art, 12, -158, scale=0.95, turn=12)

    # The eyes and the blush.
    art.bead_eye(-2, -99, 9, 11.5, glow="green1")
    art.bead_eye(37, -101, 7, 10.5, glow="green1")
    art.fill(ellipse(-12, -82, 7, 4), "red2")

    # The beak.
    art.shape("M13 -87 Q16 -70 31 -76 L28 -88 Z", "red1", edge=4)
    art.shape("M11 -88 Q20 -100 38 -87 Q24 -81 11 -88 Z", "orange1", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/peepcorn": peepcorn,
}
