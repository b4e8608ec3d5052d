"""Extras are worn on a face. Their origin is the centre of the head."""

from draw.geometry import circle, ellipse
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME


def glasses() -> Drawing:
    """Draw a scholar's round, gold spectacles."""
    art = Drawing(HEAD_FRAME)

    # The ink edges of the rims.
    art.line(circle(-2, 6, 15), width=6)
    art.line(ellipse(32, 5, 12, 14), width=6)

    # The gold wire.
    art.line(circle(-2, 6, 15), "gold1", width=2.5)
    art.line(ellipse(32, 5, 12, 14), "gold1", width=2.5)

    # The bridge and the near arm.
    art.line("M13 4 h7 M-17 3 l-18 -4")
    return art


def patch() -> Drawing:
    """Draw a patch over the near eye."""
    art = Drawing(HEAD_FRAME)

    # The strap.
    art.line("M-38 12 L44 -12", width=4)

    # The patch.
    art.shape("M-15 -3 L11 -8 Q14 20 -2 20 Q-14 18 -15 -3 Z", "coal0", edge=3)
    return art


def moustache() -> Drawing:
    """Draw a moustache that curls up at the tips."""
    art = Drawing(HEAD_FRAME)
    # Both halves, as one shape.
    whiskers = "M18 19 C8 13 0 28 -12 16 C-12 34 10 32 18 25 C26 32 46 32 46 14 C36 26 28 13 18 19 Z"
    art.shape(whiskers, "HAIR", shadow=3, edge=4)

    return art


DRAWINGS: Catalogue = {
    "extra/glasses": glasses,
    "extra/moustache": moustache,
    "extra/patch": patch,
}
