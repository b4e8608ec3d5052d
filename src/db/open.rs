//! Connecting, and the settings that durability, privacy and speed rest on.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

use super::database::{Db, POSTGRES_LANES};
use super::location::Location;
use super::pool::{PATIENCE, Pool, Target};

const READERS: u32 = 4;
const CACHED_STATEMENTS: usize = 400;
const WRITER_CACHE_KIB: u32 = 2 << 10;
/// Every commit empties a reader's cache anyway.
const READER_CACHE_KIB: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates the database if it is missing, and migrates it.
    Own,
    /// Leaves the database as it is, and fails if it is missing.
    Inspect,
}

impl Db {
    pub async fn open(location: &Location, access: Access) -> Result<Self> {
        let opening = async {
            let db = match location {
                Location::Memory => in_memory(),
                Location::File(path) => on_file(path, access)?,
                Location::Postgres(options) => on_server(options),
            };
            // A writer connects first, because a reader could not create the file.
            db.writers.lease().await?;
            match access {
                Access::Own => db.migrate(location).await?,
                Access::Inspect => {
                    // Reading the version refuses a database from a newer release.
                    db.version().await?;
                }
            }
            anyhow::Ok(db)
        };
        // Only the outermost message is kept, because sqlx's errors already include their source.
        let opened = opening.await.map_err(|error| anyhow!("{error}"));
        opened.with_context(|| format!("cannot open the {location}"))
    }
}

/// SQLite must be able to write the file, its two logs and their folder. This checks them first,
/// because SQLite would report only an error code.
pub fn refuse_what_cannot_be_written(path: &Path) -> Result<()> {
    let advice = "Give it to the user that runs the bot, or set DATABASE_URL to another place";
    for suffix in ["", "-wal", "-shm"] {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        if let Err(cause) = File::options().append(true).open(&name)
            && cause.kind() != ErrorKind::NotFound
        {
            bail!("this user cannot write {}: {cause}. {advice}", name.display());
        }
    }
    let trial = path.with_added_extension(format!("trial-{}", std::process::id()));
    if let Err(cause) = File::create(&trial) {
        bail!("this user cannot create files in its folder: {cause}. {advice}");
    }
    Ok(std::fs::remove_file(&trial)?)
}

fn sqlite_options() -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .foreign_keys(true)
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(CACHED_STATEMENTS)
        .disable_statement_logging()
}

/// A database in memory belongs to its one connection.
fn in_memory() -> Db {
    let pool = Pool::new(Target::Sqlite(sqlite_options().in_memory(true).into()), 1);
    Db { is_postgres: false, writers: pool.clone(), readers: pool }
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
    refuse_a_stray_log(path)?;
    if access == Access::Inspect && !path.exists() {
        bail!("there is no such file");
    }
    if access == Access::Own {
        refuse_what_cannot_be_written(path)?;
    }
    let file = sqlite_options().filename(path);
    let mut writing = file
        .clone()
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync stops at the drive's cache.
        .pragma("fullfsync", "ON")
        .pragma("secure_delete", "ON")
        .pragma("cache_size", format!("-{WRITER_CACHE_KIB}"));
    if access == Access::Own {
        writing = writing.create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
    }
    let writers = Pool::new(Target::Sqlite(writing.into()), 1);
    let reading = file.read_only(true).pragma("cache_size", format!("-{READER_CACHE_KIB}"));
    let readers = Pool::new(Target::Sqlite(reading.into()), READERS);
    Ok(Db { is_postgres: false, writers, readers })
}

/// Fails if the database file is empty or gone but its log is not. SQLite would delete that log and
/// start a new game.
pub fn refuse_a_stray_log(path: &Path) -> Result<()> {
    let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    if size(path) == 0 && size(log.as_ref()) > 0 {
        bail!(
            "it is empty or missing, but {} beside it shows that it held a game. Restore a backup, \
             or delete that file to start a new game",
            log.display()
        );
    }
    Ok(())
}

fn on_server(options: &PgConnectOptions) -> Db {
    // PgBouncer refuses a client that sets the digits of floats, and we store none.
    let options = options.clone().extra_float_digits(None);
    let options = options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
    let pool = |size: u32| Pool::new(Target::Postgres(options.clone().into()), size);
    Db { is_postgres: true, writers: pool(POSTGRES_LANES as u32), readers: pool(READERS) }
}
