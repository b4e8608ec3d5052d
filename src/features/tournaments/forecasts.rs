//! Anybody can pick one winner in each round, for free. A right pick scores more the less likely it was.

use anyhow::Result;

use super::actions::{Pick, Predict};
use super::screens::forecast as screen;
use super::store::{self, Forecast, Picks};
use super::tournament::{Stage, Tournament};
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::{ChaCha, Dice};
use crate::engine::buttons::unknown_button;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::fights;
use crate::ids::PlayerId;
use crate::records::servers::blocks::MemberBlocked;
use crate::words::t;

const MAX_FORECASTERS: usize = 500;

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
    let all = store::forecasts(db, tournament.id).await?;
    let scored = |forecast: &Forecast| (forecast.player_id, score(tournament, &forecast.picks.0));
    let mut scores: Vec<(PlayerId, i64)> = all.iter().map(scored).collect();
    let most = scores.iter().map(|&(_, points)| points).max().unwrap_or(0);
    scores.retain(|&(_, points)| points == most && points > 0);
    let lot = ChaCha::new(tournament.seed.derive("forecaster")).index(scores.len());
    Ok(scores.get(lot).copied())
}

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    store::remove_forecasts(tx, blocked.player, blocked.server).await
}

/// Returns the fights of the next round that can still be predicted. There are none after a pick.
async fn open_fights(
    db: &mut Reader,
    me: &Caller,
    tournament: &Tournament,
    picks: &Picks,
) -> Result<Vec<[usize; 2]>> {
    let played = tournament.bracket.rounds.len();
    let has_picked = picks.iter().any(|&(round, _)| round == played);
    if tournament.stage != Stage::Running || tournament.is_due(me.now()) || has_picked {
        return Ok(Vec::new());
    }
    let mut open = Vec::new();
    for (number, sides) in tournament.bracket.pairings(played).into_iter().enumerate() {
        let is_over = match tournament.live.get(number) {
            Some(&fight) => fights::find(db, fight).await?.is_some(),
            None => false,
        };
        if !is_over {
            open.push(sides);
        }
    }
    Ok(open)
}

async fn next_question(
    db: &mut Reader,
    me: &Caller,
    tournament: &Tournament,
    picks: &Picks,
) -> Result<Screen> {
    let open = open_fights(db, me, tournament, picks).await?;
    Ok(screen::question(tournament, &open, score(tournament, picks)))
}

pub async fn predict(db: &mut Reader, me: &Caller, Predict { tournament }: Predict) -> Outcome {
    let tournament = store::require(db, me, tournament).await?;
    let picks = store::picks_of(db, tournament.id, me.id()).await?.unwrap_or_default();
    Ok(next_question(db, me, &tournament, &picks).await?.in_place())
}

pub async fn pick(tx: &mut Tx, me: &Caller, Pick { tournament, played, place }: Pick) -> Outcome {
    let tournament = store::require(tx, me, tournament).await?;
    let stored = store::picks_of(tx, tournament.id, me.id()).await?;
    if stored.is_none() && store::count_forecasts(tx, tournament.id).await? >= MAX_FORECASTERS {
        return Err(refusal(t!("forecast-full", limit = MAX_FORECASTERS)));
    }
    let mut picks = stored.unwrap_or_default();
    let played = usize::try_from(played).map_err(|_| unknown_button())?;
    let place = usize::try_from(place).map_err(|_| unknown_button())?;
    let open = open_fights(tx, me, &tournament, &picks).await?;
    let is_open = open.iter().any(|sides| sides.contains(&place));
    let mut news = None;
    if is_open && played == tournament.bracket.rounds.len() {
        picks.push((played, place));
        store::save_picks(tx, tournament.id, me.id(), &picks);
    } else if !picks.contains(&(played, place)) {
        news = Some(t!("forecast-too-late"));
    }
    Ok(next_question(tx, me, &tournament, &picks).await?.lead(news).in_place())
}
