//! The scenes of the adventure.

mod collection;
mod fights;
mod map;

pub use collection::{A_POKEDEX_PAGE, hall_of_fame, party, pokedex, starters};
pub use fights::{Badge, badge, fight};
pub use map::map;
