"""Bruinace is a fire creature, and the last form of Cubbyhob and Grategrowl."""

from draw.creatures.alpine import firebox, stovepipe
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bruinace() -> Drawing:
    """Draw a huge roaring bear who is a furnace, with three chimneys at full blast."""
    art = Drawing(Frame(-149, -260, 306, 267))

    # The chimneys and their flames.
    flame(art, -108, -160, scale=0.65, turn=-38)
    stovepipe(art, -88, -128, height=34, turn=-30)
    flame(art, -66, -190, scale=0.8, turn=-26)
    stovepipe(art, -52, -148, height=36, turn=-17, scale=1.1)
    flame(art, -12, -196, scale=0.9, turn=-20)
    stovepipe(art, -8, -158, height=30, turn=-5, scale=1.25)

    # The far hind leg.
    art.shape("M-70 -60 H-22 Q-30 -36 -36 -22 Q-16 -20 -18 0 H-64 Q-76 -30 -70 -60 Z", "wine", shadow=(7, 0))

    # The far foreleg is lifted to swipe.
    art.shape(
        "M126 -72 q22 2 24 24 q-12 -10 -26 -8 Z M122 -58 q18 6 16 28 q-8 -12 -22 -14 Z M108 -50 q14 10 8 28 "
        "q-4 -12 -18 -18 Z",
        "gold1",
        edge=4,
    )
    art.shape(tube((52, -86, 24), (84, -70, 21), (110, -60, 21)), "wine", shadow=6)

    # The near hind leg.
    art.shape(
        "M-112 -104 C-134 -84 -126 -56 -134 -34 L-142 -30 -136 -22 -138 0 H-88 Q-86 -16 -100 -22 "
        "C-84 -34 -62 -48 -60 -80 Z",
        "red",
        shadow=9,
    )
    art.shape("M-98 0 q0 -14 6 -12 q9 3 11 12 Z M-114 0 q0 -14 6 -12 q9 3 11 12 Z", "gold1", edge=4)

    # The furnace, its brass hoop and its door.
    art.shape(
        "M-114 -96 C-116 -150 -50 -172 10 -168 L40 -60 C0 -34 -112 -28 -114 -96 Z", "coal", shadow=10, highlight=4
    )
    art.inlay("M-80 -170 Q-112 -100 -84 -36 H-94 Q-124 -100 -90 -170 Z", "gold0")
    firebox(art, -46, -62, scale=1.35)

    # The shaggy shoulder and the near foreleg.
    art.shape(
        "M60 -176 Q30 -190 6 -178 L16 -170 Q0 -164 -8 -150 L4 -150 Q-6 -134 -4 -118 L4 -124 C-2 -100 2 -80 8 -62 "
        "L-2 -52 12 -48 Q14 -24 10 0 H70 Q72 -20 58 -28 Q60 -50 68 -68 L76 -62 C96 -90 100 -150 60 -176 Z",
        "red",
        shadow=10,
        highlight=3,
    )
    art.inlay("M0 -38 Q12 -38 14 -50 L22 -38 Q30 -46 30 -62 Q42 -52 42 -40 L54 -52 62 -34 80 -30 V4 H0 Z", "orange1")
    art.shape(
        "M60 0 q0 -18 7 -15 q11 4 14 15 Z M42 0 q0 -18 7 -15 q11 4 13 15 Z M24 0 q0 -18 7 -15 q11 4 13 15 Z",
        "gold2",
        edge=4,
    )

    # The ears glow inside.
    art.shape(circle(102, -186, 13), "red0")
    art.fill(circle(103, -187, 6), "orange1")

    # The head and the near ear.
    art.shape(
        "M36 -160 C48 -192 112 -194 122 -156 L124 -110 Q100 -84 72 -92 "
        "L56 -86 56 -98 34 -96 40 -110 20 -116 32 -128 18 -142 Z",
        "red",
        shadow=7,
        highlight=3,
    )
    art.shape("M36 -158 C14 -172 34 -204 56 -190 Q64 -184 62 -174", "red1")
    art.fill(ellipse(44, -177, 8, 9), "gold1")

    # The lower jaw, and the fire in the throat.
    art.shape("M74 -126 H128 L130 -100 Q128 -84 106 -86 C84 -88 72 -104 74 -126 Z", "cream", shadow=4)
    art.shape("M82 -126 H132 Q120 -114 125 -100 C104 -92 86 -104 82 -126 Z", "red0", edge=4)
    art.inlay("M84 -100 L94 -116 100 -108 110 -118 112 -106 130 -108 V-90 Z", "orange1")
    art.shape("M94 -124 l5 13 6 -12 Z M118 -124 l4 11 6 -12 Z", "white", edge=3)

    # The muzzle and the nose.
    art.shape(
        "M76 -124 C78 -144 100 -146 108 -152 L136 -150 C148 -144 146 -124 132 -122 Q104 -118 90 -126 "
        "Q82 -128 76 -124 Z",
        "cream",
        shadow=3,
        edge=4,
    )
    art.fill("M122 -152 Q134 -158 146 -150 Q146 -138 138 -137 Q126 -140 122 -152 Z", "ink")

    # The eye and the brows.
    art.eye(80, -155, 11, 11, iris="orange1", lid=(0.85, 0.15))
    art.fill("M62 -173 L97 -160 94 -154 66 -163 Z M106 -160 l16 -10 2 7 -14 7 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/bruinace": bruinace,
}
