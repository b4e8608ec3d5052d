"""These are more heads for members' own characters. Each shows its style below the brim of a hat."""

import math

from draw.geometry import Point, circle, ellipse, move, rectangle, tube
from draw.pen import Catalogue, Drawing
from draw.people.heads import FACE_OUTLINE, HEAD_FRAME, bare_face, ear


def braids() -> Drawing:
    """Draw a middle parting and two braids."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The far braid and the face.
        plait(art, (44, 4), (47, 36), radius=9, links=3)
        bare_face(art)

    with art.group("front"):
        # The near braid, which swings out behind.
        plait(art, (-41, 12), (-72, 42), radius=11, links=4)

        # The hair on either side of the parting.
        art.shape(
            "M-47 14 C-60 -30 -30 -54 4 -52 C36 -52 55 -32 49 2 C38 -8 22 -14 16 -28 "
            "C6 -14 -10 -12 -22 -9 Q-26 14 -47 14 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-34 -26 Q-18 -46 6 -43 L5 -37 Q-16 -38 -31 -21 Z M22 -42 Q36 -38 41 -26 L37 -24 "
            "Q32 -34 22 -37 Z",
        )
        art.line("M16 -28 Q16 -42 11 -50", "HAIR0")
    return art


def ponytail() -> Drawing:
    """Draw a ponytail that bounces out from under a hat."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The tail, its strands and its tie.
        art.shape(
            "M-48 -18 C-62 -40 -94 -28 -90 4 C-88 22 -90 32 -100 38 C-92 43 -84 42 -79 38 C-79 46 -82 50 -86 55 "
            "C-58 52 -54 26 -58 8 Q-58 -2 -48 -4 Z",
            "HAIR",
            shadow=(7, -3),
            highlight="M-80 -8 Q-78 -24 -62 -22 L-62 -17 Q-73 -18 -75 -6 Z",
        )
        art.line("M-68 -2 Q-68 24 -79 38", "HAIR0")
        art.shape(ellipse(-52, -11, 6, 11, turn=10), "ROBE", shadow=3, edge=4)
        bare_face(art)

    with art.group("front"):
        # The hair, pulled back, with a loose fringe.
        art.shape(
            "M-43 12 C-58 -30 -30 -53 4 -52 C36 -52 54 -32 49 -6 Q40 -10 35 -22 Q26 -10 10 -10 Q14 -16 13 -22 "
            "Q-4 -10 -22 -11 Q-22 6 -27 20 L-32 4 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-28 -32 Q0 -52 34 -36 L31 -31 Q0 -43 -26 -27 Z",
        )
        ear(art)
    return art


def locs() -> Drawing:
    """Draw locs that fall to the shoulders, with gold cuffs."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The locs behind the face.
        art.shape("M-46 24 C-62 -70 62 -70 48 26 Z", "HAIR0")
        _loc(art, (34, -34), (50, -6), (52, 32))
        _loc(art, (-24, -42), (-54, -18), (-76, 18), cuff=True)
        _loc(art, (-26, -32), (-50, 2), (-66, 40))
        _loc(art, (-30, -20), (-44, 14), (-50, 50), cuff=True)
        bare_face(art)

    with art.group("front"):
        # The locs that fall from the parting.
        art.fill(ellipse(6, -36, 34, 15), "HAIR0")
        _loc(art, (16, -47), (37, -37), (47, -12))
        _loc(art, (10, -49), (-26, -43), (-46, -8))
        _loc(art, (-6, -40), (-29, -14), (-33, 30), cuff=True)
        _loc(art, (10, -42), (-3, -31), (-11, -17))
        _loc(art, (18, -42), (23, -31), (24, -19))
    return art


def scarf() -> Drawing:
    """Draw a headscarf in the colour of the robe, which covers the hair and the neck."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The loose end and its trim.
        art.shape("M-36 8 C-54 18 -68 22 -88 14 C-88 30 -82 42 -72 50 C-54 50 -38 42 -26 34 Z", "ROBE", shadow=6)
        art.inlay("M-82 10 Q-80 36 -64 52 L-70 54 Q-86 36 -88 10 Z", "gold1")

        # The cloth round the head, and its folds.
        art.shape(
            "M-51 -4 C-54 -68 54 -70 53 -6 C58 24 46 44 28 53 C6 64 -26 56 -38 42 C-48 30 -51 14 -51 -4 Z",
            "ROBE",
            shadow=8,
            highlight=3,
        )
        art.line("M-40 12 Q-30 46 12 51 M-42 -12 Q-34 -38 -8 -44", "ROBE0")

        # The face, under the edge of a cap.
        art.shape(
            "M-27 4 C-28 -42 46 -44 45 0 C52 28 28 40 8 40 C-14 40 -27 26 -27 4 Z", "SKIN", shadow=(5, -3), edge=4
        )
        art.inlay("M-34 -40 H50 V-8 Q14 -26 -34 -2 Z", "SKIN0")
        art.inlay("M-34 -40 H50 V-12 Q14 -30 -34 -7 Z", "ROBE0")

    with art.group("front"):
        # The pin.
        art.shape(circle(-34, 26, 5), "gold", shadow=2, edge=4)
    return art


def sleek() -> Drawing:
    """Draw long, straight hair that is tucked behind one ear."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The hair that hangs down the back, and the face.
        art.shape("M30 -30 H48 C56 0 54 30 52 56 L34 52 Z", "HAIR0")
        art.shape(
            "M-20 -44 C-62 -44 -54 20 -74 70 Q-62 78 -52 76 L-49 64 -45 77 Q-34 77 -26 72 L-20 20 Z",
            "HAIR",
            shadow=(8, -2),
        )
        art.line("M-52 22 Q-54 44 -60 62", "HAIR0")
        bare_face(art)

    with art.group("front"):
        # The hair on either side of the parting.
        art.shape(
            "M-46 8 C-56 -32 -28 -54 4 -52 C38 -52 56 -32 51 14 C44 -4 32 -14 24 -30 C12 -14 -14 -12 -30 8 Z",
            "HAIR",
            shadow=(2, -3),
            highlight="M-38 -20 Q-20 -44 14 -42 L12 -35 4 -37 0 -32 -8 -33 -14 -27 -20 -28 -34 -15 Z",
        )
        art.line("M24 -30 Q23 -42 18 -49", "HAIR0")
        ear(art)
    return art


def swept() -> Drawing:
    """Draw short hair with clipped sides, which is swept forward into a wave."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape(FACE_OUTLINE, "SKIN", shadow=(7, -4))

    with art.group("front"):
        # The clipped side and the ear.
        art.shape("M-42 8 C-50 -14 -44 -34 -28 -40 L-14 -24 -24 -10 -24 12 -31 12 Z", "HAIR0", edge=4)
        ear(art)

        # The wave and its strands.
        art.shape(
            "M-42 -24 L-50 -34 -40 -36 C-30 -58 4 -60 24 -56 C36 -54 44 -46 56 -48 Q55 -40 50 -36 "
            "L58 -34 C54 -20 44 -14 32 -14 L35 -19 C24 -10 10 -9 0 -12 L4 -17 C-12 -14 -30 -16 -42 -24 Z",
            "HAIR",
            shadow=(2, -4),
            highlight="M-24 -42 Q0 -56 34 -46 L30 -41 Q2 -48 -22 -37 Z",
        )
        art.line("M-14 -28 Q14 -24 38 -35", "HAIR0")
    return art


def plait(art: Drawing, root: Point, end: Point, *, radius: float, links: int) -> None:
    """Add a plait that runs straight from its root to its tie, with a tuft beyond."""
    run = end[0] - root[0]
    drop = end[1] - root[1]
    turn = math.degrees(math.atan2(-run, drop))
    size = radius / 10

    art.shape(
        move("M-4 0 C-12 8 -10 16 -7 21 L-2 16 2 23 C10 16 11 6 4 0 Z", *end, turn=turn, scale=size), "HAIR", shadow=3
    )
    for index in reversed(range(links)):
        x = root[0] + run * index / links
        y = root[1] + drop * index / links
        for side in (1, -1):
            strand = ellipse(side * 4.5, 3 + side * 2, 5.5, 9, turn=side * 32)
            art.shape(move(strand, x, y, turn=turn, scale=size), "HAIR", shadow=2.5, edge=3.5)
    art.shape(move(tube((-4, 2, 3), (4, 2, 3)), *end, turn=turn, scale=size), "ROBE1", edge=4)


def _loc(art: Drawing, root: Point, bend: Point, tip: Point, *, cuff: bool = False) -> None:
    """Add one loc, with the ridges of its twist."""
    art.shape(tube((*root, 6), (*bend, 7), (*tip, 6)), "HAIR", shadow=3, edge=4)
    run = tip[0] - bend[0]
    drop = tip[1] - bend[1]
    turn = math.degrees(math.atan2(-run, drop))
    length = math.hypot(run, drop)
    for along in range(0, round(length), 9):
        art.line(move(f"M-1 {along + 1} l4 -2", *bend, turn=turn), "HAIR2", width=2)
    if cuff:
        art.inlay(move(rectangle(-12, length - 14, 24, 7), *bend, turn=turn), "gold1")


DRAWINGS: Catalogue = {
    "head/braids": braids,
    "head/locs": locs,
    "head/ponytail": ponytail,
    "head/scarf": scarf,
    "head/sleek": sleek,
    "head/swept": swept,
}
