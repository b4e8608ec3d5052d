//! The tables and jobs that the engine itself needs.

use std::time::Duration;

use anyhow::Result;

use super::extensions::Table;
use super::feature::Feature;
use super::jobs::{self, CLOCK_TICK};
use super::tx::Tx;
use crate::db::sql;

/// This is far longer than Discord keeps an interaction alive, which is 15 minutes.
const RECEIPTS_KEPT: Duration = Duration::from_hours(1);
const CLOSURES_KEPT: Duration = Duration::from_hours(14 * 24);
const MESSAGES_KEPT: Duration = Duration::from_hours(14 * 24);

// Ids rise with time, so the oldest receipts come first and need no index of their own.
const OLD_RECEIPTS: &str = "DELETE FROM receipts
    WHERE at < $1 AND id IN (SELECT id FROM receipts ORDER BY id LIMIT $2)";
const MISDATED_RECEIPTS: &str = "DELETE FROM receipts
    WHERE at > $1 AND id IN (SELECT id FROM receipts ORDER BY id LIMIT 500)";
const OLD_MESSAGES: &str = "DELETE FROM messages WHERE (kind, thing, step) IN
    (SELECT kind, thing, step FROM messages WHERE at < $1 LIMIT $2)";
const OLD_CLOSURES: &str = "DELETE FROM closed_channels
    WHERE id IN (SELECT id FROM closed_channels WHERE at < $1 LIMIT $2)";

pub fn feature() -> Feature {
    let tables =
        ["receipts", "jobs", "outbox", "messages", "closed_channels", "clock", "conflict_keys"];
    Feature::new("engine")
        .with_all(tables.map(Table::impersonal))
        .every(CLOCK_TICK, "clock.tick", jobs::tick)
        .every(CLOCK_TICK, "prune.misdated", forget_misdated_receipts)
        .pruning("prune.receipts", |now, most| sql!(OLD_RECEIPTS, now.minus(RECEIPTS_KEPT), most))
        .pruning("prune.channels", |now, most| sql!(OLD_CLOSURES, now.minus(CLOSURES_KEPT), most))
        .pruning("prune.messages", |now, most| sql!(OLD_MESSAGES, now.minus(MESSAGES_KEPT), most))
}

/// Deletes receipts that were written while the clock was far ahead. The trusted time cannot be
/// used to find them, because it lags behind after a long downtime.
async fn forget_misdated_receipts(tx: &mut Tx) -> Result<()> {
    let furthest = tx.now.plus(jobs::FURTHEST_AHEAD);
    tx.execute(sql!(MISDATED_RECEIPTS, furthest)).await?;
    Ok(())
}
