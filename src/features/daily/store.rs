use anyhow::Result;

use super::rules::Streak;
use crate::calendar::Day;
use crate::db::{ByPlayer, Reader, Upsert, Writer, cells};
use crate::ids::PlayerId;

static DAILIES: Upsert = Upsert::new("dailies", "player_id", "day, streak");
static STREAKS: ByPlayer = ByPlayer::new("dailies");

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Streak> {
    Ok(match db.of_player(&STREAKS, player).await?.first() {
        Some(row) => Streak { day: row.get("day")?, days: row.get("streak")? },
        None => Streak { day: Day(0), days: 0 },
    })
}

pub fn save(db: &mut Writer, player: PlayerId, streak: Streak) {
    db.put(&DAILIES, cells![player, streak.day, streak.days]);
}
