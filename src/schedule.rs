//! Times that come round every week on a wall clock, such as "Fridays at 20:00 in Berlin".

use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use crate::calendar::Time;

/// A set of weekdays. It is stored as a number, in which Monday is the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weekdays(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub weekdays: Weekdays,
    /// Each hour of the day is a bit, and midnight is the lowest.
    pub hours: u32,
}

impl Weekdays {
    pub const ALL: Self = Self(0x7f);

    /// Weekdays are counted from 0 for Monday.
    pub const fn only(weekday: u32) -> Self {
        Self(1 << (weekday % 7))
    }

    pub const fn and(self, weekday: u32) -> Self {
        Self(self.0 | Self::only(weekday).0)
    }

    pub fn later_by(self, days: u32) -> Self {
        let shifted = self.0 << (days % 7);
        Self((shifted | shifted >> 7) & Self::ALL.0)
    }

    pub fn contains(self, day: Weekday) -> bool {
        self.0 & (1 << day.to_monday_zero_offset()) != 0
    }
}

impl Schedule {
    pub const fn new(weekdays: Weekdays, hour: u32) -> Self {
        Self { weekdays, hours: 0 }.and_at(hour)
    }

    pub const fn and_at(self, hour: u32) -> Self {
        Self { hours: self.hours | 1 << (hour % 24), ..self }
    }

    pub fn first_hour(self) -> u32 {
        self.hours.trailing_zeros()
    }

    pub fn times_a_day(self) -> u32 {
        self.hours.count_ones()
    }

    /// Returns the same hours, on the day before each of the weekdays.
    pub fn a_day_earlier(self) -> Self {
        Self { weekdays: self.weekdays.later_by(6), ..self }
    }

    /// Returns `None` only for a schedule without any weekday.
    pub fn next_after(self, now: Time, zone: &TimeZone) -> Option<Time> {
        self.around(now, zone).find(|&time| time > now)
    }

    /// Returns the scheduled times from a week before `now` to a week after. An hour that daylight
    /// saving skips comes an hour later, and an hour that it repeats comes only once.
    pub fn around(self, now: Time, zone: &TimeZone) -> impl Iterator<Item = Time> {
        let today = zone.to_datetime(now.timestamp()).date();
        let hours = (0..24).filter(move |hour: &i8| self.hours & 1 << hour != 0);
        let moments =
            (-7..=7).flat_map(move |days: i64| hours.clone().map(move |hour| (days, hour)));
        moments.filter_map(move |(days, hour)| {
            let date = today.checked_add(jiff::Span::new().days(days)).ok()?;
            if !self.weekdays.contains(date.weekday()) {
                return None;
            }
            let on_the_wall_clock = date.at(hour, 0, 0, 0);
            let moment = zone.to_timestamp(on_the_wall_clock).ok()?;
            Some(Time(moment.as_second()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(utc: &str) -> Time {
        Time(utc.parse::<jiff::Timestamp>().unwrap().as_second())
    }

    #[test]
    fn friday_at_eight_stays_at_eight_when_the_clocks_change() {
        let fridays = Schedule::new(Weekdays::only(4), 20);
        let berlin = TimeZone::get("Europe/Berlin").unwrap();
        let winter = at("2027-03-26T19:00Z");
        assert_eq!(fridays.next_after(at("2027-03-22T00:00Z"), &berlin), Some(winter));
        assert_eq!(fridays.next_after(winter, &berlin), Some(at("2027-04-02T18:00Z")));
    }

    #[test]
    fn the_day_before_monday_is_sunday_and_a_day_may_have_several_hours() {
        let eves = Schedule::new(Weekdays::only(0), 12).and_at(19).a_day_earlier();
        let next = |after| eves.next_after(at(after), &TimeZone::UTC).unwrap();
        assert_eq!(next("2027-03-22T00:00Z"), at("2027-03-28T12:00Z"));
        assert_eq!(next("2027-03-28T12:00Z"), at("2027-03-28T19:00Z"));
    }

    #[test]
    fn an_hour_that_is_skipped_or_repeated_comes_once() {
        let nightly = Schedule::new(Weekdays::ALL, 2);
        let berlin = TimeZone::get("Europe/Berlin").unwrap();
        let next = |after| nightly.next_after(at(after), &berlin).unwrap();
        assert_eq!(next("2027-03-27T12:00Z"), at("2027-03-28T01:00Z"));
        assert_eq!(next("2027-10-30T12:00Z"), at("2027-10-31T00:00Z"));
        assert_eq!(next("2027-10-31T00:00Z"), at("2027-11-01T01:00Z"));
    }
}
