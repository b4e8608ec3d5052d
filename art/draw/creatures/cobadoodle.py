"""Cobadoodle is a grass creature, and grows from Peepcorn."""

from draw.creatures.popcorn import popcorn
from draw.geometry import move
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def cobadoodle() -> Drawing:
    """Draw a strutting cockerel with a corn cob for a breast, a tail of husks and a comb of popcorn."""
    art = Drawing(Frame(-140, -253, 259, 260))

    # The tail.
    husk = "M0 0 C10 -60 -6 -124 -52 -130 C-74 -132 -90 -120 -98 -102 C-54 -118 -34 -76 -22 4 Z"
    vein = "M-10 -20 C-12 -70 -26 -114 -62 -119"
    for turn, scale, paint in [(6, 1.06, "green"), (-17, 0.88, "lime"), (-41, 0.72, "green"), (-66, 0.56, "lime")]:
        art.shape(move(husk, -24, -84, turn=turn, scale=scale), paint, shadow=5)
        art.line(move(vein, -24, -84, turn=turn, scale=scale), "green2" if paint == "green" else "green1")

    # The legs, with one raised to strut.
    legs = "M-4 -48 L-12 -28 -4 -5 M-22 -3 L-4 -5 22 -3 M34 -56 L66 -50 72 -28 M62 -18 L72 -28 92 -26 M72 -28 L84 -14"
    art.line(legs, width=15)
    art.line(legs, "orange1", width=8)

    # The thigh.
    art.shape("M-28 -70 Q-28 -46 -16 -32 L-8 -40 2 -32 Q18 -46 20 -66 Z", "green", shadow=6)

    # The cob and its kernels.
    art.shape("M-46 -96 L20 -150 68 -150 C104 -110 84 -52 22 -50 C-16 -50 -42 -66 -46 -96 Z", "gold0")
    for row in range(5):
        for column in range(4):
            x = 76 - column * 17 - (row - 1) ** 2 * 3.4
            y = -126 + row * 16 - column * 2
            kernel = f"M{x - 8} {y + 3} q0 -7 8 -7 t8 7 t-8 7 t-8 -7 Z"
            art.inlay(kernel, "gold2" if column == 0 and row < 3 else "gold1")

    # The wing.
    art.shape(
        "M26 -116 C34 -84 6 -58 -38 -60 L-26 -70 Q-50 -70 -64 -82 L-46 -88 Q-64 -96 -72 -112 "
        "C-40 -108 10 -146 26 -116 Z",
        "green",
        shadow=8,
        highlight=4,
    )
    art.line("M12 -108 Q-14 -96 -48 -102 M12 -98 Q-8 -80 -36 -81", "green2")

    # The collar of husk.
    art.shape(
        "M20 -172 Q12 -142 -12 -128 Q2 -122 14 -128 Q14 -116 10 -108 Q30 -110 38 -124 Q44 -114 54 -110 "
        "Q62 -120 62 -130 Q74 -124 88 -128 Q74 -146 74 -168 Z",
        "lime",
        shadow=6,
    )

    # The comb of popcorn.
    popcorn(art, 6, -194, scale=0.85, turn=-62)
    popcorn(art, 28, -214, scale=1, turn=-28)
    popcorn(art, 60, -219, scale=1.2, turn=10)

    # The head and the wattle.
    art.shape(
        "M14 -172 C12 -214 80 -216 82 -174 C82 -152 66 -142 50 -140 L42 -148 28 -142 26 -152 10 -152 Z",
        "gold",
        shadow=6,
    )
    art.shape("M72 -160 C58 -140 70 -130 78 -138 C88 -130 96 -144 80 -160 Z", "red", shadow=3, edge=4)

    # The beak, open to crow.
    art.shape("M70 -172 L94 -176 92 -162 72 -160 Z", "red0", edge=4)
    art.shape("M68 -169 Q84 -162 102 -162 Q86 -148 70 -158 Z", "orange0", edge=4)
    art.shape("M66 -170 Q70 -184 80 -188 Q102 -194 112 -176 Q88 -178 66 -170 Z", "orange", shadow=3, edge=4)

    # The eye and the brow.
    art.eye(50, -176, 12, 13, iris="green1", lid=(0.85, 0.3))
    art.fill("M31 -195 L66 -183 63 -177 35 -186 Z", "ink")

    return art


DRAWINGS: Catalogue = {
    "creature/cobadoodle": cobadoodle,
}
