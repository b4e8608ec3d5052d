"""Snipwhisk is a grass creature. It grows from Pipsprig, and into Elderbough."""

from draw.creatures.harbour_parts import foliage, leaf, shears
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def snipwhisk() -> Drawing:
    """Draw a squirrel apprentice who wears its old pot and lunges with a pair of shears."""
    art = Drawing(Frame(-138, -221, 292, 227))

    # The tail, which is a trunk with three clouds of leaves.
    art.shape(
        union(
            tube((-12, -46, 13), (-52, -50, 15), (-68, -84, 13), (-48, -122, 10), (-58, -170, 6)),
            tube((-66, -84, 6), (-98, -100, 4)),
        ),
        "umber",
        shadow=6,
    )
    art.line("M-40 -48 Q-66 -56 -64 -84", "wood2")
    foliage(art, -98, -110, scale=0.68, turn=-10)
    foliage(art, -36, -142, scale=0.55, turn=4)
    foliage(art, -60, -182, scale=1.05, turn=-6)

    # The far leg, the far arm and the shears.
    art.shape("M16 -56 C44 -60 58 -44 52 -12 Q74 -12 74 0 H38 Q36 -18 36 -28 L14 -30 Z", "wood1")
    art.shape(tube((36, -80, 8), (58, -66, 7), (78, -70, 7)), "wood1")
    shears(art, 100, -92, scale=0.9, turn=32, colour="green1")
    art.shape(circle(80, -72, 9), "cream1")

    # The body and the near leg.
    art.shape(
        "M4 -102 C-14 -84 -24 -60 -22 -38 L-40 -14 Q-46 0 -34 0 H-6 Q-4 -10 -20 -13 L0 -28 C40 -24 56 -60 46 -100 Z",
        "tan",
        shadow=7,
    )
    art.inlay(ellipse(32, -66, 19, 34, turn=10), "cream1")

    # The collar of leaves and the near arm.
    art.shape("M0 -102 L-18 -84 0 -84 2 -70 18 -80 30 -64 38 -80 54 -74 48 -102 Z", "green", shadow=3, edge=4)
    art.shape(tube((2, -68, 7), (10, -54, 7), (26, -56, 7)), "wood2", edge=4)

    # The ears and their leaves.
    leaf(art, 64, -172, scale=0.8, turn=20)
    art.shape("M44 -150 Q48 -172 64 -178 Q74 -160 66 -138 Z", "wood1")
    leaf(art, -2, -172, scale=0.9, turn=-14, colour="green2")
    art.shape("M-6 -134 Q-16 -160 -2 -178 Q18 -168 20 -146 Z", "wood2")
    art.fill("M0 -146 Q-5 -158 0 -168 Q10 -160 10 -148 Z", "pink1")

    # The head.
    art.shape(
        "M-8 -128 C-6 -168 66 -170 72 -132 Q84 -124 82 -114 C76 -96 52 -92 32 -92 Q6 -92 -18 -106 L-8 -111 -20 -120 Z",
        "tan",
        shadow=6,
    )
    art.inlay("M0 -92 C0 -116 30 -110 54 -122 L90 -122 V-88 Z", "cream1")

    # The pot, upside down.
    art.shape("M20 -170 l-1 -11 h9 l2 10 Z M44 -170 l3 -9 h9 l-2 11 Z", "teal0", edge=4)
    art.shape("M6 -152 Q10 -172 20 -172 L54 -169 Q64 -168 66 -148 Z", "teal", shadow=(7, 0))
    art.shape(tube((2, -153, 4), (72, -147, 4)), "teal1")

    # The face.
    art.eye(31, -127, 10, 12, iris="green0", lid=(0.9, 0.45))
    art.eye(63, -130, 5.5, 9.5, iris="green0", lid=(0.45, 0.9))
    art.shape("M55 -106 h10 v9 h-10 Z", "white", edge=3.5)
    art.line("M42 -110 Q54 -102 72 -108")
    art.fill("M68 -120 h13 l-6 8 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/snipwhisk": snipwhisk,
}
