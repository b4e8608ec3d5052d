//! The command line's tools. A tool that returns a `bool` returns `true` if all was well.

mod backups;
mod bans;
mod caretaker;
mod check;
mod erasures;
mod import;
mod players;
mod report;
mod restore;
mod start;
mod stats;
mod world;

use std::io::{Write, stderr, stdin, stdout};
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use bans::{Whom, set_ban};
pub use check::check;
pub use import::import;
pub use players::{MAX_GRANT, erase, grant, show_player};
pub use restore::restore;
pub use start::{play, run_the_bot, switch_worlds};
pub use stats::stats;
pub use world::{check_a_world, write_an_example};

use crate::config::Config;
use crate::db::{Access, Db, Location};
use crate::features::warriors::script;
use crate::text_file;

pub fn run_script(file: &Path) -> Result<bool> {
    let text =
        if file == Path::new("-") { text_file::read(stdin()) } else { text_file::open(file) };
    let text = text.with_context(|| format!("cannot run {}", file.display()))?;

    let transcript = script::run(&text);
    stdout().write_all(transcript.output.as_bytes())?;
    for complaint in transcript.complaints() {
        writeln!(stderr(), "{complaint}")?;
    }
    Ok(transcript.skipped_in_all == 0)
}

pub async fn backup(config: &Config, target: &Path) -> Result<()> {
    let location = config.database()?;
    ensure!(!matches!(location, Location::Memory), "a database in memory has nothing to back up");
    ensure!(!target.exists(), "{} exists already; name a new file", target.display());
    let db = Db::open(&location, Access::Existing).await?;
    let copied = db.copy_to(target).await;
    db.close().await;
    copied?;
    Ok(writeln!(stdout(), "Copied the {location} to {}.", target.display())?)
}

pub async fn audit(config: &Config) -> Result<bool> {
    let db = Db::open(&config.database()?, Access::Existing).await?;
    let is_sound = report::audit(&db).await;
    db.close().await;
    is_sound
}
