"""Toucanana is a grass creature. It grows from Peelchick, and into Plantalon."""

from draw.creatures.coast_parts import banana_leaf, leaf
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def toucanana() -> Drawing:
    """Draw a cheeky toucan with a banana for a beak, skidding on a peel."""
    art = Drawing(Frame(-125, -231, 275, 238))

    # The tail and the raised wing.
    banana_leaf(art, -36, -66, scale=0.75, turn=-112)
    banana_leaf(art, -36, -68, scale=0.8, turn=-84, lit=True)

    # The peel underfoot.
    art.shape(
        "M-46 -2 C-22 -4 -20 -24 -2 -24 C18 -24 20 -4 48 -8 Q30 6 8 -6 Q2 6 -10 -5 Q-26 4 -46 -2 Z", "gold", shadow=3
    )

    # The legs, one of them in the air.
    art.shape(tube((-12, -60, 6), (-10, -38, 4), (-4, -24, 5), (10, -22, 4)), "orange1")
    art.shape(
        union(tube((16, -68, 6), (40, -52, 4), (56, -56, 4)), tube((58, -70, 4), (55, -56, 5), (66, -46, 4))), "orange1"
    )

    # The crest.
    leaf(art, -16, -178, scale=0.7, turn=-78)
    leaf(art, -10, -184, scale=0.85, turn=-38, lit=True)

    # The body and its cream bib.
    art.shape(
        "M-34 -150 C-40 -200 34 -206 38 -160 C36 -136 48 -120 40 -90 "
        "C30 -52 -20 -42 -48 -64 C-46 -96 -28 -116 -34 -150 Z",
        "green",
        shadow=9,
        highlight=4,
    )
    art.inlay(
        "M-16 -160 C-16 -188 20 -186 40 -176 L60 -100 32 -84 26 -96 14 -86 10 -102 "
        "C-4 -112 0 -126 -10 -142 Q-16 -150 -16 -160 Z",
        "cream1",
    )

    # The near wing, flung out for balance.
    banana_leaf(art, -12, -98, scale=0.85, turn=-80)
    banana_leaf(art, -10, -100, scale=1, turn=-52, lit=True)

    # The open beak, its ridge and its stalk.
    art.shape("M26 -160 L84 -154 70 -136 26 -138 Z", "red0")
    art.shape("M26 -146 Q66 -136 106 -140 C84 -116 48 -118 26 -132 Z", "gold", shadow=4)
    art.shape(tube((128, -152, 5), (138, -138, 5)), "wood0")
    art.shape(
        "M24 -186 C64 -212 122 -196 136 -152 L126 -146 C96 -166 60 -160 26 -152 Q18 -168 24 -186 Z",
        "gold",
        shadow=6,
        highlight=4,
    )
    art.line("M34 -174 Q86 -192 122 -160", "gold0")
    art.fill(circle(60, -188, 2.5), "wood1")
    art.fill(circle(69, -190, 1.8), "wood1")

    # The eye.
    art.eye(3, -162, 11, 13, iris="green0", lid=(0.7, 0.85))
    art.fill(ellipse(8, -141, 7, 3.5), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/toucanana": toucanana,
}
