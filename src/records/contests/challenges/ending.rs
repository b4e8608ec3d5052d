//! The ways in which a challenge ends.

use anyhow::Result;

use crate::db::sql;
use crate::engine::{Tx, jobs};
use crate::ids::{PlayerId, ServerId};
use crate::records::economy::stakes;
use crate::records::servers::blocks::MemberBlocked;

use super::challenge::{Challenge, EXPIRE, stored};

/// Its pot must be settled too.
pub async fn close(tx: &mut Tx, challenge: &Challenge) -> Result<()> {
    tx.execute(sql!("DELETE FROM challenges WHERE id = $1", challenge.id)).await?;
    jobs::cancel(tx, EXPIRE, challenge.id).await
}

/// Returns all that a challenge holds, and closes it. The result is whether it held coins.
pub async fn call_off(tx: &mut Tx, challenge: &Challenge) -> Result<bool> {
    let wagers = stakes::refund(tx, challenge.id).await?;
    if let Some(give_back) = challenge.kind(tx.registry).and_then(|kind| kind.give_back) {
        give_back(tx, challenge).await?;
    }
    close(tx, challenge).await?;
    Ok(!wagers.is_empty())
}

pub async fn expire(tx: &mut Tx, id: i64) -> Result<()> {
    match stored(tx, id).await? {
        Some(challenge) if challenge.is_open(tx.now) => {
            jobs::schedule(tx, EXPIRE, id, challenge.expires_at)
        }
        Some(challenge) => drop(call_off(tx, &challenge).await?),
        None => {}
    }
    Ok(())
}

/// Calls off a player's challenges and returns their bets on others', in one server or everywhere.
pub async fn withdraw(tx: &mut Tx, player: PlayerId, server: Option<ServerId>) -> Result<()> {
    let theirs = "SELECT * FROM challenges WHERE challenger = $1 OR opponent = $1 OR id IN (SELECT pot FROM stakes WHERE player_id = $1)";
    let is_there = |challenge: &Challenge| {
        server.zip(challenge.server_id).is_none_or(|(only, its)| only == its)
    };
    for challenge in tx.all::<Challenge>(sql!(theirs, player)).await?.into_iter().filter(is_there) {
        if challenge.challenger == player || challenge.is_for(player) {
            call_off(tx, &challenge).await?;
        } else {
            stakes::withdraw(tx, challenge.id, player).await?;
        }
    }
    Ok(())
}

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    withdraw(tx, blocked.player, Some(blocked.server)).await
}
