"""Narbauble is a water creature, and grows into Swirlwhal."""

from draw.creatures.alpine import drop, smile, snowflake
from draw.geometry import circle, ellipse, sparkle
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def narbauble() -> Drawing:
    """Draw a narwhal calf who has outgrown its snow globe at both ends."""
    art = Drawing(Frame(-123, -190, 222, 198))

    # The tail pokes out of the back.
    art.shape(
        "M-46 -58 C-72 -54 -86 -68 -88 -88 C-104 -86 -116 -98 -116 -112 Q-96 -114 -86 -104 Q-82 -120 -64 -122 "
        "C-60 -108 -64 -96 -72 -90 Q-66 -80 -50 -84 Z",
        "blue",
        shadow=5,
    )

    # The glass, with a snowdrift at the bottom.
    art.shape(circle(0, -88, 68), "blue2")
    art.inlay("M-70 -50 Q-40 -56 -10 -42 Q30 -54 70 -52 V0 H-70 Z", "white")

    # The calf and its pale belly.
    art.shape(
        "M-66 -80 Q-48 -78 -38 -94 C-26 -136 52 -134 54 -84 C56 -52 26 -42 -2 -44 Q-40 -44 -62 -60 Z",
        "blue",
        shadow=6,
        edge=4,
    )
    art.inlay("M-20 -40 Q-6 -70 24 -68 Q46 -68 60 -78 V-40 Z", "steel2")
    art.fill(circle(-20, -102, 4), "blue2")
    art.fill(circle(-29, -91, 3), "blue2")
    art.fill(circle(-9, -111, 2.5), "blue2")

    # The flipper.
    art.shape("M-10 -62 C-10 -46 -24 -38 -38 -42 Q-36 -58 -24 -66", "blue0", edge=4)

    # The snow and the shine on the glass.
    art.line(snowflake(-18, -138, 7), "white")
    art.fill(circle(4, -144, 3.5), "white")
    art.fill(circle(-56, -94, 3), "white")
    art.line("M-54 -110 Q-49 -124 -36 -134", "white", width=6)

    # The tusk goes straight through the glass.
    art.shape("M20 -117 L62 -182 Q66 -184 66 -180 L38 -110 Q26 -108 20 -117 Z", "gold", shadow=(5, 2), edge=4)
    art.line("M29 -129 l15 1 M39 -144 l11 0 M49 -159 l7 0", "gold0")

    # The face.
    art.bead_eye(2, -87, 9.5, 12, glow="teal1")
    art.bead_eye(42, -89, 7, 11, glow="teal1")
    art.fill(ellipse(-12, -73, 7, 4), "pink1")
    smile(art, 25, -74, scale=0.9)

    # The base and its brass collar.
    art.shape("M-44 -28 H44 L56 -4 Q0 6 -56 -4 Z", "violet", shadow=(12, 0))
    art.shape("M-46 -36 Q0 -26 46 -36 L48 -26 Q0 -16 -48 -26 Z", "gold", shadow=3)
    art.fill(sparkle(8, -9, 8) + sparkle(34, -11, 5) + sparkle(-20, -10, 5), "gold2")

    # The drip from the leak.
    art.shape(drop(84, -140, scale=0.9, turn=-30), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/narbauble": narbauble,
}
