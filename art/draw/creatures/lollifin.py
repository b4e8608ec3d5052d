"""Lollifin is a water creature, and grows into Gelatooth."""

from functools import partial

from draw.creatures.coast_parts import drop
from draw.geometry import circle, ellipse, move, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def lollifin() -> Drawing:
    """Draw a shark pup who is an ice lolly, with a bite gone from its head."""
    art = Drawing(Frame(-96, -220, 194, 230))

    lean = partial(move, x=-6, y=-4, turn=10)

    # The puddle and the stick.
    art.shape(ellipse(-2, -4, 42, 7), "blue2", edge=4)
    art.shape(lean(tube((0, -60, 10), (0, -8, 10))), "cream", shadow=(5, 0))

    # The tail, the fin and the far flipper.
    art.shape(
        lean("M-36 -52 Q-56 -50 -66 -56 Q-76 -44 -92 -44 Q-80 -64 -90 -92 Q-70 -86 -64 -72 L-36 -78 Z"),
        "blue",
        shadow=4,
    )
    bite = union(circle(34, -170, 13), circle(40, -154, 12), circle(54, -148, 12), circle(50, -170, 16))
    art.shape(lean("M-42 -140 Q-42 -176 -60 -202 Q-16 -202 4 -168 Z"), "blue", shadow=4)
    art.shape(lean("M42 -92 Q62 -96 78 -116 Q82 -80 44 -68 Z"), "blue0")

    # The lolly, in three flavours, with a bite at its top and a drip at its foot.
    lolly = "M-48 -122 C-48 -192 52 -192 52 -122 V-56 q0 12 -12 12 H34 v8 q-7 12 -14 0 v-8 H-36 q-12 0 -12 -12 Z"
    art.shape(lean(subtract(lolly, bite)), "blue", shadow=(8, 0))
    art.inlay(lean("M-50 -96 Q-30 -92 -18 -104 Q16 -124 54 -112 V-20 H-50 Z"), "white")
    art.inlay(lean("M-50 -68 q13 10 26 0 t26 0 t26 0 t26 0 V-20 H-50 Z"), "pink1")
    art.line(lean("M-14 -160 Q-4 -165 8 -164"), "blue2", width=6)

    # The near flipper.
    art.shape(lean("M-24 -90 Q-22 -70 -44 -54 Q-52 -76 -42 -94"), "blue1", edge=4)

    # The eyes, the blush and the toothy grin.
    art.bead_eye(6, -133, 10, 13, glow="teal1")
    art.bead_eye(50, -121, 7.5, 11, glow="teal1")
    art.fill(ellipse(-11, -118, 8, 4.5), "pink1")
    art.shape(lean("M-8 -104 Q16 -100 38 -106 C36 -72 -4 -72 -8 -104 Z"), "red0", edge=4)
    art.inlay(lean(ellipse(15, -79, 12, 8)), "red2")
    art.inlay(lean("M-6 -108 l7 14 7 -8 7 10 7 -10 7 7 7 -14 Z"), "white")

    # It is melting.
    drop(art, 56, -30, scale=0.9)

    return art


DRAWINGS: Catalogue = {
    "creature/lollifin": lollifin,
}
