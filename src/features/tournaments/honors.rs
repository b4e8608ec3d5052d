//! What a finished tournament brings besides its pot. Any win counts for titles and the cup. Game
//! night also pays prizes from the bank, and makes its winner the server's champion.

use anyhow::Result;

use super::bracket::Bout;
use super::stats::{BEST_FORECAST, TOURNAMENT_WON};
use super::tournament::Tournament;
use super::{forecasts, night_prizes};
use crate::engine::Tx;
use crate::features::shared::news;
use crate::features::shared::progress::stats::{Stat, StatEvent};
use crate::features::shared::progress::weekly_prizes;
use crate::features::tournaments::honors::news::{Importance, Moment, Prop, Told};
use crate::ids::PlayerId;
use crate::records::ledger::{self, Reason};
use crate::records::servers::champions;
use crate::words::{Text, t};

const NEWS: &str = "night";

pub async fn award(tx: &mut Tx, tournament: &mut Tournament, final_bout: Bout) -> Result<()> {
    if tournament.is_game_night() {
        tx.load_accounts(
            tournament.entrants.iter().filter_map(|entrant| entrant.player_id).collect(),
        )
        .await?;
    }
    for (place, entrant) in tournament.entrants.iter().enumerate() {
        let Some(player) = entrant.player_id else { continue };
        let is_the_champion = place == final_bout.winner();
        StatEvent::by(player).count_if(TOURNAMENT_WON, is_the_champion).tell(tx).await?;
        if tournament.is_game_night() && !entrant.is_hidden() {
            let prize = if is_the_champion {
                night_prizes::CHAMPION
            } else if place == final_bout.loser() {
                night_prizes::RUNNER_UP
            } else {
                night_prizes::ENTRANT
            };
            pay(tx, player, "game_night", None, prize).await?;
        }
        if entrant.is_hidden() {
            tx.hide_notices_of(player);
        }
    }

    tournament.forecaster = forecasts::best(tx, tournament).await?;
    if tournament.is_game_night()
        && let Some((player, _)) = tournament.forecaster
    {
        pay(tx, player, "forecast", Some(BEST_FORECAST), night_prizes::FORECASTER).await?;
    }
    if tournament.is_game_night()
        && let Some(server) = tournament.venue.server_id
    {
        let champion = tournament.entrants[final_bout.winner()].shown_player();
        champions::set(tx, server, champion);
        if let Some(player) = champion {
            news::report(tx, NEWS, player, "", 0);
        }
    }
    Ok(())
}

pub const CHAMPION: Moment = Moment {
    kind: NEWS,
    tell: |_| Told {
        emoji: "👑",
        heading: t!("moment-champion"),
        details: Text::default(),
        prop: Prop::Drawing("prop/trophy"),
        importance: Importance::Great,
    },
};

/// Only a night that pays counts for titles, so that moving game night every day gains nothing.
async fn pay(
    tx: &mut Tx,
    player: PlayerId,
    kind: &'static str,
    stat: Option<Stat>,
    coins: i64,
) -> Result<()> {
    let week = tx.server_day().week();
    let has_forfeited = tx.account(player).await?.has_forfeited(tx.now);
    if has_forfeited || !weekly_prizes::claim(tx, player, kind, week).await? {
        tx.notify_privately(player, t!("night-paid-already"));
        return Ok(());
    }
    if let Some(stat) = stat {
        StatEvent::by(player).count(stat).tell(tx).await?;
    }
    tx.notify_privately(player, t!("night-paid", coins));
    ledger::earn(tx, player, coins, Reason("game_night")).await
}
