//! The model that the adventure, matches, the ranch, trades and visitors share.

pub mod buttons;
pub mod catches;
pub mod links;
pub mod pictures;
pub mod ranch;
mod rows;
pub mod rules;
pub mod sightings;
pub mod stats;
pub mod store;
pub mod throws;
pub mod wording;
