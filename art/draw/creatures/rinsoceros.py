"""Rinsoceros is a water creature."""

from functools import partial

from draw.creatures.coast_parts import bubble
from draw.geometry import circle, ellipse, move, puff, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def rinsoceros() -> Drawing:
    """Draw a rhinoceros who is a washing machine, looking innocent, with a lost sock on its horn."""
    art = Drawing(Frame(-139, -203, 307, 210))

    # The tail, which is the drain hose.
    art.shape(tube((-88, -70, 6), (-112, -68, 5), (-120, -92, 5)), "blue0")
    bubble(art, -122, -118, 10)
    bubble(art, -108, -146, 6)

    # The far legs, with the front one lifted.
    art.shape(tube((-38, -40, 14), (-36, -14, 14)) + tube((34, -44, 15), (58, -22, 14)), "blue0")

    # The near legs and their toenails.
    for x in (-72, 4):
        art.shape(move("M-17 -44 H17 L20 0 H-20 Z", x), "blue", shadow=(7, 0))
        art.fill(move("M-6 0 q6 -15 12 0 Z M7 0 q6 -15 12 0 Z", x), "white")

    # The suds, and the cabinet that rocks as it spins.
    rock = partial(move, x=-30, y=-98, turn=-5)
    art.shape(
        puff((-78, -156), (-70, -178), (-44, -188), (-20, -178), (-8, -160), bulge=0.45), "snow", shadow=5, highlight=6
    )
    art.shape(
        rock("M-52 -66 H52 q12 0 12 12 V54 q0 12 -12 12 H-52 q-12 0 -12 -12 V-54 q0 -12 12 -12 Z"),
        "snow",
        shadow=8,
        highlight=4,
    )
    art.inlay(rock(rectangle(-70, -70, 140, 29)), "blue1")
    art.shape(rock(circle(-42, -53, 7)), "white", edge=3)
    art.fill(rock(circle(-20, -53, 4)), "gold1")
    art.fill(rock(circle(-7, -53, 4)), "red1")

    # The porthole, with the other sock sloshing about.
    art.shape(circle(-36, -86, 42), "steel0")
    art.shape(circle(-36, -86, 33), "blue2", edge=4)
    art.inlay("M-72 -98 Q-54 -76 -36 -92 T0 -96 V-50 H-72 Z", "blue0")
    sock = "M-10 -22 H10 V2 L20 8 C30 16 20 28 10 22 L-6 14 Q-11 10 -10 2 Z"
    art.shape(move(sock, -40, -82, scale=0.8, turn=40), "red1", edge=4)
    art.inlay(move(rectangle(-12, -16, 24, 7), -40, -82, scale=0.8, turn=40), "white")
    art.line("M-26 -112 Q-16 -108 -12 -100", "white", width=4)

    # The ears and the head.
    art.shape("M62 -140 Q58 -166 76 -176 Q90 -158 78 -138 Z", "blue0")
    art.shape("M30 -132 Q10 -150 20 -174 Q46 -166 48 -140 Z", "blue1")
    art.fill("M33 -142 Q22 -152 25 -164 Q38 -158 39 -144 Z", "pink1")
    art.shape(
        "M16 -104 C14 -156 84 -160 96 -120 C130 -122 142 -100 136 -78 C128 -52 80 -54 60 -58 C32 -60 18 -78 16 -104 Z",
        "blue",
        shadow=7,
        highlight=3,
    )

    # The horn and its sock.
    art.shape("M98 -114 Q112 -134 112 -164 L128 -164 Q138 -132 130 -106 Q112 -102 98 -114 Z", "cream", shadow=(5, 0))
    art.shape(
        "M105 -144 L108 -180 Q110 -196 126 -196 L150 -192 C168 -186 162 -164 146 -168 L134 -170 136 -142 Z", "red1"
    )
    art.inlay(
        "M100 -158 l40 1 v8 l-40 -1 Z M100 -173 l34 1 v8 l-34 -1 Z M148 -200 h24 v40 h-28 Q152 -180 148 -200 Z", "white"
    )

    # The face.
    art.bead_eye(52, -109, 10, 13, glow="teal1")
    art.bead_eye(85, -118, 5.5, 9.5, glow="teal1")
    art.fill(ellipse(39, -89, 8, 4.5), "pink1")
    art.fill(ellipse(122, -91, 3.5, 5), "blue0")
    art.shape("M68 -84 Q84 -78 102 -82 Q98 -64 85 -65 T68 -84 Z", "red0", edge=4)
    art.inlay(ellipse(85, -64, 10, 7), "red2")

    return art


DRAWINGS: Catalogue = {
    "creature/rinsoceros": rinsoceros,
}
