"""Singealot is a fire creature, and grows from Snugmatch."""

from draw.creatures.common import flame
from draw.creatures.harbour_parts import cord, lit_match
from draw.geometry import circle, move, rectangle, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def singealot() -> Drawing:
    """Draw a rat knight who charges with a blazing match for a lance and its old matchbox for a shield."""
    art = Drawing(Frame(-135, -249, 297, 255))

    # The tail, which ends in a match.
    cord(art, "M-34 -48 C-84 -16 -124 -46 -108 -84", "pink1", width=7)
    flame(art, -108, -84, scale=0.8, turn=-10)
    lit_match(art, -107, -90, scale=0.95, turn=10)

    # The cape of fire.
    art.shape(
        "M0 -140 C-30 -150 -52 -140 -84 -160 Q-86 -138 -68 -126 L-88 -120 Q-80 -102 -62 -100 L-78 -82 "
        "Q-50 -66 -20 -80 Z",
        "red",
        shadow=6,
    )
    art.fill("M-10 -134 Q-44 -130 -70 -144 Q-66 -128 -48 -120 L-68 -116 Q-56 -104 -30 -104 Z", "orange1")

    # The far leg.
    art.shape("M14 -66 C50 -72 62 -50 52 -14 H36 L34 -32 10 -36 Z", "cream0")
    art.shape("M38 -15 Q50 -17 56 -12 Q78 -12 76 0 H38 Q32 -6 38 -15 Z", "pink1")

    # The body and the near leg.
    art.shape("M-6 -134 C-28 -110 -42 -76 -36 -46 L-48 -14 H-30 L-10 -34 C40 -26 62 -76 44 -130 Z", "cream", shadow=8)
    art.inlay("M-50 -140 H70 V-62 L44 -50 32 -62 16 -46 2 -60 -16 -48 -50 -64 Z", "red1")
    art.shape("M-48 -15 Q-36 -18 -30 -12 Q-8 -12 -10 0 H-50 Q-54 -8 -48 -15 Z", "pink1")
    art.line("M-18 0 l-2 -5 M-27 0 l-2 -5 M68 0 l-2 -5 M59 0 l-2 -5", width=2.5)

    # The lance, and the paw that holds it.
    art.shape(tube((58, -54, 5), (122, -160, 6)), "tan", shadow=(4, 0))
    art.shape(
        move(
            "M0 0 C-30 0 -34 -30 -24 -50 Q-20 -40 -14 -38 C-20 -62 -8 -72 -14 -92 C8 -82 14 -66 12 -50 "
            "Q20 -54 22 -64 C36 -38 30 0 0 0 Z",
            126,
            -150,
        ),
        "flame",
        shadow=4,
    )
    art.fill(
        "M126 -154 C104 -156 108 -178 112 -184 L118 -178 Q116 -198 122 -212 Q134 -198 132 -182 L142 -190 "
        "C148 -172 142 -154 126 -154 Z",
        "gold2",
    )
    lit_match(art, 125, -165, scale=1.45, turn=30)
    art.shape(tube((40, -108, 9), (60, -92, 8), (74, -92, 7)), "cream0")
    art.shape(circle(82, -94, 10), "pink1")

    # The far ear, and the crest.
    art.shape(circle(54, -196, 20), "orange0")
    art.fill(circle(56, -195, 12), "orange1")
    art.shape("M8 -186 Q-4 -208 4 -232 Q10 -218 20 -216 L24 -228 Q46 -206 40 -182 Z", "red", shadow=4)

    # The near ear, with a notch burnt out of it.
    art.shape(subtract(circle(-20, -190, 28), "M-56 -208 L-34 -198 -42 -222 Z"), "orange", shadow=4)
    art.fill(circle(-16, -186, 16), "gold1")

    # The head.
    art.shape(
        "M-16 -158 C-14 -200 46 -200 58 -168 Q70 -158 84 -154 C80 -132 48 -120 22 -122 Q-4 -122 -24 -136 "
        "L-14 -141 -24 -150 Z",
        "cream",
        shadow=6,
    )
    art.eye(24, -160, 11, 12, iris="orange0", lid=(0.9, 0.3))
    art.eye(53, -165, 4.5, 8, iris="orange0", lid=(0.3, 0.9))
    art.shape("M30 -142 Q48 -136 68 -142 Q60 -126 46 -127 Q34 -128 30 -142 Z", "red0", edge=4)
    art.shape("M52 -139 l11 -2 v9 l-10 1 Z", "white", edge=3)
    art.shape(circle(83, -155, 7), "red1", edge=4)

    # The shield, with its striking strip and its label.
    art.shape(move(rectangle(-36, -38, 66, 76), -12, -80, turn=-10), "wood0")
    art.shape(move(rectangle(-24, -38, 58, 76), -12, -80, turn=-10), "red1", edge=4)
    art.fill(move(rectangle(-17, -31, 44, 62), -12, -80, turn=-10), "gold1")
    art.fill(
        move(
            "M4 22 C-16 20 -14 2 -8 -6 L-4 2 Q-6 -14 6 -25 Q8 -12 12 -4 L17 -10 C26 8 20 22 4 22 Z", -12, -80, turn=-10
        ),
        "red1",
    )

    return art


DRAWINGS: Catalogue = {
    "creature/singealot": singealot,
}
