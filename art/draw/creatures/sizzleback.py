"""Sizzleback is a fire creature. It grows from Toastillo, and into Ovendozer."""

from draw.creatures.coast_parts import burning_ear
from draw.creatures.common import flame
from draw.geometry import ellipse, move, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def sizzleback() -> Drawing:
    """Draw a strutting armadillo whose shell is a barbecue, with the lid blowing off."""
    art = Drawing(Frame(-148, -220, 293, 228))

    # The tail, which is a fork with a sausage on it.
    art.shape(tube((-60, -62, 11), (-94, -60, 8), (-114, -84, 5), (-114, -112, 3)), "coal", highlight=3)
    art.line("M-122 -148 L-121 -118 Q-114 -108 -107 -118 L-106 -148", width=8)
    art.line("M-122 -148 L-121 -118 Q-114 -108 -107 -118 L-106 -148", "steel2")
    art.shape(tube((-134, -128, 7), (-115, -134, 8), (-95, -131, 7)), "orange", shadow=4, edge=4)

    # The far legs, with the front paw lifted.
    art.shape(
        tube((-24, -50, 12), (-28, -26, 9), (-16, -8, 9)) + tube((34, -62, 11), (62, -56, 9), (72, -40, 9)), "coal0"
    )
    art.shape("M64 -38 L72 -22 75 -35 84 -26 81 -44 Z", "cream1", edge=4)

    # The near legs and their claws.
    art.shape(
        tube((-48, -54, 16), (-66, -30, 10), (-66, -9, 10)) + tube((12, -52, 14), (18, -28, 10), (26, -9, 10)), "coal1"
    )
    art.shape("M-64 0 V-12 Q-50 -12 -46 0 Z M28 0 V-13 Q44 -12 48 0 Z", "cream1", edge=4)

    # The fire that lifts the lid.
    art.fill("M-70 -96 V-138 L22 -168 34 -96 Z", "red0")
    flame(art, -58, -92, scale=0.95, turn=-28)
    flame(art, 8, -90, scale=1.25, turn=2)
    flame(art, -26, -88, scale=1.15, turn=-10)

    # The lid, its handle and its bands.
    art.shape(subtract(ellipse(-48, -198, 17, 15, turn=-18), ellipse(-48, -197, 9, 7, turn=-18)), "steel1")
    art.shape(move("M-56 0 C-54 -62 54 -62 56 0 Z", -34, -152, turn=-18), "red", shadow=7)
    bands = "M-34 0 Q-30 -34 -16 -50 h6 Q-24 -30 -26 0 Z M-4 0 V-50 h8 V0 Z M34 0 Q30 -34 16 -50 h-6 Q24 -30 26 0 Z"
    art.inlay(move(bands, -34, -152, turn=-18), "gold1")
    art.shape(tube((-88, -134, 4.5), (20, -170, 4.5)), "steel1")

    # The bowl, its bands and its rim.
    art.shape("M-80 -96 H50 C50 -18 -80 -18 -80 -96 Z", "red", shadow=9)
    art.inlay(
        "M-56 -96 Q-54 -56 -38 -34 h6 Q-46 -60 -48 -96 Z M-20 -96 V-30 h8 V-96 "
        "Z M24 -96 Q22 -56 8 -34 h-6 Q14 -60 16 -96 Z",
        "gold1",
    )
    art.shape(tube((-80, -96, 5.5), (46, -96, 5.5)), "steel", shadow=(0, -4))

    # The ears and the head.
    burning_ear(art, 80, -134, scale=0.95, turn=14)
    art.shape(
        "M28 -106 C26 -150 92 -154 102 -118 C110 -106 124 -100 134 -92 "
        "C134 -78 112 -76 92 -74 C62 -66 30 -74 28 -106 Z",
        "cream",
        shadow=6,
    )

    # The eye, under the banded plate that runs down the nose.
    art.eye(70, -105, 12, 14, iris="orange0", lid=(0.95, 0.55))
    art.shape(
        "M30 -118 C38 -152 92 -156 104 -120 Q114 -106 130 -97 L122 -90 Q96 -98 86 -112 Q60 -126 30 -118 Z",
        "red",
        highlight=3,
        edge=4,
    )
    art.inlay("M70 -150 h8 L68 -112 h-7 Z M96 -138 l5 7 -16 22 -6 -4 Z M110 -114 l5 4 -10 14 -5 -3 Z", "gold1")
    art.shape(ellipse(132, -90, 6, 6), "pink1", edge=4)
    burning_ear(art, 44, -126, scale=1.05, turn=-8)

    # The smirk.
    art.shape("M88 -82 l4 9 5 -8 Z", "white", edge=3)
    art.line("M76 -87 Q88 -79 110 -82")
    art.fill(ellipse(52, -89, 8, 4), "pink1")

    return art


DRAWINGS: Catalogue = {
    "creature/sizzleback": sizzleback,
}
