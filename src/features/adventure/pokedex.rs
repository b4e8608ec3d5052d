//! This module handles `/pokedex`.

use anyhow::Result;

use super::actions::Browse;
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::{Caller, Outcome};
use crate::features::shared::pokemon::rules::Pokedex;
use crate::features::shared::pokemon::store;
use crate::features::shared::species;

pub async fn open(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    Ok(show(db, me, None, 0).await?.post())
}

pub async fn browse(db: &mut Reader, me: &Caller, Browse { region, page }: Browse) -> Outcome {
    let region = (1..=species::table().regions).find(|&known| i64::from(known) == region);
    Ok(show(db, me, region, page.unsigned_abs() as usize).await?.in_place())
}

async fn show(db: &mut Reader, me: &Caller, region: Option<u32>, page: usize) -> Result<Screen> {
    let (region, badges) = match store::load(db, me.id()).await? {
        Some(saved) if species::table().has_regions() => {
            let region = region.unwrap_or(saved.trainer.region());
            (region, saved.trainer.badges_in(region))
        }
        Some(saved) => (1, saved.trainer.badges_here()),
        None => (region.unwrap_or(1), 0),
    };
    let sightings = store::pokedex(db, me.id()).await?;
    Ok(Pokedex { table: species::table(), sightings }.page(me, region, badges, page))
}
