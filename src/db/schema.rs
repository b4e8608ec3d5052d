//! Migrations, and the copy that precedes them.

use std::path::Path;

use anyhow::{Context, Result, bail};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

use super::{Access, Db, Location, Pools, sql};

/// In order, from version 1. Add to the end, and never edit one that was released.
const MIGRATIONS: &[(&str, &str)] = &[("hall", include_str!("../../migrations/0001_hall.sql"))];

/// Every table, each after those that it refers to.
pub const TABLES: &[&str] = &[
    "receipts",
    "players",
    "departures",
    "servers",
    "members",
    "ledger",
    "challenges",
    "wagers",
    "fights",
    "cup_points",
    "cup_houses",
    "wizards",
    "duelists",
    "trainers",
    "pokemon",
    "pokedex",
    "armories",
    "warriors",
];

impl Db {
    pub(super) async fn prepare_schema(&self, location: &Location, access: Access) -> Result<()> {
        match access {
            Access::Own => self.migrate(location, MIGRATIONS).await,
            Access::Inspect => self.version(MIGRATIONS).await.map(drop),
        }
    }

    /// Fails unless the tables are the ones that this release's queries expect.
    pub async fn require_current_schema(&self) -> Result<()> {
        match self.version(MIGRATIONS).await? {
            0 => bail!("the database holds no game yet"),
            version if version < MIGRATIONS.len() => {
                bail!(
                    "the database is from an older release; start the bot on it once to migrate it"
                )
            }
            _ => Ok(()),
        }
    }

    async fn version(&self, known: &[(&str, &str)]) -> Result<usize> {
        let tables = self.table_names().await?;
        if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return Ok(0);
        }
        let newest = sql!("SELECT MAX(version) AS version FROM _sqlx_migrations");
        let version: usize = self.reader().await?.one(newest).await?.maybe("version")?.unwrap_or(0);
        if version > known.len() {
            bail!(
                "it was written by a newer release of Duelhall (schema {version}; this one knows {}). \
                 Run that release, or restore the copy made before it migrated",
                known.len()
            );
        }
        Ok(version)
    }

    pub async fn table_names(&self) -> Result<Vec<String>> {
        let listing = sql!(match self.0 {
            Pools::Sqlite { .. } => "SELECT name FROM sqlite_schema WHERE type = 'table'",
            Pools::Postgres(_) => {
                "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
            }
        });
        self.reader().await?.all(listing, |row| row.get("name")).await
    }

    /// Each column of a table, and whether it holds text.
    pub async fn columns(&self, table: &str) -> Result<Vec<(String, bool)>> {
        let listing = match self.0 {
            Pools::Sqlite { .. } => "SELECT name, type FROM pragma_table_info($1)",
            Pools::Postgres(_) => {
                "SELECT CAST(column_name AS TEXT) AS name, UPPER(data_type) AS type
                 FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1"
            }
        };
        let read = |row: &super::Row| Ok((row.get("name")?, row.text("type")? == Some("TEXT")));
        self.reader().await?.all(sql!(listing, table), read).await
    }

    async fn migrate(
        &self,
        location: &Location,
        known: &[(&'static str, &'static str)],
    ) -> Result<()> {
        let version = self.version(known).await?;
        if let Location::File(path) = location
            && (1..known.len()).contains(&version)
        {
            let copy = path.with_added_extension(format!("schema-{version}.bak"));
            self.copy_to(&copy).await?;
            tracing::info!("copied the database to {} before migrating it", copy.display());
        }
        let migrations = known.iter().zip(1..).map(|(&(name, sql), version)| {
            let sql = AssertSqlSafe(self.in_dialect(sql)).into_sql_str();
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        match &self.0 {
            Pools::Sqlite { writer, .. } => migrator.run(writer).await?,
            Pools::Postgres(pool) => migrator.run(pool).await?,
        }
        Ok(())
    }

    /// Makes SQLite store rows in the order of their keys, so that a player's lie together and need
    /// no index beside them. Databases hold a checksum of the result, so this must never change.
    fn in_dialect(&self, migration: &str) -> String {
        match self.0 {
            Pools::Sqlite { .. } => migration
                .replace("BIGINT", "INTEGER")
                .replace("/* WITHOUT ROWID */", "WITHOUT ROWID"),
            Pools::Postgres(_) => migration.to_owned(),
        }
    }

    /// A consistent copy of a SQLite database. The target appears whole or not at all.
    pub async fn copy_to(&self, target: &Path) -> Result<()> {
        if matches!(self.0, Pools::Postgres(_)) {
            bail!("this copies SQLite files only; back PostgreSQL up with pg_dump");
        }
        let partial = target.with_added_extension("partial");
        let copying = async {
            // An empty file is a valid target, and making it first gives the clearer errors.
            let file = std::fs::File::create(&partial)?;
            let name = std::path::absolute(&partial)?.to_string_lossy().into_owned();
            self.reader().await?.execute(sql!("VACUUM INTO $1", name)).await?;
            file.sync_all()?;
            anyhow::Ok(std::fs::rename(&partial, target)?)
        };
        let copied = copying.await;
        if copied.is_err() {
            std::fs::remove_file(&partial).ok();
        }
        copied.with_context(|| format!("cannot write {}", target.display()))
    }

    /// Damage below the level of rows, which only SQLite leaves to its user to find.
    pub async fn storage_faults(&self) -> Result<Vec<String>> {
        let Pools::Sqlite { .. } = self.0 else { return Ok(Vec::new()) };
        let faults = sql!(
            "SELECT integrity_check AS fault FROM pragma_integrity_check WHERE integrity_check <> 'ok'
             UNION ALL
             SELECT 'a row of ' || \"table\" || ' refers to none in ' || parent FROM pragma_foreign_key_check"
        );
        self.reader().await?.all(faults, |row| row.get("fault")).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEXT: (&str, &str) = ("next", "ALTER TABLE servers ADD COLUMN motto TEXT");

    async fn migrated_by_a_later_release(folder: &Path) -> Location {
        let location = Location::File(folder.join("game.db"));
        let db = Db::open(&location, Access::Own).await.unwrap();
        let insert = sql!("INSERT INTO servers (id, betting, stake_cap) VALUES (7, 1, 50)");
        let mut conn = db.begin().await.unwrap();
        let inserted = conn.execute(insert).await;
        conn.finish(inserted).await.unwrap();
        db.migrate(&location, &[MIGRATIONS, &[NEXT]].concat()).await.unwrap();
        db.close().await;
        location
    }

    #[tokio::test]
    async fn a_migration_is_preceded_by_a_copy_that_the_older_release_opens() {
        let folder = tempfile::tempdir().unwrap();
        migrated_by_a_later_release(folder.path()).await;
        let copy = folder.path().join(format!("game.db.schema-{}.bak", MIGRATIONS.len()));
        let db = Db::open(&Location::File(copy), Access::Own).await.unwrap();
        let row = db.reader().await.unwrap().one(sql!("SELECT * FROM servers")).await.unwrap();
        assert_eq!(row.get::<i64>("stake_cap").unwrap(), 50);
        assert!(row.text("motto").is_err());
    }

    #[tokio::test]
    async fn a_database_from_a_newer_release_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let location = migrated_by_a_later_release(folder.path()).await;
        let error = Db::open(&location, Access::Own).await.err().unwrap();
        assert!(format!("{error:#}").contains("newer release"), "{error:#}");
    }

    #[tokio::test]
    async fn every_commit_is_synced_to_a_write_ahead_log() {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open(&Location::File(folder.path().join("a.db")), Access::Own).await.unwrap();
        let mut conn = db.begin().await.unwrap();
        let row =
            conn.one(sql!("SELECT * FROM pragma_synchronous, pragma_journal_mode")).await.unwrap();
        assert_eq!(row.get::<i64>("synchronous").unwrap(), 2);
        assert_eq!(row.text("journal_mode").unwrap(), Some("wal"));
    }

    #[tokio::test]
    async fn every_table_and_every_migration_file_is_listed() {
        let db = Db::open(&Location::Memory, Access::Own).await.unwrap();
        let mut tables = db.table_names().await.unwrap();
        tables.retain(|table| !TABLES.contains(&table.as_str()));
        assert_eq!(tables, ["_sqlx_migrations"]);
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
        assert_eq!(files.count(), MIGRATIONS.len());
    }
}
