//! Looking after a database as a whole: its health, and what deleted rows leave behind.

use std::sync::atomic::Ordering;

use anyhow::{Context, Result, ensure};

use super::cell::rows;
use super::database::Db;
use super::statement::sql;
use super::watch::Swap;

/// The probe writes more than any move does, so that a nearly full disk does not pass.
const PROBE_BYTES: usize = 256 << 10;

rows! {
    pub struct Column {
        pub name: String,
        pub is_text: bool,
    }
}

impl Db {
    pub async fn table_names(&self) -> Result<Vec<String>> {
        let listing = if self.is_postgres {
            // An extension's own tables, which a provider may have installed, are left out.
            "SELECT CAST(relname AS TEXT) AS name FROM pg_class
             WHERE relkind IN ('r', 'p')
                 AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
                 AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')"
        } else {
            "SELECT name FROM sqlite_schema WHERE type = 'table'"
        };
        self.reader().await?.values(sql!(listing)).await
    }

    pub async fn columns(&self, table: &str) -> Result<Vec<Column>> {
        let listing = if self.is_postgres {
            "SELECT CAST(column_name AS TEXT) AS name,
                    CAST(CAST(data_type = 'text' AS INT) AS BIGINT) AS is_text
             FROM information_schema.columns
             WHERE table_schema = current_schema() AND table_name = $1"
        } else {
            "SELECT name, type = 'TEXT' AS is_text FROM pragma_table_info($1)"
        };
        self.reader().await?.all(sql!(listing, table)).await
    }

    /// Looks for damage to the storage itself. Only SQLite leaves this check to its user.
    pub async fn storage_faults(&self) -> Result<Vec<String>> {
        if self.is_postgres {
            return Ok(Vec::new());
        }
        let faults = sql!(
            "SELECT integrity_check AS fault FROM pragma_integrity_check
             WHERE integrity_check <> 'ok'
             UNION ALL
             SELECT 'a row of ' || \"table\" || ' refers to none in ' || parent
             FROM pragma_foreign_key_check"
        );
        self.reader().await?.values(faults).await
    }

    /// Returns whether storing has failed, and no [`Db::probe`] has succeeded since.
    pub fn is_failing(&self) -> bool {
        self.writers.has_failed.load(Ordering::Relaxed)
    }

    /// Creates a table, fills it and drops it, in a transaction that is really committed.
    pub async fn probe(&self) -> Result<()> {
        let filler: String = (0..PROBE_BYTES).map(|_| rand::random_range('a'..='z')).collect();
        let table = format!("probe_{}", rand::random::<u32>());
        let script = format!(
            "CREATE TABLE {table} (filler TEXT);
             INSERT INTO {table} VALUES ('{filler}');
             DROP TABLE {table}"
        );
        self.transaction(async |writer| writer.lease.run(&script).await).await?;
        self.writers.has_failed.store(false, Ordering::Relaxed);
        Ok(())
    }

    /// Writes a SQLite file anew, while moves wait. SQLite overwrites deleted rows in place, but
    /// only this clears stray keys from a table's inner pages. The old pages stay until the log is
    /// emptied.
    pub async fn rewrite(&self) -> Result<()> {
        if self.is_postgres {
            return Ok(());
        }
        let _rewriting = self.rewriting.lock().await;
        self.check_the_file()?;
        self.writers.lease().await?.run("VACUUM").await
    }

    /// Empties SQLite's write-ahead log. If something slow, such as a backup, is still reading the
    /// log, this fails instead of holding up moves.
    pub async fn empty_the_log(&self) -> Result<()> {
        if self.is_postgres {
            return Ok(());
        }
        if self.check_the_file() == Err(Swap::Overwritten) {
            return Err(Swap::Overwritten.into());
        }
        let mut lease = self.writers.lease().await?;
        lease.run("PRAGMA busy_timeout = 250").await?;
        let outcome = lease.connection()?.fetch(sql!("PRAGMA wal_checkpoint(TRUNCATE)")).await;
        lease.run(&format!("PRAGMA busy_timeout = {}", super::pool::PATIENCE.as_millis())).await?;
        let is_busy: bool = outcome?.first().context("no outcome")?.get("busy")?;
        ensure!(!is_busy, "the write-ahead log is still being read");
        Ok(())
    }
}

#[cfg(test)]
impl Db {
    /// Counts the steps of SQLite's virtual machine, for a database in memory.
    pub async fn count_steps(&self) -> std::sync::Arc<std::sync::atomic::AtomicU64> {
        let steps = std::sync::Arc::new(std::sync::atomic::AtomicU64::new(0));
        let counter = std::sync::Arc::clone(&steps);
        let mut lease = self.writers.lease().await.unwrap();
        if let super::connection::Connection::Sqlite(connection) = lease.connection().unwrap() {
            connection.lock_handle().await.unwrap().set_progress_handler(1, move || {
                counter.fetch_add(1, Ordering::Relaxed);
                true
            });
        }
        steps
    }

    /// Returns the lines of SQLite's plan for a statement.
    pub async fn plan(&self, statement: &str) -> Result<Vec<String>> {
        let query = super::Statement::built(format!("EXPLAIN QUERY PLAN {statement}"), Vec::new());
        let rows = self.reader().await?.fetch(query).await?;
        rows.iter().map(|row| row.get("detail")).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Access, Location};

    #[tokio::test]
    async fn every_commit_is_fully_synced_to_a_write_ahead_log() {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open(&Location::File(folder.path().join("a.db")), Access::Own).await.unwrap();
        let mut writer = db.begin().await.unwrap();
        let settings = sql!(
            "SELECT synchronous || journal_mode || fullfsync
             FROM pragma_synchronous, pragma_journal_mode, pragma_fullfsync"
        );
        assert_eq!(writer.value::<String>(settings).await.unwrap().unwrap(), "2wal1");
    }

    #[tokio::test]
    async fn a_reader_cannot_write() {
        let db = Db::open(&Location::Memory, Access::Own).await.unwrap();
        assert!(db.reader().await.unwrap().rows(sql!("DELETE FROM players")).await.is_err());
    }
}
