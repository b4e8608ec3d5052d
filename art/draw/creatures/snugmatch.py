"""Snugmatch is a fire creature, and grows into Singealot."""

from draw.creatures.common import flame
from draw.creatures.harbour_parts import cord, lit_match
from draw.geometry import circle, ellipse, rectangle
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def snugmatch() -> Drawing:
    """Draw a baby rat tucked up in a matchbox, with its burning tail for a night light."""
    art = Drawing(Frame(-104, -175, 204, 181))

    # The tail, which ends in a match.
    cord(art, "M-60 -30 C-116 -30 -92 -72 -78 -80 Q-68 -90 -72 -104", "pink1", width=6)
    flame(art, -72, -104, scale=0.95, turn=-6)
    lit_match(art, -72, -110, scale=1, turn=-15)

    # The ears, which glow like embers.
    art.shape(circle(68, -130, 23), "orange0")
    art.fill(circle(70, -129, 14), "orange1")
    art.shape(circle(-8, -132, 29), "orange", shadow=4)
    art.fill(circle(-6, -130, 18), "gold1")

    # The body and the head.
    art.shape(ellipse(22, -54, 32, 24), "cream0")
    art.shape(
        "M-14 -90 C-14 -134 58 -136 66 -98 Q76 -88 88 -84 C86 -62 52 -52 26 -54 C0 -54 -14 -68 -14 -90 Z",
        "cream",
        shadow=6,
    )
    art.shape("M16 -116 Q12 -132 26 -142 Q26 -132 34 -130 L40 -138 Q50 -122 38 -110 Q32 -118 28 -110 Z", "red1", edge=4)

    # A spare match, which it sleeps with.
    cord(art, "M-16 -46 L-34 -72", "cream0", width=4)
    lit_match(art, -36, -75, scale=0.75, turn=-35)

    # The drawer and the sleeve, with its label and its striking strip.
    art.shape("M0 -46 H72 V-4 H0 Z", "tan", shadow="M0 -50 H36 V0 H0 Z")
    art.shape("M-72 -52 H28 V0 H-72 Z", "red", shadow=(8, -5))
    art.inlay(rectangle(-80, -13, 120, 9), "wood0")
    art.fill("M-52 -46 H14 Q20 -32 14 -19 H-52 Q-58 -32 -52 -46 Z", "gold1")
    art.fill(
        "M-19 -21 C-34 -22 -30 -34 -26 -38 L-23 -33 Q-24 -41 -17 -45 Q-16 -36 -10 -38 C-6 -28 -10 -21 -19 -21 Z", "red1"
    )
    art.line("M-48 -32 h10 M0 -32 h10", "red1")

    # The blanket.
    art.shape("M28 -50 H74 V-34 Q66 -24 58 -32 Q50 -22 42 -32 Q34 -24 28 -32 Z", "orange1", edge=4)

    # The paws on the edge of the drawer.
    art.shape(ellipse(40, -46, 8, 7), "pink1", edge=4)
    art.shape(ellipse(63, -47, 7, 7), "pink1", edge=4)

    # The face.
    art.bead_eye(20, -91, 9.5, 12, glow="orange1")
    art.bead_eye(55, -95, 6.5, 10, glow="orange1")
    art.fill(ellipse(7, -73, 7, 4), "pink1")
    art.shape("M55 -70 h9 v8 h-9 Z", "white", edge=3.5)
    art.line("M44 -75 Q54 -66 70 -72")
    art.shape(circle(86, -84, 7), "red1", edge=4)
    art.fill(circle(88, -86, 2), "white")

    return art


DRAWINGS: Catalogue = {
    "creature/snugmatch": snugmatch,
}
