//! This module picks the Pokémon that comes to visit.

use std::time::Duration;

use crate::dice::Dice;
use crate::features::shared::pokemon::rules::{Pokemon, wild};
use crate::features::shared::pokemon::throws;
use crate::features::shared::species::{Entry, Rarity, SpeciesTable};

pub const STAY: Duration = Duration::from_hours(6);
pub const CATCHES_A_DAY: i64 = 3;

pub fn random_rarity(dice: &mut impl Dice) -> Rarity {
    dice.pick(&[Rarity::Common, Rarity::Common, Rarity::Uncommon, Rarity::Uncommon, Rarity::Rare])
}

pub fn guest(table: &SpeciesTable, rarity: Rarity, dice: &mut impl Dice) -> Pokemon {
    let candidates: Vec<&Entry> =
        table.all().iter().filter(|entry| entry.rarity() == rarity).collect();
    throws::target(wild::pick(table, &candidates, dice), dice)
}
