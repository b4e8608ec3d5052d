use anyhow::Result;

use super::rules::Ladder;
use crate::db::{Reader, Upsert, Writer, cells, sql};
use crate::ids::PlayerId;

static RIVALS: Upsert = Upsert::new("rivals", "player_id", "wins, build");

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Ladder> {
    let rows = db.rows(sql!("SELECT * FROM rivals WHERE player_id = $1", player)).await?;
    let Some(row) = rows.first() else { return Ok(Ladder::START) };
    Ok(Ladder { wins: row.get("wins")?, build: row.get::<String>("build")?.parse()? })
}

pub fn save(db: &mut Writer, player: PlayerId, ladder: Ladder) {
    db.put(&RIVALS, cells![player, ladder.wins, ladder.build.to_string()]);
}
