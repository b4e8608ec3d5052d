//! This module picks the Pokémon that comes to visit.

use std::time::Duration;

use crate::calendar::Day;
use crate::dice::Dice;
use crate::features::shared::pokemon::rules::{Pokemon, wild};
use crate::features::shared::pokemon::throws;
use crate::features::shared::species::{Entry, Rarity, SpeciesTable};

pub const STAY: Duration = Duration::from_hours(6);
pub const CATCHES_A_DAY: i64 = 3;

/// There are three ways to arrive for each of this many days, so none comes twice within two weeks.
const DAYS_OF_ENTRANCES: i64 = 15;

/// `hour` is the visitor's hour in the server's schedule.
pub fn entrance(day: Day, hour: i8) -> u32 {
    let part_of_the_day = match hour {
        ..14 => 0,
        14..18 => 1,
        _ => 2,
    };
    3 * day.0.rem_euclid(DAYS_OF_ENTRANCES) as u32 + part_of_the_day
}

pub fn random_rarity(dice: &mut impl Dice) -> Rarity {
    dice.pick(&[Rarity::Common, Rarity::Common, Rarity::Uncommon, Rarity::Uncommon, Rarity::Rare])
}

pub fn guest(table: &SpeciesTable, rarity: Rarity, dice: &mut impl Dice) -> Pokemon {
    let candidates: Vec<&Entry> = wild::guests(table, rarity).collect();
    throws::target(wild::pick(table, &candidates, dice), dice)
}
