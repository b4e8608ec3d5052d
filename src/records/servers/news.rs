//! What the morning post tells about the day before. Any feature can report something, and put it
//! into words through a [`Headline`].

use anyhow::Result;

use super::blocks::MemberReset;
use crate::calendar::Day;
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::extensions::Note;
use crate::engine::{DbFuture, Registry, Tx, impl_extension};
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

pub const DAYS_KEPT: i64 = 3;
pub const OLD: &str = "DELETE FROM news WHERE (player_id, server_id, day, kind, detail) IN
    (SELECT player_id, server_id, day, kind, detail FROM news WHERE day < $1 LIMIT $2)";
/// Counting stops here, so that the work does not grow with a server.
const MOST_COUNTED: usize = 1000;

static NEWS: Upsert = Upsert::new("news", "player_id, server_id, day, kind, detail", "weight");

/// Adds lines or buttons to the morning post.
pub struct Headline(pub for<'a> fn(&'a mut Reader, Edition) -> DbFuture<'a, Note>);

impl_extension!(Headline);

/// One morning post, which tells about a finished `day`.
#[derive(Clone, Copy)]
pub struct Edition {
    pub server: ServerId,
    pub day: Day,
    pub registry: &'static Registry,
}

rows! {
    pub struct Item { pub name: Name, pub detail: String, pub weight: i64 }
}

/// Notes what a player has just done in the current server. The more `weight`, the bigger the news.
pub fn report(tx: &mut Tx, kind: &'static str, player: PlayerId, detail: &str, weight: i64) {
    let today = tx.today();
    if let Some(server) = tx.venue.server_id {
        tx.put(&NEWS, cells![player, server, today, kind, detail, weight]);
    }
}

/// Returns the greatest weight of a kind of news on that day, or 0.
pub async fn greatest(
    db: &mut Reader,
    server: ServerId,
    day: Day,
    kind: &'static str,
) -> Result<i64> {
    let query = "SELECT weight FROM news WHERE day = $1 AND server_id = $2 AND kind = $3
        ORDER BY weight DESC LIMIT 1";
    Ok(db.value(sql!(query, day, server, kind)).await?.unwrap_or(0))
}

impl Edition {
    /// Returns the biggest news of one kind, without members who are blocked or have hidden their
    /// profile.
    pub async fn top(self, db: &mut Reader, kind: &'static str, most: usize) -> Result<Vec<Item>> {
        let query =
            "SELECT name, detail, weight FROM news JOIN memberships USING (player_id, server_id)
            JOIN players ON id = player_id LEFT JOIN preferences USING (player_id)
            WHERE day = $1 AND server_id = $2 AND kind = $3 AND COALESCE(public_profile, 1) = 1
            ORDER BY weight DESC LIMIT $4";
        db.all(sql!(query, self.day, self.server, kind, most)).await
    }

    pub async fn count(self, db: &mut Reader, kind: &'static str) -> Result<usize> {
        let query = "SELECT COUNT(*) FROM (SELECT day FROM news
            WHERE day = $1 AND server_id = $2 AND kind = $3 LIMIT $4) AS found";
        Ok(db.value(sql!(query, self.day, self.server, kind, MOST_COUNTED)).await?.unwrap_or(0))
    }
}

pub(super) async fn hear_reset(tx: &mut Tx, reset: &MemberReset) -> Result<()> {
    let delete = "DELETE FROM news WHERE player_id = $1 AND server_id = $2";
    tx.execute(sql!(delete, reset.player, reset.server)).await?;
    Ok(())
}
