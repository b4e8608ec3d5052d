"""Faces fit any head. Each has an `eyes` group and a `mouth` group, so that a beard can go between."""

from draw.geometry import Outline, circle, ellipse, rectangle
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME


def ready() -> Drawing:
    """Draw a keen face that is ready for a fight."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)

        # The eyes, under slanted lids.
        art.eye(-2, 6, 10, 12, lid=(0.85, 0.55))
        art.eye(31, 5, 7.5, 11, lid=(0.55, 0.85))

        nose(art)

    with art.group("mouth"):
        # A small, sure smile.
        art.line("M6 26 Q16 32 26 25")
    return art


def shout() -> Drawing:
    """Draw a face that is yelling a spell."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The eyes, under steep lids.
        art.eye(-2, 6, 10, 12, lid=(0.95, 0.3))
        art.eye(31, 5, 7.5, 11, lid=(0.3, 0.95))

        nose(art)

    with art.group("mouth"):
        # A wide shout.
        open_mouth(
            art,
            "M4 24 Q16 21 28 23 Q26 36 15 36 Q6 35 4 24 Z",
            tongue=ellipse(14, 37, 8, 6),
            teeth=rectangle(0, 18, 30, 8),
        )
    return art


def hurt() -> Drawing:
    """Draw a face that has just taken a hit."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The eyes, screwed shut.
        art.line("M-12 -2 L7 7 -12 13 M39 -2 L25 7 39 12", width=4.5)

        nose(art)

    with art.group("mouth"):
        # A wail.
        open_mouth(
            art,
            "M2 33 Q2 21 15 22 Q28 21 27 32 Q14 29 2 33 Z",
            tongue=ellipse(14, 36, 8, 5),
            teeth=rectangle(0, 18, 30, 7),
        )
    return art


def out() -> Drawing:
    """Draw a face that is knocked out."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The eyes, as dizzy spirals.
        art.line(
            "M-2 6 q4 -2 3 3 c-4 6 -12 0 -9 -6 c5 -9 18 -3 15 7 "
            "c-2 7 -10 9 -16 6 M31 5 q3 1 0 4 c-6 2 -8 -6 -3 -10 c8 -4 14 6 9 13"
        )

        nose(art)

    with art.group("mouth"):
        # The tongue, hanging from a wobbly mouth.
        art.shape("M13 27 h11 v6 q-5 8 -11 0 Z", "red2", edge=4)
        art.line("M4 28 q5 -4 10 -1 t13 -2")
    return art


def joy() -> Drawing:
    """Draw a face that is laughing in triumph."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)

        # The eyes, closed in happy arches.
        art.line("M-12 9 Q-2 -6 8 9 M24 8 Q31 -6 39 8", width=4.5)

        nose(art)

    with art.group("mouth"):
        # A big laugh.
        open_mouth(art, "M1 21 Q15 24 29 20 Q28 36 15 36 Q3 35 1 21 Z", tongue=ellipse(14, 37, 9, 7))
    return art


def bright() -> Drawing:
    """Draw an eager, wide-eyed face."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)

        # The eyes, wide open.
        art.eye(-2, 5, 10, 12)
        art.eye(31, 4, 7.5, 11)

        nose(art)

    with art.group("mouth"):
        # A small, open smile.
        open_mouth(art, "M8 25 Q16 27 24 24 Q22 33 16 33 Q10 33 8 25 Z", tongue=ellipse(15, 34, 6, 4))
    return art


def sly() -> Drawing:
    """Draw a face that knows something you do not."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The eyes, half closed.
        art.eye(-2, 6, 10, 11, lid=(0.2, 0.2))
        art.eye(31, 5, 7.5, 10, lid=(0.2, 0.2))

        nose(art)

        # One raised eyebrow.
        art.line("M-12 -5 Q-4 -12 6 -6")

    with art.group("mouth"):
        # A lopsided grin.
        art.shape("M4 27 Q18 28 29 21 Q24 36 4 27 Z", "white", edge=4)
    return art


def mild() -> Drawing:
    """Draw a gentle face with button eyes."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)

        # The eyes and their glints.
        art.fill(ellipse(-1, 6, 5.5, 8), "ink")
        art.fill(ellipse(31, 5, 4.5, 7.5), "ink")
        art.fill(circle(1, 3, 2), "white")
        art.fill(circle(32, 2, 1.7), "white")

        # The eyebrows.
        art.line("M-9 -7 q7 -5 14 -1 M26 -8 q6 -3 11 1")

        nose(art)

    with art.group("mouth"):
        # A soft smile.
        art.line("M8 25 q8 8 16 0")
    return art


def grim() -> Drawing:
    """Draw a tired veteran's scowl."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        # The narrow eyes.
        art.eye(-2, 7, 10, 8, lid=(0.5, 0.3), gaze=0.1)
        art.eye(31, 6, 7.5, 7, lid=(0.3, 0.5), gaze=0.1)

        # The heavy eyebrows.
        art.fill("M-15 -12 L11 -4 10 1 -15 -5 Z M42 -12 L22 -4 V1 L42 -6 Z", "ink")

        # The bag under the near eye.
        art.line("M-9 19 q6 3 12 0", "SKIN0")

        # The long nose.
        art.line("M18 8 q12 10 0 13", "SKIN0")

    with art.group("mouth"):
        # A frown.
        art.line("M6 31 q10 -7 21 -1")
    return art


def wink() -> Drawing:
    """Draw a cheeky wink."""
    art = Drawing(HEAD_FRAME)

    with art.group("eyes"):
        blush(art)

        # The open eye, the winking eye, and one lash.
        art.eye(-2, 6, 10, 12)
        art.line("M24 7 q7 -8 15 -1", width=4.5)
        art.line("M-11 -1 l-5 -4")

        nose(art)

    with art.group("mouth"):
        # A toothy grin.
        open_mouth(
            art,
            "M3 23 Q16 26 29 21 Q26 34 15 34 Q6 33 3 23 Z",
            tongue=ellipse(14, 40, 8, 4),
            teeth=rectangle(0, 16, 32, 13),
        )
    return art


def blush(art: Drawing) -> None:
    """Add pink to both cheeks."""
    art.fill(ellipse(-15, 22, 7, 4), "pink1")
    art.fill(ellipse(39, 20, 4, 3), "pink1")


def nose(art: Drawing) -> None:
    """Add the usual small nose."""
    art.line("M19 14 q4 3 0 5", "SKIN0")


def open_mouth(art: Drawing, lips: Outline, *, tongue: Outline, teeth: Outline | None = None) -> None:
    """Add an open mouth, with the tongue and the teeth trimmed to fit inside the lips."""
    art.shape(lips, "red0", edge=4)
    art.inlay(tongue, "red2")
    if teeth is not None:
        art.inlay(teeth, "white")


DRAWINGS: Catalogue = {
    "face/bright": bright,
    "face/grim": grim,
    "face/hurt": hurt,
    "face/joy": joy,
    "face/mild": mild,
    "face/out": out,
    "face/ready": ready,
    "face/shout": shout,
    "face/sly": sly,
    "face/wink": wink,
}
