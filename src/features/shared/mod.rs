//! The models and screens that several features share. Any feature may import these, and they import
//! no feature.

pub mod alerts;
pub mod contests;
pub mod hall;
mod history;
pub mod house;
pub mod looks;
pub mod member_rows;
pub mod news;
pub mod pokemon;
pub mod progress;
pub mod sharing;
pub mod species;
pub mod spending;
pub mod troubles;
pub mod world;
pub mod zones;

use crate::engine::Feature;

pub fn features() -> [Feature; 9] {
    [
        world::feature(),
        looks::feature(),
        spending::feature(),
        progress::feature(),
        contests::feature(),
        contests::rivalries::feature(),
        history::feature(),
        news::feature(),
        alerts::feature(),
    ]
}
