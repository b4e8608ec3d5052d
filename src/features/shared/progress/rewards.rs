//! The extensions with which a feature makes its stats count for titles, quests and the House Cup.

use super::stats::Stat;
use crate::engine::impl_extension;
use crate::features::shared::species;
use crate::words::Text;

/// A title for doing a stat so many times. List the titles of one stat in rising order.
pub struct Title {
    /// The word is stored as the title that a player wears.
    pub word: &'static str,
    pub stat: Stat,
    /// This is `None` for something that must be done once in each of the world's regions.
    times: Option<i64>,
}

/// A task that comes up on some days.
#[derive(Clone, Copy)]
pub struct Quest {
    /// Each day has one quest from each course. A course's first quest is for a player's first day
    /// only, unless the course has no other.
    pub course: Course,
    /// Any of these stats counts for the quest.
    pub stats: &'static [Stat],
    pub times: u32,
    /// This command leads to the task.
    pub command: &'static str,
    pub task: fn() -> Text,
}

/// A group of quests, of which a player gets one a day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Wizards,
    Pokemon,
    Warriors,
}

/// Marks a stat as a win. A member's first win of a day scores for the House Cup.
pub struct Victory(pub Stat);

impl_extension!(Title: word, Quest, Victory);

impl Title {
    pub const fn new(word: &'static str, stat: Stat, times: i64) -> Self {
        Self { word, stat, times: Some(times) }
    }

    pub const fn for_every_region(word: &'static str, stat: Stat) -> Self {
        Self { word, stat, times: None }
    }

    pub fn times(&self) -> i64 {
        self.times.unwrap_or_else(|| species::table().regions.into())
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
    pub const ALL: [Self; 3] = [Self::Wizards, Self::Pokemon, Self::Warriors];

    pub const fn quest(
        self,
        stats: &'static [Stat],
        times: u32,
        command: &'static str,
        task: fn() -> Text,
    ) -> Quest {
        Quest { course: self, stats, times, command, task }
    }
}
