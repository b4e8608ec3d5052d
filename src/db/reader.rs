use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{Stream, TryStreamExt};

use super::cell::{Cell, FromCell, FromRow, Row};
use super::conflict_keys::{CONFLICT_KEYS, ConflictKeys};
use super::connection::Connection;
use super::pool::Lease;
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
    /// While this is set, the work that can still be undone keeps its rows here. Dropping them undoes
    /// it for nothing. The first statement that needs them sets a savepoint instead.
    pub(super) staged: Option<WriteBuffer>,
    has_a_savepoint: bool,
    /// This is set in a transaction that may run beside others, which only happens on PostgreSQL.
    pub(super) keys: Option<ConflictKeys>,
    pub(super) shared_tables: &'static [&'static str],
}

impl Reader {
    pub(super) fn new(lease: Lease, keys: Option<ConflictKeys>) -> Self {
        let buffer = WriteBuffer::default();
        Self { lease, buffer, staged: None, has_a_savepoint: false, keys, shared_tables: &[] }
    }

    /// Makes the transaction conflict with any other that depends on this id. Outside a transaction it
    /// does nothing.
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
        self.read(query, None).await
    }

    /// Works like [`Self::rows`] for a query that reads only this player's rows, so that other
    /// players' rows can stay in the buffer.
    pub async fn rows_about(&mut self, player: PlayerId, query: Statement) -> Result<Vec<Row>> {
        self.read(query, Some(player)).await
    }

    async fn read(&mut self, query: Statement, only_of: Option<PlayerId>) -> Result<Vec<Row>> {
        ensure!(query.sql.starts_with("SELECT"), "a reader runs only a SELECT");
        // The schema has no views, so a query cannot read a table that it does not name.
        let is_read = |table: &str| query.sql.contains(table);
        if self.staged.as_ref().is_some_and(|staged| staged.has_any(only_of, is_read)) {
            self.set_a_savepoint().await?;
        }
        if self.buffer.has_any(only_of, is_read) {
            self.flush(is_read).await?;
        }

        let table =
            query.sql.split_once(" FROM ").and_then(|(_, rest)| rest.split_whitespace().next());
        let is_shared = table.is_some_and(|table| self.shared_tables.contains(&table));
        let rows = self.fetch(query).await?;
        if is_shared {
            for id in rows.iter().filter_map(|row| row.get("id").ok()) {
                self.claim_key(id);
            }
        }
        Ok(rows)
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

    /// Moves the staged rows into the buffer, behind a savepoint that can undo them.
    pub(super) async fn set_a_savepoint(&mut self) -> Result<()> {
        let Some(staged) = self.staged.take() else { return Ok(()) };
        self.flush(|_| true).await?;
        let is_the_first = !std::mem::replace(&mut self.has_a_savepoint, true);
        let set = if is_the_first { "SAVEPOINT work" } else { "RELEASE work; SAVEPOINT work" };
        self.lease.run(set).await?;
        self.buffer = staged;
        Ok(())
    }

    /// Writes the buffered rows of the wanted tables. On PostgreSQL, all others share that round trip.
    pub(super) async fn flush(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        if let Connection::Sqlite(_) = self.lease.connection()? {
            for statement in self.buffer.take(is_wanted) {
                self.send(statement).await?;
            }
        } else {
            while let Some(statement) = self.buffer.take_all_tables(&CONFLICT_KEYS) {
                self.send(statement).await?;
            }
        }
        Ok(())
    }
}
