//! Enters species in a player's Pokédex.

use anyhow::Result;

use super::rules::{Pokedex, REGION_PRIZE};
use super::stats::FULL_REGION;
use super::store;
use crate::engine::Tx;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::shared::species;
use crate::ids::PlayerId;
use crate::records::ledger::{self, Reason};
use crate::words::{Name, t};

/// Enters a species in the Pokédex, and pays the prize for every region that this completes.
pub async fn note(tx: &mut Tx, player: PlayerId, species: &Name, is_caught: bool) -> Result<()> {
    let is_new = is_caught && !store::has_caught(tx, player, species).await?;
    store::note_sighting(tx, player, species, is_caught);
    let table = species::table();
    if !is_new || !table.has_regions() {
        return Ok(());
    }

    let pokedex = Pokedex { table, sightings: store::pokedex(tx, player).await? };
    for region in 1..=table.regions {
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
