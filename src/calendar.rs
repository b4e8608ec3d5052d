//! Points in time, dates, and the calendars that say which date it is for a member or a server.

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

/// A date, counted from 1970. It begins at another time in each zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Default)]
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

    /// Use this only for housekeeping. The game's days come from a [`Calendar`].
    pub fn utc_day(self) -> Day {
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

    pub fn date(self) -> Date {
        TimeZone::UTC.to_datetime(Time(self.0 * SECONDS_A_DAY).timestamp()).date()
    }

    /// Counts from 0 for Monday.
    pub fn weekday(self) -> u32 {
        (self.0 - self.week().monday().0) as u32
    }

    pub fn week(self) -> Week {
        Week((self.0 + DAYS_FROM_MONDAY_TO_DAY_ZERO).div_euclid(7))
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0 + days)
    }
}

impl Week {
    pub fn monday(self) -> Day {
        Day(self.0 * 7 - DAYS_FROM_MONDAY_TO_DAY_ZERO)
    }

    pub fn sunday(self) -> Day {
        self.monday().plus(6)
    }
}

/// Says which day it is for one member or server. Its days never go back, whatever zone it moves to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calendar {
    /// This is an IANA name, such as `Europe/Berlin`. Without one, days turn at midnight UTC.
    pub zone_name: Option<String>,
    /// It was this day when the zone last changed, and it stays this day at least until `kept_until`.
    pub kept_day: Day,
    pub kept_until: Time,
}

impl Calendar {
    /// The dates in two zones differ by at most this many days.
    pub const WIDEST_GAP: i64 = 2;

    pub fn in_zone(zone_name: Option<String>) -> Self {
        Self { zone_name, ..Self::default() }
    }

    pub fn zone(&self) -> TimeZone {
        self.zone_name.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }

    /// Returns the date on the wall. Just after a change of zone, [`Self::today`] may differ from it.
    pub fn date_at(&self, time: Time) -> Day {
        Time(time.0 + i64::from(self.zone().to_offset(time.timestamp()).seconds())).utc_day()
    }

    pub fn today(&self, now: Time) -> Day {
        let date = self.date_at(now);
        let is_from_a_wrong_clock = self.kept_day > date.plus(Self::WIDEST_GAP);
        if is_from_a_wrong_clock {
            date
        } else if now < self.kept_until {
            self.kept_day
        } else {
            date.max(self.kept_day)
        }
    }

    pub fn start_of(&self, day: Day) -> Time {
        let midnight = self.zone().to_timestamp(day.date().at(0, 0, 0, 0));
        midnight.map_or(Time(day.0 * SECONDS_A_DAY), |midnight| Time(midnight.as_second()))
    }

    pub fn end_of(&self, day: Day) -> Time {
        let midnight = self.start_of(day.plus(1));
        if day == self.kept_day { midnight.max(self.kept_until) } else { midnight }
    }

    /// Moves to another zone. Today lasts at least as long as it would have, so nothing that was begun
    /// today is cut short.
    pub fn moved_to(&self, zone_name: String, now: Time) -> Self {
        let today = self.today(now);
        Self { zone_name: Some(zone_name), kept_day: today, kept_until: self.end_of(today) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const HOUR: i64 = 3600;
    const MONDAY: Time = Time(1_767_571_200);

    fn calendar(zone: &str) -> Calendar {
        Calendar::in_zone(Some(zone.to_owned()))
    }

    #[test]
    fn days_and_weeks_turn_at_the_zones_own_midnight() {
        assert_eq!(MONDAY.utc_day().year_month_day(), [2026, 1, 5]);
        let monday = MONDAY.utc_day();
        assert_eq!(
            (monday.week().monday(), monday.plus(-1).week().sunday()),
            (monday, monday.plus(-1))
        );
        let new_york = calendar("America/New_York");
        let midnight = Time(MONDAY.0 + 5 * HOUR);
        assert_eq!(new_york.end_of(monday.plus(-1)), midnight);
        assert_eq!(
            [midnight.0 - 1, midnight.0].map(|now| new_york.today(Time(now))),
            [monday.plus(-1), monday]
        );
    }

    #[test]
    fn a_day_on_which_the_clocks_change_is_shorter_or_longer_even_if_it_has_no_midnight() {
        let hours = |zone: &str, utc_noon: &str| {
            let day = Time(utc_noon.parse::<Timestamp>().unwrap().as_second()).utc_day();
            (calendar(zone).end_of(day).0 - calendar(zone).start_of(day).0) / HOUR
        };
        assert_eq!(hours("Europe/Berlin", "2027-03-28T12:00Z"), 23);
        assert_eq!(hours("Pacific/Auckland", "2027-04-04T12:00Z"), 25);
        assert_eq!(hours("Asia/Beirut", "2025-03-30T12:00Z"), 23);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn no_change_of_zone_takes_a_day_back_or_ends_it_before_its_time(
            moves in prop::collection::vec((0..4_usize, 0..30 * HOUR), 1..30)
        ) {
            let zones = ["Pacific/Kiritimati", "Etc/GMT+12", "Asia/Kolkata", "America/Los_Angeles"];
            let (mut calendar, mut now) = (Calendar::default(), MONDAY);
            for (zone, wait) in moves {
                let (today, end) = (calendar.today(now), calendar.end_of(calendar.today(now)));
                calendar = calendar.moved_to(zones[zone].to_owned(), now);
                prop_assert_eq!([now, Time(end.0 - 1)].map(|time| calendar.today(time)), [today; 2]);
                prop_assert!(calendar.today(calendar.end_of(today)) > today);
                now = Time(now.0 + wait);
                prop_assert!(calendar.today(now) >= today);
                prop_assert!((calendar.today(now).0 - now.utc_day().0).abs() <= 1);
            }
        }
    }
}
