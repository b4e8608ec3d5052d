use anyhow::Result;

use super::live_match::{LiveMatch, State};
use crate::db::{FromRow, Json, Reader, Row, Upsert, cells, sql};
use crate::engine::{Tx, Venue, jobs};
use crate::ids::PlayerId;
use crate::side::Side;

pub const CLOCK: &str = "match.clock";
pub const VENUE: &str = "SELECT server_id, channel_id, language FROM matches WHERE id = $1";
pub const STUCK: &str = "SELECT id FROM matches WHERE due IS NOT NULL
    AND id NOT IN (SELECT thing FROM jobs WHERE kind = 'match.clock')";

static MATCHES: Upsert = Upsert::new(
    "matches",
    "id",
    "server_id, channel_id, language, first_player, second_player, due, state",
);

impl FromRow for LiveMatch {
    fn from_row(row: &Row) -> Result<Self> {
        let players: [Option<PlayerId>; 2] = [row.get("first_player")?, row.get("second_player")?];
        let Json(mut state): Json<State> = row.get("state")?;
        state.names =
            Side::BOTH.map(|side| state.names[side].clone().ours_if(players[side].is_none()));
        Ok(Self {
            id: row.get("id")?,
            venue: Venue::from_row(row)?,
            players,
            due: row.get("due")?,
            state,
        })
    }
}

pub async fn load(db: &mut Reader, id: i64) -> Result<Option<LiveMatch>> {
    db.first(sql!("SELECT * FROM matches WHERE id = $1", id)).await
}

/// Returns the player's matches, newest first. The rows are not parsed, so that a damaged match can
/// still be removed.
pub async fn rows_of(db: &mut Reader, player: PlayerId) -> Result<Vec<Row>> {
    let query =
        "SELECT * FROM matches WHERE first_player = $1 OR second_player = $1 ORDER BY id DESC";
    db.rows(sql!(query, player)).await
}

pub async fn between_members(db: &mut Reader) -> Result<Vec<LiveMatch>> {
    db.all(sql!("SELECT * FROM matches WHERE due IS NOT NULL")).await
}

pub async fn find_of(
    db: &mut Reader,
    player: PlayerId,
    fits: impl Fn(&LiveMatch) -> bool,
) -> Result<Option<LiveMatch>> {
    let rows = rows_of(db, player).await?;
    let all: Vec<LiveMatch> = rows.iter().map(LiveMatch::from_row).collect::<Result<_>>()?;
    Ok(all.into_iter().find(fits))
}

pub fn save(tx: &mut Tx, live: &LiveMatch) {
    let [first, second] = live.players;
    let rest = cells![first, second, live.due, Json(&live.state)];
    tx.put(&MATCHES, [cells![live.id], live.venue.cells(), rest].concat());
    if let Some(due) = live.due {
        jobs::schedule(tx, CLOCK, live.id, due);
    }
}

pub async fn remove(tx: &mut Tx, id: i64) -> Result<()> {
    tx.execute(sql!("DELETE FROM matches WHERE id = $1", id)).await?;
    jobs::cancel(tx, CLOCK, id).await
}
