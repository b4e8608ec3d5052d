//! Limits how much space the history of fights and coins takes up.

use std::time::Duration;

use anyhow::Result;

use super::contests::fights;
use crate::engine::{Feature, Tx, jobs};
use crate::ids::PlayerId;
use crate::records::ledger;
use crate::records::members::accounts;

const FOLD: &str = "ledger.fold";
/// A player keeps this many fights against members, and as many other fights again.
const MAX_FIGHTS: usize = 300;
const MAX_LEDGER_ROWS: usize = 2000;
/// The ledger is kept longer than the fights, because a replay shows its payouts from the ledger,
/// and a stake is held for up to a day before its fight.
const LEDGER_KEPT: Duration = Duration::from_secs(fights::KEPT.as_secs() + 2 * 86_400);

pub fn feature() -> Feature {
    Feature::new("history").job(accounts::TRIM, trim).every(jobs::CLOCK_TICK, FOLD, fold_the_ledger)
}

/// Runs after every few hundred rows that a player has added.
async fn trim(tx: &mut Tx, player: i64) -> Result<()> {
    fights::keep_latest(tx, PlayerId(player), MAX_FIGHTS).await?;
    ledger::keep_latest(tx, PlayerId(player), MAX_LEDGER_ROWS).await
}

async fn fold_the_ledger(tx: &mut Tx) -> Result<()> {
    let now = tx.now;
    let old = jobs::trusted_time(tx, now).await?.minus(LEDGER_KEPT);
    if ledger::fold_some(tx, old).await? {
        jobs::schedule(tx, FOLD, 0, now);
    }
    Ok(())
}
