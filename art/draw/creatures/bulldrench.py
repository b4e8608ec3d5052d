"""Bulldrench is a water creature, and the last form of Puddlewag and Hosehound."""

from draw.creatures.harbour_parts import cord, droplet, hose_nozzle, hydrant_cap, spout
from draw.geometry import circle, ellipse, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bulldrench() -> Drawing:
    """Draw a huge bulldog in hydrant armour, whose ears burst out as two breaking waves."""
    art = Drawing(Frame(-146, -255, 307, 261))

    # The hose.
    cord(art, "M-92 -78 C-126 -72 -136 -92 -128 -112", "teal1", width=11)
    hose_nozzle(art, -128, -106, scale=1.15, turn=-6)

    # The far ear, which is a curling wave.
    art.shape(
        "M98 -162 C124 -166 130 -184 120 -194 Q112 -198 108 -190 C92 -206 108 -230 132 -222 "
        "C168 -206 160 -142 102 -134 Z",
        "blue0",
    )
    art.inlay("M96 -190 V-232 H164 V-186 Q150 -178 146 -194 Q136 -186 132 -198 L120 -186 Z", "steel2")
    art.line("M118 -150 Q136 -156 142 -174", "blue1", width=4)

    # The far legs.
    art.shape(tube((-48, -56, 17), (-46, -28, 13), (-38, -12, 12)), "blue0")
    art.shape("M66 -104 C112 -106 122 -66 112 -28 Q132 -18 126 -2 H82 C76 -30 84 -44 62 -56 Z", "blue0")
    art.inlay("M70 -30 l16 6 12 -8 12 6 30 -4 V4 H70 Z", "steel1")

    # The body and the near hind leg.
    art.shape(
        "M10 -160 C-24 -152 -44 -116 -72 -108 C-106 -98 -104 -66 -102 -50 Q-118 -34 -116 0 H-80 Q-76 -12 -88 -18 "
        "Q-66 -30 -60 -48 Q0 -26 56 -38 C90 -48 100 -90 92 -130 Z",
        "blue",
        shadow=10,
    )
    art.inlay("M-130 -24 l18 4 10 -8 12 6 20 -2 V4 H-130 Z M30 -100 H110 Q90 -40 56 -30 Q30 -50 30 -100 Z", "steel2")
    art.fill("M-76 -98 q14 16 3 21 q-14 0 -3 -21 Z M-54 -104 q12 14 2 18 q-12 0 -2 -18 Z", "blue2")

    # The near foreleg, with a valve on the shoulder.
    art.shape(
        "M-10 -124 C-52 -114 -54 -62 -26 -30 Q-32 -14 -26 0 H28 Q34 -18 14 -28 C10 -46 28 -70 24 -100 Z",
        "blue",
        shadow=9,
    )
    art.inlay("M-40 -34 l16 6 12 -9 12 8 30 -6 V4 H-40 Z", "steel2")
    art.line("M0 0 v-11 M14 0 v-11 M102 -2 v-10 M115 -2 v-10 M-92 0 v-7")
    art.shape(circle(-14, -86, 23), "gold", shadow=5)
    art.shape(star(-13, -87, 11, inner=8.9), "gold0", edge=4)

    # The near ear, which is a breaking wave.
    art.shape(
        "M0 -172 C-34 -172 -52 -188 -44 -204 C-38 -214 -26 -210 -26 -200 C-14 -202 -12 -210 -14 -216 "
        "Q-4 -216 -2 -222 C-14 -256 -74 -258 -94 -220 "
        "Q-102 -202 -98 -188 Q-110 -188 -118 -196 Q-116 -168 -88 -160 Q-96 -152 -106 -152 C-76 -128 -30 -138 2 -142 Z",
        "blue0",
    )
    art.inlay("M0 -166 C-50 -160 -70 -190 -54 -216 L-82 -222 C-98 -176 -60 -142 0 -150 Z", "blue1")
    art.inlay("M4 -196 V-260 H-104 V-208 Q-88 -196 -82 -214 Q-68 -200 -62 -218 Q-50 -206 -44 -216 L-30 -192 Z", "white")
    art.line("M-26 -157 Q-60 -162 -70 -192", "blue2", width=4)
    art.line("M-58 -234 Q-34 -240 -24 -222", "blue2", width=4)
    droplet(art, -116, -222, turn=130)

    # The bolted collar.
    art.shape(tube((6, -122, 11), (28, -90, 11), (66, -80, 11), (102, -98, 10)), "gold1")
    art.line("M14 -106 h1 M32 -87 h1 M58 -79 h1 M84 -84 h1", "gold0", width=7)

    # The head.
    spout(art, 96, -150, scale=1, turn=-12)
    art.shape("M6 -150 C6 -198 100 -198 102 -152 C116 -120 104 -94 62 -94 C24 -94 4 -116 6 -150 Z", "snow", shadow=7)
    art.inlay(ellipse(44, -154, 22, 23), "blue2")
    spout(art, 6, -156, scale=1.2, turn=184)
    hydrant_cap(art, 54, -176, scale=1.1, turn=3)

    # The eyes.
    art.eye(48, -152, 11, 11, iris="blue0", lid=(0.85, 0.15))
    art.eye(88, -152, 7, 10, iris="blue0", lid=(0.15, 0.85))

    # The jowls, the jutting jaw and the nose.
    art.shape(
        "M76 -142 C52 -142 38 -122 40 -104 Q46 -92 58 -102 H102 Q116 -94 118 -108 C118 -128 100 -142 76 -142 Z",
        "white",
        edge=4,
    )
    art.shape("M54 -110 Q80 -124 106 -112 C106 -86 56 -84 54 -110 Z", "snow", shadow=4, edge=4)
    art.shape("M58 -112 l3 -16 9 12 Z M92 -116 l8 -12 3 15 Z", "white", edge=4)
    art.shape("M68 -142 Q80 -148 92 -142 Q90 -130 80 -130 T68 -142 Z", "ink", edge=3)
    art.line("M80 -130 v11")
    art.fill(ellipse(84, -141, 4, 2), "white")

    return art


DRAWINGS: Catalogue = {
    "creature/bulldrench": bulldrench,
}
