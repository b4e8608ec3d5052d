"""The shop's hats have their origin at the centre of the head."""

from draw.geometry import circle, ellipse, intersect, move, rectangle, sparkle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.wardrobe.common import bead, half_leaf, jewel, leaf, polar, wire

_FRAME = Frame(-120, -150, 240, 180)


def pot() -> Drawing:
    """Draw an upturned saucepan that still has supper in it."""
    art = Drawing(_FRAME)

    # The handle and the hole to hang it by.
    art.shape(tube((-42, -42, 5), (-66, -44, 5)), "steel", shadow=3)
    art.shape(tube((-68, -44, 7), (-84, -46, 8), (-100, -49, 9)), "wood", shadow=4, highlight=2)
    art.fill(circle(-100, -49, 3.5), "ink")

    # The noodles.
    art.shape(tube((-40, -22, 3), (-47, -6, 3), (-43, 6, 3), (-49, 18, 3)), "gold2", edge=4)
    art.shape(tube((-46, -22, 3), (-56, -12, 3), (-56, -2, 3), (-62, 5, 3)), "gold2", edge=4)

    # The spotted enamel.
    art.shape(
        "M-48 -24 L-51 -66 Q-51 -79 -38 -81 L24 -89 Q37 -90 40 -78 L49 -36 Z",
        "ROBE",
        shadow=(13, 0),
        highlight="M29 -84 L34 -83 43 -46 37 -46 Z",
    )
    for x, y in ((-38, -66), (-8, -71), (20, -74), (-22, -48), (8, -53), (-48, -42), (34, -55)):
        art.inlay(circle(x, y, 5.5), "cream1")

    # The rolled rim.
    art.shape(tube((-52, -22, 5), (0, -31, 5), (52, -35, 5)), "steel", shadow=3, highlight=2)

    # The fried egg that is sliding off the top.
    art.shape(
        "M-36 -82 C-36 -94 -14 -97 -2 -97 C16 -99 30 -96 28 -87 C26 -80 16 -82 14 -74 "
        "C12 -62 -2 -63 -3 -73 C-6 -80 -14 -72 -24 -74 C-32 -74 -36 -77 -36 -82 Z",
        "snow",
        highlight=circle(2, -96, 34),
        edge=4,
    )
    art.shape("M-18 -90 C-20 -110 10 -113 11 -93 Q-2 -84 -18 -90 Z", "gold", shadow=3, edge=4)
    art.fill(ellipse(1, -100, 4, 2.5), "white")
    return art


def nest() -> Drawing:
    """Draw a nest whose goose objects loudly to the duel."""
    art = Drawing(_FRAME)

    # The open beak.
    art.shape("M24 -108 L54 -90 Q38 -85 22 -96 Z", "orange0", edge=4)
    art.shape("M26 -120 Q42 -114 60 -113 Q50 -101 24 -103 Z", "orange", shadow=2, edge=4)

    # The goose and its flapping wing.
    art.shape(
        union(
            "M-44 -44 C-58 -54 -68 -66 -68 -82 L-56 -75 -54 -85 C-40 -72 -20 -82 0 -80 C26 -82 36 -60 24 -44 Z",
            tube((10, -62, 16), (7, -84, 12), (10, -106, 13)),
            ellipse(13, -111, 19, 17),
        ),
        "white",
    )
    art.inlay("M-72 -84 L-60 -76 C-48 -58 -10 -54 40 -60 V-40 H-72 Z M-8 -130 H2 Q-3 -106 2 -88 H-8 Z", "steel2")
    art.shape(
        "M-10 -64 C-8 -88 -26 -108 -50 -116 Q-54 -104 -46 -97 Q-55 -94 -44 -83 Q-50 -78 -36 -70 Q-26 -58 -10 -64 Z",
        "snow",
        highlight=9,
        edge=4,
    )

    # The cross eye.
    art.fill(ellipse(17, -111, 4, 5.5), "ink")
    art.fill(circle(18, -112, 1.6), "white")
    art.line("M9 -121 L23 -115")

    # The scarf.
    art.shape("M4 -84 L16 -82 17 -60 3 -60 Z", "ROBE0", edge=4)
    art.inlay(rectangle(0, -70, 20, 4), "cream1")
    art.shape(tube((-2, -88, 5.5), (8, -84, 5.5), (20, -86, 5.5)), "ROBE", shadow=3, edge=4)

    # The egg.
    art.shape(ellipse(41, -64, 12, 16, turn=18), "GEM", shadow=4, edge=4)
    art.fill(circle(46, -71, 3), "GEM2")

    # The straw.
    art.shape(
        "M-58 -48 Q0 -44 54 -60 L70 -66 62 -55 72 -50 58 -46 Q54 -30 36 -29 L38 -21 24 -27 Q0 -25 -18 -21 "
        "L-30 -12 -30 -20 Q-46 -18 -54 -28 L-72 -26 -61 -37 -76 -50 Z",
        "gold",
        shadow=(4, -8),
    )
    art.line("M-52 -39 Q-32 -30 -12 -36 M-2 -42 Q20 -40 40 -49 M-22 -27 Q-2 -27 14 -33 M24 -34 Q42 -36 50 -44", "wood1")
    art.line("M-38 -42 Q-26 -39 -16 -42", "gold2")
    return art


def toadstool() -> Drawing:
    """Draw a floppy, pointed toadstool with two youngsters sprouting from it."""
    art = Drawing(_FRAME)

    # The gills.
    art.shape("M-76 -26 C-56 0 -30 -20 2 -23 C36 -26 62 -20 78 -46 L0 -60 Z", "cream1")
    art.line("M-62 -18 l8 -10 M-44 -16 l6 -14 M-24 -19 l3 -14 M-2 -23 v-12 M22 -25 l-3 -12 M44 -27 l-6 -12", "cream0")
    art.line("M62 -32 l-8 -10", "cream0")

    # The youngsters.
    art.shape(tube((-44, -56, 5), (-56, -68, 4), (-61, -82, 4)), "cream", shadow=3, edge=4)
    art.shape("M-80 -76 C-80 -106 -52 -110 -45 -86 Q-60 -76 -80 -76 Z", "GEM", shadow=4, highlight=3, edge=4)
    art.shape(tube((46, -64, 4), (55, -80, 3)), "cream1", edge=4)
    art.shape("M44 -84 C50 -102 70 -96 69 -75 Q54 -76 44 -84 Z", "GEM", shadow=3, highlight=2, edge=4)

    # The cap and its flecks.
    art.shape(
        "M-84 -26 C-80 -44 -52 -48 -42 -72 C-34 -94 -28 -118 -8 -119 C14 -120 22 -98 34 -80 C46 -62 80 -66 86 -48 "
        "C78 -36 62 -42 50 -39 C36 -33 24 -39 8 -36 C-8 -29 -22 -35 -36 -29 C-52 -21 -70 -18 -84 -26 Z",
        "ROBE",
        shadow=(11, -5),
        highlight=4,
    )
    for x, y, size in ((-6, -101, 7), (14, -78, 9), (-22, -72, 7), (-6, -52, 8), (38, -54, 7), (-46, -44, 7)):
        art.inlay(ellipse(x, y, size, size * 0.68, turn=-12), "cream1")
    art.fill(circle(63, -51, 3.5), "cream1")
    art.fill(circle(-68, -32, 3), "cream1")
    return art


def teapot() -> Drawing:
    """Draw a brimming teapot, with a saucer for a brim."""
    art = Drawing(_FRAME)

    # The saucer.
    art.shape("M-72 -30 Q0 -62 72 -48 C56 -26 24 -28 0 -25 C-26 -21 -54 -14 -72 -30 Z", "cream", shadow=(2, -5))

    # The handle and the spout.
    art.shape(tube((-38, -84, 5), (-60, -93, 5), (-73, -76, 5), (-62, -57, 4), (-40, -51, 4)), "gold", shadow=3)
    art.shape(
        "M30 -76 C50 -70 48 -88 58 -96 L78 -93 C64 -84 70 -54 34 -50 Z",
        "ROBE",
        shadow=(-4, -4),
    )

    # The belly, with a scalloped band and a daisy.
    art.shape(
        "M-32 -35 C-60 -52 -52 -96 -26 -101 L14 -106 C44 -104 56 -62 30 -43 Q0 -33 -32 -35 Z",
        "ROBE",
        shadow=(10, -5),
        highlight=4,
    )
    for angle in range(0, 360, 60):
        art.fill(circle(*polar((4, -69), 11, angle), 6.5), "cream1")
    art.fill(circle(4, -69, 6), "gold0")
    art.fill(circle(-27, -68, 3.5), "cream1")
    art.fill(circle(33, -75, 3), "cream1")

    # The lid.
    art.shape("M-29 -101 C-26 -120 8 -126 17 -107 Z", "cream", shadow=4)
    art.shape(tube((-31, -99, 3.5), (-6, -100, 3.5), (19, -105, 3.5)), "gold1", edge=4)
    bead(art, -8, -124, 7)

    # The tea that slops from the spout.
    art.shape("M80 -100 C90 -110 104 -100 98 -91 C94 -86 86 -90 80 -100 Z", "tan", highlight=3, edge=4)
    art.shape(circle(101, -76, 4), "wood2", edge=4)
    return art


def jester() -> Drawing:
    """Draw a fool's cap with three belled horns."""
    art = Drawing(_FRAME)

    # The middle horn.
    art.shape(
        "M-24 -50 C-30 -84 -16 -128 18 -128 C30 -128 38 -122 42 -114 C18 -120 12 -92 24 -54 Z",
        "cream",
        shadow=(8, 0),
    )

    # The side horns.
    art.shape(
        "M-2 -40 C-2 -72 24 -98 54 -94 C74 -91 84 -78 84 -62 C70 -78 48 -74 44 -38 Z",
        "GEM",
        shadow=(5, -6),
        highlight=4,
    )
    art.shape(
        "M4 -40 C2 -76 -30 -102 -62 -92 C-84 -84 -94 -66 -92 -46 C-78 -70 -52 -68 -45 -28 Z",
        "ROBE",
        shadow=(5, -8),
        highlight=4,
    )

    # The band and its diamonds.
    art.shape("M-49 -36 Q-4 -54 47 -48 Q53 -38 48 -29 Q0 -35 -46 -18 Q-54 -26 -49 -36 Z", "gold", shadow=4)
    for x, y in ((-34, -32), (-11, -38), (13, -41), (36, -40)):
        art.fill(star(x, y, 7, inner=4.5, points=4, turn=-10), "ROBE0")

    # The bells.
    for x, y in ((-92, -40), (46, -113), (85, -58)):
        art.shape(circle(x, y, 9), "gold", shadow=3, highlight=2)
        art.line(f"M{x} {y + 2} v6")
    return art


def pirate() -> Drawing:
    """Draw a captain's cocked hat, with a fishbone for its badge."""
    art = Drawing(_FRAME)

    # The plume.
    art.shape(
        "M-20 -78 C-18 -116 -56 -132 -84 -114 C-96 -106 -102 -94 -100 -80 L-88 -88 -86 -72 -75 -83 -68 -66 -40 -56 Z",
        "ROBE",
        shadow=7,
        highlight=3,
    )
    art.line("M-38 -80 Q-50 -108 -78 -104", "ROBE0")

    # The bandana and its knot.
    art.shape(union(leaf((-46, -22), -110, 32, 16), leaf((-46, -22), -160, 32, 15)), "ROBE", shadow=3, edge=4)
    art.shape("M-48 -40 H48 L48 -23 Q0 -29 -45 -12 Z", "ROBE", shadow=(0, 9))

    # The felt, inside a gold braid.
    art.shape(
        "M-82 -32 C-80 -58 -58 -52 -46 -70 C-32 -98 -16 -106 0 -107 C20 -108 34 -96 44 -78 C54 -64 78 -76 84 -50 "
        "C50 -32 30 -38 2 -34 C-26 -31 -48 -22 -82 -32 Z",
        "gold",
        shadow=(3, -2),
    )
    felt = (
        "M-74 -30 C-70 -48 -52 -44 -40 -64 C-28 -90 -14 -98 1 -99 C18 -100 29 -89 38 -73 C50 -56 70 -66 77 -46 "
        "V-10 H-74 Z"
    )
    art.inlay(felt, "coal1")
    art.inlay(subtract(felt, move(felt, 12, 0)), "coal0")

    # The fishbone.
    art.line("M-18 -62 L14 -67 M-10 -72 q-3 9 2 18 M-1 -77 q-4 12 3 25 M8 -78 q-4 12 3 24", "cream1", width=4)
    art.fill("M15 -80 Q32 -78 36 -68 Q30 -55 18 -55 Z M-15 -62 L-30 -71 -26 -60 -28 -49 Z", "cream1")
    art.fill(circle(24, -69, 3), "ink")
    return art


def antlers() -> Drawing:
    """Draw a forest monarch's antlers, in blossom and hung with gems."""
    art = Drawing(_FRAME)

    # The far antler and the near one.
    far = union(
        tube((22, -46, 7), (34, -68, 6), (58, -84, 5), (66, -110, 2.5)),
        tube((33, -66, 5), (21, -88, 4), (22, -106, 2.5)),
        tube((50, -79, 5), (42, -100, 4), (43, -119, 2.5)),
        tube((56, -82, 4), (75, -84, 4), (87, -96, 2.5)),
    )
    near = union(
        tube((-24, -42, 7), (-40, -70, 7), (-66, -86, 5), (-77, -116, 2.5)),
        tube((-38, -68, 5), (-26, -92, 4), (-30, -112, 2.5)),
        tube((-57, -81, 5), (-50, -106, 4), (-54, -128, 2.5)),
        tube((-64, -84, 5), (-84, -82, 4), (-97, -94, 2.5)),
    )
    art.line("M72 -82 v12 M-82 -80 v14", width=3)
    art.shape(far, "cream", shadow=3)
    art.shape(near, "cream", shadow=4)
    jewel(art, 72, -63, 7, 10)
    jewel(art, -82, -58, 8, 12)

    # The wreath.
    for x, y, angle in (
        (-40, -30, -125),
        (-40, -34, -75),
        (36, -40, 110),
        (36, -42, 60),
        (-20, -42, -20),
        (14, -46, 25),
        (-4, -44, 0),
        (-12, -36, -115),
        (10, -38, 110),
    ):
        art.shape(leaf((x, y), angle, 30, 18), "green", shadow=half_leaf((x, y), angle, 30), edge=4)

    # The blossoms.
    for x, y, size in ((-36, -35, 12), (33, -44, 11), (-1, -43, 14)):
        petals = union(*(circle(*polar((x, y), size * 0.7, angle + x), size * 0.56) for angle in range(0, 360, 72)))
        art.shape(union(petals, circle(x, y, size * 0.5)), "ROBE", shadow=2, highlight=2, edge=4)
        art.fill(circle(x, y, size * 0.38), "gold2")
    return art


def orrery() -> Drawing:
    """Draw an astronomer's hat, with its own planets going round it."""
    art = Drawing(_FRAME)
    far_orbit = move("M-70 0 C-70 -22 70 -22 70 0", -6, -85, turn=12)
    near_orbit = move("M-70 0 C-70 22 70 22 70 0", -6, -85, turn=12)

    # The brim and the far half of the orbit.
    art.shape("M-80 -22 C-56 -46 40 -64 80 -48 C70 -24 34 -26 2 -23 C-30 -20 -60 -6 -80 -22 Z", "gold", shadow=(2, -2))
    art.inlay("M-80 -29 C-56 -60 40 -70 80 -55 C60 -32 34 -34 2 -31 C-30 -28 -56 -16 -80 -29 Z", "ROBE0")
    wire(art, far_orbit, "gold0", 4)

    # The cone, its band and its stars.
    art.shape("M-42 -35 C-30 -62 -22 -92 -16 -120 C4 -100 24 -72 38 -46 Q2 -31 -42 -35 Z", "ROBE", shadow=(11, 0))
    art.inlay("M-46 -44 Q0 -40 36 -56 L44 -30 -44 -20 Z", "gold1")
    art.fill(sparkle(-6, -88, 9) + sparkle(-18, -57, 7), "gold2")
    wire(art, near_orbit, "gold1", 4)

    # The sun.
    art.shape(star(-16, -122, 21, inner=13, points=8), "gold1", edge=4)
    art.fill(circle(-16, -122, 9), "white")

    # The ringed planet.
    wire(art, move("M-27 0 C-27 -10 27 -10 27 0", -72, -95, turn=-24), "cream0", 4)
    bead(art, -72, -95, 17)
    wire(art, move("M-27 0 C-27 10 27 10 27 0", -72, -95, turn=-24), "cream1", 4)

    # The small planet and the far stars.
    bead(art, 56, -76, 13, "orange")
    art.fill(sparkle(32, -112, 9) + sparkle(-64, -58, 8), "gold2")
    return art


def dragon() -> Drawing:
    """Draw a crown that a young dragon has claimed for its hoard."""
    art = Drawing(_FRAME)

    # The tail.
    art.shape(tube((-24, -58, 13), (-54, -48, 9), (-72, -33, 6), (-88, -35, 4), (-93, -49, 3)), "GEM", shadow=4)
    art.shape(leaf((-92, -45), -8, 27, 20), "ROBE", shadow=3, edge=4)

    # The wing.
    art.shape(
        "M-22 -68 L-46 -122 C-68 -124 -88 -112 -100 -94 Q-82 -98 -80 -80 Q-64 -86 -58 -66 Q-42 -74 -22 -68 Z",
        "ROBE",
        shadow=(3, -5),
    )
    art.line("M-48 -119 Q-68 -106 -79 -83 M-47 -118 Q-56 -96 -58 -69", "ROBE0")
    art.shape(tube((-22, -68, 6), (-33, -98, 4), (-46, -123, 4)), "GEM", edge=4)

    # The body and its pale chest.
    art.shape(ellipse(-8, -60, 35, 24), "GEM", shadow=7)
    art.inlay(ellipse(16, -60, 18, 22), "cream1")

    # The horns and the head.
    art.shape("M6 -116 Q6 -128 -2 -137 Q16 -135 22 -117 Z", "gold0", edge=4)
    art.shape("M-16 -104 Q-26 -116 -26 -133 Q-8 -128 0 -115 Z", "gold", shadow=3, edge=4)
    art.shape(
        "M-20 -94 C-22 -126 26 -130 35 -102 C48 -106 58 -100 57 -88 C55 -72 30 -68 8 -69 C-8 -69 -19 -78 -20 -94 Z",
        "GEM",
        shadow=5,
        highlight=3,
    )

    # The smug face.
    art.eye(9, -97, 11, 12, iris="gold0", lid=(0.85, 0.55))
    art.fill(circle(48, -94, 2.2), "ink")
    art.shape("M34 -80 l4 8 4 -9 Z", "white", edge=3)
    art.line("M18 -82 Q34 -76 53 -83")

    # The puff of flame.
    art.shape("M63 -80 C66 -90 74 -90 82 -102 L83 -92 94 -95 C94 -76 76 -68 63 -80 Z", "orange1", edge=4)
    art.fill(ellipse(76, -82, 7, 5, turn=-25), "gold2")

    # The crown.
    art.shape(
        "M-45 -19 L-55 -56 -35 -44 -25 -60 -10 -47 5 -63 19 -50 34 -63 40 -51 54 -63 47 -29 Q0 -32 -45 -19 Z",
        "gold",
        shadow=(8, -4),
        highlight=2,
    )
    bead(art, 5, -41, 7, "ROBE")
    art.fill(circle(-24, -36, 4), "ROBE0")
    art.fill(circle(33, -41, 3.5), "ROBE0")
    return art


def sun() -> Drawing:
    """Draw a diadem with the whole sun rising behind it."""
    art = Drawing(_FRAME)
    centre = (-2, -58)

    # The flames, and the long rays between them.
    flame = "M-15 -34 C-20 -52 -2 -56 -5 -76 C14 -62 18 -50 13 -34 Z"
    for angle in range(-81, 100, 38):
        art.shape(move(flame, *centre, turn=angle - 2), "ROBE", shadow=(5, 0), highlight=2, edge=4)
    for angle in range(-102, 100, 38):
        ray = move("M-7 -30 L-10 -52 0 -82 10 -52 7 -30 Z", *centre, turn=angle)
        art.shape(ray, "gold", shadow=half_leaf(centre, angle, 90), edge=4)

    # The sun and its calm face.
    art.shape(
        intersect(circle(-2, -64, 38), "M-60 -110 H60 V-42 L-60 -32 Z"), "gold", shadow=5, highlight=circle(2, -68, 30)
    )
    art.line("M-17 -77 q6 7 12 -1 M9 -80 q6 7 12 -1 M-3 -67 q7 6 13 -2")
    art.fill(ellipse(-18, -67, 6, 3.5), "orange1")
    art.fill(ellipse(24, -71, 5, 3.5), "orange1")

    # The diadem.
    art.shape("M-51 -38 Q-22 -44 3 -58 Q26 -50 50 -51 L49 -29 Q0 -35 -47 -18 Z", "gold", shadow=4, highlight=2)
    jewel(art, 4, -42, 11, 14)
    bead(art, -29, -34, 5)
    bead(art, 33, -41, 4.5)
    return art


DRAWINGS: Catalogue = {
    "hat/antlers": antlers,
    "hat/dragon": dragon,
    "hat/jester": jester,
    "hat/nest": nest,
    "hat/orrery": orrery,
    "hat/pirate": pirate,
    "hat/pot": pot,
    "hat/sun": sun,
    "hat/teapot": teapot,
    "hat/toadstool": toadstool,
}
