//! The ways in which a challenge ends.

use anyhow::Result;

use super::challenge::{Challenge, EXPIRE, stored};
use super::closed::{Closing, show_as};
use crate::db::sql;
use crate::engine::{Tx, jobs};
use crate::features::shared::spending::stakes;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::blocks::MemberBlocked;

/// Deletes a challenge. The caller must also settle the challenge's pot.
pub async fn close(tx: &mut Tx, challenge: &Challenge) -> Result<()> {
    tx.execute(sql!("DELETE FROM challenges WHERE id = $1", challenge.id)).await?;
    jobs::cancel(tx, EXPIRE, challenge.id).await
}

/// Gives back all that a challenge holds, and closes it. Returns whether it held any coins.
pub async fn call_off(tx: &mut Tx, challenge: &Challenge) -> Result<bool> {
    let wagers = stakes::refund(tx, challenge.id).await?;
    close(tx, challenge).await?;
    Ok(!wagers.is_empty())
}

pub async fn expire(tx: &mut Tx, id: i64) -> Result<()> {
    if let Some(challenge) = stored(tx, id).await? {
        call_off(tx, &challenge).await?;
        show_as(tx, id, Closing::Expired).await?;
    }
    Ok(())
}

/// Calls off a player's challenges and refunds their bets on other challenges. Without a server,
/// this applies everywhere.
pub async fn withdraw(tx: &mut Tx, player: PlayerId, server: Option<ServerId>) -> Result<()> {
    let query = "SELECT * FROM challenges WHERE challenger = $1 OR opponent = $1
        OR id IN (SELECT pot FROM stakes WHERE player_id = $1)";
    let challenges: Vec<Challenge> = tx.all(sql!(query, player)).await?;
    let is_there = |challenge: &Challenge| {
        server.zip(challenge.server_id).is_none_or(|(wanted, actual)| wanted == actual)
    };
    for challenge in challenges.into_iter().filter(is_there) {
        if challenge.challenger == player || challenge.is_for(player) {
            call_off(tx, &challenge).await?;
            show_as(tx, challenge.id, Closing::Withdrawn).await?;
        } else {
            stakes::withdraw(tx, challenge.id, player).await?;
        }
    }
    Ok(())
}

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    withdraw(tx, blocked.player, Some(blocked.server)).await
}
