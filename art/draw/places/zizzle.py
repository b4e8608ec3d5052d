"""Zizzle's keep is built of stolen birthday cakes, and her pet is eating it."""

from draw.geometry import circle, ellipse, puff, rectangle, subtract, union
from draw.pen import Catalogue, Drawing
from draw.places.masonry import doorway, ground, sky
from draw.villains.posing import Piece
from draw.villains.staging import flame, rounded


def cake_castle() -> Drawing:
    """Draw a bitten castle of cake on one side, and a kennel with something huge in it on the other."""
    art = sky("coal0", "violet0", "teal0")
    hills = ((-20, 260), (0, 214), (120, 206), (220, 220), (330, 236), (480, 224), (600, 204), (740, 260))
    art.fill(puff(*hills, bulge=0.14), "night1")

    # The castle.
    _tier(art, 92, 190, 84, 62, bitten=False)
    _tier(art, 86, 140, 62, 50, bitten=True)
    _tier(art, 78, 102, 38, 38, bitten=False)
    for x, y in ((56, 102), (78, 102), (100, 102), (164, 190)):
        art.fill(rectangle(x - 3, y - 20, 7, 20), "steel1")
        art.fill(flame(x, y - 22, 17), "gold1")
    art.fill(doorway(88, 212, 13, 36) + doorway(56, 166, 6, 17) + doorway(96, 166, 6, 17), "gold1")

    _kennel(art)
    for x, y, colour in ((180, 92, "pink0"), (204, 118, "gold0")):
        art.line(f"M{x} {y} Q{x - 12} 190 192 250", "night4", width=2)
        art.fill(ellipse(x, y, 13, 16), colour)

    ground(art, "coal1", "pink0")
    art.line("M70 300 l10 -4 M200 344 l9 4 M520 296 l10 4 M620 352 l9 -5 M350 372 l10 3", "night4", width=5)
    return art


def _tier(art: Drawing, x: int, top: int, half_width: int, height: int, *, bitten: bool) -> None:
    """Add one storey of cake, with its icing."""
    left = x - half_width
    right = x + half_width
    bite = union(circle(right - 4, top + 4, 16), circle(right - 12, top + 22, 14), circle(right, top + 36, 13))
    drips = "c0 18 15 18 15 0 q4 -6 8 0 c0 9 13 9 13 0 " * 5
    sponge = rounded(left, top, 2 * half_width, height + 6, 8)
    icing = subtract(sponge, f"M{left - 2} {top + 90} V{top + 13} {drips} v77 Z")
    for outline, colour in ((sponge, "red0"), (icing, "pink0")):
        art.fill(subtract(outline, bite) if bitten else outline, colour)


def _kennel(art: Drawing) -> None:
    """Add the kennel, the eyes and teeth inside it, and a bowl with a slice of cake."""
    art.fill("M548 252 V146 L632 84 716 146 V252 Z", "wood0")
    art.fill("M632 62 L732 140 720 156 632 90 544 156 532 140 Z", "pink0")
    art.fill(doorway(632, 132, 62, 120), "ink")

    # The pet has three eyes and an underbite.
    for x, y, radius in ((602, 180, 11), (630, 162, 8), (658, 178, 14)):
        art.fill(circle(x, y, radius), "green2")
        art.fill(ellipse(x - 3, y + 1, radius * 0.3, radius * 0.65), "ink")
    art.fill("M588 230 l2 -28 14 26 h10 l6 -12 6 12 h12 l6 -12 6 12 h10 l14 -26 2 28 Z", "steel1")
    art.fill(rounded(580, 226, 104, 24, 10), "night2")

    # The bow over the door.
    art.fill("M632 116 l-20 -10 v21 Z M632 116 l20 -10 v21 Z", "pink1")
    art.fill(circle(632, 116, 5), "pink0")

    # The bowl.
    bowl = Piece(art, 528, 241, 0, 0.85)
    bowl.fill("M-20 -18 V-36 L20 -44 V-18 Z", "red0")
    bowl.fill("M-20 -32 V-39 L12 -52 20 -47 V-40 Z", "pink1")
    bowl.fill("M-34 0 L-27 -22 H27 L34 0 Z", "steel0")


DRAWINGS: Catalogue = {
    "backdrop/zizzle": cake_castle,
}
