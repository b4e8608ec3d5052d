"""The shop's capes have their origin at the near shoulder. They reach well back, to show beyond long hair."""

from draw.geometry import Point, circle, ellipse, move, puff, rectangle, sparkle, subtract, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.wardrobe.common import half_leaf, leaf, polar, spoke

_FRAME = Frame(-160, -110, 190, 200)


def quilt() -> Drawing:
    """Draw a patchwork quilt that has been taken straight off the bed."""
    art = Drawing(_FRAME)
    cloth = (
        "M6 -6 C-40 -14 -60 26 -118 -2 C-124 18 -104 24 -108 40 C-110 56 -90 56 -90 72 "
        "C-70 76 -62 60 -44 66 Q4 76 14 20 Z"
    )

    # The tassels.
    for root, angle in (((-116, 0), -60), ((-90, 69), -100)):
        art.shape(move("M-3 0 L-8 -16 Q0 -20 8 -16 L3 0 Z", *root, turn=angle), "gold", shadow=2, edge=4)

    # The patches.
    art.shape(cloth, "cream1")
    colours = ("ROBE1", "gold1", "GEM1", "cream1")
    for column in range(5):
        for row in range(4):
            patch = move(rectangle(column * 27, row * 27, 27, 27), -127, -4, turn=-12)
            art.inlay(patch, colours[(column + row * 2 + row // 2) % 4])

    # The stitches and the bound edge.
    for column in range(1, 4):
        stitches = "".join(f"M{column * 27 - 3} {y} h6" for y in range(20, 76, 11))
        art.line(move(stitches, -127, -4, turn=-12), "wood0", width=2)
    art.inlay(subtract(cloth, move(cloth, 7, -6)), "ROBE0")
    return art


def leaves() -> Drawing:
    """Draw a cloak of overlapping leaves, which sheds a few on the wind."""
    art = Drawing(_FRAME)
    shoulder = (4, -2)

    # Three rows of leaves, from the hem up to the shoulder.
    rows = (
        (70, ((-146, "green"), (-131, "ROBE"), (-116, "green"), (-101, "ROBE"), (-87, "green"))),
        (42, ((-160, "lime"), (-141, "green"), (-123, "lime"), (-106, "green"), (-90, "lime"))),
        (10, ((-165, "green"), (-135, "green"), (-108, "green"))),
    )
    for reach, row in rows:
        for angle, ramp in row:
            # The cloak is shorter where it hangs down, so that it clears the floor.
            root = polar(shoulder, reach * min(1, (angle + 215) / 105), angle)
            art.shape(leaf(root, angle + 6, 54, 31), ramp, shadow=half_leaf(root, angle + 6, 54), edge=4)

    # The loose leaves.
    for root, angle, ramp in (((-106, -26), -50, "gold"), ((-112, 58), -100, "orange")):
        art.shape(leaf(root, angle, 24, 15), ramp, shadow=half_leaf(root, angle, 24), edge=4)
    return art


def bat() -> Drawing:
    """Draw a leathery wing with a golden claw."""
    art = Drawing(_FRAME)
    skin = (
        "M4 14 L-46 -8 -82 -66 C-112 -58 -134 -34 -140 -2 Q-118 -12 -112 22 Q-88 6 -76 46 Q-54 26 -34 56 Q-16 36 4 40 Z"
    )

    # The skin, with a shadow beside each finger.
    art.shape(skin, "ROBE", shadow=(2, -6))
    art.inlay("M-82 -62 Q-112 -22 -112 24 L-102 20 Q-102 -20 -82 -62 Q-88 -4 -76 48 L-66 40 Q-78 -4 -82 -62 Z", "ROBE0")

    # The claw and the bones.
    art.shape("M-88 -66 Q-92 -82 -78 -92 Q-80 -78 -74 -66 Z", "gold", shadow=3, edge=4)
    bones = union(
        tube((2, 12, 7), (-46, -6, 6), (-82, -64, 6)),
        tube((-82, -64, 5), (-120, -42, 4), (-140, -2, 1.5)),
        tube((-82, -62, 4), (-105, -22, 3), (-112, 21, 1.5)),
        tube((-81, -62, 4), (-83, -6, 3), (-76, 45, 1.5)),
    )
    art.shape(bones, "GEM", shadow=2, edge=4)
    return art


def ermine() -> Drawing:
    """Draw a royal train, bordered with spotted fur and sewn with a crown."""
    art = Drawing(_FRAME)

    # The velvet, its folds and its braid.
    art.shape("M8 -8 C-30 -16 -66 8 -116 -14 C-126 24 -100 62 -60 66 C-20 70 12 60 14 14 Z", "ROBE", highlight=4)
    art.inlay("M-22 -4 C-34 20 -46 40 -62 66 H20 V-4 Z M-46 4 Q-70 14 -108 10 V16 Q-70 18 -46 4 Z", "ROBE0")
    art.line("M-102 -5 C-100 18 -86 42 -62 48 Q-40 53 -16 51", "gold1", width=6)

    # The embroidered crown.
    art.fill(move("M-13 9 L-16 -9 -7 -2 0 -13 7 -2 16 -9 13 9 Z", -68, 27, turn=24, scale=0.9), "gold1")

    # The fur and its black tails.
    outer = ((-8, 76), (-36, 79), (-64, 77), (-92, 68), (-114, 50), (-128, 26), (-132, 0), (-126, -20), (-108, -14))
    inner = ((-107, 4), (-101, 22), (-89, 39), (-72, 50), (-52, 55), (-30, 56), (-8, 54))
    art.shape(puff(*outer, *inner, bulge=0.2), "fur", shadow=4, edge=4)
    for x, y in ((-119, -8), (-119, 16), (-104, 38), (-88, 56), (-62, 62), (-38, 67)):
        art.fill(f"M{x} {y - 4} l3 9 -3 -2 -3 2 Z", "ink")

    # The collar.
    art.shape(puff((-34, 8), (-34, -10), (-14, -18), (12, -12), (10, 14), (-14, 16), bulge=0.4), "fur", shadow=4)
    return art


def peacock() -> Drawing:
    """Draw a peacock's fan, with an eye on every feather."""
    art = Drawing(_FRAME)
    root = (-6, 16)
    vane = "M0 0 C-6 -40 -21 -76 -20 -102 C-19 -116 -8 -122 0 -130 C8 -122 19 -116 20 -102 C21 -76 6 -40 0 0 Z"

    # The long feathers lie under the short ones.
    for angles, scale in (((-29, -47, -65, -83, -101), 1.0), ((-120,), 0.82), ((-141,), 0.62)):
        for angle in angles:
            art.shape(move(vane, *root, turn=angle, scale=scale), "GEM", shadow=half_leaf(root, angle, 140), edge=4)
            art.line(spoke(root, angle, 0, 88 * scale), "gold1", width=2.5)
            for outline, colour in (
                (ellipse(0, -101, 14, 17), "gold1"),
                (ellipse(0, -99, 10, 12), "ROBE1"),
                (ellipse(0, -97, 5.5, 7), "ink"),
                (circle(2, -100, 2.4), "white"),
            ):
                art.fill(move(outline, *root, turn=angle, scale=scale), colour)

    # The small feathers at the root.
    for angle in range(-150, -40, 24):
        art.shape(leaf(root, angle, 58, 22), "ROBE", shadow=half_leaf(root, angle, 58), edge=4)
    return art


def seraph() -> Drawing:
    """Draw a great white wing, lined in the wearer's colour and edged with gold."""
    art = Drawing(_FRAME)

    # Each feather is a curved spine, from the inside of the wing out to its tip.
    feathers = (
        ((-20, 16), (-26, 38), (-38, 54)),
        ((-34, 10), (-46, 36), (-64, 50)),
        ((-48, 0), (-68, 26), (-92, 36)),
        ((-60, -12), (-88, 8), (-116, 12)),
        ((-68, -26), (-102, -16), (-134, -20)),
        ((-72, -40), (-110, -42), (-143, -56)),
        ((-70, -50), (-108, -64), (-136, -90)),
    )

    # The lining shows below the white feathers.
    for root, middle, tip in feathers[:-1]:
        art.shape(move(_feather(root, middle, tip), -4, 14), "ROBE", shadow=4, edge=4)
    for root, middle, tip in feathers:
        art.shape(_feather(root, middle, tip), "fur", shadow=(1, -5), edge=4)

    # The soft coverts along the arm of the wing.
    art.shape(
        "M6 4 C-30 6 -40 -14 -44 -38 C-48 -66 -78 -66 -106 -72 Q-110 -56 -94 -50 Q-112 -38 -90 -29 Q-102 -12 -79 -10 "
        "Q-84 8 -62 6 Q-62 24 -43 19 Q-36 36 -20 27 Q-4 36 6 26 Z",
        "gold",
        shadow=4,
        highlight=4,
        edge=4,
    )
    art.fill(sparkle(-128, 48, 10) + sparkle(-102, 66, 7), "gold2")
    return art


def _feather(root: Point, middle: Point, tip: Point) -> str:
    """Return a broad feather that bends through its middle and ends in a soft point."""
    shoulder = ((middle[0] + tip[0] * 2) / 3, (middle[1] + tip[1] * 2) / 3 + 2)
    return tube((*root, 10), (*middle, 13), (*shoulder, 9.5), (*tip, 3))


DRAWINGS: Catalogue = {
    "cape/bat": bat,
    "cape/ermine": ermine,
    "cape/leaves": leaves,
    "cape/peacock": peacock,
    "cape/quilt": quilt,
    "cape/seraph": seraph,
}
