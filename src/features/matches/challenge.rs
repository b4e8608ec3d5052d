//! This module handles `/match`, and starts matches between members.

use serde::{Deserialize, Serialize};

use super::actions::{Accept, Confirm, MatchOptions, Rematch};
use super::kinds::CHALLENGE;
use super::live_match::{LiveMatch, Purpose, State, TIME_TO_CHOOSE};
use super::rules::Game;
use super::{league, lineup, play, screens, store};
use crate::chat::Screen;
use crate::dice::Dice;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::challenges::{Challenge, Closing, Opponent};
use crate::features::shared::contests::{challenges, rivalries};
use crate::features::shared::species;
use crate::features::shared::spending::stakes;
use crate::records::members::accounts;
use crate::words::t;

#[derive(Serialize, Deserialize)]
struct MatchTerms {
    stake: Option<i64>,
}

pub async fn begin(
    tx: &mut Tx,
    me: &Caller,
    MatchOptions { opponent, anyone, stake }: MatchOptions,
) -> Outcome {
    let opponent = challenges::opponent(tx, me, &CHALLENGE, opponent.as_ref(), anyone).await?;
    let Some(opponent) = opponent else {
        if stake.is_some() {
            return Err(refusal(t!("match-no-stake-in-the-league")));
        }
        return match play::live_match(tx, me).await? {
            Some(live) => play::show_again(tx, me, live).await,
            None => league::visit(tx, me).await,
        };
    };

    let posted = challenges::open(tx, me, &CHALLENGE, opponent, &MatchTerms { stake }).await?;
    if let Some(stake) = stake {
        stakes::offer_even(tx, me, posted.challenge.id, stake).await?;
    }
    Ok(screens::challenge(&posted, stake).post())
}

pub async fn rematch(tx: &mut Tx, me: &Caller, Rematch { fight }: Rematch) -> Outcome {
    let opponent = Opponent::Member(rivalries::opponent_in(tx, me, fight).await?);
    rivalries::claim_rematch(tx, fight).await?;
    let posted =
        challenges::open(tx, me, &CHALLENGE, opponent, &MatchTerms { stake: None }).await?;
    Ok(screens::challenge(&posted, None).post())
}

pub async fn accept(tx: &mut Tx, me: &Caller, Accept { challenge }: Accept) -> Outcome {
    let challenge = challenges::addressed_to_me(tx, me, &CHALLENGE, challenge).await?;
    let MatchTerms { stake } = challenge.terms()?;
    if let Some(stake) = stake
        && challenge.is_for_anyone()
    {
        return Ok(screens::takers_price(me.id(), challenge.id, stake).post());
    }
    Ok(start(tx, me, &challenge).await?.in_place())
}

pub async fn confirm(tx: &mut Tx, me: &Caller, Confirm { challenge }: Confirm) -> Outcome {
    let challenge = challenges::addressed_to_me(tx, me, &CHALLENGE, challenge).await?;
    challenges::show_as(tx, challenge.id, Closing::Taken).await?;
    Ok(start(tx, me, &challenge).await?.ping(challenge.challenger).post())
}

async fn start(tx: &mut Tx, me: &Caller, challenge: &Challenge) -> Outcome<Screen> {
    let MatchTerms { stake } = challenge.terms()?;
    let challenger = challenge.challenger;
    if let Some(stake) = stake {
        stakes::accept_even(tx, me, challenge.id, challenger, stake).await?;
    }
    challenges::close(tx, challenge).await?;

    let teams = [
        lineup::team_of(tx, species::table(), challenger).await?,
        lineup::team_of(tx, species::table(), me.id()).await?,
    ];
    let names = accounts::names_apart(tx, [challenger, me.id()]).await?;
    let live = LiveMatch {
        id: challenge.id,
        venue: me.venue(),
        players: [Some(challenger), Some(me.id())],
        // The first turn gets twice the time, because the challenger may have looked away.
        due: Some(me.now().plus(2 * TIME_TO_CHOOSE)),
        state: State::new(names, Purpose::Friendly { stake }, Game::new(teams, tx.dice.seed())),
    };

    store::save(tx, &live);
    Ok(screens::field::field(&live))
}
