//! The pictures of wizards: standing ready, duelling, and their chances as a chart.

mod chart;
mod duel;

pub use chart::chart;
pub use duel::duel;

use super::rules::Wizard;
use crate::cards::color::{CREAM, GOLD, GOLDS, WHITE};
use crate::cards::{
    Area, Canvas, FLOOR, Gauge, Label, Look, MIDDLE, Pen, Picture, Place, Pose, Ramp, STANDS,
};
use crate::features::shared::house::House;
use crate::features::shared::looks::Character;
use crate::side::Side;
use crate::words::{Text, own, percent, t};

/// A wizard as a picture shows them.
#[derive(Clone)]
pub struct Duelist {
    name: Label,
    look: Look,
    max_health: u32,
}

impl Duelist {
    /// The wizard has their owner's face and clothes, and a robe of their own favorite color.
    pub fn new(wizard: &Wizard, owner: &Character) -> Self {
        let robe = Ramp::robe_for(wizard.color.as_str()).to_owned();
        Self::looking(wizard, Look { robe, ..owner.as_a_wizard() })
    }

    pub fn stranger(wizard: &Wizard) -> Self {
        Self::new(wizard, &Character::named(&wizard.name))
    }

    pub fn rival(wizard: &Wizard, word: &str) -> Self {
        match Look::of_the_cast(&format!("rival-{word}")) {
            Some(look) => Self::looking(wizard, look),
            None => Self::stranger(wizard),
        }
    }

    pub fn pair(wizards: &[Wizard; 2], owners: &[Character; 2]) -> [Self; 2] {
        Side::BOTH.map(|side| Self::new(&wizards[side], &owners[side]))
    }

    fn looking(wizard: &Wizard, look: Look) -> Self {
        Self {
            name: Label::new(&wizard.name, t!("role-player")),
            look,
            max_health: wizard.max_health,
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, side: Side, health: u32, before: u32) {
        let figure = own(format!("{health}/{}", self.max_health));
        let row = canvas.fighter_plate(side, &self.name, &figure, Some(&self.look));
        let before = Gauge::health(before, self.max_health).share;
        canvas.bar_from(side, row, Gauge { before, ..Gauge::health(health, self.max_health) });
    }

    fn stand(&self, canvas: &mut Canvas, side: Side, pose: Pose) {
        canvas.person(
            &self.look,
            pose,
            Place::at((STANDS[side], FLOOR)).mirrored_if(side == Side::Second),
        );
    }
}

/// Shows the first side's chance as a tug of war along the lower edge.
fn draw_chances(canvas: &mut Canvas, chance: f64) {
    let plate = canvas.lower_plate();
    let bar = Area::around(plate.center(), 470.0, 22.0);
    canvas.bar(bar, Gauge::new(chance, GOLDS));
    for (side, x, color) in [(Side::First, 66.0, GOLD), (Side::Second, 654.0, CREAM)] {
        let pen = Pen::new(24.0, color).centered().within(104.0);
        canvas.text((x, plate.top + 31.0), pen, &percent(side.chance(chance)));
    }
}

fn draw_face_off(canvas: &mut Canvas, duelists: &[Duelist; 2], chance: Option<f64>) {
    for (side, duelist) in Side::BOTH.into_iter().zip(duelists) {
        duelist.stand(canvas, side, Pose::Ready);
        duelist.draw_plate(canvas, side, duelist.max_health, 0);
    }
    canvas.pennant(&Text::default(), &t!("versus-mark"));
    match chance {
        Some(chance) => draw_chances(canvas, chance),
        None => canvas.art("prop/question", Place::at((MIDDLE, 230.0)).scaled(0.9)),
    }
}

/// Shows two wizards before their duel, with the first one's chance if that may be known.
pub fn face_off(names: Text, duelists: [Duelist; 2], chance: Option<f64>) -> Picture {
    Picture::new(t!("picture-face-off", names), move |canvas| {
        canvas.own_backdrop();
        draw_face_off(canvas, &duelists, chance);
    })
}

/// Shows one wizard, who may be waiting for an opponent.
pub fn alone(wizard: &Wizard, duelist: Duelist) -> Picture {
    let stats = t!("wizard-figures", health = wizard.max_health, attack = wizard.attack);
    Picture::new(t!("picture-wizard", name = &wizard.name), move |canvas| {
        canvas.own_backdrop();
        canvas.person(&duelist.look, Pose::Casting, Place::at((250.0, FLOOR)));
        canvas.spell(&duelist.look, Place::at((540.0, 236.0)));
        canvas.label((MIDDLE, 62.0), Pen::new(44.0, GOLD).centered().outlined(), &duelist.name);
        canvas.caption(WHITE, &stats);
    })
}

/// Shows a newcomer in the robes of both houses.
pub fn houses(newcomer: Character) -> Picture {
    Picture::new(t!("picture-houses"), move |canvas| {
        canvas.own_backdrop();
        for (side, house) in Side::BOTH.into_iter().zip(House::ALL) {
            let robe = Ramp::robe_for(house.color());
            let look = newcomer.clone().wearing("robe", robe).as_a_wizard();
            let x = [190.0, 530.0][side];
            canvas.person(
                &look,
                Pose::Ready,
                Place::at((x, FLOOR)).mirrored_if(side == Side::Second),
            );
            canvas.pill(
                Area::around((x, 372.0), 250.0, 46.0),
                Ramp::named(robe).shadow(),
                &house.into(),
            );
        }
        canvas.art("prop/question", Place::at((MIDDLE, 170.0)).scaled(0.8));
    })
}
