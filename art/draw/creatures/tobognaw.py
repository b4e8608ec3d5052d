"""Tobognaw is a grass creature."""

from draw.geometry import circle, ellipse, puff, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def tobognaw() -> Drawing:
    """Draw a beaver who takes a jump on a sled that it has gnawed from living wood."""
    art = Drawing(Frame(-134, -229, 277, 237))

    # The tail is a paddle of leaf.
    art.shape(
        union(ellipse(-88, -86, 44, 27, turn=38), tube((-70, -70, 12), (-40, -50, 9))), "green", shadow=7, highlight=4
    )
    art.line("M-112 -90 l44 8 M-104 -104 l36 7 M-102 -76 l36 7 M-104 -108 l14 42 M-88 -106 l14 42", "green0")

    # The runner curls up into a shoot.
    art.shape("M-52 -30 l12 -2 4 24 -12 2 Z M22 -44 l12 -2 4 26 -12 2 Z", "wood1")
    art.shape(
        tube(
            (-88, -4, 5),
            (0, -14, 6),
            (66, -26, 6),
            (102, -52, 6),
            (102, -86, 5),
            (82, -94, 5),
            (74, -78, 4),
            (85, -72, 3),
        ),
        "green",
        shadow=3,
    )
    art.shape(
        "M102 -90 Q94 -118 122 -128 Q132 -100 102 -90 Z M108 -66 Q116 -84 136 -76 Q128 -58 108 -66 Z",
        "lime",
        shadow=3,
        edge=4,
    )

    # The seat is a mossy log.
    art.shape("M-74 -40 L62 -62 Q72 -52 66 -40 L-70 -18 Z", "umber", shadow=5)
    art.inlay("M-80 -50 L70 -72 V-50 Q58 -42 50 -52 Q36 -38 24 -48 L-30 -36 Q-44 -24 -54 -36 L-80 -32 Z", "green2")
    art.shape(ellipse(-72, -29, 8, 11, turn=-9), "cream1", edge=4)

    # The far arm is flung up, and the far foot is kicked out.
    art.shape(tube((24, -104, 10), (56, -120, 9), (68, -142, 10)), "wood1")
    art.shape(ellipse(46, -72, 9, 15, turn=20), "wood1")

    # The body and the near foot.
    art.shape("M-38 -122 C-66 -96 -64 -46 -26 -46 L16 -52 C42 -60 40 -96 24 -118 Z", "tan", shadow=8)
    art.inlay(ellipse(10, -80, 23, 28), "cream1")
    art.shape(ellipse(6, -56, 13, 17, turn=18), "tan", shadow=3, edge=4)
    art.fill(ellipse(7, -54, 6, 9, turn=18), "wood0")

    # The reins are a vine, and the near arm holds them.
    art.line("M0 -88 Q44 -84 76 -90", width=8)
    art.line("M0 -88 Q44 -84 76 -90", "green2", width=3.5)
    art.shape("M-30 -100 Q-16 -94 -4 -97 C12 -96 10 -78 -4 -78 Q-24 -76 -38 -86", "wood2", edge=4)

    # The head and its cheeks.
    art.shape(
        "M-48 -140 C-52 -192 34 -198 40 -150 C56 -134 44 -106 2 -104 Q-32 -102 -50 -116 L-45 -121 -55 -130 Z",
        "tan",
        shadow=6,
    )
    art.inlay("M-10 -124 C-10 -142 8 -138 16 -142 C28 -144 48 -144 50 -128 Q34 -98 4 -102 Z", "cream1")

    # The cap of moss, its sprig and the ear.
    art.shape(
        "M-30 -186 Q-48 -212 -74 -198 Q-58 -176 -30 -186 Z M-26 -188 Q-42 -210 -22 -222 Q-10 -202 -26 -188 Z",
        "lime",
        shadow=3,
        edge=4,
    )
    art.shape(
        puff(
            (-52, -152), (-44, -178), (-20, -191), (8, -191), (33, -174), (8, -172), (-14, -169), (-32, -162), bulge=0.3
        ),
        "green",
        shadow=4,
        highlight=3,
    )
    art.shape(circle(-48, -152, 10), "wood2")
    art.fill(circle(-48, -152, 5), "wood0")

    # The face and the front teeth.
    art.bead_eye(-13, -144, 9.5, 12, glow="green1")
    art.bead_eye(29, -151, 6.5, 10, glow="green1")
    art.fill(ellipse(-28, -126, 8, 4.5), "pink1")
    art.shape("M8 -129 L26 -131 25 -117 10 -116 Z", "white", edge=4)
    art.line("M-3 -131 Q6 -122 16 -131 Q28 -125 35 -136 M16 -136 l1 18", width=2.8)
    art.fill(ellipse(16, -138, 8, 5.5, turn=-6), "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/tobognaw": tobognaw,
}
