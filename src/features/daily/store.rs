use anyhow::Result;

use crate::db::{Reader, Upsert, Writer, cells, sql};
use crate::features::shared::progress::streaks::Streak;
use crate::ids::PlayerId;

static DAILIES: Upsert = Upsert::new("dailies", "player_id", "day, streak, safe_until");
const STREAKS: &str = "SELECT * FROM dailies WHERE player_id = $1";

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Streak> {
    Ok(match db.rows_about(player, sql!(STREAKS, player)).await?.first() {
        Some(row) => Streak {
            day: row.get("day")?,
            days: row.get("streak")?,
            safe_until: row.get("safe_until")?,
        },
        None => Streak::default(),
    })
}

pub fn save(db: &mut Writer, player: PlayerId, streak: Streak) {
    db.put(&DAILIES, cells![player, streak.day, streak.days, streak.safe_until]);
}
