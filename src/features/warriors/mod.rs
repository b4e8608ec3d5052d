//! Warriors whose weapons wear down: rosters, the arena, wars and scripts.

mod actions;
mod commands;
mod front;
mod kinds;
mod options;
mod pictures;
mod rules;
mod scores;
mod screens;
pub mod script;
mod sport;
mod stats;
mod store;

use anyhow::{Result, ensure};

use crate::chat::Audience::{All, You};
use crate::db::Reader;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Game, ProfilePanel, Table, Topic};
use crate::features::shared::looks::FindCompanion;
use crate::ids::PlayerId;
use crate::words::t;
use commands::{arena, battle, roster, scripts, war};

pub fn feature() -> Feature {
    Feature::new("warriors")
        .command("battle", All, battle::battle)
        .command("warrior create", You, roster::create)
        .command("warrior status", You, roster::status)
        .command("warrior bury", You, roster::bury)
        .command("warrior script", All, scripts::run)
        .command("war", All, war::war)
        .suggesting(|db, me, typed| Box::pin(roster::suggest(db, me, typed)))
        .action(arena::enter)
        .action(battle::forge_and_challenge)
        .action(battle::consider)
        .action(battle::accept)
        .action(battle::rematch)
        .action(war::rematch)
        .action(war::open)
        .action(war::adjust)
        .action(war::seal)
        .with_all(stats::TITLES)
        .with_all(stats::QUESTS)
        .with_all(stats::VICTORIES)
        .with(scores::BOARD)
        .with(kinds::BATTLE)
        .with(kinds::WAR)
        .with(kinds::BATTLE_CHALLENGE)
        .with(kinds::WAR_CHALLENGE)
        .with(sport::SPORT)
        .with(front::GATE)
        .with(Game { feature: "warriors", button: screens::game_button })
        .with(Topic {
            word: "warriors",
            title: || t!("warriors-help-title"),
            page: |_| screens::help(),
        })
        .with(FindCompanion(|db, account| Box::pin(scores::companion(db, account))))
        .with(ProfilePanel(|db, account| Box::pin(scores::panel(db, account))))
        .with(Table::personal("armories").hiding(&["challenger"]))
        .with(Table::personal("warriors"))
        .with(Audit::Player(|db, player| Box::pin(audit(db, player))))
}

async fn audit(db: &mut Reader, player: PlayerId) -> Result<()> {
    let Some(armory) = store::load(db, player).await? else { return Ok(()) };
    ensure!(armory.roster.len() <= rules::MAX_WARRIORS, "too many warriors");
    let is_too_strong =
        |owned: &store::Owned| owned.warrior.strength() > (*rules::FORGEABLE.end()).into();
    ensure!(!armory.roster.iter().any(is_too_strong), "a weapon is stronger than any forge makes");
    Ok(())
}
