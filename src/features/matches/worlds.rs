//! A match is put away with its world, and goes on when that world returns.

use anyhow::Result;

use super::live_match::{LiveMatch, Purpose, TIME_TO_CHOOSE};
use super::store;
use crate::engine::{Tx, jobs, outbox};
use crate::features::shared::spending::stakes;
use crate::features::shared::world::switch::{WorldChanged, WorldEnding};

/// The world may never return, so the players get their bets back and go on without any.
pub async fn hear_the_end(tx: &mut Tx, _: &WorldEnding) -> Result<()> {
    for mut live in store::between_members(tx).await? {
        if let Purpose::Friendly { stake } = &mut live.state.purpose {
            *stake = None;
            stakes::refund(tx, live.id).await?;
            store::save(tx, &live);
            jobs::cancel(tx, store::CLOCK, live.id).await?;
        }
    }
    Ok(())
}

pub async fn hear_the_change(tx: &mut Tx, _: &WorldChanged) -> Result<()> {
    for live in store::between_members(tx).await? {
        let live = LiveMatch { due: Some(tx.now.plus(TIME_TO_CHOOSE)), ..live };
        store::save(tx, &live);
        outbox::refresh(tx, live.subject()).await?;
    }
    Ok(())
}
