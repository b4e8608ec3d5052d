"""Melissa Comb keeps four bees, of which three are harmless."""

from draw.geometry import Outline, circle, ellipse, move, on_side, puff, rectangle, tube
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME, bare_face, ear
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, shaft


def hat() -> Drawing:
    """Draw a straw hive, with the three harmless bees."""
    art = Drawing(HAT_FRAME)

    # The coils of straw, from the top down.
    art.shape(ellipse(-6, -102, 19, 12, turn=-6), "gold", shadow=(7, -3), highlight=3)
    for y, half_width in [(-87, 22), (-70, 31), (-53, 37), (-35, 42)]:
        coil = tube((-half_width - 3, y + 3, 10), (-2, y + 1, 11), (half_width - 2, y - 5, 10))
        art.shape(coil, "gold", shadow=(8, -5), highlight=2)

    # The door, and the honey that runs out of it.
    art.shape("M2 -45 C-2 -76 28 -78 26 -48 Z", "wood0", edge=4)
    art.shape(
        "M1 -47 L27 -50 C30 -44 26 -42 26 -36 C26 -30 19 -30 18 -37 C12 -40 14 -22 8 -22 C0 -22 6 -38 1 -47 Z",
        "orange1",
        edge=3,
    )

    # The daisy.
    for index in range(6):
        art.shape(move(ellipse(0, -10, 5, 7), -38, -38, turn=index * 60), "white", edge=4)
    art.shape(circle(-38, -38, 5), "orange1", edge=3)

    _bee(art, -72, -70, 0.9)
    _bee(art, -42, -118, 0.8)
    _bee(art, 44, -104, 0.85)
    return art


def staff() -> Drawing:
    """Draw a dripping honey dipper, with the fourth bee on guard."""
    art = Drawing(STAFF_FRAME)

    # The dipper.
    shaft(art, "tan", -60)
    for y, half_width in [(-56, 8), (-67, 14), (-78, 16), (-89, 12)]:
        art.shape(tube((-half_width, y, 5.5), (half_width, y, 5.5)), "tan", shadow=3, edge=4)

    # The honey.
    art.shape(
        "M-19 -88 C-18 -102 18 -102 20 -88 C26 -78 26 -64 28 -52 C30 -40 16 -40 18 -52 C19 -60 16 -72 11 -72 "
        "C6 -72 8 -62 1 -62 C-6 -62 -3 -78 -9 -79 C-14 -76 -20 -78 -19 -88 Z",
        "orange",
        highlight=4,
        edge=4,
    )

    _bee(art, 2, -113, 1.35, cross=True)
    return art


def head() -> Drawing:
    """Draw two round puffs of hair, tied low."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape(puff((40, -14), (56, -14), (62, 2), (54, 16), (38, 12), bulge=0.45), "HAIR", shadow=4)
        near_puff = puff((-76, -6), (-62, -18), (-44, -12), (-38, 8), (-46, 26), (-66, 28), (-79, 14), bulge=0.45)
        art.shape(near_puff, "HAIR", shadow=6)
        art.line("M-70 2 q2 -8 10 -8 M-62 16 q1 -6 7 -7", "HAIR2")
        bare_face(art)

    with art.group("front"):
        art.shape(
            "M-44 6 C-56 -30 -30 -52 4 -51 C36 -51 52 -32 46 -10 Q26 -14 16 -28 Q0 -14 -24 -12 L-29 8 Z",
            "HAIR",
            shadow=(3, -3),
            highlight="M-30 -30 Q-16 -44 6 -43 L4 -39 Q-14 -39 -28 -26 Z",
        )
        ear(art)
        art.shape("M-40 20 C-30 34 -50 34 -40 20 Z", "gold1", edge=4)
    return art


def cape() -> Drawing:
    """Draw a bee's wings and its striped tail."""
    art = Drawing(CAPE_FRAME)

    # The sting and the tail.
    art.shape("M-62 56 L-78 70 -56 68 Z", "white", edge=4)
    art.shape(ellipse(-36, 52, 30, 20, turn=-22), "gold", shadow=5)
    for offset in (-24, -6):
        art.inlay(move(rectangle(offset, -30, 9, 60), -36, 52, turn=-22), "coal0")

    # The wings.
    art.shape("M0 12 C-30 12 -84 16 -82 36 C-76 52 -34 38 0 12 Z", "blue2")
    art.shape("M0 10 C-30 -14 -104 -28 -106 0 C-104 26 -44 24 0 10 Z", "blue2")
    art.line("M-30 9 Q-64 8 -92 -2 M-60 6 l-18 7", "white")
    return art


def _bee(art: Drawing, x: float, y: float, scale: float, *, cross: bool = False) -> None:
    """Add a plump bee. A cross one faces the enemy, and the others face home."""
    side = -1 if x > 0 and not cross else 1

    def placed(outline: Outline) -> Outline:
        return move(on_side(outline, side), x, y, scale=scale)

    art.shape(placed(ellipse(-8, -14, 5, 8, turn=-30)), "blue2", edge=4)
    art.shape(placed(ellipse(1, -15, 5, 8, turn=12)), "white", edge=4)
    if cross:
        art.shape(placed("M-14 -4 L-26 0 -14 4 Z"), "white", edge=4)
    art.shape(placed(ellipse(0, 0, 17, 12)), "gold1", edge=4)
    art.inlay(placed(rectangle(-14, -14, 5, 28) + rectangle(-5, -14, 5, 28)), "coal0")
    if cross:
        art.inlay(placed(rectangle(0, -14, 20, 28)), "red2")
        art.fill(placed("M3 -5 L13 -1 C11 5 3 4 3 -5 Z"), "white")
        art.fill(placed(circle(9, 0, 2)), "ink")
        art.line(placed("M2 -6 L14 -1"))
        art.line(placed("M6 8 q3 -3 6 -1"), width=2)
    else:
        art.fill(placed(ellipse(9, -2, 2.5, 3.2)), "ink")
        art.line(placed("M7 5 q3 2 6 -1"), width=1.5)


DRAWINGS: Catalogue = {"cape/melissa": cape, "hat/melissa": hat, "head/melissa": head, "staff/melissa": staff}

CAST = {
    "rival-melissa": Look(
        head="head/melissa",
        face="face/bright",
        hat="hat/melissa",
        cape="cape/melissa",
        item="staff/melissa",
        spell="spell/bolt",
        robe="gold",
        hair="coal",
        skin="umber",
        gem="gold",
    ),
}
