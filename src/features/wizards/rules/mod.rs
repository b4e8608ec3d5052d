mod club;
mod duel;
mod odds;
mod price;
pub mod regulation;
mod wizard;

pub use club::contest_for;
pub use duel::{Duel, Round, fight, winner};
pub use odds::Odds;
pub use price::{Unpriced, bank_win, opponent_stake};
pub use wizard::{
    ATTACK, DEFAULT_HEALTH, Flaw, HEALTH, MAX_POWER, MAX_SPELLS, MAX_WIZARDS, POTION_HEALTH, Spell,
    Wizard,
};
