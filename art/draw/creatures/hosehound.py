"""Hosehound is a water creature. It grows from Puddlewag, and into Bulldrench."""

from draw.creatures.harbour_parts import cord, droplet, hose_nozzle, hydrant_cap, spout
from draw.geometry import circle, ellipse, rectangle, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def hosehound() -> Drawing:
    """Draw a prancing hound whose tail is a fire hose and whose ears stream behind it."""
    art = Drawing(Frame(-129, -224, 254, 230))

    # The hose, looped once, and its spray.
    art.shape(
        "M-84 -168 C-88 -204 -62 -226 -34 -214 Q-22 -206 -32 -201 L-44 -203 Q-24 -190 -36 -185 L-52 -192 "
        "Q-44 -176 -54 -176 Q-70 -190 -77 -166 Z",
        "blue",
        highlight=4,
    )
    art.line("M-78 -184 Q-72 -204 -54 -206", "white")
    droplet(art, -14, -198, scale=0.8, turn=-50)
    cord(
        art,
        "M-56 -78 C-84 -76 -122 -90 -118 -112 C-114 -130 -90 -122 -96 -104 C-104 -84 -80 -92 -86 -146",
        "teal1",
        width=9,
    )
    hose_nozzle(art, -86, -144, scale=1, turn=12)

    # The far legs.
    art.shape(tube((-34, -62, 13), (-30, -36, 8), (-38, -14, 7), (-24, -7, 7)), "blue0")
    art.inlay(rectangle(-60, -20, 60, 30), "steel1")
    art.shape(tube((42, -84, 11), (74, -76, 8), (88, -62, 8), (86, -50, 9)), "blue0")
    art.inlay("M90 -90 L60 -50 V-30 H110 Z", "steel1")

    # The body and the near legs.
    art.shape(
        "M24 -124 C4 -98 -24 -100 -48 -96 C-76 -90 -72 -62 -74 -48 Q-92 -38 -92 -10 Q-94 0 -80 0 Q-64 0 -70 -10 "
        "L-76 -14 Q-74 -28 -58 -34 Q-42 -42 -36 -60 "
        "Q-16 -58 6 -48 L22 -14 Q20 0 36 0 Q54 0 46 -11 L38 -16 36 -52 C58 -62 66 -92 62 -116 Z",
        "blue",
        shadow=7,
    )
    art.inlay(
        "M-100 -26 l14 -4 8 8 20 -4 V4 H-100 Z M10 -28 l14 4 6 -8 20 4 V4 H10 Z M70 -120 H40 Q28 -90 40 -56 H70 Z",
        "steel2",
    )
    art.fill("M-44 -88 q12 14 2 18 q-12 0 -2 -18 Z M-22 -90 q10 12 2 15 q-10 0 -2 -15 Z", "blue2")

    # The valve on the shoulder, and the collar.
    art.shape(circle(12, -76, 13), "gold", shadow=3, edge=4)
    art.fill(star(12, -76, 7, inner=5.6), "wood1")
    art.shape(tube((14, -116, 7), (38, -104, 7), (66, -108, 7)), "gold1")

    # The far ear.
    art.shape("M30 -176 C10 -196 -8 -178 -30 -184 Q-26 -164 -6 -160 L20 -156 Z", "blue0")

    # The tongue and the head.
    art.shape("M56 -130 H104 Q98 -104 76 -106 Q58 -108 56 -130 Z", "snow", shadow=3)
    art.fill("M62 -130 H100 Q92 -112 78 -113 Q66 -114 62 -130 Z", "red0")
    art.shape(
        "M8 -146 C8 -186 80 -188 84 -150 Q98 -146 110 -146 C120 -140 114 -124 98 -124 Q74 -122 60 -131 "
        "Q60 -118 70 -108 C34 -104 8 -118 8 -146 Z",
        "snow",
        shadow=5,
    )
    art.inlay(ellipse(42, -150, 20, 21), "blue2")
    art.shape("M74 -118 Q84 -124 90 -116 C96 -98 76 -94 74 -118 Z", "red2", edge=3.5)

    # The near ear.
    art.shape(
        "M2 -160 C-22 -176 -40 -152 -64 -160 Q-66 -144 -50 -140 Q-66 -134 -66 -126 Q-52 -118 -38 -126 L-42 -114 "
        "C-20 -112 -16 -136 4 -138 Z",
        "blue",
        shadow=5,
    )
    art.line("M-12 -156 Q-28 -156 -42 -148 M-18 -142 l-14 8", "blue2", width=4)
    spout(art, 12, -149, scale=0.95, turn=178)

    # The cap.
    hydrant_cap(art, 46, -168, scale=0.85, turn=-5)

    # The eyes and the nose.
    art.eye(46, -147, 10, 12, iris="blue0", lid=(0.9, 0.5))
    art.eye(74, -152, 5, 8, iris="blue0", lid=(0.5, 0.9))
    art.shape("M100 -148 Q112 -152 118 -145 Q116 -135 108 -136 Q100 -138 100 -148 Z", "ink", edge=3)
    art.fill(ellipse(110, -145, 3, 1.6), "white")

    return art


DRAWINGS: Catalogue = {
    "creature/hosehound": hosehound,
}
