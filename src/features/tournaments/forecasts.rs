//! Anybody can predict a round's results for free. A right pick scores more the less likely it was.

use anyhow::Result;

use super::actions::{Pick, Predict};
use super::screens::forecast as screen;
use super::store;
use super::tournament::{Stage, Tournament};
use crate::chat::Screen;
use crate::db::{Json, Reader, Shape, cells, rows, sql};
use crate::dice::{ChaCha, Dice};
use crate::engine::parts::unknown_button;
use crate::engine::{Outcome, Tx, Visit, refusal};
use crate::ids::PlayerId;
use crate::records::contests::fights;
use crate::records::servers::blocks::MemberBlocked;
use crate::words::t;

const MAX_FORECASTERS: usize = 500;

static FORECASTS: Shape = Shape::new("forecasts", "player_id, tournament_id", "picks").going_last();

/// Each pick holds the number of rounds that had been played, and the place of the entrant picked.
type Picks = Vec<(usize, usize)>;

rows! {
    struct Forecast { player_id: PlayerId, picks: Json<Picks> }
}

fn score(tournament: &Tournament, picks: &Picks) -> i64 {
    let points = |&(played, place): &(usize, usize)| {
        let bout =
            tournament.bracket.rounds.get(played)?.iter().find(|bout| bout.winner() == place)?;
        Some(tournament.points_for_picking(place, bout.loser()))
    };
    picks.iter().filter_map(points).sum()
}

/// Returns the member with the most points. If several have as many, one is drawn by lot.
pub async fn best(db: &mut Reader, tournament: &Tournament) -> Result<Option<(PlayerId, i64)>> {
    let query =
        "SELECT player_id, picks FROM forecasts WHERE tournament_id = $1 ORDER BY player_id";
    let all: Vec<Forecast> = db.all(sql!(query, tournament.id)).await?;
    let scored = |forecast: &Forecast| (forecast.player_id, score(tournament, &forecast.picks.0));
    let mut scores: Vec<(PlayerId, i64)> = all.iter().map(scored).collect();
    let most = scores.iter().map(|&(_, points)| points).max().unwrap_or(0);
    scores.retain(|&(_, points)| points == most && points > 0);
    let lot = ChaCha::new(tournament.seed.derive("forecaster")).index(scores.len());
    Ok(scores.get(lot).copied())
}

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    let delete = "DELETE FROM forecasts WHERE player_id = $1
        AND EXISTS (SELECT id FROM tournaments WHERE id = tournament_id AND server_id = $2)";
    tx.execute(sql!(delete, blocked.player, blocked.server)).await?;
    Ok(())
}

async fn picks_of(db: &mut Reader, me: &Visit, tournament: &Tournament) -> Result<Option<Picks>> {
    let query = "SELECT picks FROM forecasts WHERE player_id = $1 AND tournament_id = $2";
    Ok(db.value::<Json<Picks>>(sql!(query, me.id(), tournament.id)).await?.map(|json| json.0))
}

/// Returns the fights of the next round that can still be predicted, and have no pick yet.
async fn open_fights(
    db: &mut Reader,
    me: &Visit,
    tournament: &Tournament,
    picks: &Picks,
) -> Result<Vec<[usize; 2]>> {
    if tournament.stage != Stage::Running || tournament.is_due(me.now()) {
        return Ok(Vec::new());
    }
    let played = tournament.bracket.rounds.len();
    let mut open = Vec::new();
    for (number, sides) in tournament.bracket.pairings(played).into_iter().enumerate() {
        let is_over = match tournament.live.get(number) {
            Some(&fight) => fights::find(db, fight).await?.is_some(),
            None => false,
        };
        if !is_over && !sides.iter().any(|&place| picks.contains(&(played, place))) {
            open.push(sides);
        }
    }
    Ok(open)
}

async fn next_question(
    db: &mut Reader,
    me: &Visit,
    tournament: &Tournament,
    picks: &Picks,
) -> Result<Screen> {
    let open = open_fights(db, me, tournament, picks).await?;
    Ok(screen::question(tournament, &open, score(tournament, picks)))
}

pub async fn predict(db: &mut Reader, me: &Visit, Predict { tournament }: Predict) -> Outcome {
    let tournament = store::require(db, me, tournament).await?;
    let picks = picks_of(db, me, &tournament).await?.unwrap_or_default();
    Ok(next_question(db, me, &tournament, &picks).await?.in_place())
}

pub async fn pick(tx: &mut Tx, me: &Visit, Pick { tournament, played, place }: Pick) -> Outcome {
    let tournament = store::require(tx, me, tournament).await?;
    let stored = picks_of(tx, me, &tournament).await?;
    let count = sql!("SELECT COUNT(*) FROM forecasts WHERE tournament_id = $1", tournament.id);
    if stored.is_none() && tx.value::<usize>(count).await? >= Some(MAX_FORECASTERS) {
        return Err(refusal(t!("forecast-full", limit = MAX_FORECASTERS)));
    }
    let mut picks = stored.unwrap_or_default();
    let pick = (
        usize::try_from(played).map_err(|_| unknown_button())?,
        usize::try_from(place).map_err(|_| unknown_button())?,
    );
    let is_open =
        open_fights(tx, me, &tournament, &picks).await?.iter().any(|sides| sides.contains(&pick.1));
    let mut news = None;
    if is_open && pick.0 == tournament.bracket.rounds.len() {
        picks.push(pick);
        tx.put(&FORECASTS, cells![me.id(), tournament.id, Json(&picks)]);
    } else if !picks.contains(&pick) {
        news = Some(t!("forecast-too-late"));
    }
    Ok(next_question(tx, me, &tournament, &picks).await?.lead(news).in_place())
}
