"""Woolwick is a fire creature, and grows into Tindertup."""

from draw.creatures.common import CREATURE_FRAME, flame, hoofed_leg
from draw.geometry import circle, ellipse, puff, rectangle, tube
from draw.pen import Catalogue, Drawing


def woolwick() -> Drawing:
    """Draw a lamb whose fleece is an ember."""
    art = Drawing(CREATURE_FRAME)

    # The tail.
    flame(art, -52, -42, scale=0.55, turn=-55)

    # The far legs, with the front hoof lifted.
    hoofed_leg(art, tube((-18, -30, 7), (-16, -6, 7)), hoof=rectangle(-40, -8, 50, 20), far=True)
    hoofed_leg(art, tube((28, -30, 7), (42, -16, 7)), hoof=circle(48, -10, 9), far=True)

    # The near legs.
    hoofed_leg(art, tube((-34, -30, 8), (-38, -6, 8)), hoof=rectangle(-60, -8, 50, 20))
    hoofed_leg(art, tube((8, -30, 8), (8, -6, 8)), hoof=rectangle(-10, -8, 50, 20))

    # The fleece and its curls.
    art.shape(
        puff((-44, -28), (-54, -52), (-40, -78), (-10, -88), (24, -80), (40, -52), (26, -28), (-8, -22), bulge=0.42),
        "orange",
        shadow=9,
        highlight=4,
    )
    art.line("M-38 -54 q-2 10 9 10 M-20 -38 q6 6 14 1", "orange0")

    # The far ear.
    art.shape("M52 -98 C66 -110 82 -106 90 -96 C80 -84 64 -84 52 -90 Z", "coal0")

    # The head.
    art.shape("M-16 -88 C-16 -128 62 -130 64 -88 C72 -66 54 -48 26 -48 C-2 -48 -18 -62 -16 -88 Z", "cream", shadow=6)

    # The near ear.
    art.shape("M-8 -98 C-24 -106 -44 -96 -50 -82 C-34 -74 -14 -80 -6 -90 Z", "coal")
    art.fill("M-14 -94 Q-30 -96 -40 -85 Q-24 -83 -14 -94 Z", "pink1")

    # The flame on the crown, and the woolly cap it burns from.
    flame(art, 22, -116, scale=0.8, turn=-8)
    art.shape(
        puff((-12, -104), (0, -122), (24, -128), (48, -122), (60, -106), (38, -104), (14, -102), bulge=0.45),
        "orange",
        shadow=4,
        highlight=3,
    )

    # The eyes.
    art.bead_eye(12, -81, 9, 11.5, glow="orange1")
    art.bead_eye(49, -82, 7, 10.5, glow="orange1")

    # The blush.
    art.fill(ellipse(-1, -66, 7, 4), "pink1")
    art.fill(ellipse(59, -68, 4, 3), "pink1")

    # The nose and the mouth.
    art.fill("M29 -73 h10 l-5 5 Z", "ink")
    art.shape("M28 -63 Q34 -66 40 -63 Q39 -54 34 -54 T28 -63 Z", "red2", edge=3)

    return art


DRAWINGS: Catalogue = {
    "creature/woolwick": woolwick,
}
