//! Twelve rivals each show their build. The player answers with their champion, once a day, and
//! sees the odds only afterwards.

mod fight;
mod rules;
mod screens;
pub mod store;

use crate::engine::Feature;
use crate::engine::parts::{NextStep, Table};

pub fn add_to(feature: Feature) -> Feature {
    feature
        .action(fight::meet)
        .action(fight::prepare)
        .action(fight::fight)
        .with(NextStep(|db, me| Box::pin(fight::next_step(db, me))))
        .with(Table::personal("rivals"))
}
