//! Copying a whole database, and taking one out of use.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::SqliteLockingMode;
use sqlx::{ConnectOptions, Connection};

use super::database::Db;
use super::files;
use super::location::Location;
use super::open::{Access, sqlite_options};
use super::reader::Reader;
use super::statement::sql;
use super::writer::Writer;
use crate::blocking;

const SQLITE_BUSY: &str = "5";

impl Db {
    /// Makes a consistent copy of a SQLite database, while moves go on. The target appears only once
    /// it is whole and has passed SQLite's checks.
    pub async fn copy_to(&self, target: &Path) -> Result<()> {
        ensure!(
            !self.is_postgres,
            "this copies SQLite files only; back PostgreSQL up with pg_dump"
        );
        self.check_the_file()?;
        copy(self.reader().await?, target).await
    }

    /// Copies the game after its file was replaced. Only the writer's open connection still sees it.
    pub async fn rescue_to(&self, target: &Path) -> Result<()> {
        // If the file was only renamed, this makes it whole.
        self.empty_the_log().await.ok();
        copy(Reader::new(self.writers.lease().await?, None), target).await
    }

    /// Leaves a swapped file alone for good. The bot's log is moved to `target`, since the next start
    /// would mix it into the other file.
    pub fn abandon(self, target: &Path) -> Result<()> {
        let log = self.watch.as_ref().and_then(|watch| watch.own_log()).map(Path::to_owned);
        // A connection that is dropped would write the log into the file.
        std::mem::forget(self);
        if let Some(log) = log {
            std::fs::rename(log, target)?;
        }
        Ok(())
    }

    /// Fails unless a file is an undamaged game.
    pub async fn verify(path: &Path) -> Result<()> {
        let db = Self::connect(&Location::File(path.to_owned()), Access::Existing).await;
        let db = db.map_err(|error| anyhow::anyhow!("{error}"))?;
        let checks = async {
            ensure!(db.version().await? > 0, "it holds no game");
            match db.storage_faults().await?.first() {
                Some(fault) => bail!("it is damaged: {fault}"),
                None => Ok(()),
            }
        };
        let outcome = checks.await;
        db.close().await;
        // Only the outermost message is kept, because sqlx's errors already include their source.
        outcome.map_err(|error| anyhow::anyhow!("{error}"))
    }

    /// Makes a copy fit to play on. If `import` had taken it out of use, this returns where the game
    /// went.
    pub async fn put_into_use(path: &Path) -> Result<Option<String>> {
        let opened = Self::connect(&Location::File(path.to_owned()), Access::Existing).await;
        let db = opened.map_err(|error| anyhow::anyhow!("{error}"))?;
        let changes = async {
            db.writers.lease().await?.run("PRAGMA journal_mode = WAL").await?;
            if !db.table_names().await?.iter().any(|table| table == "moved_to") {
                return Ok(None);
            }
            let successor = db.reader().await?.value(sql!("SELECT place FROM moved_to")).await?;
            let undo = "ALTER TABLE moved_receipts RENAME TO receipts; DROP TABLE moved_to";
            db.transaction(async |writer| writer.lease.run(undo).await).await?;
            db.empty_the_log().await?;
            anyhow::Ok(successor)
        };
        let outcome = changes.await;
        db.close().await;
        outcome.map_err(|error| anyhow::anyhow!("{error}"))
    }

    /// Returns whether any program has this SQLite file open. A damaged file counts as closed.
    pub async fn is_open_elsewhere(path: &Path) -> bool {
        let options = sqlite_options().filename(path).busy_timeout(Duration::from_secs(1));
        let attempt = async {
            let mut connection =
                options.locking_mode(SqliteLockingMode::Exclusive).connect().await?;
            let locked = sqlx::raw_sql("BEGIN EXCLUSIVE; COMMIT").execute(&mut connection).await;
            connection.close().await.and(locked)
        };
        let Err(sqlx::Error::Database(error)) = attempt.await else { return false };
        error.code().is_some_and(|code| code == SQLITE_BUSY)
    }

    /// Begins a transaction that keeps every move out until it ends.
    pub async fn hold_all_moves(&self) -> Result<Writer> {
        let mut writer = self.begin_bulk().await?;
        if self.is_postgres {
            writer.lease.run("LOCK TABLE receipts IN EXCLUSIVE MODE").await?;
        }
        Ok(writer)
    }
}

impl Writer {
    /// Takes the database out of use. Every move needs the table of receipts, so no process that
    /// still has the database open can store another.
    pub async fn retire(&mut self, successor: &Location) -> Result<()> {
        let retire = "ALTER TABLE receipts RENAME TO moved_receipts;
            CREATE TABLE moved_to (place TEXT NOT NULL)";
        self.lease.run(retire).await?;
        self.execute(sql!("INSERT INTO moved_to VALUES ($1)", successor.to_string())).await?;
        Ok(())
    }
}

async fn copy(mut source: Reader, target: &Path) -> Result<()> {
    let partial = std::path::absolute(target.with_added_extension("partial"))?;
    let copying = async {
        // An empty file is a valid target, and keeps the permissions that it was created with.
        files::create_private(&partial)?;
        source.send(sql!("VACUUM INTO $1", partial.to_string_lossy().into_owned())).await?;
        drop(source);
        Db::verify(&partial).await?;
        let (finished, target) = (partial.clone(), target.to_owned());
        anyhow::Ok(blocking::run(move || files::put_in_place(&finished, &target)).await??)
    };
    let copied = copying.await;
    if copied.is_err() {
        std::fs::remove_file(&partial).ok();
    }
    copied.with_context(|| format!("cannot write {}", target.display()))
}
