mod adventure;
mod choice;
mod fight;
mod map;
mod moves;
mod pokemon;
mod trainer;

#[cfg(test)]
mod tests;

pub use adventure::{DAILY_EARNINGS, Report, World};
pub use choice::{Choice, Item};
pub use fight::{Called, End, Event, Fight, Team};
pub use map::{Direction, Map, SIDE, Spot, Tile};
pub use moves::Move;
pub use pokemon::{Pokemon, Tag};
pub use trainer::{Gift, MAX_PARTY, News, PEOPLE, Scene, TRAINER_HP, Trainer, starters};
