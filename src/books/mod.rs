//! The records that all three games write to.

pub mod challenges;
pub mod cup;
pub mod fights;
pub mod ledger;
pub mod players;
pub mod settings;
pub mod stakes;

use crate::word_enum::word_enum;

word_enum! {
    pub enum Game { Duel = "duel", Wild = "wild", Gym = "gym", Battle = "battle", War = "war" }
}

impl Game {
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Duel => "🪄",
            Self::Wild => "🌿",
            Self::Gym => "🏟️",
            Self::Battle => "⚔️",
            Self::War => "🚩",
        }
    }
}
