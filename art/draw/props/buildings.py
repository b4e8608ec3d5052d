"""These buildings stand on their origin."""

from draw.geometry import circle, ellipse, move, on_side, puff, rectangle, sparkle, star, subtract
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def gate() -> Drawing:
    """Draw a stout wooden gate, strapped with iron, under battlements."""
    art = Drawing(Frame(-95, -180, 190, 190))

    # The wall and its stones.
    art.shape("M-84 0 L-77 -132 H77 L84 0 Z", "steel", shadow=(13, 0))
    art.inlay(rectangle(-90, -134, 180, 14), "steel0")
    for x, y in ((-66, -112), (50, -113), (67, -84), (68, -42), (64, -20)):
        art.inlay(rectangle(x, y, 17, 9), "steel2" if x > 0 else "steel0")

    # The battlements.
    art.shape(
        "M-84 -128 V-168 H-58 V-152 H-38 V-168 H-11 V-152 H11 V-168 H38 V-152 H58 V-168 H84 V-128 Z",
        "steel",
        shadow=(6, -5),
        highlight=3,
    )

    # The arch and its joints.
    art.shape("M-66 0 V-62 C-66 -144 66 -144 66 -62 V0 Z", "snow", shadow=(6, 0), edge=4)
    for side in (-1, 1):
        art.line(on_side("M52 -22 H65 M52 -46 H65 M51 -70 L65 -73 M42 -92 L53 -102 M24 -106 L30 -118", side), "steel0")

    # The doors and their planks.
    art.shape("M-52 0 V-60 C-52 -126 52 -126 52 -60 V0 Z", "tan", shadow=(6, 9))
    art.line("M-34 -96 V-2 M-17 -105 V-2 M17 -105 V-2 M34 -96 V-2", "wood1")
    art.line("M0 -108 V-1", width=4)

    # The straps and the rings.
    for side in (-1, 1):
        for y in (-74, -20):
            art.shape(on_side(f"M53 {y - 6} H18 L8 {y} 18 {y + 6} H53 Z", side), "iron", shadow=(0, -3), edge=4)
            for x in (22, 42):
                art.fill(circle(side * x, y - 1, 2.5), "steel2")
        art.shape(subtract(circle(side * 15, -44, 10), circle(side * 15, -44, 5)), "gold1", edge=4)
        art.shape(circle(side * 15, -54, 4), "gold0", edge=4)

    # The coat of arms.
    art.shape("M-17 -142 H17 C19 -120 12 -110 0 -103 C-12 -110 -19 -120 -17 -142 Z", "red", shadow=(7, 0))
    art.fill(star(0, -125, 11), "gold1")

    # The bush at its foot.
    art.shape(
        puff((-86, 0), (-84, -15), (-71, -17), (-60, -8), (-59, -2), (-72, -1), bulge=0.3), "green", shadow=4, edge=4
    )
    return art


def tower() -> Drawing:
    """Draw a crooked wizard's tower whose roof is a hat."""
    art = Drawing(Frame(-66, -212, 132, 222))

    # The shaft and its stones.
    art.shape("M-42 0 C-32 -30 -28 -60 -28 -90 H32 C28 -60 32 -30 42 0 Z", "steel", shadow=(14, 0))
    for x, y in ((14, -52), (-22, -56), (22, -20), (-34, -26), (16, -72)):
        art.inlay(rectangle(x, y, 14, 7), "steel2" if x > 0 else "night4")

    # The door and the slit above it.
    art.shape("M-13 0 V-22 C-13 -42 17 -42 17 -22 V0 Z", "tan", shadow=(5, 4), edge=4)
    art.line("M2 -34 V-2", "wood1")
    art.fill(circle(10, -16, 2.5), "gold1")
    art.shape("M-3 -50 V-61 Q2 -70 7 -61 V-50 Z", "gold1", edge=4)

    # The study, which juts out on corbels.
    art.shape("M-38 -90 H42 L31 -74 H-28 Z", "iron", shadow=(14, 0), edge=4)
    art.shape("M-38 -88 L-41 -134 H43 L42 -88 Q2 -82 -38 -88 Z", "cream", shadow=(13, 0))
    art.shape("M-9 -92 V-108 C-9 -126 19 -126 19 -108 V-92 Z", "gold", highlight=ellipse(8, -104, 8, 12), edge=5)
    art.line("M5 -120 V-92 M-9 -105 H19", "wood0", width=2.5)
    art.line("M-25 -122 V-89 M32 -124 V-89", "wood1", width=4)

    # The roof, with a band and stars.
    art.shape(
        "M-55 -122 C-32 -138 -22 -156 -18 -178 Q-28 -182 -38 -172 C-38 -198 -6 -208 6 -192 C18 -172 26 -146 56 -130 "
        "C30 -122 -20 -128 -55 -122 Z",
        "violet",
        shadow=(11, -2),
        highlight=3,
    )
    art.inlay("M-50 -137 Q0 -138 44 -146 L50 -138 Q0 -130 -54 -130 Z", "gold1")
    art.fill(sparkle(4, -160, 9) + sparkle(-4, -184, 5), "gold2")
    art.shape(move(star(0, 0, 10), -41, -164, turn=-10), "gold1", edge=4)

    # The ivy.
    art.shape(
        puff((-48, -1), (-46, -15), (-36, -26), (-26, -15), (-22, -2), (-35, -1), bulge=0.3), "green", shadow=4, edge=4
    )
    return art


DRAWINGS: Catalogue = {
    "prop/gate": gate,
    "prop/tower": tower,
}
