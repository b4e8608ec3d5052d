"""Waffleclap is a fire creature. It grows from Toastillo, and into Ovendozer."""

from functools import partial

from draw.creatures.coast_parts import blaze, burning_ear, open_smile
from draw.geometry import circle, ellipse, move, on_side, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def waffleclap() -> Drawing:
    """Draw an armadillo running in for a hug, whose shell is a waffle iron thrown wide open."""
    art = Drawing(Frame(-147, -242, 299, 250))

    # The tail, which is a flex with a plug.
    art.shape(tube((-20, -40, 9), (-52, -20, 6), (-76, -14, 5), (-92, -20, 4)), "coal", highlight=3)
    plug = partial(move, x=-92, y=-20, turn=-66)
    art.shape(plug("M-9 -16 v-16 h6 v16 Z M3 -16 v-16 h6 v16 Z"), "gold1", edge=4)
    art.shape(plug("M-14 -18 H14 C16 8 -16 8 -14 -18 Z"), "steel1")

    # The legs and their claws.
    art.shape(tube((18, -44, 14), (42, -34, 11), (52, -20, 10)), "coal1")
    art.shape("M48 -12 L58 -30 Q70 -30 76 -24 Z", "cream1", edge=4)
    art.shape(tube((-12, -44, 15), (-12, -24, 12), (-16, -10, 10)), "coal1")
    art.shape("M-14 0 V-15 Q2 -14 8 0 Z", "cream1", edge=4)

    _plate(art, 84, -88, turn=-12, side=1)
    _plate(art, -80, -92, turn=14, side=-1)

    # The arms that hold the plates, and the banded belly.
    art.shape(tube((20, -84, 10), (42, -72, 9), (56, -76, 9)), "coal1")
    art.shape(tube((-18, -84, 10), (-38, -72, 9), (-52, -78, 9)), "coal1")
    art.shape(ellipse(2, -68, 37, 42), "red", shadow=7)
    art.inlay(ellipse(10, -64, 24, 36), "cream1")
    art.line("M-6 -76 Q12 -70 29 -77 M-6 -60 Q12 -54 29 -61 M-1 -45 Q12 -41 23 -46", "cream0")

    # The ears and the head.
    burning_ear(art, 24, -174, scale=1, turn=14)
    burning_ear(art, -22, -170, scale=1.12, turn=-14)
    art.shape(
        "M-42 -142 C-42 -196 38 -198 46 -152 Q54 -142 66 -136 C66 -122 52 -120 42 -116 C20 -90 -42 -94 -42 -142 Z",
        "cream",
        shadow=6,
    )
    art.shape("M-41 -154 C-34 -194 34 -196 45 -158 Q28 -164 18 -148 Q-6 -168 -41 -154 Z", "red", highlight=3, edge=4)
    art.inlay("M-16 -190 h8 L-14 -150 h-8 Z M10 -190 h8 L22 -146 h-8 Z", "gold1")

    # The face.
    art.bead_eye(-8, -139, 10, 12, glow="orange1")
    art.bead_eye(33, -144, 6, 10, glow="orange1")
    art.shape(circle(65, -133, 7), "pink1", edge=4)
    art.fill(ellipse(-23, -122, 8, 5), "pink1")
    open_smile(art, 16, -124, 13)

    return art


def _plate(art: Drawing, x: float, y: float, *, turn: float, side: int) -> None:
    """Add one half of the iron, centred on a point, with a burning waffle in it and a handle on its outer side."""
    place = partial(move, x=x, y=y, turn=turn)
    blaze(art, x + 16 * side, y - 36, scale=0.66, turn=10 * side)
    art.shape(place(on_side("M40 -22 H54 Q62 0 54 22 H40 Z", side)), "red", shadow=4)
    art.shape(
        place("M-34 -48 H34 q10 0 10 10 V38 q0 10 -10 10 H-34 q-10 0 -10 -10 V-38 q0 -10 10 -10 Z"), "steel", shadow=4
    )
    art.shape(place("M-30 -39 H30 q6 0 6 6 V33 q0 6 -6 6 H-30 q-6 0 -6 -6 V-33 q0 -6 6 -6 Z"), "gold1", edge=4)
    for left in (-30, -8, 14):
        for top in (-32, -9, 14):
            art.fill(place(rectangle(left, top, 16, 17)), "wood1")
            art.fill(place(rectangle(left, top + 4, 12, 13)), "gold0")


DRAWINGS: Catalogue = {
    "creature/waffleclap": waffleclap,
}
