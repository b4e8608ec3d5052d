//! How a reign ends without a fight.

use anyhow::Result;

use super::belt::{Belt, IDLE_DAYS};
use super::store;
use crate::calendar::Time;
use crate::db::Reader;
use crate::engine::{Caller, Tx};
use crate::features::shared::contests::sports::Sport;
use crate::ids::ServerId;
use crate::records::members::accounts::Returned;
use crate::records::servers::blocks::{MemberBlocked, MemberReset};
use crate::words::t;

/// Returns the belts as members see them. A belt is vacant if its holder has been away for too long.
pub async fn look_at(db: &mut Reader, me: &Caller, server: ServerId) -> Result<Vec<Belt>> {
    let sports = me.registry.all::<Sport>().copied();
    let mut belts = store::load_all(db, server, sports, me.now()).await?;
    for belt in &mut belts {
        if let Some(end) = belt.abandoned_at(me.now()) {
            *belt = Belt::vacant(server, belt.sport, end);
        }
    }
    Ok(belts)
}

/// Returns one belt as [`look_at`] does, and stores the end of an abandoned reign.
pub async fn load_for_a_move(
    tx: &mut Tx,
    server: ServerId,
    sport: Sport,
    now: Time,
) -> Result<Belt> {
    let belt = store::load(tx, server, sport, now).await?;
    let (Some(end), Some(holder)) = (belt.abandoned_at(now), belt.holder_id()) else {
        return Ok(belt);
    };
    store::note_reign(tx, &belt, end).await?;
    tx.notify_privately(holder, t!("belt-given-up", game = sport.word));
    let vacant = Belt::vacant(server, sport, end);
    store::save(tx, &vacant);
    Ok(vacant)
}

/// A holder who comes back too late finds the belt gone, even if no job has run meanwhile.
pub async fn hear_return(tx: &mut Tx, returned: &Returned) -> Result<()> {
    let now = tx.now;
    if tx.server_day().0 - returned.last_day.0 > IDLE_DAYS {
        for &sport in tx.registry.all::<Sport>() {
            load_for_a_move(tx, returned.server, sport, now).await?;
        }
    }
    Ok(())
}

pub async fn hear_block(
    tx: &mut Tx,
    &MemberBlocked { player, server }: &MemberBlocked,
) -> Result<()> {
    store::strike_off(tx, player, server).await
}

pub async fn hear_reset(tx: &mut Tx, &MemberReset { player, server }: &MemberReset) -> Result<()> {
    store::strike_off(tx, player, server).await
}
