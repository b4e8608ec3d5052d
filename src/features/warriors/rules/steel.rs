use std::ops::RangeInclusive;

use crate::calendar::Day;

pub const FULL_STEEL: u32 = 100;
pub const DAILY_STEEL: u32 = 30;
/// A new weapon can have any of these strengths, and costs as much steel as its strength.
pub const FORGEABLE: RangeInclusive<u32> = 1..=50;

/// A player's steel, which grows back every day. `amount` includes the growth up to `day`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steel {
    pub amount: u32,
    pub day: Day,
}

impl Steel {
    pub fn on(self, today: Day) -> u32 {
        let days = (today.0 - self.day.seen_from(today).0).clamp(0, FULL_STEEL.into()) as u32;
        // A stored amount above the cap is kept.
        (self.amount + days * DAILY_STEEL).min(FULL_STEEL).max(self.amount)
    }

    /// Returns `false`, and spends nothing, if there is not enough steel.
    pub fn spend(&mut self, today: Day, cost: u32) -> bool {
        let Some(amount) = self.on(today).checked_sub(cost) else { return false };
        *self = Self { amount, day: today.or_later(self.day) };
        true
    }

    pub fn refund(&mut self, today: Day, amount: u32) {
        let before = self.on(today);
        let amount = (before + amount).min(FULL_STEEL).max(before);
        *self = Self { amount, day: today.or_later(self.day) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steel_regrows_by_30_a_day_up_to_100() {
        let mut steel = Steel { amount: 100, day: Day(5) };
        assert!(steel.spend(Day(9), 95) && !steel.spend(Day(9), 6));
        assert_eq!(
            [8, 9, 10, 12, 13, 9999].map(|day| steel.on(Day(day))),
            [5, 5, 35, 95, 100, 100]
        );
    }

    #[test]
    fn a_refund_after_midnight_does_not_pass_the_cap() {
        let mut steel = Steel { amount: 10, day: Day(5) };
        for expected in [70, 100, 100] {
            steel.refund(Day(6), 30);
            assert_eq!(steel.amount, expected);
        }
    }

    #[test]
    fn steel_that_was_spent_under_a_wrong_clock_grows_back() {
        let mut steel = Steel { amount: 0, day: Day(370) };
        assert!(steel.spend(Day(5), 30));
        assert_eq!([5, 6].map(|day| steel.on(Day(day))), [0, 30]);
    }
}
