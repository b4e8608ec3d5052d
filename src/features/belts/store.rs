use anyhow::Result;

use super::belt::Belt;
use crate::calendar::Time;
use crate::db::{Reader, Row, Upsert, cells, rows, sql};
use crate::engine::{Account, Tx};
use crate::features::shared::contests::sports::Sport;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

pub const REIGNS_KEPT: usize = 3;
pub const VENUE: &str = "SELECT * FROM belts WHERE server_id = $1 ORDER BY since DESC LIMIT 1";
const OF_SERVER: &str = "SELECT * FROM belts WHERE server_id = $1";

static BELTS: Upsert = Upsert::new(
    "belts",
    "server_id, game",
    "channel_id, language, player_id, guests_build, since, defenses, last_defense",
);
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
        guests_build: row.get("guests_build")?,
        since: row.get("since")?,
        defenses: row.get("defenses")?,
        last_defense: row.get("last_defense")?,
    })
}

pub fn save(tx: &mut Tx, belt: &Belt) {
    let row = cells![
        belt.server,
        belt.sport.word,
        tx.venue.channel_id,
        tx.venue.language,
        belt.holder_id(),
        belt.guests_build.as_deref(),
        belt.since,
        belt.defenses,
        belt.last_defense
    ];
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

/// Takes a member's belts and reigns in one server away.
pub async fn strike_off(tx: &mut Tx, player: PlayerId, server: ServerId) -> Result<()> {
    for delete in [
        "DELETE FROM belts WHERE player_id = $1 AND server_id = $2",
        "DELETE FROM reigns WHERE player_id = $1 AND server_id = $2",
    ] {
        tx.execute(sql!(delete, player, server)).await?;
    }
    Ok(())
}
