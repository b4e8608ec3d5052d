//! Deleting an account, whether its player or the host asks for that.

use anyhow::Result;

use super::economy::ledger::{self, Reason};
use super::members::accounts;
use crate::engine::Tx;
use crate::engine::parts::Eraser;
use crate::ids::PlayerId;

pub async fn erase(tx: &mut Tx, player: PlayerId) -> Result<()> {
    // The shared records come first in the list, but a feature's eraser may still write to them.
    // Running the list backwards erases the shared records last.
    let erasers: Vec<&Eraser> = tx.registry.all().collect();
    for Eraser(erase) in erasers.into_iter().rev() {
        erase(tx, player).await?;
    }
    let purse = tx.account(player).await?.coins;
    ledger::spend(tx, player, purse, Reason("departure")).await?;
    accounts::close(tx, player).await
}
