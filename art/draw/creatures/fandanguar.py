"""Fandanguar is the fire legend of the jungle coast."""

from functools import partial

from draw.creatures.coast_parts import blaze
from draw.geometry import circle, ellipse, move, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def fandanguar() -> Drawing:
    """Draw a golden jaguar who dances with a burning fan, and wears the volcano for a gown."""
    art = Drawing(Frame(-156, -265, 338, 274))

    # The tail and its burning tip.
    blaze(art, -126, -136, scale=0.62, turn=-4)
    art.shape(tube((-76, -46, 10), (-112, -58, 10), (-132, -86, 9), (-124, -114, 9), (-126, -136, 9)), "gold1")
    art.inlay("M-140 -126 h30 v9 h-30 Z M-150 -102 l34 8 -2 9 -34 -8 Z M-138 -62 l24 -16 6 8 -24 16 Z", "coal0")

    _fan(art, 48, -130)

    # The far arm, which holds the fan.
    art.shape(tube((-12, -122, 14), (20, -104, 12), (44, -118, 11)), "gold", shadow=5)
    art.inlay(circle(18, -107, 4.5), "coal0")
    art.shape(circle(48, -124, 13), "cream", shadow=4)
    art.line("M53 -131 l6 3 M50 -123 l8 4", width=2.5)

    # The near arm, with its paw on the hip, and the chest.
    art.shape(tube((-52, -126, 13), (-84, -120, 11), (-96, -104, 10), (-70, -88, 10)), "gold", shadow=5)
    art.inlay(union(circle(-80, -123, 4.5), circle(-96, -105, 4.5)), "coal0")
    art.shape("M-60 -144 Q-66 -110 -54 -80 H-2 Q12 -112 0 -144 Z", "gold", shadow=(7, 0))
    art.inlay(ellipse(-20, -122, 20, 30), "cream1")
    art.inlay(union(circle(-49, -112, 4), circle(-43, -101, 3.5)), "coal0")

    _gown(art)
    _head(art)
    return art


def _fan(art: Drawing, x: float, y: float) -> None:
    """Add the open fan, with its rivet on a point and flames along its edge."""
    pleats = [partial(move, x=x, y=y, turn=turn) for turn in (-4, 20, 44, 68, 92)]
    for pleat in pleats:
        art.shape(
            pleat("M-19 -82 Q-24 -100 -16 -112 L-9 -104 Q-6 -120 8 -124 Q4 -112 14 -104 Q22 -94 19 -82 Z"), "orange1"
        )
        art.fill(pleat("M-11 -86 Q-10 -98 1 -110 Q2 -100 11 -86 Z"), "gold2")
    for pleat in pleats:
        art.shape(pleat("M0 0 L-18 -84 Q0 -98 18 -84 Z"), "red1", edge=4)
        art.inlay(pleat("M0 0 V-100 H-22 Z"), "red0")
        art.inlay(pleat("M-24 -72 Q0 -86 24 -72 V-100 H-24 Z"), "cream1")
        art.shape(pleat("M0 0 L-8 -36 Q0 -40 8 -36 Z"), "gold1", edge=3)


def _gown(art: Drawing) -> None:
    """Add the volcano, with lava spilling from its crater and a flounce of lava for its hem."""
    art.shape(
        "M-100 -34 Q-110 -16 -134 -12 Q-122 6 -96 -4 Q-78 8 -56 -2 Q-34 9 -12 -1 Q12 8 32 -3 Q56 5 72 -9 "
        "Q98 -2 108 -20 Q128 -20 130 -42 Q104 -30 74 -42 Z",
        "flame",
        shadow=(0, -7),
    )
    art.line("M-88 -20 l-8 14 M-52 -16 l-4 12 M-12 -14 v11 M26 -16 l6 11 M62 -22 l10 11 M94 -28 l13 7", "red0")
    art.shape(
        "M-64 -98 L-48 -90 -38 -96 -24 -87 -10 -96 0 -90 12 -98 Q22 -66 48 -56 L58 -46 Q74 -36 94 -32 "
        "Q-8 -6 -108 -26 L-90 -42 -80 -50 Q-66 -72 -64 -98 Z",
        "umber",
        shadow=(18, 0),
    )
    art.inlay(
        "M-90 -100 V-62 Q-70 -54 -64 -68 Q-56 -72 -58 -54 C-60 -36 -40 -36 -41 -54 Q-40 -72 -30 -68 Q-24 -64 -22 -48 "
        "C-18 -30 2 -34 -4 -52 Q-10 -72 2 -68 Q12 -52 24 -46 C40 -40 50 -56 40 -66 V-100 Z",
        "red1",
    )
    art.line("M-48 -80 L-50 -55 M-19 -77 L-13 -49 M6 -80 Q14 -64 26 -56", "gold1", width=4)


def _head(art: Drawing) -> None:
    """Add the proud head and its crown of fire."""
    blaze(art, -34, -202, scale=0.66, turn=-8)
    art.shape(circle(8, -210, 16), "coal0")
    art.fill(circle(8, -209, 8), "orange1")
    art.shape(circle(-76, -204, 19), "coal0")
    art.fill(circle(-75, -203, 10), "orange1")
    art.shape(
        "M-84 -178 C-82 -228 18 -232 24 -180 L32 -164 25 -162 C26 -136 2 -124 -24 -124 Q-60 -124 -82 -142 "
        "L-96 -148 -87 -156 -98 -168 Z",
        "gold",
        shadow=7,
    )
    art.inlay("M-50 -120 C-52 -152 -28 -156 -10 -166 C6 -160 22 -164 34 -152 V-120 Z", "cream1")

    # The rosettes on the cheek, and the spots on the brow.
    rosette = "M-7 1 L-5 -5 -1 -6 M5 -5 L7 0 M4 5 L-2 6"
    for x, y, turn in [(-71, -160, 0), (-61, -195, 70)]:
        art.fill(circle(x, y, 6), "orange0")
        art.line(move(rosette, x, y, turn=turn), "coal0", width=4)
    for x, y, radius in [(-38, -204, 4), (-23, -208, 3.5), (-8, -203, 4), (-22, -196, 3.5), (-61, -143, 3.5)]:
        art.fill(circle(x, y, radius), "coal0")

    # The eyes and their sweeping lashes.
    art.eye(-38, -173, 14, 14, iris="teal0", lid=(0.7, 0.35))
    art.eye(9, -175, 9, 12, iris="teal0", lid=(0.35, 0.75))
    art.fill("M-62 -188 Q-40 -186 -23 -179 L-51 -177 Z M27 -189 L17 -180 1 -180 Z", "ink")

    # The smile, the fangs and the nose.
    art.shape("M-34 -149 Q-18 -141 -7 -149 Q3 -143 14 -150 C10 -124 -26 -122 -34 -149 Z", "red0", edge=4)
    art.inlay(ellipse(-8, -130, 12, 7), "red2")
    art.fill("M-28 -146 l5 11 4 -9 Z M1 -146 l4 9 4 -10 Z", "white")
    art.shape("M-16 -163 Q-6 -166 3 -163 L-6 -155 Z", "red0", edge=4)
    art.line("M-6 -155 l-1 6")


DRAWINGS: Catalogue = {
    "creature/fandanguar": fandanguar,
}
