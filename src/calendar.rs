//! Points in time, and the UTC days and weeks on which the game's limits reset.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

const SECONDS_A_DAY: i64 = 86_400;
/// Day 0 was a Thursday, and weeks start on Monday.
const DAYS_FROM_MONDAY_TO_DAY_ZERO: i64 = 3;

/// A point in time, in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Time(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Week(pub i64);

/// A calendar month, counted from January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season(pub i64);

impl Season {
    /// Nobody played in January 1970, so that month stands for all time.
    pub const ALL_TIME: Self = Self(0);

    pub fn year_and_month(self) -> (i64, i64) {
        (1970 + self.0.div_euclid(12), self.0.rem_euclid(12) + 1)
    }
}

impl Time {
    /// A time that no calendar can hold counts as the start of 1970.
    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.0).unwrap_or_default()
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(SECONDS_A_DAY))
    }

    pub fn plus(self, span: Duration) -> Self {
        Self(self.0 + span.as_secs() as i64)
    }

    pub fn minus(self, span: Duration) -> Self {
        Self(self.0 - span.as_secs() as i64)
    }
}

impl Day {
    /// Corrects a stored day that lies too far ahead. Two machines may disagree around midnight,
    /// but a day after tomorrow was written by a wrong clock, and counts as yesterday.
    pub fn seen_from(self, today: Self) -> Self {
        if self.0 > today.0 + 1 { Self(today.0 - 1) } else { self }
    }

    /// Returns whether a once-a-day action that was last done on this day is used up for today.
    pub fn covers(self, today: Self) -> bool {
        self.seen_from(today) >= today
    }

    /// Returns today (`self`), or the stored day if another machine has already begun tomorrow.
    pub fn or_later(self, stored: Self) -> Self {
        self.max(stored.seen_from(self))
    }

    pub fn season(self) -> Season {
        let [year, month, _] = self.year_month_day();
        Season(i64::from((year - 1970) * 12 + month - 1))
    }

    pub fn year_month_day(self) -> [i32; 3] {
        let date = self.date();
        [date.year().into(), date.month().into(), date.day().into()]
    }

    fn date(self) -> Date {
        TimeZone::UTC.to_datetime(self.start().timestamp()).date()
    }

    /// Counts from 0 for Monday.
    pub fn weekday(self) -> u32 {
        (self.0 - self.week().monday().0) as u32
    }

    pub fn week(self) -> Week {
        Week((self.0 + DAYS_FROM_MONDAY_TO_DAY_ZERO).div_euclid(7))
    }

    pub fn start(self) -> Time {
        Time(self.0 * SECONDS_A_DAY)
    }

    pub fn end(self) -> Time {
        Day(self.0 + 1).start()
    }
}

impl Week {
    pub fn monday(self) -> Day {
        Day(self.0 * 7 - DAYS_FROM_MONDAY_TO_DAY_ZERO)
    }

    pub fn end(self) -> Time {
        Week(self.0 + 1).monday().start()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_turn_on_monday_at_midnight_utc() {
        let monday = Time(1_767_571_200);
        assert_eq!(monday.day().year_month_day(), [2026, 1, 5]);
        assert_eq!(monday.day().week().monday(), monday.day());
        assert_eq!(Time(monday.0 - 1).day().week().end(), monday);
        assert_eq!(Time(monday.0 - 1).day().end(), monday);
    }
}
