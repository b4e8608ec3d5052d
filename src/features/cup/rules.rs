use std::cmp::Ordering;

use crate::calendar::Week;
use crate::features::shared::house::House;

/// Each member who scored for the winning house gets this many coins.
pub const PRIZE: i64 = 30;
/// Only this many of a house's best members count. Any more would weigh under two millionths each.
pub const COUNTED_MEMBERS: usize = 60;
const NEXT_WEIGHT: f64 = 0.8;

/// Returns a house's score in tenths of a point. Each member weighs less than the member ranked
/// above them, so a few keen members can beat a crowd, and yet every point helps.
pub fn house_score(points: impl IntoIterator<Item = i64>) -> i64 {
    let mut points: Vec<i64> = points.into_iter().collect();
    points.sort_unstable();

    let mut score: f64 = 0.0;
    for member_points in points {
        score = member_points as f64 + NEXT_WEIGHT * score;
    }
    (10.0 * score).round() as i64
}

/// Returns the house with the higher score, or `None` for a tie.
pub fn leader([gryffindor, slytherin]: [i64; 2]) -> Option<House> {
    match gryffindor.cmp(&slytherin) {
        Ordering::Greater => Some(House::Gryffindor),
        Ordering::Less => Some(House::Slytherin),
        Ordering::Equal => None,
    }
}

/// Returns the house that is behind, which a member without a house joins. In a tie, the houses
/// take turns from week to week.
pub fn trailing(scores: [i64; 2], week: Week) -> House {
    match leader(scores) {
        Some(House::Gryffindor) => House::Slytherin,
        Some(House::Slytherin) => House::Gryffindor,
        None if week.0.rem_euclid(2) == 1 => House::Slytherin,
        None => House::Gryffindor,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_member_weighs_four_fifths_of_the_one_before() {
        assert_eq!(house_score([10, 100, 50]), 1464);
        assert_eq!(leader([house_score([10; 200]), house_score([35, 25])]), Some(House::Slytherin));
        assert_eq!(leader([house_score([]), 0]), None);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn scoring_never_lowers_your_house(
            mut house in prop::collection::vec(1..500_i64, 0..80),
            who: usize,
            points in 1..=50_i64
        ) {
            let before = house_score(house.clone());
            house.push(0);
            let who = who % house.len();
            house[who] += points;
            prop_assert!(house_score(house) >= before);
        }
    }
}
