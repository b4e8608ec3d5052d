"""These are the things that players win. Each is centred on its origin."""

from draw.geometry import circle, ellipse, move, on_side, puff, rectangle, sparkle, star, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.props.common import PROP_FRAME
from draw.wardrobe.common import bead, leaf, polar

# Every coin is stamped with a wizard's hat.
_STAMP = "M-25 17 Q-20 10 -12 8 L-7 -13 -17 -11 Q-10 -30 4 -26 Q12 -10 16 7 Q26 8 30 14 Q4 28 -25 17 Z"


def coin() -> Drawing:
    """Draw a thick gold coin, stamped with a wizard's hat."""
    art = Drawing(PROP_FRAME)

    # The edge and the face.
    art.shape(ellipse(-4, 1, 45, 48), "gold0")
    art.shape(ellipse(4, 0, 45, 48), "gold", highlight=4, edge=4)
    art.fill(ellipse(4, 0, 35, 38), "gold0")
    art.fill(ellipse(2, 2, 32, 35), "orange1")

    # The stamp.
    art.fill(move(_STAMP, -2, 3), "wood1")
    art.fill(_STAMP, "gold2")
    art.fill("M-11 3 Q2 6 15 2 L16 8 Q2 12 -12 9 Z", "gold0")
    return art


def coins() -> Drawing:
    """Draw stacks of coins, with one leaning against them."""
    art = Drawing(PROP_FRAME)

    # The stacks, each a little crooked.
    for x, floor, count in ((-2, 18, 5), (-29, 36, 3), (30, 28, 3)):
        for index in range(count):
            left = x + (0, 2, -1, 2, -2)[index]
            y = floor - index * 13
            art.shape(
                union(ellipse(left, y + 3, 22, 10), rectangle(left - 22, y - 8, 44, 11)), "gold", shadow=(12, 0), edge=4
            )
            art.shape(ellipse(left, y - 8, 22, 9), "gold2", edge=4)
        art.fill(ellipse(left, y - 8, 13, 4.5), "gold1")

    # The leaning coin.
    art.shape(circle(14, 27, 23), "gold", shadow=3, highlight=3)
    art.fill(circle(14, 27, 16), "gold0")
    art.fill(move(_STAMP, 13, 27, scale=0.48), "gold2")
    art.fill(sparkle(40, -36, 12), "white")
    return art


def trophy() -> Drawing:
    """Draw the house cup, with a ribbon in the winning house's colour."""
    art = Drawing(PROP_FRAME)

    # The handles, the stem and the plinth.
    for side in (-1, 1):
        art.shape(on_side(tube((26, -36, 4), (44, -38, 4), (46, -19, 4), (22, -3, 4)), side), "gold", shadow=3)
    art.shape("M-7 6 H7 Q4 26 19 35 H-19 Q-4 26 -7 6 Z", "gold", shadow=(7, 0))
    art.shape("M-26 35 H26 L30 52 H-30 Z", "wood", shadow=(10, 0))
    art.fill(rectangle(-11, 40, 24, 7), "gold1")

    # The ribbon's tails.
    for side in (-1, 1):
        art.shape(on_side("M2 12 Q22 6 46 14 L37 21 43 32 Q22 20 2 20 Z", side), "ROBE", shadow=3, edge=4)

    # The bowl and its lip.
    art.shape(
        "M-33 -44 H33 C33 -10 22 10 0 11 C-22 10 -33 -10 -33 -44 Z",
        "gold",
        shadow=(11, -2),
        highlight="M19 -40 H27 Q26 -16 16 -4 Q20 -20 19 -40 Z",
    )
    art.shape(tube((-34, -47, 5), (34, -47, 5)), "gold", shadow=2, highlight=3)

    # The star and the ribbon's knot.
    art.shape(star(0, -19, 16), "ROBE1", edge=3)
    art.shape(tube((-7, 15, 6), (7, 15, 6)), "ROBE", shadow=3, edge=4)
    return art


def crown() -> Drawing:
    """Draw a gold crown with pearls on its points."""
    art = Drawing(PROP_FRAME)

    # The velvet cap and the gold.
    art.shape(ellipse(0, 2, 37, 28), "red", shadow=7)
    art.shape(
        "M-38 28 L-47 -20 Q-34 -2 -22 -2 Q-8 -10 0 -34 Q8 -10 22 -2 Q34 -2 47 -20 L38 28 Z",
        "gold",
        shadow=(9, 0),
        highlight=3,
    )

    # The pearls, the band and the gems.
    for x, y in ((-46, -23), (0, -37), (46, -23)):
        art.shape(circle(x, y, 7.5), "cream", shadow=3, highlight=2)
    art.shape(tube((-37, 31, 7), (0, 36, 7.5), (37, 31, 7)), "gold", shadow=4, highlight=2)
    art.shape("M0 -6 L11 9 0 24 -11 9 Z", "red", shadow=4, highlight=3, edge=4)
    for x in (-26, 26):
        bead(art, x, 13, 5.5, "blue")
    return art


def belt() -> Drawing:
    """Draw a champion's belt, to be laid over a figure's waist."""
    art = Drawing(Frame(-50, -26, 100, 52))

    # The strap and its side plates.
    art.shape("M-33 -12 Q0 -8 33 -12 C42 -14 42 3 34 6 Q0 15 -34 6 C-42 3 -42 -14 -33 -12 Z", "coal", shadow=4, edge=4)
    for side in (-1, 1):
        art.shape(on_side("M23 -7 L33 -8 Q36 -2 33 3 L23 6 Z", side), "gold1", edge=3)
        art.fill(circle(side * 28, -1, 2.6), "red1")

    # The great plate and its star.
    art.shape(
        "M-21 -11 L-11 -13 0 -18 11 -13 21 -11 Q25 10 0 18 Q-25 10 -21 -11 Z", "gold", shadow=3, highlight=2, edge=4
    )
    art.shape(circle(0, 0, 11), "red", shadow=2, edge=3)
    art.fill(star(0, 0, 9), "white")
    return art


def medal() -> Drawing:
    """Draw a gym's badge: a stone in the gym's colour, wreathed in gold laurel."""
    art = Drawing(PROP_FRAME)
    centre = (0, -8)

    # The ribbons.
    for side in (-1, 1):
        art.shape(on_side("M2 18 L22 10 36 47 23 43 14 54 Z", side), "GEM", shadow=(5, 0))

    # The laurel.
    for side in (-1, 1):
        for angle in (45, 75, 105, 135):
            art.shape(on_side(leaf(polar(centre, 31, angle + 14), angle - 36, 27, 16), side), "gold", shadow=3, edge=4)

    # The setting and the stone.
    art.shape(star(0, -43, 13), "gold1", edge=4)
    art.shape(circle(*centre, 34), "gold", shadow=4, highlight=3)
    art.shape(circle(*centre, 26), "GEM1", edge=4)
    art.inlay("M0 -8 L-40 -31 -40 40 0 40 Z", "GEM0")
    art.inlay("M0 -8 V-50 L40 -31 Z", "GEM2")
    art.fill(star(*centre, 17, inner=17, points=3), "GEM1")
    art.fill(sparkle(2, -10, 13), "white")
    return art


def chest() -> Drawing:
    """Draw a chest that is too full of gold to shut."""
    art = Drawing(PROP_FRAME)

    # The open lid.
    art.shape("M-42 -4 L-48 -32 Q-46 -48 -30 -48 H30 Q46 -48 48 -32 L42 -4 Z", "gold", shadow=(6, 0), highlight=3)
    art.shape("M-35 -4 L-40 -32 Q-39 -40 -29 -40 H29 Q39 -40 40 -32 L35 -4 Z", "wood0", edge=3)

    # The hoard.
    art.shape(
        puff((-38, 4), (-32, -11), (-16, -21), (2, -26), (20, -20), (34, -10), (38, 4), bulge=0.35),
        "gold",
        highlight=6,
        edge=4,
    )
    art.line("M-24 -7 q5 4 10 0 M-6 -15 q5 4 10 0", "gold0")
    art.shape("M21 -20 L31 -9 21 4 11 -9 Z", "teal", shadow=3, highlight=3, edge=4)

    # The box, its bands and its lock.
    art.shape("M-46 2 H46 L42 47 H-42 Z", "wood", shadow=(10, -5))
    art.line("M-40 28 H40", "wood0")
    for side in (-1, 1):
        art.shape(on_side("M33 4 H46 L43 48 H31 Z", side), "gold", shadow=3, edge=4)
    art.shape(rectangle(-49, 0, 98, 11), "gold", shadow=(0, -3), edge=4)
    art.shape("M-12 4 H12 V22 Q10 32 0 35 Q-10 32 -12 22 Z", "gold", shadow=3, highlight=2, edge=4)
    art.fill(union(circle(0, 15, 4.5), "M-2 16 H2 L4 26 H-4 Z"), "ink")
    art.fill(sparkle(-22, -27, 11), "white")
    return art


def gift() -> Drawing:
    """Draw a present with a big bow."""
    art = Drawing(PROP_FRAME)

    # The box and its lid, with the ribbon across them.
    art.shape(rectangle(-38, -4, 76, 53), "red", shadow=(12, 0))
    art.inlay(rectangle(-40, -4, 80, 12), "red0")
    art.inlay(rectangle(-9, -4, 20, 60), "gold1")
    art.inlay(rectangle(-9, -4, 20, 12), "gold0")
    for x, y in ((-24, 20), (-19, 38), (24, 19), (28, 38)):
        art.fill(circle(x, y, 4), "red2")
    art.shape(rectangle(-45, -20, 90, 21), "red", shadow=(11, 0), highlight=3)
    art.inlay(rectangle(-10, -22, 22, 26), "gold1")

    # The bow.
    for side in (-1, 1):
        art.shape(on_side("M2 -24 C8 -58 44 -56 38 -34 C34 -22 16 -21 2 -24 Z", side), "gold", shadow=4, highlight=3)
        art.fill(on_side("M8 -26 Q18 -42 26 -36 Q24 -28 8 -26 Z", side), "wood1")
    art.shape(ellipse(0, -27, 10, 9), "gold", shadow=3, edge=4)
    return art


def question() -> Drawing:
    """Draw a mystery box, from which something is peeping."""
    art = Drawing(PROP_FRAME)

    # The gap and the eyes in it.
    art.shape("M-38 -12 V-26 L36 -42 38 -12 Z", "ink")
    for x, y in ((8, -24), (25, -26)):
        art.fill(ellipse(x, y, 5.5, 6.5), "gold1")
        art.fill(ellipse(x + 1, y, 2, 4), "ink")

    # The box and its tilted lid.
    art.shape(rectangle(-44, -15, 88, 66), "violet", shadow=(10, -4))
    for side in (-1, 1):
        art.shape(on_side("M45 -16 H27 L45 2 Z M45 52 H27 L45 34 Z", side), "gold1", edge=4)
    art.shape(move(rectangle(-46, -7, 92, 14), -2, -34, turn=-14), "gold", shadow=(10, -3), highlight=3)

    # The question mark.
    hook = tube((-11, 6, 5), (-7, -3, 5), (4, -5, 5), (14, 2, 5), (11, 13, 5), (3, 19, 5), (2, 25, 5))
    art.shape(hook, "white", edge=4)
    art.shape(circle(2, 40, 5.5), "white", edge=4)
    return art


DRAWINGS: Catalogue = {
    "prop/belt": belt,
    "prop/chest": chest,
    "prop/coin": coin,
    "prop/coins": coins,
    "prop/crown": crown,
    "prop/gift": gift,
    "prop/medal": medal,
    "prop/question": question,
    "prop/trophy": trophy,
}
