"""Heads have their origin at the centre. A face goes between a head's `back` and `front` groups."""

from draw.geometry import circle, ellipse, puff
from draw.pen import Catalogue, Drawing
from draw.picture import Frame

HEAD_FRAME = Frame(-110, -130, 220, 240)

FACE_OUTLINE = "M-41 -10 C-41 -50 43 -50 43 -10 C43 0 48 8 46 17 C42 34 22 40 4 40 C-22 40 -41 22 -41 -10 Z"


def mane() -> Drawing:
    """Draw long hair that streams back in the wind."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The mane and its strands.
        art.shape(
            "M-30 -40 C-62 -40 -58 -8 -76 0 C-84 3 -92 0 -97 -5 C-98 10 -90 19 -80 22 "
            "C-86 29 -92 30 -100 30 C-90 48 -70 48 -58 44 C-60 50 -64 54 -68 57 "
            "C-40 62 -20 48 -10 30 L36 36 C56 40 58 10 50 -16 C44 -50 0 -56 -30 -40 Z",
            "HAIR",
            shadow=9,
        )
        art.line("M-52 6 Q-58 20 -70 22 M-42 30 Q-46 40 -56 44", "HAIR0")

        # The face.
        bare_face(art)

    with art.group("front"):
        # The fringe and the lock by the cheek.
        art.shape(
            "M-46 8 C-58 -30 -30 -54 4 -52 C36 -52 54 -32 49 -2 C42 -8 38 -16 36 -24 C32 -16 24 -12 16 -11 "
            "C19 -16 20 -20 19 -25 C8 -12 -8 -9 -22 -10 C-22 4 -24 16 -31 28 C-36 20 -38 12 -38 4 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-34 -26 Q0 -50 36 -34 L32 -30 24 -35 18 -30 8 -35 0 -29 -8 -32 -18 -24 -22 -27 Z",
        )
    return art


def beard() -> Drawing:
    """Draw a bald elder, with a beard to the belt and eyebrows like wings."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The hair behind the ears.
        art.shape(
            "M-30 -30 C-50 -28 -58 -14 -70 -12 C-66 -5 -62 -3 -57 -2 C-60 6 -64 10 -70 13 "
            "C-62 19 -56 18 -52 17 C-52 26 -54 30 -57 34 C-40 36 -26 28 -20 16 Z",
            "HAIR",
            shadow=5,
        )

        # The face, the shine on the scalp, and the ear.
        art.shape(FACE_OUTLINE, "SKIN", shadow=(7, -4))
        art.fill(ellipse(16, -31, 9, 3, turn=12), "cream1")
        ear(art)

    with art.group("front"):
        # The beard and its strands.
        art.shape(
            "M-32 8 C-24 22 -10 22 16 20 C34 20 42 18 47 10 C58 40 48 62 32 74 C20 84 6 88 -12 84 "
            "C-4 80 0 76 1 71 C-10 72 -20 68 -26 62 L-18 59 C-34 48 -38 28 -32 8 Z",
            "HAIR",
            shadow=8,
        )
        art.line("M22 50 Q22 64 12 73 M36 46 Q36 54 32 60", "HAIR0")

    with art.group("top"):
        # The moustache, which lies over the mouth.
        art.shape(
            "M20 18 C8 12 -2 26 -18 22 C-12 36 10 36 20 27 C30 34 48 34 54 19 C42 24 32 12 20 18 Z",
            "HAIR",
            shadow=3,
            edge=4,
        )

        # The round nose.
        art.shape(ellipse(21, 15, 10, 8), "SKIN", shadow=3, edge=4)
        art.fill(ellipse(24, 12, 3, 2), "white")

        # The eyebrows.
        art.shape(
            "M12 -8 C4 -22 -10 -20 -24 -26 C-22 -12 -6 -8 12 -8 Z M24 -8 C30 -20 42 -18 54 -25 C52 -12 40 -9 24 -8 Z",
            "HAIR",
            edge=4,
        )
    return art


def curls() -> Drawing:
    """Draw a cloud of curls, with one gold earring."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The cloud of hair.
        art.shape(
            puff(
                (-44, 30),
                (-62, 8),
                (-62, -22),
                (-44, -48),
                (-14, -60),
                (20, -58),
                (48, -42),
                (58, -14),
                (50, 14),
                (0, 20),
                bulge=0.42,
            ),
            "HAIR",
            shadow=9,
        )

        # The face, the ear and the earring.
        bare_face(art)
        ear(art)
        art.shape(circle(-40, 25, 4), "gold1", edge=4)

    with art.group("front"):
        # The fringe, which has no edge so that it melts into the cloud.
        art.shape(
            puff(
                (-44, -4),
                (-46, -32),
                (-20, -50),
                (14, -52),
                (42, -36),
                (46, -16),
                (26, -20),
                (4, -20),
                (-16, -16),
                (-30, -6),
                bulge=0.4,
            ),
            "HAIR",
            shadow=(2, -4),
            edge=0,
        )
        art.line("M-26 -32 q4 -8 12 -6 M0 -40 q8 -5 14 0 M26 -36 q6 -1 9 4", "HAIR2")

        # The hairline.
        art.line("M46 -16 c-3 8 -17 6 -20 -4 c0 9 -22 9 -22 0 c2 8 -18 12 -20 4 c4 6 -10 14 -14 10")
    return art


def spikes() -> Drawing:
    """Draw hair that sticks out in every direction."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The spikes.
        art.shape(
            "M-34 22 L-56 20 -48 8 -68 -2 -52 -12 -68 -32 -44 -34 -46 -58 "
            "-22 -48 -8 -70 6 -50 32 -64 32 -44 58 -42 46 -24 40 10 Z",
            "HAIR",
            shadow=8,
        )

        # The face and the ear.
        bare_face(art)
        ear(art)

    with art.group("front"):
        # The jagged fringe.
        art.shape(
            "M-42 0 C-50 -36 -20 -50 6 -48 C34 -48 50 -32 56 -10 "
            "L40 -20 36 -8 24 -22 12 -8 4 -22 -14 -8 -16 -18 -28 8 -32 -2 Z",
            "HAIR",
            shadow=(2, -4),
            highlight="M-28 -30 Q0 -50 30 -36 L18 -34 10 -30 2 -36 -10 -28 -14 -33 Z",
        )
    return art


def bob() -> Drawing:
    """Draw a neat bob, with a bun on top."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The bun.
        art.shape(circle(-22, -62, 19), "HAIR", shadow=6, highlight=3)

        # The hair behind the neck.
        art.shape("M-48 -14 C-52 -64 52 -66 52 -14 L54 34 Q44 42 30 36 H-20 Q-44 46 -56 34 Z", "HAIR", shadow=8)

        # The face.
        bare_face(art)

    with art.group("front"):
        # The straight fringe and the near side of the bob.
        art.shape(
            "M-50 34 C-62 -20 -40 -54 4 -53 C40 -53 54 -34 50 -12 "
            "L26 -13 23 -22 19 -13 -22 -11 C-24 6 -24 22 -20 38 Q-38 42 -50 34 Z",
            "HAIR",
            shadow=(4, -3),
            highlight="M-34 -30 Q0 -52 36 -34 L34 -28 Q0 -42 -34 -24 Z",
        )
    return art


def crest() -> Drawing:
    """Draw a heavy jaw under a tall crest of hair."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The face and the ear.
        art.shape(
            "M-40 6 C-36 -50 40 -60 43 -10 C43 0 52 14 50 30 C46 46 22 47 4 46 C-24 46 -42 34 -40 6 Z",
            "SKIN",
            shadow=(7, -4),
        )
        ear(art)

    with art.group("front"):
        # The crest.
        art.shape(
            "M-30 -28 C-40 -52 -22 -58 -24 -72 L-8 -62 -2 -80 10 -62 26 -72 26 -54 42 -54 26 -26 Q6 -42 -30 -28 Z",
            "HAIR",
            shadow=6,
        )

        # The crease of the chin.
        art.line("M12 40 h10", "SKIN0")
    return art


def cropped() -> Drawing:
    """Draw a head with just enough hair to show under a helm."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        # The face.
        bare_face(art)

    with art.group("front"):
        # The tuft on the brow.
        art.shape("M-30 -24 H8 L-6 -11 -8 -16 -22 2 Z", "HAIR", edge=4)
    return art


def bare_face(art: Drawing) -> None:
    """Add the usual blank face, with the shadow that hair casts on the brow."""
    art.shape(FACE_OUTLINE, "SKIN", shadow=(7, -4))
    art.inlay("M-50 -50 H50 V-14 Q0 -22 -50 -2 Z", "SKIN0")


def ear(art: Drawing) -> None:
    """Add the near ear."""
    art.shape(ellipse(-39, 11, 8, 10), "SKIN")
    art.line("M-37 8 q-5 0 -3 7", "SKIN0")


DRAWINGS: Catalogue = {
    "head/beard": beard,
    "head/bob": bob,
    "head/crest": crest,
    "head/cropped": cropped,
    "head/curls": curls,
    "head/mane": mane,
    "head/spikes": spikes,
}
