"""These are a warrior's parts, which fit the same skeleton as a wizard's. A weapon's origin is its grip."""

from draw.geometry import circle, ellipse, rectangle, star, subtract, tube
from draw.pen import Catalogue, Drawing
from draw.people.heads import HEAD_FRAME
from draw.people.wizard import ARM_FRAME, BODY_FRAME, LEG_FRAME
from draw.picture import Frame

_WEAPON_FRAME = Frame(-60, -140, 120, 190)


def body() -> Drawing:
    """Draw a round breastplate over a tunic. Its origin is between the hips."""
    art = Drawing(BODY_FRAME)

    # The tunic and its hem.
    art.shape("M-26 -14 L-35 14 Q0 24 33 14 L26 -14 Z", "ROBE", shadow=(9, 0))
    art.inlay(rectangle(-40, 12, 80, 20), "gold1")

    # The breastplate.
    art.shape(
        "M-24 -54 Q0 -62 24 -54 C38 -40 34 -22 26 -12 Q0 -4 -26 -12 C-32 -26 -32 -42 -24 -54 Z",
        "steel",
        shadow=9,
        highlight="M14 -44 Q28 -42 26 -26 Q20 -36 14 -44 Z",
    )

    # The belt and its buckle.
    art.shape("M-28 -15 Q0 -7 28 -15 V-6 Q0 2 -29 -6 Z", "dark", edge=4)
    art.shape(rectangle(6, -12, 13, 11), "gold1", edge=4)
    return art


def arm() -> Drawing:
    """Draw an arm in mail, under a round shoulder plate."""
    art = Drawing(ARM_FRAME)

    # The mail sleeve.
    art.shape("M-8 0 H8 L10 30 H-10 Z", "iron", shadow=(5, 0))

    # The leather cuff.
    art.shape("M-12 20 H12 L13 32 H-13 Z", "wood", edge=4)

    # The shoulder plate.
    art.shape("M-16 8 C-18 -18 18 -18 16 8 Q0 15 -16 8 Z", "steel", shadow=5, highlight=3)
    return art


def leg() -> Drawing:
    """Draw a short leg in a steel boot."""
    art = Drawing(LEG_FRAME)

    # The stocking.
    art.shape("M-9 -4 H9 L8 18 H-8 Z", "coal0")

    # The boot.
    art.shape("M-10 14 H9 V22 C20 22 25 28 25 37 H-11 Z", "steel", shadow=5)

    # The knee plate.
    art.shape(ellipse(2, 12, 11, 8), "steel", shadow=3, edge=4)
    return art


def helm() -> Drawing:
    """Draw an open helm, with a plume in the wearer's colour."""
    art = Drawing(HEAD_FRAME)

    # The plume.
    art.shape(
        "M2 -58 C6 -96 -36 -108 -58 -84 C-66 -74 -76 -72 -86 -76 C-84 -64 -76 -58 -68 -58 "
        "C-72 -52 -78 -49 -86 -49 C-68 -34 -46 -48 -38 -62 C-30 -72 -16 -70 -12 -54 Z",
        "ROBE",
        shadow=8,
        highlight=4,
    )

    # The dome and the cheek guard.
    art.shape(
        "M-48 26 C-60 -30 -34 -60 2 -60 C34 -60 52 -40 50 -22 L48 -20 -22 -16 C-20 6 -18 20 -12 34 Q-34 38 -48 26 Z",
        "steel",
        shadow=(10, -3),
        highlight="M10 -53 C28 -52 40 -42 42 -32 C32 -40 22 -46 10 -46 Z",
    )

    # The brow band and the nose guard.
    art.shape("M-51 -24 Q0 -38 50 -30 L51 -18 22 -19 16 -6 10 -19 Q-20 -19 -51 -12 Z", "gold", shadow=3, edge=4)

    # The rivet.
    art.shape(circle(-34, 8, 5), "gold1", edge=4)

    # The socket for the plume.
    art.shape("M-14 -57 L-12 -67 H4 L6 -58 Z", "gold1", edge=4)
    return art


def sword() -> Drawing:
    """Draw a broad sword with a gem in its guard."""
    art = Drawing(_WEAPON_FRAME)

    # The blade.
    art.shape(
        "M-11 -18 L-14 -96 0 -120 14 -96 11 -18 Z",
        "snow",
        shadow=rectangle(-20, -130, 20, 130),
        highlight="M0 -120 L14 -96 13 -70 0 -58 Z",
    )

    # The grip.
    art.shape(rectangle(-4, -12, 8, 28), "wood0")

    # The guard.
    art.shape("M-24 -26 Q0 -16 24 -26 L22 -14 Q0 -6 -22 -14 Z", "gold", shadow=3)

    # The pommel.
    art.shape(circle(0, 19, 6), "gold1")

    # The gem.
    art.shape(circle(0, -16, 5), "GEM1", edge=4)
    return art


def axe() -> Drawing:
    """Draw a crescent axe with a spike at its back."""
    art = Drawing(_WEAPON_FRAME)

    # The haft.
    art.shape(tube((0, 34, 4), (0, -104, 4)), "wood", shadow=(3, 0))

    # The blade and its bright edge.
    art.shape(
        "M-6 -92 C10 -92 20 -100 26 -114 C54 -96 54 -56 26 -38 C22 -56 10 -66 -6 -66 L-28 -79 Z", "steel", shadow=5
    )
    art.inlay(subtract(circle(10, -76, 60), circle(-4, -76, 42)), "white")

    # The collar.
    art.shape(rectangle(-7, -96, 14, 34), "gold", shadow=(4, 0), edge=4)
    return art


def hammer() -> Drawing:
    """Draw a hammer that is nearly as wide as its owner's head."""
    art = Drawing(_WEAPON_FRAME)

    # The haft.
    art.shape(tube((0, 34, 4), (0, -110, 4)), "wood", shadow=(3, 0))

    # The head and its gold bands.
    art.shape(
        "M-36 -104 Q0 -98 36 -104 Q43 -82 36 -58 Q0 -64 -36 -58 Q-43 -82 -36 -104 Z", "steel", shadow=9, highlight=4
    )
    art.shape(rectangle(-28, -105, 8, 48) + rectangle(20, -105, 8, 48), "gold1", edge=4)

    # The gem.
    art.shape("M0 -92 L8 -81 0 -70 -8 -81 Z", "GEM1", edge=4)
    return art


def shield() -> Drawing:
    """Draw a shield that bears a star on the wearer's colour."""
    art = Drawing(Frame(-40, -45, 80, 90))

    # The gold rim.
    art.shape("M-26 -28 Q0 -24 4 -34 Q12 -24 28 -28 C32 6 20 26 2 36 C-20 26 -30 6 -26 -28 Z", "gold", shadow=4)

    # The field, with its left half in shadow.
    art.shape(
        "M-19 -20 Q0 -18 3 -24 Q10 -18 21 -20 C23 4 15 19 2 27 C-14 19 -21 4 -19 -20 Z",
        "ROBE",
        shadow=rectangle(-30, -30, 32, 70),
        edge=3,
    )

    # The star.
    art.fill(star(2, 0, 13), "cream1")

    return art


DRAWINGS: Catalogue = {
    "warrior/arm": arm,
    "warrior/body": body,
    "warrior/leg": leg,
    "hat/helm": helm,
    "weapon/axe": axe,
    "weapon/hammer": hammer,
    "weapon/sword": sword,
    "shield/star": shield,
}
