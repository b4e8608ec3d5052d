//! The tables and jobs that the engine itself needs.

use std::time::Duration;

use super::extensions::Table;
use super::feature::Feature;
use super::jobs::{self, CLOCK_TICK, ClockRepair};
use crate::db::sql;
use crate::engine::outbox;

/// This is far longer than Discord keeps an interaction alive, which is 15 minutes.
const RECEIPTS_KEPT: Duration = Duration::from_hours(1);
const CLOSURES_KEPT: Duration = Duration::from_hours(14 * 24);
const MESSAGES_KEPT: Duration = Duration::from_hours(14 * 24);

// Ids rise with time, so the oldest receipts come first and need no index of their own.
const OLD_RECEIPTS: &str = "DELETE FROM receipts
    WHERE at < $1 AND id IN (SELECT id FROM receipts ORDER BY id LIMIT $2)";
const OLD_MESSAGES: &str = "DELETE FROM messages WHERE (kind, thing, step) IN
    (SELECT kind, thing, step FROM messages WHERE at < $1 LIMIT $2)";
const OLD_CLOSURES: &str = "DELETE FROM closed_channels
    WHERE id IN (SELECT id FROM closed_channels WHERE at < $1 LIMIT $2)";
/// A job that a wrong clock has scheduled keeps the time that it had left, and a post from that time is dropped.
const CLOCK_REPAIRS: [&str; 6] = [
    "UPDATE jobs SET due = due - stored_at + $2, stored_at = $2 WHERE stored_at > $1",
    "UPDATE jobs SET not_before = $2 WHERE not_before > $1",
    "UPDATE outbox SET due = $2, expires_at = 0 WHERE stored_at > $1",
    "UPDATE outbox SET not_before = $2 WHERE not_before > $1",
    "UPDATE receipts SET at = $2 WHERE at > $1",
    "UPDATE closed_channels SET at = $2 WHERE at > $1",
];

pub fn feature() -> Feature {
    let tables =
        ["receipts", "jobs", "outbox", "messages", "closed_channels", "clock", "conflict_keys"];
    Feature::new("engine")
        .with_all(tables.map(Table::impersonal))
        .with(outbox::MOVED)
        .every(CLOCK_TICK, "clock.tick", jobs::tick)
        .with_all(CLOCK_REPAIRS.map(ClockRepair))
        .pruning("prune.receipts", |now, most| sql!(OLD_RECEIPTS, now.minus(RECEIPTS_KEPT), most))
        .pruning("prune.channels", |now, most| sql!(OLD_CLOSURES, now.minus(CLOSURES_KEPT), most))
        .pruning("prune.messages", |now, most| sql!(OLD_MESSAGES, now.minus(MESSAGES_KEPT), most))
}
