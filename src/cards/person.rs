//! Puts a person together from parts, by the joints and poses in `art/svg/poses.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::area::Point;
use super::art::Place;
use super::canvas::Canvas;
use super::look::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pose {
    Ready,
    Casting,
    Hit,
    Fallen,
    Cheering,
}

#[derive(Deserialize)]
struct Rig {
    joints: Joints,
    fallen: Fallen,
    poses: BTreeMap<Pose, Angles>,
}

/// The joints are measured from the point between the hips.
#[derive(Deserialize)]
struct Joints {
    neck: Point,
    head_centre_from_neck: Point,
    near_shoulder: Point,
    far_shoulder: Point,
    arm_length: f64,
    near_hip: Point,
    far_hip: Point,
    cape: Point,
    bearded_mouth_shift: Point,
    shield_from_near_hand: Attachment,
    weapon_angle_cap: f64,
    weapon_tip: f64,
}

#[derive(Deserialize)]
struct Fallen {
    near_hip: Point,
    far_hip: Point,
    hat_on_floor: Attachment,
    item_on_floor: Attachment,
}

#[derive(Deserialize)]
struct Angles {
    hips: Point,
    lean: f64,
    head: f64,
    near_arm: f64,
    far_arm: f64,
    near_leg: f64,
    far_leg: f64,
    face: Option<String>,
    cape: f64,
    hat: Attachment,
    item: f64,
    grip: f64,
    fallen: bool,
}

#[derive(Clone, Copy, Deserialize)]
struct Attachment {
    x: f64,
    y: f64,
    turn: f64,
    scale: f64,
}

/// Each layer is a drawing or one of its groups. The first is at the back.
#[derive(Default)]
struct Layers<'a>(Vec<(&'a str, Option<&'static str>, Place)>);

static RIG: LazyLock<Option<Rig>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../art/svg/poses.json")).ok());

const HELM: &str = "hat/helm";

impl Attachment {
    fn place(self) -> Place {
        Place::at((self.x, self.y)).turned(self.turn).scaled(self.scale)
    }
}

impl<'a> Layers<'a> {
    fn add(&mut self, drawing: impl Into<Option<&'a str>>, place: Place) {
        self.0.extend(drawing.into().map(|name| (name, None, place)));
    }

    fn add_head(&mut self, rig: &Rig, look: &'a Look, pose: &'a Angles, center: Place) {
        let is_bearded = look.head.starts_with("head/beard");
        // The helm is strapped on, so it never flies up, and it leaves no room for a hairstyle.
        let has_a_helm = !pose.fallen && look.hat.as_deref() == Some(HELM);
        let hair = match (has_a_helm, is_bearded) {
            (true, true) => "head/beard",
            (true, false) if look.head != "head/scarf" => "head/cropped",
            _ => &look.head,
        };
        let face = pose.face.as_deref().unwrap_or(&look.face);
        let front = (hair, Some("front"), center);
        self.0.extend([(hair, Some("back"), center), (face, Some("eyes"), center)]);
        if is_bearded {
            let lower = center.then(Place::at(rig.joints.bearded_mouth_shift));
            self.0.extend([front, (face, Some("mouth"), lower)]);
        } else {
            self.0.extend([(face, Some("mouth"), center), front]);
        }
        self.0.push((hair, Some("top"), center));
        self.add(look.extra.as_deref(), center);
        if !pose.fallen {
            self.add(
                look.hat.as_deref(),
                if has_a_helm { center } else { center.then(pose.hat.place()) },
            );
        }
    }

    fn add_body(
        &mut self,
        rig: &Rig,
        look: &'a Look,
        pose: &'a Angles,
        feet: Place,
        has_a_belt: bool,
    ) {
        let Rig { joints, fallen, .. } = rig;
        let [leg, arm, body] = match look.shield {
            Some(_) => ["warrior/leg", "warrior/arm", "warrior/body"],
            None => ["wizard/leg", "wizard/arm", "wizard/body"],
        };
        let hips = feet.then(Place::at(pose.hips));
        let trunk = hips.then(Place::at((0.0, 0.0)).turned(pose.lean));
        let joint = |from: Place, at: Point, turn: f64| from.then(Place::at(at).turned(turn));
        let near_arm = joint(trunk, joints.near_shoulder, pose.near_arm);
        let far_arm = joint(trunk, joints.far_shoulder, pose.far_arm);
        let near_hand = joint(near_arm, (0.0, joints.arm_length), 0.0);
        let far_hand = joint(far_arm, (0.0, joints.arm_length), 0.0).turned(trunk.turn);

        let (near_hip, far_hip) = if pose.fallen {
            (fallen.near_hip, fallen.far_hip)
        } else {
            (joints.near_hip, joints.far_hip)
        };
        self.add(
            look.cape.as_deref().filter(|_| !pose.fallen),
            joint(trunk, joints.cape, pose.cape),
        );
        self.add(leg, joint(hips, far_hip, pose.far_leg));
        self.add(leg, joint(hips, near_hip, pose.near_leg));
        self.add(arm, far_arm);
        self.add(body, trunk);
        if has_a_belt {
            self.add("prop/belt", joint(trunk, (3.0, -10.0), 0.0));
        }
        let neck = joint(trunk, joints.neck, pose.head);
        self.add_head(rig, look, pose, joint(neck, joints.head_centre_from_neck, 0.0));
        self.add(arm, near_arm);
        self.add("wizard/hand", near_hand);
        let shield = near_hand.turned(trunk.turn).then(joints.shield_from_near_hand.place());
        self.add(look.shield.as_deref(), shield);

        let held = match look.shield {
            Some(_) => far_hand
                .turned(feet.turn + pose.item.min(joints.weapon_angle_cap) + joints.weapon_tip),
            None => joint(far_hand.turned(feet.turn + pose.item), (0.0, -pose.grip), 0.0),
        };
        if pose.fallen {
            self.add("wizard/hand", far_hand);
            self.add(look.hat.as_deref(), feet.then(fallen.hat_on_floor.place()));
            self.add(&*look.item, feet.then(fallen.item_on_floor.place()));
        } else {
            self.add(&*look.item, held);
            self.add("wizard/hand", far_hand);
        }
    }

    /// All rims go first, so that the whole person has one.
    fn draw(&self, canvas: &mut Canvas, look: &Look) {
        let dyes = look.dyes();
        for is_rim in [true, false] {
            for &(drawing, group, place) in &self.0 {
                canvas.layer(drawing, group, place, &dyes, is_rim);
            }
        }
    }
}

fn rig_and_angles(pose: Pose) -> Option<(&'static Rig, &'static Angles)> {
    let rig = RIG.as_ref()?;
    Some((rig, rig.poses.get(&pose)?))
}

impl Canvas {
    /// Draws a whole person, who is about 240 units tall with a hat, and stands on that place.
    pub fn person(&mut self, look: &Look, pose: Pose, feet: Place) {
        self.person_with(look, pose, feet, false);
    }

    pub fn person_with_a_belt(&mut self, look: &Look, pose: Pose, feet: Place) {
        self.person_with(look, pose, feet, true);
    }

    fn person_with(&mut self, look: &Look, pose: Pose, feet: Place, has_a_belt: bool) {
        let Some((rig, angles)) = rig_and_angles(pose) else { return };
        self.shadow(feet.at, 130.0 * feet.scale);
        let mut layers = Layers::default();
        layers.add_body(rig, look, angles, feet, has_a_belt);
        layers.draw(self, look);
    }

    /// Draws only a head, which is 88 units wide, with the face of that pose.
    pub fn head(&mut self, look: &Look, pose: Pose, center: Place) {
        let Some((rig, angles)) = rig_and_angles(pose) else { return };
        let mut layers = Layers::default();
        layers.add_head(rig, look, angles, center);
        layers.draw(self, look);
    }

    /// Draws the person's spell, with its tip at that place.
    pub fn spell(&mut self, look: &Look, place: Place) {
        self.dyed_art(&look.spell, place, &look.dyes());
    }
}
