"""Cinder Mae is always a little on fire, and makes good use of it."""

from draw.geometry import circle, ellipse, move, sparkle, tube
from draw.look import Look
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME, bare_face, ear
from draw.rivals.common import CAPE_FRAME, HAT_FRAME, STAFF_FRAME, dot_eye, shaft

# This flame stands on its origin, is 62 tall, and leans back.
_FLAME = (
    "M-18 0 C-34 -8 -38 -24 -40 -40 C-34 -34 -30 -32 -24 -32 C-26 -44 -20 -52 -26 -64 "
    "C-8 -62 2 -52 6 -38 C12 -42 14 -46 14 -54 C32 -38 34 -12 18 0 Z"
)


def hat() -> Drawing:
    """Draw a scorched hat that has become a volcano."""
    art = Drawing(HAT_FRAME)

    # The brim, with bites burnt out of it.
    art.shape(
        "M-82 -12 C-66 -44 36 -60 74 -42 L66 -36 68 -30 C50 -24 30 -26 4 -24 "
        "C-16 -22 -32 -16 -48 -13 L-55 -21 -62 -11 Z",
        "coal",
        highlight=3,
    )
    art.inlay("M-90 -16 L-64 -15 -55 -27 -46 -18 Q0 -32 74 -32 V0 H-90 Z", "orange0")

    # The fire and its sparks.
    _fire(art, -4, -76, 1)
    art.shape(sparkle(-60, -108, 7), "gold1", edge=3)

    # The cone, and the lava that runs down it.
    art.shape("M-46 -34 Q-30 -54 -26 -80 Q-4 -76 18 -84 Q26 -60 42 -44 Q4 -28 -46 -34 Z", "coal", shadow=(13, 0))
    art.line("M-36 -37 l5 -8 9 1 4 -6 M22 -40 l-2 -7 7 -4", "orange1", width=2.5)
    art.shape(
        "M-29 -82 Q-4 -80 20 -86 L26 -66 C27 -58 19 -58 17 -65 C15 -71 10 -70 10 -64 V-50 C10 -41 -1 -41 -1 -50 "
        "V-62 C-1 -69 -8 -69 -9 -64 C-10 -58 -16 -58 -17 -64 C-18 -68 -22 -66 -24 -58 C-27 -50 -35 -53 -33 -60 Z",
        "flame",
        highlight=4,
        edge=3,
    )
    return art


def staff() -> Drawing:
    """Draw a toasting fork with a marshmallow that has just noticed the fire."""
    art = Drawing(STAFF_FRAME)

    # The fork and its handle.
    shaft(art, "steel", -52, radius=3)
    art.shape(tube((0, 24, 5), (0, -22, 5)), "red", shadow=(3, 0))
    art.shape(tube((-10, -74, 2.5), (-9, -57, 3), (0, -51, 3), (9, -57, 3), (10, -74, 2.5)), "steel1")

    # The fire.
    _fire(art, 7, -92, 0.8)

    # The marshmallow, toasted on top.
    art.shape("M-20 -98 Q-20 -107 1 -107 T22 -98 V-73 Q22 -64 1 -64 T-20 -73 Z", "cream", shadow=(5, -2))
    art.inlay("M-24 -96 Q-16 -90 -10 -96 Q-2 -90 6 -96 Q14 -90 24 -97 V-110 H-24 Z", "wood2")
    dot_eye(art, -5, -83, 3)
    dot_eye(art, 12, -83, 3)
    art.fill(ellipse(4, -73, 3.5, 4.5), "red0")
    art.fill(ellipse(-11, -76, 4, 2.5), "pink1")
    return art


def head() -> Drawing:
    """Draw hair that licks upwards like a fire, and a smudge of soot."""
    art = Drawing(HEAD_FRAME)

    with art.group("back"):
        art.shape(
            "M-30 -38 C-48 -34 -56 -20 -70 -26 C-70 -12 -66 -6 -60 0 C-70 4 -78 2 -86 -4 C-86 14 -76 22 -66 24 "
            "C-68 30 -74 32 -80 32 C-64 50 -34 48 -20 34 L36 36 C52 36 60 22 60 8 L52 12 C56 -40 20 -56 -30 -38 Z",
            "HAIR",
            shadow=8,
        )
        bare_face(art)
        art.line("M-23 22 l9 -2 M-20 27 l7 -2", "coal1")

    with art.group("front"):
        art.shape(
            "M-44 6 C-54 -20 -42 -36 -38 -48 L-28 -46 Q-24 -54 -24 -66 C-14 -62 -8 -60 -4 -54 L4 -66 "
            "C36 -54 56 -36 49 -6 Q38 -12 34 -22 Q28 -10 14 -6 Q18 -14 15 -22 Q0 -12 -24 -12 L-28 14 Z",
            "HAIR",
            shadow=(3, -4),
            highlight="M-24 -30 Q-22 -42 -18 -50 L-6 -40 4 -52 Q22 -44 28 -32 Q0 -38 -24 -30 Z",
        )
        ear(art)
        art.shape(circle(-40, 25, 4), "gold1", edge=4)
    return art


def cape() -> Drawing:
    """Draw a cape whose hem is alight."""
    art = Drawing(CAPE_FRAME)

    # The flames along the hem.
    for x, y, scale, turn in [(-50, 62, 0.55, -75), (-70, 46, 0.62, -45), (-68, 26, 0.45, -10)]:
        _fire(art, x, y, scale, turn=turn)

    # What is left of the cloth, and its glowing edge.
    art.shape("M4 -4 C-24 -4 -44 26 -78 24 L-68 36 -74 50 -56 52 -54 70 C-14 72 10 40 12 10 Z", "wine", edge=3)
    art.inlay("M-70 20 L-62 36 -66 45 -51 47 -47 74 H-90 V20 Z", "orange0")
    return art


def _fire(art: Drawing, x: float, y: float, scale: float, *, turn: float = 0) -> None:
    """Add a flame with a bright heart."""
    art.shape(move(_FLAME, x, y, turn=turn, scale=scale), "red1")
    art.inlay(move(_FLAME, x, y, turn=turn, scale=scale * 0.78), "orange1")
    art.inlay(move(_FLAME, x, y, turn=turn, scale=scale * 0.5), "gold2")


DRAWINGS: Catalogue = {"cape/cinder": cape, "hat/cinder": hat, "head/cinder": head, "staff/cinder": staff}

CAST = {
    "rival-cinder": Look(
        head="head/cinder",
        face="face/sly",
        hat="hat/cinder",
        cape="cape/cinder",
        item="staff/cinder",
        robe="coal",
        hair="red",
        gem="gold",
    ),
}
