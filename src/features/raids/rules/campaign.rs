//! How far a server has come, and how strong that makes its next keep.

use serde::{Deserialize, Serialize};

use super::villains::VILLAINS;

const TURNOUTS_KEPT: usize = 5;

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
    /// Returns `None` before the first raid. One or two odd raids do not move the middle value.
    pub fn usual_turnout(&self) -> Option<usize> {
        let mut turnouts = self.turnouts.clone();
        turnouts.sort_unstable();
        turnouts.get(turnouts.len() / 2).copied()
    }

    pub fn note_turnout(&mut self, raiders: usize) {
        self.turnouts.insert(0, raiders);
        self.turnouts.truncate(TURNOUTS_KEPT);
    }

    pub fn note_loss(&mut self) {
        self.raids_this_campaign += 1;
        self.losses += 1;
        self.setbacks += 1;
    }

    pub fn note_win(&mut self, took_all_three: bool) {
        self.raids_this_campaign += 1;
        self.wins += 1;
        self.all_three += usize::from(took_all_three);
        self.setbacks = 0;
        if self.wins.is_multiple_of(VILLAINS.len()) {
            let raids = std::mem::take(&mut self.raids_this_campaign);
            self.fewest_raids = Some(self.fewest_raids.map_or(raids, |fewest| fewest.min(raids)));
        }
    }
}
