//! What a stake wins, so that every bet is fair.

use crate::chat::Screen;
use crate::features::shared::hall::daily_button;
use crate::words::t;

/// This is the most that one coin can win on one fight, which it does at a chance of 5%.
pub const LONGEST_ODDS: i64 = 19;
const USUAL_STAKES: [i64; 5] = [5, 10, 25, 50, 100];
/// Adding this keeps a win that is a whole number on paper from being rounded down too far.
pub const ROUNDING_ERROR: f64 = 1e-9;

pub fn exact_win(stake: i64, chance: f64) -> f64 {
    stake as f64 * (1.0 - chance) / chance + ROUNDING_ERROR
}

/// The win is rounded down, so that nobody gains from the bank on average.
pub fn fair_win(stake: i64, chance: f64) -> i64 {
    exact_win(stake, chance) as i64
}

/// Returns the stakes to offer a player who may stake at most `most` coins.
pub fn usual_stakes(most: i64) -> Vec<i64> {
    let mut stakes: Vec<i64> = USUAL_STAKES.iter().map(|&stake| stake.min(most)).collect();
    stakes.dedup();
    stakes
}

pub fn none_fits(coins: i64) -> Screen {
    Screen::notice(t!("bet-none-fits", coins)).buttons([daily_button()])
}
