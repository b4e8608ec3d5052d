"""These are the features that the creatures of the harbour city share."""

from functools import partial

from draw.geometry import Outline, circle, ellipse, move, puff, rectangle, star
from draw.pen import Drawing


def cord(art: Drawing, route: Outline, colour: str, *, width: float) -> None:
    """Add a fuse, a hose or a stem, as a coloured line over a wider line of ink."""
    art.line(route, width=width + 7)
    art.line(route, colour, width=width)


def open_mouth(art: Drawing, x: float, y: float, *, scale: float = 1) -> None:
    """Add a small, happy mouth that hangs from a point."""
    art.shape(move("M-8 0 Q0 2 8 -1 Q7 12 0 12 T-8 0 Z", x, y, scale=scale), "red0", edge=3.5)
    art.fill(move("M-5 8 Q0 3 5 8 Q0 15 -5 8 Z", x, y, scale=scale), "red2")


def burst(art: Drawing, x: float, y: float, radius: float) -> None:
    """Add the flash of a firework."""
    art.shape(star(x, y, radius, inner=radius * 0.42, points=7, turn=x), "gold1", edge=4)
    art.fill(star(x, y, radius * 0.55, inner=radius * 0.22, points=7, turn=x), "white")


def rocket_cone(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add the nose of a firework rocket, with the middle of its brim on a point."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place("M-34 0 L0 -52 34 0 Q0 12 -34 0 Z"), "red1")
    art.fill(place("M-34 0 L0 -52 -16 4 Z"), "red0")
    art.fill(place(star(5, -16, 11)), "gold2")


def bird_foot(art: Drawing, x: float, y: float, *, scale: float, turn: float, colour: str = "red2") -> None:
    """Add a pigeon's shin and toes, with the heel on a point."""
    foot = "M-4 -26 H4 L3 -10 Q24 -17 25 -9 L13 -6 Q26 -2 20 1 L0 -2 Q-16 3 -14 -3 L-4 -9 Z"
    art.shape(move(foot, x, y, scale=scale, turn=turn), colour)


def droplet(art: Drawing, x: float, y: float, *, scale: float = 1, turn: float = 0) -> None:
    """Add a drop of water that points upwards until it is turned."""
    art.shape(
        move("M0 -13 C4 -6 7 -3 7 1 C7 10 -7 10 -7 1 C-7 -3 -4 -6 0 -13 Z", x, y, scale=scale, turn=turn),
        "blue2",
        edge=4,
    )


def hydrant_cap(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add the brass dome of a fire hydrant, with the middle of its flange on a point."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place("M-8 -36 V-53 H8 V-36 Z"), "gold1")
    art.fill(place(rectangle(-8, -53, 6, 16)), "gold0")
    art.shape(place("M-38 0 C-40 -54 40 -54 38 0 Z"), "gold1")
    art.fill(place("M-38 0 C-38 -24 -24 -38 -6 -40 Q-26 -26 -25 0 Z"), "gold0")
    art.line(place("M-8 -10 Q-8 -24 -3 -33 M10 -10 Q11 -24 7 -33"), "gold0")
    art.line(place("M21 -28 Q27 -23 29 -16"), "gold2", width=4)
    art.shape(place("M-46 -6 Q0 -13 46 -6 Q51 0 46 6 Q0 0 -46 6 Q-51 0 -46 -6 Z"), "gold1")
    art.line(place("M-34 -1 h1 M-11 -3 h1 M14 -3 h1 M36 -1 h1"), "gold0", width=5)


def spout(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a hydrant's side outlet, which opens to the right until it is turned."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place(rectangle(-10, -10, 20, 20)), "gold0")
    art.shape(place("M8 -14 H16 Q20 0 16 14 H8 Z"), "gold1")


def hose_nozzle(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add the brass end of a hose, which points upwards until it is turned."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place("M-10 2 V-6 H-7 L-4 -20 H-7 V-25 H7 V-20 H4 L7 -6 H10 V2 Z"), "gold1")
    art.line(place("M-6 -5 H6"), "gold0")


def leaf(art: Drawing, x: float, y: float, *, scale: float, turn: float, colour: str = "green1") -> None:
    """Add a pointed leaf that grows upwards from a point until it is turned."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    art.shape(place("M0 0 C-17 -8 -13 -26 0 -36 C13 -26 17 -8 0 0 Z"), colour, edge=4)
    art.line(place("M0 -4 V-22"), "green0" if colour == "green1" else "green1", width=2.5)


def blossom(art: Drawing, x: float, y: float, radius: float, colour: str = "pink1") -> None:
    """Add a flower with five petals."""
    petals = puff((-6, -8), (6, -8), (10, 3), (0, 10), (-10, 3), bulge=0.75)
    art.shape(move(petals, x, y, scale=radius / 15, turn=x), colour, edge=4)
    art.fill(circle(x, y, radius * 0.3), "gold1")


def foliage(art: Drawing, x: float, y: float, *, scale: float, turn: float = 0) -> None:
    """Add one clipped cloud of a bonsai's leaves."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    crown = (
        "M-36 14 C-54 14 -52 -10 -34 -9 C-34 -24 -18 -26 -13 -21 C-6 -35 16 -33 20 -19 C32 -23 40 -15 38 -6 "
        "C54 -4 50 15 36 14"
    )
    art.shape(place(f"{crown} Q0 22 -36 14 Z"), "green1")
    art.fill(
        place("M-48 3 Q-36 11 -26 3 Q-14 14 -2 6 Q10 15 22 7 Q34 14 47 8 Q44 15 36 14 Q0 22 -36 14 Q-47 13 -48 3 Z"),
        "green0",
    )
    art.line(place("M-4 -20 Q6 -28 13 -17 M24 -12 Q31 -14 32 -7 M-26 -11 Q-23 -18 -17 -14"), "green2", width=4)


def lit_match(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add the head of a match, on a stick that runs downwards until it is turned."""
    art.shape(ellipse(x, y, 9 * scale, 12 * scale, turn=turn), "red1", edge=4)
    art.fill(circle(x + 3 * scale, y - 4 * scale, 3 * scale), "cream1")


def shears(art: Drawing, x: float, y: float, *, scale: float, turn: float, colour: str) -> None:
    """Add an open pair of shears with its pivot on a point. It points upwards until it is turned."""
    place = partial(move, x=x, y=y, scale=scale, turn=turn)
    cord(art, place("M0 0 C-30 24 -22 48 -10 40 C0 32 0 16 0 0 C30 24 22 48 10 40 C0 32 0 16 0 0"), colour, width=5)
    art.shape(place("M6 6 L-20 -70 C-28 -40 -20 -12 -4 8 Z"), "steel1")
    art.shape(place("M-6 6 L16 -72 C26 -40 20 -12 4 8 Z"), "white")
    art.fill(place(circle(1, -3, 3.5)), "ink")


def tulip(art: Drawing, x: float, y: float, *, scale: float, turn: float, colour: str = "pink") -> None:
    """Add the cup of a tulip, which opens upwards from a point until it is turned."""
    cup = "M0 0 C-22 0 -24 -24 -20 -38 L-9 -29 0 -44 9 -29 20 -38 C24 -24 22 0 0 0 Z"
    art.shape(move(cup, x, y, scale=scale, turn=turn), colour, shadow=5)
