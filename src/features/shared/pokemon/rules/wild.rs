//! This module says which species can be met where, and on which day.

use crate::calendar::Day;
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::species::{Entry, Rarity, Species, SpeciesTable};
use crate::ids::PlayerId;

/// An evolved form appears in the wild once the party has this many badges in its region.
pub const BADGES_FOR_EVOLVED: u32 = 2;

/// In a world with fewer rare species than this, each legend still comes only once in so many days.
const DAYS_BETWEEN_A_LEGENDS_VISITS: usize = 56;

/// The day and the player together decide which species are in the wild.
#[derive(Clone, Copy)]
pub struct Today {
    pub day: Day,
    pub player: PlayerId,
}

impl Today {
    /// Returns the one rare species that this player can meet today, in any region. The rare
    /// species take turns, in a different order for each player, so that friends have different
    /// ones to trade.
    pub fn rare(self, table: &SpeciesTable) -> Option<&Entry> {
        if let Some(legend) = self.legend(table) {
            return Some(legend);
        }
        let mut rares: Vec<&Entry> = guests(table, Rarity::Rare).collect();
        let round = self.day.0.checked_div_euclid(rares.len() as i64)?;
        let place = self.day.0.rem_euclid(rares.len() as i64) as usize;
        let dice = &mut ChaCha::new(
            Seed::from_number(self.player.0 as u64).derive(&format!("rares:{round}")),
        );
        for _ in 0..place {
            rares.swap_remove(dice.index(rares.len()));
        }
        rares.get(dice.index(rares.len())).copied()
    }

    /// Legends that keep apart come at even intervals, which begin on another day for each player.
    fn legend(self, table: &SpeciesTable) -> Option<&Entry> {
        if !legends_keep_apart(table) {
            return None;
        }
        let legends: Vec<&Entry> =
            table.all().iter().filter(|entry| is_a_rare_legend(entry)).collect();
        let interval = DAYS_BETWEEN_A_LEGENDS_VISITS.checked_div(legends.len())? as i64;
        let dice = &mut ChaCha::new(Seed::from_number(self.player.0 as u64).derive("legends"));
        let day = self.day.0 + dice.index(DAYS_BETWEEN_A_LEGENDS_VISITS) as i64;
        let legend = legends[(day / interval).rem_euclid(legends.len() as i64) as usize];
        Some(legend).filter(|_| day % interval == 0)
    }

    /// Returns the day's wild species of a region in which the party has this many badges.
    pub fn table(self, table: &SpeciesTable, region: u32, badges: u32) -> Vec<&Entry> {
        let is_out = |entry: &&Entry| is_out_for(entry, self.day, badges);
        let mut out: Vec<&Entry> = table.all().iter().filter(is_out).collect();
        // A region that a host has left empty borrows from the others.
        if out.iter().any(|entry| entry.lives_in(region)) {
            out.retain(|entry| entry.lives_in(region));
        }
        out.extend(self.rare(table));
        out
    }
}

fn is_a_rare_legend(entry: &Entry) -> bool {
    entry.is_legendary && entry.rarity == Rarity::Rare
}

/// Returns whether the legends would come too often if they took turns with the other rare species.
fn legends_keep_apart(table: &SpeciesTable) -> bool {
    let rares = table.all().iter().filter(|entry| entry.rarity == Rarity::Rare);
    rares.count() < DAYS_BETWEEN_A_LEGENDS_VISITS
}

/// Returns the species of a rarity that can turn up on any day, such as a visitor or a raid's beast.
pub fn guests(table: &SpeciesTable, rarity: Rarity) -> impl Iterator<Item = &Entry> {
    let keep_apart = legends_keep_apart(table);
    table
        .all()
        .iter()
        .filter(move |entry| entry.rarity == rarity && !(keep_apart && is_a_rare_legend(entry)))
}

/// Returns the two weekdays of an uncommon species, counted from Monday.
pub fn weekdays_of(entry: &Entry) -> [u32; 2] {
    let first = (entry.rank + 2 * entry.species.element as u32 + entry.stage) % 7;
    [first, (first + 3) % 7]
}

/// Returns whether a party with this many badges in the species' region can meet it on that day.
pub fn is_out_for(entry: &Entry, day: Day, badges: u32) -> bool {
    is_out_on(entry, day) && (entry.stage == 0 || badges >= BADGES_FOR_EVOLVED)
}

pub fn is_out_on(entry: &Entry, day: Day) -> bool {
    match entry.rarity {
        Rarity::Common => true,
        Rarity::Uncommon => weekdays_of(entry).contains(&day.weekday()),
        Rarity::Rare => false,
    }
}

/// Returns what a gym leader may have. The later the gym, the more evolved its Pokémon may be.
pub fn for_a_leader(table: &SpeciesTable, region: u32, badges: u32) -> Vec<&Entry> {
    let fits =
        |entry: &&Entry| entry.lives_in(region) && !entry.is_legendary && 3 * entry.stage <= badges;
    table.all().iter().filter(fits).collect()
}

/// Picks evenly among the candidates. A host's species file may leave none, and then any species
/// will do.
pub fn pick(table: &SpeciesTable, candidates: &[&Entry], dice: &mut impl Dice) -> Species {
    if candidates.is_empty() {
        return table.all()[dice.index(table.all().len())].species.clone();
    }
    candidates[dice.index(candidates.len())].species.clone()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_species_is_in_some_days_table_and_each_table_has_one_rare() {
        let classic = SpeciesTable::classic().unwrap();
        let mut met = BTreeSet::new();
        for day in 0..120 {
            for region in 1..=9 {
                let table = Today { day: Day(day), player: PlayerId(5) }.table(&classic, region, 8);
                assert_eq!(table.iter().filter(|entry| entry.rarity == Rarity::Rare).count(), 1);
                met.extend(table.iter().map(|entry| entry.species.name.to_string()));
            }
        }
        assert_eq!(met.len(), classic.all().len());
    }
}
