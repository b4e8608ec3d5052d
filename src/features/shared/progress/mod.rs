//! What players have achieved.

pub mod path;
pub mod ratings;
pub mod rewards;
pub mod standings;
pub mod stats;
pub mod streaks;
pub mod weekly_prizes;

use crate::db::sql;
use crate::engine::Feature;
use crate::engine::extensions::Table;

const OLD_SEASONS: &str = "DELETE FROM standings WHERE (player_id, server_id, board, season) IN
    (SELECT player_id, server_id, board, season FROM standings
        WHERE season > 0 AND season < $1 LIMIT $2)";

pub fn feature() -> Feature {
    Feature::new("progress")
        .with_all(["stats", "ratings", "standings", "weekly_prizes"].map(Table::personal))
        .listener(standings::hear_reset)
        .pruning("prune.seasons", |now, most| sql!(OLD_SEASONS, now.utc_day().season().0 - 1, most))
}
