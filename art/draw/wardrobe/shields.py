"""The shop's shields have their origin at the centre."""

from draw.geometry import circle, ellipse, move, on_side, rectangle, star, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.wardrobe.common import bead, jewel, leaf, polar

_FRAME = Frame(-60, -55, 120, 110)


def target() -> Drawing:
    """Draw a straw archery butt with an arrow still in it."""
    art = Drawing(_FRAME)

    # The straw and the painted rings.
    art.shape(star(0, 2, 34, inner=31, points=14), "gold", shadow=4)
    art.shape(circle(0, 2, 26), "cream", shadow=3, edge=3)
    art.fill(subtract(circle(0, 2, 21), circle(0, 2, 14)), "ROBE1")
    art.fill(circle(0, 2, 7.5), "ROBE0")

    # The arrow, which has missed the middle.
    art.shape(move("M0 -22 L8 -30 V-44 L0 -37 -8 -44 V-30 Z", -12, -7, turn=-55), "GEM", shadow=3, edge=4)
    art.shape(move(tube((0, 0, 2), (0, -38, 2)), -12, -7, turn=-55), "wood2", edge=4)
    return art


def toast() -> Drawing:
    """Draw a slice of toast and jam, with one corner bitten off."""
    art = Drawing(_FRAME)
    bread = "M-26 -10 C-42 -22 -26 -36 0 -35 C28 -36 42 -22 27 -10 L28 28 Q28 35 20 35 H-19 Q-27 35 -27 28 Z"
    bite = union(circle(-30, 19, 8), circle(-22, 27, 8), circle(-15, 36, 8), circle(-30, 34, 10))

    # The crust and the crumb.
    art.shape(subtract(bread, bite), "tan", shadow=3)
    art.inlay(move(bread, 1, 0, scale=0.82), "cream1")

    # The jam.
    art.fill(
        "M-16 -10 C-26 -26 -4 -24 4 -24 C26 -26 22 -14 18 -6 V10 C18 18 11 18 11 10 C8 6 6 8 6 18 "
        "C6 26 -3 26 -3 18 C-3 4 -20 16 -16 -10 Z",
        "ROBE1",
    )
    art.line("M8 -19 q7 0 7 5", "ROBE2")

    # The pat of butter.
    art.shape(move(rectangle(-8, -6, 16, 12), -1, -7, turn=-14), "gold", shadow=3, highlight=2, edge=3)
    return art


def tortoise() -> Drawing:
    """Draw a tortoise that did not volunteer to be a shield."""
    art = Drawing(_FRAME)

    # The legs, the tail and the head.
    for angle in (-100, -145, 65, 135):
        art.shape(move(tube((0, -20, 7), (0, -32, 6.5)), 0, 6, turn=angle), "lime", shadow=3, edge=4)
    art.shape(union(tube((-10, -10, 8), (-22, -28, 8)), ellipse(-25, -32, 16, 13, turn=-10)), "lime", shadow=3)

    # The worried face.
    for x, y in ((-30, -33), (-18, -35)):
        art.shape(circle(x, y, 5), "white", edge=3)
        art.fill(circle(x + 1, y, 2.4), "ink")
    art.line("M-26 -24 q3 -3 6 -1", width=2)

    # The shell and its plates.
    art.shape(ellipse(0, 7, 29, 30), "gold", shadow=3)
    art.shape(ellipse(0, 7, 23, 24), "ROBE", shadow=5, edge=3)
    art.fill(star(0, 7, 12, inner=12, points=3), "ROBE2")
    art.line(star(0, 7, 12, inner=12, points=3), width=2.5)
    for angle in range(0, 360, 60):
        art.line(move("M0 -12 V-23", 0, 7, turn=angle), width=2.5)
    return art


def owl() -> Drawing:
    """Draw a shield that is carved as a stern owl."""
    art = Drawing(_FRAME)

    # The body and the speckled breast.
    art.shape("M-30 -38 L-12 -28 Q0 -32 12 -28 L30 -38 C36 4 24 28 0 40 C-24 28 -36 4 -30 -38 Z", "ROBE", shadow=4)
    art.line("M-7 13 l3 3 3 -3 M3 13 l3 3 3 -3 M-3 23 l3 3 3 -3", "cream1", width=2)

    # The folded wings.
    for side in (-1, 1):
        art.shape(on_side("M31 -8 C14 -2 8 18 12 33 C26 24 34 10 31 -8 Z", side), "gold", shadow=3, edge=4)

    # The eyes, the brows and the beak.
    art.shape(union(circle(-12, -11, 13), circle(12, -11, 13)), "cream1", edge=3)
    for x in (-12, 12):
        art.fill(circle(x, -11, 9), "GEM1")
        art.fill(circle(x + 1, -11, 5.5), "ink")
        art.fill(circle(x + 3, -12, 2), "white")
    art.shape("M0 -12 L-24 -22 -33 -39 0 -22 33 -39 24 -22 Z", "gold1", edge=4)
    art.shape("M0 -10 L6 -3 0 8 -6 -3 Z", "gold1", edge=3)
    return art


def lion() -> Drawing:
    """Draw a roaring, golden lion with a mane in the wearer's colour."""
    art = Drawing(_FRAME)

    # The round plate and the mane.
    art.shape(circle(-1, 2, 38), "gold", shadow=3, highlight=2)
    locks = union(*(leaf(polar((-1, 2), 8, angle), angle, 27, 20) for angle in range(0, 360, 36)))
    art.shape(locks, "ROBE", shadow=4, edge=3)

    # The ears and the face.
    art.shape(union(circle(-16, -16, 7), circle(16, -16, 7)), "gold0", edge=3)
    art.shape("M-19 -8 C-18 -26 18 -26 19 -8 C24 8 12 26 0 27 C-12 26 -24 8 -19 -8 Z", "gold", shadow=4, edge=4)

    # The eyes.
    for side in (-1, 1):
        art.shape(on_side("M4 -6 L15 -11 Q16 1 4 -2 Z", side), "GEM2", edge=4)
        art.fill(circle(side * 9, -5, 2.8), "ink")

    # The roar and the muzzle.
    art.shape("M-8 10 H8 Q8 23 0 23 Q-8 23 -8 10 Z", "red0", edge=3)
    art.fill("M-7 12 h5 l-2 7 Z M7 12 h-5 l2 7 Z", "white")
    art.shape(union(ellipse(-5, 8, 7, 5), ellipse(5, 8, 7, 5)), "cream1", edge=3)
    art.fill("M-6 1 H6 L0 8 Z", "ink")
    return art


def aegis() -> Drawing:
    """Draw a winged and crowned shield, set with one great gem."""
    art = Drawing(_FRAME)
    field = "M-25 -24 Q-10 -22 0 -30 Q10 -22 25 -24 C28 8 18 30 0 43 C-18 30 -28 8 -25 -24 Z"

    # The wings.
    wing = "M18 -18 Q34 -22 42 -38 Q48 -24 40 -14 L46 -14 Q44 -2 35 2 L39 5 Q32 16 18 16 Z"
    for side in (-1, 1):
        art.shape(on_side(wing, side), "fur", shadow=3, edge=4)

    # The crown.
    art.shape("M-13 -24 L-17 -41 -7 -34 0 -46 7 -34 17 -41 13 -24 Z", "gold", shadow=2, edge=4)

    # The rim and the field with its rays.
    art.shape(field, "gold", shadow=4, highlight=2)
    art.shape(move(field, 0, 1, scale=0.76), "ROBE0", edge=3)
    art.inlay(star(0, 3, 40, inner=9, points=8), "ROBE2")

    # The gems.
    art.shape("M0 -18 L16 3 0 24 -16 3 Z", "gold1", edge=3)
    jewel(art, 0, 3, 10, 14)
    bead(art, 0, -28, 4)
    return art


DRAWINGS: Catalogue = {
    "shield/aegis": aegis,
    "shield/lion": lion,
    "shield/owl": owl,
    "shield/target": target,
    "shield/toast": toast,
    "shield/tortoise": tortoise,
}
