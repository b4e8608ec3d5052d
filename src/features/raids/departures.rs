//! Takes a member out of raids when they are blocked or erase their account.

use anyhow::Result;

use super::raid::{LOBBY, Stage};
use super::{prizes, store};
use crate::engine::{Tx, outbox};
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::blocks::MemberBlocked;

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    withdraw(tx, blocked.player, Some(blocked.server)).await
}

/// Withdraws a member from the raids of one server, or from every open raid.
pub async fn withdraw(tx: &mut Tx, player: PlayerId, server: Option<ServerId>) -> Result<()> {
    let registry = tx.registry;
    for mut raider in store::places_in(tx, player, server).await? {
        let Some(raid) = store::load(tx, registry, raider.raid_id).await? else { continue };
        if raid.stage == Stage::Open {
            outbox::refresh(tx, raid.subject(LOBBY)).await?;
        } else {
            // A block takes away no prize that has been won.
            prizes::pay(tx, &raid, &mut raider).await?;
        }
        store::remove_raider(tx, &raider).await?;
    }
    Ok(())
}
