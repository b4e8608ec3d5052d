use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use anyhow::Result;

use super::cell::{Cell, FromRow};
use super::conflict_keys::{CONFLICT_KEYS, ConflictKeys};
use super::pool::Lease;
use super::reader::Reader;
use super::retries::Retries;
use super::statement::{Statement, cells};
use super::watch::Watch;
use super::write_buffer::{Upsert, WriteBuffer};

/// A transaction. It behaves as if no other ran beside it, or fails with a conflict.
pub struct Writer {
    reader: Reader,
    writes: u64,
    watch: Option<Arc<Watch>>,
}

impl Writer {
    pub(super) fn new(lease: Lease, keys: Option<ConflictKeys>, watch: Option<Arc<Watch>>) -> Self {
        Self { reader: Reader::new(lease, keys), writes: 0, watch }
    }

    /// Call this first in work that may be tried again. It takes the keys that earlier attempts
    /// needed at once, so that slow work only needs a short gap between a busy server's commits.
    pub async fn resume(&mut self, retries: &Retries) -> Result<()> {
        let Some(keys) = &mut self.reader.keys else { return Ok(()) };
        *keys = retries.keys.clone();
        self.buffer_all_keys();
        self.reader.flush(|_| true).await
    }

    /// Returns a count that grows with every call that may have changed a row.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// Names the tables of things that several players share, such as tournaments. Reading or putting
    /// such a row then claims the conflict key of its `id`.
    pub fn share(&mut self, tables: &'static [&'static str]) {
        self.reader.shared_tables = tables;
    }

    /// Begins work that [`Self::keep`] or [`Self::undo`] must end.
    pub fn begin_undoable(&mut self) {
        self.reader.staged = Some(WriteBuffer::default());
    }

    pub fn keep(&mut self) {
        if let Some(staged) = self.reader.staged.take() {
            self.reader.buffer.append(staged);
        }
    }

    /// Leaves the transaction as it was at [`Self::begin_undoable`].
    pub async fn undo(&mut self) -> Result<()> {
        if self.reader.staged.take().is_none() {
            self.reader.buffer = WriteBuffer::default();
            self.reader.lease.run("ROLLBACK TO work").await?;
            self.buffer_all_keys();
        }
        Ok(())
    }

    fn buffer_all_keys(&mut self) {
        for key in self.reader.keys.iter().flat_map(ConflictKeys::all) {
            self.reader.buffer.add(&CONFLICT_KEYS, cells![key, true]);
        }
    }

    /// Writes a row without a separate round trip to the database. `row` holds the key's cells first, and
    /// then the values. A broken constraint shows only in a later statement or in the commit.
    pub fn put(&mut self, upsert: &'static Upsert, row: Vec<Cell>) {
        self.writes += 1;
        self.reader.claim_keys_of(&row);
        if let Some(&Cell::Int(Some(id))) = row.first()
            && self.reader.shared_tables.contains(&upsert.table)
        {
            self.reader.claim_key(id);
        }
        self.reader.staged.as_mut().unwrap_or(&mut self.reader.buffer).add(upsert, row);
    }

    /// Returns the number of rows that the statement changed.
    pub async fn execute(&mut self, statement: Statement) -> Result<u64> {
        self.prepare_for(&statement).await?;
        self.reader.send(statement).await
    }

    /// Runs a statement that ends in `RETURNING`.
    pub async fn returning<T: FromRow>(&mut self, statement: Statement) -> Result<Vec<T>> {
        self.prepare_for(&statement).await?;
        self.reader.fetch(statement).await?.iter().map(T::from_row).collect()
    }

    async fn prepare_for(&mut self, statement: &Statement) -> Result<()> {
        self.writes += 1;
        self.reader.claim_keys_of(&statement.params);
        self.reader.set_a_savepoint().await?;
        self.reader.flush(|_| true).await
    }

    /// Commits if the work succeeded. Rolls back if the work or the commit failed.
    pub async fn finish<T>(mut self, work: Result<T>) -> Result<T> {
        let outcome = match work {
            Ok(value) => self.commit().await.map(|()| value),
            failure => failure,
        };
        if outcome.is_err() && self.lease.in_transaction {
            self.rollback().await;
        }
        outcome
    }

    async fn commit(&mut self) -> Result<()> {
        self.reader.flush(|_| true).await?;
        self.reader.lease.run("COMMIT").await?;
        self.reader.lease.in_transaction = false;
        if let Some(watch) = &self.watch {
            watch.check()?;
        }
        Ok(())
    }

    pub async fn rollback(self) {
        self.reader.rollback().await;
    }
}

impl Deref for Writer {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Writer {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}
