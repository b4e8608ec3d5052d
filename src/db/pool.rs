//! Connections that are kept for reuse.
//!
//! sqlx's own pool pings each connection that comes back, with no deadline. That costs one more
//! round trip for every request, and a connection that has gone silent keeps its place forever.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::connection::{Connection, within};
use super::retries::{is_an_outage, is_lost};

/// A request waits this long for a connection, a lock or an answer before it fails.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that was idle for longer is closed, because a router may have forgotten it.
const IDLE_FOR_AT_MOST: Duration = Duration::from_mins(1);

pub enum Target {
    Sqlite(Box<SqliteConnectOptions>),
    /// The number is the version of the schema that this release expects.
    Postgres(Box<PgConnectOptions>, usize),
}

pub struct Pool {
    target: Target,
    size: u32,
    room: Arc<Semaphore>,
    idle: Mutex<Vec<(Connection, Instant)>>,
    /// An outage sets this flag. Whoever then sees a write succeed clears it.
    pub has_failed: AtomicBool,
}

/// A connection that is in use. Never put a timeout or `select!` around work on a lease, because a
/// dropped statement may still run.
pub struct Lease {
    connection: Option<Connection>,
    /// If this is set when the lease ends, the connection is closed instead of reused. Closing is
    /// the only sure way to end a transaction whose state is unknown.
    pub in_transaction: bool,
    pool: Arc<Pool>,
    _room: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(target: Target, size: u32) -> Arc<Self> {
        let room = Arc::new(Semaphore::new(size as usize));
        Arc::new(Self { target, size, room, idle: Mutex::default(), has_failed: false.into() })
    }

    pub async fn lease(self: &Arc<Self>) -> Result<Lease> {
        let room = tokio::time::timeout(PATIENCE, Arc::clone(&self.room).acquire_owned()).await;
        let _room = room.context("no database connection came free within 10 seconds")??;
        let mut connection = match self.take_idle() {
            Some(connection) => connection,
            // Without the box, every caller's future would carry room for a TLS handshake.
            None => Box::pin(self.connect()).await.inspect_err(|error| self.note(error))?,
        };
        connection.set_patience(PATIENCE);
        Ok(Lease {
            connection: Some(connection),
            in_transaction: false,
            pool: Arc::clone(self),
            _room,
        })
    }

    fn take_idle(&self) -> Option<Connection> {
        let mut idle = self.idle();
        idle.retain(|(connection, since)| {
            matches!(connection, Connection::Sqlite(_)) || since.elapsed() < IDLE_FOR_AT_MOST
        });
        idle.pop().map(|(connection, _)| connection)
    }

    async fn connect(&self) -> Result<Connection> {
        Ok(match &self.target {
            Target::Sqlite(options) => Connection::Sqlite(options.connect().await?),
            Target::Postgres(options, schema) => {
                let conn = Box::new(within(PATIENCE, options.connect()).await?);
                Connection::Postgres { conn, patience: PATIENCE, schema: *schema }
            }
        })
    }

    fn note(&self, error: &anyhow::Error) {
        if is_an_outage(error) {
            self.has_failed.store(true, Ordering::Relaxed);
        }
    }

    /// Waits for the connections that are in use.
    pub async fn close(&self) {
        let _all = tokio::time::timeout(PATIENCE, self.room.acquire_many(self.size)).await;
        self.room.close();
        let idle = std::mem::take(&mut *self.idle());
        futures_util::future::join_all(idle.into_iter().map(|(connection, _)| connection.close()))
            .await;
    }

    pub fn is_closed(&self) -> bool {
        self.room.is_closed()
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Connection, Instant)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lease {
    pub fn connection(&mut self) -> Result<&mut Connection> {
        self.connection.as_mut().context("the connection to the database was lost")
    }

    /// Every outcome of work on the connection passes through here.
    pub fn checked<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if let Err(error) = &outcome {
            self.pool.note(error);
            if is_lost(error) {
                // After a failover, the idle connections are dead too.
                self.connection = None;
                self.pool.idle().clear();
            }
        }
        outcome
    }

    pub async fn run(&mut self, script: &str) -> Result<()> {
        let outcome = self.connection()?.run(script).await;
        self.checked(outcome)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take()
            && !self.in_transaction
        {
            self.pool.idle().push((connection, Instant::now()));
        }
    }
}
