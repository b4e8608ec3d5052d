//! Which species live where, and from when on.

use std::ops::RangeInclusive;

use crate::dice::Dice;
use crate::species::{Entry, REGIONS, Species, SpeciesTable};

const GYMS_A_REGION: u32 = 8;

/// After the last region, the road leads through them all again.
pub fn of_level(level: u32) -> u32 {
    level.saturating_sub(1) / GYMS_A_REGION % REGIONS + 1
}

pub fn reached(level: u32) -> RangeInclusive<u32> {
    1..=(level.saturating_sub(1) / GYMS_A_REGION + 1).min(REGIONS)
}

/// The gym after which it is found in its region, counted over all regions.
pub fn due_after(entry: &Entry) -> u32 {
    let Some(region) = entry.region else { return 0 };
    // So that every badge brings something new.
    let stagger = entry.rank % 4;
    let badges = match entry.stage {
        _ if entry.is_legendary => GYMS_A_REGION,
        0 => stagger.saturating_sub(1),
        1 => 3 + stagger % 3,
        _ => 6 + stagger % 2,
    };
    (region - 1) * GYMS_A_REGION + badges
}

/// A uniform pick among those that are due and fit. A host's file may have none such, and then
/// first the fit is given up, and then the region.
pub fn pick(
    table: &SpeciesTable,
    region: u32,
    level: u32,
    fits: impl Fn(&Entry) -> bool,
    dice: &mut impl Dice,
) -> Species {
    let is_due =
        |entry: &Entry| entry.region.is_none_or(|its| its == region) && due_after(entry) < level;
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
                assert!(
                    natives
                        .iter()
                        .any(|one| one.species.element == element && due_after(one) < first_level),
                    "{region} {element:?}"
                );
            }
            assert!(
                natives.iter().all(|one| one.is_legendary == (due_after(one) == first_level + 7))
            );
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
