//! Handles members who are blocked, or erase their account, while they take part in a tournament.
//!
//! Before the start, such a member gets their fee back. After the start they may know that they are
//! losing, so they get no coins back. Their build plays on without their name, which keeps the odds
//! of all bets true.

use anyhow::Result;

use super::store;
use crate::engine::Tx;
use crate::features::shared::spending::stakes;
use crate::features::shared::spending::stakes::Payer;
use crate::ids::PlayerId;
use crate::records::servers::blocks::MemberBlocked;

/// After the start, a blocked member keeps their place and their own team, and their fee or bet is
/// still won or lost.
pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    let player = blocked.player;
    for (id, is_in_lobby) in store::involving(tx, player, Some(blocked.server)).await? {
        if is_in_lobby {
            leave_the_lobby(tx, id, player).await?;
        } else {
            store::hide_entrant(tx, id, player).await?;
        }
    }
    Ok(())
}

/// An erased account can be paid nothing, so its fee stays in the pot for the others.
pub async fn erase(tx: &mut Tx, player: PlayerId) -> Result<()> {
    for (id, is_in_lobby) in store::involving(tx, player, None).await? {
        if is_in_lobby {
            leave_the_lobby(tx, id, player).await?;
            continue;
        }
        let forfeited = stakes::forfeit(tx, id, player).await?;
        if forfeited.iter().any(|wager| wager.payer == Payer::Member) {
            store::count_forfeit(tx, id).await?;
        }
        store::anonymize_entrant(tx, id, player).await?;
    }
    Ok(())
}

pub async fn leave_the_lobby(tx: &mut Tx, tournament: i64, player: PlayerId) -> Result<()> {
    stakes::withdraw(tx, tournament, player).await?;
    store::remove_entrant(tx, tournament, player).await
}
