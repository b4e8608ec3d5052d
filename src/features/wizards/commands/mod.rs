pub mod bets;
pub mod challenge;
pub mod duel;
mod play;
pub mod roster;
