//! The bound on what one player's history takes up.

use anyhow::Result;

use super::{fights, ledger};
use crate::engine::Tx;
use crate::ids::PlayerId;

const MAX_FIGHTS: usize = 1000;
const MAX_LEDGER_ROWS: usize = 5000;

/// Runs after every few hundred rows that a player has added.
pub async fn trim(tx: &mut Tx, player: i64) -> Result<()> {
    fights::keep_latest(tx, PlayerId(player), MAX_FIGHTS).await?;
    ledger::keep_latest(tx, PlayerId(player), MAX_LEDGER_ROWS).await
}
