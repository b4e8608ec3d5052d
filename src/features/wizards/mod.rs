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
mod secret_build;
mod sport;
mod stats;
mod store;
mod upsets;

use anyhow::{Result, ensure};

use crate::chat::Audience::{All, You};
use crate::db::Reader;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Game, ProfilePanel, Rank, Shortcut, Table, Topic, Waiting};
use crate::features::shared::looks::FindCompanion;
use crate::ids::PlayerId;
use crate::words::t;
use commands::{bets, challenge, duel, roster};

pub fn feature() -> Feature {
    let duels = Feature::new("wizards")
        .command("duel", All, duel::duel)
        .also_on_members()
        .command("odds", All, duel::odds)
        .command("wizard create", All, roster::create)
        .command("wizard custom", All, roster::custom)
        .command("wizard champion", You, secret_build::open)
        .command("wizard list", You, roster::list)
        .command("wizard use", You, roster::activate)
        .command("wizard retire", You, roster::retire)
        .suggesting(|db, me, typed| Box::pin(roster::suggest(db, me, typed)))
        .action(secret_build::choose)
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
        .with_all(stats::VICTORIES)
        .with(scores::BOARD)
        .with(kinds::DUEL)
        .with(kinds::CHALLENGE)
        .with(sport::SPORT)
        .with(front::TOWER)
        .with(Game { feature: "wizards", button: screens::game_button })
        .with(Topic { word: "wizards", title: || t!("duel-help-title"), page: |_| screens::help() })
        .with(FindCompanion(|db, account| Box::pin(scores::companion(db, account))))
        .with(ProfilePanel(|db, account| Box::pin(scores::panel(db, account))))
        .with_all(["wizards", "secret_builds"].map(Table::personal))
        .with(Waiting {
            rank: Rank::Settings,
            find: |db, me| Box::pin(secret_build::waiting(db, me)),
        })
        .with(Shortcut(screens::secret_build_button))
        .with(Table::personal("duelists").hiding(&["club_wizard"]))
        .with(Audit::Player(|db, player| Box::pin(audit(db, player))));
    puzzle::add_to(rivals::add_to(duels))
}

async fn audit(db: &mut Reader, player: PlayerId) -> Result<()> {
    let Some(roster) = store::load(db, player).await? else { return Ok(()) };
    // An earlier release's champion may have stayed on as one wizard more.
    ensure!(roster.wizards.len() <= rules::MAX_WIZARDS + 1, "too many wizards");
    Ok(())
}
