"""Tubblub is a water creature."""

from draw.creatures.harbour_parts import cord
from draw.geometry import circle, ellipse, puff, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def tubblub() -> Drawing:
    """Draw a goldfish in a bath cap that has taken its bathtub for a walk."""
    art = Drawing(Frame(-113, -204, 239, 213))

    # The shower, which is the tub's tail.
    cord(art, "M-74 -70 C-116 -80 -116 -190 -58 -186", "gold1", width=6)
    art.shape("M-62 -194 Q-40 -202 -30 -188 L-58 -164 Q-70 -178 -62 -194 Z", "gold", shadow=4)
    art.line("M-44 -164 l6 9 M-36 -172 l9 7 M-28 -180 l10 4", "blue2", width=5)

    # The far legs.
    art.shape(tube((-26, -36, 9), (-22, -18, 6), (-16, -6, 7), (-6, -5, 6)), "gold0")
    art.shape(tube((56, -44, 10), (82, -38, 7), (88, -24, 7), (98, -24, 6)), "gold0")

    # The goldfish's tail, which flicks out of the water.
    art.shape(
        "M-16 -70 Q-22 -92 -34 -102 C-22 -112 -16 -130 -24 -148 Q-44 -140 -48 -118 Q-66 -128 -84 -118 "
        "C-76 -100 -60 -94 -48 -94 Q-46 -80 -42 -70 Z",
        "orange",
        shadow=4,
    )
    art.line("M-38 -110 Q-34 -122 -29 -134 M-48 -104 L-70 -113", "gold1")

    # The goldfish, with its scales and its gill.
    art.shape("M-20 -72 C-18 -130 18 -160 56 -152 C80 -146 92 -130 96 -116 C94 -96 78 -82 62 -70 Z", "orange", shadow=6)
    art.inlay("M14 -66 Q46 -104 100 -112 V-66 Z", "cream1")
    art.line("M10 -122 q-10 4 -3 13 M2 -108 q-10 4 -3 13 M15 -106 q-10 4 -3 13", "gold1")
    art.line("M28 -128 Q18 -108 34 -94", "orange0")

    # The bath cap and its frill.
    art.shape("M10 -138 C-12 -182 66 -196 72 -150 Z", "teal", shadow=6)
    art.fill(circle(24, -164, 4), "white")
    art.fill(circle(47, -168, 4), "white")
    art.shape(
        puff((6, -138), (22, -146), (40, -151), (58, -153), (76, -149), (58, -147), (40, -144), (23, -139), bulge=0.35),
        "blue2",
        edge=4,
    )

    # The eye, the blush and the pouting lips.
    art.bead_eye(56, -121, 11, 13.5, glow="blue1")
    art.line("M47 -128 l-6 -4")
    art.fill(ellipse(44, -100, 7, 4), "pink1")
    art.shape("M88 -114 C92 -124 103 -124 102 -117 L98 -113 C106 -110 100 -100 88 -107 Z", "orange1", edge=4)
    art.line("M98 -113 Q82 -104 72 -108")

    # The tub, with a fin and some water over its rim.
    art.shape("M-80 -74 H88 C86 -38 64 -26 36 -26 H-30 C-62 -26 -78 -40 -80 -74 Z", "blue", shadow=10)
    art.line("M72 -60 Q68 -46 56 -40", "blue2", width=5)
    art.shape(tube((-86, -78, 7), (0, -73, 7), (94, -78, 7)), "snow", shadow=(0, -4))
    art.shape("M30 -88 C46 -90 58 -72 54 -54 Q46 -50 43 -57 Q36 -50 32 -58 Q22 -58 22 -70 Z", "orange1", edge=4)
    art.line("M34 -78 l1 12 M41 -78 l5 13", "orange0", width=2.5)
    art.shape("M-36 -82 H8 Q12 -60 2 -58 Q-6 -58 -8 -66 C-8 -38 -28 -38 -26 -64 Q-38 -62 -36 -82 Z", "blue2", edge=4)
    art.shape(puff((-54, -78), (-42, -86), (-24, -86), (-6, -85), (8, -78), (-20, -78), bulge=0.45), "white", edge=4)

    # The near legs, with their clawed feet.
    art.shape("M-64 -44 Q-50 -54 -38 -40 Q-42 -26 -54 -16 Q-38 -12 -42 0 H-68 Q-72 -16 -62 -26 Z", "gold", shadow=4)
    art.shape("M24 -40 Q38 -52 50 -38 Q44 -26 46 -16 Q64 -12 60 0 H34 Q28 -14 30 -24 Z", "gold", shadow=4)
    art.line("M-50 0 v-6 M-58 0 v-6 M52 0 v-6 M44 0 v-6", width=2.5)

    # The bubbles.
    art.shape(circle(110, -146, 10), "blue2", edge=4)
    art.fill(circle(113, -149, 3), "white")
    art.shape(circle(98, -174, 6), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/tubblub": tubblub,
}
