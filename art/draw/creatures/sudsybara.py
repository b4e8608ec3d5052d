"""Sudsybara is a water creature. It grows from Pailpup, and into Tubnami."""

from draw.creatures.coast_parts import bubble, drop, rubber_duck
from draw.geometry import circle, ellipse, move, puff, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def sudsybara() -> Drawing:
    """Draw a capybara in a bathrobe that surfs on a bar of soap."""
    art = Drawing(Frame(-139, -237, 249, 246))

    # The wave behind the soap.
    art.shape(
        "M30 0 H-122 C-104 -10 -116 -30 -112 -50 C-106 -84 -66 -84 -62 -56 Q-76 -66 -82 -52 C-88 -30 -50 -20 -20 -24 Z",
        "blue",
        shadow=7,
        highlight=6,
    )
    drop(art, -124, -84, turn=135, scale=0.9)

    # The soap.
    art.shape(
        move("M-46 -13 H46 Q60 -13 60 0 T46 13 H-46 Q-60 13 -60 0 T-46 -13 Z", 10, -20, turn=-8), "pink", shadow=(0, -8)
    )
    art.line("M36 -31 l18 -2", "white")
    art.shape(puff((-58, -6), (-56, -20), (-40, -22), (-30, -10), (-16, -5), (-38, -5), bulge=0.4), "white", edge=4)

    # The back brush, and the arm that holds it aloft.
    art.shape(tube((-58, -110, 4), (-82, -186, 5)), "gold1")
    art.shape(move("M0 -18 H22 V18 H0 Z", -84, -192, turn=-18), "white")
    art.line("M-80 -203 l13 -4 M-77 -194 l13 -4 M-74 -185 l13 -4", "steel1")
    art.shape(ellipse(-85, -192, 8, 24, turn=-18), "gold1")
    art.shape(circle(-65, -130, 11), "wood2")

    # The legs and the far arm.
    art.shape(tube((24, -70, 14), (42, -56, 11), (40, -44, 9), (50, -43, 7)), "wood1")
    art.shape(tube((-18, -64, 15), (-26, -38, 10), (-16, -35, 8)), "wood2")
    art.shape(circle(82, -100, 10), "wood1")
    art.shape("M30 -124 L72 -114 74 -86 30 -90 Z", "blue0")

    # The robe, its collar and its belt.
    art.shape(
        "M-20 -138 L-52 -138 -62 -112 -34 -102 Q-44 -78 -62 -64 Q-10 -42 46 -68 C52 -96 44 -120 34 -138 Z",
        "blue",
        shadow=8,
    )
    art.inlay("M-70 -72 Q-10 -50 50 -76 V-40 H-70 Z M-46 -140 L-56 -106 H-70 V-140 Z", "white")
    art.shape("M-20 -134 L18 -92 40 -134 Z", "white", edge=4)
    art.fill("M-6 -134 L17 -106 30 -134 Z", "wood2")
    art.shape("M-38 -96 Q6 -84 47 -96 V-86 L24 -82 26 -64 16 -66 14 -81 Q-14 -80 -42 -87 Z", "blue0", edge=4)

    # The ears and the head.
    art.shape(ellipse(24, -194, 8, 10, turn=15), "wood1")
    art.shape(
        "M-28 -150 C-32 -182 -14 -196 12 -194 C40 -194 70 -188 82 -180 "
        "C94 -166 92 -140 76 -132 C40 -116 -22 -114 -28 -150 Z",
        "tan",
        shadow=7,
        highlight=4,
    )
    art.inlay(ellipse(78, -158, 26, 34), "wood1")
    art.shape(ellipse(-20, -185, 10, 11, turn=-30), "wood2")
    art.fill(ellipse(-19, -184, 4, 6, turn=-30), "wood0")

    # The face.
    art.eye(20, -163, 12, 12, iris="blue0", lid=(0.4, 0.5))
    art.fill(ellipse(2, -144, 8, 4), "pink1")
    art.line("M67 -171 l4 4 M83 -172 l-3 4", width=4.5)
    art.line("M76 -162 v10 M44 -150 Q62 -142 76 -152 Q81 -147 86 -152")

    # The duck in its nest of foam.
    rubber_duck(art, 6, -200, scale=0.8, turn=-14)
    art.shape(puff((-10, -194), (2, -200), (18, -202), (30, -194), (10, -190), bulge=0.45), "white", edge=4)
    bubble(art, -110, -124, 8)
    bubble(art, 96, -46, 7)

    return art


DRAWINGS: Catalogue = {
    "creature/sudsybara": sudsybara,
}
