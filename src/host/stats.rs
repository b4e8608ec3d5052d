//! `duelhall stats` says how many players and servers are active, and who is banned.

use std::io::{Write, stdout};

use anyhow::Result;

use crate::calendar::Day;
use crate::config::Config;
use crate::db::{Access, Db, Reader, sql};

const PLAYERS: &str = "SELECT COUNT(*) FROM players WHERE last_day >= $1";
/// Server 1 is the terminal.
const SERVERS: &str =
    "SELECT COUNT(DISTINCT server_id) FROM memberships WHERE last_day >= $1 AND server_id > 1";

pub async fn stats(config: &Config) -> Result<()> {
    let today = config.surroundings()?.now().utc_day();
    let db = Db::open(&config.database()?, Access::Existing).await?;
    db.require_current_schema().await?;
    let mut snapshot = db.snapshot().await?;
    let lines = gather(&mut snapshot, today).await;
    snapshot.rollback().await;
    db.close().await;
    Ok(writeln!(stdout(), "{}", lines?.join("\n"))?)
}

async fn gather(db: &mut Reader, today: Day) -> Result<Vec<String>> {
    let mut lines =
        vec![format!("{:<8}{:>9}{:>9}{:>9}{:>9}", "Active", "today", "7 days", "30 days", "ever")];
    for (name, query) in [("Players", PLAYERS), ("Servers", SERVERS)] {
        let mut line = format!("{name:<8}");
        for first_day in [today.0, today.0 - 6, today.0 - 29, 0] {
            let active: i64 = db.value(sql!(query, first_day)).await?.unwrap_or(0);
            line += &format!("{active:>9}");
        }
        lines.push(line);
    }

    let banned = sql!("SELECT player_id FROM blocks WHERE server_id = 0 ORDER BY player_id");
    for player in db.values::<Option<i64>>(banned).await? {
        let id = player.map_or("(deleted their account)".to_owned(), |id| id.to_string());
        lines.push(format!("Banned player {id}"));
    }
    for server in db.values::<i64>(sql!("SELECT id FROM banned_servers ORDER BY id")).await? {
        lines.push(format!("Banned server {server}"));
    }
    Ok(lines)
}
