use anyhow::{Context, Result, ensure};

use super::bracket::Bracket;
use super::tournament::{Entrant, Stage, Tournament};
use crate::db::{FromRow, Json, Reader, Upsert, Writer, cells, rows, sql};
use crate::engine::{Caller, Outcome, Registry, Venue, refusal};
use crate::features::shared::contests::sports::Sport;
use crate::ids::{PlayerId, ServerId};
use crate::words::{Name, t};

pub const OLD: &str = "DELETE FROM tournaments WHERE id IN
    (SELECT id FROM tournaments WHERE stage IN ('over', 'cancelled') AND due < $1 LIMIT $2)";
pub const VENUE: &str = "SELECT server_id, channel_id, language FROM tournaments WHERE id = $1";
pub const STUCK: &str = "SELECT id FROM tournaments WHERE stage IN ('lobby', 'running')
    AND id NOT IN (SELECT thing FROM jobs WHERE kind = 'tournament.step')";
pub const UNPAID: &str = "SELECT id FROM tournaments WHERE stage IN ('over', 'cancelled')
    AND id IN (SELECT pot FROM stakes)";
pub const WRONG_FEES: &str = "SELECT id FROM tournaments WHERE stage IN ('lobby', 'running')
    AND entry * (SELECT COUNT(*) FROM entrants WHERE tournament_id = id
        AND player_id IS NOT NULL)
        <> (SELECT COALESCE(SUM(stake), 0) FROM stakes WHERE pot = id AND payer = 'member')";

static TOURNAMENTS: Upsert = Upsert::new(
    "tournaments",
    "id",
    "server_id, channel_id, language, game, host, entry, forfeits, seed, opened_at, stage, due, \
     bracket, live, occasion, forecaster, forecast_points",
);
static ENTRANTS: Upsert =
    Upsert::new("entrants", "tournament_id, number", "player_id, name, build").going_last();
static FORECASTS: Upsert =
    Upsert::new("forecasts", "player_id, tournament_id", "picks").going_last();

/// Each pick holds the number of rounds that had been played, and the place of the entrant picked.
pub type Picks = Vec<(usize, usize)>;

rows! {
    pub struct Forecast { pub player_id: PlayerId, pub picks: Json<Picks> }
}

pub async fn load(
    db: &mut Reader,
    registry: &'static Registry,
    id: i64,
) -> Result<Option<Tournament>> {
    let mut rows = db.rows(sql!("SELECT * FROM tournaments WHERE id = $1", id)).await?;
    let Some(row) = rows.pop() else { return Ok(None) };

    let entrants = "SELECT entrants.*, username FROM entrants LEFT JOIN players ON id = player_id
        WHERE tournament_id = $1 ORDER BY number";
    let named = |entrant: Entrant| {
        let is_ours = entrant.player_id.is_none() || entrant.is_hidden();
        let username = if is_ours { None } else { entrant.username.clone() };
        Entrant { name: entrant.name.ours_if(is_ours), username, ..entrant }
    };
    let entrants: Vec<Entrant> = db.all(sql!(entrants, id)).await?.into_iter().map(named).collect();
    let game: String = row.get("game")?;
    let Json(bracket) = row.get::<Json<Bracket>>("bracket")?;
    ensure!(
        bracket.field(0).into_iter().flatten().all(|entrant| entrant < entrants.len()),
        "tournament {id} lacks an entrant"
    );
    Ok(Some(Tournament {
        id,
        registry,
        sport: *registry.named::<Sport>(&game).context("a tournament's game is unknown")?,
        venue: Venue::from_row(&row)?,
        host: row.get("host")?,
        entry: row.get("entry")?,
        forfeits: row.get("forfeits")?,
        seed: row.get::<String>("seed")?.parse()?,
        opened_at: row.get("opened_at")?,
        stage: row.get("stage")?,
        due: row.get("due")?,
        bracket,
        entrants,
        live: row.get::<Json<_>>("live")?.0,
        occasion: row.get("occasion")?,
        forecaster: row.get::<Option<PlayerId>>("forecaster")?.zip(row.get("forecast_points")?),
    }))
}

/// Loads the tournament that a button belongs to. Refuses if it is gone or is in another server.
pub async fn require(db: &mut Reader, me: &Caller, id: i64) -> Outcome<Tournament> {
    let found = load(db, me.registry, id).await?;
    let here = found.filter(|tournament| tournament.venue.server_id == me.server());
    let tournament = here.ok_or_else(|| refusal(t!("tournament-gone")))?;
    if tournament.stage != Stage::Lobby {
        tournament.solve_odds(me)?;
    }
    Ok(tournament)
}

/// Saves everything about the tournament except its entrants.
pub fn save(db: &mut Writer, tournament: &Tournament) {
    let mut row = cells![tournament.id];
    row.extend(tournament.venue.cells());
    row.extend(cells![
        tournament.sport.word,
        tournament.host,
        tournament.entry,
        tournament.forfeits,
        tournament.seed.to_string(),
        tournament.opened_at,
        tournament.stage,
        tournament.due,
        Json(&tournament.bracket),
        Json(&tournament.live),
        tournament.occasion,
        tournament.forecaster.map(|(player, _)| player),
        tournament.forecaster.map_or(0, |(_, points)| points),
    ]);
    db.put(&TOURNAMENTS, row);
}

pub fn save_entrant(db: &mut Writer, tournament: i64, entrant: &Entrant) {
    db.put(
        &ENTRANTS,
        cells![tournament, entrant.number, entrant.player_id, &entrant.name, &*entrant.build],
    );
}

pub async fn remove_entrant(db: &mut Writer, tournament: i64, player: PlayerId) -> Result<()> {
    let delete = "DELETE FROM entrants WHERE tournament_id = $1 AND player_id = $2";
    db.execute(sql!(delete, tournament, player)).await?;
    Ok(())
}

pub async fn hide_entrant(db: &mut Writer, tournament: i64, player: PlayerId) -> Result<()> {
    let update = "UPDATE entrants SET name = $3 WHERE tournament_id = $1 AND player_id = $2";
    db.execute(sql!(update, tournament, player, &Name::departed())).await?;
    Ok(())
}

/// Removes the player's id and name, but keeps the entrant so that the bracket has no gap.
pub async fn anonymize_entrant(db: &mut Writer, tournament: i64, player: PlayerId) -> Result<()> {
    let update = "UPDATE entrants SET player_id = NULL, name = $3
        WHERE tournament_id = $1 AND player_id = $2";
    db.execute(sql!(update, tournament, player, &Name::departed())).await?;
    Ok(())
}

/// Returns the ids of the tournaments that the player has entered or bet on, each with whether it
/// is still in its lobby. Without a server, this looks in every server.
pub async fn involving(
    db: &mut Reader,
    player: PlayerId,
    server: Option<ServerId>,
) -> Result<Vec<(i64, bool)>> {
    let involved = "SELECT id, stage, server_id FROM tournaments WHERE id IN
        (SELECT tournament_id FROM entrants WHERE player_id = $1
        UNION SELECT pot FROM stakes WHERE player_id = $1)";
    let mut found = Vec::new();
    for row in db.rows(sql!(involved, player)).await? {
        if server.is_none() || server == row.get("server_id")? {
            let id: i64 = row.get("id")?;
            let stage: String = row.get("stage")?;
            found.push((id, stage == "lobby"));
        }
    }
    Ok(found)
}

/// Returns this server's open tournaments or, outside any server, those that the player hosts.
pub async fn open_here(db: &mut Reader, me: &Caller) -> Result<Vec<Tournament>> {
    let in_the_server = "SELECT id FROM tournaments
        WHERE server_id = $1 AND stage IN ('lobby', 'running') ORDER BY id";
    let of_the_player = "SELECT id FROM tournaments
        WHERE host = $1 AND server_id IS NULL AND stage IN ('lobby', 'running') ORDER BY id";
    let query = match me.server() {
        Some(server) => sql!(in_the_server, server),
        None => sql!(of_the_player, me.id()),
    };
    let mut open = Vec::new();
    for id in db.values::<i64>(query).await? {
        if let Some(tournament) = load(db, me.registry, id).await? {
            open.push(tournament);
        }
    }
    Ok(open)
}

pub async fn count_forfeit(db: &mut Writer, tournament: i64) -> Result<()> {
    let count = "UPDATE tournaments SET forfeits = forfeits + 1 WHERE id = $1";
    db.execute(sql!(count, tournament)).await?;
    Ok(())
}

pub async fn running(db: &mut Reader) -> Result<Vec<i64>> {
    db.values(sql!("SELECT id FROM tournaments WHERE stage = 'running'")).await
}

pub async fn open_night(
    db: &mut Reader,
    registry: &'static Registry,
    server: ServerId,
) -> Result<Option<Tournament>> {
    let query = "SELECT id FROM tournaments
        WHERE server_id = $1 AND stage IN ('lobby', 'running') AND occasion <> 'plain'";
    match db.value(sql!(query, server)).await? {
        Some(id) => load(db, registry, id).await,
        None => Ok(None),
    }
}

pub async fn forecasts(db: &mut Reader, tournament: i64) -> Result<Vec<Forecast>> {
    let query =
        "SELECT player_id, picks FROM forecasts WHERE tournament_id = $1 ORDER BY player_id";
    db.all(sql!(query, tournament)).await
}

pub async fn count_forecasts(db: &mut Reader, tournament: i64) -> Result<usize> {
    let count = "SELECT COUNT(*) FROM forecasts WHERE tournament_id = $1";
    Ok(db.value(sql!(count, tournament)).await?.unwrap_or(0))
}

pub async fn picks_of(db: &mut Reader, tournament: i64, player: PlayerId) -> Result<Option<Picks>> {
    let query = "SELECT picks FROM forecasts WHERE player_id = $1 AND tournament_id = $2";
    Ok(db.value::<Json<Picks>>(sql!(query, player, tournament)).await?.map(|json| json.0))
}

pub fn save_picks(db: &mut Writer, tournament: i64, player: PlayerId, picks: &Picks) {
    db.put(&FORECASTS, cells![player, tournament, Json(picks)]);
}

/// Deletes a member's forecasts for all the tournaments of one server.
pub async fn remove_forecasts(db: &mut Writer, player: PlayerId, server: ServerId) -> Result<()> {
    let delete = "DELETE FROM forecasts WHERE player_id = $1
        AND EXISTS (SELECT id FROM tournaments WHERE id = tournament_id AND server_id = $2)";
    db.execute(sql!(delete, player, server)).await?;
    Ok(())
}
