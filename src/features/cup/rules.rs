use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::calendar::Week;
use crate::house::House;
use crate::keyword::Keyword;

pub const POINTS_A_STAR: i64 = 5;
pub const POINTS_A_BATTLE: i64 = 10;
pub const MAX_DUEL_POINTS: i64 = 50;
const EXPECTED_DUEL_POINTS: f64 = 5.0;

/// Each scores once a day in each server.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Feat {
    Duel,
    Gym,
    Battle,
}

impl Keyword for Feat {}

impl Feat {
    pub const ALL: [Self; 3] = [Self::Duel, Self::Gym, Self::Battle];
}

/// One house's week.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub points: i64,
    pub members: i64,
}

impl Standing {
    pub fn average(self) -> f64 {
        self.points as f64 / self.members.max(1) as f64
    }
}

/// Every duel is worth about the same on average, so neither house has an edge.
pub fn duel_points(won: bool, chance: f64) -> i64 {
    if won { ((EXPECTED_DUEL_POINTS / chance).round() as i64).min(MAX_DUEL_POINTS) } else { 0 }
}

/// The house with more points for each active member.
pub fn leader([first, second]: [Standing; 2]) -> Option<House> {
    let lead = first.points * second.members.max(1) - second.points * first.members.max(1);
    (lead != 0).then(|| House::ALL[usize::from(lead < 0)])
}

/// Ties alternate by week, so that neither house always gets the odd member.
pub fn smaller([first, second]: [Standing; 2], week: Week) -> House {
    let is_second = if first.members == second.members {
        week.0.rem_euclid(2) == 1
    } else {
        second.members < first.members
    };
    House::ALL[usize::from(is_second)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duel_scores_five_over_its_chance_up_to_fifty() {
        assert_eq!([1.0, 0.5, 0.2, 0.01, 0.0].map(|p| duel_points(true, p)), [5, 10, 25, 50, 50]);
        assert_eq!(duel_points(false, 0.5), 0);
    }

    #[test]
    fn no_chance_from_10_percent_up_is_worth_much_more_than_another() {
        for chance in (10..=100).map(|percent| f64::from(percent) / 100.0) {
            assert!((chance * duel_points(true, chance) as f64 - 5.0).abs() < 0.5);
        }
    }

    #[test]
    fn houses_are_compared_by_points_for_each_member() {
        let house = |points, members| Standing { points, members };
        assert_eq!(leader([house(100, 10), house(11, 1)]), Some(House::Slytherin));
        assert_eq!(leader([house(20, 2), house(10, 1)]), None);
    }
}
