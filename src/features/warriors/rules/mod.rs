mod arena;
mod steel;
mod war;
mod warrior;

pub use arena::{CLOSE_WIN, CLOSEST_WIN, Challenger, Look, prize, recruit};
pub use steel::{DAILY_STEEL, FORGEABLE, FULL_STEEL, Steel};
pub use war::{CAPTAIN_PRIZE, Captain, Lane, Split, WAR_STEEL, War};
pub use warrior::{Battle, MAX_WARRIORS, Verdict, Warrior};
