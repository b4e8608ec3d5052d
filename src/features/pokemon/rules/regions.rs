//! This module decides which species live in each region, and after which gym they appear.

use std::ops::RangeInclusive;

use crate::dice::Dice;
use crate::species::{Entry, REGIONS, Species, SpeciesTable};

const GYMS_A_REGION: u32 = 8;

/// Returns a level's region. After the last region, the road leads through all of them again.
pub fn of_level(level: u32) -> u32 {
    level.saturating_sub(1) / GYMS_A_REGION % REGIONS + 1
}

pub fn reached(level: u32) -> RangeInclusive<u32> {
    1..=(level.saturating_sub(1) / GYMS_A_REGION + 1).min(REGIONS)
}

/// Returns the gym after which a species appears in its region. Gyms are numbered across all
/// regions.
pub fn due_after(entry: &Entry) -> u32 {
    let Some(region) = entry.region else { return 0 };
    // The species are staggered so that every badge brings something new.
    let stagger = entry.rank % 4;
    let badges = match entry.stage {
        _ if entry.is_legendary => GYMS_A_REGION,
        0 => stagger.saturating_sub(1),
        1 => 3 + stagger % 3,
        _ => 6 + stagger % 2,
    };
    (region - 1) * GYMS_A_REGION + badges
}

/// Picks evenly among the species that are due in the region and that fit. A host's species file
/// may have no such species. In that case `fits` is ignored first, and then the region.
pub fn pick(
    table: &SpeciesTable,
    region: u32,
    level: u32,
    fits: impl Fn(&Entry) -> bool,
    dice: &mut impl Dice,
) -> Species {
    let is_due =
        |entry: &Entry| entry.region.is_none_or(|home| home == region) && due_after(entry) < level;
    let misfit = |entry: &Entry| (!is_due(entry), !fits(entry));
    let least = table.all().iter().map(misfit).min();
    let candidates: Vec<&Entry> =
        table.all().iter().filter(|entry| Some(misfit(entry)) == least).collect();
    candidates[dice.index(candidates.len())].species.clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};
    use crate::species::{Element, built_in, parse};

    #[test]
    fn every_region_opens_with_all_three_types_and_its_legends_wait_for_the_eighth_badge() {
        let table = built_in().unwrap();
        for region in 1..=REGIONS {
            let first_level = (region - 1) * GYMS_A_REGION + 1;
            assert_eq!((of_level(first_level), of_level(first_level + 7)), (region, region));
            let natives: Vec<&Entry> =
                table.all().iter().filter(|entry| entry.region == Some(region)).collect();
            for element in Element::ALL {
                let is_there_from_the_start = natives.iter().any(|entry| {
                    entry.species.element == element && due_after(entry) < first_level
                });
                assert!(is_there_from_the_start, "{region} {element:?}");
            }
            for entry in natives {
                assert_eq!(entry.is_legendary, due_after(entry) == first_level + 7);
            }
        }
    }

    #[test]
    fn a_hosts_file_always_has_something_to_meet() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        for file in ["Only,Fire", "name,type,region,legendary\nOnly,Fire,9,yes"] {
            assert!(pick(&parse(file).unwrap(), 1, 1, |_| false, &mut dice).name.is("Only"));
        }
    }
}
