mod club;
mod duel;
mod odds;
mod price;
pub mod regulation;
mod spells;
mod wizard;

pub use club::contest_for;
pub use duel::{Duel, Round, fight, winner};
pub use odds::Odds;
pub use price::{Unpriced, bank_win, opponent_stake};
pub use spells::{Flaw, MAX_POWER, MAX_SPELLS, PUZZLE_SPELLS, Spell};
pub use wizard::{ATTACK, DEFAULT_HEALTH, HEALTH, MAX_WIZARDS, POTION_HEALTH, Wizard};
