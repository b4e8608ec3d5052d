"""Gelatooth is a water creature, and grows from Lollifin."""

from draw.creatures.coast_parts import drop
from draw.geometry import circle, ellipse, move, puff, rectangle, subtract, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def gelatooth() -> Drawing:
    """Draw a great shark of ice cream who lunges out of a cone, with a cherry on its head."""
    art = Drawing(Frame(-137, -262, 282, 271))

    # The tail is the tip of the cone.
    art.shape("M-70 -44 Q-92 -76 -130 -82 Q-120 -52 -104 -36 Q-116 -20 -114 2 Q-84 -4 -66 -26 Z", "blue", shadow=5)

    # The cone and its lattice.
    cone = "M-88 -18 L-62 -134 Q-20 -70 34 -42 Z"
    art.shape(cone, "gold1")
    for step in range(5):
        art.inlay(move(rectangle(-100, 0, 200, 4), -40, -122 + step * 24, turn=8), "gold0")
        art.inlay(move(rectangle(0, -100, 4, 200), -74 + step * 22, -70, turn=-8), "gold0")

    # The bitten fin and the far flipper.
    bite = union(circle(-38, -200, 13), circle(-40, -180, 12))
    art.shape(subtract("M-42 -150 Q-38 -204 -62 -238 Q-2 -236 26 -192 Z", bite), "blue", shadow=6)
    art.shape("M56 -84 Q84 -72 112 -78 Q90 -42 40 -58 Z", "blue0")

    # The head and its white throat.
    art.shape(
        "M-52 -110 C-60 -190 40 -226 136 -176 Q142 -164 126 -150 C124 -90 70 -54 16 -58 Z",
        "blue",
        shadow=8,
        highlight=5,
    )
    art.inlay("M-20 -70 C-10 -130 40 -150 140 -164 V-40 H0 Z", "white")
    art.line("M-24 -152 q-5 10 -1 20 M-11 -158 q-5 10 -1 20", "blue0", width=4)

    # The scoop of strawberry round its neck.
    scoop = puff(
        (-66, -132),
        (-44, -128),
        (-24, -106),
        (0, -84),
        (28, -66),
        (34, -44),
        (4, -44),
        (-24, -60),
        (-48, -82),
        (-66, -106),
        bulge=0.4,
    )
    art.shape(scoop, "pink", shadow=5)
    art.line("M-52 -112 l6 -4 M-14 -70 l7 2", "white", width=4)
    art.line("M-34 -92 l2 7 M14 -56 l7 -2", "red1", width=4)

    # The jaws.
    art.shape("M18 -130 Q66 -132 116 -150 C108 -84 40 -70 18 -130 Z", "red0", edge=4)
    art.inlay(ellipse(62, -94, 24, 14, turn=-10), "red2")
    art.inlay("M18 -136 L31 -114 41 -129 52 -114 62 -132 74 -118 82 -137 96 -124 100 -142 112 -134 118 -156 Z", "white")
    art.inlay("M40 -90 L48 -106 58 -95 68 -108 76 -97 85 -112 94 -100 80 -80 Z", "white")

    # The eye and the nostril.
    art.eye(44, -163, 14, 14, iris="teal0", lid=(0.9, 0.2))
    art.line("M112 -174 l7 2", "blue0", width=4)

    # The cream and the cherry.
    art.shape(puff((32, -198), (44, -212), (68, -212), (82, -196), (56, -194), bulge=0.4), "white", edge=4)
    art.line("M58 -236 Q58 -252 72 -256", width=8)
    art.line("M58 -236 Q58 -252 72 -256", "green1")
    art.shape(circle(57, -226, 13), "red", shadow=3)
    art.fill(circle(62, -230, 3.5), "white")

    # It is melting.
    drop(art, 42, -16, scale=1.1)

    return art


DRAWINGS: Catalogue = {
    "creature/gelatooth": gelatooth,
}
