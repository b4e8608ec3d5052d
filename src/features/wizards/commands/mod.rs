pub mod bets;
pub mod challenge;
pub mod duel;
pub mod play;
pub mod roster;
