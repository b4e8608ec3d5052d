"""The ranch is where a player's creatures stand in rows."""

from draw.geometry import circle, rectangle
from draw.pen import Catalogue, Drawing
from draw.scenery.common import CLOUD, TUFT, Brush, arch, backdrop, below, dots, grove, join, land, scatter, stamp


def ranch() -> Drawing:
    """Draw a pasture that is plain from y 110 down, with a fence and a barn along the top."""
    art = backdrop("blue2")
    art.fill(stamp(CLOUD, (90, 36, 0.66), (300, 30, -0.5), (680, 30, 0.5)), "white")
    art.fill(land("M0 54 Q90 34 200 54 T420 48 T720 50"), "teal1")
    art.fill(land("M0 74 Q140 54 300 70 T720 62"), "green1")
    grove(art, "green0", "green1", (30, 56, 0.85), (84, 64, 0.6), (250, 58, 0.45), (690, 58, 0.8))
    art.fill(below(92), "green2")
    hay = ((436, 94, 1), (398, 94, 0.7))
    art.fill(stamp("M-24 0 C-24 -48 24 -48 24 0 Z", *hay), "gold1")
    art.line(stamp("M-10 -26 l-3 7 M2 -30 v7 M12 -24 l2 6", *hay), "gold0", width=2)
    _fence(art)
    _barn(Brush(art, 540, 104))
    tufts = [(x, y, 1) for top in (130, 220, 310) for x, y in scatter(5, 0, top, 720, 80)]
    art.line(stamp("M-4 0 l-2 -4 M0 0 v-6 M4 0 l2 -4", *tufts), "green1", width=2)
    return art


def _fence(art: Drawing) -> None:
    """Add the fence, and the flowers at its foot."""
    art.line("M0 84 H720 M0 95 H720", "cream0", width=5)
    art.line("".join(f"M{x} 77 V101" for x in range(14, 720, 41)), "cream1", width=7)
    art.fill(stamp(TUFT, *((x, 107, 0.7) for x in range(18, 720, 82))), "green1")
    dots(art, scatter(9, 0, 102, 470, 4), "pink1", size=6)


def _barn(brush: Brush) -> None:
    """Add the barn and its silo."""
    brush.fill(rectangle(56, -70, 36, 70), "steel1")
    brush.fill(arch(74, -90, 20, 22) + "M56 -48 h36 v3 h-36 Z M56 -26 h36 v3 h-36 Z", "steel0")
    brush.fill("M-54 0 V-46 L-38 -76 0 -94 38 -76 54 -46 V0 Z", "red1")
    brush.fill("M-54 0 V-46 L-38 -76 0 -94 38 -76 54 -46 V-36 L35 -69 0 -85 -34 -69 -44 -46 V0 Z", "red0")
    brush.line("M-59 -42 L-40 -78 0 -96 40 -78 59 -42", "night2", width=7)
    brush.fill(rectangle(-26, -40, 52, 40), "red0")
    brush.fill(circle(0, -62, 9), "gold1")
    brush.line(
        join("M-26 -1 V-40 H26 V-1 L0 -40 -26 -1 M-26 -40 L0 -1 26 -40 M0 -40 V-1", circle(0, -62, 10)), "cream1"
    )


DRAWINGS: Catalogue = {
    "backdrop/ranch": ranch,
}
