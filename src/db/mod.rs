//! The only code that knows sqlx, or that SQLite and PostgreSQL differ.

mod connection;
mod location;
mod open;
mod schema;
mod script;
mod statement;

use std::time::Duration;

use anyhow::Result;
use futures_util::future::BoxFuture;
use sqlx::{PgPool, SqlitePool};

pub use connection::Conn;
pub use location::Location;
pub use open::Access;
pub use schema::TABLES;
pub(crate) use statement::sql;
pub use statement::{Cell, Json, Row, Statement};

use crate::dice::{ChaCha, Dice, Seed};

const MAX_ATTEMPTS: u32 = 30;
const POSTGRES_LANES: usize = 8;
const SQLITE_BATCH: usize = 64;

#[derive(Clone)]
pub struct Db(Pools);

#[derive(Clone)]
enum Pools {
    Sqlite { writer: SqlitePool, readers: SqlitePool },
    Postgres(PgPool),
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
        match self.0 {
            Pools::Sqlite { .. } => Pace { lanes: 1, requests_a_commit: SQLITE_BATCH },
            Pools::Postgres(_) => Pace { lanes: POSTGRES_LANES, requests_a_commit: 1 },
        }
    }

    /// A connection that waits for no writer. Each statement sees the latest commit.
    pub async fn reader(&self) -> Result<Conn> {
        Ok(match &self.0 {
            Pools::Sqlite { readers, .. } => readers.acquire().await?.into(),
            Pools::Postgres(pool) => pool.acquire().await?.into(),
        })
    }

    /// A reader on which all statements see the same moment. End it with [`Conn::rollback`].
    pub async fn snapshot(&self) -> Result<Conn> {
        let mut conn = self.reader().await?;
        conn.begin(match self.0 {
            Pools::Sqlite { .. } => "BEGIN",
            Pools::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        })
        .await?;
        Ok(conn)
    }

    /// A transaction that behaves as if no other ran beside it, or fails with a conflict.
    pub async fn begin(&self) -> Result<Conn> {
        let (mut conn, statement): (Conn, _) = match &self.0 {
            Pools::Sqlite { writer, .. } => (writer.acquire().await?.into(), "BEGIN IMMEDIATE"),
            Pools::Postgres(pool) => {
                (pool.acquire().await?.into(), "BEGIN ISOLATION LEVEL SERIALIZABLE")
            }
        };
        conn.begin(statement).await?;
        Ok(conn)
    }

    /// Runs `work` in a transaction, again if another process got in its way.
    pub async fn transaction<T>(
        &self,
        work: impl for<'a> Fn(&'a mut Conn) -> BoxFuture<'a, Result<T>>,
    ) -> Result<T> {
        let mut retries = Retries::default();
        loop {
            let mut conn = self.begin().await?;
            let outcome = work(&mut conn).await;
            match conn.finish(outcome).await {
                Err(error) if retries.wait_after(&error).await => {}
                done => return done,
            }
        }
    }

    pub async fn close(&self) {
        match &self.0 {
            Pools::Sqlite { writer, readers } => {
                readers.close().await;
                writer.close().await;
            }
            Pools::Postgres(pool) => pool.close().await,
        }
    }
}

#[derive(Default)]
pub struct Retries(u32);

impl Retries {
    /// Whether the transaction lost a race and may be tried again, after a pause that this takes.
    pub async fn wait_after(&mut self, error: &anyhow::Error) -> bool {
        self.0 += 1;
        if !is_conflict(error) || self.0 >= MAX_ATTEMPTS {
            return false;
        }
        let pause = ChaCha::new(Seed::from_os()).roll(0..=1 << self.0.min(7));
        tokio::time::sleep(Duration::from_millis(pause.into())).await;
        true
    }
}

/// PostgreSQL's serialization failure and deadlock. It may also report a lost race as the unique or
/// foreign key that it broke.
fn is_conflict(error: &anyhow::Error) -> bool {
    let code = error.downcast_ref::<sqlx::Error>().and_then(|e| e.as_database_error()?.code());
    matches!(code.as_deref(), Some("40001" | "40P01" | "23505" | "23503"))
}
