"""Popsquab is a fire creature, and grows into Whizzcoo."""

from draw.creatures.common import flame
from draw.creatures.harbour_parts import bird_foot, burst, cord, rocket_cone
from draw.geometry import ellipse
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def popsquab() -> Drawing:
    """Draw a pigeon chick that is wedged in a firecracker and has not noticed the fuse."""
    art = Drawing(Frame(-114, -186, 202, 194))

    # The fuse, which is its tail.
    cord(art, "M-36 -34 C-70 -10 -100 -30 -88 -62", "cream1", width=5)
    flame(art, -88, -66, scale=0.75, turn=-12)
    burst(art, -88, -64, 17)

    # The feet, with one in the middle of a hop.
    bird_foot(art, -14, 0, scale=0.95, turn=0)
    bird_foot(art, 36, -10, scale=0.9, turn=-38)

    # The far wing.
    art.shape("M36 -70 C52 -72 64 -84 76 -98 Q84 -86 76 -78 Q84 -70 72 -64 Q72 -48 40 -50 Z", "orange", shadow=5)

    # The firecracker and its stripes.
    art.shape("M-44 -84 C-50 -62 -48 -40 -42 -24 Q2 -6 42 -26 C48 -44 48 -66 42 -88 Z", "red", shadow=9)
    art.inlay("M-50 -34 Q0 -36 50 -70 V-57 Q0 -23 -50 -21 Z M0 -12 Q28 -24 50 -42 V-30 L20 -8 Z", "cream1")

    # The ruff of sparks.
    art.shape(
        "M-44 -92 L-54 -70 -36 -72 -32 -54 -16 -64 -4 -48 8 -62 24 -52 30 -66 48 -62 46 -92 Z", "gold", shadow=(3, -4)
    )

    # The head.
    art.shape(
        "M-42 -100 C-44 -156 52 -158 52 -102 C54 -78 32 -68 6 -68 C-22 -68 -42 -78 -42 -100 Z",
        "steel",
        shadow=6,
        highlight=4,
    )

    # The near wing.
    art.shape(
        "M-26 -62 C-36 -74 -48 -78 -62 -76 Q-64 -66 -56 -62 Q-62 -52 -50 -50 Q-44 -36 -26 -48 Z", "orange", shadow=4
    )

    # The cone, and the tuft that escapes from it.
    art.shape("M8 -138 Q26 -158 38 -152 L32 -144 Q44 -148 50 -138 Q36 -136 30 -128 Z", "orange1", edge=4)
    rocket_cone(art, -10, -134, scale=0.95, turn=-22)

    # The eyes and the blush.
    art.bead_eye(-4, -101, 10, 12.5, glow="orange1")
    art.bead_eye(37, -103, 7.5, 11.5, glow="orange1")
    art.fill(ellipse(-19, -85, 7, 4), "pink1")

    # The beak, with the white bump that pigeons have on it.
    art.shape("M12 -88 Q16 -72 26 -76 L31 -88 Z", "red0", edge=4)
    art.shape("M10 -90 Q20 -102 38 -88 Q24 -82 10 -90 Z", "orange1", edge=4)
    art.shape(ellipse(19, -97, 5, 3), "white", edge=3)

    return art


DRAWINGS: Catalogue = {
    "creature/popsquab": popsquab,
}
