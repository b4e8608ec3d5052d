//! The records that several features write to, and the events that they tell each other of.

pub mod accounts;
pub mod blocks;
pub mod challenges;
pub mod deeds;
pub mod events;
pub mod fights;
mod history;
pub mod ledger;
mod packing;
pub mod prices;
pub mod ratings;
pub mod scores;
pub mod settings;
pub mod sports;
pub mod stakes;
pub mod standings;
pub mod supplies;
mod upkeep;

pub use upkeep::feature;
