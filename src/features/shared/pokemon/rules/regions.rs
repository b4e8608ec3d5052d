//! This module says how a journey leads through the regions and their gyms.

use crate::features::shared::species::SpeciesTable;

pub const GYMS_A_REGION: u32 = 8;

/// The road through a world's regions. After the last region, it leads through them all again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Road {
    pub regions: u32,
}

impl Road {
    pub fn of(table: &SpeciesTable) -> Self {
        Self { regions: table.regions }
    }

    pub fn gyms(self) -> u32 {
        self.regions * GYMS_A_REGION
    }

    /// Gyms are numbered across all regions.
    pub fn region_of(self, gym: u32) -> u32 {
        gym.saturating_sub(1) / GYMS_A_REGION % self.regions + 1
    }

    /// Returns the badges that a journey has won in a region, or `None` if it has not reached the
    /// region.
    pub fn badges_in(self, region: u32, home: u32, level: u32) -> Option<u32> {
        let regions_before = (i64::from(region) - i64::from(home)).rem_euclid(self.regions.into());
        let badges = level.saturating_sub(1).checked_sub(regions_before as u32 * GYMS_A_REGION)?;
        Some(badges.min(GYMS_A_REGION))
    }
}

/// Returns a gym's number within its region, from 1 to 8.
pub fn badge_of(gym: u32) -> u32 {
    gym.saturating_sub(1) % GYMS_A_REGION + 1
}

/// Returns the gym that a journey from the region `home` meets on that level.
pub fn gym_at(home: u32, level: u32) -> u32 {
    home.saturating_sub(1) * GYMS_A_REGION + level
}

/// A trainer's best result at each gym, with 0 for a gym that was never won.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestStars(Vec<u32>);

impl BestStars {
    pub fn from_digits(digits: &str) -> Self {
        Self(digits.chars().filter_map(|digit| digit.to_digit(10)).collect())
    }

    pub fn digits(&self) -> String {
        self.0.iter().map(u32::to_string).collect()
    }

    pub fn note(&mut self, road: Road, gym: u32, stars: u32) {
        let place = (gym.saturating_sub(1) % road.gyms()) as usize;
        if self.0.len() <= place {
            self.0.resize(place + 1, 0);
        }
        self.0[place] = self.0[place].max(stars);
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    pub fn in_region(&self, region: u32) -> u32 {
        let before = (region.saturating_sub(1) * GYMS_A_REGION) as usize;
        self.0.iter().skip(before).take(GYMS_A_REGION as usize).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROAD: Road = Road { regions: 9 };

    #[test]
    fn a_journey_from_the_last_region_carries_on_in_the_first() {
        assert_eq!([1, 8, 9].map(|level| ROAD.region_of(gym_at(9, level))), [9, 9, 1]);
        assert_eq!([9, 1, 2].map(|region| ROAD.badges_in(region, 9, 11)), [Some(8), Some(2), None]);
    }

    #[test]
    fn only_the_best_result_at_a_gym_counts() {
        let mut best = BestStars::default();
        for (gym, stars) in [(10, 1), (10, 3), (10, 2), (73, 2)] {
            best.note(ROAD, gym, stars);
        }
        assert_eq!(best.digits(), "2000000003");
        assert_eq!([best.total(), best.in_region(2)], [5, 3]);
    }
}
