"""Pailpup is a water creature, and grows into Sudsybara."""

from draw.creatures.coast_parts import bubble, drop, open_smile, rubber_duck
from draw.geometry import ellipse, puff, tube
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def pailpup() -> Drawing:
    """Draw a capybara pup that walks about in its own bucket of bathwater."""
    art = Drawing(Frame(-102, -187, 200, 195))

    # The feet, which poke out under the bucket.
    art.shape(tube((22, -24, 10), (44, -14, 10)), "wood1")
    art.shape(tube((-22, -24, 10), (-22, -9, 10)), "wood2")
    art.line("M-22 0 v-5 M-16 -1 v-4", width=2.5)

    # The water that slops out at the back.
    art.shape(
        "M-40 -70 C-60 -66 -72 -80 -84 -84 C-102 -92 -90 -112 -76 -102 L-66 -92 C-78 -122 -54 -126 -50 -104 L-36 -84 Z",
        "blue",
        highlight=4,
    )
    drop(art, -88, -126, turn=140, scale=0.9)

    # The ears and the head.
    art.shape(ellipse(22, -146, 9, 11, turn=15), "wood1")
    art.shape(
        "M-44 -70 C-54 -120 -36 -148 4 -146 C30 -146 56 -138 68 -128 C80 -114 78 -88 62 -80 L40 -66 Z",
        "tan",
        shadow=7,
        highlight=4,
    )
    art.inlay(ellipse(62, -106, 26, 30), "wood1")
    art.shape(ellipse(-34, -137, 11, 12, turn=-25), "wood2")
    art.fill(ellipse(-33, -136, 5, 7, turn=-25), "wood0")

    # The face.
    art.bead_eye(6, -114, 10.5, 13, glow="blue1")
    art.fill(ellipse(-10, -97, 9, 5), "pink1")
    art.line("M52 -120 l4 4 M69 -121 l-3 4", width=4.5)
    open_smile(art, 58, -99, 7)
    art.line("M61 -112 v10 M46 -102 Q54 -94 61 -102 Q66 -96 72 -102")

    # The bucket, its wavy stripe and its handle.
    art.shape("M-54 -74 L56 -70 42 -22 Q0 -12 -42 -24 Z", "blue", shadow=(11, -3))
    art.inlay("M-60 -42 q10 8 20 0 q10 10 20 1 q10 10 20 1 q10 9 20 0 q10 8 20 -1 l14 4 V-10 H-60 Z", "blue0")
    art.shape(tube((-55, -70, 6), (0, -65, 6), (56, -67, 6)), "blue2")
    art.line("M-49 -62 C-36 -30 36 -26 50 -60", width=8)
    art.line("M-49 -62 C-36 -30 36 -26 50 -60", "steel2", width=3.5)

    # The foam, and the paws on the rim.
    art.shape(
        puff((-60, -72), (-52, -88), (-32, -86), (-18, -74), (-30, -64), (-44, -58), bulge=0.5),
        "snow",
        highlight=4,
        edge=4,
    )
    art.shape(ellipse(4, -69, 10, 9), "wood2", edge=4)
    art.shape(ellipse(40, -69, 9, 9), "wood2", edge=4)
    art.line("M1 -61 v-5 M7 -61 v-5 M38 -61 v-5 M44 -62 v-4", width=2)

    # The duck and the bubbles.
    rubber_duck(art, -4, -147, scale=0.9, turn=-8)
    bubble(art, 82, -152, 9)
    bubble(art, 64, -170, 5)

    return art


DRAWINGS: Catalogue = {
    "creature/pailpup": pailpup,
}
