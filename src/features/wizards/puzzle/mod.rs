//! `/puzzle`: one champion a day, and four tries to find the regulation wizard that beats him most often.

mod rules;
mod screens;
mod store;

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::rules::regulation::Build;
use crate::calendar::Day;
use crate::chat::{Audience, Screen};
use crate::db::Reader;
use crate::engine::parts::{DailyNote, Note, Table, unknown_button};
use crate::engine::{Feature, Outcome, Tx, Visit, refusal};
use crate::records::deeds::{self, Deed};
use crate::records::ledger::{self, Reason};
use crate::words::t;
use rules::{FIRST_DRAFT, Puzzle};
use screens::{Draft, Share, Try};
use store::Sheet;

const COINS_A_STAR: i64 = 5;

pub fn add_to(feature: Feature) -> Feature {
    feature
        .command("puzzle", Audience::You, open)
        .action(draft)
        .action(attempt)
        .action(share)
        .with(DailyNote(|db, me| Box::pin(reminder(db, me))))
        .with(Table::personal("puzzles"))
}

/// It follows from the day alone, and takes hundreds of odds to make, so the latest is kept.
fn todays(me: &Visit) -> Outcome<Arc<Puzzle>> {
    static LATEST: Mutex<Option<(Day, Arc<Puzzle>)>> = Mutex::new(None);
    if me.account.has_forfeited(me.today()) {
        return Err(refusal(t!("puzzle-back-today")));
    }
    let (day, mut latest) = (me.today(), LATEST.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some((_, puzzle)) = latest.as_ref().filter(|(its, _)| *its == day) {
        return Ok(Arc::clone(puzzle));
    }
    let puzzle = me.slowly(format!("puzzle {}", day.0), move || Puzzle::of(day))?;
    *latest = Some((day, Arc::clone(&puzzle)));
    Ok(puzzle)
}

fn show(puzzle: &Puzzle, sheet: &Sheet, day: Day, draft: Option<Build>) -> Screen {
    if puzzle.is_over(&sheet.tries) {
        return screens::finished(puzzle, sheet, day);
    }
    screens::working(
        puzzle,
        sheet,
        day,
        draft.or(sheet.tries.last().copied()).unwrap_or(FIRST_DRAFT),
    )
}

async fn open(db: &mut Reader, me: &Visit, (): ()) -> Outcome {
    let puzzle = todays(me)?;
    Ok(show(&puzzle, &store::load(db, me.id(), me.today()).await?, me.today(), None).post())
}

async fn draft(db: &mut Reader, me: &Visit, Draft { build }: Draft) -> Outcome {
    let puzzle = todays(me)?;
    Ok(show(&puzzle, &store::load(db, me.id(), me.today()).await?, me.today(), build.parse().ok())
        .in_place())
}

async fn attempt(tx: &mut Tx, me: &Visit, Try { day, tried, build }: Try) -> Outcome {
    let (puzzle, today, build) =
        (todays(me)?, me.today(), build.parse::<Build>().map_err(|_| unknown_button())?);
    let mut sheet = store::load(tx, me.id(), today).await?;
    if (day, tried) == (today.0, sheet.tries.len() as i64) && !puzzle.is_over(&sheet.tries) {
        sheet.tries.push(build);
        if puzzle.is_over(&sheet.tries) {
            finish(tx, me, screens::stars(&puzzle, &sheet), &mut sheet).await?;
        }
        store::save(tx, me.id(), today, &sheet);
    }
    Ok(show(&puzzle, &sheet, today, None).in_place())
}

async fn finish(tx: &mut Tx, me: &Visit, stars: u32, sheet: &mut Sheet) -> Result<()> {
    sheet.streak = if sheet.finished_day.0 + 1 == me.today().0 { sheet.streak + 1 } else { 1 };
    sheet.finished_day = me.today();
    let coins = COINS_A_STAR * i64::from(stars);
    tx.notify(me.id(), t!("coins-earned", coins));
    ledger::earn(tx, me.id(), coins, Reason("puzzle")).await?;
    deeds::note(tx, me.id(), [Some(Deed::Puzzle), (stars == 3).then_some(Deed::PerfectPuzzle)])
        .await
}

async fn share(tx: &mut Tx, me: &Visit, _: Share) -> Outcome {
    let (puzzle, today) = (todays(me)?, me.today());
    let mut sheet = store::load(tx, me.id(), today).await?;
    let is_news = puzzle.is_over(&sheet.tries) && !sheet.is_shared;
    if is_news {
        sheet.is_shared = true;
        store::save(tx, me.id(), today, &sheet);
    }
    Ok(show(&puzzle, &sheet, today, None)
        .in_place()
        .aside(is_news.then(|| screens::shared(me.name(), &puzzle, &sheet, today))))
}

async fn reminder(db: &mut Reader, me: &Visit) -> Result<Note> {
    let is_done = store::load(db, me.id(), me.today()).await?.finished_day == me.today();
    Ok(if is_done { Note::default() } else { Note::button(screens::button()) })
}
