mod field;
mod game;
mod habits;

#[cfg(test)]
mod simulation;

pub use field::{Choice, Field, Fighter, TEAM, attack_of, strike};
pub use game::{Game, Turn};
pub use habits::Habit;
