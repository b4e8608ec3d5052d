//! What a server's managers have decided, and what the bot needs to post there on its own.

pub mod activity;
pub mod blocks;
pub mod champions;
pub mod days;
pub mod posting_policy;
pub mod presence;
pub mod scheduled_posts;
pub mod settings;
pub mod signs_of_life;

use crate::db::sql;
use crate::engine::Feature;
use crate::engine::extensions::{Eraser, Table};
use crate::engine::jobs::ClockRepair;

const CLOCK_REPAIRS: [&str; 4] = [
    // These jobs follow the calendar, and find their next time by themselves.
    "UPDATE jobs SET due = $2 WHERE stored_at BETWEEN $2 AND $1
        AND (kind = 'server.midnight' OR kind IN (SELECT kind FROM scheduled_posts))",
    "UPDATE scheduled_posts SET last_time = $2 WHERE last_time > $1",
    "UPDATE servers SET last_scheduled_at = $2, unanswered = 0 WHERE last_scheduled_at > $1",
    "UPDATE champions SET due = $2, not_before = 0 WHERE due > $1 OR not_before > $1",
];

pub fn feature() -> Feature {
    Feature::new("servers")
        .with_all(
            ["servers", "scheduled_posts", "activity", "awaited_days", "banned_servers"]
                .map(Table::impersonal),
        )
        .with(Table::personal("blocks").hiding(&["marker"]))
        .with(Table::personal_where("champions", "champion = $1").hiding(&["wearer"]))
        .with(Eraser(|tx, player| Box::pin(blocks::forget(tx, player))))
        .with(Eraser(|tx, player| Box::pin(champions::forget(tx, player))))
        .listener(champions::hear_block)
        .listener(champions::hear_reset)
        .with_all(CLOCK_REPAIRS.map(ClockRepair))
        .job(days::MIDNIGHT, days::keep_watch)
        .listener(scheduled_posts::hear_new_zone)
        .pruning("prune.activity", |now, most| {
            sql!(activity::OLD, now.utc_day().0 - activity::DAYS_KEPT, most)
        })
}
