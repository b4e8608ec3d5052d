use super::moments::Mention;
use crate::calendar::Day;
use crate::cards::color::GOLD;
use crate::cards::{Area, FLOOR, Label, MIDDLE, Picture, Place, Pose};
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::looks::Character;
use crate::features::shared::news::{Importance, Prop};
use crate::features::shared::species;
use crate::words::{Name, t};

/// The mornings take turns among these backdrops.
const BACKDROPS: [&str; 4] = ["morning", "forest", "ranch", "ocean"];

fn backdrop_on(day: i64) -> &'static str {
    BACKDROPS[day.rem_euclid(BACKDROPS.len() as i64) as usize]
}

/// Shows a member with what they have won or caught.
pub fn moment(best: &Mention, character: Character, day: Day) -> Picture {
    let name = Label::new(&best.item.name, t!("role-member")).or(best.item.username.as_ref());
    let (heading, prop) = (best.told.heading.clone(), best.told.prop.clone());
    let is_great = best.told.importance == Importance::Great;
    let look = character.as_a_wizard();
    Picture::new(best.line(), move |canvas| {
        canvas.backdrop(if is_great { "stage" } else { backdrop_on(day.0) });
        canvas.person(&look, Pose::Cheering, Place::at((210.0, FLOOR)).scaled(0.92));
        canvas.shadow((500.0, FLOOR), 170.0);
        let area = Area::above((500.0, FLOOR + 4.0), 240.0, 230.0);
        match &prop {
            Prop::Drawing(drawing) => canvas.art(drawing, Place::at((500.0, 235.0)).scaled(1.7)),
            Prop::Creature(creature) => canvas.creature(creature, area, true),
        }
        canvas.sparkles(area);
        canvas.shout((MIDDLE, 54.0), 44.0, GOLD, &heading);
        canvas.name_tag((MIDDLE, 376.0), 420.0, GOLD, &name);
    })
}

/// Shows a wizard, a creature and a warrior who wait for somebody to play. They differ from day to day.
pub fn quiet(day: Day) -> Picture {
    let dice = &mut ChaCha::new(Seed::from_number(day.0.cast_unsigned()));
    let [wizard, warrior] =
        [(); 2].map(|()| Character::named(&Name::stored(&dice.seed().to_string())));
    let table = species::table();
    let creature = table
        .all()
        .get(dice.index(table.all().len()))
        .map(|entry| table.creature(&entry.species, false));
    Picture::new(t!("picture-morning"), move |canvas| {
        canvas.backdrop(backdrop_on(day.0));
        canvas.person(&wizard.as_a_wizard(), Pose::Cheering, Place::at((140.0, FLOOR + 20.0)));
        canvas.person(
            &warrior.as_a_warrior("sword"),
            Pose::Ready,
            Place::at((580.0, FLOOR + 20.0)).mirrored_if(true),
        );
        if let Some(creature) = &creature {
            canvas.shadow((MIDDLE, FLOOR + 20.0), 140.0);
            canvas.creature(creature, Area::above((MIDDLE, FLOOR + 24.0), 190.0, 190.0), false);
        }
    })
}
