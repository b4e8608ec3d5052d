"""Cubbyhob is a fire creature, and grows into Grategrowl."""

from draw.creatures.alpine import firebox, smile, stovepipe
from draw.creatures.common import flame
from draw.geometry import circle, ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def cubbyhob() -> Drawing:
    """Draw a bear cub whose pot belly is a stove, and who has a log for a snack."""
    art = Drawing(Frame(-70, -205, 174, 213))

    # The tail and the far foot.
    art.shape(circle(-52, -26, 11), "red", shadow=4)
    art.shape(ellipse(50, -17, 14, 18, turn=22), "red", shadow=4)
    art.fill(ellipse(53, -15, 7, 9, turn=22), "cream1")

    # The log, and the far arm that holds it up.
    art.shape(tube((34, -66, 12), (58, -64, 11), (72, -76, 10)), "red0")
    art.shape("M64 -62 L76 -110 96 -105 84 -57 Q72 -54 64 -62 Z", "tan", shadow=(6, 0))
    art.shape(ellipse(86, -108, 11, 6, turn=14), "cream1", edge=4)
    art.line("M82 -109 l7 2 M86 -96 l-2 8", "wood1")
    art.shape(ellipse(71, -76, 12, 10), "red1")

    # The belly and its door.
    art.shape(ellipse(0, -43, 50, 43), "coal", shadow=9, highlight=3)
    firebox(art, 12, -14, scale=0.88)

    # The near foot and its pads.
    art.shape(ellipse(-32, -16, 18, 17), "red", shadow=4)
    art.fill(ellipse(-30, -12, 9, 7), "cream1")
    art.fill(circle(-40, -22, 3), "cream1")
    art.fill(circle(-31, -26, 3), "cream1")
    art.fill(circle(-22, -23, 3), "cream1")

    # The near arm pats the belly.
    art.shape(tube((-34, -72, 11), (-42, -56, 11), (-26, -48, 10)), "red", shadow=4)

    # The ears glow inside.
    art.shape(circle(42, -138, 15), "red1")
    art.fill(circle(43, -139, 8), "gold1")
    art.shape(circle(-40, -132, 18), "red", shadow=4)
    art.fill(circle(-39, -132, 10), "gold1")

    # The head and the muzzle.
    art.shape(
        "M-48 -104 C-48 -156 52 -160 55 -108 C64 -84 40 -68 4 -68 C-22 -68 -42 -74 -54 -88 L-48 -91 -55 -98 Z",
        "red",
        shadow=7,
        highlight=3,
    )
    art.inlay("M-2 -84 C-2 -110 40 -112 42 -86 C42 -64 -2 -62 -2 -84 Z", "cream1")

    # The stovepipe hat and its flame.
    flame(art, -5, -162, scale=0.55, turn=-14)
    stovepipe(art, 0, -140, height=20, turn=-10)

    # The eyes and the blush.
    art.bead_eye(-12, -107, 9.5, 12, glow="gold1")
    art.bead_eye(41, -110, 7, 11, glow="gold1")
    art.fill(ellipse(-26, -90, 8, 4.5), "orange1")

    # The nose and the mouth.
    art.fill("M13 -98 Q21 -103 30 -99 Q28 -90 22 -90 T13 -98 Z", "ink")
    smile(art, 21, -85, scale=0.85)

    return art


DRAWINGS: Catalogue = {
    "creature/cubbyhob": cubbyhob,
}
