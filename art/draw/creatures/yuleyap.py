"""Yuleyap is a grass creature, and grows into Hollyhowl."""

from draw.creatures.alpine import berries, bow, fir_tail, holly, shag
from draw.geometry import ellipse
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def yuleyap() -> Drawing:
    """Draw a wolf pup who has got its head stuck in a wreath."""
    art = Drawing(Frame(-104, -183, 194, 190))

    # The tail is a fir tree.
    fir_tail(art, -54, -22, scale=0.68, turn=-48)

    # The far paw, the sitting body and the near legs.
    art.shape("M20 -50 H44 L46 -18 Q58 -14 54 -2 H24 Z", "steel1")
    art.shape("M-20 -80 C-50 -64 -66 -30 -54 -8 L20 -6 34 -60 Z", "snow", shadow=8)
    art.shape("M-44 -38 C-24 -46 -14 -28 -22 -16 Q-6 -14 -10 0 H-48 Q-60 -10 -54 -24", "snow", shadow=4)
    art.shape("M0 -44 L2 -12 Q0 0 10 0 H26 Q32 -12 22 -16 L24 -44 Z", "snow", shadow=(5, 0))
    art.line("M19 0 v-6 M-19 0 v-6")

    # The wreath.
    art.shape(
        shag(
            (12, -156),
            (40, -150),
            (62, -132),
            (72, -104),
            (66, -76),
            (46, -54),
            (16, -46),
            (-14, -52),
            (-38, -70),
            (-48, -98),
            (-40, -128),
            (-18, -148),
            depth=0.42,
            lean=0.9,
        ),
        "green",
        shadow=9,
        highlight=4,
    )
    art.fill(ellipse(13, -101, 49, 44), "green0")

    # One ear stands up, and the other flops.
    art.shape("M28 -134 Q36 -166 56 -168 Q76 -164 82 -142 Q68 -140 58 -148 L54 -118 Z", "steel", shadow=4)
    art.shape("M-26 -112 Q-38 -146 -26 -176 Q0 -162 8 -134 Z", "steel", shadow=4)
    art.fill("M-20 -126 Q-26 -146 -21 -161 Q-8 -150 -4 -136 Z", "pink1")

    # The head has a grey cap and white cheeks.
    art.shape(
        "M-28 -108 C-26 -148 54 -152 56 -108 L64 -98 58 -94 C58 -74 38 -66 16 -66 Q-12 -66 -28 -80 L-22 -84 -36 -94 Z",
        "snow",
        shadow=5,
    )
    art.inlay(
        "M-40 -98 Q-22 -98 -16 -112 C-6 -128 14 -122 22 -100 Q28 -98 30 -104 C36 -124 52 -122 60 -110 V-160 H-40 Z",
        "steel1",
    )

    # The face.
    art.bead_eye(0, -102, 9, 11.5, glow="green1")
    art.bead_eye(43, -104, 7, 10.5, glow="green1")
    art.fill(ellipse(-12, -86, 7, 4), "pink1")
    art.fill("M19 -95 Q27 -99 35 -95 Q32 -87 27 -87 T19 -95 Z", "ink")
    art.shape("M21 -81 H33 V-72 C33 -63 21 -63 21 -72 Z", "red2", edge=4)
    art.line("M14 -84 Q20 -77 27 -83 Q33 -78 39 -85")

    # The holly, the berries and the bow.
    holly(art, -38, -76, scale=0.75, turn=-70)
    berries(art, (-38, -78), (-29, -68), (66, -84), (16, -154))
    bow(art, 12, -48, scale=0.85, turn=8)

    return art


DRAWINGS: Catalogue = {
    "creature/yuleyap": yuleyap,
}
