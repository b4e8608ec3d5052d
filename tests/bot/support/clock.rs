//! Controls the time that the binary sees. The clock stands still until a test moves it.

use std::path::{Path, PathBuf};

/// Every clock starts on this Monday at noon. The day lies ahead of the real date, because two old
/// migrations ask the database for the real date.
pub const OPENING_DAY: i64 = 2_840_529_600;

/// Each test folder has a clock. The clock's file lies outside the folder, since some tests count
/// the folder's files.
pub struct Clock {
    pub file: PathBuf,
}

impl Clock {
    pub fn of(folder: &Path) -> Self {
        let clocks = Path::new(env!("CARGO_TARGET_TMPDIR")).join("clocks");
        std::fs::create_dir_all(&clocks).unwrap();
        let clock = Self { file: clocks.join(folder.file_name().unwrap()) };
        if !clock.file.exists() {
            clock.set(OPENING_DAY);
        }
        clock
    }

    pub fn now(&self) -> i64 {
        std::fs::read_to_string(&self.file).unwrap().parse().unwrap()
    }

    pub fn skip(&self, seconds: i64) {
        self.set(self.now() + seconds);
    }

    /// The file is replaced whole, so that the bot never reads half a number.
    pub fn set(&self, time: i64) {
        let next = self.file.with_added_extension("next");
        std::fs::write(&next, time.to_string()).unwrap();
        std::fs::rename(next, &self.file).unwrap();
    }
}
