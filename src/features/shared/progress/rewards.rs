//! The extensions with which a feature makes its stats count for titles, quests and the House Cup.

use super::stats::{Stat, StatEvent};
use crate::engine::impl_extension;
use crate::words::Text;

/// A title for doing a stat so many times. List the titles of one stat in rising order.
pub struct Title {
    /// The word is stored as the title that a player wears.
    pub word: &'static str,
    pub stat: Stat,
    pub times: i64,
}

/// A task that comes up on some days.
#[derive(Clone, Copy)]
pub struct Quest {
    /// Each day has one quest from each course. A course's first quest is for a player's first day
    /// only, unless the course has no other.
    pub course: Course,
    pub stat: Stat,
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
pub struct CupRule {
    /// The word is stored with the day's allowances.
    pub word: &'static str,
    pub name: fn() -> Text,
    /// This is false for a cup rule that is only possible on some days. `/daily` does not list those.
    pub is_daily: bool,
    /// This is false if the event itself comes only once a day, so that no allowance is needed.
    pub is_limited: bool,
    /// This line explains the cup rule in the help.
    pub rule: fn() -> Text,
    /// This returns `None` if the event is no attempt at the cup rule, and 0 for a failed attempt.
    pub points: fn(&StatEvent) -> Option<i64>,
}

impl_extension!(Title: word, Quest, CupRule: word);

impl Title {
    pub const fn new(word: &'static str, stat: Stat, times: i64) -> Self {
        Self { word, stat, times }
    }

    pub fn name_key(&self) -> String {
        format!("title-{}", self.word)
    }

    /// Returns the key of the message that says what is counted, such as "duels won".
    pub fn stat_key(&self) -> String {
        format!("stat-{}", self.stat.0)
    }
}

impl Course {
    pub const DAILY: [Self; 3] = [Self::Wizards, Self::Pokemon, Self::Warriors];

    pub const fn quest(
        self,
        stat: Stat,
        times: u32,
        command: &'static str,
        task: fn() -> Text,
    ) -> Quest {
        Quest { course: self, stat, times, command, task }
    }
}
