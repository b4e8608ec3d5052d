//! This module makes matches a tournament sport, which the entrants play live.

use std::time::Duration;

use anyhow::Result;

use super::kinds::MATCH;
use super::live_match::{LiveMatch, Purpose, State};
use super::rules::{Fighter, Game, TEAM};
use super::{builds, ending, league, play, screens, store};
use crate::dice::Seed;
use crate::engine::Tx;
use crate::features::shared::contests::fights;
use crate::features::shared::contests::sports::{Contender, Live, Played, Sport};
use crate::features::shared::pokemon::stats::MATCH_PLAYED;
use crate::features::shared::species;

/// Guests get a team like that of the League trainer on this rung.
const GUESTS_RUNG: usize = 3;

const TIME_TO_ARRIVE: Duration = Duration::from_mins(10);

pub const SPORT: Sport = Sport {
    word: MATCH.word,
    emoji: MATCH.emoji,
    counts_as: &[MATCH_PLAYED],
    fighting_name: |_, _| Box::pin(async { Ok(None) }),
    between_rounds: Duration::from_mins(15),
    guests: |_| [1, 2, 3].map(league::name),
    // An empty build stands for the member's lineup.
    random_build: |_| String::new(),
    usual_build: |tx, player| Box::pin(builds::usual(tx, player)),
    surprise_build: |tx, player| Box::pin(builds::surprise(tx, player)),
    editor: |tx, player, build, choose| Box::pin(builds::editor(tx, player, build, choose)),
    odds: None,
    live: Some(Live {
        begin: |tx, tournament, contenders, seed| Box::pin(begin(tx, tournament, contenders, seed)),
        finish: |tx, id| Box::pin(finish(tx, id)),
        call_off: |tx, id| Box::pin(store::remove(tx, id)),
        time_to_arrive: TIME_TO_ARRIVE,
        button: screens::resume_button,
    }),
    play: |tx, contenders, seed| {
        Box::pin(async move {
            let live = set_up(tx, Purpose::Unattended, contenders, seed).await?;
            play_out(tx, live).await
        })
    },
};

async fn team(tx: &mut Tx, contender: Contender<'_>) -> Result<[Fighter; TEAM]> {
    let species = species::table();
    match contender.player {
        Some(player) => builds::team(tx, species, player, contender.build).await,
        None => Ok(league::team(species, GUESTS_RUNG, &mut tx.dice)),
    }
}

async fn set_up(
    tx: &mut Tx,
    purpose: Purpose,
    contenders: [Contender<'_>; 2],
    seed: Seed,
) -> Result<LiveMatch> {
    let first_team = team(tx, contenders[0]).await?;
    let second_team = team(tx, contenders[1]).await?;
    let game = Game::new([first_team, second_team], seed);
    let names = contenders.map(|contender| contender.name.clone());
    Ok(LiveMatch {
        id: tx.new_id(),
        venue: tx.venue,
        players: contenders.map(|contender| contender.player),
        due: Some(tx.now.plus(TIME_TO_ARRIVE)),
        state: State::new(names, purpose, game),
    })
}

async fn begin(
    tx: &mut Tx,
    tournament: i64,
    contenders: [Contender<'_>; 2],
    seed: Seed,
) -> Result<i64> {
    let live = set_up(tx, Purpose::Tournament { id: tournament }, contenders, seed).await?;
    if live.players == [None, None] {
        return Ok(play_out(tx, live).await?.fight);
    }
    store::save(tx, &live);
    Ok(live.id)
}

async fn play_out(tx: &mut Tx, mut live: LiveMatch) -> Result<Played> {
    live.play_out(tx.now, &mut tx.dice);
    ending::end(tx, &live).await?;
    play::announce(tx, &live).await?;
    Ok(Played { fight: live.id, winner: live.state.game.field().winner() })
}

async fn finish(tx: &mut Tx, id: i64) -> Result<Option<Played>> {
    if let Some(live) = store::load(tx, id).await? {
        return play_out(tx, live).await.map(Some);
    }
    let Some(fight) = fights::find(tx, id).await? else { return Ok(None) };
    Ok(Some(Played { fight: id, winner: fight.read::<Game>()?.field().winner() }))
}
