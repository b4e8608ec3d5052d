//! How the tools talk to the host.

use std::io::{IsTerminal, Write, stderr, stdin, stdout};

use anyhow::Result;

use crate::db::Db;
use crate::service;

/// Asks the host whether to go on. Returns `None` if there is no terminal to ask in.
pub fn confirm(warning: &str) -> Result<Option<bool>> {
    if !stdin().is_terminal() {
        return Ok(None);
    }
    write!(stderr(), "{warning} Go on? [y/N] ")?;
    let mut answer = String::new();
    stdin().read_line(&mut answer)?;
    Ok(Some(["y", "yes"].contains(&&*answer.trim().to_lowercase())))
}

pub async fn audit(db: &Db) -> Result<bool> {
    db.require_current_schema().await?;
    let found = service::audit::audit(db).await?;
    for breach in &found.breaches {
        writeln!(stdout(), "BREACH: {breach}")?;
    }
    let verdict = if found.breaches.is_empty() {
        "all is in order".to_owned()
    } else {
        format!("{} breached", count(found.breaches.len() as i64, "rule"))
    };
    let players = count(found.players as i64, "player");
    let fights = count(found.fights as i64, "fight");
    let coins = count(found.coins, "coin");
    writeln!(stdout(), "Audited {players} with {coins}, and {fights}: {verdict}.")?;
    Ok(found.breaches.is_empty())
}

pub fn count(number: i64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
