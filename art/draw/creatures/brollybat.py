"""Brollybat is a water creature."""

from draw.creatures.harbour_parts import cord, droplet, open_mouth
from draw.geometry import circle, ellipse, move
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def brollybat() -> Drawing:
    """Draw a bat whose wings are an umbrella, under which it always rains."""
    art = Drawing(Frame(-131, -248, 256, 258))

    # The puddle and the rain.
    art.shape(
        "M-52 -4 C-50 -14 -24 -12 -10 -13 C20 -16 56 -12 54 -4 C50 4 16 2 0 3 C-24 4 -54 2 -52 -4 Z",
        "blue",
        highlight=3,
    )
    droplet(art, -104, -74, scale=1.2)
    droplet(art, -66, -52)
    droplet(art, 70, -70, scale=1.2)
    droplet(art, 108, -104)

    # The hooked handle, which is its tail.
    cord(art, "M4 -70 L8 -36 C10 -12 -22 -10 -22 -32", "gold1", width=8)

    # The wings, which are the panels of the canopy.
    art.shape(move("M-4 -78 L0 -102 4 -78 Z", -6, -140, turn=-8), "gold1")
    canopy = (
        "M-118 24 C-112 -50 -56 -82 0 -82 C56 -82 112 -50 118 24 Q96 2 76 36 Q50 14 20 54 H-20 Q-50 14 -76 36 "
        "Q-96 2 -118 24 Z"
    )
    art.shape(move(canopy, -6, -140, turn=-8), "blue1")
    art.inlay(
        move("M0 -82 Q-72 -56 -76 40 H-26 Q-34 -40 0 -82 Q72 -56 76 40 H26 Q34 -40 0 -82 Z", -6, -140, turn=-8), "blue0"
    )
    art.line(move("M-76 36 Q-72 -56 0 -82 Q72 -56 76 36", -6, -140, turn=-8))
    art.line(move("M62 -54 Q92 -36 102 -6", -6, -140, turn=-8), "blue2", width=5)

    # The arms, whose long fingers are the stays of the canopy.
    cord(art, "M-16 -100 Q-52 -116 -72 -150 Q-102 -138 -118 -103 M-72 -150 Q-80 -122 -76 -98", "steel2", width=3)
    cord(art, "M20 -104 Q54 -128 64 -168 Q94 -164 112 -137 M64 -168 Q76 -144 74 -119", "steel2", width=3)
    for x, y in ((-120, -99), (-76, -94), (74, -115), (114, -133)):
        art.shape(circle(x, y, 4.5), "gold1", edge=4)

    # The boots and the raincoat.
    art.shape("M14 -76 L28 -80 34 -64 Q50 -68 48 -56 L26 -50 Z M-22 -76 H-6 L-8 -50 H-30 Q-34 -60 -22 -62 Z", "teal1")
    art.shape("M-16 -112 Q-28 -92 -30 -72 Q4 -62 36 -78 Q32 -98 22 -114 Z", "gold", shadow=6)
    art.line("M10 -93 h1 M12 -80 h1", width=5)

    # The ears.
    art.shape("M16 -168 C16 -192 32 -208 52 -212 C64 -190 60 -160 42 -146 Z", "steel1")
    art.fill("M27 -168 Q28 -192 47 -202 Q56 -178 42 -158 Z", "teal0")
    art.shape("M-36 -138 C-62 -152 -66 -184 -58 -208 C-32 -206 -12 -188 -10 -166 Z", "steel2")
    art.fill("M-35 -150 Q-58 -166 -52 -198 Q-26 -192 -20 -166 Z", "teal1")
    art.line("M-48 -184 l12 -4 M-45 -173 l15 -5", "teal0")

    # The head and its wet fringe.
    art.shape(
        "M-42 -136 C-42 -184 46 -186 48 -140 C52 -114 32 -104 4 -104 C-22 -104 -44 -112 -42 -136 Z", "snow", shadow=6
    )
    art.inlay("M-20 -180 Q-22 -156 -12 -157 Q-6 -158 -5 -162 C-4 -142 14 -144 13 -162 Q24 -152 28 -180 Z", "blue1")

    # The face.
    art.bead_eye(-11, -136, 9.5, 12, glow="blue1")
    art.bead_eye(30, -138, 8, 11.5, glow="blue1")
    art.fill(ellipse(-22, -119, 6, 4), "pink1")
    art.shape("M4 -129 Q5 -135 11 -139 Q17 -135 18 -129 Q11 -126 4 -129 Z", "pink1", edge=3)
    open_mouth(art, 11, -121, scale=1.15)
    art.fill("M3 -121 l3 7 3 -6 Z M13 -120 l3 6 3 -7 Z", "white")

    return art


DRAWINGS: Catalogue = {
    "creature/brollybat": brollybat,
}
