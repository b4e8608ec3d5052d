//! This module moves a match on when a player presses a button or the clock runs out.

use std::time::Duration;

use anyhow::Result;

use super::actions::{Choose, Resume};
use super::kinds::MATCH;
use super::live_match::{LiveMatch, Purpose};
use super::rules::Habit;
use super::{ending, league, screens, store};
use crate::chat::{Screen, Subject};
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, outbox, refusal};
use crate::features::shared::contests::fights;
use crate::features::shared::contests::sports::BoutEnded;
use crate::features::shared::pokemon::buttons::league_button;
use crate::features::shared::spending::stakes;
use crate::words::t;

const RESULT_SHOWN_FOR: Duration = Duration::from_hours(24);

pub async fn choose(tx: &mut Tx, me: &Caller, Choose { id, turn, choice }: Choose) -> Outcome {
    let Some(mut live) = store::load(tx, id).await? else {
        return Ok(finished(tx, id).await?.unwrap_or_else(screens::called_off).in_place());
    };
    let side = live.side_of(me.id()).ok_or_else(|| refusal(t!("match-not-yours")))?;
    if live.is_due(me.now()) {
        live.run_out_of_time(me.now(), &mut tx.dice);
    }

    let is_current = usize::try_from(turn) == Ok(live.state.game.turns.len());
    let options = live.state.game.field().options(side);
    if is_current && live.state.chosen[side].is_none() {
        live.state.chosen[side] = options.into_iter().find(|option| option.to_string() == choice);
    }
    live.venue = me.venue();
    live.state.is_away[side] = false;

    let habit = match live.state.purpose {
        Purpose::League { rung } => league::habit(rung),
        _ => Habit::AUTO,
    };
    live.advance(habit, me.now(), &mut tx.dice);
    Ok(keep(tx, &live).await?.in_place())
}

/// Saves the match, or ends it if it is over. Returns the screen to show.
pub async fn keep(tx: &mut Tx, live: &LiveMatch) -> Result<Screen> {
    if !live.is_over() {
        store::save(tx, live);
        return Ok(screens::field::field(live));
    }
    let screen = ending::end(tx, live).await?;
    if let Purpose::Tournament { id } = live.state.purpose {
        tx.emit(BoutEnded { tournament: id }).await?;
    }
    Ok(screen)
}

async fn finished(db: &mut Reader, id: i64) -> Result<Option<Screen>> {
    let Some(fight) = fights::find(db, id).await?.filter(|fight| fight.is(&MATCH)) else {
        return Ok(None);
    };
    let screen = screens::result(&fight.names, [None, None], &fight.read()?)
        .block(stakes::payout_lines(db, id).await?);
    Ok(Some(screen.buttons([fights::log_button(id), league_button()])))
}

pub async fn live_match(db: &mut Reader, me: &Caller) -> Result<Option<LiveMatch>> {
    store::find_of(db, me.id(), |live| live.due.is_some() && live.venue.server_id == me.server())
        .await
}

pub async fn resume(tx: &mut Tx, me: &Caller, Resume { again }: Resume) -> Outcome {
    let Some(live) = live_match(tx, me).await? else {
        let result = latest_result(tx, me).await?.ok_or_else(screens::none_to_play)?;
        return Ok(result.lead(t!("match-is-over")).private().post());
    };
    if live.state.is_shown && !again {
        return Err(screens::shown_already().into());
    }
    show_again(tx, me, live).await
}

async fn latest_result(db: &mut Reader, me: &Caller) -> Result<Option<Screen>> {
    let recent = fights::latest_of(db, me.id(), 20).await?;
    let since = me.now().minus(RESULT_SHOWN_FOR);
    match recent.iter().find(|fight| fight.game == MATCH.word && fight.at >= since) {
        Some(fight) => finished(db, fight.id).await,
        None => Ok(None),
    }
}

/// Shows the match in a new message. The earlier one then only points to it.
pub async fn show_again(tx: &mut Tx, me: &Caller, mut live: LiveMatch) -> Outcome {
    if live.is_due(me.now()) {
        live.run_out_of_time(me.now(), &mut tx.dice);
    }
    if let Some(side) = live.side_of(me.id()) {
        live.state.is_away[side] = false;
    }
    let was_shown = std::mem::replace(&mut live.state.is_shown, true);
    live.venue = me.venue();
    live.advance(Habit::AUTO, me.now(), &mut tx.dice);

    let mut screen = keep(tx, &live).await?;
    if !was_shown {
        for player in live.players.into_iter().flatten() {
            if player != me.id() {
                screen = screen.ping(player);
            }
        }
    }
    Ok(screen.post())
}

pub async fn run_clock(tx: &mut Tx, id: i64) -> Result<()> {
    let Some(mut live) = store::load(tx, id).await? else { return Ok(()) };
    live.run_out_of_time(tx.now, &mut tx.dice);
    keep(tx, &live).await?;
    announce(tx, &live).await
}

/// Redraws the match's message, or posts a new one if that is unknown or gone.
pub async fn announce(tx: &mut Tx, live: &LiveMatch) -> Result<()> {
    if live.state.is_shown && !outbox::refresh(tx, live.subject()).await? {
        outbox::post(tx, live.venue, live.subject()).await?;
    }
    Ok(())
}

pub async fn post(db: &mut Reader, about: Subject) -> Result<Option<Screen>> {
    match store::load(db, about.thing).await? {
        Some(live) => Ok(Some(screens::field::field(&live))),
        None => finished(db, about.thing).await,
    }
}
