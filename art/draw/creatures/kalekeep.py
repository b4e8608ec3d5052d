"""Kalekeep is a grass creature, and the last form of Slawly and Slawdash."""

from draw.geometry import circle, move, puff
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def kalekeep() -> Drawing:
    """Draw a great horned snail whose cabbage has grown into a castle."""
    art = Drawing(Frame(-151, -260, 301, 269))

    # The towers and the flower on the tallest of them.
    _tower(art, -98, -158, scale=0.8)
    _tower(art, -12, -158, scale=0.7)
    _tower(art, -52, -186, scale=1)
    art.shape(puff((-62, -242), (-52, -250), (-42, -242), (-46, -230), (-58, -230), bulge=0.75), "pink1", edge=4)
    art.fill(circle(-52, -239, 4.5), "gold1")

    # The mane of kale.
    art.shape(
        "M70 -194 Q50 -212 26 -202 L36 -190 Q16 -188 8 -170 L26 -166 Q10 -154 12 -134 L30 -138 "
        "Q20 -120 28 -102 L70 -90 Z",
        "green",
        shadow=6,
    )

    # The stalks, which branch like antlers.
    stalks = "M70 -186 Q66 -206 52 -218 M96 -188 Q98 -208 104 -218"
    art.line(stalks, width=13)
    art.line(stalks, "green1", width=7)
    leaf = "M0 0 C-16 -10 -14 -30 0 -44 C14 -30 16 -10 0 0 Z"
    for x, y, turn, scale in [(64, -206, 10, 0.75), (100, -206, 62, 0.8), (54, -216, -46, 1), (103, -214, 8, 0.9)]:
        art.shape(move(leaf, x, y, turn=turn, scale=scale), "green", shadow=(6, 0))

    # The body, with plates down its breast and a green frill round its foot.
    art.shape(
        "M-144 -30 C-110 -20 -60 -40 10 -44 C54 -70 40 -110 42 -150 L100 -136 C96 -110 124 -86 122 -52 "
        "C120 -28 126 -22 138 -16 C134 4 104 2 90 -2 Q66 6 44 -2 Q20 6 -4 -2 Q-30 6 -54 -2 C-100 4 -136 0 -144 -30 Z",
        "cream",
        shadow=9,
    )
    art.inlay("M72 -130 C70 -90 96 -66 78 -10 H140 V-130 Z", "gold2")
    art.line("M76 -100 q14 4 28 -4 M82 -82 q16 4 32 -4 M86 -64 q16 5 34 -2 M86 -46 q16 6 34 0", "cream0")
    art.inlay(
        "M-150 -16 Q-110 -6 -84 -16 Q-66 -6 -50 -18 Q-28 -6 -6 -18 Q18 -6 40 -20 Q62 -8 82 -24 "
        "Q104 -14 124 -32 L150 -20 V10 H-150 Z",
        "green1",
    )

    # The heart of the cabbage, cut into battlements.
    art.shape(
        "M-116 -90 L-114 -146 H-96 V-134 H-82 V-148 H-62 V-136 H-46 V-148 H-26 V-134 H-12 V-146 H8 L14 -90 "
        "C14 -10 -116 -10 -116 -90 Z",
        "lime",
        shadow="M-120 -150 H-102 V-60 H-120 Z",
    )

    # The gate, with a light behind its bars.
    art.shape("M-70 -60 V-100 C-70 -128 -32 -128 -32 -100 V-60 Z", "gold1")
    art.line("M-58 -118 V-64 M-44 -118 V-64 M-69 -104 H-33 M-69 -90 H-33", "wood0")

    # The outer leaves and their veins.
    art.shape(
        "M-40 -24 C10 -14 44 -46 40 -96 Q52 -110 46 -126 C32 -132 20 -128 14 -118 "
        "C0 -122 -12 -112 -10 -100 C-26 -98 -30 -88 -28 -78 C-48 -70 -54 -44 -40 -24 Z",
        "green",
        shadow=8,
        highlight=4,
    )
    art.line("M-20 -32 Q12 -60 28 -112 M4 -60 l22 -6 M6 -64 l-18 -16 M18 -86 l-10 -16", "green2")
    art.shape(
        "M-34 -22 C-90 -10 -136 -40 -134 -92 Q-144 -104 -144 -124 C-134 -132 -120 -128 -114 -118 "
        "C-100 -122 -88 -112 -90 -100 C-74 -100 -68 -88 -70 -78 C-56 -78 -48 -70 -50 -60 C-36 -54 -30 -38 -34 -22 Z",
        "green",
        shadow=11,
        highlight=4,
    )
    art.line("M-48 -32 Q-96 -54 -124 -110 M-80 -51 l-26 0 M-84 -55 l-2 -24 M-104 -77 l-16 -2", "green2")

    # The beard.
    art.shape("M84 -126 Q86 -106 102 -92 L106 -106 116 -98 Q124 -114 120 -128 Z", "green", shadow=4, edge=4)

    # The head, with its helmet of green.
    art.shape(
        "M42 -156 C40 -202 104 -206 114 -170 C126 -166 144 -164 143 -144 C142 -122 112 -116 88 -118 "
        "C60 -118 44 -132 42 -156 Z",
        "cream",
        shadow=7,
    )
    art.inlay("M30 -210 H130 V-164 L106 -158 96 -168 64 -178 Q58 -156 30 -140 Z", "green2")

    # The eye and the brow.
    art.eye(82, -159, 13, 13, iris="green1", lid=(0.8, 0.15))
    art.fill("M62 -177 L101 -163 97 -157 66 -168 Z", "ink")

    # The nostril and the mouth.
    art.line("M130 -153 l3 3", width=4)
    art.line("M88 -135 Q110 -124 138 -135 M85 -132 l5 -6")

    return art


def _tower(art: Drawing, x: float, y: float, *, scale: float) -> None:
    """Add a tower with a roof of red cabbage, whose eaves are centred on a point."""
    art.shape(move("M-18 0 H18 V80 H-18 Z", x, y, scale=scale), "cream", shadow=(8, 0))
    art.fill(move("M-4 28 V16 C-4 7 8 7 8 16 V28 Z", x, y, scale=scale), "ink")
    roof = "M0 -48 C6 -30 30 -22 26 0 Q16 6 9 -1 Q0 7 -9 -1 Q-16 6 -26 0 C-30 -22 -6 -30 0 -48 Z"
    art.shape(move(roof, x, y, scale=scale), "violet", shadow=(9, 0))
    art.line(move("M2 -30 Q8 -18 4 -4 M6 -14 l9 -5", x, y, scale=scale), "violet2")


DRAWINGS: Catalogue = {
    "creature/kalekeep": kalekeep,
}
