use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::cell::FromRow;
use super::conflict_keys::ConflictKeys;
use super::connection::Connection;
use super::files::BotLock;
use super::pool::{Lease, Pool};
use super::reader::Reader;
use super::retries::{Retries, is_lost};
use super::statement::Statement;
use super::watch::{Swap, Watch};
use super::writer::Writer;

pub const POSTGRES_WRITERS: usize = 8;
/// The timeout makes the server end a transaction whose client has vanished, which frees its locks.
const BEGIN_ON_POSTGRES: &str =
    "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL idle_in_transaction_session_timeout = '8s'";

/// Moves wait this long for a SQLite file to be rewritten. Discord keeps them alive for 15 minutes.
const LONGEST_REWRITE: Duration = Duration::from_mins(10);
const BETWEEN_LOOKS_AT_THE_FILE: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Db {
    pub(super) is_postgres: bool,
    pub(super) writers: Arc<Pool>,
    pub(super) readers: Arc<Pool>,
    /// This is true if the database held no game until it was opened.
    pub is_new: bool,
    /// This is locked while the whole file is rewritten, which takes longer than a lease may wait.
    pub(super) rewriting: Arc<tokio::sync::Mutex<()>>,
    pub(super) watch: Option<Arc<Watch>>,
    pub(super) lock: Option<Arc<BotLock>>,
}

impl Db {
    pub(super) fn new(is_postgres: bool, writers: Arc<Pool>, readers: Arc<Pool>) -> Self {
        let rewriting = Arc::default();
        Self { is_postgres, writers, readers, is_new: false, rewriting, watch: None, lock: None }
    }

    /// Returns how many transactions of moves are best run side by side.
    pub fn writers(&self) -> usize {
        if self.is_postgres { POSTGRES_WRITERS } else { 1 }
    }

    /// Returns a connection that never waits for a writer. Each statement sees the latest commit.
    pub async fn reader(&self) -> Result<Reader> {
        Ok(Reader::new(self.readers.lease().await?, None))
    }

    /// Returns a reader whose statements all see the same moment. End it with [`Reader::rollback`].
    pub async fn snapshot(&self) -> Result<Reader> {
        let begin = if self.is_postgres {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        } else {
            "BEGIN"
        };
        let mut reader = Reader::new(begin_on(&self.readers, begin).await?, None);
        reader.be_patient();
        Ok(reader)
    }

    pub async fn begin(&self) -> Result<Writer> {
        let begin = if self.is_postgres { BEGIN_ON_POSTGRES } else { "BEGIN IMMEDIATE" };
        let rewritten = tokio::time::timeout(LONGEST_REWRITE, self.rewriting.lock()).await;
        drop(rewritten.context("the database file is still being rewritten")?);
        self.check_the_file()?;
        let lease = begin_on(&self.writers, begin).await?;
        Ok(Writer::new(lease, self.is_postgres.then(ConflictKeys::default), self.watch.clone()))
    }

    /// Returns whether this process is the bot that runs on a SQLite file.
    pub fn holds_the_lock(&self) -> bool {
        self.lock.is_some()
    }

    /// Begins a transaction for a migration or an import, which may take long and runs alone.
    pub async fn begin_bulk(&self) -> Result<Writer> {
        let begin = if self.is_postgres { "BEGIN" } else { "BEGIN IMMEDIATE" };
        let mut writer = Writer::new(begin_on(&self.writers, begin).await?, None, None);
        writer.be_patient();
        Ok(writer)
    }

    /// Runs `work` in a transaction, and runs it again if another process got in the way.
    pub async fn transaction<T>(&self, work: impl AsyncFn(&mut Writer) -> Result<T>) -> Result<T> {
        self.transaction_as(|writer| writer, work).await
    }

    /// Works like [`Self::transaction`], for work that needs each attempt's writer wrapped in another type.
    pub async fn transaction_as<W: Into<Writer>, T>(
        &self,
        wrap: impl Fn(Writer) -> W,
        work: impl AsyncFn(&mut W) -> Result<T>,
    ) -> Result<T> {
        let mut retries = Retries::default();
        loop {
            let mut writer = self.begin().await?;
            let resumed = writer.resume(&retries).await;
            let mut wrapped = wrap(writer);
            let outcome = match resumed {
                Ok(()) => work(&mut wrapped).await,
                Err(error) => Err(error),
            };
            match wrapped.into().finish(outcome).await {
                Err(error) if retries.wait_after(&error).await => {}
                done => return done,
            }
        }
    }

    /// Runs `UPDATE head (chosen) RETURNING *`, which passes over the rows that another process is
    /// changing. So processes that ask at the same time get different rows.
    pub async fn update_unlocked<T: FromRow>(
        &self,
        head: &str,
        chosen: Statement,
    ) -> Result<Vec<T>> {
        let lock = if self.is_postgres { "FOR UPDATE SKIP LOCKED" } else { "" };
        let update = format!("UPDATE {head} ({} {lock}) RETURNING *", chosen.sql);
        let mut writer = if self.is_postgres {
            Writer::new(begin_on(&self.writers, "BEGIN").await?, None, None)
        } else {
            self.begin().await?
        };
        let rows = writer.returning(Statement::built(update, chosen.params)).await;
        writer.finish(rows).await
    }

    pub fn check_the_file(&self) -> Result<(), Swap> {
        self.watch.as_ref().map_or(Ok(()), |watch| watch.check())
    }

    /// Returns `false` once the database is closed, or its file is swapped.
    pub fn is_open(&self) -> bool {
        !self.readers.is_closed() && self.check_the_file().is_ok()
    }

    /// Returns only if the database's file is swapped under the bot.
    pub async fn until_swapped(&self) -> Swap {
        loop {
            if let Err(swap) = self.check_the_file() {
                return swap;
            }
            tokio::time::sleep(BETWEEN_LOOKS_AT_THE_FILE).await;
        }
    }

    pub async fn close(&self) {
        if !Arc::ptr_eq(&self.readers, &self.writers) {
            self.readers.close().await;
        }
        self.writers.close().await;
    }
}

/// Begins a transaction. The connection may have been lost while it was idle or being opened, so
/// this tries a second time with a fresh connection.
async fn begin_on(pool: &Arc<Pool>, begin: &str) -> Result<Lease> {
    let attempt = async || -> Result<Lease> {
        let mut lease = pool.lease().await?;
        // This comes first, so that a connection whose BEGIN was cancelled is never reused.
        lease.in_transaction = true;
        if let Err(error) = lease.run(begin).await {
            // SQLite fails here only if it is locked, and has then begun nothing.
            lease.in_transaction = !matches!(lease.connection(), Ok(Connection::Sqlite(_)));
            return Err(error);
        }
        Ok(lease)
    };
    match attempt().await {
        Err(error) if is_lost(&error) => attempt().await,
        begun => begun,
    }
}
