"""Wobblebud is a grass creature, and grows into Twirlingo."""

from draw.creatures.coast_parts import drop, leaf
from draw.geometry import ellipse, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def wobblebud() -> Drawing:
    """Draw a flamingo chick who is a flower bud, wobbling on its one stem."""
    art = Drawing(Frame(-82, -202, 158, 209))

    # The stem that it stands on, and the leaf that is its other leg.
    art.shape(union(tube((-8, -50, 6), (2, -26, 5), (-4, -6, 5)), "M-20 0 Q-6 -20 24 -4 L22 0 Z"), "green1")
    leaf(art, 2, -28, scale=0.68, turn=82, lit=True)

    # The petals of its tail, and the far wing.
    art.shape(
        "M-30 -62 C-66 -58 -78 -84 -74 -108 Q-60 -104 -54 -96 Q-54 -112 -44 -120 L-20 -88 Z",
        "red",
        shadow=4,
        highlight=6,
    )
    leaf(art, 20, -68, scale=0.75, turn=92)

    # The bud, in its cup of green sepals.
    art.shape(ellipse(-10, -74, 40, 33), "pink", shadow=6)
    art.shape(
        "M-56 -80 Q-40 -76 -32 -64 Q-24 -74 -12 -80 Q-4 -72 2 -62 Q16 -74 34 -74 C30 -30 -50 -26 -56 -80 Z",
        "green",
        shadow=6,
        highlight=3,
    )

    # The sprout on its crown, and the head.
    leaf(art, -4, -154, scale=0.55, turn=-54)
    leaf(art, 0, -156, scale=0.65, turn=-2, lit=True)
    art.shape(ellipse(4, -122, 48, 40, turn=-8), "pink", shadow=6)

    # The eyes, the blush and the little bent beak.
    art.bead_eye(-8, -121, 10, 13, glow="green1")
    art.bead_eye(36, -129, 7, 11, glow="green1")
    art.fill(ellipse(-22, -103, 8, 4.5), "red2")
    art.shape("M14 -106 Q26 -86 42 -100 Z", "red0", edge=4)
    art.shape("M10 -108 C16 -126 58 -124 56 -90 Q38 -106 10 -108 Z", "cream1", edge=4)
    art.inlay("M48 -120 Q48 -106 38 -98 L60 -84 66 -116 Z", "coal1")

    # A bead of dew flies off.
    drop(art, 62, -160, scale=0.9, turn=-140)

    return art


DRAWINGS: Catalogue = {
    "creature/wobblebud": wobblebud,
}
