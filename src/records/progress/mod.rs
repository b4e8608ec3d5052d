//! What players have achieved.

pub mod deeds;
pub mod ratings;
pub mod scores;
pub mod standings;

use crate::db::sql;
use crate::engine::Feature;
use crate::engine::parts::Table;

const OLD_SEASONS: &str = "DELETE FROM standings WHERE (player_id, server_id, board, season) IN
    (SELECT player_id, server_id, board, season FROM standings WHERE season > 0 AND season < $1 LIMIT $2)";

pub fn feature() -> Feature {
    Feature::new("progress")
        .with_all(["scores", "standings"].map(Table::personal))
        .listener(deeds::hear_duel)
        .listener(deeds::hear_gym)
        .listener(deeds::hear_match)
        .listener(deeds::hear_battle)
        .listener(deeds::hear_war)
        .pruning("prune.seasons", |now, most| sql!(OLD_SEASONS, now.day().season().0 - 1, most))
}
