mod arena;
mod steel;
mod war;
mod warrior;

pub use arena::{Challenger, is_named_by_us, recruit};
pub use steel::{DAILY_STEEL, FORGEABLE, FULL_STEEL, Steel};
pub use war::{CAPTAIN_PRIZE, Captain, Lane, Split, WAR_STEEL, War};
pub use warrior::{Battle, MAX_WARRIORS, Verdict, Warrior};
