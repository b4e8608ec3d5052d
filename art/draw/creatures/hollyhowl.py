"""Hollyhowl is a grass creature. It grows from Yuleyap, and into Wreathfang."""

from draw.creatures.alpine import berries, bow, fir_tail, holly, shag
from draw.geometry import ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def hollyhowl() -> Drawing:
    """Draw a lanky young wolf in a wreath, who sings carols with more heart than tune."""
    art = Drawing(Frame(-114, -227, 253, 234))

    # The tail is a fir tree.
    fir_tail(art, -62, -84, scale=0.9, turn=-38)

    # The far legs, with the front paw lifted.
    art.shape(
        union(tube((-32, -66, 14), (-30, -40, 9), (-38, -26, 7), (-32, -8, 7)), ellipse(-26, -7, 13, 7)), "steel0"
    )
    art.shape(tube((34, -78, 11), (62, -64, 8), (66, -42, 9)), "steel0")

    # The body and the near legs.
    art.shape(
        "M-66 -78 C-56 -100 -20 -94 4 -110 L46 -96 Q44 -70 32 -56 L30 -16 Q44 -14 42 0 H14 L8 -52 Q-16 -52 -36 -62 "
        "Q-44 -44 -62 -34 L-64 -15 Q-50 -12 -52 0 H-80 L-80 -38 Q-68 -52 -66 -78 Z",
        "steel",
        shadow=7,
        highlight=3,
    )
    art.inlay("M-90 -22 l14 -6 6 6 10 -6 H6 l14 4 6 -6 20 8 V4 H-90 Z", "white")
    art.line("M33 0 v-6 M-61 0 v-6")

    # The wreath.
    art.shape(
        shag(
            (-10, -152),
            (16, -160),
            (44, -150),
            (66, -132),
            (70, -108),
            (54, -88),
            (28, -80),
            (0, -86),
            (-20, -102),
            (-24, -128),
            depth=0.5,
            lean=0.05,
        ),
        "green",
        shadow=9,
        highlight=4,
    )
    art.fill(ellipse(26, -128, 35, 25, turn=20), "green0")

    # The ears sweep back.
    art.shape("M6 -176 Q-2 -200 4 -220 Q26 -208 34 -186 Z", "steel0")
    art.shape("M-4 -152 Q-28 -170 -32 -200 Q0 -198 16 -176 Z", "steel", shadow=4)
    art.fill("M-4 -164 Q-18 -174 -21 -190 Q-4 -186 4 -176 Z", "pink1")

    # The open mouth, and the head thrown back to howl.
    art.shape("M50 -160 L84 -188 86 -160 60 -140 Z", "red0", edge=4)
    art.inlay(ellipse(76, -158, 14, 7, turn=-30), "red2")
    art.shape(
        "M-6 -164 C0 -190 30 -196 48 -186 L76 -206 Q92 -204 90 -190 Q78 -170 58 -158 Q74 -154 90 -168 "
        "Q96 -158 80 -146 Q62 -130 52 -116 L42 -106 36 -116 20 -110 18 -122 -2 -122 4 -134 -14 -142 -4 -150 Z",
        "snow",
        shadow=5,
    )
    art.inlay("M-20 -146 Q4 -146 14 -164 Q28 -182 48 -174 L84 -204 40 -230 -20 -190 Z", "steel1")
    art.fill("M72 -206 Q80 -215 91 -207 Q94 -198 88 -195 Q78 -196 72 -206 Z", "ink")
    art.shape("M73 -174 l8 5 -1 -11 Z", "white", edge=3)

    # The eye is shut with feeling.
    art.line("M20 -156 Q28 -172 43 -166 M20 -156 l-5 -1", width=4.5)
    art.fill(ellipse(32, -145, 7, 4), "pink1")

    # The holly, the berries and the bow.
    holly(art, -6, -106, scale=0.8, turn=-80)
    holly(art, -4, -104, scale=0.7, turn=160)
    berries(art, (-6, -108), (4, -101))
    bow(art, 48, -90, scale=0.9, turn=-18)

    # The note has a berry for its head.
    art.shape("M114 -184 V-216 Q132 -214 132 -198 Q126 -204 119 -204 V-184 Z", "green2", edge=4)
    berries(art, (111, -182), radius=8)

    return art


DRAWINGS: Catalogue = {
    "creature/hollyhowl": hollyhowl,
}
