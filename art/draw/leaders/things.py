"""These are the small things that several leaders wear or carry."""

from draw.geometry import Outline, Point, circle, move, puff
from draw.leaders.figure import Figure


def leaf(x: float, y: float, length: float, turn: float) -> Outline:
    """Return a leaf that grows from a point, straight up until it is turned."""
    return move("M0 0 C-12 -6 -10 -22 0 -30 C10 -22 12 -6 0 0 Z", x, y, turn=turn, scale=length / 30)


def drop(x: float, y: float, radius: float, turn: float = 0) -> Outline:
    """Return a drop of water with its point upwards, until it is turned."""
    outline = "M0 -20 C4 -12 10 -6 10 0 C10 13 -10 13 -10 0 C-10 -6 -4 -12 0 -20 Z"
    return move(outline, x, y, turn=turn, scale=radius / 10)


def dots(art: Figure, colour: str, radius: float, *centres: Point) -> None:
    """Add spots, buttons or freckles."""
    art.line("".join(f"M{x} {y} h0.1" for x, y in centres), colour, width=2 * radius)


def blossom(art: Figure, x: float, y: float, radius: float, colour: str) -> None:
    """Add a flower with five petals."""
    petals = puff((0, -6), (6, -2), (4, 5), (-4, 5), (-6, -2), bulge=1)
    art.shape(move(petals, x, y, scale=radius / 10), colour, edge=4)
    art.fill(circle(x, y, radius * 0.34), "gold1")
