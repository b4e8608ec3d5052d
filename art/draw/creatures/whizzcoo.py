"""Whizzcoo is a fire creature. It grows from Popsquab, and into Boomplume."""

from draw.creatures.harbour_parts import bird_foot, burst, rocket_cone
from draw.geometry import ellipse, puff, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def whizzcoo() -> Drawing:
    """Draw a racing pigeon that is a rocket, at the moment of lift-off."""
    art = Drawing(Frame(-128, -248, 259, 260))

    # The smoke and the blast.
    art.shape(
        puff(
            (-112, -4),
            (-114, -20),
            (-96, -32),
            (-72, -34),
            (-46, -26),
            (-30, -16),
            (-20, -2),
            (-44, -2),
            (-68, -2),
            (-90, -2),
            bulge=0.36,
        ),
        "snow",
        shadow=4,
    )
    art.shape(
        "M-34 -98 C-66 -94 -84 -76 -110 -72 Q-98 -60 -82 -62 Q-96 -42 -96 -20 Q-76 -24 -62 -40 Q-62 -26 -52 -16 "
        "C-40 -36 -14 -42 -6 -66 Z",
        "flame",
        shadow=4,
    )
    art.fill(
        "M-30 -88 Q-56 -84 -76 -70 L-60 -70 Q-74 -54 -80 -38 Q-64 -46 -52 -58 L-48 -42 Q-30 -54 -16 -68 Z", "gold2"
    )

    # The far wing.
    art.shape(
        "M40 -122 C70 -126 100 -112 124 -86 Q108 -80 100 -88 Q100 -72 84 -80 Q78 -66 66 -78 Q50 -72 34 -92 Z",
        "flame",
        shadow=5,
    )
    art.inlay("M30 -130 L94 -118 Q90 -100 76 -102 Q68 -90 56 -96 L30 -88 Z", "steel0")

    # The feet.
    bird_foot(art, 22, -44, scale=0.85, turn=12, colour="red0")
    bird_foot(art, 0, -38, scale=0.9, turn=24)

    # The rocket, its stripes and its nozzle.
    art.shape("M-40 -98 C-24 -122 -6 -142 18 -152 L66 -118 C62 -84 28 -64 -4 -56 Z", "red", shadow=(-2, -9))
    art.inlay(
        "M-30 -120 Q-6 -84 30 -66 L40 -74 Q4 -94 -20 -128 Z M-6 -140 Q18 -104 54 -88 L62 -98 Q28 -114 6 -146 Z",
        "cream1",
    )
    art.shape(tube((-40, -98, 6), (-26, -74, 7), (-4, -56, 6)), "gold1")

    # The near wing, whose feathers end in fire.
    art.shape(
        "M8 -132 C2 -170 -34 -200 -92 -212 Q-92 -192 -74 -182 L-100 -182 Q-94 -160 -70 -156 L-88 -148 "
        "Q-76 -132 -54 -134 L-62 -122 C-40 -108 -6 -104 8 -132 Z",
        "flame",
        shadow=6,
    )
    art.inlay(
        "M20 -130 L-20 -206 -56 -204 Q-60 -184 -44 -178 Q-62 -166 -40 -154 Q-52 -138 -30 -134 Q-36 -116 -14 -108 Z",
        "steel1",
    )
    art.line("M-30 -180 Q-28 -156 -14 -130 M-16 -166 Q-14 -152 -6 -140", "night2", width=5)

    # The ruff of sparks.
    art.shape(
        "M24 -166 L0 -158 12 -146 -2 -132 18 -130 16 -110 34 -118 42 -100 54 -114 70 -104 76 -134 Z",
        "gold",
        shadow=(3, -4),
    )

    # The head and the cone.
    art.shape(
        "M18 -158 C16 -204 92 -206 94 -162 C96 -136 78 -122 56 -122 C34 -122 18 -136 18 -158 Z",
        "steel",
        shadow=6,
        highlight=4,
    )
    rocket_cone(art, 60, -188, scale=1.05, turn=12)

    # The eyes.
    art.eye(54, -158, 11, 13, iris="orange0", lid=(0.9, 0.4))
    art.eye(85, -162, 5.5, 10, iris="orange0", lid=(0.4, 0.9))

    # The grinning beak.
    art.shape("M68 -144 Q76 -128 92 -134 L90 -144 Z", "red0", edge=4)
    art.shape("M64 -145 Q84 -160 103 -141 Q86 -137 64 -145 Z", "orange1", edge=4)
    art.shape(ellipse(76, -152, 5, 3), "white", edge=3)

    # The sparks.
    burst(art, -106, -108, 16)

    return art


DRAWINGS: Catalogue = {
    "creature/whizzcoo": whizzcoo,
}
