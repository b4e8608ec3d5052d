//! A member's character together with their first Pokémon and their oldest warrior.

use anyhow::Result;

use super::character::Character;
use crate::cards::{Area, Canvas, Creature, Look, Place, Point, Pose};
use crate::db::Reader;
use crate::engine::{Account, DbFuture, Registry, impl_extension};

/// What one game adds to the picture of a member.
pub enum Companion {
    Robe(&'static str),
    Creature(Creature),
    /// This holds the name of the warrior's weapon.
    Warrior(String),
}

pub struct FindCompanion(
    pub for<'a> fn(&'a mut Reader, &'a Account) -> DbFuture<'a, Option<Companion>>,
);

impl_extension!(FindCompanion);

#[derive(Clone)]
pub struct Company {
    pub wizard: Look,
    creature: Option<Creature>,
    warrior: Option<Look>,
}

impl Company {
    pub async fn of(db: &mut Reader, registry: &Registry, account: &Account) -> Result<Self> {
        let character = Character::of(account);
        let mut company = Self { wizard: character.as_a_wizard(), creature: None, warrior: None };
        for FindCompanion(find) in registry.all() {
            match find(db, account).await? {
                Some(Companion::Robe(robe)) => company.wizard.robe = robe.to_owned(),
                Some(Companion::Creature(creature)) => company.creature = Some(creature),
                Some(Companion::Warrior(weapon)) => {
                    company.warrior = Some(character.as_a_warrior(&weapon))
                }
                None => {}
            }
        }
        Ok(company)
    }

    /// The companions stand `reach` to either side of the wizard's feet.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): Point, reach: f64) {
        if let Some(warrior) = &self.warrior {
            canvas.person(warrior, Pose::Ready, Place::at((x - reach, y - 14.0)).scaled(0.7));
        }
        if let Some(creature) = &self.creature {
            canvas.shadow((x + reach, y - 6.0), 110.0);
            canvas.creature(creature, Area::above((x + reach, y - 2.0), 140.0, 140.0), true);
        }
        canvas.person(&self.wizard, Pose::Ready, Place::at((x - 12.0, y)));
    }
}
