"""Twirlingo is a grass creature. It grows from Wobblebud, and into Bouqueen."""

from functools import partial

from draw.creatures.coast_parts import leaf
from draw.creatures.hibiscus import flamingo_head
from draw.geometry import ellipse, move, puff, tube, union
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def twirlingo() -> Drawing:
    """Draw a flamingo ballerina who pirouettes on her stem, with an open flower for a tutu."""
    art = Drawing(Frame(-107, -264, 210, 273))

    # The stem that she stands on, and the one that she kicks out.
    art.shape(tube((0, -84, 6), (5, -46, 5), (2, -16, 4)), "green1")
    leaf(art, 2, -28, scale=0.5, turn=180, lit=True)
    art.shape(tube((-6, -80, 6), (-40, -46, 5), (-72, -48, 4)), "green1")
    leaf(art, -68, -48, scale=0.55, turn=-78, lit=True)

    # The wings, flung wide.
    art.shape("M14 -134 Q52 -128 92 -152 Q92 -134 78 -128 L84 -124 Q56 -104 14 -112 Z", "pink", shadow=5)
    art.shape(
        "M-8 -136 C-40 -140 -58 -164 -58 -204 Q-78 -188 -74 -168 L-84 -172 Q-84 -150 -68 "
        "-140 L-76 -136 Q-50 -112 -8 -114 Z",
        "pink",
        shadow=6,
    )

    # The tutu of five petals.
    tutu = partial(move, x=0, y=-96, turn=8)
    petals = puff((-62, -10), (0, -20), (62, -10), (34, 20), (-34, 20), bulge=0.4)
    art.shape(tutu(union(petals, ellipse(-64, 4, 26, 18), ellipse(64, 4, 26, 18))), "red", shadow=5, highlight=5)
    art.line(tutu("M-20 6 L-34 22 M20 6 L34 22 M-34 -6 L-58 -13 M34 -6 L58 -13"), "red0")
    art.fill(tutu("M-58 2 L-28 -10 H28 L58 2 22 6 0 26 -22 6 Z"), "gold1")

    # The body and the curved neck.
    body = union(ellipse(0, -116, 26, 23), tube((6, -122, 14), (20, -148, 10), (2, -174, 10), (4, -198, 12)))
    art.shape(body, "pink", shadow=5)

    # The bodice of green sepals.
    art.shape("M-28 -124 L-12 -116 0 -128 12 -115 28 -121 C26 -84 -28 -86 -28 -124 Z", "green", shadow=4, edge=4)

    # The sprout on her crown, and the head, with its nose in the air.
    leaf(art, 0, -222, scale=0.6, turn=-74)
    leaf(art, 4, -224, scale=0.62, turn=-28, lit=True)
    flamingo_head(art, 16, -204, scale=1.1, turn=-12)
    art.eye(13, -207, 11, 13, iris="green0", lid=(0.75, 0.5))
    art.line("M2 -217 l-7 -4")
    art.fill(ellipse(8, -187, 8, 4), "red2")

    # Two petals fly off as she spins.
    art.shape(move("M0 0 C-20 -12 -6 -30 6 -22 Q14 -12 0 0 Z", 74, -40, turn=60), "red2", edge=4)
    art.shape(move("M0 0 C-20 -12 -6 -30 6 -22 Q14 -12 0 0 Z", 44, -14, turn=100, scale=0.7), "red2", edge=4)

    return art


DRAWINGS: Catalogue = {
    "creature/twirlingo": twirlingo,
}
