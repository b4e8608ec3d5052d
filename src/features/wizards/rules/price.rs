//! Works out how many coins a stake on a duel can win.

use crate::features::shared::spending::prices::{LONGEST_ODDS, ROUNDING_ERROR, exact_win};

#[derive(Debug, PartialEq)]
pub enum Unpriced {
    /// The chance is outside 5–95%.
    Lopsided,
    WinsNothing,
}

/// Returns the coins that the opponent must stake against a challenger with this stake and chance.
pub fn opponent_stake(stake: i64, chance: f64) -> Result<i64, Unpriced> {
    price(stake, chance, f64::round)
}

/// The win is rounded down, so that nobody gains from the bank on average.
pub fn bank_win(stake: i64, chance: f64) -> Result<i64, Unpriced> {
    price(stake, chance, f64::floor)
}

fn price(stake: i64, chance: f64, round: fn(f64) -> f64) -> Result<i64, Unpriced> {
    let least_chance = 1.0 / (LONGEST_ODDS + 1) as f64;
    if chance.min(1.0 - chance) < least_chance - ROUNDING_ERROR {
        return Err(Unpriced::Lopsided);
    }
    let win = round(exact_win(stake, chance)) as i64;
    if win > 0 { Ok(win) } else { Err(Unpriced::WinsNothing) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_round_and_the_bank_rounds_down() {
        assert_eq!((opponent_stake(10, 0.4359), bank_win(10, 0.4359)), (Ok(13), Ok(12)));
        assert_eq!(bank_win(10, 0.5 + 1e-14), Ok(10));
    }

    #[test]
    fn lopsided_and_worthless_stakes_have_no_price() {
        assert_eq!((bank_win(100, 0.05), bank_win(100, 0.95)), (Ok(1900), Ok(5)));
        assert_eq!(
            [0.049, 0.951].map(|p| bank_win(100, p)),
            [Err(Unpriced::Lopsided), Err(Unpriced::Lopsided)]
        );
        assert_eq!(bank_win(1, 0.6), Err(Unpriced::WinsNothing));
    }

    #[test]
    fn no_bet_against_the_bank_has_a_positive_expectation() {
        for chance in (50..=950).map(|thousandths| f64::from(thousandths) / 1000.0) {
            for stake in (1..=100).chain([10_000]) {
                let Ok(win) = bank_win(stake, chance) else { continue };
                assert!(
                    chance * win as f64 - (1.0 - chance) * stake as f64 <= 1e-8,
                    "{stake} at {chance}"
                );
            }
        }
    }
}
