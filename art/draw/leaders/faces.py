"""These features make up a leader's face. They are measured from the centre of the head, as a wizard's are."""

from draw.geometry import Outline, circle, ellipse, rectangle
from draw.leaders.figure import Figure

ROUND = "M-41 -10 C-41 -50 43 -50 43 -10 C43 0 48 8 46 17 C42 34 22 40 4 40 C-22 40 -41 22 -41 -10 Z"
PLUMP = "M-40 -8 C-40 -52 42 -52 43 -8 C44 2 52 10 50 22 C47 39 24 44 4 44 C-28 44 -44 28 -40 -8 Z"
POINTED = "M-40 -10 C-40 -50 43 -50 43 -10 C43 0 47 6 45 15 C41 30 28 44 15 44 C-14 42 -40 24 -40 -10 Z"
SQUARE = "M-40 -8 C-40 -52 43 -52 43 -10 C43 2 48 14 47 30 C46 44 28 46 8 46 C-26 46 -40 36 -40 -8 Z"

# Lids give their heights at the outer and the inner corner of each eye.
KEEN = (0.9, 0.5)
CROSS = (0.8, 0.2)
BORED = (0.28, 0.28)


def face(art: Figure, outline: str = ROUND, *, ear: bool = True, blush: bool = False) -> None:
    """Add a blank face."""
    art.shape(outline, art.skin, shadow=(7, -4))
    if blush:
        colour = "pink1" if art.skin == "skin" else "red2"
        art.fill(ellipse(-15, 22, 7, 4), colour)
        art.fill(ellipse(40, 20, 4, 3), colour)
    if ear:
        art.shape(ellipse(-39, 11, 8, 10), art.skin_tones.base)
        art.line("M-37 8 q-5 0 -3 7", art.skin_tones.shadow)


def eyes(art: Figure, iris: str, lids: tuple[float, float] | None = None, *, lashes: bool = False) -> None:
    """Add two open eyes."""
    art.eye(-2, 6, 10, 12, iris=iris, lid=lids)
    art.eye(31, 5, 7.5, 11, iris=iris, lid=(lids[1], lids[0]) if lids else None)
    if lashes:
        y = 6 - 12 * (lids[0] if lids else 0.6)
        art.line(f"M-11 {y} l-6 -4 M38 {y} l5 -4", width=3.5)


def button_eyes(art: Figure) -> None:
    """Add two small, dark eyes."""
    art.fill(ellipse(-1, 6, 5.5, 8), "ink")
    art.fill(ellipse(31, 5, 4.5, 7.5), "ink")
    art.fill(circle(1, 3, 2), "white")
    art.fill(circle(32, 2, 1.7), "white")


def happy_eyes(art: Figure) -> None:
    """Add eyes that are closed in arches."""
    art.line("M-12 9 Q-2 -5 8 9 M24 8 Q31 -5 39 8", width=4.5)


def resting_eyes(art: Figure) -> None:
    """Add eyes that are closed in peace or in disdain."""
    art.line("M-12 5 Q-2 16 8 5 M24 4 Q31 14 39 4", width=4)


def brows(art: Figure, colour: str = "ink", *, y: float = -12, frown: float = 0, width: float = 3.5) -> None:
    """Add eyebrows. A frown lowers their inner ends, and a negative frown raises them."""
    art.line(f"M-12 {y} q9 {frown / 2 - 4} 19 {frown} M40 {y - 1} q-7 {frown / 2 - 3} -14 {frown}", colour, width=width)


def nose(art: Figure) -> None:
    """Add a small nose."""
    art.line("M18 13 q6 4 0 6", art.skin_tones.shadow)


def round_nose(art: Figure, paint: str | None = None) -> None:
    """Add a large, round nose."""
    art.shape(ellipse(19, 16, 9, 7.5), paint or art.skin, shadow=3, edge=4)


def smile(art: Figure) -> None:
    """Add a soft, closed smile."""
    art.line("M6 26 q10 8 20 -1")


def grin(art: Figure) -> None:
    """Add a lopsided grin full of teeth."""
    art.shape("M1 24 Q16 28 31 21 Q28 35 15 34 Q5 33 1 24 Z", "white", edge=4)


def laugh(art: Figure, lips: Outline = "M0 22 Q15 25 31 21 Q29 37 15 37 Q2 36 0 22 Z") -> None:
    """Add an open mouth, with its tongue and its top teeth."""
    art.shape(lips, "red0", edge=4)
    art.inlay(ellipse(14, 40, 11, 8), "red2")
    art.inlay(rectangle(-10, 14, 50, 13), "white")


def spectacles(art: Figure, colour: str) -> None:
    """Add round spectacles."""
    art.line("M13 4 h7 M-17 3 l-18 -3")
    for rim in (circle(-2, 6, 15), ellipse(32, 5, 12, 14)):
        art.line(rim, width=6)
        art.line(rim, colour, width=2.5)
