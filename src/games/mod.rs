//! The three games. They share the books, and know nothing of each other.
//!
//! Each has the same parts: `rules` (pure), `store` (SQL), `screens` (every sentence) and
//! `commands` (handlers that load, apply a rule, save and reply).

pub mod pokemon;
pub mod warriors;
pub mod wizards;

use anyhow::Result;

use crate::books::fights::Fight;
use crate::chat::picture::Panel;
use crate::chat::{Screen, Text};

/// A player's progress in one game, in words and for the profile picture.
pub struct Summary {
    pub text: Text,
    pub panel: Panel,
}

/// What the hall can do with a game's fight records.
pub struct Archive {
    /// The current version of the rules. Raise it when the same seed would give another fight.
    pub rules: u32,
    /// Shows nothing that is secret.
    pub show: fn(&Fight) -> Result<Screen>,
    /// Whether the fight goes the same way when it is played again.
    pub plays_the_same: fn(&Fight) -> Result<bool>,
    /// Removes all that one side's player typed.
    pub anonymize: fn(&mut Fight, usize) -> Result<()>,
}
