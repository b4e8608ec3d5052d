"""Plantalon is a grass creature, and the last form of Peelchick and Toucanana."""

from draw.creatures.coast_parts import banana_leaf, leaf
from draw.geometry import circle, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def plantalon() -> Drawing:
    """Draw a great toucan with banana plants for wings and a whole bunch for a crest."""
    art = Drawing(Frame(-151, -262, 310, 269))

    # The far wing.
    for turn, scale in [(84, 1.1), (108, 1), (132, 0.8)]:
        banana_leaf(art, 30, -116, scale=scale, turn=turn)

    # The tail, which ends in a banana blossom.
    art.shape(tube((-20, -56, 7), (-52, -30, 5), (-84, -26, 4)), "green0")
    art.shape("M-78 -26 C-80 -52 -112 -46 -134 -28 C-114 -8 -82 -2 -78 -26 Z", "pink", shadow=6)
    art.line("M-82 -28 Q-98 -26 -108 -42", "pink0")

    # The near wing, from its lowest leaf to its highest.
    for turn, scale, lit in [(-108, 1, False), (-86, 1.2, False), (-64, 1.35, True), (-42, 1.6, True)]:
        banana_leaf(art, -20, -106, scale=scale, turn=turn, lit=lit)

    # The legs and the talons.
    art.shape(
        "M30 -58 L46 -66 68 -46 Q92 -54 100 -34 L82 -36 Q92 -26 86 -14 L72 -30 Q68 -18 54 -14 L58 -34 Z", "orange1"
    )
    art.shape("M-20 -50 H-2 L-8 -20 Q14 -20 18 0 L-2 -7 -10 0 -18 -7 -36 0 -24 -18 Z", "orange1")

    # The crest, which is a bunch of bananas.
    banana = "M-5 0 C-4 -20 -10 -34 -20 -50 L-14 -54 C14 -44 18 -16 7 0 Z"
    for x, y, scale, turn in [(0, -166, 0.8, -92), (0, -184, 0.95, -62), (10, -200, 1, -32), (28, -208, 0.88, -4)]:
        art.shape(move(banana, x, y, scale=scale, turn=turn), "gold1")
        art.fill(move("M-5 0 C-4 -20 -10 -34 -20 -50 Q8 -30 1 0 Z", x, y, scale=scale, turn=turn), "gold0")
        art.inlay(move(circle(-18, -52, 8), x, y, scale=scale, turn=turn), "wood0")

    # The body and its cream bib.
    art.shape(
        "M-8 -176 C-12 -226 60 -230 62 -186 C58 -156 72 -134 66 -100 Q62 -66 44 -38 L34 -44 24 -36 14 -52 "
        "0 -34 -8 -42 -22 -34 C-54 -80 -24 -128 -8 -176 Z",
        "green",
        shadow=11,
        highlight=4,
    )
    art.inlay(
        "M10 -186 C10 -212 44 -210 64 -200 L80 -100 52 -70 46 -82 32 -62 24 -84 12 -78 C0 -110 22 -150 10 -186 Z",
        "cream1",
    )

    # The feathers on the bib.
    art.line("M28 -136 l8 9 8 -9 8 9 8 -9 M26 -114 l8 9 8 -9 8 9 8 -9", "cream0")

    # The short leaves at the root of the near wing.
    for turn, scale in [(-112, 0.85), (-82, 0.95), (-52, 0.95)]:
        leaf(art, -2, -108, scale=scale, turn=turn, lit=True)

    # The beak, its ridge and its hooked stalk.
    art.shape("M50 -180 L132 -178 C108 -152 74 -152 52 -162 Z", "gold0")
    art.shape(
        "M48 -214 C88 -240 146 -220 152 -170 L146 -152 136 -170 C110 -186 80 -182 50 -174 Q42 -194 48 -214 Z",
        "gold",
        shadow=7,
        highlight=4,
    )
    art.inlay("M128 -172 L150 -192 160 -150 H130 Z", "wood0")
    art.line("M58 -200 Q106 -216 136 -186", "gold0")

    # The eye and the brow.
    art.eye(29, -187, 11, 11, iris="green0", lid=(0.85, 0.15))
    art.fill("M10 -206 L46 -191 42 -186 14 -196 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/plantalon": plantalon,
}
