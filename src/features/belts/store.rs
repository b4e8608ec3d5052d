use anyhow::Result;

use super::belt::Belt;
use crate::calendar::{Day, Time};
use crate::db::{Cell, Json, Reader, Row, Upsert, cells, rows, sql};
use crate::engine::{Account, Tx};
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::member_rows;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

pub const REIGNS_KEPT: usize = 3;
pub const FORGOTTEN: &str = "SELECT DISTINCT server_id FROM belt_entries
    WHERE server_id NOT IN (SELECT server_id FROM awaited_days)";
const OF_SERVER: &str = "SELECT * FROM belts WHERE server_id = $1";

static BELTS: Upsert =
    Upsert::new("belts", "server_id, game", "player_id, since, defenses, contest");
static BUILDS: Upsert = Upsert::new("belt_builds", "player_id, server_id, game", "build");
static REIGNS: Upsert =
    Upsert::new("reigns", "server_id, game, since, player_id", "seconds, defenses");

rows! {
    pub struct Reign { pub name: Name, pub seconds: i64, pub defenses: u32 }
}

/// Loads the belt as it is stored, even if its holder has been away for too long.
pub async fn load(db: &mut Reader, server: ServerId, sport: Sport, now: Time) -> Result<Belt> {
    let rows = db.rows(sql!(OF_SERVER, server)).await?;
    belt_among(db, &rows, server, sport, now).await
}

/// Works like [`load`], but reads all of a server's belts in one query.
pub async fn load_all(
    db: &mut Reader,
    server: ServerId,
    sports: impl Iterator<Item = Sport>,
    now: Time,
) -> Result<Vec<Belt>> {
    let rows = db.rows(sql!(OF_SERVER, server)).await?;
    let mut belts = Vec::new();
    for sport in sports {
        belts.push(belt_among(db, &rows, server, sport, now).await?);
    }
    Ok(belts)
}

async fn belt_among(
    db: &mut Reader,
    rows: &[Row],
    server: ServerId,
    sport: Sport,
    now: Time,
) -> Result<Belt> {
    let is_of_the_sport =
        |row: &&Row| row.get::<String>("game").is_ok_and(|game| game == sport.word);
    let Some(row) = rows.iter().find(is_of_the_sport) else {
        return Ok(Belt::vacant(server, sport, now));
    };
    let holder = match row.get("player_id")? {
        Some(player) => Account::find(db, player).await?,
        None => None,
    };
    Ok(Belt {
        server,
        sport,
        holder,
        since: row.get("since")?,
        defenses: row.get("defenses")?,
        contest: row.get::<Option<Json<_>>>("contest")?.map(|json| json.0),
    })
}

pub fn save(tx: &mut Tx, belt: &Belt) {
    let contest = belt.contest.as_ref().map_or(Cell::Text(None), |contest| Json(contest).into());
    let row =
        cells![belt.server, belt.sport.word, belt.holder_id(), belt.since, belt.defenses, contest];
    tx.put(&BELTS, row);
}

pub async fn build_of(db: &mut Reader, player: PlayerId, belt: &Belt) -> Result<Option<String>> {
    let query =
        "SELECT build FROM belt_builds WHERE player_id = $1 AND server_id = $2 AND game = $3";
    db.value(sql!(query, player, belt.server, belt.sport.word)).await
}

pub fn save_build(tx: &mut Tx, player: PlayerId, belt: &Belt, build: &str) {
    tx.put(&BUILDS, cells![player, belt.server, belt.sport.word, build]);
}

pub async fn forget_build(tx: &mut Tx, player: PlayerId, belt: &Belt) -> Result<()> {
    let delete = "DELETE FROM belt_builds WHERE player_id = $1 AND server_id = $2 AND game = $3";
    tx.execute(sql!(delete, player, belt.server, belt.sport.word)).await?;
    Ok(())
}

/// Returns whether the entry is new.
pub async fn enter(tx: &mut Tx, player: PlayerId, server: ServerId, day: Day) -> Result<bool> {
    let insert = "INSERT INTO belt_entries (player_id, server_id, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    Ok(tx.execute(sql!(insert, player, server, day)).await? == 1)
}

pub async fn has_entered(
    db: &mut Reader,
    player: PlayerId,
    server: ServerId,
    day: Day,
) -> Result<bool> {
    let query = "SELECT day FROM belt_entries WHERE player_id = $1 AND server_id = $2 AND day = $3";
    db.exists(sql!(query, player, server, day)).await
}

pub async fn count_entries(db: &mut Reader, server: ServerId, day: Day) -> Result<usize> {
    let query = "SELECT COUNT(*) FROM belt_entries WHERE server_id = $1 AND day = $2";
    Ok(db.value(sql!(query, server, day)).await?.unwrap_or(0))
}

pub async fn days_with_entries(db: &mut Reader, server: ServerId) -> Result<Vec<Day>> {
    db.values(sql!(
        "SELECT DISTINCT day FROM belt_entries WHERE server_id = $1 ORDER BY day",
        server
    ))
    .await
}

/// Removes a day's entries, and returns who made them.
pub async fn take_entries(tx: &mut Tx, server: ServerId, day: Day) -> Result<Vec<PlayerId>> {
    let query =
        "SELECT player_id FROM belt_entries WHERE server_id = $1 AND day = $2 ORDER BY player_id";
    let players = tx.values(sql!(query, server, day)).await?;
    tx.execute(sql!("DELETE FROM belt_entries WHERE server_id = $1 AND day = $2", server, day))
        .await?;
    Ok(players)
}

/// Enters the holder's reign in the record, which then keeps only the longest few.
pub async fn note_reign(tx: &mut Tx, belt: &Belt, end: Time) -> Result<()> {
    let Some(holder) = belt.holder_id() else { return Ok(()) };
    let game = belt.sport.word;
    tx.put(
        &REIGNS,
        cells![belt.server, game, belt.since, holder, (end.0 - belt.since.0).max(0), belt.defenses],
    );
    let trim = "DELETE FROM reigns WHERE server_id = $1 AND game = $2 AND (since, player_id) NOT IN
        (SELECT since, player_id FROM reigns WHERE server_id = $1 AND game = $2
            ORDER BY seconds DESC, since LIMIT $3)";
    tx.execute(sql!(trim, belt.server, game, REIGNS_KEPT)).await?;
    Ok(())
}

pub async fn longest_reigns(db: &mut Reader, belt: &Belt) -> Result<Vec<Reign>> {
    let query = "SELECT name, seconds, defenses FROM reigns JOIN players ON players.id = player_id
        WHERE server_id = $1 AND game = $2 ORDER BY seconds DESC, since";
    db.all(sql!(query, belt.server, belt.sport.word)).await
}

/// Takes a member's belts, challenges and reigns in one server away.
pub async fn strike_off(tx: &mut Tx, player: PlayerId, server: ServerId) -> Result<()> {
    member_rows::delete(tx, &["belts", "belt_entries", "reigns"], player, server).await
}
