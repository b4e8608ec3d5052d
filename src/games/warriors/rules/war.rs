use std::cmp::Ordering;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::dice::Dice;
use crate::word_enum::word_enum;

pub const WAR_STEEL: u32 = 30;
pub const CAPTAIN_PRIZE: i64 = 30;
const LANE_STEEL: RangeInclusive<u32> = 1..=25;
const FIRST_RATING: i64 = 1000;
const LOWEST_RATING: i64 = 100;
const RATING_SWING: f64 = 32.0;

/// The steel on each of three lanes. It always adds up, and is within bounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split([u32; 3]);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct War {
    pub splits: [Split; 2],
    pub lanes: [Verdict; 3],
}

word_enum! {
    pub enum Captain { Even = "even", Flanks = "flanks", Ram = "ram", Lefty = "lefty" }
}

impl Split {
    /// The last lane takes the rest.
    pub fn new(left: u32, middle: u32) -> Option<Self> {
        let lanes = [left, middle, WAR_STEEL.checked_sub(left)?.checked_sub(middle)?];
        lanes.iter().all(|steel| LANE_STEEL.contains(steel)).then_some(Self(lanes))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LANE_STEEL.flat_map(|left| LANE_STEEL.filter_map(move |middle| Self::new(left, middle)))
    }

    pub fn random(dice: &mut impl Dice) -> Self {
        Self::random_where(|_| true, dice)
    }

    fn random_where(fits: impl Fn([u32; 3]) -> bool, dice: &mut impl Dice) -> Self {
        let fitting: Vec<Self> = Self::all().filter(|split| fits(split.0)).collect();
        fitting[dice.index(fitting.len())]
    }

    pub fn lanes(self) -> [u32; 3] {
        self.0
    }

    /// For each amount that the left lane can take, the split that changes the middle least.
    pub fn with_each_left(self) -> impl Iterator<Item = Self> {
        LANE_STEEL.filter_map(move |left| {
            let splits = LANE_STEEL.filter_map(|middle| Self::new(left, middle));
            splits.min_by_key(|split| split.0[1].abs_diff(self.0[1]))
        })
    }

    pub fn with_each_middle(self) -> impl Iterator<Item = Self> {
        LANE_STEEL.filter_map(move |middle| Self::new(self.0[0], middle))
    }
}

impl War {
    pub fn fight(splits: [Split; 2]) -> Self {
        let lane = |lane: usize| Verdict::between(splits.map(|split| split.0[lane].into()));
        Self { splits, lanes: [0, 1, 2].map(lane) }
    }

    pub fn lanes_won(&self) -> [usize; 2] {
        [0, 1].map(|side| self.lanes.iter().filter(|lane| lane.winner() == Some(side)).count())
    }

    pub fn winner(&self) -> Option<usize> {
        let [first, second] = self.lanes_won();
        match first.cmp(&second) {
            Ordering::Greater => Some(0),
            Ordering::Equal => None,
            Ordering::Less => Some(1),
        }
    }
}

impl Captain {
    pub fn random(dice: &mut impl Dice) -> Self {
        dice.pick(&[Self::Even, Self::Flanks, Self::Ram, Self::Lefty])
    }

    /// Four times in five, by habit.
    pub fn split(self, dice: &mut impl Dice) -> Split {
        let is_whim = dice.chance(1, 5);
        Split::random_where(|lanes| is_whim || self.likes(lanes), dice)
    }

    fn likes(self, lanes: [u32; 3]) -> bool {
        let [left, middle, right] = lanes;
        match self {
            Self::Even => lanes.iter().all(|steel| (8..=12).contains(steel)),
            Self::Flanks => middle <= 4 && left.abs_diff(right) <= 4,
            Self::Ram => middle >= 16 && left.abs_diff(right) <= 4,
            Self::Lefty => left >= 14 && middle > right,
        }
    }
}

/// Both Elo ratings after a war. `None` is a player who has no rating yet.
pub fn rate(ratings: [Option<i64>; 2], winner: Option<usize>) -> [i64; 2] {
    let [first, second] = ratings.map(|rating| rating.unwrap_or(FIRST_RATING));
    let expected = 1.0 / (1.0 + 10_f64.powf((second - first) as f64 / 400.0));
    let score = winner.map_or(0.5, |side| 1.0 - side as f64);
    let change = (RATING_SWING * (score - expected)).round() as i64;
    [first + change, second - change].map(|rating| rating.max(LOWEST_RATING))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};

    fn winner(first: Split, second: Split) -> Option<usize> {
        War::fight([first, second]).winner()
    }

    #[test]
    fn a_split_is_30_steel_with_1_to_25_on_each_lane() {
        assert_eq!(Split::new(25, 4).map(Split::lanes), Some([25, 4, 1]));
        assert_eq!(
            [(26, 3), (0, 15), (2, 2), (15, 15), (u32::MAX, 1)].map(|(l, m)| Split::new(l, m)),
            [None; 5]
        );
    }

    #[test]
    fn more_lanes_wins_and_equal_lanes_annihilate() {
        let split = |left, middle| Split::new(left, middle).unwrap();
        assert_eq!(winner(split(11, 11), split(10, 10)), Some(0));
        assert_eq!(winner(split(10, 15), split(10, 10)), None);
    }

    #[test]
    fn no_split_beats_all_others() {
        assert!(
            Split::all().all(|mine| Split::all().any(|theirs| winner(mine, theirs) == Some(1)))
        );
    }

    #[test]
    fn every_captain_can_be_learned() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        for captain in [Captain::Even, Captain::Flanks, Captain::Ram, Captain::Lefty] {
            let seen: Vec<Split> = (0..200).map(|_| captain.split(&mut dice)).collect();
            let wins =
                |mine| seen.iter().filter(|&&theirs| winner(mine, theirs) == Some(0)).count();
            assert!(Split::all().map(wins).max() > Some(150), "{captain:?}");
        }
    }

    #[test]
    fn elo_moves_most_after_an_upset() {
        assert_eq!(rate([None, None], Some(0)), [1016, 984]);
        assert_eq!(rate([None, None], None), [1000, 1000]);
        assert_eq!(rate([Some(1400), None], Some(1)), [1371, 1029]);
    }
}
