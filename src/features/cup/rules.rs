use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::calendar::Week;
use crate::features::shared::house::House;

/// Each member who scored for the winning house gets this many coins.
pub const PRIZE: i64 = 30;
/// A house's score adds up the points of this many of its best members.
pub const COUNTED_MEMBERS: usize = 60;
pub const DIE: RangeInclusive<u32> = 1..=6;
pub const ROLLS_COUNTED: usize = 3;

/// A member's best rolls of a week. They are stored as the digits of one number.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct BestRolls(pub i64);

impl BestRolls {
    fn rolls(self) -> [i64; ROLLS_COUNTED] {
        [100, 10, 1].map(|unit| self.0 / unit % 10)
    }

    pub fn with(self, roll: u32) -> Self {
        let mut rolls = [self.rolls().as_slice(), &[roll.into()]].concat();
        rolls.sort_unstable();
        Self(rolls.into_iter().rev().take(ROLLS_COUNTED).fold(0, |digits, roll| 10 * digits + roll))
    }

    pub fn points(self) -> i64 {
        self.rolls().iter().sum()
    }
}

/// Returns the house with the higher score, or `None` for a tie.
pub fn leader([scarlet, green]: [i64; 2]) -> Option<House> {
    match scarlet.cmp(&green) {
        Ordering::Greater => Some(House::Scarlet),
        Ordering::Less => Some(House::Green),
        Ordering::Equal => None,
    }
}

/// Returns the house that is behind, which a member without a house joins. In a tie, the houses
/// take turns from week to week.
pub fn trailing(scores: [i64; 2], week: Week) -> House {
    match leader(scores) {
        Some(House::Scarlet) => House::Green,
        Some(House::Green) => House::Scarlet,
        None if week.0.rem_euclid(2) == 1 => House::Green,
        None => House::Scarlet,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Dice, Seed};

    #[test]
    fn only_the_three_best_rolls_count() {
        let mut best = BestRolls::default();
        let points = [2, 6, 1, 1, 5, 3].map(|roll| {
            best = best.with(roll);
            best.points()
        });
        assert_eq!(points, [2, 8, 9, 9, 13, 14]);
    }

    /// The keen member wins on every day. A casual one does on three, four or five days in an average week.
    #[test]
    fn simulation_shows_that_one_keen_member_among_five_casual_ones_wins_55_to_70_percent_of_weeks()
    {
        let mut dice = ChaCha::new(Seed::from_number(1));
        let shares = [3, 4, 5].map(|casual| {
            let mut house = |days_a_week: [u32; 3]| -> i64 {
                let mut member = |days: u32| {
                    let mut best = BestRolls::default();
                    for _ in 0..7 {
                        if dice.chance(days, 7) {
                            best = best.with(dice.roll(DIE));
                        }
                    }
                    best.points()
                };
                days_a_week.into_iter().map(&mut member).sum()
            };
            let weeks = 5000;
            let won = (0..weeks).filter(|_| house([7, casual, casual]) > house([casual; 3]));
            won.count() as f64 / f64::from(weeks)
        });
        println!("with casual members on 3, 4 and 5 days, the keen house wins {shares:.2?}");
        assert!(shares.iter().all(|share| (0.55..=0.70).contains(share)));
    }
}
