//! A SQLite database's files on disk: what they are called, who may read them, and which bot has them.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// SQLite keeps its write-ahead log, and the log's index, in files with these suffixes.
pub const LOG: &str = "-wal";
pub const LOG_INDEX: &str = "-shm";

/// The first bytes of a SQLite file.
pub struct Header(pub [u8; 100]);

/// While this exists, no other bot, import or restore can have the same database file.
pub struct BotLock {
    _file: File,
}

impl Header {
    /// Never call this while the process has the database open. Closing any handle of a file gives
    /// up all the locks that SQLite holds on it.
    pub fn of(path: &Path) -> Option<Self> {
        let mut bytes = [0; 100];
        File::open(path).ok()?.read_exact(&mut bytes).ok()?;
        Some(Self(bytes))
    }

    /// A database that has been played on uses a log. A backup does not.
    pub fn uses_a_log(&self) -> bool {
        self.0[18] == 2
    }
}

impl BotLock {
    /// Returns `None` if another process has the lock. The system frees the lock when a process dies.
    pub fn take(database: &Path) -> Result<Option<Self>> {
        let path = beside(database, ".lock");
        let file = private_options().append(true).create(true).open(&path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        give_to_the_owner_of(database, &path);
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => bail!("cannot lock {}: {cause}", path.display()),
        }
    }

    pub fn is_free(database: &Path) -> bool {
        match File::open(beside(database, ".lock")) {
            Ok(file) => file.try_lock_shared().is_ok(),
            Err(cause) => cause.kind() == ErrorKind::NotFound,
        }
    }
}

/// Returns the path of a file that belongs to a database. SQLite follows links, and so does this.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let lost_target = |_| database.read_link().map(|target| database.with_file_name(target));
    let file = database.canonicalize().or_else(lost_target).unwrap_or(database.to_owned());
    let mut name = file.into_os_string();
    name.push(suffix);
    name.into()
}

pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

fn private_options() -> std::fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Creates an empty file that only its owner can read, in place of any earlier one.
pub fn create_private(path: &Path) -> io::Result<File> {
    remove_if_there(path)?;
    private_options().write(true).create_new(true).open(path)
}

/// Creates a missing database file. SQLite then gives its logs the same permissions.
pub(super) fn create_if_missing(path: &Path) -> io::Result<()> {
    if !path.exists() {
        private_options().append(true).create(true).open(path)?;
    }
    Ok(())
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub fn copy_privately(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = create_private(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.sync_all()
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    match std::fs::remove_file(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Gives a finished file its real name, in a way that survives a crash.
pub fn put_in_place(finished: &Path, target: &Path) -> io::Result<()> {
    File::options().append(true).open(finished)?.sync_all()?;
    std::fs::rename(finished, target)?;
    // The new name is safe only once the folder is synced. Windows does that by itself.
    if cfg!(unix)
        && let Some(folder) = std::path::absolute(target)?.parent()
    {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Makes a file private if everyone can read it. A host who has shared it with one group keeps that.
#[cfg(unix)]
pub fn close_to_others(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if path.metadata().is_ok_and(|file| file.permissions().mode() & 0o007 != 0)
        && let Err(cause) = std::fs::set_permissions(path, PermissionsExt::from_mode(0o600))
    {
        tracing::warn!("every user can read {}, which cannot be changed: {cause}", path.display());
    }
}

#[cfg(not(unix))]
pub fn close_to_others(_: &Path) {}

/// A tool may be run by the administrator, and the bot must still be able to use the tool's files.
/// Other users cannot give a file away, and have no need to. If the database is lost, its folder
/// tells whose it was.
#[cfg(unix)]
pub fn give_to_the_owner_of(database: &Path, path: &Path) {
    use std::os::unix::fs::MetadataExt;
    if let Ok(owned) = database.metadata().or_else(|_| database.with_file_name(".").metadata()) {
        std::os::unix::fs::lchown(path, Some(owned.uid()), Some(owned.gid())).ok();
    }
}

#[cfg(not(unix))]
pub fn give_to_the_owner_of(_: &Path, _: &Path) {}

/// SQLite must be able to write the file, its two logs and their folder. This checks them first,
/// because SQLite would report only an error code.
pub fn refuse_what_cannot_be_written(path: &Path) -> Result<()> {
    let advice = "Give it to the user that runs the bot, or set DATABASE_URL to another place";
    for suffix in ["", LOG, LOG_INDEX] {
        let name = beside(path, suffix);
        if let Err(cause) = File::options().append(true).open(&name)
            && cause.kind() != ErrorKind::NotFound
        {
            bail!("this user cannot write {}: {cause}. {advice}", name.display());
        }
    }
    let trial = beside(path, &format!(".trial-{}", std::process::id()));
    if let Err(cause) = File::create(&trial) {
        bail!("this user cannot create files in its folder: {cause}. {advice}");
    }
    Ok(std::fs::remove_file(&trial)?)
}

/// Fails if the log beside a database file was written for another file. SQLite would delete that
/// log and start a new game, or mix the log's pages into a backup.
pub fn refuse_a_stray_log(path: &Path) -> Result<()> {
    let log = beside(path, LOG);
    if size(&log) == 0 {
        return Ok(());
    }
    match Header::of(path) {
        None => bail!(
            "it is empty or missing, but {} beside it shows that it held a game. Run `duelhall \
             restore` with a backup, or delete that file to start a new game",
            log.display()
        ),
        Some(header) if !header.uses_a_log() => bail!(
            "it is a backup, but {} beside it belongs to the game that it replaced. Run `duelhall \
             restore {}` to finish restoring it",
            log.display(),
            path.display()
        ),
        Some(_) => Ok(()),
    }
}
