use anyhow::Result;

use super::rules::QuestLog;
use crate::db::{Json, Reader, Upsert, Writer, cells, sql};
use crate::ids::PlayerId;

static QUESTS: Upsert = Upsert::new("quests", "player_id", "day, round, progress, done_this_week");
const QUESTS_OF: &str = "SELECT * FROM quests WHERE player_id = $1";

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Option<QuestLog>> {
    let rows = db.rows_about(player, sql!(QUESTS_OF, player)).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    Ok(Some(QuestLog {
        day: row.get("day")?,
        round: row.get("round")?,
        progress: row.get::<Json<_>>("progress")?.0,
        done_this_week: row.get("done_this_week")?,
    }))
}

pub fn save(db: &mut Writer, player: PlayerId, log: &QuestLog) {
    db.put(&QUESTS, cells![player, log.day, log.round, Json(&log.progress), log.done_this_week]);
}
