"""These are the things that players use. Each is centred on its origin."""

from draw.geometry import circle, ellipse, intersect, move, on_side, rectangle, sparkle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.props.common import PROP_FRAME


def potion() -> Drawing:
    """Draw a round flask of healing draught."""
    art = Drawing(PROP_FRAME)

    # The cork and the glass.
    art.shape("M-12 -53 H12 L9 -34 H-9 Z", "tan", shadow=(6, 0))
    art.shape("M-12 -34 H12 V-21 C52 -6 48 52 0 52 C-48 52 -52 -6 -12 -21 Z", "blue2")

    # The draught, which is sloshing.
    draught = "M-32 2 C-14 -12 6 10 31 0 C42 24 28 47 0 47 C-28 47 -42 24 -32 2 Z"
    art.fill(draught, "red1")
    art.fill(subtract(draught, move(draught, 8, -7)), "red0")
    art.fill("M1 18 C6 6 19 11 16 22 Q13 30 1 37 Q-11 30 -14 22 C-17 11 -4 6 1 18 Z", "white")
    art.fill(circle(-4, -12, 4), "red2")
    art.fill(circle(3, -23, 2.5), "red2")

    # The shine and the lip.
    art.line("M16 -12 Q26 -6 30 4", "white", width=5)
    art.shape(tube((-14, -34, 5), (14, -34, 5)), "snow", shadow=3)
    return art


def orb() -> Drawing:
    """Draw a catcher's lantern: a glowing glass globe in a gold cage."""
    art = Drawing(PROP_FRAME)

    # The ring to throw it by.
    art.shape(subtract(ellipse(0, -41, 16, 14), ellipse(0, -41, 9, 7)), "gold1", edge=4)

    # The glass and the light inside it.
    art.shape(ellipse(0, 7, 43, 40), "teal", shadow=7)
    art.fill(circle(1, 7, 28), "blue2")
    art.fill(star(0, 9, 21, inner=7, points=4), "white")
    art.line("M34 -5 Q38 2 37 10", "white", width=4)

    # The two ribs of the cage.
    for side in (-1, 1):
        rib = tube((13, -24, 2.5), (24, -7, 2.5), (25, 20, 2.5), (13, 42, 2.5))
        art.shape(on_side(rib, side), "gold1", edge=3)

    # The cap and the foot.
    art.shape("M-28 -22 Q-16 -28 -12 -39 H12 Q16 -28 28 -22 Q0 -13 -28 -22 Z", "gold", shadow=(9, -2), highlight=3)
    art.shape("M-21 39 Q0 45 21 39 L15 52 H-15 Z", "gold", shadow=(8, 0))
    return art


def yarn() -> Drawing:
    """Draw a ball of yarn, whose loose end curls away from it."""
    art = Drawing(PROP_FRAME)

    # The loose end.
    end = "M-6 36 C6 54 34 54 44 42 C52 30 38 24 35 35 C33 46 46 53 53 49"
    art.line(end, width=12)
    art.line(end, "pink1", width=5)

    # The ball, and the strands that were wound first.
    ball = circle(-5, -4, 44)
    art.shape(ball, "pink1")
    art.inlay(subtract(ball, move(ball, 6, -8)), "pink0")
    art.line("M-46 -14 Q-34 -22 -14 -22 M-37 -31 Q-22 -38 -2 -34 M-47 2 Q-38 -6 -22 -8", "red0")
    art.line("M10 -16 Q26 -12 37 -2 M4 -1 Q20 4 32 15 M-2 14 Q12 19 21 29 M-5 28 Q2 31 6 37", "red0")

    # The band that was wound last lies across the others.
    band = intersect("M4 -52 Q-34 -20 -38 36 L-8 48 Q-6 -10 34 -34 Z", ball)
    art.shape(band, "pink1", edge=4)
    art.inlay(subtract(ball, move(ball, 6, -8)), "pink0")
    art.line("M11 -43 Q-23 -14 -27 32 M20 -38 Q-14 -10 -17 36", "red0")
    art.line("M26 -21 Q31 -18 33 -13", "white", width=4)
    return art


def book() -> Drawing:
    """Draw a fat spell book with a moon on its cover."""
    art = Drawing(PROP_FRAME)

    # The back cover, the pages and the bookmark.
    art.shape("M-40 -30 H42 V47 H-28 Q-42 47 -42 34 Z", "violet0")
    art.shape("M-28 26 H37 Q33 34 38 41 H-28 Q-38 34 -28 26 Z", "cream1", edge=3)
    art.line("M-24 35 H30", "cream0", width=2)
    art.shape("M-16 30 H-2 V55 L-9 49 -16 55 Z", "red1", edge=4)

    # The front cover, its spine and its corners.
    art.shape("M-42 34 V-38 Q-42 -50 -30 -50 H42 V27 H-30 Q-38 27 -42 34 Z", "violet", highlight=3)
    art.inlay(rectangle(-44, -52, 17, 90), "violet0")
    art.inlay(rectangle(-44, -36, 17, 6) + rectangle(-44, 8, 17, 6), "gold1")
    art.shape("M24 -50 H42 V-32 Z M24 27 H42 V9 Z", "gold1", edge=4)

    # The moon, the star and the clasp.
    art.shape(subtract(circle(4, -11, 22), circle(14, -18, 17)), "gold", shadow=3, edge=4)
    art.fill(sparkle(15, -19, 11), "white")
    art.shape(tube((38, -10, 6), (44, -10, 6)), "gold", shadow=2, edge=4)
    return art


def scroll() -> Drawing:
    """Draw a quest: a map with a trail to follow, under a wax seal."""
    art = Drawing(PROP_FRAME)

    # The sheet.
    art.shape(
        "M-36 -38 H36 C30 -14 40 10 38 38 H-34 C-30 22 -34 12 -36 6 L-29 1 -37 -3 Q-41 -22 -36 -38 Z",
        "cream",
        shadow=(7, 0),
    )
    art.inlay(rectangle(-44, -40, 88, 13), "cream0")

    # The trail and the cross at its end.
    art.line("M-21 20 l5 -5 M-8 11 l7 -1 M7 6 l1 -5 M-23 -17 h16 M-23 -8 h10", "wood1", width=4)
    art.line("M6 -21 L22 -7 M22 -21 L6 -7", "red1", width=6)

    # The two rolls.
    for x, y in ((-2, -41), (2, 39)):
        art.shape(tube((x - 44, y, 5), (x + 44, y, 5)), "gold", shadow=3)
        art.shape(f"M{x - 38} {y - 9} h76 q4 9 0 18 h-76 q-4 -9 0 -18 Z", "cream", shadow=(0, -5))

    # The seal.
    art.shape(star(24, 30, 15, inner=13, points=8), "red", shadow=3, edge=4)
    art.fill(star(24, 30, 8), "gold1")
    return art


def anvil() -> Drawing:
    """Draw an anvil that has just been struck."""
    art = Drawing(PROP_FRAME)

    # The iron, with its bright face.
    art.shape(
        "M-54 -14 H-24 V-20 H50 V-2 C30 2 22 8 22 18 C22 28 34 30 40 34 V46 H18 Q6 36 -6 46 H-28 V34 "
        "C-20 30 -10 28 -10 18 C-10 6 -44 12 -54 -14 Z",
        "steel",
        shadow=(7, -7),
    )
    art.inlay("M-24 -22 H52 V-11 H-24 Z", "white")
    art.inlay("M-14 4 H40 L22 14 H-12 Z", "steel0")

    # The hot bar and the sparks.
    art.shape("M-6 -22 L-2 -32 H30 L34 -22 Z", "orange", shadow=(6, 0), highlight=3, edge=4)
    art.shape(star(-22, -39, 12, inner=5, points=4, turn=15), "gold1", edge=4)
    art.shape(star(42, -44, 9, inner=4, points=4, turn=-10), "gold1", edge=4)
    art.line("M8 -42 l-3 -9 M21 -42 l2 -10", "gold2", width=4)
    return art


def lock() -> Drawing:
    """Draw a stout padlock."""
    art = Drawing(PROP_FRAME)

    # The shackle.
    art.shape(
        "M-30 0 V-22 C-30 -61 30 -61 30 -22 V0 H16 V-22 C16 -43 -16 -43 -16 -22 V0 Z", "steel", shadow=4, highlight=3
    )

    # The body, its rivets and the keyhole.
    art.shape(
        "M-34 -10 H34 Q42 -10 42 -2 C44 32 26 51 0 51 C-26 51 -44 32 -42 -2 Q-42 -10 -34 -10 Z",
        "gold",
        shadow=8,
        highlight=4,
    )
    for x in (-28, 29):
        art.fill(circle(x, 2, 3.5), "wood1")
    art.fill(union(circle(0, 12, 9), "M-4 14 H4 L8 35 H-8 Z"), "ink")
    return art


def swords() -> Drawing:
    """Draw two crossed swords."""
    art = Drawing(PROP_FRAME)
    for turn, ramp in ((-45, "blue"), (45, "red")):
        blade = move("M-10 30 L-11 -50 0 -68 11 -50 10 30 Z", turn=turn)
        art.shape(blade, "snow", shadow=move(rectangle(-20, -70, 20, 100), turn=turn), highlight=3)
        art.shape(move(rectangle(-5, 34, 10, 24), turn=turn), ramp)
        art.shape(move("M-18 26 Q0 31 18 26 L17 36 Q0 41 -17 36 Z", turn=turn), "gold", shadow=3)
        art.shape(move(circle(0, 61, 7), turn=turn), "gold", shadow=3)
    return art


def hourglass() -> Drawing:
    """Draw an hourglass that is half run."""
    art = Drawing(PROP_FRAME)

    # The posts and the glass.
    for side in (-1, 1):
        art.shape(on_side(tube((34, -42, 3), (34, 42, 3)), side), "wood1", edge=4)
    art.shape(
        "M-25 -42 H25 C30 -14 7 -10 6 0 C7 10 30 14 25 42 H-25 C-30 14 -7 10 -6 0 C-7 -10 -30 -14 -25 -42 Z", "blue2"
    )

    # The sand.
    art.inlay("M-30 -24 Q0 -18 30 -24 L2 2 V18 Q14 22 30 36 V44 H-30 V36 Q-14 22 -2 18 V2 Z", "orange1")
    art.fill("M2 20 Q14 24 22 34 H12 Z M6 -19 L19 -20 6 -9 Z", "gold1")
    art.line("M18 -35 v7", "white", width=4)

    # The two ends.
    for y in (-46, 46):
        art.shape(tube((-35, y, 6.5), (35, y, 6.5)), "gold", shadow=4, highlight=2)
    return art


DRAWINGS: Catalogue = {
    "prop/anvil": anvil,
    "prop/book": book,
    "prop/hourglass": hourglass,
    "prop/lock": lock,
    "prop/orb": orb,
    "prop/potion": potion,
    "prop/scroll": scroll,
    "prop/swords": swords,
    "prop/yarn": yarn,
}
