"""Grillybug is a fire creature."""

from draw.creatures.common import flame
from draw.geometry import (
    Outline,
    circle,
    ellipse,
    move,
    rectangle,
    tube,
    union,
)
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def grillybug() -> Drawing:
    """Draw a ladybird that is a barbecue, and toasts marshmallows on its feelers."""
    art = Drawing(Frame(-111, -197, 269, 204))

    # The fork and its sausage.
    art.line("M104 -26 L124 -92", width=9)
    art.line("M104 -26 L124 -92", "steel1", width=4)
    art.shape(tube((112, -106, 7), (126, -96, 8), (144, -98, 7)), "red2")
    art.line("M119 -103 l-4 6 M128 -100 l-2 7 M137 -100 v7", "red0")

    # The legs, and the wheel that stands in for the last of them.
    art.shape(tube((-26, -38, 8), (-34, -20, 6), (-28, -6, 6), (-18, -6, 6)), "coal1")
    art.shape(tube((8, -42, 8), (20, -22, 6), (18, -6, 6), (30, -6, 6)), "coal1")
    art.shape(union(tube((50, -50, 7), (82, -36, 6), (106, -44, 6)), circle(109, -44, 9)), "coal1")
    art.shape(circle(-68, -19, 19), "coal1")
    art.fill(circle(-68, -19, 11), "red1")
    art.fill(circle(-68, -19, 4), "gold1")

    # The dark inside of the lid.
    art.shape(ellipse(-44, -118, 60, 14, turn=-36), "red0")

    # The fire.
    flame(art, -52, -70, scale=0.62, turn=6)
    flame(art, -12, -66, scale=1.5, turn=14)

    # The bowl, with its glowing vents.
    art.shape("M-90 -76 H34 C34 -14 -90 -14 -90 -76 Z", "coal", shadow=8)
    art.line("M-56 -60 l3 11 M-40 -59 l1 14 M-24 -59 v14 M-8 -60 l-2 12", "orange1", width=5)
    art.shape(tube((-92, -76, 4), (34, -76, 4)), "steel1", edge=4)

    # The lid, with its handle and its spots.
    def tilted(outline: Outline) -> Outline:
        return move(outline, -94, -84, turn=-36)

    art.line(tilted("M46 -50 V-68 H78 V-50"), width=6)
    art.shape(tilted(tube((48, -69, 5), (76, -69, 5))), "tan", edge=4)
    art.shape(tilted("M0 0 C0 -74 124 -74 124 0 Q62 10 0 0 Z"), "red", shadow=7, highlight=4)
    for x, y, radius in [(24, -20, 10), (56, -38, 11), (62, -9, 8), (94, -22, 11)]:
        art.fill(tilted(circle(x, y, radius)), "ink")

    # The feelers and their marshmallows, of which one is alight.
    art.line("M52 -120 Q50 -140 56 -154 M76 -118 Q84 -136 98 -142", width=5)
    flame(art, 106, -148, scale=0.55, turn=10)
    for x, y, turn in [(58, -162, 14), (104, -146, 52)]:
        art.shape(move("M-10 -9 Q0 -15 10 -9 V9 Q0 15 -10 9 Z", x, y, turn=turn), "white", edge=4)
        art.inlay(move(rectangle(-12, -16, 24, 12), x, y, turn=turn), "wood2")

    # The head and the face.
    art.shape(ellipse(56, -86, 45, 40), "coal", shadow=6)
    art.inlay("M24 -84 Q34 -108 66 -108 Q90 -108 104 -94 V-40 H40 Q22 -60 24 -84 Z", "cream0")
    art.inlay("M28 -90 Q40 -108 66 -108 Q90 -108 104 -94 V-70 C80 -40 22 -48 28 -90 Z", "cream1")

    # The eyes, the blush and the mouth.
    art.bead_eye(46, -85, 9, 11.5, glow="orange1")
    art.bead_eye(83, -86, 7, 10.5, glow="orange1")
    art.fill(ellipse(36, -69, 6, 4), "pink1")
    art.shape("M56 -70 Q66 -67 76 -71 Q74 -56 66 -56 T56 -70 Z", "red0", edge=3.5)
    art.inlay(ellipse(66, -56, 7, 6), "red2")

    return art


DRAWINGS: Catalogue = {
    "creature/grillybug": grillybug,
}
