"""Danglefern is a grass creature."""

from draw.creatures.harbour_parts import blossom
from draw.geometry import ellipse, move, on_side, puff, rectangle
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def danglefern() -> Drawing:
    """Draw a spider plant that has become a spider, and walks about in its own flowerpot."""
    art = Drawing(Frame(-126, -216, 261, 225))

    # The far legs.
    for leg in (
        "M-20 -60 Q-40 -100 -72 -84 Q-90 -50 -66 -6 Q-70 -50 -58 -68 Q-42 -70 -30 -44 Z",
        "M50 -64 Q70 -116 100 -110 Q122 -96 128 -62 Q110 -90 94 -92 Q78 -84 66 -50 Z",
    ):
        art.shape(leg, "green0")

    # The striped leaves that spring from the pot.
    for turn, side, scale in ((-34, -1, 0.9), (6, 1, 0.95), (-10, -1, 1.05), (-16, 1, 1.1)):
        blade = on_side("M-7 0 C-14 -50 10 -92 62 -74 C26 -68 12 -40 9 0 Z", side)
        art.shape(move(blade, -36, -112, turn=turn, scale=scale), "green1")
        art.line(move(on_side("M1 -4 C0 -44 14 -74 42 -76", side), -36, -112, turn=turn, scale=scale), "gold2", width=4)

    # The pot, which is its abdomen.
    art.shape(move("M-38 -30 H38 L28 34 Q0 42 -28 34 Z", -24, -78, turn=-16), "tan", shadow=8)
    art.line(move("M-30 -2 l10 10 10 -10 10 10 10 -10", -24, -78, turn=-16), "cream1", width=4)
    art.shape(move(rectangle(-44, -42, 88, 17), -24, -78, turn=-16), "tan", shadow=4)

    # The near legs, which are leaves.
    for leg, stripe in (
        (
            "M4 -56 Q-50 -84 -84 -62 Q-108 -36 -106 0 Q-92 -34 -74 -46 Q-44 -56 0 -36 Z",
            "M-10 -50 Q-50 -68 -78 -55 Q-92 -42 -98 -22",
        ),
        (
            "M14 -46 Q-20 -62 -40 -42 Q-50 -20 -40 2 Q-34 -22 -26 -30 Q-10 -36 12 -28 Z",
            "M0 -40 Q-22 -48 -33 -36 Q-39 -26 -40 -16",
        ),
        (
            "M60 -56 Q90 -76 106 -54 Q116 -28 104 0 Q102 -30 92 -42 Q80 -46 62 -36 Z",
            "M74 -52 Q92 -60 99 -48 Q106 -36 106 -22",
        ),
        ("M46 -40 Q70 -46 76 -28 Q78 -12 66 2 Q66 -16 60 -22 L44 -22 Z", "M58 -33 Q70 -30 69 -14"),
        ("M30 -36 Q6 -38 2 -22 Q2 -8 14 2 Q14 -14 20 -18 L34 -20 Z", "M18 -28 Q8 -24 10 -12"),
    ):
        art.shape(leg, "green1")
        art.line(stripe, "gold2")

    # The fuzzy head.
    art.shape(
        puff(
            (-4, -54),
            (-4, -78),
            (12, -98),
            (38, -104),
            (64, -98),
            (80, -78),
            (80, -54),
            (64, -34),
            (38, -28),
            (12, -34),
            bulge=0.2,
        ),
        "lime",
        shadow=7,
    )
    blossom(art, 14, -102, 13, "white")

    # The four eyes, the blush and the fangs.
    art.bead_eye(26, -66, 11, 13, glow="green1")
    art.bead_eye(62, -67, 9, 12, glow="green1")
    art.bead_eye(36, -88, 4.5, 5, glow="green1")
    art.bead_eye(54, -89, 4, 4.5, glow="green1")
    art.fill(ellipse(13, -49, 7, 4), "pink1")
    art.shape("M36 -47 l3 9 5 -8 Z M49 -46 l4 8 3 -10 Z", "white", edge=3)
    art.line("M33 -49 Q46 -43 59 -50")

    return art


DRAWINGS: Catalogue = {
    "creature/danglefern": danglefern,
}
