const BASE_COINS: i64 = 20;
const COINS_A_STREAK_DAY: i64 = 2;
const MAX_PAID_STREAK: u32 = 10;
/// One missed day does not end a streak.
pub const DAYS_TO_MISS: i64 = 1;

/// The first day of a streak pays the base amount, and each later day pays more, up to a limit.
pub fn pay_for(streak: u32) -> i64 {
    let bonus_days = streak.saturating_sub(1).min(MAX_PAID_STREAK);
    BASE_COINS + COINS_A_STREAK_DAY * i64::from(bonus_days)
}

pub fn is_a_milestone(streak: u32) -> bool {
    streak == 3 || streak.is_multiple_of(5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_adds_2_a_day_for_up_to_10_days() {
        assert_eq!([1, 2, 11, 12, 400].map(pay_for), [20, 22, 40, 40, 40]);
    }
}
