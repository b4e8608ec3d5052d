//! What a server's managers have decided, and what the bot needs to post there on its own.

pub mod activity;
pub mod blocks;
pub mod crowns;
pub mod departures;
pub mod manners;
pub mod news;
pub mod routines;
pub mod settings;

use crate::db::sql;
use crate::engine::Feature;
use crate::engine::parts::{Eraser, Table};

pub fn feature() -> Feature {
    Feature::new("servers")
        .with_all(["servers", "routines", "activity", "banned_servers"].map(Table::impersonal))
        .with(Table::personal("blocks").hiding(&["marker"]))
        .with(Table::personal("news"))
        .with(Table::personal_where("crowns", "champion = $1").hiding(&["wearer"]))
        .with(Eraser(|tx, player| Box::pin(blocks::forget(tx, player))))
        .with(Eraser(|tx, player| Box::pin(crowns::forget(tx, player))))
        .listener(crowns::hear_block)
        .listener(crowns::hear_reset)
        .listener(news::hear_reset)
        .pruning("prune.activity", |now, most| {
            sql!(activity::OLD, now.day().0 - activity::DAYS_KEPT, most)
        })
        .pruning("prune.news", |now, most| sql!(news::OLD, now.day().0 - news::DAYS_KEPT, most))
}
