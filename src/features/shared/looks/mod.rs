//! Each member's character, and what they can wear.

mod character;
mod company;
pub mod wardrobe;

pub use character::{Character, FEATURES, SKINS, characters};
pub use company::{Companion, Company, FindCompanion};

use crate::engine::Feature;
use crate::engine::extensions::Table;

pub fn feature() -> Feature {
    Feature::new("looks").with(Table::personal("purchases"))
}
