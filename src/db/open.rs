//! Connecting, and the settings that durability, privacy and speed rest on.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};

use super::database::{Db, POSTGRES_WRITERS};
use super::files::{self, BotLock, LOG, LOG_INDEX};
use super::location::Location;
use super::migrations;
use super::pool::{PATIENCE, Pool, Target};
use super::watch::Watch;

const READERS: u32 = 4;
const CACHED_STATEMENTS: usize = 400;
const WRITER_CACHE_KIB: u32 = 2 << 10;
/// Every commit empties a reader's cache anyway.
const READER_CACHE_KIB: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Works like `Own`, and also keeps other bots off a SQLite file, and watches that file.
    Serve,
    /// Creates the database if it is missing, and migrates it.
    Own,
    /// Neither creates nor migrates the database, and fails if it is missing.
    Existing,
}

impl Db {
    pub async fn open(location: &Location, access: Access) -> Result<Self> {
        let opening = async {
            let mut db = Self::connect(location, access).await?;
            // Reading the version refuses a database that is not this release's to open.
            let version = db.version().await?;
            if access == Access::Existing {
                return Ok(db);
            }
            db.is_new = version == 0;
            if let Location::File(path) = location {
                for suffix in ["", LOG, LOG_INDEX] {
                    files::close_to_others(&files::beside(path, suffix));
                }
                db.writers.lease().await?.run("PRAGMA journal_mode = WAL").await?;
            }
            db.migrate(location).await?;
            if access == Access::Serve
                && let Location::File(path) = location
            {
                db.watch = Some(Arc::new(db.start_to_watch(path).await?));
            }
            anyhow::Ok(db)
        };
        // Only the outermost message is kept, because sqlx's errors already include their source.
        let opened = opening.await.map_err(|error| anyhow!("{error}"));
        opened.with_context(|| format!("cannot open the {location}"))
    }

    pub(super) async fn connect(location: &Location, access: Access) -> Result<Self> {
        let db = match location {
            Location::Memory => in_memory(),
            Location::File(path) => on_file(path, access)?,
            Location::Postgres(options) => on_server(options),
        };
        db.writers.lease().await.map_err(|error| location.explain(error))?;
        Ok(db)
    }

    /// Stamps the file, so that any copy from before this moment can be told from it.
    async fn start_to_watch(&self, path: &Path) -> Result<Watch> {
        let stamp: i32 = rand::random_range(1..i32::MAX);
        self.writers.lease().await?.run(&format!("PRAGMA user_version = {stamp}")).await?;
        self.empty_the_log().await.ok();
        // A reader keeps the log in place, even if the writer's connection has to be opened again.
        self.table_names().await?;
        Watch::start(path, stamp)
    }
}

pub(super) fn sqlite_options() -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .foreign_keys(true)
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(CACHED_STATEMENTS)
        .disable_statement_logging()
}

/// A database in memory belongs to its one connection.
fn in_memory() -> Db {
    let pool = Pool::new(Target::Sqlite(sqlite_options().in_memory(true).into()), 1);
    Db::new(false, pool.clone(), pool)
}

fn on_file(path: &Path, access: Access) -> Result<Db> {
    if let Some(folder) = path.parent()
        && !folder.as_os_str().is_empty()
        && !folder.is_dir()
    {
        bail!("the folder {} does not exist", folder.display());
    }
    if path.is_dir() {
        bail!(
            "that is a folder, not a file. Docker makes one when a file that does not exist yet is \
         mounted; mount the folder around it instead"
        );
    }
    files::refuse_a_stray_log(path)?;
    if access == Access::Existing && !path.exists() {
        bail!("there is no such file");
    }
    if access != Access::Existing {
        files::refuse_what_cannot_be_written(path)?;
        files::create_if_missing(path)?;
    }
    let mut lock = None;
    if access == Access::Serve {
        lock = Some(BotLock::take(path)?.context(
            "another bot is running on it. Stop that bot first, or use PostgreSQL to run several",
        )?);
    }
    let file = sqlite_options().filename(path);
    let writing = file
        .clone()
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync stops at the drive's cache.
        .pragma("fullfsync", "ON")
        .pragma("secure_delete", "ON")
        .pragma("cache_size", format!("-{WRITER_CACHE_KIB}"));
    let writers = Pool::new(Target::Sqlite(writing.into()), 1);
    let reading = file.read_only(true).pragma("cache_size", format!("-{READER_CACHE_KIB}"));
    let readers = Pool::new(Target::Sqlite(reading.into()), READERS);
    Ok(Db { lock: lock.map(Arc::new), ..Db::new(false, writers, readers) })
}

fn on_server(options: &PgConnectOptions) -> Db {
    // PgBouncer refuses a client that sets the digits of floats, and we store none.
    let options = options.clone().extra_float_digits(None);
    let options = options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
    let pool =
        |size: u32| Pool::new(Target::Postgres(options.clone().into(), migrations::latest()), size);
    Db::new(true, pool(POSTGRES_WRITERS as u32), pool(READERS))
}
