//! The folder of copies beside a SQLite database. It holds a week of daily backups, and whatever a
//! restore has replaced. No copy that the bot made stays for much longer than a week.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::calendar::Time;
use crate::db::{Db, files};

const DAILIES_KEPT: usize = 7;
const KEPT_FOR: Duration = Duration::from_hours(7 * 24);
/// A backup leaves this much of the disk free, besides room for a second database.
const SPARE_BYTES: u64 = 64 << 20;
const INDEX: &str = "index.json";
const DAILY: &str = "daily-";
/// The host's own files in the folder have other names, and are left alone.
const OUR_PREFIXES: [&str; 3] = [DAILY, "replaced-", "rescued-"];

pub struct Backups {
    database: PathBuf,
    pub folder: PathBuf,
}

/// The index lists the copies in the order in which they appeared, so that no wrong clock can make
/// an old copy look new.
#[derive(Serialize, Deserialize)]
struct KeptCopy {
    name: String,
    seen_at: i64,
}

impl Backups {
    pub fn of(database: &Path) -> Self {
        Self { database: database.to_owned(), folder: files::beside(database, ".backups") }
    }

    pub fn is_their_folder(folder: &Path) -> bool {
        folder
            .join(".")
            .canonicalize()
            .is_ok_and(|path| path.extension() == Some("backups".as_ref()))
    }

    /// Returns the path for a new file in the folder, and creates the folder if it is missing.
    pub fn place_for(&self, name: &str) -> Result<PathBuf> {
        if !self.folder.is_dir() {
            files::create_private_folder(&self.folder)
                .with_context(|| format!("cannot create {}", self.folder.display()))?;
            files::give_to_the_owner_of(&self.database, &self.folder);
        }
        Ok(self.folder.join(name))
    }

    /// Returns a path such as `replaced-2027-01-05-120000.db` that no file has yet.
    pub fn unused_place(&self, prefix: &str, now: Time) -> Result<PathBuf> {
        let mut time = now;
        loop {
            let name = format!("{prefix}-{}.db", time.timestamp().strftime("%F-%H%M%S"));
            let path = self.place_for(&name)?;
            if !path.exists() {
                return Ok(path);
            }
            time.0 += 1;
        }
    }

    /// Replaces a small file in the folder, whole or not at all.
    pub fn write(&self, name: &str, contents: &impl Serialize) -> Result<()> {
        let target = self.place_for(name)?;
        let partial = target.with_added_extension(format!("{}.new", std::process::id()));
        files::create_private(&partial)?.write_all(&serde_json::to_vec(contents)?)?;
        files::give_to_the_owner_of(&self.database, &partial);
        Ok(files::put_in_place(&partial, &target)?)
    }

    pub fn newest(&self) -> Option<PathBuf> {
        let copies = self.copies(Time(0));
        copies.iter().rfind(|copy| copy.is_daily()).map(|copy| self.path_of(copy))
    }

    pub fn has_todays(&self, now: Time) -> bool {
        self.folder.join(daily_name(now)).exists()
    }

    /// Makes today's backup, and only then deletes the copies that are a week old. `trusted` is a time
    /// that a wrong clock cannot have moved far.
    pub async fn make_todays(&self, db: &Db, now: Time, trusted: Time) -> Result<PathBuf> {
        let target = self.place_for(&daily_name(now))?;
        self.write(INDEX, &self.copies(now))?;
        self.make_room(2 * files::size(&self.database) + SPARE_BYTES)?;
        db.copy_to(&target).await?;

        let mut copies = self.copies(now);
        let expired = count_expired(&copies, trusted);
        for copy in copies.drain(..expired) {
            files::remove_if_there(&self.path_of(&copy))?;
        }
        self.write(INDEX, &copies)?;
        Ok(target)
    }

    /// Fails unless the disk has this much room. It deletes the oldest daily backups if that makes
    /// enough room, but never the newest.
    pub fn make_room(&self, wanted: u64) -> Result<()> {
        let free = fs4::available_space(&self.database)?;
        let copies = self.copies(Time(0));
        let mut spare: Vec<PathBuf> =
            copies.iter().filter(|copy| copy.is_daily()).map(|copy| self.path_of(copy)).collect();
        spare.pop();
        let reclaimable: u64 = spare.iter().map(|path| files::size(path)).sum();
        ensure!(
            free + reclaimable >= wanted,
            "the disk has {} MiB free, and {} MiB are needed",
            free >> 20,
            wanted >> 20
        );
        let mut missing = wanted.saturating_sub(free);
        for path in spare {
            if missing == 0 {
                break;
            }
            tracing::warn!("the disk is nearly full, so {} is deleted early", path.display());
            missing = missing.saturating_sub(files::size(&path));
            files::remove_if_there(&path)?;
        }
        Ok(())
    }

    pub fn delete_all_copies(&self) -> Result<()> {
        for copy in self.copies(Time(0)) {
            files::remove_if_there(&self.path_of(&copy))?;
        }
        Ok(())
    }

    /// Earlier releases left their copies open to every user.
    pub fn close_to_others(&self) {
        for copy in self.copies(Time(0)) {
            files::close_to_others(&self.path_of(&copy));
        }
    }

    /// Returns the copies that are on the disk, oldest first. Any that the index lacks count as new.
    fn copies(&self, now: Time) -> Vec<KeptCopy> {
        let index = std::fs::read(self.folder.join(INDEX)).unwrap_or_default();
        let mut copies: Vec<KeptCopy> = serde_json::from_slice(&index).unwrap_or_default();
        let on_the_disk = self.names_on_the_disk();
        copies.retain(|copy| on_the_disk.contains(&copy.name));
        for name in on_the_disk {
            if copies.iter().all(|copy| copy.name != name) {
                copies.push(KeptCopy { name, seen_at: now.0 });
            }
        }
        copies
    }

    /// The copy that is made before a migration lies beside the database, and not in the folder.
    fn names_on_the_disk(&self) -> Vec<String> {
        let stem = files::beside(&self.database, ".schema-");
        let stem = stem.file_name().unwrap_or_default().to_string_lossy();
        let is_from_a_migration = |name: &String| {
            let rest = name.strip_prefix(&*stem).and_then(|rest| rest.split_once('.'));
            rest.is_some_and(|(version, ending)| {
                version.parse::<u32>().is_ok() && ["bak", "bak.partial"].contains(&ending)
            })
        };
        let is_ours = |name: &String| OUR_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        let mut names = names_in(self.around());
        names.retain(is_from_a_migration);
        names.extend(names_in(&self.folder).into_iter().filter(is_ours));
        names
    }

    fn around(&self) -> &Path {
        let parent = self.folder.parent().filter(|parent| !parent.as_os_str().is_empty());
        parent.unwrap_or(Path::new("."))
    }

    fn path_of(&self, copy: &KeptCopy) -> PathBuf {
        let is_in_the_folder = !copy.name.contains(".schema-");
        if is_in_the_folder { self.folder.join(&copy.name) } else { self.around().join(&copy.name) }
    }
}

impl KeptCopy {
    fn is_daily(&self) -> bool {
        self.name.starts_with(DAILY) && self.name.ends_with(".db")
    }
}

fn daily_name(now: Time) -> String {
    format!("{DAILY}{}.db", now.timestamp().strftime("%F"))
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

/// Returns how many of the oldest copies have had their week. That is over once seven daily backups
/// have followed a copy, or once seven days have passed.
fn count_expired(copies: &[KeptCopy], trusted: Time) -> usize {
    let has_expired = |&(place, copy): &(usize, &KeptCopy)| {
        let later_dailies = copies[place + 1..].iter().filter(|later| later.is_daily()).count();
        let is_old = Time(copy.seen_at).plus(KEPT_FOR) < trusted;
        later_dailies >= DAILIES_KEPT || (is_old && later_dailies > 0)
    };
    copies.iter().enumerate().take_while(has_expired).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 86_400;

    fn dailies(days: &[i64]) -> Vec<KeptCopy> {
        days.iter()
            .map(|day| KeptCopy { name: format!("daily-{day}.db"), seen_at: day * DAY })
            .collect()
    }

    #[test]
    fn a_copy_lasts_a_week_whatever_the_clock_said_and_the_newest_always_stays() {
        let expired = |days: &[i64], today: i64| count_expired(&dailies(days), Time(today * DAY));
        assert_eq!(expired(&[1, 2, 3, 4, 5, 6, 7], 7), 0);
        assert_eq!(expired(&[1, 2, 3, 4, 5, 6, 7, 8], 8), 1);
        assert_eq!(expired(&[900, 2, 3, 4, 5, 6, 7, 8], 8), 1, "a copy from a clock far ahead");
        assert_eq!(expired(&[1, 2, -900, 3], 3), 0, "a copy from a clock far behind");
        assert_eq!(expired(&[1, 2, 40], 40), 2, "after a month without the bot");
        assert_eq!(expired(&[1], 40), 0);
    }

    #[test]
    fn no_backup_is_deleted_for_room_that_it_cannot_make() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("game.db");
        std::fs::write(&database, "").unwrap();
        let backups = Backups::of(&database);
        for name in ["daily-1.db", "daily-2.db"] {
            std::fs::write(backups.place_for(name).unwrap(), "copy").unwrap();
        }
        assert!(backups.make_room(u64::MAX).unwrap_err().to_string().contains("MiB are needed"));
        backups.make_room(1).unwrap();
        assert_eq!(names_in(&backups.folder), ["daily-1.db", "daily-2.db"]);
    }
}
