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
use super::write_buffer::Upsert;

/// A transaction. It behaves as if no other ran beside it, or fails with a conflict.
pub struct Writer {
    reader: Reader,
    writes: u64,
    watch: Option<Arc<Watch>>,
}

impl Writer {
    pub(super) fn new(lease: Lease, keys: Option<ConflictKeys>, watch: Option<Arc<Watch>>) -> Self {
        Self { reader: Reader { keys, ..Reader::new(lease) }, writes: 0, watch }
    }

    /// Call this first in work that may be tried again. It takes the keys that earlier attempts
    /// needed at once, so that slow work only needs a short gap between a busy server's commits.
    pub async fn resume(&mut self, retries: &Retries) -> Result<()> {
        let Some(keys) = &mut self.reader.keys else { return Ok(()) };
        *keys = retries.keys.clone();
        for key in keys.all() {
            self.reader.buffer.add(&CONFLICT_KEYS, cells![key, true]);
        }
        self.reader.flush(|_| true).await
    }

    /// Returns a count that grows with every call that may have changed a row.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// Writes a row without a separate round trip to the database. `row` holds the key's cells first, and
    /// then the values. A broken constraint shows only in a later statement or in the commit.
    pub fn put(&mut self, upsert: &'static Upsert, row: Vec<Cell>) {
        self.writes += 1;
        self.reader.claim_keys_of(&row);
        self.reader.ahead.forget(upsert.table, upsert.owner(&row));
        self.reader.buffer.add(upsert, row);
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
        self.reader.ahead.note_statement(&statement.sql);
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
