"""Boomplume is a fire creature, and the last form of Popsquab and Whizzcoo."""

from draw.creatures.harbour_parts import bird_foot, rocket_cone
from draw.geometry import ellipse, move, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def boomplume() -> Drawing:
    """Draw a strutting pigeon whose tail is a whole firework display."""
    art = Drawing(Frame(-164, -264, 306, 274))

    # Each plume of the tail is a trail of fire that ends in a burst.
    plumes = [
        ((-18, -140), (-38, -208), 50, "gold1"),
        ((-52, -116), (-110, -152), 48, "pink1"),
        ((-64, -80), (-116, -62), 42, "blue2"),
    ]
    for bend, end, _, _ in plumes:
        art.shape(tube((-14, -72, 9), (*bend, 8), (*end, 3)), "orange1")
        art.fill(tube((-14, -72, 4), (*bend, 3), (*end, 1)), "gold2")
    for _, (x, y), radius, colour in plumes:
        art.shape(star(x, y, radius * 0.84, inner=radius * 0.36, points=7, turn=x), colour)
        art.fill(star(x, y, radius * 0.48, inner=radius * 0.2, points=7, turn=x), "white")
        for ray in range(7):
            spark = move("M0 -27 L-4 -42 Q0 -50 4 -42 Z", x, y, turn=x + (ray + 0.5) * 360 / 7, scale=radius / 45)
            art.fill(spark, "gold2")

    # The legs.
    bird_foot(art, 98, -18, scale=1.4, turn=-38, colour="red1")
    bird_foot(art, 34, 0, scale=1.5, turn=0)

    # The proud chest and its stripes.
    art.shape("M26 -146 C16 -110 -10 -102 -36 -94 C-30 -50 6 -30 54 -32 C130 -36 146 -112 96 -146 Z", "red", shadow=10)
    art.inlay(
        "M20 -46 Q90 -50 136 -108 V-86 Q96 -36 30 -30 Z M30 -78 Q86 -84 120 -132 L128 -116 Q88 -66 30 -62 Z", "cream1"
    )

    # The wing.
    art.shape(
        "M44 -104 C26 -126 -6 -106 -42 -68 L-24 -66 -36 -48 -12 -50 -16 -34 C30 -36 62 -76 44 -104 Z", "flame", shadow=5
    )
    art.inlay("M60 -130 H-10 L-12 -94 Q-12 -76 4 -78 Q2 -60 18 -62 Q22 -48 40 -54 L64 -70 Z", "steel1")

    # The ruff of sparks.
    art.shape(
        "M30 -160 L8 -142 22 -136 14 -116 36 -120 42 -100 58 -114 74 -96 84 -114 104 -104 104 -122 122 -124 102 -156 Z",
        "gold",
        shadow=(4, -5),
    )

    # The head and the cone.
    art.shape(ellipse(66, -166, 47, 42), "steel", shadow=7, highlight=4)
    rocket_cone(art, 60, -202, scale=1.05, turn=-10)

    # The face, crowing.
    art.eye(66, -171, 15, 16, iris="orange0", lid=(0.75, 0.35))
    art.fill(ellipse(46, -147, 9, 5), "red2")
    art.shape("M80 -154 L114 -156 108 -146 116 -138 Q90 -128 80 -154 Z", "orange1", edge=4)
    art.fill("M84 -153 L113 -155 106 -142 Q92 -140 84 -153 Z", "red0")
    art.shape("M78 -154 C90 -174 120 -172 130 -152 Q104 -158 78 -154 Z", "orange", highlight=3, edge=4)
    art.shape(ellipse(97, -168, 8, 4, turn=-8), "white", edge=3)

    return art


DRAWINGS: Catalogue = {
    "creature/boomplume": boomplume,
}
