"""Lathermoo is a water creature."""

from draw.geometry import circle, ellipse, move, puff, rectangle, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def lathermoo() -> Drawing:
    """Draw a cow that is her own bubble bath, with taps for horns and a shower for a tail."""
    art = Drawing(Frame(-130, -212, 269, 219))

    # The shower and its spray.
    pipe = "M-88 -70 C-126 -84 -124 -130 -118 -164 C-112 -198 -80 -200 -72 -180"
    art.line(pipe, width=13)
    art.line(pipe, "gold1", width=6)
    art.shape("M-72 -166 L-48 -176 -18 -116 -66 -106 Z", "blue2", edge=3)
    art.line("M-62 -160 l6 34 M-52 -162 l12 26", "white")
    art.shape("M-84 -162 C-92 -186 -58 -198 -44 -178 Z", "gold", shadow=4)

    # The legs, with one front hoof lifted.
    for leg, hoof, far in [
        (tube((-34, -44, 14), (-38, -24, 10), (-30, -10, 10)), rectangle(-60, -13, 60, 20), True),
        (tube((44, -46, 14), (72, -38, 10), (78, -22, 10)), rectangle(56, -24, 40, 20), True),
        (tube((-64, -46, 17), (-78, -26, 11), (-80, -10, 10)), rectangle(-100, -13, 60, 20), False),
        (tube((16, -44, 16), (18, -24, 11), (24, -10, 10)), rectangle(0, -13, 60, 20), False),
    ]:
        art.shape(leg, "steel1" if far else "steel2")
        art.inlay(hoof, "gold0" if far else "gold1")

    # The foam.
    art.shape(
        puff((-92, -92), (-86, -114), (-62, -120), (-38, -116), (-12, -124), (20, -118), (30, -90), bulge=0.5), "white"
    )
    art.inlay(puff((-100, -90), (-76, -102), (-50, -100), (-24, -104), (10, -100), (0, -80), bulge=0.35), "blue2")

    # The tub and its patches.
    art.shape("M-96 -90 H68 C70 -44 50 -28 -10 -28 C-72 -28 -94 -44 -96 -90 Z", "snow", shadow=8)
    art.inlay("M-100 -72 C-80 -84 -58 -76 -62 -62 C-48 -54 -56 -36 -70 -30 H-100 Z", "blue1")
    art.inlay("M-30 -62 C-34 -80 -6 -80 0 -68 C20 -68 20 -46 2 -44 C-10 -34 -38 -44 -30 -62 Z", "blue1")
    art.shape(tube((-98, -91, 7), (68, -91, 7)), "blue", shadow=4)

    # The suds that spill over the rim.
    art.shape(
        "M-62 -98 C-70 -84 -58 -78 -52 -80 C-54 -62 -36 -62 -38 -80 C-26 -76 -18 -88 -26 -98 Q-44 -108 -62 -98 Z",
        "white",
        edge=4,
    )
    art.fill(ellipse(-44, -104, 20, 7), "white")

    # The bell.
    art.shape("M46 -54 Q50 -60 50 -74 H72 Q72 -60 77 -54 Q62 -48 46 -54 Z", "gold", shadow=4, edge=4)

    # The taps, one hot and one cold.
    for x, y, turn, colour in [(34, -160, -24, "red1"), (84, -162, 22, "blue0")]:
        tap = union(rectangle(-5, -20, 10, 28), tube((-11, -22, 5), (11, -22, 5)), circle(0, -25, 7))
        art.shape(move(tap, x, y, turn=turn), "gold", shadow=3, edge=4)
        art.fill(move(circle(0, -24, 4), x, y, turn=turn), colour)

    # The ears.
    art.shape("M94 -144 C106 -158 124 -156 132 -146 C122 -132 106 -130 96 -134 Z", "blue0")
    art.shape("M22 -146 C6 -156 -14 -150 -22 -136 C-8 -124 12 -126 22 -134 Z", "blue1")
    art.fill("M14 -141 Q0 -147 -11 -137 Q2 -131 14 -141 Z", "pink1")

    # The head and its patch.
    art.shape(
        "M14 -124 C10 -180 104 -182 104 -126 C104 -94 88 -78 60 -78 C32 -78 16 -96 14 -124 Z",
        "snow",
        shadow=6,
        highlight=4,
    )
    art.inlay("M0 -170 H44 C66 -150 62 -114 38 -110 Q20 -108 0 -120 Z", "blue1")

    # The topknot of foam.
    art.shape(puff((42, -160), (48, -174), (64, -178), (76, -164), (60, -156), bulge=0.55), "white", edge=4)

    # The muzzle, the nostrils and the smile.
    art.shape("M36 -92 C36 -118 112 -122 114 -94 C114 -62 38 -62 36 -92 Z", "pink", shadow=5)
    art.fill(ellipse(68, -99, 3.5, 5), "red0")
    art.fill(ellipse(96, -101, 3, 4.5), "red0")
    art.line("M60 -87 Q78 -75 98 -87 M57 -85 l5 -5")

    # The eyes and their lashes.
    art.bead_eye(43, -130, 10, 12.5, glow="blue2")
    art.bead_eye(85, -132, 8, 11.5, glow="blue1")
    art.line("M36 -137 l-7 -4 M91 -138 l6 -4")

    # The bubbles.
    art.shape(circle(-8, -178, 11), "blue2", edge=4)
    art.fill(circle(-4, -182, 3), "white")
    art.shape(circle(-22, -200, 5), "blue2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/lathermoo": lathermoo,
}
