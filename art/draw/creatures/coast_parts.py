"""These are the features that the creatures of the jungle coast share."""

from draw.geometry import circle, ellipse, move, subtract
from draw.pen import Drawing


def blaze(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a broad flame of three colours that rises from a point."""
    tongues = (
        "M0 0 C-30 0 -38 -26 -28 -50 Q-24 -38 -16 -36 C-22 -58 -2 -64 -6 -86 "
        "C14 -76 20 -58 16 -42 Q26 -46 28 -58 C40 -30 32 0 0 0 Z"
    )
    middle = "M0 -1 C-20 -1 -26 -16 -24 -30 L-9 -24 C-14 -46 2 -52 3 -66 Q14 -48 8 -28 L25 -37 C28 -18 20 -1 0 -1 Z"
    core = "M0 -2 C-20 -6 -2 -24 0 -38 C6 -24 20 -6 0 -2 Z"
    art.shape(move(tongues, x, y, turn=turn, scale=scale), "red1")
    art.fill(move(middle, x, y, turn=turn, scale=scale), "orange1")
    art.fill(move(core, x, y, turn=turn, scale=scale), "gold2")


def burning_ear(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add an armadillo's ear, which is a single tongue of flame."""
    ear = "M-7 0 C-22 -14 -18 -30 -8 -40 Q-2 -48 -5 -58 C16 -46 24 -18 7 0 Z"
    art.shape(move(ear, x, y, turn=turn, scale=scale), "orange1")
    art.fill(move("M0 0 C-14 -14 0 -24 2 -38 C12 -24 10 -10 0 0 Z", x, y, turn=turn, scale=scale), "gold2")


def drop(art: Drawing, x: float, y: float, *, scale: float = 1, turn: float = 0) -> None:
    """Add a drop of water, with its point upwards until it is turned."""
    art.shape(move("M0 -12 C12 2 7 8 0 8 C-7 8 -12 2 0 -12 Z", x, y, turn=turn, scale=scale), "blue2", edge=4)


def bubble(art: Drawing, x: float, y: float, radius: float) -> None:
    """Add a bubble with a glint."""
    art.shape(circle(x, y, radius), "blue2", edge=4)
    art.fill(circle(x + radius * 0.3, y - radius * 0.3, radius * 0.32), "white")


def rubber_duck(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a rubber duck that sits on a point."""
    bill = "M14 -29 L29 -27 Q26 -18 14 -20 Z"
    body = "M-21 -21 Q-12 -14 -4 -17 C-14 -42 26 -44 17 -18 C26 -6 16 2 0 2 C-16 2 -23 -8 -21 -21 Z"
    art.shape(move(bill, x, y, turn=turn, scale=scale), "orange0", edge=4)
    art.shape(move(body, x, y, turn=turn, scale=scale), "gold1", edge=4)
    art.fill(move("M-12 -10 L6 -10 C4 0 -10 0 -12 -10 Z", x, y, turn=turn, scale=scale), "gold0")
    art.fill(move(circle(10, -27, 2.6), x, y, turn=turn, scale=scale), "ink")


def leaf(art: Drawing, x: float, y: float, *, scale: float, turn: float, lit: bool = False) -> None:
    """Add a pointed leaf in two tones that grows from a point. A lit leaf is paler."""
    blade = "M-5 0 C-18 -20 -12 -42 0 -60 C12 -42 18 -20 5 0 Z"
    half = "M-5 0 C-18 -20 -12 -42 0 -60 L0 0 Z"
    art.shape(move(blade, x, y, turn=turn, scale=scale), "green2" if lit else "green1")
    art.fill(move(half, x, y, turn=turn, scale=scale), "green1" if lit else "green0")


def banana_leaf(art: Drawing, x: float, y: float, *, scale: float, turn: float, lit: bool = False) -> None:
    """Add a long leaf with torn edges that grows from a point. A lit leaf is paler."""
    half = "M-3 0 Q-16 -10 -19 -36 L-9 -33 -20 -44 Q-21 -58 -18 -68 L-8 -62 -16 -76 Q-10 -94 6 -104 Q-2 -50 0 0 Z"
    blade = (
        "M-3 0 Q-16 -10 -19 -36 L-9 -33 -20 -44 Q-21 -58 -18 -68 L-8 -62 -16 -76 Q-10 -94 6 -104 "
        "Q20 -84 19 -60 L9 -50 19 -52 Q18 -14 3 0 Z"
    )
    art.shape(move(blade, x, y, turn=turn, scale=scale), "green2" if lit else "green1")
    art.fill(move(half, x, y, turn=turn, scale=scale), "green1" if lit else "green0")


def open_smile(art: Drawing, x: float, y: float, radius: float) -> None:
    """Add a laughing mouth that hangs from a point, and its tongue."""
    upper_lip = ellipse(x, y - radius, radius * 2, radius * 1.1)
    art.shape(subtract(ellipse(x, y, radius, radius * 1.35), move(upper_lip, 0, -1)), "red0", edge=4)
    art.inlay(circle(x, y + radius * 1.4, radius * 0.8), "red2")


def melon_ear(art: Drawing, x: float, y: float, *, scale: float, turn: float) -> None:
    """Add a tapir's ear, which is a piece of watermelon with one pip."""
    art.shape(move(ellipse(0, -10, 15, 20), x, y, turn=turn, scale=scale), "green1")
    art.fill(move(ellipse(0, -9, 11, 16), x, y, turn=turn, scale=scale), "cream1")
    art.fill(move(ellipse(0, -8, 8.5, 13), x, y, turn=turn, scale=scale), "red1")
    art.fill(move("M0 -2 q-6 -11 0 -11 t0 11 Z", x, y, turn=turn, scale=scale), "ink")
