use std::sync::Arc;

use anyhow::Result;

use super::pool::{Lease, Pool};
use super::reader::Reader;
use super::retries::{Retries, is_lost};
use super::writer::Writer;

pub const POSTGRES_LANES: usize = 8;
const SQLITE_BATCH: usize = 64;
/// The server ends a transaction whose client has vanished, and so frees its locks.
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
    /// SQLite has one writer, so requests share its commits. PostgreSQL groups commits by itself,
    /// and short transactions collide less.
    pub fn pace(&self) -> Pace {
        match self.is_postgres {
            false => Pace { lanes: 1, requests_a_commit: SQLITE_BATCH },
            true => Pace { lanes: POSTGRES_LANES, requests_a_commit: 1 },
        }
    }

    /// A connection that waits for no writer. Each statement sees the latest commit.
    pub async fn reader(&self) -> Result<Reader> {
        Ok(Reader::new(self.readers.lease().await?))
    }

    /// A reader on which all statements see the same moment. End it with [`Reader::rollback`].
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

    /// For a migration or an import, which may take long, and which nothing runs beside.
    pub async fn begin_bulk(&self) -> Result<Writer> {
        let begin = if self.is_postgres { "BEGIN" } else { "BEGIN IMMEDIATE" };
        let mut writer = Writer::new(begin_on(&self.writers, begin).await?);
        writer.be_patient();
        Ok(writer)
    }

    /// Runs `work` in a transaction, again if another process got in its way.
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

/// A connection may have been lost while it was kept or being made, so a fresh one gets a second try.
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
