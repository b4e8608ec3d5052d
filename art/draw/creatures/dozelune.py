"""Dozelune is a rare creature."""

from draw.creatures.common import CREATURE_FRAME
from draw.geometry import circle, ellipse, sparkle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing


def dozelune() -> Drawing:
    """Draw a dragonet that naps on its own moon."""
    art = Drawing(CREATURE_FRAME)

    # The moon and its craters.
    art.shape(subtract(circle(0, -100, 98), circle(26, -132, 88)), "gold", shadow=9, highlight=4)
    art.fill(ellipse(-74, -70, 7, 9), "gold0")
    art.fill(circle(-46, -34, 5), "gold0")
    art.fill(circle(-84, -104, 4), "gold0")

    # The star that hangs from the moon's tip.
    art.line("M88 -58 v26")
    art.shape(star(88, -22, 13), "gold2", edge=4)

    # The wing, with the night sky in it.
    art.shape(
        "M0 -100 C-14 -130 -40 -172 -92 -176 C-82 -160 -82 -150 -84 -138 "
        "C-68 -138 -62 -128 -62 -114 C-48 -116 -38 -106 -36 -90 Z",
        "plum",
        highlight=5,
    )
    art.fill(sparkle(-60, -148, 8) + sparkle(-38, -120, 5), "gold2")

    # The tail and its tuft.
    art.shape(tube((-6, -60, 16), (-34, -46, 11), (-34, -20, 7), (-12, -12, 5)), "snow", shadow=4)
    art.shape("M-16 -12 C-8 -30 10 -22 26 -28 C24 -8 4 6 -16 -12 Z", "teal", shadow=4)

    # The body.
    art.shape("M-4 -116 C-32 -90 -34 -44 10 -42 C56 -40 58 -84 42 -116 Z", "snow", shadow=8)

    # The feet and their pads.
    art.shape(ellipse(4, -50, 17, 12, turn=-15), "snow", shadow=4)
    art.fill(ellipse(13, -52, 4, 6), "pink1")
    art.shape(ellipse(50, -50, 10, 13, turn=25), "snow", shadow=3)
    art.fill(ellipse(51, -50, 4, 6, turn=25), "pink1")

    # The star, and the two paws that hug it.
    art.shape(star(36, -80, 21, turn=10), "gold", shadow=4, highlight=2, edge=4)
    art.shape(tube((2, -92, 8), (20, -80, 6)), "snow", shadow=3, edge=4)
    art.shape(ellipse(52, -86, 6, 7), "snow", edge=4)

    # The far antler.
    art.shape(union(tube((46, -172, 5), (54, -196, 4), (48, -216, 2)), tube((54, -194, 3), (68, -204, 2))), "gold0")

    # The mane.
    art.shape(
        "M10 -182 C-14 -192 -34 -180 -42 -166 L-30 -164 C-42 -154 -44 -142 -42 -130 "
        "L-32 -136 C-34 -120 -26 -108 -12 -100 L10 -110 Z",
        "teal",
        shadow=6,
    )

    # The head.
    art.shape(
        "M-20 -140 C-22 -192 64 -194 68 -146 C78 -142 84 -134 81 -123 "
        "C76 -104 44 -100 22 -102 C-4 -104 -20 -116 -20 -140 Z",
        "snow",
        shadow=7,
        highlight=4,
    )

    # The near antler.
    art.shape(
        union(tube((8, -174, 6), (-2, -198, 5), (2, -222, 2)), tube((-2, -196, 4), (-20, -206, 2))), "gold", shadow=3
    )

    # The ear.
    art.shape("M-8 -150 C-20 -164 -40 -160 -52 -150 C-42 -136 -20 -134 -8 -140 Z", "snow", shadow=4, edge=4)

    # The forelock.
    art.shape(
        "M12 -176 C20 -196 50 -192 58 -170 C48 -174 46 -170 42 -160 C38 -168 34 -170 30 -170 L24 -162 Z",
        "teal",
        shadow=3,
        edge=4,
    )

    # The eyes, and one lash.
    art.bead_eye(18, -138, 11, 14, glow="violet2")
    art.bead_eye(57, -141, 7.5, 12, glow="violet2")
    art.line("M9 -146 l-5 -5")

    # The blush, the nostril and the mouth.
    art.fill(ellipse(4, -119, 7, 4), "pink1")
    art.fill(circle(73, -129, 1.8), "ink")
    art.shape("M38 -120 Q48 -116 60 -119 Q56 -108 48 -108 T38 -120 Z", "red2", edge=3.5)

    return art


DRAWINGS: Catalogue = {
    "creature/dozelune": dozelune,
}
