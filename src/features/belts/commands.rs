//! Looking at the belts, choosing a build, and challenging.

use anyhow::{Context, Result};

use super::actions::{BeltOptions, Challenge, Edit, Rebuild, TurnTo};
use super::belt::{Belt, DEFENDED, FOUGHT, TAKEN};
use super::screens::{self, BeltFight};
use super::{reigns, store};
use crate::chat::{Action, Screen};
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::allowances::Allowance;
use crate::engine::extensions::{Advice, unknown_button};
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::contests::sports::{Contender, Sport};
use crate::features::shared::contests::{fights, rivalries};
use crate::features::shared::news;
use crate::features::shared::progress::stats::StatEvent;
use crate::ids::ServerId;
use crate::records::servers::days;
use crate::side::Side;
use crate::words::{Text, t};

const CHALLENGES: Allowance = Allowance::once_in_each_scope("belt");
/// After a defense, one of the game's own characters changes their build one time in this many.
const GUESTS_CHANGE: u32 = 3;

fn scope(belt: &Belt) -> String {
    format!("{}:{}", belt.server.0, belt.sport.word)
}

fn may_challenge(me: &Caller, belt: &Belt) -> bool {
    belt.holder_id() != Some(me.id())
        && CHALLENGES.left(&me.account, me.now(), Some(&scope(belt))) > 0
}

fn server_of(me: &Caller) -> Outcome<ServerId> {
    Ok(me.server().ok_or_else(|| screens::no_server(me.registry))?)
}

/// Without a game, this shows the first belt that the member may still challenge for.
async fn page(db: &mut Reader, me: &Caller, game: Option<&str>) -> Outcome<Screen> {
    let belts = reigns::look_at(db, me, server_of(me)?).await?;
    let named = belts.iter().find(|belt| Some(belt.sport.word) == game);
    let open = belts.iter().find(|belt| may_challenge(me, belt));
    let belt = named.or(open).or(belts.first()).context("no game is a sport")?;
    let last_seen = match belt.last_defense {
        Some(id) => fights::find(db, id)
            .await?
            .map(|fight| (belt.sport.build_in)(&fight, Side::Second))
            .transpose()?,
        None => None,
    };
    let record = store::longest_reigns(db, belt).await?;
    Ok(screens::page(&belts, belt, last_seen, &record))
}

pub async fn show(db: &mut Reader, me: &Caller, BeltOptions { game }: BeltOptions) -> Outcome {
    Ok(page(db, me, game.as_deref()).await?.post())
}

pub async fn turn_to(db: &mut Reader, me: &Caller, TurnTo { game }: TurnTo) -> Outcome {
    Ok(page(db, me, Some(&game)).await?.in_place())
}

pub async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let Some(server) = me.server() else {
        return Ok(None);
    };
    let count = reigns::look_at(db, me, server)
        .await?
        .iter()
        .filter(|belt| may_challenge(me, belt))
        .count();
    if count == 0 {
        return Ok(None);
    }
    Ok(Some((t!("belt-step", count), screens::button())))
}

async fn belt_for(tx: &mut Tx, me: &Caller, game: &str) -> Outcome<Belt> {
    let sport: Sport = *me.registry.named(game).ok_or_else(unknown_button)?;
    Ok(reigns::load_for_a_move(tx, server_of(me)?, sport, me.now()).await?)
}

async fn my_build(tx: &mut Tx, me: &Caller, belt: &Belt) -> Result<String> {
    match store::build_of(tx, me.id(), belt).await? {
        Some(build) => Ok(build),
        None => (belt.sport.usual_build)(tx, me.id()).await,
    }
}

/// Stores the member's build for this belt, and shows it to them.
async fn choose(tx: &mut Tx, me: &Caller, belt: &Belt, build: &str) -> Outcome<Screen> {
    let game = belt.sport.word;
    let chooser = |build: String| Rebuild { choice: format!("{game}/{build}") }.for_anyone();
    let editor =
        (belt.sport.editor)(tx, me.id(), build, &chooser).await?.ok_or_else(unknown_button)?;
    store::save_build(tx, me.id(), belt, build);
    Ok(screens::editor(editor, belt, belt.holder_id() == Some(me.id()), may_challenge(me, belt)))
}

pub async fn edit(tx: &mut Tx, me: &Caller, Edit { game }: Edit) -> Outcome {
    let belt = belt_for(tx, me, &game).await?;
    let build = my_build(tx, me, &belt).await?;
    Ok(choose(tx, me, &belt, &build).await?.post())
}

pub async fn rebuild(tx: &mut Tx, me: &Caller, Rebuild { choice }: Rebuild) -> Outcome {
    let (game, build) = choice.split_once('/').ok_or_else(unknown_button)?;
    let belt = belt_for(tx, me, game).await?;
    Ok(choose(tx, me, &belt, build).await?.in_place())
}

pub async fn challenge(tx: &mut Tx, me: &Caller, Challenge { game }: Challenge) -> Outcome {
    let mut belt = belt_for(tx, me, &game).await?;
    if belt.holder_id() == Some(me.id()) {
        return Err(screens::is_yours(&belt).into());
    }
    if !CHALLENGES.take_one(tx, me.id(), Some(&scope(&belt))).await? {
        return Err(screens::tried_today(&belt, me.end_of_today()).into());
    }
    let bout = fight(tx, me, &mut belt).await?;
    let event = StatEvent::by(me.id()).count(FOUGHT).count_if(TAKEN, bout.is_taken());
    event.against(belt.holder_id()).tell(tx).await?;

    if !bout.is_taken() {
        return Ok(defended(tx, me, belt, &bout).await?.post());
    }
    store::note_reign(tx, &belt, me.now()).await?;
    if let Some(holder) = belt.holder_id() {
        tx.notify_privately(holder, t!("belt-lost", game = belt.sport.word));
    }
    let result = screens::taken(&me.account, &belt, &bout, me.now());
    let belt = Belt {
        holder: Some(me.account.clone()),
        ..Belt::vacant(belt.server, belt.sport, me.now())
    };
    store::save(tx, &belt);
    days::await_the_end(tx, belt.server).await?;
    news::report(tx, reigns::NEWS, me.id(), belt.sport.word, me.now().0);
    // Everyone has just seen the winning build, so the new holder starts with another.
    let secret = (belt.sport.secret_build)(tx, me.id()).await?;
    Ok(result.post().aside(choose(tx, me, &belt, &secret).await?))
}

async fn fight(tx: &mut Tx, me: &Caller, belt: &mut Belt) -> Result<BeltFight> {
    let sport = belt.sport;
    let stored = match belt.holder_id() {
        Some(holder) => store::build_of(tx, holder, belt).await?,
        None => belt.guests_build.clone(),
    };
    let theirs = stored.unwrap_or_else(|| (sport.random_build)(&mut tx.dice));
    let mine = my_build(tx, me, belt).await?;
    let their_name = belt.holders_name();
    let my_name = me.name_apart(|name| their_name.looks_like(name));
    let contenders = [
        Contender { player: Some(me.id()), name: &my_name, build: &mine },
        Contender { player: belt.holder_id(), name: &their_name, build: &theirs },
    ];
    let seed = tx.dice.seed();
    let played = (sport.play)(tx, contenders, seed).await?;

    let rivalry = match belt.holder_id() {
        Some(holder) => rivalries::line(tx, [me.id(), holder]).await?,
        None => {
            let changes_build = tx.dice.chance(1, GUESTS_CHANGE);
            belt.guests_build = if changes_build { None } else { Some(theirs) };
            Text::default()
        }
    };
    let fight = fights::find(tx, played.fight).await?.context("a belt's fight was not stored")?;
    let builds = [(sport.build_in)(&fight, Side::First)?, (sport.build_in)(&fight, Side::Second)?];
    Ok(BeltFight { fight: fight.id, winner: played.winner, names: fight.names, builds, rivalry })
}

async fn defended(tx: &mut Tx, me: &Caller, mut belt: Belt, bout: &BeltFight) -> Result<Screen> {
    belt.defenses += 1;
    belt.last_defense = Some(bout.fight);
    store::save(tx, &belt);
    if let Some(holder) = belt.holder_id() {
        StatEvent::by(holder).count(DEFENDED).against(Some(me.id())).tell(tx).await?;
        tx.notify_privately(holder, t!("belt-revealed", game = belt.sport.word));
    }
    Ok(screens::defended(&me.account, &belt, bout))
}
