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
    pub hour: u32,
}

impl Weekdays {
    pub fn contains(self, day: Weekday) -> bool {
        self.0 & (1 << day.to_monday_zero_offset()) != 0
    }
}

impl Schedule {
    /// Returns `None` only for a schedule without any weekday.
    pub fn next_after(self, now: Time, zone: &TimeZone) -> Option<Time> {
        self.around(now, zone).find(|&time| time > now)
    }

    pub fn latest_until(self, now: Time, zone: &TimeZone) -> Option<Time> {
        self.around(now, zone).take_while(|&time| time <= now).last()
    }

    /// Returns the scheduled times from a week before `now` to a week after. An hour that daylight
    /// saving skips comes an hour later, and an hour that it repeats comes only once.
    fn around(self, now: Time, zone: &TimeZone) -> impl Iterator<Item = Time> {
        let today = zone.to_datetime(now.timestamp()).date();
        (-7..=7).filter_map(move |days: i64| {
            let date = today.checked_add(jiff::Span::new().days(days)).ok()?;
            if !self.weekdays.contains(date.weekday()) {
                return None;
            }
            let on_the_wall_clock = date.at(self.hour.min(23) as i8, 0, 0, 0);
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
        let fridays = Schedule { weekdays: Weekdays(1 << 4), hour: 20 };
        let berlin = TimeZone::get("Europe/Berlin").unwrap();
        let winter = at("2027-03-26T19:00Z");
        assert_eq!(fridays.next_after(at("2027-03-22T00:00Z"), &berlin), Some(winter));
        assert_eq!(fridays.next_after(winter, &berlin), Some(at("2027-04-02T18:00Z")));
        assert_eq!(fridays.latest_until(at("2027-04-02T17:59Z"), &berlin), Some(winter));
    }

    #[test]
    fn an_hour_that_is_skipped_or_repeated_comes_once() {
        let nightly = Schedule { weekdays: Weekdays(0x7f), hour: 2 };
        let berlin = TimeZone::get("Europe/Berlin").unwrap();
        let next = |after| nightly.next_after(at(after), &berlin).unwrap();
        assert_eq!(next("2027-03-27T12:00Z"), at("2027-03-28T01:00Z"));
        assert_eq!(next("2027-10-30T12:00Z"), at("2027-10-31T00:00Z"));
        assert_eq!(next("2027-10-31T00:00Z"), at("2027-11-01T01:00Z"));
    }
}
