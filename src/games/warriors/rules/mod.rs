mod arena;
mod steel;
mod war;
mod warrior;

pub use arena::{Challenger, recruit};
pub use steel::{DAILY_STEEL, FORGEABLE, FULL_STEEL, Steel};
pub use war::{CAPTAIN_PRIZE, Captain, Split, WAR_STEEL, War, rate};
pub use warrior::{Battle, MAX_WARRIORS, Verdict, Warrior};
