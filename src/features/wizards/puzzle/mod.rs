//! `/puzzle` shows one champion a day. A player has four tries to find the regulation wizard that
//! beats the champion most often.

mod actions;
mod rules;
mod screens;
mod store;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::rules::regulation::{Build, Style};
use super::stats::{PERFECT_PUZZLE, PUZZLE};
use crate::calendar::{Calendar, Day};
use crate::chat::{Audience, Screen};
use crate::db::Reader;
use crate::engine::buttons::unknown_button;
use crate::engine::extensions::{Advice, Rank, Shortcut, Table, Waiting};
use crate::engine::{Caller, Feature, Outcome, Tx, refusal};
use crate::features::shared::news::NewsItem;
use crate::features::shared::news::{self, Edition, Headline};
use crate::features::shared::progress::path;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::wizards::puzzle::news::{Importance, Moment, Prop, Told};
use crate::records::ledger::{self, Reason};
use crate::words::{Text, own, t};
use actions::{Draft, Share, Try};
use rules::Puzzle;
use store::Sheet;

const COINS_A_STAR: i64 = 5;
/// The weight of this news is the solver's stars. The weight of [`STREAK`] is the number of days in
/// a row on which somebody in the server finished the puzzle.
const SOLVED: &str = "puzzle";
const STREAK: &str = "puzzle.streak";
const SHORTEST_STREAK_TOLD: i64 = 3;
const SOLVER: Moment = Moment {
    kind: SOLVED,
    tell: |solver| Told {
        emoji: "🧩",
        heading: t!("moment-puzzle"),
        details: own("⭐".repeat(solver.weight as usize)),
        prop: Prop::Drawing("prop/book"),
        importance: if solver.weight == 3 { Importance::Notable } else { Importance::Everyday },
    },
};

pub fn add_to(feature: Feature) -> Feature {
    feature
        .command("puzzle", Audience::You, open)
        .action(draft)
        .action(attempt)
        .action(share)
        .with(Shortcut(screens::button))
        .with(Waiting { rank: Rank::SecondDay, find: |db, me| Box::pin(waiting(db, me)) })
        .with(Headline(|db, edition| Box::pin(headline(db, edition))))
        .with(SOLVER)
        .with(Table::personal("puzzles"))
}

/// A puzzle depends only on the day, and making it means solving hundreds of odds, so the puzzles
/// of the dates that it is somewhere are kept in memory.
fn todays(me: &Caller) -> Outcome<Arc<Puzzle>> {
    static LATEST: Mutex<BTreeMap<Day, Arc<Puzzle>>> = Mutex::new(BTreeMap::new());
    if me.account.has_forfeited(me.now()) {
        return Err(refusal(t!("puzzle-back-today")));
    }

    let day = me.today();
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(puzzle) = latest.get(&day) {
        return Ok(Arc::clone(puzzle));
    }
    let puzzle = make(me, day)?;
    latest.retain(|other, _| (other.0 - day.0).abs() <= Calendar::WIDEST_GAP);
    latest.insert(day, Arc::clone(&puzzle));
    Ok(puzzle)
}

fn make(me: &Caller, day: Day) -> Outcome<Arc<Puzzle>> {
    me.slowly(format!("puzzle {}", day.0), move || Puzzle::of(day))
}

fn show(me: &Caller, puzzle: &Puzzle, sheet: &Sheet, day: Day, draft: Option<Build>) -> Screen {
    if puzzle.is_over(&sheet.tries) {
        return screens::finished(me, puzzle, sheet, day);
    }
    let draft = draft.unwrap_or_else(|| puzzle.next_draft(&sheet.tries));
    screens::working(me, puzzle, sheet, day, draft)
}

async fn open(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let puzzle = todays(me)?;
    let sheet = store::load(db, me.id(), me.today()).await?;
    Ok(show(me, &puzzle, &sheet, me.today(), None).post())
}

async fn draft(db: &mut Reader, me: &Caller, Draft { day, build }: Draft) -> Outcome {
    let puzzle = todays(me)?;
    let sheet = store::load(db, me.id(), me.today()).await?;
    let screen = show(me, &puzzle, &sheet, me.today(), Build::among(Style::common(), &build));
    Ok(screen.lead(day_turned(me, day)).in_place())
}

fn day_turned(me: &Caller, day: i64) -> Option<Text> {
    (Day(day) != me.today()).then(|| t!("puzzle-day-turned"))
}

async fn attempt(tx: &mut Tx, me: &Caller, Try { day, tried, build }: Try) -> Outcome {
    let puzzle = todays(me)?;
    let today = me.today();
    let build = Build::among(Style::common(), &build).ok_or_else(unknown_button)?;
    let mut sheet = store::load(tx, me.id(), today).await?;
    let is_current_button = day == today.0 && tried == sheet.tries.len() as i64;
    if is_current_button && !sheet.has_begun_tomorrows && !puzzle.is_over(&sheet.tries) {
        sheet.tries.push(build);
        if puzzle.is_over(&sheet.tries) {
            let stars = puzzle.best_stars(&sheet.tries);
            finish(tx, me, stars, &mut sheet).await?;
        }
        store::save(tx, me.id(), today, &sheet);
    }
    let mut screen = show(me, &puzzle, &sheet, today, None).lead(day_turned(me, day));
    if puzzle.is_over(&sheet.tries) {
        screen = path::lead_on(tx, me, screen).await?;
    }
    Ok(screen.in_place())
}

async fn finish(tx: &mut Tx, me: &Caller, stars: u32, sheet: &mut Sheet) -> Result<()> {
    sheet.streak = sheet.streak.extended(me, 0);
    if let Some(server) = me.server() {
        let streak = news::greatest(tx, server, me.server_day().plus(-1), STREAK).await? + 1;
        news::report(tx, STREAK, me.id(), "", streak);
        // Everybody who finishes gets one star, which is no news.
        if stars > 1 {
            news::report(tx, SOLVED, me.id(), "", stars.into());
        }
    }

    let coins = COINS_A_STAR * i64::from(stars);
    tx.notify(me.id(), t!("coins-earned", coins));
    ledger::earn(tx, me.id(), coins, Reason("puzzle")).await?;
    StatEvent::by(me.id()).count(PUZZLE).count_if(PERFECT_PUZZLE, stars == 3).tell(tx).await
}

/// An earlier day's result can be shared until the player's first try at a newer puzzle.
async fn share(tx: &mut Tx, me: &Caller, Share { day }: Share) -> Outcome {
    let puzzle_day = Day(day);
    let mut sheet = store::load(tx, me.id(), puzzle_day).await?;
    if sheet.streak.day != puzzle_day || sheet.tries.is_empty() {
        let todays_screen = open(tx, me, ()).await?.screen;
        return Ok(todays_screen.lead(day_turned(me, day)).in_place());
    }

    let puzzle = if puzzle_day == me.today() { todays(me)? } else { make(me, puzzle_day)? };
    let mut post = None;
    if !sheet.is_shared {
        sheet.is_shared = true;
        store::save(tx, me.id(), puzzle_day, &sheet);
        post = Some(screens::shared(me.name(), &puzzle, &sheet, puzzle_day));
    }
    Ok(show(me, &puzzle, &sheet, puzzle_day, None).in_place().aside(post))
}

async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let is_done = store::load(db, me.id(), me.today()).await?.streak.day == me.today();
    Ok((!is_done).then(|| (t!("puzzle-waiting"), screens::button())))
}

async fn headline(db: &mut Reader, edition: Edition) -> Result<NewsItem> {
    let days = news::greatest(db, edition.server, edition.day, STREAK).await?;
    let text = (days >= SHORTEST_STREAK_TOLD).then(|| t!("morning-puzzle", days));
    Ok(NewsItem { text: text.into(), buttons: vec![screens::button()] })
}
