//! Days in a row on which a player has done something.

use std::time::Duration;

use crate::calendar::{Day, Time};
use crate::engine::Caller;

#[derive(Clone, Copy, Default)]
pub struct Streak {
    /// The streak was last extended on this day.
    pub day: Day,
    pub days: u32,
    /// A move to the east can skip a date, so a streak also lasts for as many hours as its days have.
    pub safe_until: Time,
}

impl Streak {
    /// Returns the streak's length, or 0 if more than `may_miss` days in a row have been missed.
    pub fn length(self, today: Day, now: Time, may_miss: i64) -> u32 {
        let is_alive = today <= self.day.plus(1 + may_miss) || now < self.safe_until;
        if is_alive { self.days } else { 0 }
    }

    pub fn extended(self, me: &Caller, may_miss: i64) -> Self {
        let day = me.today();
        let days = self.length(day, me.now(), may_miss) + 1;
        let whole_days = Duration::from_hours(24 * (1 + may_miss).cast_unsigned());
        Self { day, days, safe_until: me.end_of_today().plus(whole_days) }
    }
}
