//! Wizard duels, with exact odds and fair bets.

mod commands;
mod rules;
mod screens;
mod store;

use anyhow::Result;

pub use commands::FEATURE;
pub use screens::help;

use super::{Archive, Summary};
use crate::books::Game;
use crate::books::fights::Fight;
use crate::chat::{Name, PlayerId};
use crate::context::Player;
use crate::db::Conn;
use crate::dice::ChaCha;
use rules::Duel;

const RULES: (Game, u32) = (Game::Duel, 1);

pub static ARCHIVE: Archive = Archive {
    rules: RULES.1,
    show: |fight| Ok(screens::duel::result(&fight.record()?)),
    plays_the_same,
    anonymize,
};

fn plays_the_same(fight: &Fight) -> Result<bool> {
    let duel: Duel = fight.record()?;
    let again =
        fight.seal.as_ref().map(|(seed, _)| rules::fight(&duel.wizards, &mut ChaCha::new(*seed)));
    Ok(again == Some(duel.rounds))
}

fn anonymize(fight: &mut Fight, side: usize) -> Result<()> {
    let name = fight.names[side].clone();
    fight.edit_record(|duel: &mut Duel| {
        let wizard = &mut duel.wizards[side];
        (wizard.name, wizard.color) = (name, Name::fitted("gray"));
        wizard.spells.iter_mut().for_each(|spell| spell.name = Name::fitted("a forgotten spell"));
    })
}

pub async fn summary(db: &mut Conn, player: &Player) -> Result<Summary> {
    Ok(screens::roster::summary(player, store::load(db, player.id).await?.as_ref()))
}

/// What is stored but not yet revealed, as table and column.
pub const SECRETS: &[(&str, &str)] = &[("duelists", "club_wizard")];

/// Fails if the player's rows break a rule.
pub async fn audit(db: &mut Conn, player: PlayerId) -> Result<()> {
    let Some(roster) = store::load(db, player).await? else { return Ok(()) };
    anyhow::ensure!(roster.wizards.len() <= rules::MAX_WIZARDS, "too many wizards");
    Ok(())
}
