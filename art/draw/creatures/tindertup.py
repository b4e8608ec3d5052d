"""Tindertup is a fire creature. It grows from Woolwick, and into Forgehorn."""

from draw.creatures.common import CREATURE_FRAME, flame, hoofed_leg
from draw.geometry import ellipse, puff, rectangle, tube
from draw.pen import Catalogue, Drawing


def tindertup() -> Drawing:
    """Draw a cocky young ram whose mane has just caught light."""
    art = Drawing(CREATURE_FRAME)

    # The tail.
    flame(art, -66, -72, scale=0.8, turn=-60)

    # The far legs, with the front hoof lifted.
    hoofed_leg(art, tube((-26, -56, 11), (-30, -28, 7), (-20, -6, 7)), hoof=rectangle(-40, -11, 50, 20), far=True)
    hoofed_leg(art, tube((36, -66, 9), (64, -58, 7), (66, -36, 7)), hoof=rectangle(50, -42, 40, 20), far=True)

    # The near legs.
    hoofed_leg(art, tube((-48, -60, 14), (-62, -32, 8), (-62, -7, 8)), hoof=rectangle(-80, -11, 50, 20))
    hoofed_leg(art, tube((16, -56, 11), (22, -28, 8), (28, -7, 8)), hoof=rectangle(10, -11, 50, 20))

    # The fleece and its curls.
    art.shape(
        puff((-56, -48), (-70, -72), (-54, -98), (-22, -104), (14, -100), (30, -60), (4, -44), (-26, -42), bulge=0.4),
        "orange",
        shadow=10,
        highlight=4,
    )
    art.line("M-52 -74 q-2 10 9 10 M-32 -58 q6 6 14 1", "orange0")

    # The mane and its hot centre.
    art.shape(
        "M30 -52 C0 -56 -14 -72 -34 -92 L-16 -94 C-30 -104 -34 -118 -48 -128 C-34 -132 -22 -128 -14 -124 "
        "C-20 -138 -18 -152 -26 -166 C0 -162 20 -150 40 -130 C66 -110 66 -80 50 -60 L44 -70 Z",
        "red",
        shadow=8,
    )
    art.fill(
        "M30 -66 C10 -72 0 -84 -6 -100 L4 -98 C-4 -106 -10 -112 -16 -116 "
        "L6 -114 50 -110 C54 -96 48 -84 42 -80 L36 -86 Z",
        "orange1",
    )

    # The far horn.
    art.shape(tube((58, -150, 9), (72, -172, 8), (90, -170, 5), (96, -156, 1)), "gold", shadow=(0, -6))

    # The head and its forelock of flame.
    art.shape(
        "M10 -130 C10 -168 74 -170 80 -134 C84 -124 96 -118 94 -106 C90 -90 64 -88 46 -92 C24 -94 10 -108 10 -130 Z",
        "cream",
        shadow=6,
    )
    flame(art, 46, -148, scale=0.72, turn=-18)

    # The near horn and its ridges.
    art.shape(
        tube((26, -146, 11), (8, -172, 11), (-20, -176, 8), (-38, -160, 5), (-36, -146, 1)),
        "gold",
        shadow=5,
        highlight=3,
    )
    art.line("M10 -160 l10 -10 M-6 -166 l2 -16 M-22 -168 l-6 -10", "gold0")

    # The ear.
    art.shape("M16 -130 C2 -136 -14 -128 -20 -116 C-6 -110 10 -114 18 -122 Z", "coal")

    # The eyes.
    art.eye(44, -126, 10, 12, iris="orange0", lid=(0.9, 0.4))
    art.eye(73, -130, 5, 9, iris="orange0", lid=(0.4, 0.9))

    # The nose, the smirk and the blush.
    art.fill("M82 -115 h11 l-5 6 Z", "ink")
    art.line("M58 -105 Q70 -98 84 -102")
    art.fill(ellipse(32, -108, 6, 3), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/tindertup": tindertup,
}
