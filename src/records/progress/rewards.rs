//! The parts with which a feature makes its deeds count for titles, quests and the House Cup.

use super::deeds::{Deed, Did};
use crate::engine::impl_part;
use crate::words::Text;

/// A title for doing a deed so many times. List the titles of one deed in rising order.
pub struct Title {
    /// The word is stored as the title that a player wears.
    pub word: &'static str,
    pub deed: Deed,
    pub times: i64,
}

/// A task that comes up on some days.
#[derive(Clone, Copy)]
pub struct Quest {
    /// Each day has one quest from each course. A course's first quest is for a player's first day
    /// only, unless the course has no other.
    pub course: Course,
    pub deed: Deed,
    pub times: u32,
    /// This command leads to the task.
    pub command: &'static str,
    pub task: fn() -> Text,
}

/// A group of quests, of which a player gets at most one a day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Wizards,
    Pokemon,
    Warriors,
    /// These quests come up every other day, and count only in the company of other members.
    Together,
}

/// A way to score cup points. It counts once a day in each server.
pub struct Feat {
    /// The word is stored with the day's allowances.
    pub word: &'static str,
    pub name: fn() -> Text,
    /// This is false for a feat that is only possible on some days. `/daily` does not list those.
    pub is_daily: bool,
    /// This line explains the feat in the help.
    pub rule: fn() -> Text,
    /// This returns `None` if the event is no attempt at the feat, and 0 for a failed attempt.
    pub points: fn(&Did) -> Option<i64>,
}

impl_part!(Title: word, Quest, Feat: word);

impl Title {
    pub const fn new(word: &'static str, deed: Deed, times: i64) -> Self {
        Self { word, deed, times }
    }

    pub fn name_key(&self) -> String {
        format!("title-{}", self.word)
    }

    /// Returns the key of the message that says what is counted, such as "duels won".
    pub fn deed_key(&self) -> String {
        format!("deed-{}", self.deed.0)
    }
}

impl Course {
    pub const DAILY: [Self; 3] = [Self::Wizards, Self::Pokemon, Self::Warriors];

    pub const fn quest(
        self,
        deed: Deed,
        times: u32,
        command: &'static str,
        task: fn() -> Text,
    ) -> Quest {
        Quest { course: self, deed, times, command, task }
    }
}
