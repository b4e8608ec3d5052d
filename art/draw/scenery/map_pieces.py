"""These pieces sit on the tiles of the adventure's map. Each is centred on its origin."""

from functools import partial

from draw.geometry import circle, ellipse, move, on_side, puff, rectangle, star, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.scenery.common import Spot, arch, dots, join

_FRAME = Frame(-46, -36, 92, 72)
_PIN_FRAME = Frame(-32, -32, 64, 76)
_CLOUD_FRAME = Frame(-66, -50, 132, 100)
# Each cloud is a colour and its round lobes, each of which is (x, y, radius).
_CLOUDS = (
    ("white", ((-33, 10, 24), (-10, -8, 28), (24, -6, 23), (36, 14, 21), (-10, 17, 21), (14, 17, 20))),
    ("steel2", ((-35, 13, 22), (-22, -7, 24), (13, -7, 29), (34, 12, 23), (-12, 17, 20), (11, 16, 22))),
    ("white", ((-36, 14, 21), (-24, -5, 23), (10, -9, 28), (34, 10, 24), (-14, 17, 20), (12, 17, 21))),
    ("steel2", ((-34, 11, 24), (-12, -8, 28), (23, -6, 24), (35, 13, 22), (-10, 16, 22), (14, 17, 20))),
)


def start() -> Drawing:
    """Draw a striped tent with a pennant, beside a signpost."""
    art = Drawing(_FRAME)
    art.shape(rectangle(25, -12, 5, 36), "wood1")
    art.shape("M17 -15 H34 L41 -8 34 -1 H17 Z", "gold1")
    art.shape("M-12 -18 V-31 L3 -27 -10 -22 Z", "red1", edge=4)
    art.shape("M-40 24 Q-22 4 -12 -18 Q0 4 20 24 Q-10 31 -40 24 Z", "cream1")
    art.inlay("M-12 -18 L-44 26 -29 30 Z M-12 -18 L6 30 24 26 Z", "red1")
    art.fill("M-21 28 Q-14 16 -11 2 Q-8 16 -1 28 Z", "ink")
    return art


def wild() -> Drawing:
    """Draw tall grass, with two eyes that peek out of it."""
    art = Drawing(_FRAME)
    art.shape(
        "M-30 22 Q-32 0 -39 -14 Q-28 -12 -23 -4 Q-24 -18 -21 -28 Q-12 -22 -8 -12 Q-4 -24 4 -31 Q10 -22 10 -12 "
        "Q16 -22 26 -26 Q27 -14 24 -4 Q30 -12 39 -13 Q32 2 30 22 Z",
        "green1",
    )
    art.inlay("M4 -31 L12 -8 3 -8 Z M26 -26 L25 -2 18 -6 Z M-21 -28 L-6 -8 -14 -8 Z", "green2")
    art.fill(ellipse(0, 5, 25, 16), "ink")
    for x in (-10, 10):
        art.fill(ellipse(x, 2, 7, 8), "gold2")
        art.fill(ellipse(x + 2, 2, 3, 5), "ink")
    blades = "M0 29 Q-22 30 -28 26 Q-32 12 -39 4 Q-28 5 -22 14 Q-22 6 -19 3 Q-12 12 -10 20 Q-6 12 0 8 Z"
    art.shape(union(blades, on_side(blades, -1)), "green1", edge=4)
    art.line("M-21 25 l-3 -5 M-14 26 l-2 -8 M0 26 v-8 M14 26 l2 -8 M21 25 l3 -5", "green0", width=2)
    return art


def item() -> Drawing:
    """Draw a plump satchel, with a scroll and a bottle poking out of it."""
    art = Drawing(_FRAME)
    strap = "M-22 -8 C-30 -34 -44 -8 -34 10 L-26 18"
    art.line(strap, width=9)
    art.line(strap, "wood1", width=4)
    art.shape(move(rectangle(-5, -14, 10, 26), -6, -15, turn=-14), "cream1")
    art.inlay(move(rectangle(-6, -7, 12, 4), -6, -15, turn=-14), "red1")
    art.shape("M8 -27 h7 v6 C26 -16 22 -6 12 -6 S-2 -16 8 -21 Z", "teal1", edge=4)
    art.shape("M-24 -10 H22 Q32 10 27 22 Q24 28 0 28 T-28 22 Q-33 10 -24 -10 Z", "wood", shadow=5)
    art.shape("M-25 -12 H23 Q30 8 16 10 H-18 Q-31 8 -25 -12 Z", "tan", highlight=3, edge=4)
    art.line("M-13 -10 V20 M12 -10 V20", "wood0", width=5)
    art.shape(rectangle(-17, 7, 8, 7) + rectangle(8, 7, 8, 7), "gold1", edge=3)
    art.shape(star(34, -18, 9, inner=3, points=4), "gold2", edge=3)
    return art


def person() -> Drawing:
    """Draw a traveller with a pack and a feathered hat, who waves."""
    art = Drawing(_FRAME)

    # The pack, the boots, the waving arm and the coat.
    art.shape("M-27 20 Q-32 2 -20 0 H-8 V22 Z", "wood2")
    art.shape("M-11 22 h7 v8 h-9 Z M3 22 h7 l3 8 H3 Z", "wood0", edge=4)
    art.shape(tube((8, 13, 4), (20, 8, 4), (26, -1, 4)), "blue1")
    art.shape(circle(27, -4, 5), "skin1")
    art.shape("M-10 6 H9 L14 24 H-15 Z", "blue", shadow=(5, 0))
    art.line("M35 -13 q4 4 4 9", width=2)

    # The head and the face.
    art.shape(ellipse(0, -4, 16, 14), "skin1")
    art.inlay("M-18 -18 H-6 L-10 2 -18 6 Z", "wood1")
    art.fill(join(ellipse(-2, -4, 2, 3), ellipse(9, -4, 2, 3)), "ink")
    art.fill("M0 2 H8 Q7 7 4 7 T0 2 Z", "red0")

    # The hat.
    art.shape("M-9 -20 Q-22 -20 -24 -31 Q-12 -32 -7 -24 Z", "red1", edge=4)
    art.shape("M-23 -10 Q-18 -16 -12 -18 C-12 -32 10 -33 11 -20 Q18 -19 22 -15 Q0 -10 -23 -10 Z", "gold1")
    art.inlay("M-13 -20 L12 -22 v4 L-13 -16 Z", "gold0")
    return art


def city() -> Drawing:
    """Draw three houses. The one in front has a heart for its sign."""
    art = Drawing(_FRAME)
    for side, top, roof in ((-1, -24, "blue1"), (1, -18, "orange1")):
        art.shape(on_side(rectangle(14, -4, 23, 24), side), "cream0")
        art.shape(on_side(f"M10 0 L18 {top} H33 L40 0 Z", side), roof)
        art.fill(on_side(rectangle(26, 6, 7, 8), side), "wood0")
    art.shape("M-18 29 V0 L0 -16 18 0 V29 Z", "cream1")
    art.shape("M-23 3 L0 -21 23 3 18 7 0 -11 -18 7 Z", "teal1", edge=4)
    art.fill(arch(0, 13, 6, 16), "wood0")
    art.shape("M0 -3 C-22 -16 -12 -36 0 -25 C12 -36 22 -16 0 -3 Z", "red1")
    art.fill(circle(6, -22, 2.5), "white")
    art.fill(rectangle(-15, 13, 5, 7) + rectangle(10, 13, 5, 7), "blue0")
    return art


def gym() -> Drawing:
    """Draw a small grand hall, with columns, a golden dome and a flag."""
    art = Drawing(_FRAME)
    art.shape("M1 -18 V-33 H20 L16 -29 20 -24 H3 V-18 Z", "red1", edge=4)
    art.shape("M-19 -2 C-19 -26 21 -26 21 -2 Z", "gold", shadow=(6, 0))
    art.shape(rectangle(-31, 4, 62, 20), "night3")
    art.inlay("".join(rectangle(x, 4, 7, 20) for x in (-31, -18, 11, 24)), "white")
    art.fill(arch(0, 9, 7, 15), "ink")
    art.shape("M-38 6 L-34 -2 0 -11 34 -2 38 6 Z", "violet", highlight=3)
    art.fill(star(0, -1, 7), "gold2")
    art.shape("M-35 24 H35 L39 30 H-39 Z", "steel1", edge=4)
    art.inlay("M-7 24 H7 L10 30 H-10 Z", "red1")
    return art


def cloud(colour: str, lobes: tuple[Spot, ...]) -> Drawing:
    """Draw a cloud that hides one square. It is one flat shape, since a map has up to 24 and every edge costs."""
    art = Drawing(_CLOUD_FRAME)
    art.fill(union(*(circle(*lobe) for lobe in lobes)), colour)
    return art


def cloud_shade(lobes: tuple[Spot, ...]) -> Drawing:
    """Draw the underside of a cloud, for the lower edge of the bank."""
    art = Drawing(_CLOUD_FRAME)
    art.fill(union(*(circle(x, y + 6, radius) for x, y, radius in lobes if y > 0)), "steel1")
    return art


def glade() -> Drawing:
    """Draw the patch of bare earth that marks a visited square with nothing on it."""
    art = Drawing(_FRAME)
    art.fill(ellipse(0, 0, 16, 8), "cream1")
    return art


def trail() -> Drawing:
    """Draw the dots that lead east from one square to the next."""
    art = Drawing(_FRAME)
    dots(art, [(-13, -1), (0, 0), (13, 1)], "red0", size=7)
    return art


def arrow() -> Drawing:
    """Draw a plump arrow that points east."""
    art = Drawing(_FRAME)
    art.shape("M-12 -5 H-1 V-12 L13 0 -1 12 V5 H-12 Z", "gold1")
    return art


def pin() -> Drawing:
    """Draw the golden pin that holds the trainer's head. Its origin is the middle of its round top."""
    art = Drawing(_PIN_FRAME)
    art.shape(union(circle(0, 0, 26), "M-14 20 L0 37 14 20 Z"), "gold1", edge=6)
    return art


def tree() -> Drawing:
    """Draw a round tree with fruit."""
    art = Drawing(_FRAME)
    art.shape("M-8 27 Q-3 18 -4 4 H4 Q3 18 8 27 Z", "wood1")
    art.shape(
        puff((-14, 7), (-19, -8), (-8, -21), (9, -21), (19, -8), (14, 7), (0, 9), bulge=0.36),
        "green",
        shadow=6,
        highlight=3,
    )
    dots(art, [(-8, -9), (8, -13), (9, 0)], "red1", size=5)
    return art


def pine() -> Drawing:
    """Draw a pine."""
    art = Drawing(_FRAME)
    art.shape(rectangle(-4, 16, 8, 11), "wood1")
    art.shape("M0 -29 L13 -11 H8 L18 3 H12 L23 17 Q0 23 -23 17 L-12 3 H-18 L-8 -11 H-13 Z", "green0")
    art.inlay("M0 -29 L14 -11 1 -12 Z M3 -7 H12 L19 3 2 2 Z M4 7 H16 L24 17 4 17 Z", "green1")
    return art


def palm_tree() -> Drawing:
    """Draw a leaning palm."""
    art = Drawing(_FRAME)
    art.shape("M-12 27 Q-11 4 -1 -12 L5 -10 Q-3 6 -1 27 Z", "tan", shadow=(4, 0))
    art.shape(
        "M2 -16 Q-6 -32 -22 -24 L-11 -17 Q-26 -14 -25 1 Q-16 -7 -3 -8 "
        "L2 -10 Q14 -6 20 6 Q28 -8 16 -15 L28 -19 Q14 -34 2 -16 Z",
        "green",
        shadow=(0, -4),
    )
    art.shape(circle(2, -6, 4), "wood1", edge=4)
    return art


def rock() -> Drawing:
    """Draw a mossy boulder and a pebble."""
    art = Drawing(_FRAME)
    art.shape("M-24 13 L-20 -5 -7 -16 9 -14 19 -2 21 13 Q0 19 -24 13 Z", "steel1")
    art.inlay("M-26 20 V-8 L-12 -3 -6 9 22 10 V20 Z", "steel0")
    art.inlay("M-7 -16 L10 -15 18 -3 2 -5 Z", "steel2")
    art.inlay(ellipse(-15, -9, 9, 6, turn=-35), "green1")
    art.shape("M14 18 L17 9 25 8 29 17 Z", "steel1", edge=4)
    return art


def flowers() -> Drawing:
    """Draw three flowers in a tuft of leaves."""
    art = Drawing(_FRAME)
    art.line("M-4 18 L-16 2 M0 18 V-10 M4 18 L17 4", width=4)
    art.shape("M0 20 Q-16 23 -20 13 Q-6 10 0 17 Q6 10 20 14 Q16 23 0 20 Z", "green1", edge=4)
    petals = puff((0, -5), (5, -2), (3, 4), (-3, 4), (-5, -2), bulge=0.95)
    for x, y, colour in ((-17, 0, "pink1"), (0, -12, "white"), (17, 2, "violet2")):
        art.shape(move(petals, x, y), colour, edge=4)
        art.fill(circle(x, y, 3), "gold0")
    return art


def lamp() -> Drawing:
    """Draw a street lamp."""
    art = Drawing(_FRAME)
    art.shape("M-8 28 L-2 20 V-4 H2 V20 L8 28 Z", "steel0", edge=4)
    art.shape("M-10 -19 H10 L6 -3 H-6 Z", "gold1", edge=4)
    art.fill(ellipse(0, -11, 4, 5), "gold2")
    art.shape("M-13 -19 L0 -29 13 -19 Z", "steel0", edge=4)
    art.line("M-16 -10 h-5 M16 -10 h5 M-13 -2 l-4 3 M13 -2 l4 3", "gold1")
    return art


DRAWINGS: Catalogue = {
    "map/start": start,
    "map/wild": wild,
    "map/item": item,
    "map/person": person,
    "map/city": city,
    "map/gym": gym,
    **{f"map/cloud-{number}": partial(cloud, *shape) for number, shape in enumerate(_CLOUDS, start=1)},
    **{f"map/cloud-shade-{number}": partial(cloud_shade, shape[1]) for number, shape in enumerate(_CLOUDS, start=1)},
    "map/glade": glade,
    "map/trail": trail,
    "map/arrow": arrow,
    "map/pin": pin,
    "map/tree": tree,
    "map/pine": pine,
    "map/palm": palm_tree,
    "map/rock": rock,
    "map/flowers": flowers,
    "map/lamp": lamp,
}
