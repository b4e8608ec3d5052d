//! Notices when somebody replaces a SQLite file under a running bot. SQLite itself would carry on,
//! and store moves where the next start will not find them.

use std::fs::File;
use std::io::{Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::files::{self, Header, LOG};

/// These bytes of the header hold SQLite's `user_version`, which the bot sets anew at each start.
const STAMP: Range<usize> = 60..64;

/// Says what has happened to the database's files.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Swap {
    #[error("the database file or its log was deleted or replaced while the bot was running")]
    Replaced,
    #[error("another file was copied over the database file while the bot was running")]
    Overwritten,
}

pub struct Watch {
    path: PathBuf,
    log: PathBuf,
    identities: [Option<Identity>; 2],
    /// This handle stays open, because closing it would give up SQLite's locks on the file.
    file: Mutex<File>,
    /// This is `None` if a reader kept the stamp from reaching the file at the start.
    stamp: Option<i32>,
}

type Identity = (u64, u64);

impl Watch {
    pub fn start(path: &Path, stamp: i32) -> Result<Self> {
        let log = files::beside(path, LOG);
        let identities = [identity(path), identity(&log)];
        let file = Mutex::new(File::open(path)?);
        let mut watch = Self { path: path.to_owned(), log, identities, file, stamp: None };
        if watch.header().is_some_and(|header| header.0[STAMP] == stamp.to_be_bytes()) {
            watch.stamp = Some(stamp);
        }
        Ok(watch)
    }

    pub fn check(&self) -> Result<(), Swap> {
        let is_ours = |header: Header| {
            header.uses_a_log()
                && self.stamp.is_none_or(|stamp| header.0[STAMP] == stamp.to_be_bytes())
        };
        if !self.header().is_some_and(is_ours) {
            return Err(Swap::Overwritten);
        }
        if [identity(&self.path), identity(&self.log)] != self.identities {
            return Err(Swap::Replaced);
        }
        Ok(())
    }

    /// Returns the path of the bot's own log, if it still lies there.
    pub fn own_log(&self) -> Option<&Path> {
        if identity(&self.log) == self.identities[1] { Some(&self.log) } else { None }
    }

    fn header(&self) -> Option<Header> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = [0; 100];
        file.rewind().ok()?;
        file.read_exact(&mut bytes).ok()?;
        Some(Header(bytes))
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}
