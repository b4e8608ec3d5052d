"""Bouqueen is a grass creature, and the last form of Wobblebud and Twirlingo."""

from draw.creatures.coast_parts import banana_leaf, leaf
from draw.creatures.hibiscus import flamingo_head, hibiscus
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bouqueen() -> Drawing:
    """Draw a haughty flamingo whose body is a whole bouquet, tied with a ribbon."""
    art = Drawing(Frame(-155, -266, 299, 273))

    # The stems are her legs, and one steps high.
    art.shape(union(tube((-14, -64, 7), (-8, -34, 6), (-14, -6, 5)), "M-32 0 Q-14 -22 20 -4 L18 0 Z"), "green1")
    art.shape(tube((-6, -62, 7), (44, -56, 6), (56, -28, 5)), "green1")
    leaf(art, 54, -32, scale=0.6, turn=130, lit=True)

    # The fan of leaves is her tail.
    for turn, scale, lit in [(-88, 1.1, False), (-62, 1.2, True), (-36, 1.25, False), (-12, 1.15, True)]:
        banana_leaf(art, -34, -124, scale=scale, turn=turn, lit=lit)

    # The neck.
    art.shape(tube((22, -112, 22), (58, -134, 15), (58, -164, 12), (42, -190, 12), (52, -212, 13)), "pink", shadow=6)

    # The flowers.
    hibiscus(art, -46, -176, 30, petal="gold1", heart="orange0")
    hibiscus(art, -82, -138, 30, petal="pink1", heart="pink0")
    hibiscus(art, 4, -154, 28, petal="white", heart="pink1")
    hibiscus(art, -36, -132, 35, petal="red1", heart="red0")

    # The wrapping of two great leaves, and its bow.
    art.shape("M54 -128 C52 -92 20 -70 -2 -56 H-24 C-24 -96 10 -124 54 -128 Z", "green", shadow=6, highlight=4)
    art.shape("M-100 -112 C-50 -120 -4 -104 -2 -56 H-26 C-56 -68 -86 -84 -100 -112 Z", "lime", shadow=7)
    art.line("M-74 -102 Q-38 -92 -18 -66", "green0")
    art.shape("M-14 -60 L-52 -30 -40 -30 -38 -18 Z", "gold0", edge=4)
    art.shape("M-14 -60 C-56 -92 -64 -36 -14 -60 C30 -92 36 -36 -14 -60 Z", "gold", shadow=3)
    art.shape(circle(-14, -60, 8), "gold1", edge=4)

    # The crown of leaves, and the head.
    for x, turn in [(44, -50), (70, 8), (55, -20)]:
        leaf(art, x, -226, scale=0.55, turn=turn, lit=x == 55)
    flamingo_head(art, 64, -208, scale=1.15, turn=-8)
    art.eye(62, -211, 12, 13, iris="green0", lid=(0.75, 0.15))
    art.line("M50 -221 l-9 -5 M50 -217 l-10 0")
    art.fill(ellipse(54, -191, 8, 4), "red2")

    return art


DRAWINGS: Catalogue = {
    "creature/bouqueen": bouqueen,
}
