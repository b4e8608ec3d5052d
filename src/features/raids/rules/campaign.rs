//! How far a server has come, and how strong that makes its next keep.

use serde::{Deserialize, Serialize};

use super::FRONTS_TO_WIN;
use super::villains::VILLAINS;

const TURNOUTS_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    /// Each win beats one villain, so this also says who comes next.
    pub wins: usize,
    pub losses: usize,
    pub all_three: usize,
    /// The current villain has held out this many times.
    pub setbacks: u32,
    pub raids_this_campaign: usize,
    pub fewest_raids: Option<usize>,
    /// These are the numbers of raiders in the latest raids.
    pub turnouts: Vec<usize>,
}

impl Campaign {
    /// Returns `None` before the first raid.
    pub fn usual_turnout(&self) -> Option<usize> {
        let raids = self.turnouts.len();
        (self.turnouts.iter().sum::<usize>() + raids / 2).checked_div(raids)
    }

    pub fn note_raid(&mut self, raiders: usize, fronts_taken: usize) {
        self.turnouts.insert(0, raiders);
        self.turnouts.truncate(TURNOUTS_KEPT);
        self.raids_this_campaign += 1;
        if fronts_taken < FRONTS_TO_WIN {
            self.losses += 1;
            self.setbacks += 1;
            return;
        }
        self.wins += 1;
        self.all_three += usize::from(fronts_taken > FRONTS_TO_WIN);
        self.setbacks = 0;
        if self.wins.is_multiple_of(VILLAINS.len()) {
            let raids = std::mem::take(&mut self.raids_this_campaign);
            self.fewest_raids = Some(self.fewest_raids.map_or(raids, |fewest| fewest.min(raids)));
        }
    }
}
