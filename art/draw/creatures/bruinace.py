"""Bruinace is a fire creature, and the last form of Cubbyhob and Grategrowl."""

from functools import partial

from draw.creatures.alpine import firebox, shag, stovepipe
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, move, on_side, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bruinace() -> Drawing:
    """Draw a white-hot stove of a bear in a nightcap, who has woken up cross in the lake that it melted."""
    art = Drawing(Frame(-166, -266, 338, 276))

    # The lake.
    art.shape(ellipse(0, -22, 158, 25), "blue1")

    # Somebody's skis.
    for x, turn, side in [(142, -13, -1), (102, 16, 1)]:
        ski = partial(move, x=x, y=-24, turn=turn)
        art.shape(ski(on_side("M-7 0 V-126 Q-7 -152 15 -156 Q7 -144 7 -126 V0 Z", side)), "teal1")
        art.inlay(ski("M-9 -128 H9 v6 H-9 Z M-9 -117 H9 v6 H-9 Z"), "white")

    # The chimney roars.
    flame(art, 46, -166, scale=1.35, turn=6)
    stovepipe(art, 41, -124, height=28, turn=6, scale=1.35)

    # The far leg sticks out of the water.
    art.shape(union(tube((60, -34, 22), (102, -48, 19)), ellipse(110, -62, 21, 30, turn=14)), "cream", shadow=7)
    _sole(art, 112, -60, turn=14)

    # The iron belly, its brass hoop and its door.
    art.shape("M-84 -16 C-108 -80 -60 -138 10 -138 C76 -138 102 -76 84 -16 Z", "coal", shadow=10, highlight=4)
    art.inlay("M46 -140 Q94 -86 68 -10 h12 Q106 -86 58 -140 Z", "gold1")
    firebox(art, 24, -44, scale=1.45)

    # The near arm props it up, and the paw glows.
    art.shape(
        "M-92 -128 C-130 -112 -150 -70 -138 -44 Q-130 -24 -70 -28 C-42 -28 -42 -70 -70 -68 "
        "L-96 -66 Q-70 -78 -60 -104 Z",
        "cream",
        shadow=7,
    )
    art.inlay("M-80 -70 l-10 7 7 7 -12 7 11 6 -10 20 H-30 V-70 Z", "orange1")
    for x, y, turn in [(-56, -60, -14), (-51, -49, 0), (-55, -38, 14)]:
        art.shape(move("M0 -5 Q12 -6 17 5 Q8 3 0 5 Z", x, y, turn=turn), "gold2", edge=4)

    # The water laps over it.
    art.shape(
        "M-158 -22 Q-140 -16 -126 -30 Q-104 -14 -78 -27 Q-52 -14 -26 -30 Q0 -16 26 -30 Q52 -16 78 -32 "
        "Q100 -16 124 -30 Q142 -18 158 -22 C154 12 -154 12 -158 -22 Z",
        "blue",
        shadow=(0, -6),
        highlight=5,
    )

    # The far ear glows inside.
    art.shape(circle(-20, -196, 15), "cream1")
    art.fill(circle(-19, -197, 8.5), "orange1")

    # The shaggy head.
    cheeks = shag(
        (-12, -156), (-16, -126), (-36, -108), (-62, -104), (-88, -110), (-106, -128), (-108, -158), depth=0.3, lean=0.5
    )
    art.shape(union(ellipse(-58, -156, 52, 44), cheeks), "cream", shadow=7)

    # The nightcap and its bobble.
    art.shape("M-104 -178 Q-116 -190 -122 -198 L-138 -170 -146 -174 C-144 -246 -70 -252 -32 -202 Z", "red", shadow=6)
    art.inlay("M-120 -186 Q-100 -222 -52 -226 l-10 -8 Q-110 -226 -126 -192 Z M-150 -208 l28 10 -4 8 -26 -8 Z", "red2")
    art.shape(circle(-143, -164, 12), "gold", shadow=4)
    art.shape(tube((-104, -176, 8), (-72, -196, 9), (-34, -201, 8)), "gold", shadow=4)

    # The near ear.
    art.shape(circle(-108, -168, 16), "cream", shadow=4)
    art.fill(circle(-107, -168, 9), "orange1")

    # The muzzle, and a yawn that is half a roar.
    art.shape(ellipse(-34, -130, 32, 29), "white", edge=4)
    art.shape("M-56 -135 Q-32 -130 -10 -138 C-12 -96 -52 -96 -56 -135 Z", "red0", edge=4)
    art.inlay(ellipse(-33, -108, 14, 11), "orange1")
    art.inlay("M-53 -137 l6 15 6 -13 Z M-25 -135 l6 12 6 -15 Z", "white")
    art.fill("M-42 -153 Q-28 -160 -14 -154 Q-17 -142 -28 -141 Q-40 -143 -42 -153 Z", "ink")

    # One eye glares, and the other is still asleep.
    art.eye(-68, -160, 13, 13, iris="orange0", lid=(0.8, 0.2))
    art.fill("M-86 -178 L-50 -166 -53 -160 -84 -170 Z", "ink")
    art.line("M-33 -171 q9 7 18 -3", width=4.5)

    return art


def _sole(art: Drawing, x: float, y: float, *, turn: float) -> None:
    """Add the glowing pads of a hind paw."""
    art.fill(move(ellipse(0, 7, 12, 14), x, y, turn=turn), "orange1")
    for toe_x, toe_y in [(-11, -13), (-1, -20), (10, -14)]:
        art.fill(move(circle(toe_x, toe_y, 4.6), x, y, turn=turn), "orange1")


DRAWINGS: Catalogue = {
    "creature/bruinace": bruinace,
}
