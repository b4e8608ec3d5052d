//! Who comes to visit, and how hard they are to catch.

use std::time::Duration;

use crate::dice::Dice;
use crate::features::pokemon::rules::{Pokemon, wild};
use crate::species::{Entry, Rarity, SpeciesTable};

pub const STAY: Duration = Duration::from_hours(6);
pub const CATCHES_A_DAY: i64 = 3;
const LEVEL: u32 = 3;
const SHINY_ODDS: u32 = 40;

pub fn random_rarity(dice: &mut impl Dice) -> Rarity {
    dice.pick(&[Rarity::Common, Rarity::Common, Rarity::Uncommon, Rarity::Uncommon, Rarity::Rare])
}

pub fn guest(table: &SpeciesTable, rarity: Rarity, dice: &mut impl Dice) -> Pokemon {
    let candidates: Vec<&Entry> =
        table.all().iter().filter(|entry| entry.rarity() == rarity).collect();
    let species = wild::pick(table, &candidates, dice);
    Pokemon { is_shiny: dice.chance(1, SHINY_ODDS), ..Pokemon::generate(species, LEVEL, dice) }
}

pub fn catch_percent(rarity: Rarity) -> u32 {
    match rarity {
        Rarity::Common => 80,
        Rarity::Uncommon => 65,
        Rarity::Rare => 50,
    }
}
