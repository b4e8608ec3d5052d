use std::sync::Arc;

use anyhow::Result;

use super::pool::{Lease, Pool};
use super::reader::Reader;
use super::retries::{Retries, is_lost};
use super::writer::Writer;

pub const POSTGRES_LANES: usize = 8;
const SQLITE_BATCH: usize = 64;
/// The timeout makes the server end a transaction whose client has vanished, which frees its locks.
const BEGIN_ON_POSTGRES: &str =
    "BEGIN ISOLATION LEVEL SERIALIZABLE; SET LOCAL idle_in_transaction_session_timeout = '8s'";

#[derive(Clone)]
pub struct Db {
    pub(super) is_postgres: bool,
    pub(super) writers: Arc<Pool>,
    pub(super) readers: Arc<Pool>,
}

/// How writes are best spread over transactions.
#[derive(Clone, Copy)]
pub struct Pace {
    pub lanes: usize,
    pub requests_a_commit: usize,
}

impl Db {
    /// SQLite has one writer, so requests share a commit. PostgreSQL groups commits by itself, and
    /// short transactions collide less often.
    pub fn pace(&self) -> Pace {
        if self.is_postgres {
            Pace { lanes: POSTGRES_LANES, requests_a_commit: 1 }
        } else {
            Pace { lanes: 1, requests_a_commit: SQLITE_BATCH }
        }
    }

    /// Returns a connection that never waits for a writer. Each statement sees the latest commit.
    pub async fn reader(&self) -> Result<Reader> {
        Ok(Reader::new(self.readers.lease().await?))
    }

    /// Returns a reader whose statements all see the same moment. End it with [`Reader::rollback`].
    pub async fn snapshot(&self) -> Result<Reader> {
        let begin = if self.is_postgres {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        } else {
            "BEGIN"
        };
        let mut reader = Reader::new(begin_on(&self.readers, begin).await?);
        reader.be_patient();
        Ok(reader)
    }

    pub async fn begin(&self) -> Result<Writer> {
        let begin = if self.is_postgres { BEGIN_ON_POSTGRES } else { "BEGIN IMMEDIATE" };
        Ok(Writer::new(begin_on(&self.writers, begin).await?))
    }

    /// Begins a transaction for a migration or an import, which may take long and runs alone.
    pub async fn begin_bulk(&self) -> Result<Writer> {
        let begin = if self.is_postgres { "BEGIN" } else { "BEGIN IMMEDIATE" };
        let mut writer = Writer::new(begin_on(&self.writers, begin).await?);
        writer.be_patient();
        Ok(writer)
    }

    /// Runs `work` in a transaction, and runs it again if another process got in the way.
    pub async fn transaction<T>(&self, work: impl AsyncFn(&mut Writer) -> Result<T>) -> Result<T> {
        let mut retries = Retries::default();
        loop {
            let mut writer = self.begin().await?;
            let outcome = work(&mut writer).await;
            match writer.finish(outcome).await {
                Err(error) if retries.wait_after(&error).await => {}
                done => return done,
            }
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
        lease.run(begin).await?;
        lease.in_transaction = true;
        Ok(lease)
    };
    match attempt().await {
        Err(error) if is_lost(&error) => attempt().await,
        begun => begun,
    }
}
