"""Timberchime is a legendary grass creature."""

from draw.creatures.alpine import berries, fir
from draw.geometry import circle, move, rectangle, sparkle, star
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def timberchime() -> Drawing:
    """Draw an ancient moose who is a cuckoo clock, with a forest on his antlers and pine cones for weights."""
    art = Drawing(Frame(-165, -261, 352, 268))

    # The far legs, with the front hoof lifted.
    art.shape("M-96 -70 H-58 Q-62 -48 -78 -34 L-68 0 H-90 L-98 -34 Z", "wood1")
    art.inlay(rectangle(-100, -12, 50, 20), "gold0")
    art.shape("M20 -74 Q58 -70 76 -52 Q78 -34 66 -12 L46 -20 54 -42 20 -44 Z", "wood1")
    art.inlay("M40 -33 L80 -18 V0 H40 Z", "gold0")

    # The near legs, with tufts of moss above the hooves.
    art.shape(
        "M-130 -96 L-86 -70 Q-96 -46 -118 -36 L-112 0 H-144 L-138 -44 Z M-20 -76 H28 Q24 -48 18 -34 L30 0 H-2 "
        "L-4 -34 Z",
        "tan",
        shadow=(7, 0),
    )
    art.inlay(rectangle(-150, -14, 200, 20), "gold1")
    art.shape(
        "M-140 -28 H-117 L-108 -12 -120 -16 -127 -10 -135 -16 -149 -11 Z M-4 -28 H20 "
        "L32 -13 19 -16 12 -10 4 -16 -9 -11 Z",
        "green2",
        edge=4,
    )

    # The mantle is two tiers of fir boughs.
    art.shape(
        "M-70 -134 Q-124 -128 -136 -100 Q-142 -86 -158 -78 L-134 -76 -140 -58 -114 -66 -110 -48 -88 -60 -76 -42 "
        "-58 -54 -40 -38 -24 -54 -6 -40 6 -56 26 -44 32 -60 50 -56 Q58 -90 40 -130 Z",
        "green0",
    )
    art.shape(
        "M10 -158 Q-40 -158 -64 -138 Q-112 -134 -124 -114 Q-132 -104 -144 -100 "
        "L-120 -96 -122 -80 -100 -88 -92 -70 -74 -82 H0 L14 -66 24 -82 44 -72 54 -130 Z",
        "green",
        highlight=6,
        edge=4,
    )

    # Snow lies along the back, and berries grow among the boughs.
    art.inlay(
        "M-130 -112 Q-112 -108 -106 -118 Q-90 -110 -82 -124 L-14 -136 Q0 -122 8 -136 L20 -170 -130 -150 Z", "white"
    )
    berries(art, (-106, -99), (-94, -94), (10, -104))

    # The clock face has a sunburst round it.
    art.shape(star(-44, -94, 44, inner=34, points=12), "gold1", edge=4)
    art.shape(circle(-44, -94, 27), "cream1", edge=4)
    art.line("M-44 -116 v3 M-44 -72 v-3 M-66 -94 h3 M-22 -94 h-3", "green0")
    art.line("M-54 -102 L-44 -94 -31 -108", width=4)

    # The firs grow on the antlers.
    firs = [
        (-92, -196, 1.05, -14),
        (-58, -190, 1.4, -8),
        (-22, -182, 1.15, -4),
        (112, -186, 1.45, 5),
        (144, -196, 1.05, 12),
    ]
    for x, y, scale, turn in firs:
        art.shape(fir(x, y, scale=scale, turn=turn), "green2", edge=4)
        art.inlay(move(rectangle(-20, -50, 22, 52), x, y, turn=turn, scale=scale), "green1")

    # The pine cones hang on their chains.
    for x, y in [(-124, -158), (160, -150)]:
        art.shape(rectangle(x - 1, y - 44, 2, 40), "gold1", edge=4)
        art.shape(move("M0 -12 C18 -12 13 12 0 22 C-13 12 -18 -12 0 -12 Z", x, y), "wood2", edge=4)
        art.line(move("M-9 -4 l5 5 4 -5 4 5 5 -5 M-6 7 l6 4 6 -4", x, y), "wood0", width=2.5)

    # The antlers.
    art.shape(
        "M28 -152 C-20 -144 -140 -156 -148 -236 Q-136 -214 -124 -210 L-120 -230 Q-108 -196 -84 -194 L-78 -208 "
        "Q-70 -186 -48 -186 L-40 -200 Q-32 -180 -12 -180 L4 -200 Q4 -172 32 -168 Z",
        "gold",
        shadow=8,
    )
    art.shape(
        "M66 -154 C110 -148 176 -164 180 -236 Q168 -206 140 -194 L130 -204 Q124 -184 102 -184 L90 -202 "
        "Q90 -172 66 -170 Z",
        "gold",
        shadow=8,
    )

    # The cuckoo's house is his crown.
    art.shape("M24 -166 V-212 L48 -234 72 -212 V-166 Z", "umber", shadow=(7, 0))
    art.fill("M36 -180 V-204 Q49 -222 62 -204 V-180 Z", "gold2")
    art.shape("M12 -210 L48 -250 84 -210 76 -203 48 -232 20 -203 Z", "green2")

    # The cuckoo sings from its door.
    art.shape("M60 -204 l14 -4 -8 7 8 4 -14 0 Z", "gold1", edge=3)
    art.shape("M36 -200 L46 -196 C44 -214 64 -214 63 -198 C62 -180 38 -180 36 -200 Z", "red1", edge=3)
    art.fill(circle(56, -202, 2.2), "ink")

    # The beard of lichen and the ear.
    art.shape(
        "M34 -116 L92 -102 Q96 -80 84 -68 L78 -78 Q74 -60 58 -52 L56 -72 44 -66 44 -86 32 -84 Z", "lime", shadow=5
    )
    art.shape("M26 -152 Q4 -158 -12 -142 Q6 -126 26 -136 Z", "wood2")
    art.fill("M18 -146 Q8 -148 -1 -142 Q8 -137 18 -141 Z", "green1")

    # The head and the great, drooping nose.
    art.shape(
        "M20 -140 C20 -180 68 -182 80 -154 C96 -152 104 -156 116 -150 C138 -140 144 -112 132 -98 Q120 -88 106 -95 "
        "Q96 -86 80 -96 C50 -94 20 -106 20 -140 Z",
        "tan",
        shadow=7,
    )
    art.inlay("M104 -160 Q84 -146 86 -128 Q72 -124 68 -110 L70 -80 H150 V-160 Z", "cream1")
    art.inlay("M68 -104 Q90 -96 106 -101 Q124 -96 142 -112 V-80 H68 Z", "cream0")
    art.fill("M115 -130 q14 0 14 15 q-12 -2 -14 -15 Z", "ink")
    art.line("M64 -114 Q78 -100 106 -103 q3 4 0 8")

    # The eye and its snowy brow.
    art.eye(58, -138, 12, 12, iris="green1", lid=(0.65, 0.3))
    art.shape("M77 -145 Q66 -164 38 -164 L43 -157 30 -153 Z", "white", edge=4)

    # The air round him glitters.
    art.fill(sparkle(-154, -128, 9) + sparkle(156, -80, 10) + sparkle(116, -56, 7), "gold1")

    return art


DRAWINGS: Catalogue = {
    "creature/timberchime": timberchime,
}
