//! Updates open raids when a raider or their fighter is no longer available.

use anyhow::Result;

use super::raid::{Raid, Raider};
use super::store;
use crate::db::Json;
use crate::engine::Tx;
use crate::features::shared::contests::fronts::FighterChanged;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::blocks::MemberBlocked;
use crate::words::t;

async fn open_raids_of(tx: &mut Tx, player: PlayerId) -> Result<Vec<(Raid, Raider)>> {
    let registry = tx.registry;
    let mut found = Vec::new();
    for raider in store::open_places(tx, player).await? {
        if let Some(raid) = store::load(tx, registry, raider.raid_id).await? {
            found.push((raid, raider));
        }
    }
    Ok(found)
}

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    withdraw(tx, blocked.player, Some(blocked.server)).await
}

/// Withdraws a member from the open raid of one server, or from every open raid.
pub async fn withdraw(tx: &mut Tx, player: PlayerId, server: Option<ServerId>) -> Result<()> {
    for (raid, raider) in open_raids_of(tx, player).await? {
        if server.is_none() || server == raid.venue.server_id {
            leave(tx, &raid, &raider).await?;
        }
    }
    Ok(())
}

pub async fn leave(tx: &mut Tx, raid: &Raid, raider: &Raider) -> Result<()> {
    store::remove_raider(tx, raider).await?;
    raid.refresh_the_lobby(tx, None).await?;
    Ok(())
}

/// A lent fighter stands in for a warrior who has fought or been buried since he was sent.
pub async fn hear_a_change(tx: &mut Tx, &FighterChanged { player }: &FighterChanged) -> Result<()> {
    for (raid, raider) in open_raids_of(tx, player).await? {
        let Json(fighter) = &raider.fighter;
        if let Some(earnest) = raid.siege.in_earnest(raider.front, fighter)
            && !(earnest.is_unchanged)(tx, player, fighter).await?
        {
            tx.notify_privately(player, t!("raid-replaced", name = &fighter.name()));
            let fighter = Json(raid.siege.lent[raider.front].clone());
            store::save_raider(tx, &Raider { fighter, ..raider });
            raid.refresh_the_lobby(tx, None).await?;
        }
    }
    Ok(())
}
