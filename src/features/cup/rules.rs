use crate::calendar::Week;
use crate::house::House;

/// Coins for each scorer of the winning house.
pub const PRIZE: i64 = 30;
/// The members after these weigh less than two millionths each.
pub const COUNTED_MEMBERS: usize = 60;
const NEXT_WEIGHT: f64 = 0.8;

/// In tenths of a point. Each member weighs less than the one before, so that a few keen members can
/// beat a crowd, and still every point helps.
pub fn house_score(points: impl IntoIterator<Item = i64>) -> i64 {
    let mut points: Vec<i64> = points.into_iter().collect();
    points.sort_unstable();
    (10.0 * points.into_iter().fold(0.0, |lesser, points| points as f64 + NEXT_WEIGHT * lesser))
        .round() as i64
}

pub fn leader([first, second]: [i64; 2]) -> Option<House> {
    (first != second).then(|| House::ALL[usize::from(second > first)])
}

/// The house for someone who has none. Ties alternate by week.
pub fn trailing([first, second]: [i64; 2], week: Week) -> House {
    House::ALL
        [usize::from(if first == second { week.0.rem_euclid(2) == 1 } else { second < first })]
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
        fn scoring_never_lowers_your_house(mut house in prop::collection::vec(1..500_i64, 0..80), who: usize, points in 1..=50_i64) {
            let before = house_score(house.clone());
            house.push(0);
            let who = who % house.len();
            house[who] += points;
            prop_assert!(house_score(house) >= before);
        }
    }
}
