"""The giant guards a villain's gate, and stands on his origin."""

from draw.geometry import circle, ellipse, rectangle, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame

_FRAME = Frame(-190, -350, 370, 360)


def giant() -> Drawing:
    """Draw a tusked brute with his club raised, and a cooking pot for a helmet."""
    art = Drawing(_FRAME)
    _club(art)
    _body(art)
    _arms(art)
    _head(art)
    return art


def _club(art: Drawing) -> None:
    """Add the club, swung back behind the head."""
    # The wood and its grain.
    art.shape(tube((-146, -186, 8), (-110, -232, 10), (-50, -284, 20), (4, -306, 29)), "wood", shadow=10, highlight=4)
    art.line("M-40 -284 q20 -14 40 -16 M-66 -272 l14 -12", "wood0")

    # The spikes.
    art.shape("M-22 -324 l0 -18 16 12 Z M30 -320 l20 -2 -12 16 Z M-58 -300 l-4 -16 17 7 Z", "steel1")


def _body(art: Drawing) -> None:
    """Add the legs, the trunk and the clothes."""
    # The legs and the toenails.
    art.shape(
        "M-58 -76 C-84 -66 -94 -46 -90 -26 C-106 -22 -112 -8 -108 0 H-50 C-50 -16 -48 -34 -14 -48 Z "
        "M10 -50 C34 -46 42 -36 42 -24 L38 0 H108 C110 -14 98 -24 86 -26 C92 -52 82 -70 60 -76 Z",
        "teal",
        shadow=(14, 0),
    )
    art.shape(
        "M-108 0 q0 -11 12 -9 v9 Z M-92 0 q0 -11 12 -9 v9 Z M96 0 v-9 q12 -2 12 9 Z M80 0 v-9 q12 -2 12 9 Z",
        "cream1",
        edge=3,
    )

    # The trunk.
    art.shape(
        "M-64 -60 C-86 -100 -88 -150 -64 -182 C-30 -222 60 -220 86 -176 C104 -146 98 -96 72 -60 Z",
        "teal",
        shadow=(20, -4),
        highlight=5,
    )

    # The belly, its shadow and the navel.
    art.inlay(ellipse(26, -92, 50, 40), "cream1")
    art.inlay(subtract(ellipse(26, -92, 50, 40), ellipse(36, -100, 50, 40)), "cream0")
    art.line("M28 -94 q4 4 8 0", "cream0", width=4)

    # The strap across the chest.
    art.shape("M-56 -190 L-36 -198 C-30 -150 0 -104 56 -72 L26 -66 C-20 -96 -50 -140 -56 -190 Z", "dark")

    # The ragged kilt.
    art.shape(
        "M-70 -72 Q0 -56 74 -72 L84 -46 62 -50 50 -32 32 -42 14 -22 -4 -42 -24 -30 -38 -46 -62 -38 -80 -50 Z",
        "red",
        shadow=7,
    )

    # The belt and its buckle.
    art.shape("M-72 -82 Q0 -66 78 -82 V-66 Q0 -50 -74 -66 Z", "dark")
    art.shape(ellipse(26, -66, 15, 13), "gold", shadow=4, highlight=3)


def _arms(art: Drawing) -> None:
    """Add one arm that hangs, and one that holds the club."""
    # The hanging arm.
    art.shape(
        "M72 -186 C108 -196 132 -162 132 -136 C154 -120 160 -92 154 -68 "
        "L110 -62 C102 -84 102 -106 100 -120 C80 -134 70 -156 72 -186 Z",
        "teal",
        shadow=(12, -2),
        highlight=5,
    )

    # Its fist and fingers.
    art.shape(
        "M106 -62 C100 -86 158 -96 162 -68 C170 -40 156 -26 136 -26 C114 -24 104 -40 106 -62 Z",
        "teal",
        shadow=8,
        highlight=4,
    )
    art.line("M130 -28 l-1 -16 M146 -29 l-2 -17 M108 -56 q14 -4 14 8")

    # Its cuff and rivets.
    art.shape("M103 -96 L154 -108 161 -84 106 -72 Z", "iron", shadow=5)
    art.fill(circle(122, -88, 3), "steel2")
    art.fill(circle(142, -93, 3), "steel2")

    # The raised arm, and the crease of its elbow.
    art.shape(
        "M-50 -184 C-70 -198 -92 -190 -104 -178 L-108 -206 -146 -204 "
        "C-158 -176 -156 -146 -138 -132 C-110 -120 -70 -130 -52 -146 Z",
        "teal",
        shadow=9,
    )
    art.line("M-104 -178 q-6 6 -6 16")

    # Its fist and fingers.
    art.shape(
        "M-150 -222 C-152 -250 -106 -256 -98 -230 C-92 -206 -108 -196 -126 -196 C-142 -196 -150 -206 -150 -222 Z",
        "teal",
        shadow=7,
        highlight=4,
    )
    art.line("M-100 -228 l-18 -6 M-101 -213 l-21 -7")

    # Its cuff.
    art.shape("M-152 -198 L-104 -200 -104 -182 -155 -178 Z", "iron", shadow=5)

    # The spikes and the shoulder plate.
    art.shape("M-78 -194 l-8 -26 24 18 Z M-54 -200 l6 -26 12 28 Z", "cream1")
    art.shape("M-92 -164 C-98 -208 -34 -220 -24 -180 Q-52 -156 -92 -164 Z", "iron", shadow=8, highlight=4)


def _head(art: Drawing) -> None:
    """Add the scowling head and the pot."""
    # The ears.
    art.shape("M-14 -204 L-44 -216 Q-40 -190 -14 -184 Z M62 -204 L86 -218 Q86 -194 64 -186 Z", "teal", shadow=4)

    # The skull.
    art.shape("M-18 -200 C-18 -252 64 -252 66 -200 L70 -170 H-22 Z", "teal", shadow=(9, 0))

    # The eyes and the eyebrows.
    art.eye(10, -203, 9, 9, iris="gold1", lid=(0.9, 0.2))
    art.eye(46, -203, 8, 9, iris="gold1", lid=(0.2, 0.9))
    art.shape("M-4 -220 L24 -210 22 -204 -6 -212 Z M60 -220 L34 -210 36 -204 62 -212 Z", "coal0", edge=2)

    # The jaw.
    art.shape("M-24 -182 Q24 -170 74 -184 C84 -150 60 -136 26 -136 C-10 -136 -32 -150 -24 -182 Z", "teal", shadow=8)

    # The tusks and the teeth.
    art.shape(
        "M-10 -176 Q-16 -192 -6 -202 Q-4 -188 4 -175 Z M50 -176 Q60 -188 60 -202 Q70 -190 63 -177 Z", "cream", edge=4
    )
    art.shape(rectangle(16, -181, 9, 6) + rectangle(31, -181, 9, 6), "cream1", edge=3)

    # The nose.
    art.shape(ellipse(30, -193, 13, 9), "teal", shadow=4, highlight=2, edge=4)

    # The crease of the chin.
    art.line("M18 -152 q10 4 20 0", "teal0")

    # The upturned pot, its rim and its feet.
    art.shape(
        "M-18 -224 C-26 -274 66 -280 64 -226 Z", "iron", shadow=10, highlight="M26 -258 q20 2 26 18 q-12 -12 -26 -12 Z"
    )
    art.shape("M-26 -230 Q24 -240 72 -232 V-221 Q24 -228 -26 -218 Z", "iron", highlight=3)
    art.shape("M-4 -256 l-6 -14 h12 l4 9 Z M38 -262 l6 -11 11 4 -7 13 Z", "night2")


DRAWINGS: Catalogue = {
    "giant": giant,
}
