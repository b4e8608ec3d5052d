//! `/pokedex`, and the prize for a full region.

use anyhow::Result;

use super::actions::Browse;
use super::deeds::FULL_REGION;
use super::screens::pokedex::{Pokedex, REGION_PRIZE};
use super::store;
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::{Outcome, Tx, Visit};
use crate::ids::PlayerId;
use crate::records::economy::ledger::{self, Reason};
use crate::records::progress::deeds::Did;
use crate::species::REGIONS;
use crate::words::{Name, t};

pub async fn open(db: &mut Reader, me: &Visit, (): ()) -> Outcome {
    Ok(page(db, me, None).await?.post())
}

pub async fn browse(db: &mut Reader, me: &Visit, Browse { region }: Browse) -> Outcome {
    Ok(page(db, me, (1..=REGIONS).find(|&known| i64::from(known) == region)).await?.in_place())
}

async fn page(db: &mut Reader, me: &Visit, region: Option<u32>) -> Result<Screen> {
    let (here, level) = store::load(db, me.id())
        .await?
        .map_or((1, 1), |saved| (saved.trainer.region(), saved.trainer.level));
    let region = region.or(me.species.has_regions().then_some(here)).unwrap_or(1);
    Ok(Pokedex { me, sightings: store::pokedex(db, me.id()).await? }.page(region, level))
}

/// Enters a species, and pays for every region that is full now.
pub async fn note(
    tx: &mut Tx,
    me: &Visit,
    player: PlayerId,
    species: &Name,
    is_caught: bool,
) -> Result<()> {
    let is_new = is_caught && !store::has_caught(tx, player, species).await?;
    store::note_sighting(tx, player, species, is_caught);
    if !is_new || !me.species.has_regions() {
        return Ok(());
    }
    let pokedex = Pokedex { me, sightings: store::pokedex(tx, player).await? };
    for region in 1..=REGIONS {
        let (caught, missing) = pokedex.of_region(region);
        let is_full = !caught.is_empty() && missing.is_empty();
        if !is_full || !store::note_full_region(tx, player, region).await? {
            continue;
        }
        Did::by(player).deed(FULL_REGION).tell(tx).await?;
        let name = &tx.account(player).await?.name;
        tx.notify(player, t!("pokedex-completed", name, region, coins = REGION_PRIZE));
        ledger::earn(tx, player, REGION_PRIZE, Reason("pokedex")).await?;
    }
    Ok(())
}
