use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{Stream, TryStreamExt};

use super::batching::{ByPlayer, HeldRows, ReadAhead};
use super::cell::{FromCell, FromRow, Row};
use super::pool::Lease;
use super::statement::Statement;
use crate::ids::PlayerId;

/// For the host's tools, which go through whole tables.
const LONG_PATIENCE: Duration = Duration::from_hours(2);

/// A connection that can only read. Inside a [`Writer`](super::Writer) it sees what that has written.
pub struct Reader {
    pub(super) lease: Lease,
    pub(super) held: HeldRows,
    pub(super) ahead: ReadAhead,
}

impl Reader {
    pub(super) fn new(lease: Lease) -> Self {
        Self { lease, held: HeldRows::default(), ahead: ReadAhead::default() }
    }

    pub async fn rows(&mut self, query: Statement) -> Result<Vec<Row>> {
        ensure!(query.sql.starts_with("SELECT"), "a reader runs only a SELECT");
        if self.held.could_show_in(&query.sql) {
            self.flush().await?;
        }
        self.fetch(query).await
    }

    pub async fn all<T: FromRow>(&mut self, query: Statement) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(T::from_row).collect()
    }

    pub async fn first<T: FromRow>(&mut self, query: Statement) -> Result<Option<T>> {
        self.rows(query).await?.first().map(T::from_row).transpose()
    }

    /// The first column of each row.
    pub async fn values<T: FromCell>(&mut self, query: Statement) -> Result<Vec<T>> {
        let first = |row: &Row| row.get(row.columns().first().context("a row has no column")?);
        self.rows(query).await?.iter().map(first).collect()
    }

    pub async fn value<T: FromCell>(&mut self, query: Statement) -> Result<Option<T>> {
        Ok(self.values(query).await?.into_iter().next())
    }

    /// One player's rows. Those of the expected players come along, for their moves to find.
    pub async fn of_player(&mut self, query: &ByPlayer, player: PlayerId) -> Result<Vec<Row>> {
        if let Some(rows) = self.ahead.take(query, player) {
            return Ok(rows);
        }
        if self.ahead.is_touched(player) && self.held.could_show_in(query.select) {
            self.flush().await?;
        }
        let mut players = self.ahead.wanted(query);
        players.extend((!players.contains(&player)).then_some(player));
        let mut found = self.by_player(query, &players).await?;
        let rows = found.remove(&player).unwrap_or_default();
        found.into_iter().for_each(|(other, rows)| self.ahead.keep(query, other, rows));
        Ok(rows)
    }

    /// Has an entry for each of the players. It does not look at held rows.
    async fn by_player(
        &mut self,
        query: &ByPlayer,
        players: &[PlayerId],
    ) -> Result<HashMap<PlayerId, Vec<Row>>> {
        let mut found: HashMap<PlayerId, Vec<Row>> =
            players.iter().map(|&id| (id, Vec::new())).collect();
        for row in self.fetch(query.statement(players)).await? {
            found.entry(row.get("player_id")?).or_default().push(row);
        }
        Ok(found)
    }

    /// Says whose moves are next in this transaction, and alike.
    pub fn expect(&mut self, players: Vec<PlayerId>) {
        self.ahead.expected = players;
    }

    /// For more rows than fit into memory.
    pub fn stream(&mut self, query: Statement) -> Result<impl Stream<Item = Result<Row>>> {
        ensure!(query.sql.starts_with("SELECT"), "a reader runs only a SELECT");
        Ok(self.lease.link()?.stream(query).err_into())
    }

    pub fn be_patient(&mut self) {
        self.lease.link().into_iter().for_each(|link| link.set_patience(LONG_PATIENCE));
    }

    /// Ends a snapshot or a transaction, and undoes all that it wrote.
    pub async fn rollback(mut self) {
        self.lease.in_transaction = self.lease.run("ROLLBACK").await.is_err();
    }

    pub(super) async fn fetch(&mut self, statement: Statement) -> Result<Vec<Row>> {
        let outcome = self.lease.link()?.fetch(statement).await;
        self.lease.checked(outcome)
    }

    pub(super) async fn send(&mut self, statement: Statement) -> Result<u64> {
        let outcome = self.lease.link()?.execute(statement).await;
        self.lease.checked(outcome)
    }

    pub(super) async fn flush(&mut self) -> Result<()> {
        for statement in self.held.take() {
            self.send(statement).await?;
        }
        Ok(())
    }
}
