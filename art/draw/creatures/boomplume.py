"""Boomplume is a fire creature, and the last form of Popsquab and Whizzcoo."""

from functools import partial

from draw.creatures.harbour_parts import bird_foot, burst, rocket_cone
from draw.geometry import ellipse, move, rectangle, star
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def boomplume() -> Drawing:
    """Draw a strutting fantail pigeon whose tail is a whole firework display."""
    art = Drawing(Frame(-171, -262, 326, 271))

    # The tail is a fan of four rockets, each with its fiery trail.
    for turn in (-94, -70, -46, -22):
        rocket = partial(move, x=-4, y=-92, turn=turn)
        art.shape(rocket("M-12 -88 C-24 -60 -8 -30 0 0 C8 -30 24 -60 12 -88 Z"), "orange1")
        art.fill(rocket("M-7 -88 Q-12 -64 0 -40 Q12 -64 7 -88 Z"), "gold2")
        art.shape(rocket(rectangle(-14, -126, 28, 40)), "cream1")
        art.inlay(rocket("M-14 -102 l28 -12 v11 l-28 12 Z"), "red1")
        art.shape(rocket("M-22 -124 L0 -160 22 -124 Z"), "red1")
        art.fill(rocket(star(0, -136, 8)), "gold2")

    # The burst.
    burst(art, 116, -226, 22)

    # The far wing, raised like a conductor's arm.
    art.shape(
        "M80 -120 C108 -128 120 -156 122 -192 Q140 -178 136 -158 L148 -166 Q152 -144 138 -132 L148 -132 "
        "Q140 -110 124 -108 Q116 -88 88 -88 Z",
        "flame",
        shadow=6,
    )

    # The legs.
    bird_foot(art, 76, -20, scale=1.35, turn=-34, colour="red0")
    bird_foot(art, 14, 0, scale=1.5, turn=0)
    art.shape("M-8 -56 L-6 -30 4 -34 14 -24 22 -34 32 -30 38 -56 Z", "steel1")

    # The proud chest and its stripes.
    art.shape("M16 -160 C6 -120 -26 -108 -52 -96 C-40 -56 -4 -38 38 -42 C104 -48 128 -116 80 -160 Z", "red", shadow=11)
    art.inlay(
        "M-10 -56 Q60 -60 116 -122 V-104 Q66 -48 0 -40 Z M10 -86 Q60 -92 104 -144 L110 -130 Q62 -76 10 -72 Z", "cream1"
    )

    # The near wing.
    art.shape(
        "M26 -122 C0 -142 -44 -112 -84 -72 L-62 -70 -80 -48 -50 -52 -58 -32 C0 -38 52 -88 26 -122 Z", "flame", shadow=6
    )
    art.inlay("M50 -140 H-20 L-46 -108 Q-48 -88 -32 -88 Q-36 -68 -16 -70 Q-14 -52 10 -56 L50 -90 Z", "steel1")
    art.line("M-20 -108 Q-14 -88 4 -76 M-4 -116 Q2 -100 16 -92", "night2", width=5)

    # The ruff of sparks.
    art.shape(
        "M22 -180 L-4 -166 10 -156 -6 -136 18 -136 20 -114 38 -126 52 -102 64 -124 84 -110 86 -130 106 -128 84 -170 Z",
        "gold",
        shadow=(4, -5),
    )

    # The head and the cone.
    art.shape(
        "M16 -172 C14 -218 86 -220 90 -180 C92 -152 76 -138 54 -138 C32 -138 16 -150 16 -172 Z",
        "steel",
        shadow=6,
        highlight=4,
    )
    rocket_cone(art, 47, -204, scale=1, turn=-12)

    # The eye, under a flaring brow.
    art.eye(56, -174, 12, 12, iris="orange0", lid=(0.8, 0.2))
    art.shape("M72 -177 Q52 -196 24 -194 L34 -187 24 -183 Q48 -186 72 -177 Z", "orange1", edge=3)

    # The beak.
    art.shape("M72 -162 Q80 -148 98 -154 L96 -166 Z", "red0", edge=4)
    art.shape("M68 -162 C82 -182 102 -178 109 -160 Q92 -165 68 -162 Z", "orange1", edge=4)
    art.shape(ellipse(86, -175, 7, 4), "white", edge=3)

    return art


DRAWINGS: Catalogue = {
    "creature/boomplume": boomplume,
}
