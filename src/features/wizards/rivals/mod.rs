//! Twelve rivals each show their build, and the player answers it. A win brings the next rival a day later.

mod fight;
mod rules;
mod screens;
pub mod store;

use crate::engine::Feature;
use crate::engine::extensions::{Rank, Shortcut, Table, Waiting};

pub fn add_to(feature: Feature) -> Feature {
    feature
        .action(fight::meet)
        .action(fight::prepare)
        .action(fight::fight)
        .with(Waiting { rank: Rank::SecondDay, find: |db, me| Box::pin(fight::waiting(db, me)) })
        .with(Shortcut(super::screens::rivals_button))
        .with(Table::personal("rivals"))
}
