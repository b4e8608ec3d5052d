//! In the Pokémon adventure, a trainer explores a fogged map with a party of up to six, and beats a
//! gym on every level.

mod actions;
mod commands;
mod journey;
mod kinds;
mod nickname;
mod pictures;
mod pokedex;
mod rules;
mod scores;
mod screens;
mod stats;

use anyhow::Result;

use crate::chat::Audience::All;
use crate::db::Reader;
use crate::engine::extensions::{Audit, Game, ProfilePanel, Table, Topic};
use crate::engine::{Caller, Feature, Tx};
use crate::features::shared::looks::FindCompanion;
use crate::features::shared::pokemon::buttons::game_button;
use crate::features::shared::pokemon::{catches, store};
use crate::features::shared::world::switch::Shelf;
use crate::ids::PlayerId;
use crate::words::t;
use actions::Goal;

const SECRETS: &[&str] = &["map", "gym", "scene"];

pub fn feature() -> Feature {
    Feature::new("pokemon")
        .command("catch", All, async |tx: &mut Tx, me: &Caller, ()| {
            commands::go(tx, me, Goal::Catch).await
        })
        .command("explore", All, async |db: &mut Reader, me: &Caller, ()| {
            commands::look(db, me, Goal::Map).await
        })
        .command("gym", All, async |tx: &mut Tx, me: &Caller, ()| {
            commands::go(tx, me, Goal::Gym).await
        })
        .command("party", All, async |db: &mut Reader, me: &Caller, ()| {
            commands::look(db, me, Goal::Party).await
        })
        .command("pokedex", All, pokedex::open)
        .command("nickname", All, nickname::give)
        .suggesting(|db, me, typed| Box::pin(nickname::suggest(db, me, typed)))
        .action(pokedex::browse)
        .action(commands::start)
        .action(commands::choose)
        .action(commands::tend)
        .action(commands::show)
        .action(commands::show_log)
        .action(commands::share)
        .with_all([catches::MOMENT, scores::BADGE])
        .action(journey::plan)
        .action(journey::ask)
        .action(journey::begin)
        .with_all(stats::TITLES)
        .with_all(stats::QUESTS)
        .with_all(stats::VICTORIES)
        .with(scores::BOARD)
        .with(kinds::WILD)
        .with(kinds::GYM)
        .with(kinds::LURE)
        .with(Game { feature: "pokemon", button: game_button })
        .with(Topic { word: "pokemon", title: || t!("poke-help-title"), page: |_| screens::help() })
        .with(FindCompanion(|db, account| Box::pin(scores::companion(db, account))))
        .with(ProfilePanel(|db, account| Box::pin(scores::panel(db, account))))
        .with(Table::personal("trainers").hiding(SECRETS))
        .with_all(["pokemon", "pokedex", "full_regions"].map(Table::personal))
        .with(Shelf::new("trainers", Table::personal("away_trainers").hiding(SECRETS)))
        .with(Shelf::new("pokemon", Table::personal("away_pokemon")))
        .with(Shelf::new("pokedex", Table::personal("away_pokedex")))
        .with(Shelf::new("full_regions", Table::personal("away_full_regions")))
        .with(
            Shelf::new("standings", Table::personal("away_standings"))
                .only_where("board = 'stars'"),
        )
        .with(Shelf::new("news", Table::personal("away_news")).only_where("kind = 'catch'"))
        .with(Audit::Player(|db, player| Box::pin(audit(db, player))))
        .with(Audit::Query("in two places at once is Pokémon", store::DOUBLED))
}

/// Audits a player by loading their trainer, which checks everything that is stored about them.
async fn audit(db: &mut Reader, player: PlayerId) -> Result<()> {
    store::load(db, player).await?;
    Ok(())
}
