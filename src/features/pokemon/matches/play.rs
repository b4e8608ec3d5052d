//! Moving a match on, by a press or by its clock.

use anyhow::Result;
use std::time::Duration;

use super::actions::{Choose, Resume};
use super::kinds::MATCH;
use super::rules::Habit;
use super::table::{Purpose, Table};
use super::{ending, league, screens, store};
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::outbox::{self, Subject};
use crate::engine::{Outcome, Tx, Visit, refusal};
use crate::records::contests::fights;
use crate::records::contests::sports::BoutEnded;
use crate::records::economy::stakes;
use crate::words::t;

pub const FIELD: &str = "match.field";
const RESULT_SHOWN_FOR: Duration = Duration::from_hours(24);

pub async fn choose(tx: &mut Tx, me: &Visit, Choose { id, turn, choice }: Choose) -> Outcome {
    let Some(mut table) = store::load(tx, id).await? else {
        return Ok(finished(tx, id).await?.unwrap_or_else(screens::called_off).in_place());
    };
    let side = table.side_of(me.id()).ok_or_else(|| refusal(t!("match-not-yours")))?;
    if table.is_due(me.now()) {
        table.run_out_of_time(me.now(), &mut tx.dice);
    }
    let is_current = usize::try_from(turn) == Ok(table.state.game.turns.len());
    let options = table.state.game.field().options(side);
    if is_current && table.state.chosen[side].is_none() {
        table.state.chosen[side] = options.into_iter().find(|option| option.to_string() == choice);
    }
    table.venue = me.venue();
    note_message(tx, me, &table);
    table.state.is_away[side] = false;
    let habit = if let Purpose::League { rung } = table.state.purpose {
        league::habit(rung)
    } else {
        Habit::AUTO
    };
    table.advance(habit, me.now(), &mut tx.dice);
    Ok(keep(tx, &table).await?.in_place())
}

/// Saves it, or ends it.
pub async fn keep(tx: &mut Tx, table: &Table) -> Result<Screen> {
    if !table.is_over() {
        store::save(tx, table);
        return Ok(screens::field::field(table));
    }
    let screen = ending::end(tx, table).await?;
    if let Purpose::Tournament { id } = table.state.purpose {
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
    Ok(Some(screen.buttons([fights::log_button(id), screens::league_button()])))
}

pub async fn live_match(db: &mut Reader, me: &Visit) -> Result<Option<Table>> {
    store::find_of(db, me.id(), |table| table.due.is_some() && table.venue.server_id == me.server())
        .await
}

pub async fn resume(tx: &mut Tx, me: &Visit, Resume { again }: Resume) -> Outcome {
    let Some(table) = live_match(tx, me).await? else {
        let result = latest_result(tx, me).await?.ok_or_else(screens::none_to_play)?;
        return Ok(result.lead(t!("match-is-over")).private().post());
    };
    if table.state.is_shown && !again {
        return Err(screens::shown_already().into());
    }
    show_again(tx, me, table).await
}

async fn latest_result(db: &mut Reader, me: &Visit) -> Result<Option<Screen>> {
    let recent = fights::latest_of(db, me.id(), 20).await?;
    let since = me.now().minus(RESULT_SHOWN_FOR);
    match recent.iter().find(|fight| fight.game == MATCH.word && fight.at >= since) {
        Some(fight) => finished(db, fight.id).await,
        None => Ok(None),
    }
}

/// In a new message, which the clock knows from the first press on it.
pub async fn show_again(tx: &mut Tx, me: &Visit, mut table: Table) -> Outcome {
    if table.is_due(me.now()) {
        table.run_out_of_time(me.now(), &mut tx.dice);
    }
    table.side_of(me.id()).into_iter().for_each(|side| table.state.is_away[side] = false);
    let was_shown = std::mem::replace(&mut table.state.is_shown, true);
    table.venue = me.venue();
    outbox::reopen_here(tx).await?;
    outbox::forget(tx, subject(&table)).await?;
    table.advance(Habit::AUTO, me.now(), &mut tx.dice);
    let others =
        table.players.into_iter().flatten().filter(|&player| player != me.id() && !was_shown);
    Ok(others.fold(keep(tx, &table).await?, Screen::ping).post())
}

pub async fn run_clock(tx: &mut Tx, id: i64) -> Result<()> {
    let Some(mut table) = store::load(tx, id).await? else { return Ok(()) };
    if !table.is_due(tx.now) {
        store::save(tx, &table);
        return Ok(());
    }
    table.run_out_of_time(tx.now, &mut tx.dice);
    keep(tx, &table).await?;
    announce(tx, &table).await
}

fn subject(table: &Table) -> Subject {
    Subject { kind: FIELD, thing: table.id, step: 0 }
}

/// A press tells the clock which message to redraw. The League has no clock.
pub fn note_message(tx: &mut Tx, me: &Visit, table: &Table) {
    if let Some(message) = me.place().message
        && table.due.is_some()
    {
        outbox::remember(tx, me.now(), table.venue, message, subject(table));
    }
}

/// Redraws the match's message, or posts a new one if that is unknown or gone.
pub async fn announce(tx: &mut Tx, table: &Table) -> Result<()> {
    if table.state.is_shown && !outbox::refresh(tx, subject(table)).await? {
        outbox::post(tx, table.venue, subject(table)).await?;
    }
    Ok(())
}

pub async fn post(db: &mut Reader, about: Subject) -> Result<Option<Screen>> {
    match store::load(db, about.thing).await? {
        Some(table) => Ok(Some(screens::field::field(&table))),
        None => finished(db, about.thing).await,
    }
}
