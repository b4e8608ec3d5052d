use crate::calendar::Day;
use crate::records::progress::deeds::Deed;

pub const QUEST_PRIZE: i64 = 10;
pub const WEEKLY_PRIZE: i64 = 60;
/// Of the 21 in a week.
pub const WEEKLY_GOAL: u32 = 12;

#[derive(Clone, Copy)]
pub struct Quest {
    pub deed: Deed,
    pub times: u32,
    /// The command that leads there.
    pub command: &'static str,
}

const fn quest(deed: Deed, times: u32, command: &'static str) -> Quest {
    Quest { deed, times, command }
}

/// One list for each game, in the order in which they teach it. The first is for the first
/// day only, since a catch needs a ball. A day's steel pays for one clash.
const COURSES: [&[Quest]; 3] = [
    &[
        quest(Deed::Duel, 1, "duel"),
        quest(Deed::Puzzle, 1, "puzzle"),
        quest(Deed::DuelWon, 1, "duel"),
        quest(Deed::Puzzle, 1, "puzzle"),
        quest(Deed::Duel, 3, "duel"),
    ],
    &[
        quest(Deed::Caught, 1, "catch"),
        quest(Deed::Wild, 2, "catch"),
        quest(Deed::GymWon, 1, "gym"),
        quest(Deed::Match, 1, "match"),
    ],
    &[quest(Deed::Clash, 1, "battle")],
];

/// A player's quests on one day.
#[derive(Clone, Copy)]
pub struct Log {
    pub day: Day,
    pub round: usize,
    pub progress: [u32; 3],
    pub done_this_week: u32,
}

impl Log {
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

    pub fn quests(&self) -> [Quest; 3] {
        let later = |course: &[Quest]| {
            self.round.checked_sub(1).and_then(|round| round.checked_rem(course.len() - 1))
        };
        COURSES.map(|course| course[later(course).map_or(0, |place| place + 1)])
    }

    /// The place of the open quest that the deed counts for.
    pub fn wanting(&self, deed: Deed) -> Option<usize> {
        self.quests()
            .iter()
            .zip(self.progress)
            .position(|(quest, done)| quest.deed == deed && done < quest.times)
    }
}

pub fn is_ever_wanted(deed: Deed) -> bool {
    COURSES.iter().copied().flatten().any(|quest| quest.deed == deed)
}
