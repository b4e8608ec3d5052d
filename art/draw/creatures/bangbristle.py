"""Bangbristle is a fire creature, and grows from Matchling."""

from draw.creatures.common import flame
from draw.geometry import (
    Outline,
    circle,
    ellipse,
    move,
    rectangle,
    star,
    tube,
    union,
)
from draw.pen import Catalogue, Drawing
from draw.picture import Frame


def bangbristle() -> Drawing:
    """Draw a hedgehog with fireworks for spines and a lit match for a tail."""
    art = Drawing(Frame(-147, -247, 293, 254))

    # The tail.
    art.shape(tube((-76, -40, 5), (-120, -56, 5)), "cream1", edge=4)
    flame(art, -120, -56, scale=0.8, turn=-10)
    art.shape(ellipse(-122, -58, 12, 10, turn=20), "red", shadow=3, edge=4)

    # The rocket that has just taken off, and its flame.
    flame(art, 80, -204, scale=0.66, turn=244)
    _rocket(art, 132, -229, turn=64, paint="gold", length=34)

    # The rockets that are still on its back.
    _rocket(art, -130, -160, turn=-52, paint="gold")
    _rocket(art, -86, -210, turn=-30, paint="violet")
    _rocket(art, -22, -234, turn=-9, paint="cream")

    # The far legs.
    art.shape(union(tube((-30, -40, 14), (-24, -12, 9)), "M-34 0 C-36 -18 -4 -18 -2 0 Z"), "cream0")
    art.shape(union(tube((58, -52, 15), (76, -14, 10)), "M68 0 C64 -20 100 -22 104 0 Z"), "cream0")

    # The belly, and the near legs with their toes.
    art.shape(
        union(
            tube((-50, -46, 22), (-74, -14, 11)),
            "M-88 0 C-92 -22 -54 -22 -52 0 Z",
            ellipse(4, -54, 66, 32),
            tube((26, -48, 20), (24, -14, 12)),
            "M12 0 C8 -24 50 -24 52 0 Z",
        ),
        "cream",
        shadow=7,
    )
    art.line("M-61 0 l-1 -6 M-70 0 v-7 M43 0 l-1 -6 M34 0 v-7 M95 0 l-1 -6 M86 0 v-7")

    # The coat and its prickles.
    art.shape(
        "M20 -52 Q0 -36 -24 -38 L-18 -48 Q-42 -36 -66 -42 L-58 -52 Q-80 -50 -98 -64 L-80 -72 Q-98 -82 -102 -100 "
        "L-78 -98 Q-84 -114 -78 -134 L-56 -120 Q-54 -140 -40 -154 L-26 -134 Q-16 -152 4 -160 L8 -142 "
        "Q24 -160 46 -160 L44 -148 Q62 -158 84 -152 L74 -142 Q98 -134 98 -108 Z",
        "orange",
        shadow=12,
        highlight=4,
    )
    art.line(
        "M-28 -100 l-18 -8 6 14 M-34 -76 l-22 -2 12 11 M-2 -118 l-12 -12 v14 M-2 -74 l-16 2 10 8", "orange0", width=4
    )

    # The ear.
    art.shape(circle(18, -112, 12), "cream1", edge=4)
    art.fill(circle(19, -111, 6), "pink1")

    # The face and the nose.
    art.shape(
        "M18 -92 C18 -126 48 -136 68 -112 C78 -130 98 -122 100 -102 Q112 -90 132 -92 "
        "C128 -62 94 -48 58 -50 Q26 -50 8 -70 L20 -72 8 -86 Z",
        "cream",
        shadow=6,
    )
    art.shape(circle(131, -92, 8), "coal0", edge=4)
    art.fill(circle(134, -95, 2.5), "white")

    # The eyes and the brow.
    art.eye(51, -96, 12, 13, iris="orange0", lid=(0.9, 0.25))
    art.eye(88, -100, 7, 10, iris="orange0", lid=(0.25, 0.9))
    art.fill("M33 -115 L67 -102 64 -97 36 -107 Z", "ink")

    # A smudge of soot, and the smirk with its one fang.
    art.line("M30 -77 l9 -3 M34 -70 l8 -3", "coal1")
    art.shape("M68 -70 l5 10 6 -9 Z", "white", edge=4)
    art.line("M58 -76 Q80 -62 108 -73 M55 -73 l6 -6")

    return art


def _rocket(art: Drawing, x: float, y: float, *, turn: float, paint: str, length: float = 90) -> None:
    """Add a striped rocket with its tip at a point."""

    def placed(outline: Outline) -> Outline:
        return move(outline, x, y, turn=turn)

    art.shape(placed(rectangle(-15, 28, 30, length)), paint, shadow=placed(rectangle(-16, 20, 9, 100)))
    art.inlay(
        placed("M-16 52 L16 40 V51 L-16 63 Z M-16 76 L16 64 V75 L-16 87 Z"), "white" if paint == "violet" else "red1"
    )
    art.shape(placed("M0 -6 L21 32 H-21 Z"), "red", shadow=placed("M0 -6 L-7 40 H-30 V-6 Z"))
    art.fill(placed(star(1, 21, 8)), "gold2")


DRAWINGS: Catalogue = {
    "creature/bangbristle": bangbristle,
}
