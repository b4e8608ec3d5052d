//! The rules of raids. They know the three games only through their `RaidGame` parts.

mod attack;
mod campaign;
mod outlook;
mod plan;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
mod total;
mod villains;

pub use attack::{Assault, Attack};
pub use campaign::Campaign;
pub use outlook::{Outlook, Party, from_millionths};
pub use plan::{Games, Plan, Siege};
pub use villains::VILLAINS;

pub const MAX_RAIDERS: usize = 300;
pub const HOURS_TO_GATHER: i64 = 3;
pub const FRONTS_TO_WIN: usize = 2;
pub const WIN_PRIZE: i64 = 20;
pub const ALL_THREE_PRIZE: i64 = 40;

/// Returns whether a raid was fought before most of its server had a chance to join. Such a raid is
/// practice, so that one quick member cannot use up the day's raid or shrink the next keep.
pub fn is_hasty(plan: &Plan, raiders: usize, hours_open: i64) -> bool {
    2 * raiders < plan.turnout && hours_open < HOURS_TO_GATHER
}

pub fn prize(fronts_taken: usize) -> i64 {
    match fronts_taken {
        3 => ALL_THREE_PRIZE,
        FRONTS_TO_WIN => WIN_PRIZE,
        _ => 0,
    }
}
