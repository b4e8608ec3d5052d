//! This module reports the best catch of the day to the morning post.

use anyhow::Result;

use super::rules::Pokemon;
use crate::db::Reader;
use crate::engine::Tx;
use crate::engine::extensions::Note;
use crate::features::shared::species;
use crate::features::shared::species::Rarity;
use crate::ids::PlayerId;
use crate::records::servers::news::{self, Edition};
use crate::words::{Name, t};

/// The detail of this news is the species.
const NEWS: &str = "catch";
const RARE: i64 = 1;
const SHINY: i64 = 2;

pub fn report(tx: &mut Tx, player: PlayerId, catch: &Pokemon) {
    let species = catch.species.name.as_str();
    if catch.is_shiny {
        news::report(tx, NEWS, player, species, SHINY);
    } else if species::table().rarity(&catch.species) == Rarity::Rare {
        news::report(tx, NEWS, player, species, RARE);
    }
}

pub async fn headline(db: &mut Reader, edition: Edition) -> Result<Note> {
    let best = edition.top(db, NEWS, 1).await?.pop();
    let text = best.map(|catch| {
        t!(
            "morning-catch",
            name = &catch.name,
            species = &Name::ours(&catch.detail),
            is_shiny = catch.weight == SHINY
        )
    });
    Ok(Note { text: text.into(), buttons: Vec::new() })
}
