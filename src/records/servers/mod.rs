//! What a server's managers have decided, and what the bot needs to post there on its own.

pub mod activity;
pub mod blocks;
pub mod champions;
pub mod departures;
pub mod news;
pub mod posting_policy;
pub mod scheduled_posts;
pub mod settings;

use crate::db::sql;
use crate::engine::Feature;
use crate::engine::extensions::{Eraser, Table};

pub fn feature() -> Feature {
    Feature::new("servers")
        .with_all(
            ["servers", "scheduled_posts", "activity", "banned_servers"].map(Table::impersonal),
        )
        .with(Table::personal("blocks").hiding(&["marker"]))
        .with(Table::personal("news"))
        .with(Table::personal_where("champions", "champion = $1").hiding(&["wearer"]))
        .with(Eraser(|tx, player| Box::pin(blocks::forget(tx, player))))
        .with(Eraser(|tx, player| Box::pin(champions::forget(tx, player))))
        .listener(champions::hear_block)
        .listener(champions::hear_reset)
        .listener(news::hear_reset)
        .pruning("prune.activity", |now, most| {
            sql!(activity::OLD, now.day().0 - activity::DAYS_KEPT, most)
        })
        .pruning("prune.news", |now, most| sql!(news::OLD, now.day().0 - news::DAYS_KEPT, most))
}
