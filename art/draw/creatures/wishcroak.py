"""Wishcroak is a water creature."""

from functools import partial

from draw.creatures.coast_parts import drop
from draw.geometry import circle, ellipse, move, rectangle, sparkle, star, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def wishcroak() -> Drawing:
    """Draw a smug toad who is a wishing well, and has caught a coin on its tongue."""
    art = Drawing(Frame(-131, -237, 268, 245))

    # The posts, the winch and the roof, worn like a tipped hat.
    hat = partial(move, x=-8, y=-110, turn=-9)
    art.shape(hat(rectangle(-62, -76, 11, 100) + rectangle(55, -76, 11, 100)), "wood2")
    art.shape(
        hat("M-82 -64 Q-56 -84 -46 -114 H50 Q60 -84 86 -64 Q0 -56 -82 -64 Z"), "red", shadow=(10, -4), highlight=4
    )
    art.line(hat("M-48 -92 q12 12 24 0 q12 12 24 0 q12 12 24 0 q12 12 24 0"), "red0", width=4)

    # The bucket swings from the eaves.
    art.line("M-94 -160 L-104 -134 M-121 -116 Q-102 -154 -92 -110")
    art.shape("M-124 -118 L-90 -111 -99 -80 -123 -85 Z", "tan", shadow=(6, 0))
    art.inlay("M-126 -120 l40 8 -2 9 -40 -8 Z", "blue2")

    # The haunches and the webbed feet.
    for x, lean in [(-68, -22), (68, 22)]:
        art.shape(ellipse(x, -36, 20, 30, turn=lean), "blue", shadow=6)
        art.shape(
            move("M-26 0 Q-28 -10 -14 -11 Q0 -24 14 -11 Q28 -10 26 0 Q16 3 9 -2 Q0 5 -9 -2 Q-16 3 -26 0 Z", x * 1.1),
            "blue1",
        )

    # The stone wall is its belly.
    art.shape("M-62 -76 H64 Q70 -40 60 -10 Q0 6 -58 -10 Q-68 -40 -62 -76 Z", "snow", shadow=9)
    art.line(
        "M-62 -46 Q0 -32 64 -46 M-60 -27 Q0 -12 62 -27 M-30 -40 v17 M6 -38 v18 M40 -41 v17 M-12 -19 v15 M24 -20 v15",
        "steel0",
    )

    # The head.
    head = union(ellipse(2, -94, 74, 40), circle(-24, -132, 24), circle(36, -135, 21))
    art.shape(head, "blue", shadow=6)
    art.fill(circle(-56, -108, 4), "blue2")
    art.fill(ellipse(-46, -92, 9, 5), "pink1")
    art.bead_eye(-21, -131, 12, 14, glow="teal1")
    art.bead_eye(39, -134, 10, 13, glow="teal1")

    # The mouth, brimming with water.
    art.shape("M-30 -104 Q16 -94 62 -108 C58 -58 -22 -56 -30 -104 Z", "red0", edge=4)
    art.inlay("M-30 -82 q10 -8 20 0 t20 0 t20 0 t20 0 V-50 H-30 Z", "blue2")

    # The tongue and the coin.
    art.shape(tube((26, -86, 8), (66, -82, 7), (98, -92, 6), (108, -114, 7)), "pink", shadow=3, edge=4)
    art.shape(circle(110, -134, 20), "gold", shadow=4)
    art.fill(star(111, -135, 11), "gold0")
    art.shape(sparkle(108, -176, 11), "gold2", edge=4)
    drop(art, 106, -56, turn=-20)

    return art


DRAWINGS: Catalogue = {
    "creature/wishcroak": wishcroak,
}
