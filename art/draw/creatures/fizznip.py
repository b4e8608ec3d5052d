"""Fizznip is a water creature."""

from draw.creatures.coast_parts import bubble, open_smile
from draw.geometry import circle, ellipse, move, rectangle, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def fizznip() -> Drawing:
    """Draw a crab that is a glass of iced water, with eyes on bendy straws and claws of lemon."""
    art = Drawing(Frame(-120, -194, 257, 200))

    # The legs.
    art.shape(
        tube((-26, -36, 7), (-62, -38, 6), (-80, -6, 3)) + tube((26, -36, 7), (62, -40, 6), (84, -14, 3)),
        "blue0",
    )
    art.shape(tube((-20, -30, 8), (-44, -24, 7), (-50, -4, 3)) + tube((22, -30, 8), (46, -24, 7), (52, -4, 3)), "blue1")

    # The arms and the claws.
    art.shape(
        tube((-40, -60, 7), (-68, -58, 6), (-84, -76, 6)) + tube((44, -62, 7), (76, -68, 7), (92, -98, 7)), "blue1"
    )
    for x, y, scale, turn in [(-90, -94, 0.75, -24), (98, -126, 1.05, 14)]:
        gap = "M0 6 L-20 -40 H20 Z"
        art.shape(move(subtract(ellipse(0, 0, 30, 34), gap), x, y, scale=scale, turn=turn), "gold1")
        art.inlay(move(ellipse(0, 0, 24, 28), x, y, scale=scale, turn=turn), "white")
        art.inlay(move(ellipse(0, 0, 21, 25), x, y, scale=scale, turn=turn), "gold2")
        art.line(
            move("M-4 6 L-19 -8 M-3 8 L-18 14 M0 10 V24 M3 8 L18 14 M4 6 L19 -8", x, y, scale=scale, turn=turn), "gold1"
        )

    # The straws.
    for straw, rings in [
        (
            tube((-10, -100, 5), (-18, -140, 5), (-16, -152, 5), (-6, -164, 5)),
            "M-30 -124 l24 -8 v7 l-24 8 Z M-30 -140 l24 -6 v7 l-24 6 Z",
        ),
        (
            tube((24, -100, 5), (28, -132, 5), (32, -144, 5), (42, -152, 5)),
            "M14 -120 l24 -6 v7 l-24 6 Z M14 -138 h24 v7 h-24 Z",
        ),
    ]:
        art.shape(straw, "white")
        art.inlay(rings, "red1")

    # The ice.
    art.shape(move(rectangle(-13, -13, 26, 26), -38, -119, turn=-22), "snow", shadow=5)
    art.shape(move(rectangle(-12, -12, 24, 24), 7, -117, turn=18), "snow", shadow=5)

    # The glass, the water and the fizz.
    art.shape("M-54 -106 H56 L48 -40 Q46 -20 26 -20 H-24 Q-44 -20 -46 -40 Z", "blue2")
    art.inlay("M-60 -92 Q-30 -78 0 -90 T60 -90 V-10 H-60 Z", "blue1")
    art.inlay("M-60 -92 L-42 -86 Q-42 -30 -20 -32 H60 V-10 H-60 Z", "blue0")
    art.shape(tube((-55, -106, 4), (57, -106, 4)), "white")
    art.line("M44 -82 l-3 24", "white", width=5)
    for x, y, radius in [(-26, -72, 4), (-20, -46, 3), (32, -42, 3)]:
        art.fill(circle(x, y, radius), "blue2")

    # The face.
    art.eye(-4, -170, 16, 17, iris="blue0")
    art.eye(46, -160, 14, 15, iris="blue0")
    art.fill(ellipse(-14, -62, 7, 4), "pink1")
    open_smile(art, 12, -68, 15)
    bubble(art, -48, -148, 7)
    bubble(art, -60, -170, 4)

    return art


DRAWINGS: Catalogue = {
    "creature/fizznip": fizznip,
}
