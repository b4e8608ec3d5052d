//! These rules decide which quests a day brings, and what the quests pay.

use crate::calendar::Day;
use crate::features::shared::progress::rewards::{Course, Quest};

pub const QUEST_PRIZE: i64 = 10;
pub const WEEKLY_PRIZE: i64 = 60;
/// A week has 21 quests. Finishing this many of them wins the weekly prize.
pub const WEEKLY_GOAL: u32 = 12;

/// Tracks how far a player has come with one day's quests.
#[derive(Clone, Copy)]
pub struct QuestLog {
    pub day: Day,
    /// The player had quests on this many earlier days.
    pub round: usize,
    /// The counts are in the order of [`Self::quests`].
    pub progress: [u32; 3],
    pub done_this_week: u32,
}

impl QuestLog {
    pub fn first(day: Day) -> Self {
        Self { day, round: 0, progress: [0; 3], done_this_week: 0 }
    }

    pub fn on(self, today: Day) -> Self {
        if self.day.covers(today) {
            return self;
        }
        let done_this_week = if self.day.week() == today.week() { self.done_this_week } else { 0 };
        Self { round: self.round + 1, done_this_week, ..Self::first(today) }
    }

    /// Returns the day's quest from each course.
    pub fn quests(&self, all: &[Quest]) -> Vec<Quest> {
        let mut quests = Vec::new();
        for course in Course::ALL {
            let list: Vec<Quest> =
                all.iter().copied().filter(|quest| quest.course == course).collect();
            let is_the_first = self.round == 0 || list.len() <= 1;
            let place = if is_the_first { 0 } else { 1 + (self.round - 1) % (list.len() - 1) };
            if let Some(&quest) = list.get(place) {
                quests.push(quest);
            }
        }
        quests
    }
}
