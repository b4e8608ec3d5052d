mod arena;
mod steel;
mod war;
mod warrior;

pub use arena::{Challenger, has_our_weapon, name_and_epithet, recruit};
pub use steel::{DAILY_STEEL, FORGEABLE, FULL_STEEL, Steel};
pub use war::{CAPTAIN_PRIZE, Captain, Lane, Split, WAR_STEEL, War};
pub use warrior::{Battle, MAX_WARRIORS, Verdict, Warrior};
