"""Snoutspout is a water creature."""

from draw.geometry import circle, ellipse, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def snoutspout() -> Drawing:
    """Draw a piglet that is a watering can, and sneezes through the rose."""
    art = Drawing(Frame(-129, -190, 259, 197))

    # The handle and the curly tail.
    art.shape(tube((-56, -110, 6), (-56, -152, 6), (-24, -176, 7), (10, -162, 6), (18, -124, 6)), "gold", shadow=4)
    tail = "M-70 -50 C-104 -40 -118 -78 -100 -84 C-84 -88 -82 -62 -102 -60 Q-114 -60 -120 -70"
    art.line(tail, width=13)
    art.line(tail, "pink1", width=6)

    # The legs, with one front trotter lifted.
    for leg, trotter, far in [
        (tube((-24, -30, 12), (-18, -9, 9)), rectangle(-40, -9, 40, 20), True),
        (tube((34, -36, 12), (58, -24, 9)), circle(68, -18, 13), True),
        (tube((-50, -34, 15), (-58, -10, 10)), rectangle(-80, -9, 40, 20), False),
        (tube((12, -32, 15), (16, -10, 10)), rectangle(-4, -9, 40, 20), False),
    ]:
        art.shape(leg, "blue0" if far else "blue1")
        art.inlay(trotter, "gold0" if far else "gold1")

    # The far ear.
    art.shape("M24 -122 C32 -148 54 -158 74 -152 C76 -130 64 -112 46 -104 Z", "blue0")
    art.fill("M42 -122 Q48 -142 66 -144 Q64 -124 50 -114 Z", "pink0")

    # The can, which is half full of water.
    art.shape(
        "M-60 -122 H38 C60 -104 68 -74 60 -50 C48 -14 -66 -12 -76 -50 C-82 -76 -74 -104 -60 -122 Z", "snow", shadow=8
    )
    art.inlay("M-90 -66 q16 8 26 -8 q12 16 28 2 q14 16 30 4 H80 V0 H-90 Z", "blue1")
    art.inlay("M-90 -62 Q-60 -20 20 -30 L60 -40 V0 H-90 Z", "blue0")
    art.fill(circle(-46, -52, 4.5), "blue2")
    art.fill(circle(-32, -45, 3), "blue2")

    # The rim.
    art.shape(ellipse(-11, -124, 52, 11), "gold1")
    art.fill(ellipse(-11, -125, 42, 6), "blue0")

    # The near ear.
    art.shape("M-30 -114 C-38 -142 -66 -150 -88 -142 C-88 -118 -74 -98 -54 -94 Q-38 -98 -30 -114 Z", "blue", shadow=5)
    art.fill("M-44 -114 Q-54 -134 -76 -134 Q-72 -112 -54 -104 Z", "pink1")

    # The eyes, the blush and the mouth.
    art.bead_eye(-8, -91, 10, 13, glow="blue1")
    art.bead_eye(38, -98, 8, 11, glow="blue1")
    art.fill(ellipse(-27, -78, 8, 4.5), "pink1")
    art.shape("M-4 -62 Q10 -54 28 -54 Q22 -38 9 -40 T-4 -62 Z", "red0", edge=4)
    art.inlay(ellipse(8, -39, 9, 7), "red2")

    # The jets of water.
    drop = "M0 0 C10 -3 18 -9 26 -9 C38 -9 38 9 26 9 C18 9 10 3 0 0 Z"
    for x, y, turn, scale in [(74, -96, -48, 1.05), (82, -76, -14, 1.2), (80, -56, 22, 0.9)]:
        art.shape(move(drop, x, y, turn=turn, scale=scale), "blue2", edge=4)
        art.inlay(move(ellipse(22, 8, 20, 8), x, y, turn=turn, scale=scale), "blue1")

    # The snout, which is the rose of the can.
    art.shape("M22 -80 Q32 -82 44 -89 L50 -49 Q36 -54 22 -56 Q10 -68 22 -80 Z", "pink", shadow=(0, -7))
    art.shape(ellipse(51, -69, 22, 21), "pink", shadow=3, edge=4)
    art.fill(ellipse(45, -69, 4, 7), "red0")
    art.fill(ellipse(60, -70, 3.5, 7), "red0")
    for x, y in [(44, -82), (52, -84), (60, -82), (45, -57), (53, -56), (61, -58)]:
        art.fill(circle(x, y, 1.8), "pink0")

    return art


DRAWINGS: Catalogue = {
    "creature/snoutspout": snoutspout,
}
