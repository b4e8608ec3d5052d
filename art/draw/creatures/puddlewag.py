"""Puddlewag is a water creature, and grows into Hosehound."""

from draw.creatures.harbour_parts import cord, droplet, hose_nozzle, hydrant_cap, spout
from draw.geometry import ellipse, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def puddlewag() -> Drawing:
    """Draw a puppy that is a fire hydrant, with two jets of water for ears."""
    art = Drawing(Frame(-110, -174, 220, 182))

    # The hose, which is its tail.
    cord(art, "M-26 -20 C-56 -8 -78 -14 -82 -34", "teal1", width=9)
    hose_nozzle(art, -82, -34, scale=0.85, turn=-20)
    droplet(art, -96, -72, scale=0.9, turn=160)

    # The far ear.
    art.shape(
        "M62 -112 C92 -122 106 -94 102 -74 C100 -58 84 -56 82 -68 C72 -60 64 -70 68 -80 Q72 -94 60 -96 Z",
        "blue",
        shadow=5,
    )
    art.line("M80 -106 Q94 -98 93 -80", "blue2", width=4)
    spout(art, 54, -104, scale=0.85, turn=-5)

    # The body and the hind paw.
    art.shape("M-16 -66 C-38 -50 -42 -14 -28 -2 H32 C42 -20 40 -48 32 -66 Z", "blue", shadow=8)
    art.inlay(ellipse(20, -34, 17, 28), "steel2")
    art.shape(ellipse(-24, -7, 15, 8), "snow", shadow=3)

    # The forelegs, with one paw offered.
    art.shape(tube((34, -42, 8), (50, -34, 8), (60, -40, 9)), "snow", shadow=3)
    art.shape("M-4 -40 C-6 -26 -2 -18 -3 -8 Q-2 1 10 1 Q26 1 22 -9 L17 -14 18 -40", "snow", shadow=(4, 0))
    art.line("M8 0 v-5 M15 0 v-5", width=2.5)

    # The collar.
    art.shape(tube((-20, -58, 6), (8, -48, 6), (38, -56, 6)), "gold1")

    # The head, with a patch over one eye.
    art.shape("M-34 -96 C-34 -136 54 -138 56 -96 C66 -72 48 -54 14 -54 C-18 -54 -38 -68 -34 -96 Z", "snow", shadow=6)
    art.inlay(ellipse(-4, -96, 20, 23), "blue2")

    # The near ear.
    art.shape(
        "M-44 -112 C-76 -122 -90 -94 -84 -72 C-80 -56 -66 -56 -64 -66 C-56 -50 -40 -60 -46 -76 Q-52 -92 -40 -94 Z",
        "blue",
        shadow=5,
    )
    art.line("M-60 -106 Q-74 -98 -73 -80 M-58 -88 q-2 8 1 14", "blue2", width=4)
    spout(art, -34, -102, scale=0.9, turn=184)

    # The cap.
    hydrant_cap(art, 10, -116, scale=0.95, turn=-4)

    # The eyes and the blush.
    art.bead_eye(0, -91, 9.5, 12, glow="blue1")
    art.bead_eye(40, -93, 7.5, 11, glow="blue1")
    art.fill(ellipse(-12, -72, 7, 4), "pink1")

    # The tongue, the mouth and the nose.
    art.shape("M18 -70 C16 -50 34 -50 33 -70 Z", "red2", edge=3.5)
    art.line("M10 -73 Q18 -64 26 -74 Q34 -66 41 -74")
    art.fill("M17 -83 Q26 -88 35 -83 Q32 -74 26 -74 T17 -83 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/puddlewag": puddlewag,
}
