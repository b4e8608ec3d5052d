"""Flambristle is a fire creature, and grows from Pricklecake."""

from functools import partial

from draw.creatures.birthday import candle
from draw.geometry import circle, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def flambristle() -> Drawing:
    """Draw a grumpy hedgehog who is a tiered birthday cake, with far too many candles."""
    art = Drawing(Frame(-175, -266, 333, 273))

    # The far legs, with the front paw raised to stamp.
    art.shape(tube((-34, -40, 13), (-28, -10, 11), (-16, -9, 9)), "cream0")
    art.shape(tube((56, -48, 13), (84, -36, 11), (96, -22, 10)), "cream0")

    # The near legs and their claws.
    for x in (-76, 22):
        art.shape(move("M-16 -48 H18 L12 -18 Q30 -16 30 0 H-18 Q-24 -24 -16 -48 Z", x), "cream", shadow=(7, 0))
        art.line(move("M8 -1 v-7 M18 -1 v-7", x))

    # The tiers lean backwards, and each bristles with candles.
    tier = partial(move, x=-26, y=-34, turn=-7)
    candle(art, -108, -70, scale=0.85, turn=-62, stripe="green1")
    candle(art, -94, -122, scale=0.9, turn=-44, stripe="blue1")
    candle(art, -68, -164, scale=0.95, turn=-28)
    candle(art, -42, -172, scale=1.1, turn=-7, stripe="blue1")
    candle(art, -18, -170, scale=0.95, turn=16, stripe="green1")
    for half, top, foot in [(38, -138, -92), (62, -98, -48), (84, -54, 0)]:
        sponge = f"M{-half} {top + 10} q0 -10 12 -10 H{half - 12} q12 0 12 10 V{foot} Q0 {foot + 12} {-half} {foot} Z"
        art.shape(tier(sponge), "red", shadow=(10, 0))
        art.inlay(tier(rectangle(-half, foot - 14, 2 * half, 7)), "orange1")
        art.inlay(tier(f"M-96 {top - 4} v18" + " q12 24 24 0" * 8 + " v-18 Z"), "cream1")
        art.line(tier(f"M{16 - half} {top + 7} H{half - 16}"), "white", width=5)

    # The mane of spiky icing.
    mane = (
        "M60 -54 L14 -50 26 -66 -6 -76 18 -90 -8 -112 22 -116 10 -146 42 -134 44 -164 66 "
        "-140 80 -162 88 -134 104 -142 102 -100 Z"
    )
    art.shape(mane, "flame", shadow=6, highlight=4)

    # The face, the ear and the nose.
    art.shape(circle(34, -110, 11), "cream1")
    art.fill(circle(34, -110, 5), "pink1")
    art.shape(
        "M32 -88 C32 -118 56 -126 74 -112 C92 -130 110 -116 114 -98 Q128 -92 144 -94 C140 "
        "-64 104 -48 72 -48 C46 -48 32 -64 32 -88 Z",
        "cream",
        shadow=5,
    )
    art.shape(circle(143, -94, 8), "red1", edge=4)
    art.fill(circle(145, -97, 2.5), "white")

    # The scowl.
    art.eye(63, -91, 12, 13, iris="orange0", lid=(0.9, 0.3))
    art.eye(100, -97, 7.5, 11, iris="orange0", lid=(0.3, 0.9))
    art.shape("M72 -66 Q90 -80 116 -75 Q108 -58 76 -58 Z", "white", edge=4)
    art.line("M86 -72 l1 12 M99 -75 l1 12", width=2.5)

    return art


DRAWINGS: Catalogue = {
    "creature/flambristle": flambristle,
}
