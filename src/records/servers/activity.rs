//! How many members played in a server each day, and what. It names nobody.

use anyhow::Result;

use crate::calendar::Day;
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::Tx;
use crate::ids::ServerId;

pub const ANY_GAME: &str = "";
pub const DAYS_KEPT: i64 = 28;
pub const OLD: &str = "DELETE FROM activity WHERE (server_id, day, game) IN
    (SELECT server_id, day, game FROM activity WHERE day < $1 LIMIT $2)";

static ACTIVITY: Upsert = Upsert::new("activity", "server_id, day, game", "members").adding_up();

rows! {
    pub struct Count { pub day: Day, pub game: String, pub members: i64 }
}

pub fn count_player(tx: &mut Tx, server: ServerId, game: &'static str) {
    let today = tx.server_day();
    tx.put(&ACTIVITY, cells![server, today, game, 1_i64]);
}

pub async fn since(db: &mut Reader, server: ServerId, first: Day) -> Result<Vec<Count>> {
    db.all(sql!("SELECT * FROM activity WHERE server_id = $1 AND day >= $2", server, first)).await
}
