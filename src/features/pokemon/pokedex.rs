//! This module handles `/pokedex`, and pays the prize for completing a region.

use anyhow::Result;

use super::actions::Browse;
use super::rules::{Pokedex, REGION_PRIZE};
use super::stats::FULL_REGION;
use super::store;
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx};
use crate::ids::PlayerId;
use crate::records::economy::ledger::{self, Reason};
use crate::records::progress::stats::StatEvent;
use crate::species::REGIONS;
use crate::words::{Name, t};

pub async fn open(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    Ok(page(db, me, None).await?.post())
}

pub async fn browse(db: &mut Reader, me: &Caller, Browse { region }: Browse) -> Outcome {
    let region = (1..=REGIONS).find(|&known| i64::from(known) == region);
    Ok(page(db, me, region).await?.in_place())
}

async fn page(db: &mut Reader, me: &Caller, region: Option<u32>) -> Result<Screen> {
    let here = match store::load(db, me.id()).await? {
        Some(saved) if me.species.has_regions() => saved.trainer.region(),
        _ => 1,
    };
    let sightings = store::pokedex(db, me.id()).await?;
    Ok(Pokedex { table: &me.species, sightings }.page(me, region.unwrap_or(here)))
}

/// Enters a species in the Pokédex, and pays the prize for every region that this completes.
pub async fn note(tx: &mut Tx, player: PlayerId, species: &Name, is_caught: bool) -> Result<()> {
    let is_new = is_caught && !store::has_caught(tx, player, species).await?;
    store::note_sighting(tx, player, species, is_caught);
    let table = tx.species.clone();
    if !is_new || !table.has_regions() {
        return Ok(());
    }

    let pokedex = Pokedex { table: &table, sightings: store::pokedex(tx, player).await? };
    for region in 1..=REGIONS {
        let (caught, missing) = pokedex.of_region(region);
        let is_full = !caught.is_empty() && missing.is_empty();
        if !is_full || !store::note_full_region(tx, player, region).await? {
            continue;
        }
        StatEvent::by(player).count(FULL_REGION).tell(tx).await?;
        let name = &tx.account(player).await?.name;
        tx.notify(player, t!("pokedex-completed", name, region, coins = REGION_PRIZE));
        ledger::earn(tx, player, REGION_PRIZE, Reason("pokedex")).await?;
    }
    Ok(())
}
