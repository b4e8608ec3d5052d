use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{Stream, TryStreamExt};

use super::cell::{Cell, FromCell, FromRow, Row};
use super::conflict_keys::{CONFLICT_KEYS, ConflictKeys};
use super::connection::Connection;
use super::pool::Lease;
use super::read_ahead::{ByPlayer, ReadAhead};
use super::statement::{Statement, cells};
use super::write_buffer::WriteBuffer;
use crate::ids::PlayerId;

/// The host's tools get this deadline, because they go through whole tables.
const LONG_PATIENCE: Duration = Duration::from_hours(2);

/// A connection that can only read. Inside a [`Writer`](super::Writer), it also sees what the
/// writer has written.
pub struct Reader {
    pub(super) lease: Lease,
    pub(super) buffer: WriteBuffer,
    pub(super) ahead: ReadAhead,
    /// This is set in a transaction that may run beside others, which only happens on PostgreSQL.
    pub(super) keys: Option<ConflictKeys>,
}

impl Reader {
    pub(super) fn new(lease: Lease) -> Self {
        Self { lease, buffer: WriteBuffer::default(), ahead: ReadAhead::default(), keys: None }
    }

    /// Says that the transaction depends on a thing that several players share, such as a
    /// tournament. A store calls this when it loads such a thing by its id. Outside a transaction
    /// it does nothing.
    pub fn claim_key(&mut self, id: i64) {
        if let Some(key) = self.keys.as_ref().and_then(|keys| keys.add(id)) {
            self.buffer.add(&CONFLICT_KEYS, cells![key, true]);
        }
    }

    pub(super) fn claim_keys_of(&mut self, cells: &[Cell]) {
        for cell in cells {
            if let Cell::Owner(id) = cell {
                self.claim_key(*id);
            }
        }
    }

    pub async fn rows(&mut self, query: Statement) -> Result<Vec<Row>> {
        ensure!(query.sql.starts_with("SELECT"), "a reader runs only a SELECT");
        // The schema has no views, so a query cannot read a table that it does not name.
        self.flush(|table| query.sql.contains(table)).await?;
        self.fetch(query).await
    }

    pub async fn exists(&mut self, query: Statement) -> Result<bool> {
        Ok(!self.rows(query).await?.is_empty())
    }

    pub async fn all<T: FromRow>(&mut self, query: Statement) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(T::from_row).collect()
    }

    pub async fn first<T: FromRow>(&mut self, query: Statement) -> Result<Option<T>> {
        self.rows(query).await?.first().map(T::from_row).transpose()
    }

    /// Returns the first column of each row.
    pub async fn values<T: FromCell>(&mut self, query: Statement) -> Result<Vec<T>> {
        let first = |row: &Row| row.get(row.columns().first().context("a row has no column")?);
        self.rows(query).await?.iter().map(first).collect()
    }

    pub async fn value<T: FromCell>(&mut self, query: Statement) -> Result<Option<T>> {
        Ok(self.values(query).await?.into_iter().next())
    }

    /// Works like [`Self::rows`] for a query that reads only this player's rows, so that the held
    /// rows of other players need not be written first.
    pub async fn rows_about(&mut self, player: PlayerId, query: Statement) -> Result<Vec<Row>> {
        if self.buffer.may_concern(player, |table| query.sql.contains(table)) {
            return self.rows(query).await;
        }
        ensure!(query.sql.starts_with("SELECT"), "a reader runs only a SELECT");
        self.fetch(query).await
    }

    /// Returns one player's rows. The expected players' rows are fetched too, and kept for their
    /// moves.
    pub async fn of_player(
        &mut self,
        query: &'static ByPlayer,
        player: PlayerId,
    ) -> Result<Arc<[Row]>> {
        if let Some(rows) = self.ahead.find(query, player) {
            return Ok(rows);
        }
        let is_read = |table: &str| query.reads(table);
        if self.buffer.may_concern(player, is_read) {
            self.flush(is_read).await?;
        }
        let mut players = vec![player];
        for &other in &self.ahead.expected {
            if self.ahead.find(query, other).is_none() && !self.buffer.may_concern(other, is_read) {
                players.push(other);
            }
        }
        let mut found: BTreeMap<PlayerId, Vec<Row>> =
            players.iter().map(|&id| (id, Vec::new())).collect();
        for row in self.fetch(query.statement(&players)).await? {
            found.entry(row.get("player_id")?).or_default().push(row);
        }
        let own: Arc<[Row]> = found.remove(&player).unwrap_or_default().into();
        for (other, rows) in found {
            self.ahead.keep(query, other, rows.into());
        }
        self.ahead.keep(query, player, Arc::clone(&own));
        Ok(own)
    }

    /// Works like [`Self::of_player`], but returns structs.
    pub async fn all_of_player<T: FromRow>(
        &mut self,
        query: &'static ByPlayer,
        player: PlayerId,
    ) -> Result<Vec<T>> {
        self.of_player(query, player).await?.iter().map(T::from_row).collect()
    }

    /// Names the players whose moves come next in this transaction and are like the current move.
    pub fn expect(&mut self, players: Vec<PlayerId>) {
        self.ahead.expected = players;
    }

    /// Use this for more rows than fit into memory.
    pub fn stream(&mut self, query: Statement) -> Result<impl Stream<Item = Result<Row>>> {
        ensure!(query.sql.starts_with("SELECT"), "a reader runs only a SELECT");
        Ok(self.lease.connection()?.stream(query).err_into())
    }

    pub fn be_patient(&mut self) {
        if let Ok(connection) = self.lease.connection() {
            connection.set_patience(LONG_PATIENCE);
        }
    }

    /// Ends a snapshot or a transaction, and undoes all that it wrote.
    pub async fn rollback(mut self) {
        let outcome = self.lease.run("ROLLBACK").await;
        self.lease.in_transaction = outcome.is_err();
    }

    pub(super) async fn fetch(&mut self, statement: Statement) -> Result<Vec<Row>> {
        self.claim_keys_of(&statement.params);
        let outcome = self.lease.connection()?.fetch(statement).await;
        self.lease.checked(outcome)
    }

    pub(super) async fn send(&mut self, statement: Statement) -> Result<u64> {
        let outcome = self.lease.connection()?.execute(statement).await;
        self.lease.checked(outcome)
    }

    /// Writes the held rows of the wanted tables. On PostgreSQL, all other rows share that round trip.
    pub(super) async fn flush(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        if let Connection::Sqlite(_) = self.lease.connection()? {
            for statement in self.buffer.take(is_wanted) {
                self.send(statement).await?;
            }
        } else if self.buffer.has_any(is_wanted) {
            while let Some(statement) = self.buffer.take_all_tables(&CONFLICT_KEYS) {
                self.send(statement).await?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Access, Db, Location, Upsert, sql};
    use crate::dice::{ChaCha, Dice, Seed};

    #[tokio::test]
    async fn a_read_sees_every_earlier_write_whatever_was_held_or_read_ahead() {
        static SCORES: Upsert = Upsert::new("stats", "player_id, name", "times").adding_up();
        static DAILIES: Upsert = Upsert::new("dailies", "player_id", "day, streak");
        static SCORE_OF: ByPlayer = ByPlayer::new("stats");
        let db = Db::open(&Location::Memory, Access::Own).await.unwrap();
        let mut db = db.begin().await.unwrap();
        let mut dice = ChaCha::new(Seed::from_number(1));
        let players = sql!("INSERT INTO players (id, name) VALUES (0, 'A'), (1, 'B'), (2, 'C')");
        db.execute(players).await.unwrap();
        db.execute(sql!("INSERT INTO stats SELECT id, 'x', 0 FROM players")).await.unwrap();
        db.expect((0..3).map(PlayerId).collect());
        let mut scores = [0_i64; 3];
        for _ in 0..1000 {
            let who = dice.index(3);
            let player = PlayerId(who as i64);
            match dice.index(8) {
                0 | 1 => {
                    db.put(&SCORES, cells![player, "x", 1_i64]);
                    scores[who] += 1;
                }
                2 => db.put(&DAILIES, cells![player, 1_i64, 1_i64]),
                3 => {
                    let update = "UPDATE stats SET times = times + 2 WHERE player_id <> $1";
                    db.execute(sql!(update, player)).await.unwrap();
                    scores = scores.map(|score| score + 2);
                    scores[who] -= 2;
                }
                4 => {
                    db.execute(sql!("UPDATE stats SET times = times + 3")).await.unwrap();
                    scores = scores.map(|score| score + 3);
                }
                _ => {
                    let rows = db.of_player(&SCORE_OF, player).await.unwrap();
                    assert_eq!(rows[0].get::<i64>("times").unwrap(), scores[who]);
                }
            }
        }
    }
}
