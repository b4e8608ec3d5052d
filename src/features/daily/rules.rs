use crate::calendar::Day;

const BASE_COINS: i64 = 20;
const COINS_A_STREAK_DAY: i64 = 2;
const MAX_PAID_STREAK: u32 = 10;
/// One missed day does not end a streak.
const MAX_GAP_DAYS: i64 = 2;

#[derive(Clone, Copy)]
pub struct Streak {
    /// The player last collected the coins on this day.
    pub day: Day,
    pub days: u32,
}

impl Streak {
    /// Returns the streak's length in days, or 0 if the streak has lapsed.
    pub fn live_on(self, today: Day) -> u32 {
        if today.0 - self.day.0 <= MAX_GAP_DAYS { self.days } else { 0 }
    }

    pub fn extended(self, today: Day) -> Self {
        Self { day: today, days: self.live_on(today) + 1 }
    }
}

/// The first day of a streak pays the base amount, and each later day pays more, up to a limit.
pub fn pay_for(streak: u32) -> i64 {
    let bonus_days = streak.saturating_sub(1).min(MAX_PAID_STREAK);
    BASE_COINS + COINS_A_STREAK_DAY * i64::from(bonus_days)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_adds_2_a_day_for_up_to_10_days() {
        assert_eq!([1, 2, 11, 12, 400].map(pay_for), [20, 22, 40, 40, 40]);
    }
}
