"""Timberchime is a legendary grass creature."""

from functools import partial

from draw.creatures.alpine import fir
from draw.geometry import circle, ellipse, move, on_side, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def timberchime() -> Drawing:
    """Draw an ancient moose who is a cuckoo clock, with a forest on his antlers and a cuckoo who is still asleep."""
    art = Drawing(Frame(-160, -266, 328, 273))
    _antler(art, -12, side=-1, scale=1)
    _antler(art, 22, side=1, scale=0.96)
    _cuckoo(art)
    _clock(art)
    _head(art)
    return art


def _antler(art: Drawing, x: float, *, side: int, scale: float) -> None:
    """Add one broad antler, and the firs that grow on it."""
    place = partial(move, x=x, y=-188, scale=scale)
    for across, height, size in [(90, -10, 1.3), (50, -6, 1.4)]:
        art.shape(place(fir(across * side, height, scale=size)), "green1", edge=4)
        art.inlay(place(rectangle(across * side, -80, 30, 80)), "green2")
    palm = (
        "M0 8 Q20 4 34 12 C84 30 142 6 140 -56 Q130 -56 124 -34 Q118 -30 116 -46 Q104 -48 104 -24 Q92 -12 76 -18 "
        "Q72 -38 64 -32 L60 -14 Q44 -8 34 -16 Q32 -40 22 -36 Q18 -10 0 -8 Z"
    )
    art.shape(place(on_side(palm, side)), "gold", shadow=8)


def _cuckoo(art: Drawing) -> None:
    """Add the cuckoo, out on its spring in a nightcap."""
    spring = "M44 -66 L62 -76 68 -54 80 -74 87 -52 98 -68 116 -58"
    art.line(spring, width=11)
    art.line(spring, "gold1", width=4.5)
    art.shape("M144 -88 L160 -80 144 -74 Z", "gold1", edge=4)
    art.shape("M90 -92 L106 -84 C104 -114 150 -112 148 -80 C148 -44 94 -42 90 -92 Z", "red", shadow=5)
    art.inlay(ellipse(138, -60, 16, 13), "cream1")
    art.line("M126 -84 q6 7 13 0 M106 -73 q6 11 16 2")
    art.shape("M110 -96 Q114 -106 102 -108 Q124 -134 146 -98 Z", "blue", shadow=3, edge=4)
    art.shape(tube((110, -95, 4), (128, -99, 4), (146, -96, 4)), "white", edge=4)
    art.shape(circle(100, -108, 6), "white", edge=4)


def _clock(art: Drawing) -> None:
    """Add the body, which is a wooden clock with a mossy roof, on four legs."""
    # The legs, with one front hoof lifted.
    art.shape(tube((-78, -52, 13), (-84, -28, 10), (-78, -10, 10)), "wood1")
    art.inlay(rectangle(-100, -13, 44, 20), "gold0")
    art.shape("M14 -56 Q52 -54 62 -36 L56 -6 32 -12 36 -28 12 -30 Z", "wood1")
    art.inlay("M26 -24 L66 -16 V0 H26 Z", "gold0")
    art.shape("M-124 -60 H-90 Q-94 -38 -108 -28 L-102 0 H-132 L-130 -32 Z", "tan", shadow=(7, 0))
    art.inlay(rectangle(-140, -13, 50, 20), "gold1")
    art.shape("M-62 -50 H-24 Q-26 -34 -32 -24 L-24 0 H-58 L-56 -24 Z", "tan", shadow=(7, 0))
    art.inlay(rectangle(-70, -13, 56, 20), "gold1")
    art.line("M-114 0 v-8 M-38 0 v-8")

    # The pendulum is a pine cone.
    art.shape(tube((0, -44, 1.5), (2, -26, 1.5)), "gold1", edge=4)
    art.shape("M2 -30 C20 -30 14 -8 5 -2 C-8 -8 -14 -28 2 -30 Z", "gold1", edge=4)
    art.line("M-5 -21 l4 4 4 -4 4 4 3 -5 M-1 -12 l5 3 4 -4", "gold0", width=2.5)

    # The side wall and the front wall.
    art.shape("M-126 -100 L-60 -130 V-38 L-126 -48 Z", "wood0")
    art.line("M-124 -68 L-64 -62", "wood1")
    art.shape("M-64 -112 L-8 -164 52 -112 V-42 L-64 -38 Z", "wood1")
    art.shape("M-128 -54 L-64 -46 54 -48 V-38 L-64 -35 -128 -44 Z", "gold", shadow=rectangle(-130, -60, 66, 30), edge=4)

    # The dial.
    art.shape(circle(-6, -84, 41), "gold1")
    art.shape(circle(-6, -84, 33), "white", edge=3)
    art.line("M-6 -112 v4 M-6 -56 v-4 M-34 -84 h4 M22 -84 h-4", "green0", width=4)
    art.line("M-20 -94 L-6 -84 12 -101", width=5.5)

    # The roof of fir boughs.
    art.shape("M0 -166 Q44 -140 76 -104 L58 -104 54 -92 40 -112 0 -140 Z", "green", shadow=5)
    art.shape(
        "M-8 -168 L-84 -156 Q-110 -112 -146 -92 L-124 -92 -120 -80 -104 -90 -94 -78 -80 -90 -66 -80 -60 -100 "
        "-48 -102 -44 -118 -8 -140 Z",
        "green",
        shadow=7,
        highlight=5,
    )
    art.inlay("M0 -170 H-90 L-112 -122 Q-98 -112 -92 -126 Q-80 -112 -70 -128 Q-54 -120 -48 -136 L0 -140 Z", "white")
    art.line("M-112 -104 l8 6 8 -8 8 8 8 -8", "green0")


def _head(art: Drawing) -> None:
    """Add the head, with its great nose and its brows and beard of snow."""
    art.shape("M-24 -180 Q-52 -186 -66 -164 Q-42 -150 -22 -162 Z", "wood2")
    art.fill("M-32 -174 Q-46 -176 -54 -166 Q-42 -161 -32 -167 Z", "pink1")
    art.shape("M18 -140 H70 Q74 -112 56 -92 L50 -108 40 -102 34 -120 22 -118 Z", "snow", shadow=4)
    art.shape("M-16 -196 L-24 -232 -6 -220 6 -250 18 -220 36 -232 28 -196 Z", "lime", shadow=(6, 0))
    art.shape(
        "M-32 -172 C-32 -216 30 -220 46 -190 C78 -198 108 -176 106 -146 C104 -124 82 -120 66 -128 Q44 -122 26 -130 "
        "Q-4 -126 -22 -140 L-36 -140 -30 -150 -40 -156 Z",
        "tan",
        shadow=7,
    )
    art.inlay("M76 -200 Q52 -184 50 -162 Q16 -164 10 -120 H110 V-200 Z", "cream1")
    art.inlay("M14 -136 Q60 -124 110 -140 V-116 H14 Z", "cream0")
    art.fill("M76 -168 q17 0 17 17 q-14 -2 -17 -17 Z", "ink")
    art.line("M26 -147 Q44 -135 70 -140 q4 5 -2 11")
    art.eye(10, -170, 15, 15, iris="green1", lid=(0.8, 0.4))
    art.shape("M32 -177 Q20 -202 -22 -202 L-14 -194 -28 -188 Q4 -188 32 -177 Z", "white", edge=4)


DRAWINGS: Catalogue = {
    "creature/timberchime": timberchime,
}
