"""Yakbrush is a grass creature."""

from draw.geometry import circle, ellipse, puff, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def yakbrush() -> Drawing:
    """Draw a yak who is a broom of green twigs, and who cannot see what it is sweeping."""
    art = Drawing(Frame(-131, -236, 261, 243))

    # The broom's handle is still in leaf.
    art.shape(tube((-34, -140, 7), (-48, -186, 6), (-66, -222, 7)), "tan", shadow=(5, 0))
    art.shape("M-50 -196 Q-46 -222 -20 -222 Q-22 -196 -50 -196 Z", "lime", shadow=3, edge=4)

    # The hooves peep out.
    art.shape("M-66 -30 h24 v30 h-26 Z M-6 -30 h24 l2 30 h-26 Z", "wood0")
    art.shape(tube((36, -32, 11), (50, -14, 11)), "wood0")

    # The bristles sweep backwards.
    art.shape(
        "M-54 -142 C-92 -120 -84 -60 -124 -26 L-100 -30 -106 -14 -80 -24 -78 -10 -56 -22 -48 -8 -30 -22 -18 -10 "
        "-4 -24 12 -14 20 -26 40 -20 C60 -70 40 -130 -12 -150 Z",
        "green",
        shadow=(12, -4),
        highlight=4,
    )
    art.line("M-52 -112 Q-64 -70 -82 -42 M-36 -106 Q-38 -66 -52 -36 M-18 -80 Q-18 -54 -26 -36", "green0")
    art.line("M-44 -92 Q-48 -70 -58 -54 M-4 -56 l-3 18", "green2")

    # The twig ends and the twine that binds them.
    art.shape("M-56 -144 L-68 -164 -52 -160 -48 -172 -38 -164 -28 -176 -24 -166 -12 -174 -14 -150 Z", "green1")
    art.shape("M-60 -148 Q-34 -146 -12 -158 L-4 -142 Q-32 -128 -66 -132 Z", "gold", shadow=3)
    art.line("M-50 -146 l-2 13 M-38 -147 v13 M-25 -151 l2 14", "gold0")

    # The horns.
    art.shape(tube((66, -124, 10), (94, -130, 9), (106, -152, 6), (100, -174, 1)), "cream", shadow=4)

    # The ear and the head.
    art.shape("M4 -106 Q-18 -110 -30 -92 Q-10 -80 6 -92 Z", "wood2")
    art.shape("M0 -100 C0 -150 84 -150 84 -100 L82 -62 Q44 -36 8 -62 Z", "tan", shadow=6)
    art.shape(tube((16, -122, 11), (-10, -126, 10), (-22, -146, 7), (-16, -168, 1)), "cream", shadow=4)

    # The muzzle.
    art.shape(ellipse(56, -62, 35, 23), "cream", shadow=5)
    art.fill(ellipse(50, -69, 3.5, 5, turn=-20), "ink")
    art.fill(ellipse(75, -70, 3, 4.5, turn=20), "ink")
    art.line("M36 -57 Q54 -46 76 -54")

    # One eye peeps out from under the fringe.
    art.bead_eye(29, -91, 9.5, 12, glow="green1")
    art.fill(ellipse(15, -73, 6, 4), "pink1")
    art.shape(
        "M2 -98 C-2 -134 22 -150 40 -146 L38 -158 52 -148 C80 -148 96 -118 96 -84 "
        "L84 -92 80 -78 68 -90 58 -78 50 -92 44 -86 38 -108 26 -102 18 -108 Z",
        "lime",
        shadow=5,
        highlight=3,
    )
    art.line("M56 -130 q6 14 4 30 M72 -126 q8 12 7 24 M32 -132 l-4 16", "green1")

    # The flower in its mouth.
    art.line("M74 -53 Q92 -48 104 -56", "green0", width=4)
    art.shape(puff((100, -64), (108, -72), (118, -66), (116, -55), (104, -53), bulge=0.75), "pink1", edge=4)
    art.fill(circle(109, -62, 4.5), "gold1")

    return art


DRAWINGS: Catalogue = {
    "creature/yakbrush": yakbrush,
}
