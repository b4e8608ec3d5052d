//! A member may be blocked or erase their account in the middle of a match. They may be losing, so
//! nothing is refunded: Auto plays the match to its end from where it stands.

use anyhow::Result;

use super::live_match::LiveMatch;
use super::{play, store};
use crate::db::FromRow;
use crate::engine::Tx;
use crate::features::shared::spending::stakes;
use crate::ids::PlayerId;
use crate::records::servers::blocks::MemberBlocked;

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    for row in store::rows_of(tx, blocked.player).await? {
        if let Ok(live) = LiveMatch::from_row(&row)
            && live.due.is_some()
            && live.venue.server_id == Some(blocked.server)
        {
            play_out(tx, live).await?;
        }
    }
    Ok(())
}

pub async fn erase(tx: &mut Tx, player: PlayerId) -> Result<()> {
    for row in store::rows_of(tx, player).await? {
        match LiveMatch::from_row(&row) {
            Ok(live) if live.due.is_some() => play_out(tx, live).await?,
            // A League match concerns nobody else, and a damaged match must not stop an erasure.
            _ => {
                stakes::refund(tx, row.get("id")?).await?;
                store::remove(tx, row.get("id")?).await?;
            }
        }
    }
    Ok(())
}

async fn play_out(tx: &mut Tx, mut live: LiveMatch) -> Result<()> {
    let here = tx.venue;
    tx.move_to(live.venue).await?;
    live.play_out(tx.now, &mut tx.dice);
    play::keep(tx, &live).await?;
    play::announce(tx, &live).await?;
    tx.move_to(here).await?;
    Ok(())
}
