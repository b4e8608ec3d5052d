"""Bulldrench is a water creature, and the last form of Puddlewag and Hosehound."""

from functools import partial

from draw.creatures.harbour_parts import cord, droplet, hose_nozzle, hydrant_cap, spout
from draw.geometry import circle, ellipse, move, on_side, rectangle, star, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bulldrench() -> Drawing:
    """Draw a huge bulldog who is a fire hydrant, with two jets of water for ears."""
    art = Drawing(Frame(-158, -264, 322, 272))

    # The hose.
    cord(art, "M-50 -24 C-90 -4 -126 -10 -124 -42", "teal1", width=11)
    hose_nozzle(art, -124, -38, scale=1.15, turn=-6)

    _jet(art, -62, -168, side=-1, turn=0)
    _jet(art, 68, -170, side=1, turn=-8)
    droplet(art, 138, -90, turn=-14)
    droplet(art, -138, -86, turn=14)

    # The far foreleg.
    art.shape(tube((46, -96, 22), (80, -66, 20), (80, -28, 16)), "blue", shadow=6)
    art.shape("M62 0 C54 -34 110 -36 108 0 Z", "snow", shadow=4)

    # The barrel, with its flange and its great nut.
    art.shape("M-50 -120 H58 L54 -16 H-44 Z", "red", shadow=(13, 0), highlight=rectangle(42, -100, 6, 72))
    art.shape("M-52 -22 Q6 -14 62 -22 V-5 Q6 4 -52 -5 Z", "gold", shadow=(10, 0))
    art.line("M-22 -11 h1 M8 -9 h1 M38 -11 h1", "gold0", width=6)
    art.shape(circle(12, -54, 24), "gold", shadow=5)
    art.shape(star(13, -55, 12, inner=9.7), "gold0", edge=4)

    # The near foreleg.
    art.shape(tube((-48, -96, 23), (-76, -66, 22), (-68, -28, 17)), "blue", shadow=8)
    art.shape("M-92 0 C-96 -38 -38 -36 -42 0 Z", "snow", shadow=4)
    art.line("M-72 0 v-11 M-57 0 v-11 M82 0 v-10 M95 0 v-10")

    # The head, between its two outlets.
    spout(art, 62, -168, scale=1.2, turn=-14)
    spout(art, -54, -166, scale=1.3, turn=184)
    art.shape(
        "M-50 -164 C-50 -214 60 -214 60 -164 C76 -120 60 -96 6 -96 C-50 -96 -66 -120 -50 -164 Z", "snow", shadow=7
    )
    art.inlay(ellipse(-18, -162, 25, 26), "blue1")
    hydrant_cap(art, 4, -190, scale=1.24, turn=-3)
    art.eye(-14, -160, 14, 14, iris="blue0", lid=(0.85, 0.3))
    art.eye(40, -162, 10, 13, iris="blue0", lid=(0.3, 0.85))

    # The jowls, the jutting jaw and the nose.
    art.shape(
        "M16 -150 C-16 -150 -38 -128 -36 -102 Q-28 -84 -12 -100 H46 Q62 -86 68 -104 C68 -130 46 -150 16 -150 Z",
        "white",
        edge=4,
    )
    art.shape("M-16 -114 Q16 -126 50 -116 C52 -80 -16 -78 -16 -114 Z", "snow", shadow=7)
    art.shape("M-11 -116 l3 -18 11 15 Z M32 -120 l10 -15 4 18 Z", "white", edge=4)
    art.shape("M4 -149 Q18 -156 31 -149 Q28 -136 18 -136 T4 -149 Z", "ink", edge=3)
    art.line("M18 -136 v14")
    art.fill(ellipse(22, -148, 5, 2), "white")

    return art


def _jet(art: Drawing, x: float, y: float, *, side: int, turn: float) -> None:
    """Add a jet of water that arcs out from a point and flops down like an ear."""
    place = partial(move, x=x, y=y, turn=turn)
    water = "M0 -9 C36 -42 84 -20 84 38 Q82 50 74 40 L72 34 Q74 72 62 68 Q56 66 56 44 Q52 58 44 52 C42 20 30 0 0 9 Z"
    art.shape(place(on_side(water, side)), "blue", shadow=5)
    art.inlay(place(on_side("M30 34 Q44 18 52 30 Q58 10 68 24 Q76 8 90 20 V80 H30 Z", side)), "blue2")
    art.line(place(on_side("M26 -13 Q56 -20 68 4 M34 -2 Q48 0 52 14", side)), "white", width=4)


DRAWINGS: Catalogue = {
    "creature/bulldrench": bulldrench,
}
