//! Twelve rivals each show their build. The player answers with their champion, once a day, and
//! sees the odds only afterwards.

mod fight;
mod rules;
mod screens;
pub mod store;

use crate::engine::Feature;
use crate::engine::extensions::{Table, Waiting};

pub fn add_to(feature: Feature) -> Feature {
    feature
        .action(fight::meet)
        .action(fight::prepare)
        .action(fight::fight)
        .with(Waiting { order: 50, find: |db, me| Box::pin(fight::waiting(db, me)) })
        .with(Table::personal("rivals"))
}
