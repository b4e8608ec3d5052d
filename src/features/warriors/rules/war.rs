use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Verdict;
use crate::dice::Dice;
use crate::keyword::Keyword;
use crate::side::Side;
use crate::words::Name;

pub const WAR_STEEL: u32 = 30;
pub const CAPTAIN_PRIZE: i64 = 30;
const LANE_STEEL: RangeInclusive<u32> = 1..=25;

/// The steel that one side puts on each of the three lanes. The amounts always add up to
/// `WAR_STEEL`, and each amount is within `LANE_STEEL`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split([u32; 3]);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct War {
    pub splits: [Split; 2],
    pub lanes: [Verdict; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Captain {
    Even,
    Flanks,
    Ram,
    Lefty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lane {
    Left,
    Middle,
    Right,
}

impl Keyword for Captain {}
impl Keyword for Lane {}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];
}

impl Split {
    /// The right lane gets the remaining steel. Returns `None` if any lane is out of bounds.
    pub fn new(left: u32, middle: u32) -> Option<Self> {
        let right = WAR_STEEL.checked_sub(left)?.checked_sub(middle)?;
        let lanes = [left, middle, right];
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

    pub fn on(self, lane: Lane) -> u32 {
        self.0[lane as usize]
    }

    /// For each possible amount on the left lane, returns the split that changes the middle lane
    /// the least.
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

    pub fn steel(&self, lane: Lane) -> [u32; 2] {
        self.splits.map(|split| split.on(lane))
    }

    pub fn lanes_won(&self) -> [usize; 2] {
        Side::BOTH.map(|side| self.lanes.iter().filter(|lane| lane.winner() == Some(side)).count())
    }

    pub fn winner(&self) -> Option<Side> {
        Side::with_more(self.lanes_won())
    }
}

impl Captain {
    pub fn random(dice: &mut impl Dice) -> Self {
        dice.pick(&[Self::Even, Self::Flanks, Self::Ram, Self::Lefty])
    }

    pub fn name(self) -> Name {
        Name::ours(match self {
            Self::Even => "Captain Ledger",
            Self::Flanks => "Captain Pincer",
            Self::Ram => "Captain Ramsey",
            Self::Lefty => "Captain Southpaw",
        })
    }

    /// One time in three, the captain picks a split that beats the foe's last split. Otherwise the
    /// captain nearly always follows a habit.
    pub fn split(self, foes_last: Option<Split>, dice: &mut impl Dice) -> Split {
        if let Some(last) = foes_last
            && dice.chance(1, 3)
        {
            let beats_last =
                |lanes: [u32; 3]| War::fight([Split(lanes), last]).winner() == Some(Side::First);
            return Split::random_where(beats_last, dice);
        }
        let is_whim = dice.chance(1, 8);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};

    fn winner(first: Split, second: Split) -> Option<Side> {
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
        assert_eq!(winner(split(11, 11), split(10, 10)), Some(Side::First));
        assert_eq!(winner(split(10, 15), split(10, 10)), None);
    }

    #[test]
    fn no_split_beats_all_others() {
        for mine in Split::all() {
            assert!(Split::all().any(|theirs| winner(mine, theirs) == Some(Side::Second)));
        }
    }

    /// Returns the share of 300 wars that a player wins. `choose` gets the player's last split.
    fn share_won(captain: Captain, mut choose: impl FnMut(Option<Split>) -> Split) -> f64 {
        let mut dice = ChaCha::new(Seed::from_number(1));
        let mut last = None;
        let mut wins: u32 = 0;
        for _ in 0..300 {
            let mine = choose(last);
            let theirs = captain.split(last, &mut dice);
            if winner(mine, theirs) == Some(Side::First) {
                wins += 1;
            }
            last = Some(mine);
        }
        f64::from(wins) / 300.0
    }

    #[test]
    fn no_fixed_split_beats_a_captain_nine_times_in_ten_and_thought_pays() {
        let mut dice = ChaCha::new(Seed::from_number(2));
        for captain in [Captain::Even, Captain::Flanks, Captain::Ram, Captain::Lefty] {
            let habits: Vec<Split> = Split::all().filter(|split| captain.likes(split.0)).collect();
            let beaten = |mine: Split, foes: &[Split]| {
                let losers =
                    foes.iter().filter(|&&theirs| winner(mine, theirs) == Some(Side::First));
                losers.count() * 1000 / foes.len()
            };
            let best = Split::all().max_by_key(|&mine| beaten(mine, &habits)).unwrap();
            let mut answers = std::collections::HashMap::new();
            let outwit = |last: Option<Split>| {
                let Some(last) = last else { return best };
                *answers.entry(last.0).or_insert_with(|| {
                    let counters: Vec<Split> = Split::all()
                        .filter(|&split| winner(split, last) == Some(Side::First))
                        .collect();
                    Split::all()
                        .max_by_key(|&mine| 2 * beaten(mine, &habits) + beaten(mine, &counters))
                        .unwrap()
                })
            };

            let careless = share_won(captain, |_| Split::random(&mut dice));
            let fixed = share_won(captain, |_| best);
            let thinking = share_won(captain, outwit);
            println!(
                "{captain:?}: random {careless:.2}, best fixed {fixed:.2}, thinking {thinking:.2}"
            );
            assert!(careless < fixed && fixed < 0.72 && fixed < thinking, "{captain:?}");
        }
    }
}
