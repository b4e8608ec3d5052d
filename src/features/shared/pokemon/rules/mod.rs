mod adventure;
mod advice;
mod choice;
mod fight;
mod journey;
mod map;
mod moves;
mod pokedex;
mod pokemon;
pub mod regions;
mod trainer;
pub mod wild;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

pub use adventure::{DAILY_EARNINGS, LURED_ODDS, Report, World};
pub use advice::PROMISING_PERCENT;
pub use choice::{Choice, Item, balls_in_a_restock};
pub use fight::{Called, End, Event, Fight, Team};
pub use journey::starters_of;
pub use map::{Direction, Map, SIDE, Spot, Tile};
pub use moves::Move;
pub use pokedex::{Pokedex, REGION_PRIZE};
pub use pokemon::{Origin, Pokemon, Tag, Tags};
pub use trainer::{Gift, MAX_PARTY, News, PEOPLE, Scene, TRAINER_HP, Trainer};
