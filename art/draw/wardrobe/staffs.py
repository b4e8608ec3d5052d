"""The shop's staffs have their origin at the grip."""

from draw.geometry import circle, ellipse, move, puff, rectangle, sparkle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.wardrobe.common import bead, half_leaf, jewel, leaf, polar

_FRAME = Frame(-65, -150, 130, 225)


def broom() -> Drawing:
    """Draw a worn broom, held bristles up, with a spider still aboard."""
    art = Drawing(_FRAME)

    # The crooked handle.
    art.shape(tube((0, 62, 3.5), (1, 10, 4), (-2, -36, 4), (0, -70, 4)), "wood", shadow=(3, 0))

    # The spider and its thread.
    art.line("M31 -104 L42 -74", "steel2", width=2)
    art.line("M29 -70 l5 -4 20 8 3 6 M29 -59 l5 -6 20 -9 5 2 M37 -54 l1 -7 M51 -54 l-2 -8")
    art.shape(circle(44, -68, 7), "coal1", edge=4)
    art.fill(circle(41.5, -68, 2.2), "white")
    art.fill(circle(47, -70, 2.2), "white")

    # The bristles.
    art.shape(
        "M-9 -62 C-26 -76 -24 -100 -25 -118 L-15 -109 -11 -128 -1 -114 8 -131 13 -113 26 -124 24 -106 36 -108 "
        "C28 -90 24 -74 9 -62 Z",
        "gold",
        shadow=(8, 0),
    )
    art.line("M-6 -78 Q-12 -92 -12 -103 M2 -80 L3 -106 M10 -78 Q16 -90 18 -101", "wood1", width=2.5)

    # The rag that binds them.
    art.shape(union(leaf((8, -64), 150, 24, 11), leaf((8, -64), 105, 21, 11)), "ROBE0", edge=4)
    art.shape("M-15 -73 Q0 -69 15 -73 L10 -58 Q0 -55 -10 -58 Z", "ROBE", shadow=3, edge=4)
    return art


def fish() -> Drawing:
    """Draw a startled fish that is balanced on a toasting fork."""
    art = Drawing(_FRAME)

    # The handle and the fork.
    art.shape(tube((0, 62, 3), (1, 10, 4), (0, -50, 4)), "wood", shadow=(3, 0))
    art.shape(
        "M-3 -44 V-54 Q-15 -56 -14 -86 H-8 Q-8 -66 -3 -63 V-86 H3 V-63 Q8 -66 8 -86 H14 Q15 -56 3 -54 V-44 Z", "steel2"
    )

    # The flapping tail and the back fin.
    art.shape(
        "M-18 -104 Q-34 -106 -44 -120 Q-32 -120 -28 -124 Q-26 -132 -16 -140 Q-10 -122 -12 -108 Z", "ROBE", shadow=4
    )
    art.shape("M-2 -106 L2 -123 10 -117 16 -122 26 -106 Z", "ROBE", shadow=3, edge=4)

    # The body, its belly and its gill.
    art.shape(
        "M-16 -112 C-8 -102 2 -112 20 -110 C36 -108 46 -98 49 -89 L38 -85 46 -78 C28 -62 -18 -72 -24 -106 Z",
        "GEM",
        highlight=3,
    )
    art.inlay("M-30 -100 Q0 -74 52 -86 V-60 H-30 Z", "cream1")
    art.line("M17 -104 q-6 9 -1 18 M4 -100 q-4 4 0 8 M-6 -100 q-4 3 0 7", "GEM0", width=2.5)

    # The round eye.
    art.shape(circle(30, -97, 8), "white", edge=4)
    art.fill(circle(31, -97, 3), "ink")
    return art


def lollipop() -> Drawing:
    """Draw a swirled lollipop with one bite missing."""
    art = Drawing(_FRAME)

    # The striped stick.
    art.shape(tube((0, 62, 4), (0, -70, 4)), "cream1")
    art.inlay("".join(f"M-6 {y} l12 -8 v8 l-12 8 Z" for y in range(-56, 64, 18)), "ROBE1")

    # The sweet and its swirl.
    bite = union(circle(19, -126, 9), circle(26, -117, 9), circle(33, -110, 8))
    art.shape(subtract(circle(3, -97, 30), bite), "cream1")
    swirl = "M0 0 C-8 -18 10 -38 30 -28 L36 2 C26 -16 8 -14 0 0 Z"
    for index, colour in enumerate(("ROBE1", "GEM1", "ROBE1", "GEM1")):
        art.inlay(move(swirl, 3, -97, turn=index * 90), colour)
    art.line("M-19 -104 Q-15 -117 -3 -120", "white", width=4)

    # The bow.
    art.shape("M0 -61 C-22 -78 -24 -44 0 -59 C24 -44 22 -78 0 -61 Z", "GEM", shadow=3, edge=4)
    art.shape(circle(0, -60, 5), "GEM1", edge=4)
    return art


def sunflower() -> Drawing:
    """Draw a tall sunflower, with a gem among its seeds."""
    art = Drawing(_FRAME)
    centre = (6, -98)

    # The leaves and the stalk.
    for root, angle, length in (((0, -42), 62, 40), ((0, -34), 100, 30)):
        art.shape(leaf(root, angle, length, length * 0.55), "green", shadow=half_leaf(root, angle, length), edge=4)
    art.shape(tube((0, 62, 3), (1, 10, 4), (-2, -40, 4), (4, -80, 5)), "green", shadow=(3, 0))

    # The two rings of petals.
    art.shape(union(*(leaf(polar(centre, 10, turn), turn, 26, 15) for turn in range(18, 360, 36))), "orange1", edge=4)
    for turn in range(0, 360, 36):
        art.shape(leaf(polar(centre, 11, turn), turn, 25, 13), "gold1", edge=3)

    # The seeds, with a gem at their heart.
    art.shape(circle(*centre, 18), "wood", shadow=4, edge=4)
    for turn in range(0, 360, 40):
        art.fill(circle(*polar(centre, 14, turn), 1.6), "gold0")
    bead(art, *centre, 8.5)

    # The ribbon.
    art.shape(rectangle(-7, -27, 12, 11), "ROBE", shadow=(3, 0), edge=4)
    return art


def storm() -> Drawing:
    """Draw a bad-tempered cloud, tethered by its own lightning."""
    art = Drawing(_FRAME)

    # The iron rod.
    art.shape(tube((0, 62, 3), (0, -34, 4)), "steel", shadow=(3, 0))

    # The lightning and its socket.
    art.shape("M-6 -92 H22 L9 -71 H22 L-2 -28 1 -56 H-14 Z", "gold", highlight=4, shadow=(3, 0))
    art.shape("M-9 -35 H9 L5 -20 H-5 Z", "ROBE", shadow=(4, 0), edge=4)

    # The rain.
    for x, y in ((33, -68), (42, -80), (34, -48)):
        art.shape(move("M0 -8 C8 2 5 6 0 6 C-5 6 -8 2 0 -8 Z", x, y, turn=-20, scale=0.85), "blue2", edge=4)

    # The cloud.
    art.shape(
        puff((-16, -90), (-20, -109), (-3, -122), (22, -122), (36, -108), (31, -91), (8, -88), bulge=0.5),
        "steel",
        shadow=6,
        highlight=4,
    )

    # The scowl.
    art.eye(2, -105, 7, 8, iris="GEM0", lid=(0.9, 0.2))
    art.eye(22, -106, 6, 7.5, iris="GEM0", lid=(0.2, 0.9))
    art.line("M8 -91 q5 -5 10 0")
    return art


def serpent() -> Drawing:
    """Draw a golden serpent that winds up a staff to guard its orb."""
    art = Drawing(_FRAME)

    # The coils that pass behind the shaft, and the shaft.
    art.shape(tube((9, -22, 4), (-9, -33, 5)), "gold0", edge=4)
    art.shape(tube((10, -45, 5), (-12, -58, 6)), "gold0", edge=4)
    art.shape(tube((0, 62, 3), (0, -66, 5)), "ROBE", shadow=(3, 0))
    art.shape("M-5 50 H5 L0 68 Z", "gold1", edge=4)
    art.shape(tube((-8, -12, 2), (1, -16, 4), (9, -22, 4)), "gold1", edge=4)
    art.shape(tube((-9, -33, 5), (1, -37, 5), (10, -45, 5)), "gold", shadow=2, edge=4)

    # The orb in its cup.
    bead(art, 11, -82, 18)
    art.fill(sparkle(9, -80, 9), "GEM2")
    art.shape("M-6 -74 Q10 -60 28 -74 Q22 -56 4 -56 Q-6 -60 -6 -74 Z", "gold", shadow=3, edge=4)

    # The forked tongue.
    art.shape("M35 -111 L43 -105 50 -104 44 -100 43 -93 39 -102 32 -106 Z", "red1", edge=3)

    # The neck and the head.
    art.shape(
        union(
            tube((-11, -57, 6), (-20, -78, 7), (-19, -103, 8), (-4, -119, 9), (10, -120, 10)),
            "M0 -126 C12 -138 30 -130 40 -117 C44 -108 34 -105 22 -106 C8 -104 -2 -110 0 -126 Z",
        ),
        "gold",
        shadow=4,
        highlight=2,
    )
    for x, y in ((-19, -74), (-21, -90), (-17, -106), (-6, -119)):
        art.fill(star(x, y, 5.5, inner=3.8, points=4), "ROBE0")
    art.eye(18, -120, 7, 7, lid=(0.9, 0.3))
    art.fill(circle(34, -117, 1.5), "ink")
    return art


def phoenix() -> Drawing:
    """Draw a golden firebird that has alighted on a great gem."""
    art = Drawing(_FRAME)

    # The shaft and the gem in its setting.
    art.shape(tube((0, 60, 3), (0, -36, 4.5)), "ROBE", shadow=(3, 0))
    art.shape("M0 48 L7 57 0 70 -7 57 Z", "GEM1", edge=4)
    art.shape("M0 -22 Q-18 -32 -17 -54 L0 -40 20 -54 Q20 -32 0 -22 Z", "gold", shadow=3, edge=4)
    jewel(art, 2, -54, 15, 21)

    # The tail.
    art.shape(
        "M-2 -88 C-20 -92 -34 -84 -30 -66 L-24 -73 Q-24 -62 -16 -58 Q-16 -72 0 -74 Z", "ROBE", highlight=3, edge=4
    )

    # The far wing.
    art.shape("M2 -92 C-10 -110 -10 -128 -2 -141 L2 -128 9 -132 10 -100 Z", "orange0", edge=4)

    # The crest, the beak and the body.
    art.shape("M16 -104 Q6 -112 6 -122 L13 -118 Q12 -124 17 -126 Q20 -116 28 -112 Z", "flame", highlight=3, edge=4)
    art.shape("M31 -106 Q45 -105 44 -92 L31 -96 Z", "cream1", edge=4)
    art.shape(
        union("M-12 -80 C0 -92 12 -88 14 -102 L32 -98 C36 -76 14 -62 -12 -80 Z", circle(23, -102, 11.5)),
        "gold",
        shadow=4,
        highlight=2,
    )
    art.fill(ellipse(26, -102, 2.8, 3.6), "ink")
    art.line("M20 -108 l10 3", width=2.5)

    # The near wing, in three layers of flame.
    art.shape(
        "M10 -84 C4 -110 -10 -130 -34 -144 Q-36 -130 -29 -122 L-42 -126 Q-40 -112 -30 -106 L-41 -105 "
        "Q-34 -94 -24 -92 L-29 -87 Q-8 -76 10 -84 Z",
        "red",
        shadow=3,
    )
    art.inlay("M14 -82 L-20 -140 Q-24 -124 -18 -115 L-28 -117 Q-25 -106 -18 -101 L-26 -99 Q-14 -82 14 -82 Z", "orange1")
    art.inlay("M14 -82 L-8 -130 Q-12 -116 -8 -108 L-15 -108 -8 -97 -14 -94 Q-4 -82 14 -82 Z", "gold1")
    art.fill(sparkle(34, -56, 9), "gold2")
    return art


DRAWINGS: Catalogue = {
    "staff/broom": broom,
    "staff/fish": fish,
    "staff/lollipop": lollipop,
    "staff/phoenix": phoenix,
    "staff/serpent": serpent,
    "staff/storm": storm,
    "staff/sunflower": sunflower,
}
