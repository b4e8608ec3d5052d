"""Purrgola is a grass creature, and grows from Sillkit."""

from draw.creatures.harbour_parts import blossom, cord, leaf, tulip
from draw.geometry import ellipse, move, path_data, rectangle, star, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def purrgola() -> Drawing:
    """Draw a great cat that lounges on its window box, with a mane of leaves and an arching tail of tulips."""
    art = Drawing(Frame(-156, -256, 305, 262))

    # The tail, which is an arch of leaves and tulips.
    for x, y, turn in ((-112, -84, -84), (-112, -150, -60), (-106, -128, 56), (-66, -200, -12), (-72, -196, 150)):
        leaf(art, x, y, scale=0.95, turn=turn, colour="green2")
    tulip(art, -114, -118, scale=0.85, turn=-70, colour="red")
    tulip(art, -94, -180, scale=0.95, turn=-38, colour="gold")
    cord(art, "M-84 -56 C-132 -70 -124 -206 -40 -204", "green1", width=9)
    tulip(art, -44, -204, scale=1.15, turn=48)

    # The body, its stripes and its haunch.
    art.shape("M-94 -40 C-108 -110 -40 -122 10 -118 H92 Q104 -80 92 -40 Z", "fur", shadow=8)
    art.inlay("M-90 -100 L-62 -82 -76 -110 Z M-62 -116 L-44 -88 -44 -120 Z M-28 -122 L-18 -94 -10 -122 Z", "green1")
    art.line("M-56 -78 Q-26 -76 -26 -50")

    # The box and its boards.
    art.shape("M-102 -38 H106 L98 0 H-94 Z", "green", shadow=(9, -5))
    art.line("M-94 -16 H100", "green0")
    art.shape(rectangle(-108, -44, 220, 11), "green2")

    # The paws, one of them dangling.
    art.shape(ellipse(-28, -49, 22, 9), "white")
    art.shape(tube((76, -62, 13), (104, -56, 12), (118, -54, 12)), "fur", shadow=4)
    art.shape(tube((22, -84, 17), (34, -48, 14), (38, -20, 15)), "fur", shadow=(6, 0))
    art.line("M34 -6 v-9 M44 -7 v-8 M120 -58 h9 M118 -49 h9")

    # The mane, in two rings of leaves.
    lobes = "M-22 -50 Q-18 -72 0 -84 Q18 -72 22 -50 L0 0 Z"
    art.shape(union(*(move(lobes, 62, -146, turn=turn) for turn in range(0, 360, 36))), "green0")
    art.fill(star(62, -146, 74, inner=50, points=10), "green1")
    art.line("".join(path_data(move("M0 -44 V-64", 62, -146, turn=turn)) for turn in range(0, 360, 36)), "green2")

    # The ears and the head, with a patch of moss over one eye.
    art.shape("M74 -180 Q88 -202 106 -204 Q114 -182 104 -158 Z", "green2")
    art.shape("M24 -156 Q14 -184 26 -206 Q46 -200 58 -180 Z", "white")
    art.fill("M31 -168 Q25 -184 30 -196 Q42 -190 47 -179 Z", "pink1")
    art.shape(
        "M22 -148 C24 -192 104 -194 106 -150 L116 -138 108 -134 112 -126 Q96 -106 66 -106 Q34 -106 16 -124 "
        "L22 -130 12 -138 Z",
        "fur",
        shadow=5,
    )
    art.inlay("M72 -192 Q68 -156 84 -138 Q100 -128 120 -136 V-192 Z", "green2")

    # The flowers in the mane and in the box.
    blossom(art, 26, -98, 14, "red2")
    blossom(art, 62, -88, 16)
    blossom(art, 98, -100, 13, "red2")
    blossom(art, -80, -42, 14)

    # The smug face.
    art.eye(52, -146, 13, 11, iris="green1", lid=(0.6, 0.3))
    art.eye(92, -147, 9, 10, iris="green1", lid=(0.3, 0.6))
    art.fill("M69 -135 h15 l-7 8 Z", "pink0")
    art.line("M60 -124 Q70 -115 77 -126 Q83 -117 91 -125")

    return art


DRAWINGS: Catalogue = {
    "creature/purrgola": purrgola,
}
