mod field;
mod game;
mod habits;

#[cfg(test)]
mod simulation;

pub use field::{Choice, Field, Fighter, TEAM};
pub use game::{Game, Turn};
pub use habits::Habit;
