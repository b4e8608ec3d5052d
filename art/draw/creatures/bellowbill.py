"""Bellowbill is a fire creature."""

from draw.creatures.common import flame
from draw.geometry import circle, ellipse, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bellowbill() -> Drawing:
    """Draw a puffin who is a pair of bellows, and who puffs out more fire than it meant to."""
    art = Drawing(Frame(-121, -222, 301, 229))

    # The far foot is lifted, and the near one is braced.
    art.shape(union(tube((6, -44, 4), (24, -24, 4)), "M18 -22 L40 -46 42 -34 54 -30 46 -24 48 -14 Z"), "orange0")
    art.shape(union(tube((-14, -40, 4.5), (-18, -10, 4.5)), "M-26 0 L-22 -14 10 -10 4 -5 12 0 Z"), "orange1")

    # The pleats of leather fan out behind.
    art.shape("M30 -100 L-78 -140 -70 -120 -94 -110 -76 -92 -96 -74 -72 -66 -80 -42 10 -50 Z", "red1")
    art.fill("M20 -92 L-70 -120 -94 -110 Z M20 -88 L-76 -92 -96 -74 Z M20 -84 L-72 -66 -80 -42 Z", "red0")

    # The lower board is its breast, and ends in a handle.
    art.shape(subtract(union(tube((-60, -42, 8), (-92, -31, 6)), circle(-102, -28, 12)), circle(-103, -28, 5)), "gold1")
    art.shape("M20 -110 H60 C68 -60 34 -28 -14 -28 Q-52 -28 -78 -44 C-30 -46 0 -64 20 -110 Z", "cream", shadow=7)

    # The upper board is its wing, and ends in the other handle.
    art.shape(
        subtract(union(tube((-66, -146, 8), (-90, -161, 6)), circle(-98, -166, 12)), circle(-99, -167, 5)), "gold1"
    )
    art.shape("M20 -104 C-6 -88 -62 -104 -80 -152 C-46 -172 6 -154 20 -104 Z", "coal", shadow=5, highlight=3)
    art.line("M-62 -145 h1 M-50 -128 h1 M-34 -116 h1 M-16 -111 h1 M-44 -149 h1 M-26 -144 h1", "gold1", width=6)

    # The crest, the head and the white face.
    flame(art, 20, -162, scale=0.9, turn=-28)
    art.shape(circle(28, -130, 44), "coal", shadow=6, highlight=3)
    art.inlay("M-4 -130 C-4 -166 50 -168 72 -146 V-100 C40 -86 -4 -96 -4 -130 Z", "white")

    # The blast of fire.
    art.shape(
        "M116 -124 Q126 -134 124 -152 L134 -146 Q130 -172 148 -192 Q148 -174 160 -164 L168 -176 "
        "C182 -140 166 -106 116 -116 Z",
        "flame",
        shadow=4,
    )
    art.fill(
        "M120 -121 Q136 -128 136 -138 L142 -134 Q140 -150 147 -162 Q150 -148 158 -144 L163 -150 Q166 -120 120 -119 Z",
        "gold2",
    )

    # The striped bill ends in a brass nozzle.
    art.shape("M100 -132 L118 -132 120 -114 100 -110 Z", "gold", shadow=3)
    art.shape("M58 -160 C84 -160 102 -146 108 -124 C100 -104 80 -96 58 -98 Q48 -128 58 -160 Z", "red1")
    art.inlay("M40 -170 H76 Q90 -130 76 -90 H40 Z", "orange1")
    art.inlay("M40 -170 H63 Q66 -130 63 -90 H40 Z", "gold1")
    art.line("M46 -124 Q60 -112 106 -124")

    # The eye and the blush.
    art.bead_eye(28, -136, 10, 12.5, glow="orange1")
    art.line("M16 -153 q8 -6 18 -3")
    art.fill(ellipse(22, -114, 10, 6), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/bellowbill": bellowbill,
}
