"""These spirits stand in for a creature whose picture is missing. There is one for each type."""

from draw.creatures.common import CREATURE_FRAME, flame
from draw.geometry import circle, ellipse, move, puff, tube
from draw.pen import Catalogue, Drawing
from draw.scenery.common import dots


def fire_spirit() -> Drawing:
    """Draw a flame in a scarf, who marches along with a lit match."""
    art = Drawing(CREATURE_FRAME)

    # The legs and the boots of coal.
    art.shape(tube((14, -40, 7), (30, -22, 6)), "orange0")
    _boot(art, 36, -10, "coal", turn=-28)
    art.shape(tube((-14, -40, 7), (-19, -18, 6)), "orange0")
    _boot(art, -20, 0, "coal")

    # The match, and the arm that holds it.
    flame(art, 83, -112, scale=0.5, turn=-6)
    art.shape(tube((66, -34, 3.5), (81, -106, 3.5)), "cream0")
    art.shape(ellipse(82, -110, 7, 9, turn=12), "red1")
    art.shape(tube((28, -50, 7), (52, -52, 6), (69, -62, 8)), "orange1")

    # The loose end of the scarf, the near arm and the small body.
    art.shape("M-26 -62 Q-52 -58 -72 -76 L-72 -64 -84 -58 Q-56 -38 -24 -50 Z", "teal", shadow=4)
    art.shape(tube((-18, -48, 6), (-34, -42, 6), (-45, -32, 8)), "orange1")
    art.shape(ellipse(0, -46, 28, 20), "flame", shadow=6)

    # The head, whose tongues stream back.
    head = (
        "M4 -56 C-36 -56 -56 -78 -60 -118 Q-50 -108 -42 -110 C-52 -128 -46 -144 -50 -156 Q-30 -150 -20 -136 "
        "C-20 -154 -8 -162 -12 -178 C12 -170 24 -154 24 -138 Q34 -142 34 -154 C66 -118 68 -56 4 -56 Z"
    )
    art.shape(head, "flame", shadow=8)
    art.inlay(
        "M12 -60 C-20 -60 -32 -82 -28 -112 L-16 -108 Q-10 -128 0 -142 "
        "Q10 -126 16 -116 L32 -126 C58 -98 56 -60 12 -60 Z",
        "gold1",
    )
    art.shape("M-30 -66 Q4 -52 36 -66 Q40 -58 34 -53 Q2 -40 -30 -52 Q-35 -58 -30 -66 Z", "teal", shadow=3)
    _face(art, 17, -91, glow="orange1", blush="red2")
    return art


def water_spirit() -> Drawing:
    """Draw a drop in rain boots, whose top breaks like a wave, and who carries a fish in its belly."""
    art = Drawing(CREATURE_FRAME)

    # The legs, the boots and the arms.
    art.shape(tube((18, -40, 7), (24, -18, 6)), "blue0")
    _boot(art, 25, 0, "gold")
    art.shape(tube((-18, -42, 7), (-32, -26, 6)), "blue0")
    _boot(art, -42, -10, "gold", turn=30)
    art.shape(tube((44, -72, 8), (64, -82, 7), (74, -100, 9)), "blue1")
    art.shape(tube((-44, -80, 8), (-60, -74, 7), (-72, -62, 9)), "blue", shadow=4)

    # The body, with its crest of foam.
    body = (
        "M2 -30 C-34 -30 -54 -50 -52 -84 C-50 -124 -34 -168 10 -170 C40 -171 56 -150 44 -136 "
        "C38 -146 20 -148 20 -136 C22 -122 56 -112 56 -76 C56 -46 34 -30 2 -30 Z"
    )
    art.shape(body, "blue", shadow=8)
    art.inlay(
        puff((-34, -160), (10, -184), (60, -160), (46, -130), (26, -148), (6, -152), (-12, -148), bulge=0.36), "white"
    )
    art.inlay("M-60 -58 q16 -8 30 0 t30 0 t30 0 t30 0 V-20 H-60 Z", "blue0")
    art.line("M-30 -112 Q-27 -126 -20 -134", "blue2", width=6)

    # The fish.
    art.fill("M-6 -44 Q8 -58 20 -44 Q8 -32 -6 -44 l-9 7 v-14 Z", "orange1")
    art.fill(circle(13, -46, 1.8), "ink")

    # The spray and the face.
    art.shape(circle(64, -134, 6), "blue2", edge=4)
    art.shape(circle(70, -154, 4), "blue2", edge=4)
    _face(art, 15, -92, glow="teal1", blush="pink1")
    return art


def grass_spirit() -> Drawing:
    """Draw a sprout with a curl on its head, who has walked off wearing its flowerpot."""
    art = Drawing(CREATURE_FRAME)

    # The roots that serve as legs.
    art.shape(tube((12, -28, 7), (28, -14, 7), (42, -20, 7)), "cream", shadow=3)
    art.shape(tube((-14, -28, 7), (-17, -8, 7), (-3, -6, 6)), "cream", shadow=3)

    # The leaves that serve as arms.
    art.shape("M26 -62 C44 -56 80 -66 84 -104 C56 -104 38 -88 26 -62 Z", "green", shadow=5)
    art.line("M40 -68 Q58 -76 72 -93", "green2")
    art.shape("M-24 -62 C-40 -86 -68 -82 -82 -58 C-62 -46 -40 -48 -24 -62 Z", "green", shadow=5)
    art.line("M-38 -64 Q-54 -67 -69 -61", "green2")

    # The curl and the head.
    curl = ((2, -120, 7), (-6, -142, 6), (0, -164, 6), (20, -170, 6), (32, -156, 6), (22, -145, 6), (16, -152, 5))
    art.shape(tube(*curl), "green", shadow=3)
    art.shape("M-40 -88 C-40 -138 48 -140 50 -90 C52 -62 28 -54 4 -54 S-42 -62 -40 -88 Z", "lime", shadow=7)
    art.shape(
        "M2 -130 C-26 -134 -48 -116 -46 -92 Q-30 -96 -22 -110 "
        "Q-6 -106 6 -118 Q22 -106 46 -110 C38 -126 20 -132 2 -130 Z",
        "green",
        shadow=4,
        highlight=3,
    )

    # The pot, with its crack.
    art.shape("M-32 -50 H36 L28 -22 Q2 -16 -24 -22 Z", "orange", shadow=(9, 0))
    art.shape("M-38 -62 Q2 -54 42 -62 L41 -47 Q2 -39 -37 -47 Z", "orange", shadow=(9, 0))
    art.line("M16 -41 l-5 7 6 4 -3 6", width=2.5)

    # The ladybird and the face.
    art.shape(circle(-34, -128, 4), "coal0", edge=4)
    art.shape(ellipse(-25, -130, 9, 7, turn=-25), "red1", edge=4)
    dots(art, [(-27, -130), (-21, -133)], "ink", size=3)
    _face(art, 15, -90, glow="green1", blush="pink1")
    return art


def _boot(art: Drawing, x: float, y: float, ramp: str, *, turn: float = 0) -> None:
    """Add a boot that stands on a point."""
    boot = "M-10 -22 H10 V-14 Q24 -14 23 -1 H-11 Z"
    art.shape(move(boot, x, y, turn=turn), ramp, shadow=4)


def _face(art: Drawing, x: float, y: float, *, glow: str, blush: str) -> None:
    """Add the happy face that the spirits share, centred between the eyes."""
    art.bead_eye(x - 18, y, 9, 11.5, glow=glow)
    art.bead_eye(x + 19, y - 1, 7, 10.5, glow=glow)
    art.fill(ellipse(x - 30, y + 14, 7, 4), blush)
    art.fill(ellipse(x + 27, y + 13, 4, 3), blush)
    art.shape(move("M-6 0 Q0 2 6 0 Q6 10 0 10 T-6 0 Z", x + 2, y + 10), "red2", edge=3)


DRAWINGS: Catalogue = {
    "creature/unknown-fire": fire_spirit,
    "creature/unknown-water": water_spirit,
    "creature/unknown-grass": grass_spirit,
}
