//! The Pokémon adventure: a fogged map, a party of six, and a gym on every level.

mod commands;
mod rules;
mod screens;
mod store;

use anyhow::Result;

pub use commands::FEATURE;
pub use screens::help;

use super::{Archive, Summary};
use crate::chat::{Button, PlayerId, Text};
use crate::context::Player;
use crate::db::Conn;
use rules::Fight;

const RULES: u32 = 1;

pub static ARCHIVE: Archive = Archive {
    rules: RULES,
    show: |record| Ok(screens::fight::replay(&record.record()?)),
    plays_the_same: |record| Ok(record.record::<Fight>()?.plays_the_same()),
    // Nobody shares these fights, so they are deleted with their player.
    anonymize: |_, _| Ok(()),
};

/// What is stored but not yet revealed, as table and column.
pub const SECRETS: &[(&str, &str)] =
    &[("trainers", "map"), ("trainers", "gym"), ("trainers", "scene")];

pub async fn summary(db: &mut Conn, player: &Player) -> Result<Summary> {
    let saved = store::load(db, player.id).await?;
    let caught = store::pokedex(db, player.id).await?.values().filter(|&&caught| caught).count();
    Ok(screens::party::summary(player, saved.as_ref().map(|saved| &saved.trainer), caught))
}

pub async fn next_step(db: &mut Conn, player: PlayerId) -> Result<(Text, Button)> {
    Ok(screens::next_step(store::load(db, player).await?.as_ref().map(|saved| &saved.trainer)))
}

/// Fails if the player's rows break a rule.
pub async fn audit(db: &mut Conn, player: PlayerId) -> Result<()> {
    let Some(saved) = store::load(db, player).await? else { return Ok(()) };
    anyhow::ensure!(saved.earned <= rules::DAILY_EARNINGS, "the adventure paid too much in a day");
    Ok(())
}
