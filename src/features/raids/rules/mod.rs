//! The rules of raids. They know the three games through their `RaidGame` parts. They also know
//! that a build at the beast begins with its type.

mod attack;
mod campaign;
mod outlook;
mod plan;
mod rule;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
mod total;
mod troop;
mod villains;

pub use attack::{Assault, Attack};
pub use campaign::Campaign;
pub use outlook::{Outlook, Party, from_millionths};
pub use plan::{Games, Plan, SMALLEST_PARTY, Siege};
pub use rule::{Force, Rule, type_in};
pub use villains::VILLAINS;

pub const MAX_RAIDERS: usize = 300;
pub const WIN_PRIZE: i64 = 20;
pub const ALL_THREE_PRIZE: i64 = 40;
