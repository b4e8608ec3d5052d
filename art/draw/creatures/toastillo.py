"""Toastillo is a fire creature, and grows into Waffleclap."""

from draw.creatures.coast_parts import blaze, burning_ear, open_smile
from draw.geometry import ellipse, move, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def toastillo() -> Drawing:
    """Draw an armadillo pup whose shell is a toaster."""
    art = Drawing(Frame(-118, -199, 231, 207))

    # The tail, which is a flex with a plug.
    art.shape(tube((-104, -90, 2), (-106, -102, 2)) + tube((-94, -92, 2), (-96, -104, 2)), "gold1", edge=4)
    art.shape(tube((-70, -36, 8), (-94, -36, 6), (-102, -56, 4), (-98, -76, 4)), "coal1")
    art.shape("M-111 -89 L-87 -93 C-82 -68 -108 -64 -111 -89 Z", "coal", highlight=3)

    # The legs, with the far front paw lifted.
    art.shape(tube((-30, -26, 9), (-26, -9, 9)) + tube((40, -32, 9), (60, -17, 8)), "coal0")
    art.shape(tube((-54, -26, 11), (-60, -9, 10)) + tube((8, -26, 11), (10, -9, 10)), "coal1")
    art.fill("M-66 -1 l4 -8 3 8 4 -8 3 6 Z M4 -1 l4 -8 3 8 4 -8 3 6 Z", "cream1")

    # The slice of toast, which has caught light.
    blaze(art, -42, -134, scale=0.72, turn=-16)
    toast = "M-25 30 V-6 C-38 -14 -32 -32 -14 -32 H14 C32 -32 38 -14 25 -6 V30 Z"
    art.shape(move(toast, -38, -122, turn=-12), "wood1")
    art.fill(move(toast, -38, -121, turn=-12, scale=0.78), "cream1")
    art.line("M-50 -122 l14 -14 M-46 -111 l20 -20", "wood2", width=4)

    # The toaster, its bands and its plinth.
    art.shape("M-80 -26 V-72 Q-80 -104 -48 -104 H6 Q36 -104 36 -72 V-26 Z", "red", shadow=8, highlight=4)
    art.inlay(
        "M-42 -106 Q-52 -70 -48 -20 h7 Q-45 -70 -35 -106 Z M-20 -106 Q-30 -70 -26 -20 h7 Q-23 -70 -13 -106 Z", "gold1"
    )
    art.line("M-66 -103 H-8", width=6)
    art.shape(tube((-78, -27, 6), (32, -27, 6)), "steel", shadow=(0, -4))

    # The lever in its slot.
    art.line("M-63 -80 V-46", width=5)
    art.shape(tube((-70, -70, 4), (-57, -70, 4)), "steel2", edge=4)

    # The ears and the head.
    burning_ear(art, 58, -104, scale=0.85, turn=20)
    burning_ear(art, 12, -96, scale=0.95, turn=-14)
    art.shape(
        "M-4 -72 C-6 -120 72 -124 80 -80 C84 -70 94 -66 102 -60 C104 -46 88 -42 72 -39 C40 -28 -2 -34 -4 -72 Z",
        "cream",
        shadow=6,
    )
    art.shape(ellipse(100, -56, 6, 6), "pink1", edge=4)

    # The banded plate on the brow.
    art.shape("M4 -96 C18 -120 62 -120 75 -96 Q60 -96 52 -78 Q40 -96 4 -96 Z", "red", highlight=3, edge=4)
    art.inlay("M34 -118 Q46 -104 49 -78 h6 Q55 -104 44 -118 Z", "gold1")

    # The face.
    art.bead_eye(29, -71, 10, 13, glow="orange1")
    art.bead_eye(67, -75, 7, 11, glow="orange1")
    art.fill(ellipse(14, -54, 8, 4.5), "pink1")
    open_smile(art, 54, -53, 8)

    return art


DRAWINGS: Catalogue = {
    "creature/toastillo": toastillo,
}
