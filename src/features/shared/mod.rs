//! The models and screens that several features share. Any feature may import these, and they import
//! no feature.

pub mod contests;
mod history;
pub mod house;
pub mod looks;
pub mod pokemon;
pub mod progress;
pub mod species;
pub mod spending;

use crate::engine::Feature;

pub fn features() -> [Feature; 6] {
    [
        looks::feature(),
        spending::feature(),
        progress::feature(),
        contests::feature(),
        contests::rivalries::feature(),
        history::feature(),
    ]
}
