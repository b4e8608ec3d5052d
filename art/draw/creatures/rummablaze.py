"""Rummablaze is a fire creature."""

from draw.creatures.common import flame
from draw.creatures.harbour_parts import cord
from draw.geometry import circle, ellipse, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def rummablaze() -> Drawing:
    """Draw a raccoon that lives in a burning dustbin and raises the lid like a hat."""
    art = Drawing(Frame(-126, -226, 249, 232))

    # The ringed tail, which ends in fire.
    art.shape(tube((-34, -26, 12), (-72, -34, 17), (-94, -62, 19), (-96, -82, 14)), "orange1")
    art.inlay(
        "M-52 -60 Q-48 -30 -58 0 H-76 Q-62 -30 -62 -60 Z M-66 -54 Q-80 -34 -104 -30 L-116 -48 Q-88 -48 -72 -66 Z "
        "M-120 -70 Q-96 -62 -74 -78 V-100 H-120 Z",
        "red0",
    )
    flame(art, -96, -76, scale=0.95, turn=-10)

    # The blaze.
    art.shape(
        "M-42 -76 C-66 -92 -72 -120 -66 -146 L-54 -132 C-62 -162 -44 -176 -48 -204 Q-26 -196 -18 -176 "
        "Q-14 -204 6 -220 Q8 -196 26 -188 L60 -190 C76 -150 74 -100 50 -76 Z",
        "flame",
        shadow=6,
    )
    art.fill(
        "M-36 -80 Q-54 -96 -52 -116 L-40 -108 Q-48 -146 -36 -176 Q-28 -160 -14 -156 Q-10 -180 0 -192 "
        "Q6 -170 30 -166 L50 -80 Z",
        "gold2",
    )

    # The raised arm and the lid.
    art.shape(tube((44, -84, 10), (82, -108, 9), (90, -160, 7)), "steel", shadow=4)
    cord(art, move("M-12 -12 V-24 H12 V-12", 70, -184, turn=24), "steel1", width=4)
    art.shape(move("M-50 0 Q0 -30 50 0 V7 H-50 Z", 70, -184, turn=24), "steel", shadow=(2, -6))
    art.shape(circle(91, -166, 10), "coal1")

    # The ears and the head.
    art.shape("M30 -150 Q40 -172 56 -172 Q64 -156 56 -136 Z", "steel0")
    art.shape("M-30 -134 Q-38 -160 -26 -172 Q-6 -168 2 -150 Z", "steel1")
    art.fill("M-23 -144 Q-27 -156 -23 -163 Q-12 -160 -8 -150 Z", "coal0")
    art.shape(
        "M-34 -122 C-30 -166 56 -168 62 -124 L76 -106 66 -104 70 -96 Q48 -76 16 -76 Q-20 -76 -42 -94 "
        "L-36 -100 -50 -104 Z",
        "steel",
        shadow=5,
    )

    # The mask, the brows and the muzzle.
    art.inlay("M-48 -104 Q-20 -152 20 -128 Q52 -152 76 -106 L60 -90 H-30 Z", "white")
    art.inlay("M-44 -100 Q-18 -142 18 -121 H26 Q52 -142 72 -102 Q50 -98 26 -110 Q0 -100 -24 -90 Z", "coal0")
    art.fill(ellipse(26, -94, 27, 15), "white")
    art.eye(0, -116, 11, 11, iris="orange1", lid=(0.85, 0.4))
    art.eye(46, -118, 8, 10, iris="orange1", lid=(0.4, 0.85))
    art.fill(ellipse(30, -106, 8, 5.5), "ink")
    art.shape("M8 -98 Q28 -91 46 -98 Q40 -82 27 -82 T8 -98 Z", "red0", edge=3.5)
    art.fill("M13 -96 l4 8 4 -7 Z M35 -95 l3 7 4 -8 Z", "white")

    # The bin, its ribs and its glowing vents.
    art.shape("M-46 -68 H56 L48 -4 Q4 4 -38 -4 Z", "iron", shadow=(10, 0), highlight=rectangle(38, -70, 7, 70))
    art.line("M-22 -46 l3 32 M-2 -44 l1 32 M18 -44 l-1 32 M37 -46 l-3 32", width=12)
    art.line("M-22 -46 l3 32 M-2 -44 l1 32 M18 -44 l-1 32 M37 -46 l-3 32", "orange0", width=7)
    art.line("M-20 -28 l1 14 M-1 -30 v18 M17 -28 v16 M35 -26 l-1 12", "gold1", width=6)
    art.shape(tube((-48, -72, 6), (4, -66, 6), (58, -72, 6)), "steel1")

    # The paw on the rim.
    art.shape(ellipse(-18, -68, 13, 10), "coal1")
    art.line("M-22 -59 v-7 M-14 -59 v-7", width=2.5)

    return art


DRAWINGS: Catalogue = {
    "creature/rummablaze": rummablaze,
}
