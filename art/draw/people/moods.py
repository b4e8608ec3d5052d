"""These are more resting faces for members' own characters."""

from draw.geometry import ellipse
from draw.pen import Catalogue, Drawing
from draw.people.faces import blush, nose
from draw.people.heads import HEAD_FRAME


def calm() -> Drawing:
    """Draw a serene face with closed eyes."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)

        # The eyelids and their lashes.
        art.line("M-12 5 Q-2 16 8 6 M24 5 Q32 14 39 4", width=4)
        art.line("M-10 8 l-5 3 M-5 11 l-3 4 M38 7 l4 2", width=2.5)

        # The eyebrows.
        art.line("M-8 -5 q6 -4 12 -1 M26 -6 q5 -3 10 0", width=2.5)

        nose(art)

    with art.group("mouth"):
        # A contented smile.
        art.line("M8 26 q8 7 17 -1")
    return art


def fierce() -> Drawing:
    """Draw a face that bares its teeth in a daring grin."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The eyes, with lashes that flick up.
        art.eye(-2, 6, 10, 12, lid=(0.85, 0.4))
        art.eye(31, 5, 7.5, 11, lid=(0.4, 0.85))
        art.line("M-12 -4 l-5 -3 M38 -4 l4 -3", width=4)

        nose(art)

    with art.group("mouth"):
        # The grin, and the line where the teeth meet.
        art.shape("M1 23 Q16 28 30 22 Q28 34 16 34 Q4 34 1 23 Z", "white", edge=4)
        art.line("M5 28 Q16 32 27 27", "steel1", width=1.5)
    return art


def shy() -> Drawing:
    """Draw a bashful face with big, shining eyes."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The deep blush.
        art.fill(ellipse(-13, 23, 10, 5), "pink1")
        art.fill(ellipse(38, 21, 6, 4), "pink1")

        # The eyes and the raised eyebrows.
        art.bead_eye(-1, 8, 9, 11, glow="GEM1")
        art.bead_eye(31, 7, 7, 10, glow="GEM1")
        art.line("M-9 -6 q5 -4 12 -4 M27 -10 q6 0 10 3", width=2.5)

        nose(art)

    with art.group("mouth"):
        # A very small smile.
        art.line("M11 27 q5 5 10 -1")
    return art


DRAWINGS: Catalogue = {
    "face/calm": calm,
    "face/fierce": fierce,
    "face/shy": shy,
}
