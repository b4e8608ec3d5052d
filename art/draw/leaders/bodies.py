"""These are the legs, garments, arms and hands that fit any build."""

import math
from typing import NamedTuple

from draw.geometry import Point, circle, intersect, move, rectangle, tube
from draw.leaders.figure import Figure

# Footwear has its origin at the ankle, ten units above the sole.
SHOE = "M-10 -3 Q0 0 8 -3 C12 0 22 -2 23 6 Q23 10 19 10 H-9 Q-12 4 -10 -3 Z"
BOOT = "M-11 -13 Q0 -10 11 -13 L10 -3 C16 -3 24 -2 24 6 Q24 10 20 10 H-11 Z"
FLIPPER = "M-10 -3 H8 Q22 -2 34 -12 L33 -4 41 -1 35 4 40 10 H-9 Q-12 4 -10 -3 Z"


class Leg(NamedTuple):
    """A leg gives how far its knee and its ankle lie ahead of the hip, and the lift and the turn of its foot."""

    knee: float
    ankle: float
    lift: float = 0
    turn: float = 0


class Stance(NamedTuple):
    """A stance is a pair of legs."""

    near: Leg
    far: Leg


PLANTED = Stance(Leg(-3, -10), Leg(7, 7))
PRIM = Stance(Leg(3, 1), Leg(3, 1))
TOE_UP = Stance(Leg(-1, -6), Leg(8, 15, 2, -26))
HEEL_UP = Stance(Leg(-3, -17, 11, 42), Leg(4, 0))
STRIDE = Stance(Leg(-8, -24, 11, 40), Leg(14, 20, 2, -20))


class Arm(NamedTuple):
    """An arm gives its elbow and its hand, measured from the shoulder."""

    elbow: Point
    hand: Point


ON_HIP = Arm((-21, 16), (-7, 31))
HANGING = Arm((-12, 15), (-15, 34))
ACROSS = Arm((-4, 22), (20, 23))
FLUNG = Arm((-20, 7), (-38, -6))


def legs(art: Figure, stance: Stance, paint: str, shoes: str, *, foot: str = SHOE, shorts: str | None = None) -> None:
    """Add both legs and their footwear, with shorts over them if a ramp is given."""
    build = art.build
    for side, leg in ((1, stance.far), (-1, stance.near)):
        hip = side * build.belly * 0.45
        ankle = (hip + leg.ankle, -10 - leg.lift)
        knee = (hip + leg.knee, (build.hip_y - 16 - leg.lift / 2) / 2)
        thigh = (hip, build.hip_y - 6, build.limb + 2)
        art.shape(tube(thigh, (*knee, build.limb + 0.5), (*ankle, 7)), paint, shadow=(5, 0))
        art.shape(move(foot, *ankle, turn=leg.turn), shoes, shadow=3)
        if shorts:
            cloth = f"M{hip - 13} {thigh[1]} h26 L{knee[0] + 13} {knee[1] + 2} q-13 6 -26 1 Z"
            art.shape(cloth, shorts, shadow=(6, 0))


def garment(art: Figure, paint: str, *, hem: float | None = None, flare: float = 0) -> None:
    """Add a shirt that ends at the hips, or a coat or a gown with a lower hem. Inlays can then pattern it."""
    build = art.build
    top = build.shoulder_y - 12
    bottom = build.hip_y if hem is None else hem
    middle = (top + bottom) / 2 + 6
    neck = build.chest * 0.7
    skirt = build.belly * 0.92 + flare
    art.shape(
        f"M{-neck} {top} C{-build.chest - 7} {top + 6} {-build.belly - 7} {middle} {-skirt} {bottom} "
        f"Q0 {bottom + 13} {skirt} {bottom} C{build.belly + 11} {middle} {build.chest + 7} {top + 6} {neck} {top} Z",
        paint,
        shadow=(11, -3),
    )


def band(art: Figure, colour: str, y: float, depth: float) -> None:
    """Add a belt, a hem or a stripe that curves round the latest shape."""
    art.inlay(f"M-70 {y - 8} Q0 {y + 8} 70 {y - 8} v{depth} Q0 {y + depth + 8} -70 {y + depth - 8} Z", colour)


def placket(art: Figure, colour: str, left: float, width: float) -> None:
    """Add an upright strip down the front of the latest shape."""
    art.inlay(rectangle(left, -110, width, 120), colour)


def near_arm(
    art: Figure, pose: Arm, sleeve: str, *, short: bool = False, cuff: str | None = None, glove: str | None = None
) -> None:
    """Add the near arm and its hand."""
    x, y = 3 - art.build.chest, art.build.shoulder_y + 3
    hand = (x + pose.hand[0], y + pose.hand[1])
    _arm(art, (x, y), (x + pose.elbow[0], y + pose.elbow[1]), hand, sleeve, short=short, cuff=cuff)
    fist(art, *hand, glove=glove)


def far_arm(art: Figure, x: float, y: float, sleeve: str, *, short: bool = False, cuff: str | None = None) -> None:
    """Add the far arm, reaching to a point. Its fist is drawn later, over whatever it holds."""
    shoulder = (art.build.chest - 5, art.build.shoulder_y + 3)
    elbow = (shoulder[0] * 0.42 + x * 0.58, (shoulder[1] + y) / 2 + 8)
    _arm(art, shoulder, elbow, (x, y), sleeve, short=short, cuff=cuff)


def fist(art: Figure, x: float, y: float, *, glove: str | None = None) -> None:
    """Add a mitten of a fist, which closes on a point."""
    with art.at(x, y, scale=0.55 + art.build.limb / 22):
        art.shape("M-10 -3 C-10 -13 10 -13 11 -3 C14 10 4 12 -2 11 C-8 10 -11 4 -10 -3 Z", glove or art.skin, shadow=3)
        art.line("M5 -3 h6 M5 3 h6", "ink" if glove else art.skin_tones.shadow, width=2)


def _arm(
    art: Figure, shoulder: Point, elbow: Point, hand: Point, sleeve: str, *, short: bool, cuff: str | None
) -> None:
    """Add a bent arm in a long sleeve or a short one."""
    limb = art.build.limb
    whole = tube((*shoulder, limb), (*elbow, limb), (*hand, limb - 1))
    art.shape(whole, art.skin if short else sleeve, shadow=4)
    if cuff:
        art.inlay(circle(*hand, limb + 9), cuff)
    if short:
        cloth = tube((*shoulder, limb + 1), (*elbow, limb + 3))
        art.shape(
            intersect(cloth, circle(*shoulder, max(limb + 4, math.dist(shoulder, elbow) * 0.75))),
            sleeve,
            shadow=4,
            edge=4,
        )
