"""Rindstomp is a grass creature, and the last form of Melosnoot."""

from draw.creatures.coast_parts import leaf, melon_ear
from draw.geometry import ellipse, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def rindstomp() -> Drawing:
    """Draw a charging tapir whose back has split into slices of watermelon."""
    art = Drawing(Frame(-154, -247, 308, 254))

    # The tail, which is a curl of vine.
    leaf(art, -116, -100, scale=0.6, turn=-60, lit=True)
    art.shape(tube((-96, -86, 6), (-118, -102, 5), (-126, -130, 4), (-112, -144, 3.5), (-108, -130, 3)), "green1")

    # The slices along the spine, with their rind and their pips.
    wedge = "M-30 10 L0 -68 30 10 Z"
    for x, y, scale, turn in [(-78, -130, 0.85, -42), (14, -162, 1.15, -6), (-38, -152, 1.2, -24)]:
        art.shape(move(wedge, x, y, scale=scale, turn=turn), "red1")
        art.fill(move("M0 -68 L30 10 H18 Z", x, y, scale=scale, turn=turn), "red2")
        art.inlay(move(rectangle(-40, -10, 80, 30), x, y, scale=scale, turn=turn), "cream1")
        pips = "M-1 -46 q6 11 0 11 t0 -11 Z M-10 -28 q6 11 0 11 t0 -11 Z M7 -28 q6 11 0 11 t0 -11 Z"
        art.fill(move(pips, x, y, scale=scale, turn=turn), "ink")

    # The far legs, with the front foot raised to stamp.
    art.shape(
        tube((-44, -60, 20), (-46, -34, 14), (-34, -13, 13)) + tube((44, -80, 20), (84, -66, 16), (94, -42, 15)),
        "green0",
    )
    art.inlay(rectangle(-60, -10, 50, 20) + "M70 -32 L116 -44 V-10 H70 Z", "cream0")

    # The near hind leg.
    art.shape("M-100 -84 L-52 -60 Q-62 -40 -82 -30 L-78 0 H-116 Q-118 -34 -104 -50 Z", "green", shadow=(8, 0))
    art.inlay(rectangle(-130, -12, 60, 20), "cream1")

    # The melon and its stripes.
    art.shape(ellipse(-24, -100, 86, 58, turn=-12), "lime", shadow=11, highlight=4)
    stripe = "M10 -50 L-4 -32 0 -24 -9 -12 -4 -2 -9 10 -2 20 -3 30 12 50 8 30 11 20 3 10 8 -2 3 -12 11 -24 8 -32 Z"
    for x, y, scale in [(-86, -90, 1), (-56, -98, 1.25), (-22, -102, 1.3)]:
        art.inlay(move(stripe, x, y, scale=scale, turn=-6), "green0")

    # The near foreleg.
    art.shape(
        "M-6 -92 C0 -120 52 -116 52 -84 C50 -60 40 -48 42 -32 L52 0 H10 L8 -30 C0 -46 -10 -66 -6 -92 Z",
        "green",
        shadow=(9, 0),
    )
    art.inlay(rectangle(0, -13, 60, 20), "cream1")
    art.line("M24 0 v-10 M38 0 l-2 -10 M-103 0 v-9 M-91 0 v-9 M94 -27 l-2 -8 M103 -30 l-2 -8")

    # The ruff of leaves and the far ear.
    for turn in (-150, -112, -74):
        leaf(art, 42, -128, scale=0.95, turn=turn)
    melon_ear(art, 86, -178, scale=0.9, turn=14)

    # The head and the hooked snout, with a pale chin.
    art.shape(
        "M22 -134 C20 -184 84 -190 104 -156 C132 -154 150 -132 146 -100 "
        "C142 -92 126 -92 124 -100 Q124 -118 110 -116 L102 -96 C72 -76 24 -90 22 -134 Z",
        "green",
        highlight=4,
    )
    art.inlay("M18 -128 C40 -108 66 -128 94 -122 C120 -130 132 -120 130 -90 V-70 H18 Z", "cream1")
    art.inlay("M52 -182 Q70 -172 74 -158 Q80 -174 68 -184 Z M76 -180 Q90 -166 92 -150 Q98 -164 88 -178 Z", "green0")
    art.line("M118 -146 l-5 10 M131 -136 l-7 7", "green0", width=4)
    art.shape(ellipse(135, -98, 12, 7), "red2", edge=4)
    melon_ear(art, 36, -166, scale=1, turn=-42)

    # The eye, the brow and the tusk.
    art.eye(72, -139, 12, 12, iris="red0", lid=(0.85, 0.2))
    art.fill("M53 -158 L90 -144 86 -139 57 -148 Z", "ink")
    art.line("M64 -113 Q80 -100 106 -110")
    art.shape("M84 -106 Q94 -114 96 -130 Q106 -118 98 -107 Z", "white", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/rindstomp": rindstomp,
}
