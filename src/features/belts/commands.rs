//! Looking at the belts, choosing a build, and challenging.

use anyhow::{Context, Result};

use super::actions::{BeltOptions, Challenge, Rebuild, ShowRecord, TurnTo};
use super::belt::{self, Belt};
use super::screens::{self, Page};
use super::{reigns, store};
use crate::calendar::{Day, Time};
use crate::chat::{Action, Screen};
use crate::db::Reader;
use crate::engine::buttons::unknown_button;
use crate::engine::extensions::Advice;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::contests::fights;
use crate::features::shared::contests::fights::FightRecord;
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::news::Edition;
use crate::features::shared::news::NewsItem;
use crate::ids::ServerId;
use crate::records::members::preferences::public_name;
use crate::records::servers::days;
use crate::words::{Text, t};

const FIGHTS_LISTED: usize = 15;

fn server_of(me: &Caller) -> Outcome<ServerId> {
    Ok(me.server().ok_or_else(|| screens::no_server(me.registry))?)
}

/// Without a game, this is the sport of today's belt.
fn sport_of(me: &Caller, game: Option<&str>) -> Outcome<Sport> {
    match game {
        Some(game) => Ok(*me.registry.named(game).ok_or_else(unknown_button)?),
        None => Ok(belt::sport_on(me.registry, me.server_day())?),
    }
}

fn day_of(me: &Caller, sport: &Sport) -> Day {
    belt::next_day_of(me.registry, sport, me.server_day())
}

async fn fights_of(db: &mut Reader, belt: &Belt) -> Result<Vec<FightRecord>> {
    let mut found = Vec::new();
    for &id in
        belt.contest.iter().flat_map(|contest| contest.fights.iter().rev()).take(FIGHTS_LISTED)
    {
        found.extend(fights::find(db, id).await?);
    }
    Ok(found)
}

async fn page(db: &mut Reader, me: &Caller, sport: Sport) -> Outcome<Screen> {
    let server = server_of(me)?;
    let belts = reigns::look_at(db, me, server).await?;
    let shown =
        belts.iter().find(|belt| belt.sport.word == sport.word).context("a sport has no belt")?;
    let latest = belts.iter().max_by_key(|belt| belt.contest.as_ref().map(|contest| contest.day));
    let day = day_of(me, &sport);
    // Today's page tells of the last belt that was fought for, and any other page of its own belt.
    let latest = latest.filter(|_| day == me.server_day()).unwrap_or(shown);
    let page = Page {
        belts: &belts,
        shown,
        challengers: store::count_entries(db, server, day).await?,
        fought_at: me.here.calendar.end_of(day),
        latest,
        latest_fights: fights_of(db, latest).await?,
    };
    Ok(page.screen())
}

/// With a game, this also enters the member for that belt's next day.
pub async fn show(tx: &mut Tx, me: &Caller, BeltOptions { game }: BeltOptions) -> Outcome {
    let sport = sport_of(me, game.as_deref())?;
    let mut entry = None;
    if game.is_some() {
        entry = Some(take_part(tx, me, sport, None).await?);
    }
    Ok(page(tx, me, sport).await?.post().aside(entry))
}

pub async fn turn_to(db: &mut Reader, me: &Caller, TurnTo { game }: TurnTo) -> Outcome {
    Ok(page(db, me, sport_of(me, Some(&game))?).await?.in_place())
}

pub async fn show_record(db: &mut Reader, me: &Caller, ShowRecord { game }: ShowRecord) -> Outcome {
    let belt = Belt::vacant(server_of(me)?, sport_of(me, Some(&game))?, me.now());
    Ok(screens::record(&belt, &store::longest_reigns(db, &belt).await?).post())
}

pub async fn challenge(tx: &mut Tx, me: &Caller, Challenge { game }: Challenge) -> Outcome {
    let sport = sport_of(me, Some(&game))?;
    let entry = take_part(tx, me, sport, None).await?;
    if me.place().message.is_none() {
        return Ok(entry.in_place());
    }
    Ok(page(tx, me, sport).await?.in_place().aside(entry))
}

pub async fn rebuild(tx: &mut Tx, me: &Caller, Rebuild { choice }: Rebuild) -> Outcome {
    let (game, build) = choice.split_once('/').ok_or_else(unknown_button)?;
    Ok(take_part(tx, me, sport_of(me, Some(game))?, Some(build)).await?.in_place())
}

/// Seals the member's challenge or, for the holder, their defense, and shows them its build.
async fn take_part(
    tx: &mut Tx,
    me: &Caller,
    sport: Sport,
    chosen: Option<&str>,
) -> Outcome<Screen> {
    let belt = reigns::load_for_a_move(tx, server_of(me)?, sport, me.now()).await?;
    let is_the_holder = belt.holder_id() == Some(me.id());
    let build = match (chosen, store::build_of(tx, me.id(), &belt).await?) {
        (Some(build), _) => build.to_owned(),
        (None, Some(build)) => build,
        // Everyone has seen the build with which the holder won.
        (None, None) if is_the_holder => (sport.surprise_build)(tx, me.id()).await?,
        (None, None) => (sport.usual_build)(tx, me.id()).await?,
    };
    let chooser =
        |build: String| Rebuild { choice: format!("{}/{build}", sport.word) }.for_anyone();
    let editor = (sport.editor)(tx, me.id(), &build, &chooser).await?.ok_or_else(unknown_button)?;
    store::save_build(tx, me.id(), &belt, &build);

    let day = day_of(me, &sport);
    if !is_the_holder && store::enter(tx, me.id(), belt.server, day).await? {
        days::await_the_end(tx, belt.server).await?;
        sport.count_an_entry(tx, me.id()).await?;
        // A challenge is sealed, so not even a quest may tell who has made it.
        tx.hide_notices_of(me.id());
    }
    Ok(screens::entry(editor, &belt, is_the_holder, me.here.calendar.end_of(day)))
}

pub async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let Some(server) = me.server() else { return Ok(None) };
    let sport = belt::sport_on(me.registry, me.server_day())?;
    let belt = store::load(db, server, sport, me.now()).await?;
    if belt.holder_id() == Some(me.id())
        || store::has_entered(db, me.id(), server, me.server_day()).await?
    {
        return Ok(None);
    }
    Ok(Some((t!("belt-step", game = sport.word), screens::button())))
}

pub async fn headline(
    db: &mut Reader,
    Edition { server, day, registry }: Edition,
) -> Result<NewsItem> {
    let belt = store::load(db, server, belt::sport_on(registry, day)?, Time(0)).await?;
    let Some(contest) = belt.contest.as_ref().filter(|contest| contest.day == day.0) else {
        return Ok(NewsItem::default());
    };
    let todays = t!("belt-step", game = belt::sport_on(registry, day.plus(1))?.word);
    let name = match belt.holder_id() {
        Some(holder) => public_name(db, server, Some(holder)).await?,
        None => Some(belt.holders_name()),
    };
    // A new holder is among the day's moments already.
    let name = name.filter(|_| !contest.was_taken);
    let outcome = name.map(|name| screens::outcome(&belt, contest, &name)).into();
    Ok(NewsItem { text: Text::lines([outcome, todays]), buttons: vec![screens::button()] })
}
