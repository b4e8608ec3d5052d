"""Dizzy Whorl lives under a small whirlwind, and is looking for the floor."""

from draw.geometry import circle, ellipse, move, subtract, tube, union
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.faces import blush, nose, open_mouth
from draw.people.heads import HEAD_FRAME, bare_face
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME


def hat() -> Drawing:
    """Draw a whirlwind with a brim, which has picked up a sock and a teacup."""
    art = Drawing(HAT_FRAME)

    # The wobbly brim.
    art.shape(
        "M-72 -34 C-56 -30 -52 -56 -8 -58 C30 -60 46 -44 66 -30 C52 -16 34 -32 6 -28 C-26 -22 -60 -2 -72 -34 Z",
        "ROBE",
        shadow=(2, -6),
    )

    # The funnel is a heap of gusts, which widen as they rise.
    gusts = [(-6, -50, 8), (6, -62, 15), (6, -75, 24), (-4, -89, 33), (-14, -103, 42), (-8, -118, 50)]
    bands = [tube((x - reach, y - 1, 6), (x, y + 3, 9), (x + reach, y, 6)) for x, y, reach in gusts]
    art.shape(union(*bands, ellipse(-8, -122, 54, 13)), "blue2")
    for x, y, reach in gusts:
        art.inlay(
            f"M{x - reach - 9} {y - 2} Q{x} {y + 9} {x + reach} {y + 5} Q{x} {y + 19} {x - reach - 9} {y + 7} Z",
            "blue1",
        )
        art.line(f"M{x + reach * 0.2} {y + 1} L{x + reach * 0.8} {y - 1}", "white", width=2.5)

    # The eye of the storm.
    art.fill(ellipse(-8, -123, 45, 9), "blue0")
    art.line("M-50 -123 C-30 -133 22 -129 22 -122 C16 -115 -24 -117 -24 -122 Q-16 -126 0 -123", "blue2")

    # The teacup.
    art.shape(move(subtract(circle(13, 0, 7), circle(13, 0, 3)), 52, -76, turn=28), "white", edge=4)
    art.shape(move("M-12 -8 H12 C12 4 8 8 4 9 L7 12 H-7 L-4 9 C-8 8 -12 4 -12 -8 Z", 52, -76, turn=28), "white", edge=4)
    art.inlay(move("M-14 -4 H14 V0 H-14 Z", 52, -76, turn=28), "pink0")

    # The sock.
    art.shape(move("M-7 -18 H8 V8 Q8 16 0 16 H-16 C-24 16 -24 3 -16 3 H-7 Z", -68, -70, turn=32), "white", edge=4)
    for top in (-19, -7):
        art.inlay(move(f"M-9 {top} h20 v6 h-20 Z", -68, -70, turn=32), "red1")
    art.inlay(move(circle(-22, 10, 8), -68, -70, turn=32), "red1")
    return art


def staff() -> Drawing:
    """Draw a pinwheel on a shaft that cannot keep straight."""
    art = Drawing(STAFF_FRAME)

    # The shaft.
    bends = [(0, 60), (4, 42), (-4, 22), (0, 0), (6, -18), (-5, -36), (6, -54), (3, -88)]
    art.shape(tube(*((x, y, 3.5) for x, y in bends)), "cream", shadow=(3, 0))

    # The vanes and the pin.
    for index, paint in enumerate(["pink", "gold", "teal", "violet"]):
        turn = 20 + index * 90
        vane = move("M0 0 L0 -38 C14 -32 24 -18 18 0 Z", 4, -92, turn=turn)
        art.shape(vane, paint, shadow=move("M0 0 L22 -16 V2 Z", 4, -92, turn=turn), edge=4)
    art.shape(circle(4, -92, 5), "white", edge=4)
    return art


def head() -> Drawing:
    """Draw hair that has been wound into corkscrews."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The corkscrews.
        for x, y, radius in [
            (-84, 36, 7),
            (-76, 26, 12),
            (-65, 14, 17),
            (-52, 0, 21),
            (54, 20, 7),
            (50, 8, 11),
            (46, -6, 14),
        ]:
            art.shape(ellipse(x, y, radius, radius * 0.7, turn=40 if x < 0 else -15), "HAIR", shadow=4)
        bare_face(art)

    with art.group("front"):
        # The fringe and its kiss-curl.
        art.shape(
            "M-44 12 C-58 -30 -30 -54 4 -52 C36 -52 54 -32 48 -10 Q36 -12 30 -22 C28 -8 8 -6 4 -18 "
            "C-4 -12 -16 -12 -24 -12 C-22 0 -26 16 -34 20 Z",
            "HAIR",
            shadow=(3, -3),
        )
        art.line("M4 -18 C2 -32 22 -34 21 -23 Q19 -16 13 -21", "HAIR0")
    return art


def face() -> Drawing:
    """Draw a happy face whose eyes are still going round."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)
        swirl = "M0 0 C3 -3 6 2 2 4 C-4 7 -8 0 -4 -5 C1 -11 10 -6 9 2"
        art.shape(ellipse(-3, 5, 13, 13), "white", edge=4)
        art.line(move(swirl, -4, 6), "GEM0", width=3.5)
        art.shape(ellipse(32, 5, 9, 10), "white", edge=4)
        art.line(move(swirl, 33, 4, turn=180, scale=0.75), "GEM0")
        nose(art)

    with art.group("mouth"):
        open_mouth(art, "M1 23 Q8 28 15 25 T29 24 Q24 36 12 35 Q3 33 1 23 Z", tongue=ellipse(12, 36, 8, 6))
    return art


def cape() -> Drawing:
    """Draw the two ends of a long, striped scarf."""
    art = Drawing(CAPE_FRAME)
    for turn, length in [(-46, 0.85), (-16, 1.0)]:
        cloth = (
            "M0 -8 C-30 -8 -36 12 -58 12 S-80 0 -100 2 L-95 9 -103 14 -95 18 -101 25 "
            "C-80 22 -78 32 -58 32 S-26 12 0 12 Z"
        )
        art.shape(move(cloth, 0, 4, turn=turn, scale=length), "gold", shadow=3)
        for left in (-86, -66, -46):
            art.inlay(move(f"M{left} -10 h9 v50 h-9 Z", 0, 4, turn=turn, scale=length), "violet1")
    return art


DRAWINGS: Catalogue = {
    "cape/dizzy": cape,
    "face/dizzy": face,
    "hat/dizzy": hat,
    "head/dizzy": head,
    "staff/dizzy": staff,
}

CAST = {
    "rival-dizzy": Look(
        head="head/dizzy",
        face="face/dizzy",
        hat="hat/dizzy",
        cape="cape/dizzy",
        item="staff/dizzy",
        spell="spell/frost",
        robe="pink",
        hair="teal",
        gem="violet",
    ),
}
