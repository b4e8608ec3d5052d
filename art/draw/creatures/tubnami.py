"""Tubnami is a water creature, and the last form of Pailpup and Sudsybara."""

from draw.creatures.coast_parts import drop, rubber_duck
from draw.geometry import ellipse, puff, rectangle, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def tubnami() -> Drawing:
    """Draw a huge, calm capybara whose body is a bathtub with a tidal wave in it."""
    art = Drawing(Frame(-156, -258, 306, 266))

    # The tail, which is a gold tap.
    art.shape(tube((-108, -84, 7), (-134, -90, 7), (-142, -70, 7)), "gold1")
    art.shape(union(tube((-130, -94, 3), (-131, -108, 3)), tube((-140, -108, 4), (-122, -110, 4))), "gold1")
    drop(art, -142, -44)

    # The wave and its crest.
    wave = (
        "M-108 -108 C-146 -180 -108 -248 -54 -246 C-14 -244 0 -206 -22 -190 "
        "C-30 -214 -62 -208 -62 -180 C-62 -146 -20 -136 40 -130 V-108 Z"
    )
    art.shape(wave, "blue", shadow=13)
    art.line("M-84 -128 C-104 -156 -100 -184 -88 -200 M-58 -134 Q-78 -152 -78 -178", "blue2", width=5)
    art.shape(
        "M-122 -186 C-120 -232 -84 -254 -50 -251 C-10 -248 6 -208 -14 -184 Q-14 -198 -22 -202 Q-22 -192 -32 -188 "
        "Q-30 -204 -40 -210 Q-44 -202 -54 -202 Q-48 -216 -60 -222 Q-66 -210 -80 -210 L-80 -222 "
        "Q-90 -204 -102 -202 L-102 -212 Q-110 -194 -122 -186 Z",
        "snow",
        highlight=8,
    )
    drop(art, -126, -230, turn=140)

    # The legs, which are the tub's clawed feet.
    art.shape(
        tube((-40, -44, 15), (-42, -22, 10), (-30, -9, 10)) + tube((62, -62, 16), (94, -54, 12), (102, -34, 12)),
        "gold0",
    )
    art.shape(
        "M-96 -60 H-56 Q-56 -36 -78 -24 Q-60 -16 -62 0 H-100 C-110 -20 -104 -40 -96 -60 Z "
        "M14 -50 H56 Q58 -34 48 -22 Q68 -16 66 0 H26 Q18 -26 14 -50 Z",
        "gold",
        shadow=(7, 0),
    )
    art.line("M-84 0 v-8 M-73 0 v-9 M44 0 v-8 M55 0 v-9 M102 -23 l-1 -7 M109 -26 l-2 -6")

    # The chest.
    art.shape("M-8 -104 C-10 -150 6 -180 30 -196 L104 -160 Q104 -128 90 -104 Z", "tan", shadow=10)

    # The tub, its frieze of waves and its rim.
    art.shape("M-116 -112 H98 C98 -60 74 -36 30 -36 H-50 C-94 -36 -114 -60 -116 -112 Z", "snow", shadow=9, highlight=6)
    crests = " ".join(["q14 0 20 -14 q8 -10 18 -2 q-12 8 2 16"] * 6)
    art.inlay(f"M-130 -64 {crests} V-30 H-130 Z", "blue1")
    art.inlay(rectangle(-120, -50, 230, 20), "blue0")
    art.shape(tube((-118, -116, 8), (-10, -107, 8), (100, -114, 8)), "snow", shadow=(0, -5))

    # The foam at the neck, and the arm that rests on the rim.
    art.shape(
        puff((-52, -112), (-40, -132), (-16, -138), (2, -120), (-10, -102), (-32, -98), bulge=0.48),
        "snow",
        highlight=6,
        edge=4,
    )
    art.shape(tube((20, -132, 16), (26, -106, 15), (58, -100, 12)), "tan", shadow=5)
    art.line("M70 -103 h-8 M69 -95 h-7")

    # The ears and the head.
    art.shape(ellipse(66, -214, 9, 12, turn=15), "wood1")
    art.shape(
        "M8 -174 C6 -204 28 -216 54 -214 C84 -214 120 -206 134 -196 C148 -180 146 -150 128 -142 "
        "C100 -128 60 -126 36 -134 L20 -132 22 -142 6 -144 12 -154 0 -160 Z",
        "tan",
        shadow=8,
        highlight=4,
    )
    art.inlay(ellipse(130, -172, 30, 40), "wood1")
    art.shape(ellipse(19, -205, 11, 13, turn=-30), "wood2")
    art.fill(ellipse(20, -204, 5, 7, turn=-30), "wood0")

    # The face, with one eyebrow of foam.
    art.eye(66, -178, 13, 12, iris="blue0", lid=(0.5, 0.1))
    art.shape(puff((46, -192), (58, -197), (72, -193), (83, -185), (64, -187), bulge=0.35), "white", edge=4)
    art.line("M118 -187 l5 5 M137 -188 l-4 5", width=5)
    art.line("M128 -177 v13 M90 -163 Q106 -146 128 -164 Q134 -158 140 -164")

    # The duck, and the duckling that rides the wave.
    rubber_duck(art, 50, -215, scale=0.95, turn=0)
    rubber_duck(art, -84, -122, scale=0.62, turn=8)

    return art


DRAWINGS: Catalogue = {
    "creature/tubnami": tubnami,
}
