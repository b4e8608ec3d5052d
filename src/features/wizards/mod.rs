//! Wizard duels, with exact odds and fair bets.

mod actions;
mod commands;
mod front;
mod kinds;
mod options;
mod pictures;
mod puzzle;
mod rivals;
mod rules;
mod scores;
mod screens;
mod sport;
mod stats;
mod store;
mod upsets;

use anyhow::{Result, ensure};

use crate::chat::Audience::{All, You};
use crate::db::Reader;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Game, NextStep, ProfilePanel, Table, Topic};
use crate::features::shared::looks::FindCompanion;
use crate::features::shared::progress::rewards::Course::Together;
use crate::ids::PlayerId;
use crate::words::t;
use commands::{bets, challenge, champion, duel, roster};

pub fn feature() -> Feature {
    let duels = Feature::new("wizards")
        .command("duel", All, duel::duel)
        .also_on_members()
        .command("odds", All, duel::odds)
        .command("wizard create", All, roster::create)
        .command("wizard custom", All, roster::custom)
        .command("wizard champion", You, champion::open)
        .command("wizard list", You, roster::list)
        .command("wizard use", You, roster::activate)
        .command("wizard retire", You, roster::retire)
        .suggesting(|db, me, typed| Box::pin(roster::suggest(db, me, typed)))
        .action(champion::rebuild)
        .action(duel::sort)
        .action(duel::club)
        .action(roster::pick)
        .action(roster::keep)
        .action(challenge::accept)
        .action(challenge::confirm)
        .action(challenge::rematch)
        .action(bets::back)
        .action(bets::bet)
        .listener(scores::rank)
        .listener(upsets::hear)
        .with(upsets::MOMENT)
        .with_all(stats::TITLES)
        .with_all(stats::QUESTS)
        .with(Together.quest(stats::DUEL, 1, "duel", || t!("quest-duel-a-member")))
        .with(stats::CUP_RULE)
        .with(scores::BOARD)
        .with(kinds::DUEL)
        .with(kinds::CHALLENGE)
        .with(sport::SPORT)
        .with(front::TOWER)
        .with(Game { feature: "wizards", button: screens::game_button })
        .with(Topic { word: "wizards", title: || t!("duel-help-title"), page: |_| screens::help() })
        .with(NextStep(|db, me| Box::pin(scores::next_step(db, me))))
        .with(FindCompanion(|db, account| Box::pin(scores::companion(db, account))))
        .with(ProfilePanel(|db, account| Box::pin(scores::panel(db, account))))
        .with(Table::personal("wizards"))
        .with(Table::personal("duelists").hiding(&["club_wizard"]))
        .with(Audit::Player(|db, player| Box::pin(audit(db, player))));
    puzzle::add_to(rivals::add_to(duels))
}

async fn audit(db: &mut Reader, player: PlayerId) -> Result<()> {
    let Some(roster) = store::load(db, player).await? else { return Ok(()) };
    ensure!(roster.places_taken() <= rules::MAX_WIZARDS, "too many wizards");
    ensure!(roster.wizards.len() <= roster.places_taken() + 1, "more than one champion");
    Ok(())
}
