//! Looks after a SQLite file while the bot runs. It makes the daily backup, and wipes the traces of
//! deleted accounts.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::backups::Backups;
use super::erasures;
use crate::calendar::Time;
use crate::db::{Db, files, sql};
use crate::engine::jobs;
use crate::records::members::accounts;
use crate::records::traces::Traces;
use crate::surroundings::Surroundings;

/// A file of this size is rewritten in a moment, so that is done soon after each erasure.
const SMALL_FILE_BYTES: u64 = 32 << 20;
const BETWEEN_SMALL_REWRITES: Duration = Duration::from_mins(5);
/// Moves wait while a file is rewritten. A large file therefore waits for a time without moves, but
/// only for so long.
const BETWEEN_LARGE_REWRITES: Duration = Duration::from_hours(20);
const QUIET_FOR: Duration = Duration::from_mins(2);
const LONGEST_WAIT_FOR_QUIET: Duration = Duration::from_hours(36);
const AFTER_A_FAILURE: Duration = Duration::from_hours(1);
const BETWEEN_TRIES_AT_THE_LOG: Duration = Duration::from_mins(1);

pub struct Caretaker {
    db: Db,
    database: PathBuf,
    backups: Backups,
    /// These traces were there when the list of erasures was last written.
    listed: Option<Traces>,
    /// The log may hold deleted rows. Emptying it fails while something reads an old snapshot.
    is_the_log_stale: bool,
    last_try_at_the_log: LastTime,
    last_rewrite: LastTime,
    last_failed_backup: LastTime,
    last_failed_wipe: LastTime,
}

/// When something last happened. It stays usable when the clock jumps back.
#[derive(Default)]
struct LastTime(Option<Time>);

impl LastTime {
    fn is_within(&self, span: Duration, now: Time) -> bool {
        self.0.is_some_and(|then| then.0.abs_diff(now.0) < span.as_secs())
    }
}

impl Caretaker {
    pub fn new(db: &Db, database: &Path) -> Self {
        Self {
            db: db.clone(),
            database: database.to_owned(),
            backups: Backups::of(database),
            listed: None,
            is_the_log_stale: true,
            last_try_at_the_log: LastTime::default(),
            last_rewrite: LastTime::default(),
            last_failed_backup: LastTime::default(),
            last_failed_wipe: LastTime::default(),
        }
    }

    /// Works until the bot stops, or its file is swapped.
    pub async fn run(mut self, surroundings: Rc<Surroundings>) {
        while self.db.is_open() {
            let now = surroundings.now();
            if !self.last_failed_wipe.is_within(AFTER_A_FAILURE, now)
                && let Err(error) = self.wipe_traces(now).await
            {
                self.last_failed_wipe = LastTime(Some(now));
                self.report("wipe the traces of deleted accounts", &error);
            }
            if !self.last_failed_backup.is_within(AFTER_A_FAILURE, now)
                && let Err(error) = self.back_up(now).await
            {
                self.last_failed_backup = LastTime(Some(now));
                self.report("make today's backup", &error);
            }
            tokio::time::sleep(surroundings.tick()).await;
        }
    }

    fn report(&self, task: &str, error: &anyhow::Error) {
        if self.db.is_open() {
            tracing::error!("the bot cannot {task}, and will try again in an hour: {error:#}");
        }
    }

    async fn back_up(&self, now: Time) -> Result<()> {
        if self.backups.has_todays(now) {
            return Ok(());
        }
        let mut db = self.db.reader().await?;
        let is_anybody_there = accounts::are_there_any(&mut db).await?;
        let trusted = jobs::trusted_time(&mut db, now).await?;
        drop(db);
        // Even once the last player has left, new backups must take the place of the old.
        if is_anybody_there || self.backups.newest().is_some() {
            erasures::write_list(&self.backups, &erasures::stored(&self.db).await?)?;
            let copy = self.backups.make_todays(&self.db, now, trusted).await?;
            tracing::info!("made and verified the backup {}", copy.display());
        }
        Ok(())
    }

    pub async fn wipe_traces(&mut self, now: Time) -> Result<()> {
        let traces = Traces::find(&mut self.db.reader().await?).await?;
        if let Some(traces) = traces {
            if self.listed != Some(traces) {
                erasures::write_list(&self.backups, &erasures::stored(&self.db).await?)?;
                self.listed = Some(traces);
                self.note_a_stale_log();
            }
            if self.is_time_to_rewrite(traces, now).await? {
                // The log and SQLite's temporary copy each grow to the size of the file.
                self.backups.make_room(2 * files::size(&self.database))?;
                self.db.rewrite().await.context("the file could not be rewritten")?;
                self.db.transaction(async |db| traces.note_as_wiped(db, now).await).await?;
                self.listed = None;
                self.last_rewrite = LastTime(Some(now));
                self.note_a_stale_log();
            }
        }
        if self.is_the_log_stale
            && !self.last_try_at_the_log.is_within(BETWEEN_TRIES_AT_THE_LOG, now)
        {
            self.last_try_at_the_log = LastTime(Some(now));
            self.is_the_log_stale = self.db.empty_the_log().await.is_err();
        }
        Ok(())
    }

    fn note_a_stale_log(&mut self) {
        self.is_the_log_stale = true;
        self.last_try_at_the_log = LastTime::default();
    }

    async fn is_time_to_rewrite(&self, traces: Traces, now: Time) -> Result<bool> {
        if files::size(&self.database) <= SMALL_FILE_BYTES {
            return Ok(!self.last_rewrite.is_within(BETWEEN_SMALL_REWRITES, now));
        }
        if self.last_rewrite.is_within(BETWEEN_LARGE_REWRITES, now) {
            return Ok(false);
        }
        let latest_move = sql!("SELECT at FROM receipts ORDER BY id DESC LIMIT 1");
        let latest_move = LastTime(self.db.reader().await?.value(latest_move).await?);
        let is_overdue = !LastTime(Some(traces.since)).is_within(LONGEST_WAIT_FOR_QUIET, now);
        Ok(is_overdue || !latest_move.is_within(QUIET_FOR, now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Access, Location};

    #[tokio::test]
    async fn erasing_again_and_again_neither_adds_rewrites_nor_puts_one_off() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.db");
        let db = Db::open(&Location::File(path.clone()), Access::Own).await.unwrap();
        let mut caretaker = Caretaker::new(&db, &path);
        let mut rewrites = Vec::new();
        for second in (0..700).step_by(20) {
            let note = "INSERT INTO traces VALUES (1, $1, 1)
                ON CONFLICT (id) DO UPDATE SET deletions = deletions + 1";
            db.transaction(async |db| db.execute(sql!(note, second)).await).await.unwrap();
            caretaker.wipe_traces(Time(second)).await.unwrap();
            if Traces::find(&mut db.reader().await.unwrap()).await.unwrap().is_none() {
                rewrites.push(second);
            }
        }
        assert_eq!(rewrites, [0, 300, 600]);
    }
}
