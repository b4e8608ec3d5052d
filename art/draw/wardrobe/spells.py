"""The shop's spells fly to the right, and their origin is the point of impact."""

from draw.geometry import Outline, circle, ellipse, move, puff, sparkle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.wardrobe.common import half_leaf, leaf, polar

_FRAME = Frame(-150, -70, 210, 140)


def frog() -> Drawing:
    """Draw a frog that has been flung, and is enjoying it."""
    art = Drawing(_FRAME)

    # The streaks of speed.
    art.line("M-138 -4 h34 M-122 -34 h44 M-120 44 h30", "GEM2", width=4)

    # The far leg and the near one.
    art.shape(union(tube((-34, -4, 10), (-60, -20, 7), (-84, -14, 4)), _webbed_foot(-82, -14, -80)), "green1")
    art.shape(union(tube((-34, 12, 13), (-62, 14, 8), (-88, 24, 4)), _webbed_foot(-86, 23, -105)), "green", shadow=4)

    # The body, with its bulging eyes and its belly.
    body = union(ellipse(-14, 6, 34, 22), ellipse(8, 0, 29, 23), circle(-3, -22, 13), circle(21, -22, 12))
    art.shape(body, "green", highlight=3)
    art.inlay(ellipse(6, 27, 40, 17), "green2")
    art.fill(circle(-32, -4, 4), "green0")
    art.fill(circle(-23, -8, 2.5), "green0")

    # The face.
    art.eye(-2, -22, 8.5, 9, iris="gold0")
    art.eye(22, -22, 7.5, 8.5, iris="gold0")
    art.shape("M-4 -4 Q16 0 33 -6 Q30 14 14 13 Q0 12 -4 -4 Z", "red0", edge=4)
    art.inlay(ellipse(12, 13, 11, 7), "pink1")

    # The scarf and the arm.
    art.shape("M-18 -14 Q-32 -36 -56 -38 L-50 -30 -58 -24 Q-36 -24 -20 -8 Z", "ROBE", shadow=3, edge=4)
    art.shape(tube((-18, -14, 4), (-18, 6, 5), (-6, 25, 4)), "ROBE", shadow=2, edge=4)
    art.shape(union(tube((-24, 20, 5), (-20, 34, 4), (-6, 40, 3)), _webbed_foot(-8, 40, 100)), "green1", edge=4)
    return art


def bubbles() -> Drawing:
    """Draw a stream of soap bubbles, with a goldfish riding in the biggest."""
    art = Drawing(_FRAME)

    # The bubbles, from the smallest to the biggest.
    for x, y, radius in (
        (-132, 2, 6),
        (-112, -14, 9),
        (-100, 18, 12),
        (-50, 34, 9),
        (-72, -22, 16),
        (-52, 6, 19),
        (0, 0, 35),
    ):
        art.shape(circle(x, y, radius), "GEM1", edge=4)
        art.fill(circle(x + radius * 0.06, y - radius * 0.08, radius * 0.82), "GEM2")
        art.fill(move(subtract(circle(0, 0, 70), circle(14, -16, 76)), x, y, scale=radius / 100), "pink1")
        art.fill(ellipse(x + radius * 0.42, y - radius * 0.5, radius * 0.26, radius * 0.14, turn=40), "white")

    # The goldfish.
    art.shape("M-6 2 L-22 -10 Q-17 2 -21 13 Z M-2 -6 L0 -16 10 -8 Z", "orange0", edge=3)
    art.shape(ellipse(5, 2, 15, 11), "orange", shadow=3, edge=4)
    art.fill(circle(11, -1, 4.2), "white")
    art.fill(circle(12, -1, 2.4), "ink")

    # The glints.
    art.fill(sparkle(-38, -38, 9) + sparkle(-78, 36, 7), "white")
    return art


def rose() -> Drawing:
    """Draw a thrown rose, in a wake of its own petals."""
    art = Drawing(_FRAME)

    # The thorns, the leaves and the stem.
    art.shape("M-112 2 l-6 -14 16 10 Z M-88 0 l-6 15 16 -12 Z M-52 4 l-7 -15 18 13 Z", "green2", edge=4)
    for root, angle in (((-62, 2), -52), ((-40, 5), -130)):
        art.shape(leaf(root, angle, 40, 22), "green", shadow=half_leaf(root, angle, 40), edge=4)
    art.shape(tube((-138, 8, 2), (-98, -1, 4), (-56, 5, 4.5), (-20, 0, 5)), "green", shadow=3)

    # The outer petals.
    for angle in range(20, 380, 72):
        art.shape(ellipse(*polar((0, 0), 20, angle), 21, 16, turn=angle), "ROBE", shadow=4, highlight=3, edge=4)

    # The furled heart of the flower.
    art.shape(circle(1, 0, 21), "ROBE0", edge=3)
    for angle in (0, 120, 240):
        art.shape(
            move("M-19 -8 C-14 -26 18 -26 21 0 C10 -12 -4 -13 -19 -8 Z", 1, 0, turn=angle), "ROBE", highlight=3, edge=3
        )
    art.shape(circle(1, 0, 9), "ROBE2", edge=3)
    art.line("M8 4 C-2 8 -5 -4 3 -2", width=2.5)

    # The loose petals and the glints.
    for x, y, angle in ((-52, -40, 20), (-106, -26, -30), (-98, 32, 50), (-128, 28, 0)):
        petal = move("M9 0 C2 -10 -12 -8 -8 0 C-12 8 2 10 9 0 Z", x, y, turn=angle)
        art.shape(petal, "ROBE", highlight=3, edge=4)
    art.fill(sparkle(-128, -14, 8) + sparkle(-34, 46, 8), "white")
    return art


def ghost() -> Drawing:
    """Draw the ghost of a very small wizard, wailing as it comes."""
    art = Drawing(_FRAME)

    # The wisps.
    for x, y in ((-92, -30), (-104, 32)):
        art.shape(move("M9 0 C9 12 -8 10 -14 3 L-28 0 -14 -4 -18 -9 C-4 -10 9 -12 9 0 Z", x, y), "GEM1", edge=4)
        art.fill(circle(x + 1, y, 4), "GEM2")

    # The sheet.
    art.shape(
        "M35 0 C35 28 8 38 -18 32 C-36 28 -48 42 -72 36 Q-62 30 -60 22 C-84 26 -104 -2 -138 8 "
        "C-120 -18 -96 -8 -74 -12 C-50 -16 -34 -36 -2 -35 C20 -34 35 -22 35 0 Z",
        "pale",
        shadow=(2, -7),
        highlight=ellipse(8, -8, 40, 30),
    )

    # The face.
    art.bead_eye(2, -7, 6, 9, glow="GEM1")
    art.bead_eye(23, -8, 5, 8.5, glow="GEM1")
    art.shape(ellipse(14, 13, 7, 9), "coal0", edge=3)
    art.inlay(ellipse(13, 21, 6, 5), "pink1")
    art.fill(ellipse(-9, 6, 6, 3.5), "pink1")

    # The reaching arm.
    art.shape("M-24 16 C-16 20 -4 22 -2 34 C-2 44 -22 40 -30 28", "steel2", edge=4)

    # The hat.
    art.shape(ellipse(-12, -32, 33, 7, turn=-18), "ROBE", shadow=3, edge=4)
    art.shape("M-29 -29 Q-32 -48 -52 -56 C-32 -68 -12 -60 2 -39 Q-12 -30 -29 -29 Z", "ROBE", shadow=(6, 0), edge=4)
    art.inlay("M-34 -36 Q-16 -36 -2 -46 L6 -36 -30 -24 Z", "gold1")
    return art


def wave() -> Drawing:
    """Draw a breaking wave with a crest of foam."""
    art = Drawing(_FRAME)

    # The water, which curls over at the front.
    art.shape(
        "M-140 22 C-116 24 -112 0 -92 -2 Q-98 12 -86 12 C-62 6 -56 -42 -8 -42 C20 -42 36 -24 30 -6 "
        "C18 -22 -8 -14 -6 6 C-4 24 18 26 36 16 C30 40 0 46 -30 40 C-60 32 -100 46 -140 22 Z",
        "blue",
        shadow=(2, -8),
    )
    art.inlay("M0 -22 C-30 -22 -34 26 8 30 L40 10 30 -20 Z", "blue0")
    art.line("M-92 22 C-62 18 -54 -8 -38 -20 M-56 24 Q-42 16 -36 -2", "blue2", width=4)

    # The foam.
    crest = (
        (-56, -22),
        (-44, -39),
        (-22, -47),
        (2, -47),
        (23, -38),
        (34, -20),
        (30, -3),
        (17, -10),
        (4, -21),
        (-16, -27),
        (-38, -24),
    )
    art.shape(puff(*crest, bulge=0.42), "snow", shadow=3, highlight=8, edge=4)
    art.shape(puff((-112, 6), (-103, -5), (-90, -8), (-82, 0), (-96, 2), bulge=0.45), "white", edge=4)

    # The spray.
    for x, y, radius in ((-72, -34, 6), (-90, -22, 4), (-122, 0, 4), (-58, -52, 3.5)):
        art.shape(circle(x, y, radius), "blue2", edge=4)
    return art


def rainbow() -> Drawing:
    """Draw a cut diamond that splits the light behind it into a rainbow."""
    art = Drawing(_FRAME)

    # The ribbon, with one stripe of each colour.
    art.shape(_ribbon(-30, 30), "violet1")
    for top, colour in ((-30, "red1"), (-20, "orange1"), (-10, "gold1"), (0, "green1"), (10, "blue1")):
        art.inlay(_ribbon(top, top + 11), colour)

    # The diamond and its facets.
    art.shape("M36 0 L-10 -37 -30 -20 V20 L-10 37 Z", "GEM1")
    art.fill("M36 0 L-10 -37 -10 -13 Z M-30 -20 L-10 -13 -30 0 Z", "white")
    art.fill("M36 0 L-10 -13 V13 Z M-30 -20 L-10 -37 V-13 Z M-30 0 L-10 13 -30 20 Z", "GEM2")
    art.fill("M36 0 L-10 37 V13 Z", "GEM0")

    # The stars.
    for x, y, radius in ((-58, -48, 10), (-110, -26, 7), (-62, 42, 8)):
        art.shape(star(x, y, radius, turn=x), "gold2", edge=4)
    art.fill(sparkle(20, -34, 12) + sparkle(14, 38, 8) + sparkle(-120, 34, 8), "white")
    return art


def wyrm() -> Drawing:
    """Draw a dragon with a mane of flame and its jaws wide open."""
    art = Drawing(_FRAME)

    # The mane of fire.
    art.shape(
        "M-8 -26 C-30 -40 -56 -30 -80 -40 Q-78 -28 -68 -24 Q-82 -20 -96 -26 Q-94 -12 -84 -8 Q-96 0 -104 -8 "
        "C-112 -26 -126 -20 -136 -30 Q-138 -18 -130 -13 L-144 -10 Q-136 6 -120 8 L-90 16 -50 10 Q-54 26 -68 32 "
        "Q-54 38 -44 32 Q-44 42 -52 48 Q-26 50 -12 30 Z",
        "flame",
        highlight=7,
    )

    # The winding body and its belly.
    body = tube((-134, -4, 2), (-114, 0, 7), (-92, 20, 11), (-68, 12, 14), (-50, -8, 16), (-22, -4, 18))
    art.shape(body, "ROBE", highlight=3)
    art.inlay(subtract(body, move(body, 0, -8)), "cream1")

    # The fire in its throat, and the lower jaw.
    art.shape("M-14 -4 H26 L20 24 H-14 Z", "red0")
    art.fill(star(16, 9, 19, inner=11, points=8), "gold1")
    art.fill(circle(16, 9, 8), "white")
    art.shape("M16 28 l6 -11 3 13 Z", "white", edge=3)
    art.shape("M-28 4 Q-14 8 -4 18 Q10 26 28 27 C28 42 -14 40 -30 20 Z", "ROBE", shadow=4)

    # The horns and the head.
    art.shape(tube((-6, -30, 5), (-16, -46, 4), (-32, -56, 1.5)), "cream0", edge=4)
    art.shape("M22 -8 l4 13 6 -14 Z M8 -5 l4 10 5 -11 Z", "white", edge=3)
    art.shape(
        "M-36 0 C-42 -28 -12 -42 6 -28 Q14 -22 22 -25 C34 -34 42 -18 36 -8 Q14 -4 -4 -2 Q-10 4 -14 14 Q-30 16 -36 0 Z",
        "ROBE",
        shadow=4,
        highlight=3,
    )
    art.shape(tube((-24, -24, 6), (-40, -38, 4), (-62, -46, 1.5)), "cream", shadow=2, edge=4)
    art.eye(-6, -18, 9, 9, lid=(0.95, 0.2))
    art.fill(ellipse(29, -19, 3, 2), "ink")

    # The embers.
    art.fill(sparkle(-118, 30, 9) + sparkle(-92, -38, 8) + sparkle(-70, 44, 6), "gold2")
    return art


def _webbed_foot(x: float, y: float, angle: float) -> Outline:
    """Return a frog's foot with three round toes. At angle 0 they point straight up."""
    toes = (tube((x, y, 3.5), (*polar((x, y), 13, angle + spread), 3.5)) for spread in (-42, 0, 42))
    return union(*toes)


def _ribbon(top: float, bottom: float) -> str:
    """Return one wavy stripe that narrows to the left. Its edges are given where it leaves the diamond."""
    return (
        f"M-14 {top} C-50 {top - 22} -76 {top * 0.7 + 4} -96 {top * 0.55 + 8} "
        f"Q-118 {top * 0.4 + 12} -140 {top * 0.15 - 2} V{bottom * 0.15 - 2} "
        f"Q-118 {bottom * 0.4 + 12} -96 {bottom * 0.55 + 8} C-76 {bottom * 0.7 + 4} -50 {bottom - 22} -14 {bottom} Z"
    )


DRAWINGS: Catalogue = {
    "spell/bubbles": bubbles,
    "spell/frog": frog,
    "spell/ghost": ghost,
    "spell/rainbow": rainbow,
    "spell/rose": rose,
    "spell/wave": wave,
    "spell/wyrm": wyrm,
}
