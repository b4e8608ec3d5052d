//! `duelhall restore` puts a backup in the place of a SQLite database. It prepares the backup on the
//! side, so the database stays as it is unless everything works.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::backups::Backups;
use super::erasures;
use super::report::{confirm, count};
use crate::calendar::Time;
use crate::config::Config;
use crate::db::files::{self, BotLock, Header, LOG, LOG_INDEX};
use crate::db::{Access, Db, Location, sql};
use crate::engine::{FrontEnd, Tx};
use crate::records::erasure::{Erasure, REMEMBERED_FOR};
use crate::records::servers::blocks::{self, ShutOut};
use crate::service::Service;

pub async fn restore(config: &Config, backup: &Path, is_confirmed: bool) -> Result<()> {
    let Location::File(path) = config.database()? else {
        bail!("this restores SQLite files only; restore PostgreSQL with pg_restore");
    };
    ensure!(backup.is_file(), "there is no file {}", backup.display());
    let live = files::beside(&path, "");
    let _lock = BotLock::take(&live)?
        .context("the bot is running on this database; stop it, and then restore")?;

    let workshop = files::beside(&live, ".restoring");
    std::fs::remove_dir_all(&workshop).ok();
    files::create_private_folder(&workshop)?;
    let restore = Restore {
        config,
        backups: Backups::of(&live),
        live,
        workshop,
        now: config.surroundings()?.now(),
    };
    let report = restore.run(backup, is_confirmed).await;
    std::fs::remove_dir_all(&restore.workshop).ok();
    Ok(writeln!(stdout(), "{}", report.context("nothing was restored")?)?)
}

struct Restore<'a> {
    config: &'a Config,
    live: PathBuf,
    backups: Backups,
    /// Every file is examined as a copy in this folder, because opening a database can change it.
    workshop: PathBuf,
    now: Time,
}

impl Restore<'_> {
    async fn run(&self, backup: &Path, is_confirmed: bool) -> Result<String> {
        let staged = self.workshop.join("backup.db");
        copy_with_its_log(backup, &staged)?;
        let unusable = || format!("cannot use {}", backup.display());
        let successor = Db::put_into_use(&staged).await.with_context(unusable)?;
        Db::verify(&staged).await.with_context(unusable)?;
        let warning = match successor {
            Some(place) => Some(format!(
                "That game has moved to the {place}. Restoring it undoes all play and all erasures \
                 since then. To keep them, import that database into a new file instead."
            )),
            None if self.is_older_than_the_list(&staged).await? => Some(
                "That backup is over a year old, so it may bring back accounts that were erased since."
                    .to_owned(),
            ),
            None => None,
        };
        if let Some(warning) = warning.filter(|_| !is_confirmed) {
            ensure!(confirm(&warning)? == Some(true), "{warning} Add --yes to restore it anyway");
        }

        let (known, shut_out) = self.what_must_last(backup).await?;
        let repeated = self.repeat(&staged, &known, &shut_out).await?;
        let kept = self.set_the_live_game_aside().await?;
        erasures::write_list(&self.backups, &known)?;

        files::give_to_the_owner_of(&self.live, &staged);
        for suffix in [LOG, LOG_INDEX] {
            files::remove_if_there(&files::beside(&self.live, suffix))?;
        }
        files::put_in_place(&staged, &self.live)?;

        let mut report = format!("Restored {} to {}.", backup.display(), self.live.display());
        report += &repeated;
        if let Some(kept) = kept {
            report +=
                &format!("\nThe game that it replaced is kept for a week as {}.", kept.display());
        }
        Ok(report)
    }

    async fn is_older_than_the_list(&self, staged: &Path) -> Result<bool> {
        let db = Db::open(&Location::File(staged.to_owned()), Access::Existing).await?;
        let latest: Option<Option<Time>> =
            db.reader().await?.value(sql!("SELECT MAX(at) FROM ledger")).await?;
        db.close().await;
        Ok(latest.flatten().is_some_and(|time| time.plus(REMEMBERED_FOR) < self.now))
    }

    /// Gathers the erasures from the list and from any list that came with the backup. If the live
    /// game can still be read, it adds its erasures, bans and blocks.
    async fn what_must_last(&self, backup: &Path) -> Result<(Vec<Erasure>, Vec<ShutOut>)> {
        let mut known = erasures::listed_in(&self.backups.folder)?;
        known.extend(erasures::listed_in(backup.parent().unwrap_or(Path::new(".")))?);
        let mut shut_out = Vec::new();
        let current = self.workshop.join("current.db");
        if copy_with_its_log(&self.live, &current).is_ok()
            && let Ok(db) = Db::open(&Location::File(current.clone()), Access::Existing).await
        {
            known.extend(erasures::stored(&db).await.unwrap_or_default());
            shut_out = blocks::all(&db).await.unwrap_or_default();
            db.close().await;
        }
        files::remove_if_there(&current)?;
        known.sort_by_key(|erasure| erasure.id);
        known.dedup_by_key(|erasure| erasure.id);
        Ok((known, shut_out))
    }

    /// Repeats what the backup has missed, and returns lines that say so. A backup from an earlier
    /// release is migrated only if that is needed, so it usually stays fit for that release.
    async fn repeat(
        &self,
        staged: &Path,
        known: &[Erasure],
        shut_out: &[ShutOut],
    ) -> Result<String> {
        let location = Location::File(staged.to_owned());
        let db = Db::open(&location, Access::Existing).await?;
        let (_, people) = erasures::missed_by(&db, known, self.now).await?;
        let already_out = blocks::all(&db).await?;
        let is_current = db.require_current_schema().await.is_ok();
        db.close().await;
        let mut missed = shut_out.to_vec();
        missed.retain(|wanted| !already_out.iter().any(|found| found.is_the_same_as(wanted)));
        if people.is_empty() && missed.is_empty() {
            return Ok(String::new());
        }

        let db = Db::open(&location, Access::Own).await?;
        super::world::install_for_a_tool(self.config, &db).await?;
        let service = Service::start(db, 0, FrontEnd::Discord);
        service.intervene(self.now, async |tx: &mut Tx| blocks::repeat(tx, &missed).await).await?;
        let erased = erasures::repeat(&service, known, self.now).await?;
        service.db.rewrite().await?;
        service.db.empty_the_log().await?;
        service.db.close().await;

        let mut lines = String::new();
        if erased > 0 {
            lines += &format!("\nErased again {} in it.", count(erased as i64, "account"));
        }
        if !missed.is_empty() {
            lines += &format!("\nKept the bans and blocks that it lacked: {}.", missed.len());
        }
        if !is_current {
            lines += "\nThat needed a migration, so earlier releases cannot open it.";
        }
        Ok(lines)
    }

    async fn set_the_live_game_aside(&self) -> Result<Option<PathBuf>> {
        if !self.live.exists() {
            return Ok(None);
        }
        let kept = self.backups.unused_place("replaced", self.now)?;
        let copies = [kept.clone(), kept.with_extension("db-wal")];
        for (original, copy) in
            [self.live.clone(), files::beside(&self.live, LOG)].iter().zip(&copies)
        {
            if original.exists() {
                files::copy_privately(original, copy)?;
                files::give_to_the_owner_of(&self.live, copy);
            }
        }
        if Db::is_open_elsewhere(&self.live).await {
            for copy in &copies {
                files::remove_if_there(copy)?;
            }
            bail!("another program has the database open, such as `duelhall play`; close it first");
        }
        Ok(Some(kept))
    }
}

/// A log beside a backup was written for some other file, and is left behind.
fn copy_with_its_log(from: &Path, to: &Path) -> Result<()> {
    files::copy_privately(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    let log = files::beside(from, LOG);
    if log.exists() && Header::of(to).is_some_and(|header| header.uses_a_log()) {
        files::copy_privately(&log, &files::beside(to, LOG))?;
    }
    Ok(())
}
