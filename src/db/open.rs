//! Connecting, and the settings that durability and speed rest on.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};

use super::{Db, Location, POSTGRES_LANES, Pools};

/// How long a request waits for a connection or a lock before it fails.
const PATIENCE: Duration = Duration::from_secs(10);
const READERS: u32 = 4;
const CACHED_STATEMENTS: usize = 400;
const WRITER_CACHE_KIB: u32 = 6 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates the database if it is missing, and migrates it.
    Own,
    /// Leaves it as it is, and fails if it is missing.
    Inspect,
}

impl Db {
    pub async fn open(location: &Location, access: Access) -> Result<Self> {
        let opening = async {
            let db = Self(match location {
                Location::Memory => in_memory().await?,
                Location::File(path) => on_file(path, access).await?,
                Location::Postgres(options) => on_server(options).await?,
            });
            db.prepare_schema(location, access).await?;
            anyhow::Ok(db)
        };
        // sqlx's errors repeat their source in their own text.
        opening
            .await
            .map_err(|error| anyhow::anyhow!("{error}"))
            .with_context(|| format!("cannot open the {location}"))
    }
}

fn sqlite_options() -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .foreign_keys(true)
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(CACHED_STATEMENTS)
        .disable_statement_logging()
}

/// Connections that stay for good, since a database in memory ends with its connection.
fn sqlite_pool(connections: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
}

async fn in_memory() -> Result<Pools> {
    let only: SqlitePool = sqlite_pool(1).connect_with(sqlite_options().in_memory(true)).await?;
    Ok(Pools::Sqlite { writer: only.clone(), readers: only })
}

async fn on_file(path: &Path, access: Access) -> Result<Pools> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
        bail!("the folder {} does not exist", folder.display());
    }
    if access == Access::Inspect && !path.exists() {
        bail!("there is no such file");
    }
    let file = sqlite_options().filename(path);
    let mut writing = file
        .clone()
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "FAST")
        .pragma("cache_size", format!("-{WRITER_CACHE_KIB}"));
    if access == Access::Own {
        writing = writing.create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
    }
    let writer = sqlite_pool(1).connect_with(writing).await?;
    let readers = sqlite_pool(READERS).connect_lazy_with(file.read_only(true));
    Ok(Pools::Sqlite { writer, readers })
}

async fn on_server(options: &PgConnectOptions) -> Result<Pools> {
    let options =
        options.clone().statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
    // A pool would retry until it times out, and then hide the cause.
    let probe = tokio::time::timeout(PATIENCE, options.connect()).await;
    probe.context("the server did not answer within 10 seconds")??.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(POSTGRES_LANES as u32 + READERS)
        .acquire_timeout(PATIENCE)
        .connect_lazy_with(options);
    Ok(Pools::Postgres(pool))
}
