mod choice;
mod fight;
mod map;
mod moves;
mod pokedex;
mod pokemon;
pub mod regions;
mod trainer;
pub mod wild;

pub use choice::{Choice, Item, balls_in_a_restock};
pub use fight::{Called, End, Event, Fight, Play, Team};
pub use map::{Direction, Map, SIDE, Spot, Tile};
pub use moves::Move;
pub use pokedex::{Pokedex, REGION_PRIZE};
pub use pokemon::{Origin, Pokemon, Tag, Tags};
pub use trainer::{
    Gift, MAX_PARTY, News, PEOPLE, STARTING_BALLS, Scene, TRAINER_HP, Trainer, gym_pokemon,
};
