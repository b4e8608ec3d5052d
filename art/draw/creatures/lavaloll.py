"""Lavaloll is a fire creature."""

from draw.creatures.coast_parts import blaze
from draw.geometry import circle, ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def lavaloll() -> Drawing:
    """Draw a sloth that has taken a lava lamp for a tree, and has caught its glow."""
    art = Drawing(Frame(-97, -262, 188, 269))

    # The far arm, which reaches round the glass.
    art.shape(tube((0, -146, 12), (46, -150, 11), (66, -144, 9)), "orange0")

    # The flame on the cap.
    blaze(art, 42, -198, scale=0.66, turn=6)

    # The glass and the wax.
    art.shape("M24 -176 H60 L84 -74 Q84 -58 64 -44 H20 Q0 -58 0 -74 Z", "wine", highlight=7)
    art.inlay("M0 -58 Q30 -60 42 -66 C48 -72 36 -78 42 -88 C54 -102 72 -86 60 -72 Q60 -60 90 -60 V-40 H0 Z", "gold1")
    art.fill(ellipse(47, -156, 8, 11), "gold1")
    art.fill(circle(61, -130, 5), "orange1")
    art.fill(ellipse(53, -84, 4, 5), "gold2")

    # The cap and the foot of the lamp.
    art.shape("M22 -176 L29 -202 H55 L62 -176 Z", "steel", shadow=(8, 0))
    art.shape("M14 -48 H70 L58 -28 80 0 H4 L26 -28 Z", "steel", shadow=(11, 0))

    # The shaggy body, with blobs of wax drifting through its fur.
    art.shape(
        "M-10 -130 L-56 -130 Q-76 -118 -88 -100 L-78 -100 Q-88 -86 -90 -70 L-78 -74 C-74 -24 16 -26 8 -100 Z",
        "flame",
        shadow=8,
    )
    art.fill(ellipse(-62, -86, 6, 9), "gold1")
    art.fill(circle(-49, -88, 3.5), "gold1")

    # The leg and the arm, which cling on by their claws.
    art.shape(tube((-34, -62, 18), (-6, -70, 14), (16, -60, 11)), "flame", shadow=5)
    art.shape("M22 -70 Q38 -68 42 -56 L22 -61 Z M22 -61 Q36 -58 36 -46 L18 -51 Z", "cream1", edge=4)
    art.shape(tube((-42, -114, 15), (-6, -102, 13), (30, -112, 11)), "flame", shadow=5)
    art.shape(
        "M34 -123 Q50 -128 60 -118 L37 -115 Z M37 -116 Q54 -118 62 -108 L38 -108 Z M38 -109 Q52 -108 56 -98 L35 -101 Z",
        "cream1",
        edge=4,
    )

    # The head, which lolls back, and its mask.
    art.shape(
        "M-88 -152 C-92 -176 -80 -194 -64 -200 L-70 -214 -52 -206 -48 -220 -36 -206 "
        "C0 -206 18 -184 16 -160 C12 -116 -80 -104 -88 -152 Z",
        "flame",
        shadow=7,
        highlight=4,
    )
    art.fill("M-70 -152 C-74 -180 -44 -188 -30 -181 C-16 -196 12 -188 11 -162 C10 -122 -62 -112 -70 -152 Z", "cream1")
    art.fill(tube((-46, -160, 12), (-64, -145, 6)) + tube((-7, -166, 10), (7, -157, 5)), "wood2")

    # The blissful face.
    art.line("M-54 -161 q8 9 15 -2 M-13 -167 q7 8 13 -2", width=4)
    art.fill(ellipse(-23, -154, 8, 5.5, turn=-9), "ink")
    art.line("M-40 -141 Q-20 -128 -4 -147")

    return art


DRAWINGS: Catalogue = {
    "creature/lavaloll": lavaloll,
}
