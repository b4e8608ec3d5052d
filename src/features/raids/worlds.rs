//! A raid goes on in a new world. That world's creatures take the places of the old ones, so every chance
//! stays the same.

use anyhow::Result;

use super::store;
use crate::db::Json;
use crate::dice::ChaCha;
use crate::engine::Tx;
use crate::features::shared::contests::fronts::Front;
use crate::features::shared::world::switch::WorldChanged;

pub async fn hear_the_change(tx: &mut Tx, _: &WorldChanged) -> Result<()> {
    let registry = tx.registry;
    for id in store::all(tx).await? {
        let Some(mut raid) = store::load(tx, registry, id).await? else { continue };
        let dice = &mut ChaCha::new(raid.seed.derive("recast"));
        let recasts = raid.siege.games.map(|game| game.recast);
        for front in Front::ALL {
            if let Some(recast) = recasts[front] {
                raid.siege.plan.foes[front] = recast(&raid.siege.plan.foes[front], dice)?;
            }
        }
        store::save(tx, &raid);
        for mut raider in store::raiders(tx, id).await? {
            if let Some(recast) = recasts[raider.front] {
                raider.fighter = Json(recast(&raider.fighter.0, dice)?);
                store::save_raider(tx, &raider);
            }
        }
        if raid.attack.is_none() {
            raid.refresh_the_lobby(tx, None).await?;
        }
    }
    Ok(())
}
