"""Pipsprig is a grass creature, and grows into Snipwhisk."""

from draw.creatures.harbour_parts import foliage, leaf
from draw.geometry import ellipse, puff, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def pipsprig() -> Drawing:
    """Draw a baby squirrel that sits in a bonsai pot and has a tiny tree for a tail."""
    art = Drawing(Frame(-113, -182, 193, 188))

    # The tail, which is a trunk with two clouds of leaves.
    art.shape(
        union(tube((-14, -36, 13), (-46, -50, 13), (-44, -82, 10), (-54, -118, 7)), tube((-48, -62, 5), (-76, -74, 4))),
        "umber",
        shadow=5,
    )
    foliage(art, -80, -82, scale=0.55, turn=-10)
    foliage(art, -54, -130, scale=0.95, turn=-8)

    # The ears and their leaves.
    leaf(art, 58, -142, scale=0.7, turn=28)
    art.shape("M34 -124 Q42 -144 58 -148 Q68 -132 60 -112 Z", "wood1")
    leaf(art, 2, -146, scale=0.8, turn=-4, colour="green2")
    art.shape("M-8 -112 Q-14 -136 2 -152 Q20 -142 22 -122 Z", "wood2")
    art.fill("M0 -122 Q-3 -134 3 -142 Q12 -134 12 -124 Z", "pink1")

    # The body.
    art.shape(ellipse(16, -44, 35, 32), "tan", shadow=7)
    art.inlay(ellipse(28, -40, 19, 26), "cream1")

    # The pot, its moss, and a foot that hangs over the rim.
    art.shape("M-42 -10 h16 l-2 10 h-14 Z M32 -10 h16 v10 h-14 Z", "teal0")
    art.shape(puff((-50, -26), (-36, -35), (-18, -33), (0, -31), (0, -24), bulge=0.4), "green2", edge=4)
    art.shape("M-56 -24 H62 Q58 -6 46 -6 H-40 Q-52 -6 -56 -24 Z", "teal", shadow=(7, -4))
    art.shape(tube((-56, -26, 4), (62, -26, 4)), "teal1")
    art.shape(ellipse(58, -32, 9, 13, turn=30), "cream1", edge=4)

    # The head, with plump cheeks and a stripe of moss.
    art.shape("M-14 -98 C-14 -142 66 -142 68 -100 C82 -80 64 -60 28 -60 C-6 -60 -26 -76 -14 -98 Z", "tan", shadow=6)
    art.inlay("M-4 -60 C-8 -86 20 -86 36 -92 Q58 -84 80 -92 V-56 Z", "cream1")
    art.inlay("M16 -136 H50 Q46 -120 38 -108 Q22 -118 16 -136 Z", "green1")

    # The acorn, and the paws that hug it.
    art.shape("M18 -50 Q18 -30 31 -27 Q44 -32 43 -52 Z", "green2", edge=4)
    art.shape("M14 -48 C14 -64 46 -66 46 -50 Z", "wood1", edge=4)
    art.shape(tube((2, -52, 7), (16, -42, 6)), "wood2", edge=4)

    # The face.
    art.bead_eye(15, -97, 9.5, 12, glow="green1")
    art.bead_eye(55, -99, 7, 11, glow="green1")
    art.fill(ellipse(3, -78, 7, 4), "pink1")
    art.shape("M33 -79 h10 v9 h-10 Z", "white", edge=3.5)
    art.line("M26 -82 Q32 -76 38 -82 Q44 -76 50 -82")
    art.fill("M33 -90 h11 l-6 7 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/pipsprig": pipsprig,
}
