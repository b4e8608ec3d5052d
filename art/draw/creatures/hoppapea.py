"""Hoppapea is a grass creature."""

from draw.geometry import Outline, circle, ellipse, move, puff, rectangle, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def hoppapea() -> Drawing:
    """Draw a rabbit with pea pods for ears, who bounces along on a giant pea."""
    art = Drawing(Frame(-102, -247, 198, 254))

    # The ears, which stream behind.
    _pod(art, 20, -150, turn=4, scale=0.86)
    _pod(art, -4, -144, turn=-52, scale=1)

    # The tail and the far foot.
    art.shape(puff((-42, -62), (-56, -68), (-56, -84), (-42, -88), (-30, -76), bulge=0.5), "white")
    art.shape(tube((30, -58, 10), (54, -54, 10), (68, -64, 11)), "cream0")

    # The giant pea, and the tendril that serves as its handle.
    tendril = "M34 -60 C44 -76 56 -88 72 -88 C92 -90 92 -114 78 -114 C68 -114 68 -102 77 -102"
    art.line(tendril, width=11)
    art.line(tendril, "green1", width=5)
    art.shape(ellipse(8, -35, 46, 35), "green", shadow=9)
    art.fill(ellipse(38, -44, 5, 10, turn=-32), "green2")

    # The body, the belly and the haunch.
    art.shape(
        union("M-10 -110 C-40 -92 -48 -54 -14 -54 C20 -54 36 -70 32 -106 Z", ellipse(-18, -60, 23, 22)), "tan", shadow=7
    )
    art.inlay(ellipse(24, -78, 18, 24), "cream1")

    # The big hind foot and its pads.
    art.shape(tube((-16, -38, 9), (0, -42, 13), (12, -52, 14)), "cream", shadow=3)
    art.fill(ellipse(-2, -41, 9, 6, turn=-25), "pink1")
    for x, y in [(8, -55), (16, -55), (16, -47)]:
        art.fill(circle(x, y, 3), "pink1")

    # The arm.
    art.shape(tube((6, -92, 9), (26, -80, 8), (46, -79, 8)), "tan", shadow=4, edge=4)
    art.inlay(circle(50, -78, 13), "cream1")

    # The head and the muzzle.
    art.shape(
        "M-22 -130 C-20 -174 54 -174 58 -132 C72 -108 50 -94 20 -94 C-12 -94 -32 -106 -22 -130 Z", "tan", shadow=6
    )
    art.inlay("M-4 -90 C-4 -116 18 -114 24 -130 Q30 -140 38 -128 C44 -116 66 -122 70 -108 V-90 Z", "cream1")

    # The sepals that the ears grow from.
    art.shape(
        "M-20 -142 Q-18 -170 14 -166 Q30 -170 40 -158 Q26 -152 18 -156 Q14 -146 4 -144 L0 -154 Q-8 -142 -20 -142 Z",
        "green",
        shadow=3,
        edge=4,
    )

    # The eyes and the blush.
    art.bead_eye(8, -129, 9, 11.5, glow="green1")
    art.bead_eye(47, -131, 7, 10.5, glow="green1")
    art.fill(ellipse(-8, -114, 7, 4), "pink1")

    # The nose, the mouth and the teeth.
    art.fill("M26 -123 h11 l-5 6 Z", "pink0")
    art.shape("M20 -113 Q26 -111 32 -115 Q37 -111 42 -114 Q40 -99 31 -99 T20 -113 Z", "red0", edge=3.5)
    art.inlay(rectangle(26, -116, 11, 10), "white")

    return art


def _pod(art: Drawing, x: float, y: float, *, turn: float, scale: float) -> None:
    """Add an open pea pod that grows from a point."""

    def placed(outline: Outline) -> Outline:
        return move(outline, x, y, turn=turn, scale=scale)

    art.shape(placed("M-8 0 C-26 -30 -24 -62 -14 -84 Q-10 -94 -14 -104 C28 -84 28 -30 8 0 Z"), "green", shadow=4)
    art.fill(placed("M0 -8 C-18 -30 -16 -68 -4 -90 C18 -70 18 -30 0 -8 Z"), "green0")
    for across, height, radius in [(-1, -72, 9), (1, -53, 11), (0, -32, 10.5)]:
        art.shape(placed(circle(across, height, radius)), "green2", edge=3)
        art.fill(placed(circle(across + 4, height - 3, 3)), "white")


DRAWINGS: Catalogue = {
    "creature/hoppapea": hoppapea,
}
