"""Fandanguar is the fire legend of the jungle coast."""

from draw.creatures.coast_parts import blaze
from draw.geometry import circle, ellipse, intersect, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def fandanguar() -> Drawing:
    """Draw a golden jaguar that spreads a burning fan, with which it keeps the volcano alight."""
    art = Drawing(Frame(-159, -265, 306, 273))

    # The flames along the edge of the fan.
    for turn in (-78, -52, -26, 0, 26):
        tongue = "M-24 -100 Q-32 -122 -24 -136 L-14 -126 Q-12 -146 -4 -158 Q2 -142 12 -132 L20 -138 Q30 -120 24 -100 Z"
        art.shape(move(tongue, 4, -100, turn=turn), "orange1")
        art.fill(move("M-16 -104 L-18 -122 -9 -116 -3 -140 8 -118 16 -124 16 -104 Z", 4, -100, turn=turn), "gold2")

    # The pleats of the fan, each with a gold border and a rib.
    for turn in (-78, -52, -26, 0, 26):
        art.shape(move("M0 0 L-26 -114 0 -108 26 -114 Z", 4, -100, turn=turn), "red1")
        art.fill(move("M0 0 L-25 -112 0 -107 Z", 4, -100, turn=turn), "red0")
        art.fill(
            move("M-23 -103 L0 -97 23 -103 21 -96 0 -90 -21 -96 Z M0 -84 l7 10 -7 12 -7 -12 Z", 4, -100, turn=turn),
            "gold1",
        )
    art.shape(intersect(circle(4, -100, 54), "M4 -100 H-70 V-170 H56 Z"), "coal0")
    art.line("M4 -100 l-50 -2 M4 -100 l-46 -22 M4 -100 l-32 -39 M4 -100 l-11 -50", "gold1")

    # The tail and its burning tassel.
    blaze(art, -132, -62, scale=0.55, turn=-8)
    art.shape(tube((-74, -82, 10), (-98, -56, 8), (-116, -34, 7), (-134, -42, 7), (-132, -62, 7)), "gold1")
    art.inlay("M-150 -56 h30 v7 h-30 Z M-122 -50 h7 l-4 30 h-7 Z M-112 -56 l16 14 -5 6 -16 -14 Z", "coal0")

    # The far legs, with the front paw raised.
    art.shape(tube((-42, -66, 18), (-34, -40, 12), (-44, -20, 9), (-32, -10, 10), (-22, -9, 9)), "gold0")
    art.shape(tube((56, -84, 18), (94, -70, 14), (114, -62, 14), (120, -44, 15)), "gold0")
    art.shape("M110 -36 l3 14 6 -12 7 12 3 -14 8 6 -2 -14 Z", "white", edge=4)

    # The body and the near legs.
    art.shape(
        "M-84 -88 C-72 -116 -36 -104 -8 -110 C10 -116 20 -136 44 -146 L92 -110 C90 -82 72 -66 60 -56 L56 -24 "
        "C76 -22 78 -6 76 0 H32 C26 -16 28 -34 20 -52 C-4 -50 -22 -58 -42 -62 C-46 -46 -62 -40 -76 -32 L-78 -18 "
        "C-62 -16 -60 -6 -62 0 H-100 L-102 -40 C-86 -52 -92 -70 -84 -88 Z",
        "gold",
        shadow=(7, -5),
    )
    art.line("M54 0 v-9 M65 0 v-9 M-82 0 v-8 M-72 0 v-8 M20 -52 Q12 -66 14 -78")

    # The rosettes, each a broken ring of char round an ember.
    rosette = "M-9 1 L-7 -6 -2 -8 M5 -7 L9 -1 M6 6 L-2 8"
    for x, y, turn in [(-69, -86, 0), (-66, -60, 50), (-42, -86, 100), (-17, -76, 20), (2, -96, 70), (36, -72, 140)]:
        art.fill(circle(x, y, 8), "orange0")
        art.line(move(rosette, x, y, turn=turn), "coal0", width=4.5)
    art.fill("M34 -48 l14 3 -13 4 Z M36 -34 l12 3 -11 4 Z M-96 -36 l13 2 -13 5 Z", "coal0")

    # The ruff of fire.
    art.shape(
        "M78 -64 L68 -82 54 -76 50 -94 Q24 -88 12 -104 L24 -112 Q4 -118 -2 -140 L18 -138 "
        "Q8 -154 14 -172 L40 -160 112 -104 Q108 -82 96 -72 L92 -84 Z",
        "red1",
    )
    art.fill("M78 -80 L72 -94 60 -90 58 -104 30 -104 36 -116 14 -130 34 -132 26 -154 100 -100 Z", "orange1")

    # The ears.
    art.shape("M102 -180 Q112 -204 124 -198 Q132 -186 124 -168 Z", "coal0")
    art.shape("M44 -162 Q28 -182 36 -198 Q58 -200 70 -180 Z", "coal0")
    art.fill("M49 -170 Q40 -180 42 -191 Q56 -190 61 -180 Z", "orange1")

    # The head, with fire on the brow and spots on the cheek.
    art.shape(
        "M42 -160 C48 -194 114 -198 128 -164 L133 -146 C144 -138 142 -120 130 -114 C126 -94 102 -88 84 -98 "
        "Q62 -98 50 -108 L34 -108 40 -120 24 -130 38 -138 30 -152 Z",
        "gold",
        shadow="M20 -170 H46 Q40 -112 90 -104 V-90 H20 Z",
    )
    art.inlay("M76 -120 C80 -140 100 -138 112 -140 H150 V-80 H80 Z", "cream1")
    art.fill("M102 -156 C86 -164 94 -174 94 -184 C104 -178 112 -166 102 -156 Z", "red1")
    art.fill(
        "M46 -142 l16 6 -16 2 Z M48 -126 l17 0 -13 7 Z M70 -178 l9 3 -3 6 -7 -3 Z M112 -176 l6 3 -1 5 -5 -2 Z", "coal0"
    )

    # The eyes.
    art.eye(79, -150, 13, 11, iris="teal0", lid=(0.9, 0.1))
    art.eye(120, -152, 7, 9, iris="teal0", lid=(0.1, 0.9))
    art.fill("M58 -166 L95 -154 93 -148 64 -157 Z", "ink")

    # The snarl and the nose.
    art.shape("M84 -122 Q102 -114 116 -122 Q124 -116 131 -120 C126 -94 94 -92 84 -122 Z", "red0", edge=4)
    art.inlay(ellipse(110, -100, 12, 7), "red2")
    art.fill("M90 -119 L96 -105 101 -117 Z M120 -118 L123 -108 128 -118 Z", "white")
    art.shape("M106 -138 H126 L117 -129 Z", "red0", edge=4)
    art.line("M117 -129 l-1 7")

    return art


DRAWINGS: Catalogue = {
    "creature/fandanguar": fandanguar,
}
