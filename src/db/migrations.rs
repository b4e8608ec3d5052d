//! Applies the files in `migrations/`. They run in one transaction, so a killed process loses
//! nothing, and statement by statement, so a long migration can show its progress.
//!
//! Each statement ends in `;` at the end of a line. A statement with the comment `-- SQLite only`
//! or `-- PostgreSQL only` is skipped on the other database. A released file never changes.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use include_dir::{Dir, File, include_dir};

use super::database::Db;
use super::files;
use super::location::Location;
use super::reader::Reader;
use super::statement::sql;
use super::writer::Writer;

static MIGRATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/migrations");

const REPORT_EVERY: Duration = Duration::from_secs(1);
/// Any number will do, as long as all processes lock the same number.
const LOCK: &str = "SELECT pg_advisory_xact_lock(7254)";
/// Every release reads the schema's version from this table. If sqlx's migrator created the table,
/// it has more columns.
const VERSIONS: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (version BIGINT PRIMARY KEY,
    description TEXT NOT NULL, success BOOLEAN NOT NULL, checksum BYTEA NOT NULL,
    execution_time BIGINT NOT NULL)";

/// Returns the version of the schema that this release's queries expect.
pub(super) fn latest() -> usize {
    migrations().len()
}

/// Returns the text of each migration in order, starting with version 1. An editor's copy of a
/// migration, or any other stray file, is not a migration.
fn migrations() -> Vec<&'static str> {
    let is_a_migration = |file: &&File<'_>| {
        let name = file.path().to_string_lossy();
        let Some((number, title)) = name.strip_suffix(".sql").and_then(|stem| stem.split_once('_'))
        else {
            return false;
        };
        number.len() == 4
            && number.bytes().all(|digit| digit.is_ascii_digit())
            && title.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'_')
    };
    let mut files: Vec<&File<'_>> = MIGRATIONS.files().filter(is_a_migration).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(File::contents_utf8).collect()
}

impl Db {
    /// Fails unless the tables are the ones that this release's queries expect.
    pub async fn require_current_schema(&self) -> Result<()> {
        match self.version().await? {
            0 => bail!("the database holds no game yet"),
            version if version < latest() => {
                bail!(
                    "the database is from an older release; start the bot on it once to migrate it"
                )
            }
            _ => Ok(()),
        }
    }

    /// Returns 0 for an empty database. Fails for another program's database, and for a game that
    /// has moved away.
    pub(super) async fn version(&self) -> Result<usize> {
        let mut tables = self.table_names().await?;
        if tables.iter().any(|table| table == "moved_to") {
            let place: Option<String> =
                self.reader().await?.value(sql!("SELECT place FROM moved_to")).await?;
            bail!(
                "its game has moved to the {} with `duelhall import`. Set DATABASE_URL to that \
                 database in .env",
                place.unwrap_or_default()
            );
        }
        let has = |wanted: &&str| tables.iter().any(|table| table == wanted);
        if ["_sqlx_migrations", "receipts", "players", "duelists"].iter().all(has) {
            return read_version(&mut self.reader().await?).await;
        }
        tables.sort();
        match tables.last() {
            None => Ok(0),
            Some(table) => bail!(
                "it holds another program's tables, such as {table:?}, so it was left alone. Check \
                 DATABASE_URL, which may be set in this shell for another project"
            ),
        }
    }

    pub(super) async fn migrate(&self, location: &Location) -> Result<()> {
        let version = self.version().await?;
        if version == latest() {
            return Ok(());
        }
        if version > 0
            && let Location::File(path) = location
        {
            let copy = files::beside(path, &format!(".schema-{version}.bak"));
            tracing::info!("copying the database to {} before migrating it", copy.display());
            self.copy_to(&copy).await?;
        }
        let mut writer = self.begin_bulk().await?;
        let outcome = self.apply(&mut writer).await;
        writer
            .finish(outcome)
            .await
            .context("cannot migrate it, so it is as it was")
            .map_err(|error| anyhow::anyhow!("{error:#}"))?;
        if version > 0 {
            // This also clears the file of whatever the older release had deleted.
            if let Err(error) = self.rewrite().await {
                tracing::warn!("the database file could not be compacted: {error:#}");
            }
            self.empty_the_log().await.ok();
            tracing::info!("migrated the database to schema {}", latest());
        }
        Ok(())
    }

    async fn apply(&self, writer: &mut Writer) -> Result<()> {
        if self.is_postgres {
            writer.lease.run(LOCK).await?;
        }
        writer.lease.run(VERSIONS).await?;
        // Another process may have migrated the database in the meantime.
        let from = read_version(writer).await?;
        let all = migrations();
        let steps: Vec<String> =
            all[from..].iter().flat_map(|file| statements(file, self.is_postgres)).collect();
        let mut reported: Option<Instant> = None;
        for (step, number) in steps.iter().zip(1..) {
            if from > 0 && reported.is_none_or(|at| at.elapsed() >= REPORT_EVERY) {
                tracing::info!("migrating: step {number} of {}", steps.len());
                reported = Some(Instant::now());
            }
            writer.lease.run(step).await?;
        }
        let record = "INSERT INTO _sqlx_migrations
                          (version, description, success, checksum, execution_time)
                      VALUES ($1, '', TRUE, '', 0) ON CONFLICT DO NOTHING";
        writer.execute(sql!(record, all.len())).await?;
        Ok(())
    }
}

/// Splits a migration into the statements for one database. SQLite gets INTEGER keys and tables
/// without a rowid, so that it stores rows in key order and each player's rows lie together.
fn statements(file: &str, is_postgres: bool) -> Vec<String> {
    let mut text = file.to_owned();
    if !is_postgres {
        text = text.replace("BIGINT", "INTEGER").replace("/* WITHOUT ROWID */", "WITHOUT ROWID");
    }
    let foreign = if is_postgres { "-- SQLite only" } else { "-- PostgreSQL only" };
    let statements = text.split(";\n").filter(|statement| !statement.trim().is_empty());
    statements.filter(|statement| !statement.contains(foreign)).map(str::to_owned).collect()
}

async fn read_version(db: &mut Reader) -> Result<usize> {
    let newest = sql!("SELECT COALESCE(MAX(version), 0) AS version FROM _sqlx_migrations");
    let version: usize = db.value(newest).await?.unwrap_or(0);
    let known = latest();
    if version > known {
        bail!(
            "it was written by a newer release of Duelhall (schema {version}; this one knows \
             {known}). Run that release, or restore the copy made before it migrated"
        );
    }
    Ok(version)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::sha256;

    /// Each line has the checksums of one released migration, as SQLite and PostgreSQL run it.
    const RELEASED: &str = include_str!("../../tests/fixtures/released/checksums.txt");

    #[test]
    fn every_file_in_the_folder_is_a_migration_and_their_numbers_have_no_gap() {
        let mut names: Vec<_> =
            MIGRATIONS.files().map(|file| file.path().to_str().unwrap()).collect();
        names.sort();
        assert_eq!(names.len(), latest());
        for (name, number) in names.iter().zip(1..) {
            assert!(name.starts_with(&format!("{number:04}_")), "{name}");
        }
    }

    #[test]
    fn no_released_migration_has_changed() {
        let checksums = |file: &&str| {
            let [sqlite, postgres] =
                [false, true].map(|is_postgres| sha256(&statements(file, is_postgres).join(";")));
            format!("{sqlite} {postgres}")
        };
        let now: Vec<String> = migrations().iter().map(checksums).collect();
        let released: Vec<&str> = RELEASED.lines().collect();
        assert!(released.len() >= 26);
        assert_eq!(now[..released.len()], released, "all of them are now:\n{}", now.join("\n"));
    }
}
