"""Drizzlemitt is a water creature."""

from draw.creatures.alpine import drop
from draw.geometry import ellipse, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def drizzlemitt() -> Drawing:
    """Draw an owl who is a lost, sopping mitten, and who waves its thumb in the hope of being found."""
    art = Drawing(Frame(-107, -205, 235, 214))

    # The puddle and the feet.
    art.shape(
        "M-70 -8 C-72 -22 -30 -20 0 -20 C40 -24 84 -20 80 -8 C76 2 40 -2 20 0 C-20 3 -68 3 -70 -8 Z", "blue", shadow=3
    )
    art.line("M46 -9 h16 M-56 -7 h10", "blue2")
    art.shape(
        "M-22 -26 v12 q-12 4 -10 10 h26 q2 -8 -6 -10 v-12 Z M14 -26 v12 q-8 4 -6 10 h26 q2 -8 -10 -10 v-12 Z",
        "gold1",
        edge=4,
    )

    # The ear tufts are frayed ends of wool.
    art.shape(
        "M-36 -152 Q-62 -160 -66 -186 L-52 -178 -48 -196 Q-38 -178 -16 -174 Z M20 -178 Q38 -182 46 -198 "
        "L52 -182 64 -188 Q62 -164 42 -154 Z",
        "blue0",
    )

    # The mitten and its waving thumb.
    art.shape(
        "M-40 -48 C-58 -76 -60 -106 -56 -130 C-48 -196 54 -198 58 -130 L58 -102 C66 -122 78 -134 92 -128 "
        "C110 -118 92 -70 42 -48 Z",
        "blue",
        shadow=9,
        highlight=4,
    )
    art.inlay(
        "M-64 -84 l14 -8 12 10 12 -8 12 10 12 -9 12 9 12 -10 12 8 12 -10 12 8 12 -6 20 8 -10 14 -10 -6 -12 6 "
        "-12 -8 -12 10 -12 -8 -12 10 -12 -9 -12 9 -12 -10 -12 8 -12 -10 -14 8 Z",
        "white",
    )
    art.line("M-26 -63 l4 5 4 -5 M-4 -61 l4 5 4 -5 M18 -63 l4 5 4 -5 M78 -112 l3 6 6 -4 M0 -174 l4 5 4 -5", "blue2")

    # The ribbed cuff.
    art.shape("M-44 -52 Q0 -44 46 -52 L48 -24 Q0 -14 -46 -24 Z", "snow", shadow=(8, 0))
    art.line("M-26 -45 v20 M-12 -43 v20 M2 -43 v20 M16 -43 v20 M30 -45 v20", "steel1", width=4)

    # The face and the big, wet eyes.
    art.fill(union(ellipse(-14, -128, 29, 30), ellipse(33, -130, 23, 28)), "white")
    art.fill(ellipse(-11, -128, 19, 21), "gold1")
    art.fill(ellipse(35, -130, 15, 19), "gold1")
    art.bead_eye(-9, -128, 14, 17, glow="blue1")
    art.bead_eye(36, -130, 11, 15, glow="blue1")
    art.line("M-30 -150 q12 -2 20 -9 M50 -152 q-10 -1 -17 -8", width=4)
    art.shape("M5 -116 Q13 -124 21 -116 Q20 -104 13 -98 Q6 -104 5 -116 Z", "orange1", edge=4)

    # The string that once led to the other mitten.
    art.line("M-46 -36 C-76 -30 -96 -52 -84 -64 C-70 -72 -66 -46 -100 -40", width=9)
    art.line("M-46 -36 C-76 -30 -96 -52 -84 -64 C-70 -72 -66 -46 -100 -40", "red1", width=4)

    # The drips.
    art.shape(drop(88, -50), "blue2", edge=4)
    art.shape(drop(112, -146, turn=-140), "blue2", edge=4)
    art.shape(drop(-76, -118, scale=0.8, turn=30), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/drizzlemitt": drizzlemitt,
}
