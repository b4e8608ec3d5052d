use anyhow::Result;

use super::rules::Streak;
use crate::calendar::Day;
use crate::db::{Reader, Upsert, Writer, cells, sql};
use crate::ids::PlayerId;

static DAILIES: Upsert = Upsert::new("dailies", "player_id", "day, streak");
const STREAKS: &str = "SELECT * FROM dailies WHERE player_id = $1";

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Streak> {
    Ok(match db.rows_about(player, sql!(STREAKS, player)).await?.first() {
        Some(row) => Streak { day: row.get("day")?, days: row.get("streak")? },
        None => Streak { day: Day(0), days: 0 },
    })
}

pub fn save(db: &mut Writer, player: PlayerId, streak: Streak) {
    db.put(&DAILIES, cells![player, streak.day, streak.days]);
}
