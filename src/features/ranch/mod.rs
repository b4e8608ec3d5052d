//! `/ranch` is the collection: every Pokémon that a member owns outside the party.

mod actions;
mod commands;
mod filter;
mod pictures;
mod screens;

use anyhow::Result;

use crate::chat::Audience;
use crate::db::Reader;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Table};
use crate::features::shared::pokemon::ranch;
use crate::features::shared::world::switch::Shelf;
use crate::ids::PlayerId;

pub fn feature() -> Feature {
    Feature::new("pokemon")
        .command("ranch", Audience::All, commands::open)
        .action(commands::browse)
        .action(commands::inspect)
        .action(commands::take_along)
        .action(commands::release)
        .action(commands::tidy)
        .action(commands::make_room)
        .with_all(["ranches", "ranch"].map(Table::personal))
        .with(Shelf::new("ranches", Table::personal("away_ranches")))
        .with(Shelf::new("ranch", Table::personal("away_ranch")))
        .with(Audit::Query("the size of the ranch is wrong for player", ranch::WRONG_SIZES))
        .with(Audit::Player(|db, player| Box::pin(audit(db, player))))
}

/// Reading the ranch checks all that is stored about it.
async fn audit(db: &mut Reader, player: PlayerId) -> Result<()> {
    ranch::all(db, player).await?;
    Ok(())
}
