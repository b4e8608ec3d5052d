use std::ops::RangeInclusive;

use crate::calendar::Day;

pub const FULL_STEEL: u32 = 100;
pub const DAILY_STEEL: u32 = 30;
/// A weapon costs its strength.
pub const FORGEABLE: RangeInclusive<u32> = 1..=50;

/// An amount, and the day up to which its regrowth is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steel {
    pub amount: u32,
    pub day: Day,
}

impl Steel {
    pub fn on(self, today: Day) -> u32 {
        let days = (today.0 - self.day.0).clamp(0, FULL_STEEL.into()) as u32;
        // A refund may have left more than regrowth would.
        (self.amount + days * DAILY_STEEL).min(FULL_STEEL).max(self.amount)
    }

    /// Whether there was enough.
    pub fn spend(&mut self, today: Day, cost: u32) -> bool {
        let left = self.on(today).checked_sub(cost);
        left.map(|amount| *self = Self { amount, day: today.max(self.day) }).is_some()
    }

    pub fn refund(&mut self, today: Day, amount: u32) {
        *self = Self { amount: self.on(today) + amount, day: today.max(self.day) };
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
    fn a_refund_is_never_cut_short() {
        let mut steel = Steel { amount: 70, day: Day(5) };
        steel.refund(Day(6), 30);
        assert_eq!(steel.on(Day(20)), 130);
    }
}
