//! What spans the games.

pub mod audit;
mod boards;
mod daily;
mod help;
mod house_cup;
mod offers;
mod privacy;
mod profile;
mod replay;
mod settings;
pub mod upkeep;

pub use help::game_buttons;

use crate::context::Feature;
use crate::games::{pokemon, warriors, wizards};

/// Every command and button that there is.
pub static FEATURES: &[&Feature] = &[
    &wizards::FEATURE,
    &pokemon::FEATURE,
    &warriors::FEATURE,
    &daily::FEATURE,
    &profile::FEATURE,
    &boards::FEATURE,
    &replay::FEATURE,
    &help::FEATURE,
    &privacy::FEATURE,
    &settings::FEATURE,
    &offers::FEATURE,
    #[cfg(test)]
    &crate::testing::FAULTY,
];
