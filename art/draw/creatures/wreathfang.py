"""Wreathfang is a grass creature, and the last form of Yuleyap and Hollyhowl."""

from draw.creatures.alpine import berries, bow, fir_tail, holly, shag
from draw.geometry import ellipse, star
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def wreathfang() -> Drawing:
    """Draw a great grey wolf whose wreath has grown into a mane, with its ribbons flying."""
    art = Drawing(Frame(-147, -256, 294, 263))

    # The tail is a fir tree with a star on top.
    fir_tail(art, -92, -108, scale=1.15, turn=-22)
    art.shape(star(-123, -216, 17, turn=-18), "gold1", edge=4)

    # The far legs.
    art.shape("M-72 -80 H-34 Q-36 -56 -54 -38 L-50 -18 Q-32 -16 -34 0 H-66 L-76 -40 Z", "steel0")
    art.shape("M46 -90 H84 Q86 -50 102 -20 Q124 -18 122 0 H86 Q66 -40 46 -60 Z", "steel0")
    art.inlay("M60 -22 l24 -8 6 6 8 -8 30 10 V4 H60 Z", "steel2")

    # The body and the near legs.
    art.shape(
        "M-100 -94 C-90 -124 -50 -120 -20 -134 L50 -100 Q48 -70 38 -52 L40 -20 Q62 -18 60 0 H16 "
        "L8 -44 -2 -46 2 -58 -14 -54 -14 -62 Q-40 -62 -58 -74 Q-68 -48 -100 -36 L-104 -18 Q-86 -16 -88 0 H-126 "
        "L-124 -44 Q-102 -60 -100 -94 Z",
        "steel",
        shadow=9,
        highlight=4,
    )
    art.inlay("M-134 -26 l14 -10 6 8 12 -8 H4 l14 6 6 -10 8 10 10 -8 24 14 V4 H-134 Z", "white")
    art.line("M49 0 v-8 M37 0 v-8 M-98 0 v-7 M-109 0 v-7 M111 0 v-7")

    # The wreath, in a dark ring and a bright one.
    art.shape(
        shag(
            (40, -226),
            (78, -218),
            (106, -192),
            (116, -154),
            (106, -114),
            (78, -86),
            (40, -78),
            (2, -86),
            (-26, -112),
            (-36, -150),
            (-26, -188),
            (2, -216),
            depth=0.6,
            lean=0,
        ),
        "green0",
    )
    art.shape(
        shag(
            (56, -214),
            (86, -198),
            (102, -170),
            (100, -136),
            (82, -108),
            (52, -96),
            (18, -100),
            (-8, -120),
            (-18, -152),
            (-6, -186),
            (22, -208),
            depth=0.5,
            lean=0,
        ),
        "green",
        highlight=5,
        edge=4,
    )
    art.fill(ellipse(48, -154, 46, 44), "green0")

    # The ears.
    art.shape("M62 -184 Q68 -212 86 -226 Q98 -200 90 -172 Z", "steel0")
    art.shape("M20 -166 Q8 -200 18 -228 Q46 -212 54 -184 Z", "steel", shadow=4)
    art.fill("M27 -180 Q20 -198 24 -213 Q38 -202 42 -187 Z", "green0")

    # The head has a grey mask and white cheeks.
    art.shape(
        "M18 -170 C30 -198 86 -200 96 -168 Q104 -156 134 -152 Q144 -140 130 -128 Q118 -110 88 -110 "
        "L66 -106 50 -100 50 -112 26 -108 32 -122 6 -128 20 -140 2 -154 Z",
        "snow",
        shadow=6,
    )
    art.inlay("M0 -150 Q30 -146 46 -162 L84 -150 Q106 -142 140 -150 V-210 H0 Z", "steel1")
    art.fill("M70 -190 l9 12 -1 14 -11 -12 Z", "green1")

    # The eye, the brow, the nose and the fanged grin.
    art.eye(64, -155, 12, 11, iris="green1", lid=(0.85, 0.1))
    art.fill("M46 -172 L82 -158 79 -153 50 -163 Z", "ink")
    art.fill("M122 -155 Q134 -159 142 -151 Q142 -141 135 -139 Q125 -143 122 -155 Z", "ink")
    art.shape("M88 -127 l5 12 6 -12 Z", "white", edge=4)
    art.line("M68 -135 Q84 -122 130 -131 M65 -132 l6 -6")

    # The ribbons stream behind.
    art.shape(
        "M56 -84 C26 -54 2 -104 -28 -92 Q-44 -84 -66 -92 L-54 -98 -60 -110 Q-44 -102 -30 -108 C6 -118 24 -76 52 -94 Z",
        "red",
        shadow=4,
    )
    art.shape("M68 -86 Q78 -60 106 -64 L98 -56 104 -46 Q66 -46 58 -86 Z", "red1")

    # The holly, the berries and the bow.
    holly(art, -12, -176, scale=1, turn=-30)
    holly(art, -12, -174, scale=1, turn=-110)
    berries(art, (-14, -178), (-2, -182), (-6, -168), (54, -216), (-8, -122), radius=6.5)
    bow(art, 60, -86, scale=1.15, turn=-8)

    return art


DRAWINGS: Catalogue = {
    "creature/wreathfang": wreathfang,
}
