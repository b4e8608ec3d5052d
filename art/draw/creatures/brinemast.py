"""Brinemast is a water creature, and the last form of Bilgebob and Swashbilge."""

from draw.geometry import Outline, circle, ellipse, move, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def brinemast() -> Drawing:
    """Draw a kraken admiral who brandishes an anchor, and wears a whole paper galleon."""
    art = Drawing(Frame(-149, -260, 301, 268))

    # The far arms.
    art.shape(tube((-30, -36, 16), (-92, -38, 13), (-126, -48, 9), (-135, -70, 6), (-126, -80, 3)), "blue0")
    art.shape(tube((40, -34, 16), (96, -32, 13), (128, -42, 9), (136, -62, 4)), "blue0")

    # The arm that rears behind, and its suckers.
    art.shape(
        tube(
            (-40, -40, 22),
            (-84, -66, 17),
            (-104, -104, 14),
            (-110, -146, 11),
            (-124, -166, 8),
            (-137, -153, 5),
            (-130, -141, 3),
        ),
        "blue",
        shadow=7,
    )
    for x, y, radius in [(-88, -64, 6), (-100, -83, 5.5), (-108, -104, 5), (-111, -125, 4)]:
        art.fill(circle(x, y, radius), "pink1")

    # The arm that holds the anchor, the anchor, and the coil round its shank.
    art.shape(tube((50, -40, 20), (86, -58, 16), (112, -86, 13), (118, -116, 11)), "blue", shadow=6)
    for x, y, radius in [(94, -54, 5.5), (109, -70, 5), (120, -88, 4)]:
        art.fill(circle(x, y, radius), "pink1")
    anchor = union(
        "M-6 70 V-40 H6 V70 Z",
        "M0 -54 C16 -50 27 -38 31 -22 L37 -24 30 2 13 -15 20 -18 Q14 -38 0 -38 "
        "Q-14 -38 -20 -18 L-13 -15 -30 2 -37 -24 -31 -22 C-27 -38 -16 -50 0 -54 Z",
        subtract(circle(0, 76, 13), circle(0, 76, 6)),
    )
    art.shape(move(anchor, 107, -178, turn=3), "gold", shadow=4)
    art.shape(tube((120, -122, 9), (108, -133, 9), (95, -133, 5)), "blue1")

    # The middle arm.
    art.shape(tube((10, -44, 15), (8, -18, 12), (-6, -7, 8), (-22, -5, 4)), "blue0")

    # The head and the two front arms, as one shape.
    art.shape(
        union(
            tube((-20, -52, 24), (-42, -22, 18), (-78, -12, 12), (-106, -16, 8), (-112, -32, 4)),
            tube((32, -52, 22), (56, -24, 17), (88, -11, 11), (114, -14, 7), (120, -28, 3)),
            "M-68 -108 C-74 -180 74 -186 74 -106 C74 -66 50 -34 8 -34 C-36 -34 -66 -66 -68 -108 Z",
        ),
        "blue",
        shadow=9,
    )
    art.fill(circle(-48, -104, 6), "blue2")
    art.fill(circle(-43, -88, 4), "blue2")
    for x, y, radius in [(-44, -26, 5.5), (-62, -19, 5), (-80, -15, 4), (62, -26, 5), (78, -18, 4.5), (94, -13, 3.5)]:
        art.fill(circle(x, y, radius), "pink1")

    # The eyes and the brows.
    art.eye(-6, -100, 17, 16, iris="teal1", lid=(0.8, 0.15))
    art.eye(48, -104, 13, 15, iris="teal1", lid=(0.15, 0.8))
    art.fill("M-31 -121 L16 -106 13 -99 -26 -111 Z M68 -125 L31 -109 33 -103 65 -115 Z", "ink")

    # The roaring laugh.
    art.shape("M-18 -78 Q20 -68 54 -82 C50 -36 -8 -34 -18 -78 Z", "red0")
    art.inlay(ellipse(18, -46, 18, 10), "red2")
    art.inlay("M-20 -84 L-5 -60 2 -70 11 -63 19 -70 27 -64 35 -72 42 -63 54 -86 Z", "white")

    _galleon(art)

    return art


def _galleon(art: Drawing) -> None:
    """Add the paper galleon, with its bow lifted as if by a wave."""

    def tilted(outline: Outline) -> Outline:
        return move(outline, -14, -131, turn=-7)

    # The masts and the pennant.
    art.line(tilted("M-46 -30 V-94 M4 -20 V-120 M50 -26 V-88"), width=5)
    art.shape(
        tilted("M4 -121 C-10 -127 -24 -115 -48 -122 L-40 -114 -48 -107 C-26 -103 -12 -113 4 -109 Z"), "red1", edge=4
    )

    # The sails, with a wave on the largest.
    art.shape(tilted("M-68 -84 H-28 V-30 H-66 Q-54 -60 -68 -84 Z"), "snow", shadow=(8, 0))
    art.shape(tilted("M34 -80 H64 Q82 -56 68 -30 H30 Z"), "snow", shadow=(16, 0))
    art.shape(tilted("M-24 -102 H30 Q54 -66 34 -24 H-24 Q-8 -66 -24 -102 Z"), "white")
    art.inlay(tilted("M-30 -52 C-6 -50 -6 -84 16 -82 Q28 -80 28 -70 C12 -74 12 -52 50 -52 V-20 H-30 Z"), "blue0")

    # The hull, with its stripe and its gun ports.
    art.shape(tilted("M-80 -54 L-50 -46 -44 -34 H50 L88 -46 72 4 10 -2 -60 6 Z"), "snow", shadow=(5, -5))
    art.inlay(tilted("M-90 -24 H100 V-8 H-90 Z"), "red1")
    for x in range(-48, 70, 27):
        art.fill(tilted(circle(x, -16, 4.5)), "gold1")


DRAWINGS: Catalogue = {
    "creature/brinemast": brinemast,
}
