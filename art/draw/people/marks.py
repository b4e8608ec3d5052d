"""These extras are marks on the skin. They keep clear of the eyes and the mouth of every face."""

from draw.geometry import circle, sparkle, star
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME


def freckles() -> Drawing:
    """Draw freckles on both cheeks."""
    art = Drawing(HEAD_FRAME)
    for x, y in [(-17, 20), (-10, 22), (-3, 22), (-14, 26), (12, 16), (33, 20), (39, 18), (37, 24)]:
        art.fill(circle(x, y, 1.4), "wood0")
    return art


def scar() -> Drawing:
    """Draw an old scar on the near cheek."""
    art = Drawing(HEAD_FRAME)

    # The pale seam shows on dark skin, and its edge shows on pale skin.
    seam = "M-19 16 L-7 31 M-19 25 l8 -5 M-14 30 l7 -5"
    art.line(seam, "SKIN0", width=4.5)
    art.line(seam, "cream1", width=1.5)
    return art


def stars() -> Drawing:
    """Draw a star that is painted on one cheek, with glitter on the other."""
    art = Drawing(HEAD_FRAME)
    art.shape(star(-14, 25, 9, turn=-12), "gold1", edge=3)
    art.fill(sparkle(38, 22, 5) + sparkle(-21, 12, 4), "white")
    return art


DRAWINGS: Catalogue = {
    "extra/freckles": freckles,
    "extra/scar": scar,
    "extra/stars": stars,
}
