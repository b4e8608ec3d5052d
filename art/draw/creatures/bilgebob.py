"""Bilgebob is a water creature."""

from draw.creatures.common import CREATURE_FRAME
from draw.geometry import circle, ellipse, tube, union
from draw.pen import Catalogue, Drawing


def bilgebob() -> Drawing:
    """Draw a small octopus who wears a paper boat and thinks it is a ship's captain."""
    art = Drawing(CREATURE_FRAME)

    # The far arm.
    art.shape(tube((-24, -40, 12), (-58, -40, 10), (-76, -58, 7), (-68, -76, 4)), "blue0")

    # The waving arm and its suckers.
    art.shape(tube((30, -44, 12), (62, -50, 10), (78, -76, 8), (70, -100, 5)), "blue", shadow=4)
    art.fill(ellipse(82, -76, 3, 4), "pink1")
    art.fill(circle(72, -55, 3.5), "pink1")

    # The four front arms and the head, as one shape.
    art.shape(
        union(
            tube((-22, -36, 14), (-42, -13, 11), (-66, -10, 8), (-78, -24, 4)),
            tube((-6, -36, 13), (-12, -12, 11), (-28, -4, 5)),
            tube((14, -36, 13), (20, -12, 11), (36, -5, 5)),
            tube((28, -40, 13), (50, -16, 10), (72, -14, 7), (82, -28, 4)),
            "M-52 -76 C-56 -144 58 -144 56 -76 C56 -44 32 -28 2 -28 C-28 -28 -50 -44 -52 -76 Z",
        ),
        "blue",
        shadow=7,
    )

    # The wet shine and the spots.
    art.fill(ellipse(38, -98, 5, 9, turn=-35), "blue2")
    art.fill(circle(-36, -92, 5), "blue2")
    art.fill(circle(-41, -78, 3), "blue2")

    # The eyes.
    art.bead_eye(-8, -72, 10, 13, glow="teal1")
    art.bead_eye(34, -73, 8.5, 12, glow="teal1")

    # The blush.
    art.fill(ellipse(-24, -55, 8, 4.5), "pink1")
    art.fill(ellipse(45, -57, 5, 4), "pink1")

    # The mouth and the tongue.
    art.shape("M6 -58 Q15 -55 24 -59 Q23 -44 15 -44 T6 -58 Z", "red0", edge=4)
    art.inlay(ellipse(15, -43, 7, 6), "red2")

    # The paper boat: its peak, its hull and its stripe.
    art.shape("M-32 -126 L-10 -172 26 -134 Z", "snow", shadow="M-10 -172 L-4 -120 H-40 Z")
    art.shape("M-68 -134 L-4 -128 54 -150 34 -112 -40 -100 Z", "snow", shadow=(2, -6))
    art.line("M-40 -110 L36 -122", "red1", width=4)

    # The mast and the pennant.
    art.line("M-10 -172 v-18")
    art.shape("M-9 -191 l20 5 -20 7 Z", "red1", edge=4)

    # The bubbles.
    art.shape(circle(84, -128, 10), "blue2", edge=4)
    art.fill(circle(87, -131, 3), "white")
    art.shape(circle(68, -152, 5), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/bilgebob": bilgebob,
}
