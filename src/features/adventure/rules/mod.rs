//! The rules that only the adventure needs. A trainer's state and legal choices are in
//! `shared/pokemon/rules`, because other features use them too.

mod adventure;
mod advice;
mod journey;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

pub use adventure::{Circumstances, DAILY_EARNINGS, LURED_ODDS, Report};
pub use advice::PROMISING_PERCENT;
pub use journey::starters_of;
