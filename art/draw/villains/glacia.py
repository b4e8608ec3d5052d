"""Glacia is an iceberg on her summer holiday, who has frozen the swimming pool."""

from draw.geometry import circle, ellipse, rectangle, sparkle, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame
from draw.villains.posing import BUST_FRAME, Piece, drop, round_fist, stare


def glacia() -> Drawing:
    """Draw an iceberg in sunglasses and a swimming ring, who has put the pool's duck on a stick."""
    art = Drawing(BUST_FRAME)
    berg = Piece(art, 26, 0)
    _parasol(berg.at(58, -62, turn=34))

    # The arm on her hip, and the arm that holds the lolly.
    art.shape("M96 10 L138 28 160 62 130 96 112 82 132 60 100 46 Z", "blue", shadow=6, highlight=4)
    art.shape("M-44 28 L-86 56 -100 40 -124 54 -94 88 -44 66 Z", "blue", shadow=7)

    # The berg, its facets, and the snow that she wears as hair.
    berg.shape(
        "M-92 110 L-84 20 -72 -20 -78 -84 -48 -68 -34 -140 -14 -120 10 -180 38 -104 54 -120 66 -50 80 -20 92 110 Z",
        "blue1",
    )
    berg.inlay("M-100 -90 H-60 L-56 -10 -66 30 -44 76 -56 120 H-100 Z", "blue0")
    berg.inlay("M58 -60 L62 10 74 40 56 110 H100 V-60 Z", "blue2")
    berg.inlay(
        "M-100 -190 H100 V-24 "
        "L70 -30 62 -14 54 -52 40 -44 30 -70 6 -52 -4 -66 -30 -44 -38 -56 -58 -36 -66 -10 -100 -40 Z",
        "white",
    )
    berg.inlay(
        "M10 -180 L2 -110 12 -84 -4 -66 -22 -96 -14 -120 Z M-34 -140 L-36 -90 -30 -44 -38 -56 -58 -36 -66 -10 -90 -30 "
        "-78 -84 -62 -56 -48 -68 Z M54 -120 L48 -76 38 -104 Z",
        "blue2",
    )

    _sneer(berg.at(0, 2, turn=-5, scale=1.08))
    _swimming_ring(berg, frozen=True)
    _lolly(Piece(art, -117, -34, turn=-6))
    round_fist(Piece(art, -110, 44, turn=-8, side=-1), "blue")
    art.fill(sparkle(-76, -112, 12) + sparkle(142, -30, 9), "white")
    return art


def glacia_beaten() -> Drawing:
    """Draw her thawed to a weeping lump, with the duck free and sitting on her head."""
    art = Drawing(BUST_FRAME)
    berg = Piece(art, 6, 0)
    _parasol(berg.at(52, -26, turn=52))

    # The puddle, and her limp arms.
    art.shape("M-160 138 C-168 120 -140 114 -110 116 H110 C150 112 170 122 160 138 Z", "blue", highlight=5)
    for side in (1, -1):
        berg.at(side=side).shape(tube((70, 44, 16), (110, 62, 13), (128, 96, 11), (130, 112, 14)), "blue", shadow=6)

    # The lump and the last of her snow.
    berg.shape(
        "M-96 110 C-96 60 -78 30 -76 -10 C-76 -44 -60 -52 -46 -44 C-40 -84 20 -88 30 -50 "
        "C50 -64 70 -46 72 -10 C76 30 96 60 96 110 Z",
        "blue",
        shadow=(18, 0),
    )
    berg.inlay(
        "M-90 -100 H90 V-10 Q66 -24 64 0 q-6 10 -12 0 Q54 -34 34 -28 Q16 -22 8 -34 q-4 -2 -4 12 q-6 8 -12 0 "
        "Q-10 -40 -28 -28 Q-44 -22 -56 -24 Q-62 -20 -62 4 q-6 10 -14 0 H-90 Z",
        "white",
    )
    _weep(berg.at(0, 22))
    _swimming_ring(berg, frozen=False)
    _duck(Piece(art, -6, -94, turn=-6, scale=1.25), free=True)
    art.shape(drop(-104, -14, 8) + drop(-128, 22, 6) + drop(134, 26, 6), "blue2", edge=4)
    return art


def lolly_staff() -> Drawing:
    """Draw the frozen duck on a very long lolly stick. Its origin is the grip."""
    art = Drawing(Frame(-45, -140, 90, 215))
    art.shape(tube((0, 60, 5), (0, -60, 5)), "tan", shadow=(3, 0))
    _ice_block(Piece(art, 3, -90, scale=0.76))
    return art


def _sneer(face: Piece) -> None:
    """Add the cold look that she gives over the top of her sunglasses."""
    for side in (1, -1):
        stare(face.at(side=side).at(27, -17), 18, 14, pupil=(-4 * side, 3, 6.5), lid=(-1, -7, "violet1"))
    face.line("M-46 -24 l-8 -6 M46 -24 l8 -6 M-46 -40 L-12 -32 M12 -36 Q28 -54 46 -42", width=4)
    _sunglasses(face.at(0, 8))

    # The nose and the lips.
    face.shape("M0 10 L9 32 -4 34 Z", "blue2", edge=3)
    face.shape("M-24 52 Q-12 40 -4 43 L2 46 8 41 Q18 40 30 42 Q22 66 2 65 Q-14 64 -24 52 Z", "pink0", edge=4)
    face.line("M-24 52 Q6 58 30 42 M28 37 q6 2 7 7")
    face.line("M2 60 l8 -1", "pink1")


def _weep(face: Piece) -> None:
    """Add the face of someone who is only thawing."""
    for side in (1, -1):
        half = face.at(side=side)
        half.shape("M22 -12 H44 C50 20 62 40 60 80 H36 C38 40 26 20 22 -12 Z", "blue2", edge=3)
        stare(half.at(27, -18), 17, 16, pupil=(-2, 3, 9), lid=(-12, -3, "violet1"))
    _sunglasses(face.at(-4, 18, turn=14, scale=0.9))
    face.shape("M-26 62 Q-20 38 -4 42 Q16 38 22 64 Q10 66 -2 60 Q-14 66 -26 62 Z", "pink0", edge=4)
    face.line("M-22 59 q6 -10 12 -6 q8 -6 14 0 q8 -2 14 8")


def _sunglasses(glasses: Piece) -> None:
    """Add pointed sunglasses."""
    for side in (1, -1):
        half = glasses.at(side=side)
        half.shape("M0 -8 Q30 -14 70 -24 C64 0 54 20 32 20 Q10 20 6 0 H0 Z", "pink1", edge=4)
        half.fill("M12 -3 Q36 -7 58 -14 C54 2 48 14 32 14 Q16 14 12 -3 Z", "ink")
        glasses.line(f"M{30 * side - 2} 8 l9 -10", "steel0")


def _swimming_ring(berg: Piece, *, frozen: bool) -> None:
    """Add the striped ring round her middle, with or without its frost."""
    berg.shape("M-88 82 Q0 104 88 82 C122 82 122 138 84 138 H-84 C-122 138 -122 82 -88 82 Z", "red", shadow=9)
    berg.inlay("M-62 70 Q-80 110 -62 140 H-26 Q-36 110 -26 70 Z M62 70 Q80 110 62 140 H26 Q36 110 26 70 Z", "cream1")
    if frozen:
        berg.shape(
            "M-102 86 Q-94 76 -84 78 Q0 100 84 78 Q96 76 104 88 L96 92 92 112 84 94 16 103 10 124 3 103 -6 103 -11 115 "
            "-16 102 -76 93 -84 116 -92 91 Z",
            "blue2",
            edge=4,
        )


def _parasol(parasol: Piece) -> None:
    """Add a paper parasol, whose origin is the foot of its stick."""
    parasol.shape(rectangle(-2, -84, 4, 100), "wood2", edge=4)
    parasol.shape("M0 -78 L48 -50 Q36 -54 26 -46 Q12 -52 0 -44 Q-12 -52 -26 -46 Q-36 -54 -48 -50 Z", "gold1")
    parasol.inlay("M0 -78 L28 -44 H0 Z M0 -78 L-28 -44 H-60 Z", "pink0")


def _lolly(lolly: Piece) -> None:
    """Add the block of ice and its stick."""
    lolly.shape(tube((0, 30, 6), (0, 100, 6)), "tan", shadow=(4, 0))
    _ice_block(lolly)


def _ice_block(block: Piece) -> None:
    """Add a block of ice with a startled duck in it."""
    block.shape("M-38 -30 L-26 -44 H30 L38 -34 V36 L30 38 26 54 20 38 H-18 L-24 50 -30 38 -38 34 Z", "blue2")
    block.inlay("M-40 -30 L-31 -26 V30 H40 V60 H-40 Z", "blue1")
    _duck(block.at(1, 8, scale=0.95), free=False)
    block.line("M-24 -20 l14 -16 M-24 -32 l4 -4", "white", width=4)


def _duck(duck: Piece, *, free: bool) -> None:
    """Add a rubber duck."""
    duck.shape("M18 -22 Q28 -20 33 -22 Q32 -10 18 -11 Z", "orange0", edge=4)
    duck.shape(
        "M-28 -8 Q-18 0 -6 -6 C-20 -38 28 -44 22 -14 Q20 -8 17 -6 C32 4 26 20 0 20 C-22 20 -28 6 -28 -8 Z",
        "gold",
        shadow=4,
        edge=4,
    )
    duck.line("M-12 4 q8 12 20 0", "gold0")
    if free:
        duck.line("M5 -19 q4 -8 9 0")
    else:
        duck.shape(circle(9, -21, 6), "white", edge=3)
        duck.fill(ellipse(10, -21, 2.2, 2.2), "ink")


DRAWINGS: Catalogue = {
    "villain/glacia": glacia,
    "villain/glacia-beaten": glacia_beaten,
    "staff/glacia": lolly_staff,
}
