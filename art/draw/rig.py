"""The rig puts a person together from parts, and poses them.

Angles are in degrees, clockwise, and an arm or a leg at 0 hangs straight down. A figure stands on its origin.
"""

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from draw import catalogue
from draw.geometry import Point
from draw.look import Look
from draw.picture import Frame, Picture, stack

FIGURE_FRAME = Frame(-215, -290, 430, 360)


class Placement(NamedTuple):
    """A placement says where a part's origin goes, and how the part is turned and scaled."""

    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1


class Skeleton(NamedTuple):
    """The skeleton is shared by everyone. Its joints are measured from the point between the hips."""

    neck: Point = (2, -52)
    head_centre_from_neck: Point = (0, -36)
    near_shoulder: Point = (-20, -42)
    far_shoulder: Point = (23, -42)
    arm_length: float = 38
    near_hip: Point = (-15, 0)
    far_hip: Point = (13, 0)
    cape: Point = (-12, -50)
    bearded_mouth_shift: Point = (4, 11)
    shield_from_near_hand: Placement = Placement(6, -2, -8, 0.95)
    # A weapon stays more upright than a staff: the pose's angle is capped, and then tipped forward.
    weapon_angle_cap: float = 32
    weapon_tip: float = 6


class Fallen(NamedTuple):
    """A fallen figure sits with its hips shifted, and its things lie on the floor, measured from its origin."""

    near_hip: Point = (18, 8.8)
    far_hip: Point = (26.2, -8.8)
    hat_on_floor: Placement = Placement(-90, 26, -4, 0.75)
    item_on_floor: Placement = Placement(22, 8, 92, 0.85)


class Pose(NamedTuple):
    """A pose is only angles, offsets and a face."""

    hips: Point
    lean: float
    head: float
    near_arm: float
    far_arm: float
    near_leg: float
    far_leg: float
    # Without a face, the person keeps their own.
    face: str | None
    cape: float = 0
    hat: Placement = Placement()
    # The item's angle is measured from upright, whatever the lean. The grip slides a staff up through the hand.
    item: float = 0
    grip: float = 0
    # A fallen figure shows no cape, and has dropped its hat and its item.
    fallen: bool = False


SKELETON = Skeleton()
FALLEN = Fallen()

POSES: Mapping[str, Pose] = MappingProxyType(
    {
        "ready": Pose(
            hips=(0, -35),
            lean=3,
            head=-3,
            near_arm=34,
            far_arm=-74,
            near_leg=20,
            far_leg=-18,
            face=None,
            hat=Placement(0, 0, -4),
            item=20,
        ),
        "casting": Pose(
            hips=(10, -29),
            lean=15,
            head=-11,
            near_arm=62,
            far_arm=-100,
            near_leg=40,
            far_leg=-30,
            face="face/shout",
            cape=18,
            hat=Placement(-3, -2, -9),
            item=56,
            grip=8,
        ),
        "hit": Pose(
            hips=(-14, -42),
            lean=-22,
            head=-6,
            near_arm=70,
            far_arm=-52,
            near_leg=-14,
            far_leg=-62,
            face="face/hurt",
            cape=-20,
            hat=Placement(-10, -20, -18),
            item=14,
            grip=-6,
        ),
        "fallen": Pose(
            hips=(10, -24),
            lean=-50,
            head=8,
            near_arm=22,
            far_arm=-50,
            near_leg=-72,
            far_leg=-104,
            face="face/out",
            fallen=True,
        ),
        "cheering": Pose(
            hips=(0, -56),
            lean=-3,
            head=-9,
            near_arm=100,
            far_arm=-112,
            near_leg=44,
            far_leg=-46,
            face="face/joy",
            cape=12,
            hat=Placement(-3, -7, -9),
            item=22,
            grip=24,
        ),
    }
)


def figure(look: Look, pose: Pose) -> Picture:
    """Return a whole person, posed, dyed and rimmed."""
    leg = _part("warrior/leg" if look.shield else "wizard/leg")
    hips = FALLEN if pose.fallen else SKELETON
    cape = Picture() if pose.fallen else _part(look.cape).placed(*SKELETON.cape, pose.cape)
    person = stack(
        cape.placed(turn=pose.lean),
        leg.placed(*hips.far_hip, pose.far_leg),
        leg.placed(*hips.near_hip, pose.near_leg),
        _upper_body(look, pose).placed(turn=pose.lean),
    ).placed(*pose.hips)

    if pose.fallen:
        dropped_hat = _part(look.hat).placed(*FALLEN.hat_on_floor)
        dropped_item = _part(look.item).placed(*FALLEN.item_on_floor)
        person = stack(person, dropped_hat, dropped_item)
    return person.dyed(look.dyes).rimmed()


def head(look: Look, face: str, hat_placement: Placement | None) -> Picture:
    """Return a head with the named face, not yet dyed. With no placement for the hat, the head is bare."""
    bearded = look.head.startswith("head/beard")
    hair = look.head
    if hat_placement is not None and look.hat == "hat/helm":
        # The helm is strapped on, so it never flies up, and it leaves no room for a hairstyle.
        hat_placement = Placement()
        hair = "head/beard" if bearded else "head/cropped"

    layers = [_part(hair, "back"), _part(face, "eyes")]
    if bearded:
        layers += [_part(hair, "front"), _part(face, "mouth").placed(*SKELETON.bearded_mouth_shift)]
    else:
        layers += [_part(face, "mouth"), _part(hair, "front")]
    layers += [_part(hair, "top"), _part(look.extra)]
    if hat_placement is not None:
        layers.append(_part(look.hat).placed(*hat_placement))
    return stack(*layers)


def as_json() -> dict[str, object]:
    """Return the contents of poses.json."""
    return {
        "joints": _json_fields(SKELETON),
        "fallen": _json_fields(FALLEN),
        "poses": {name: _json_fields(pose) for name, pose in POSES.items()},
    }


def _part(name: str | None, group: str | None = None) -> Picture:
    """Return a part, or one group of it. A part that the person does not have is empty."""
    return Picture() if name is None else catalogue.drawings()[name]().picture(group)


def _upper_body(look: Look, pose: Pose) -> Picture:
    """Return everything that leans together from the hips, except the cape."""
    arm = _part("warrior/arm" if look.shield else "wizard/arm")
    body = _part("warrior/body" if look.shield else "wizard/body")
    hand = _part("wizard/hand")
    near_hand = _hand_position(SKELETON.near_shoulder, pose.near_arm)
    far_hand = _hand_position(SKELETON.far_shoulder, pose.far_arm)
    whole_head = head(look, pose.face or look.face, None if pose.fallen else pose.hat)

    layers = [
        arm.placed(*SKELETON.far_shoulder, pose.far_arm),
        body,
        whole_head.placed(*SKELETON.head_centre_from_neck).placed(*SKELETON.neck, pose.head),
        arm.placed(*SKELETON.near_shoulder, pose.near_arm),
        hand.placed(*near_hand, pose.near_arm),
    ]
    if look.shield:
        layers.append(_part(look.shield).placed(*SKELETON.shield_from_near_hand).placed(*near_hand))
    if not pose.fallen:
        layers.append(_held_item(look, pose).placed(*far_hand))
    layers.append(hand.placed(*far_hand))
    return stack(*layers)


def _held_item(look: Look, pose: Pose) -> Picture:
    """Return the staff or the weapon, turned about the hand that holds it."""
    item = _part(look.item)
    if look.shield:
        return item.placed(turn=min(pose.item, SKELETON.weapon_angle_cap) + SKELETON.weapon_tip - pose.lean)
    return item.placed(y=-pose.grip).placed(turn=pose.item - pose.lean)


def _hand_position(shoulder: Point, arm_angle: float) -> Point:
    """Return the point at which an arm ends."""
    angle = math.radians(arm_angle)
    return (shoulder[0] - SKELETON.arm_length * math.sin(angle), shoulder[1] + SKELETON.arm_length * math.cos(angle))


def _json_fields(record: Skeleton | Fallen | Pose) -> dict[str, object]:
    """Return a record's fields, with each placement spelled out by name."""
    fields = record._asdict().items()
    return {name: value._asdict() if isinstance(value, Placement) else value for name, value in fields}
