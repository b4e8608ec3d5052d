"""Bruinace is a fire creature, and the last form of Cubbyhob and Grategrowl."""

from functools import partial

from draw.creatures.alpine import firebox, shag, stovepipe
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, move, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bruinace() -> Drawing:
    """Draw a huge stove of a bear who rears up and flexes, with a chimney roaring on each shoulder."""
    art = Drawing(Frame(-131, -262, 288, 272))

    # The chimneys.
    flame(art, -62, -200, scale=0.85, turn=-16)
    stovepipe(art, -48, -150, height=46, turn=-16)
    flame(art, 78, -200, scale=0.75, turn=18)
    stovepipe(art, 62, -152, height=44, turn=18)

    # The legs and their claws.
    for x, turn, paint in [(52, -10, "wine"), (-40, 6, "red")]:
        leg = partial(move, x=x, y=-2, turn=turn)
        art.shape(leg("M-24 -56 H24 L20 -20 Q38 -18 38 0 H-26 Q-34 -28 -24 -56 Z"), paint, shadow=6)
        art.fill(leg("M-4 0 l7 -13 6 13 Z M10 0 l7 -13 6 13 Z M24 0 l6 -12 6 12 Z"), "gold2")

    # The far arm flexes.
    art.shape(union(tube((60, -130, 24), (112, -112, 20), (128, -150, 17)), circle(128, -162, 22)), "red", shadow=8)
    art.inlay("M100 -190 h56 v46 l-10 -10 -8 12 -10 -12 -8 10 -20 -10 Z", "orange1")
    art.line("M118 -180 l2 10 M132 -182 v11", "red0")

    # The iron belly, its brass hoop and its door.
    art.shape(
        "M-58 -156 H66 C96 -110 92 -56 62 -34 Q4 -18 -54 -34 C-84 -56 -88 -110 -58 -156 Z",
        "coal",
        shadow=10,
        highlight=4,
    )
    art.inlay("M-90 -58 Q4 -26 96 -58 v11 Q4 -14 -90 -47 Z", "gold1")
    firebox(art, 14, -48, scale=1.4)

    # The near arm swipes.
    art.shape(
        union(tube((-56, -136, 25), (-102, -114, 21), (-104, -80, 19)), circle(-100, -72, 23)),
        "red",
        shadow=8,
        highlight=3,
    )
    art.inlay("M-130 -92 l12 8 8 -12 10 12 10 -10 14 12 V-40 H-130 Z", "orange1")
    for x, y, turn in [(-114, -58, 10), (-100, -53, -10), (-86, -58, -34)]:
        art.shape(move("M-6 0 Q-6 14 4 21 Q3 8 6 0 Z", x, y, turn=turn), "gold2", edge=4)

    # The ears and the shaggy head.
    for x, y in [(-20, -212), (46, -214)]:
        art.shape(circle(x, y, 15), "red1")
        art.fill(circle(x, y, 8), "gold1")
    cheeks = shag(
        (58, -176), (56, -146), (36, -126), (10, -122), (-16, -128), (-34, -146), (-36, -176), depth=0.35, lean=0.5
    )
    art.shape(union(ellipse(12, -178, 50, 42), cheeks), "red", shadow=7, highlight=3)

    # The muzzle and the roar.
    art.shape(ellipse(26, -152, 29, 25), "cream", shadow=4, edge=4)
    art.shape("M6 -156 Q28 -150 48 -158 C46 -124 10 -124 6 -156 Z", "red0", edge=4)
    art.inlay(ellipse(27, -132, 12, 9), "orange1")
    art.inlay("M9 -158 l6 14 6 -12 Z M35 -156 l6 11 5 -14 Z", "white")
    art.fill("M18 -172 Q30 -178 42 -173 Q40 -162 30 -161 Q20 -163 18 -172 Z", "ink")

    # The eyes.
    art.eye(-2, -185, 12, 12, iris="orange1", lid=(0.9, 0.25))
    art.eye(43, -188, 9, 11, iris="orange1", lid=(0.25, 0.9))

    return art


DRAWINGS: Catalogue = {
    "creature/bruinace": bruinace,
}
