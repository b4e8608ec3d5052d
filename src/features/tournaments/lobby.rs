//! These handlers open a tournament, let members join or leave it, and cancel it.

use std::time::Duration;

use super::actions::{Cancel, Join, Leave, Rebuild, TournamentOptions};
use super::flow::{self, STEP};
use super::screens::lobby as screen;
use super::tournament::{Entrant, LOBBY, MAX_ENTRANTS, Stage, Tournament};
use super::{departures, store, watch};
use crate::chat::{Action, Screen};
use crate::engine::allowances::Allowance;
use crate::engine::buttons::unknown_button;
use crate::engine::{Caller, Outcome, Tx, jobs, outbox, refusal};
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::spending::stakes;
use crate::features::shared::spending::stakes::{Payer, Wager};
use crate::records::servers::settings::{Hosts, ServerSettings};
use crate::words::t;

const USUAL_MINUTES: u32 = 5;
const MAX_OPEN: usize = 3;
const MAX_HOSTED_A_DAY: i64 = 20;
const HOSTED: Allowance = Allowance::daily("tournaments_hosted", MAX_HOSTED_A_DAY);

pub async fn open(
    tx: &mut Tx,
    me: &Caller,
    TournamentOptions { game, entry, starts_in }: TournamentOptions,
) -> Outcome {
    let settings = ServerSettings::of(tx, me.server()).await?;
    if settings.tournaments == Hosts::Managers && !me.manages(me.server()) {
        return Err(refusal(t!("tournament-managers-only")));
    }
    let others = store::open_here(tx, me).await?;
    if others.len() >= MAX_OPEN {
        return Err(screen::list(t!("tournament-too-many-open", limit = MAX_OPEN), &others).into());
    }
    if !HOSTED.take_one(tx, me.id(), None).await? {
        return Err(refusal(t!("tournament-too-many-today", limit = MAX_HOSTED_A_DAY)));
    }
    let entry = entry.unwrap_or(0);
    if entry > 0 {
        stakes::check_allowed(tx, me, entry).await?;
    }
    let minutes_to_start = starts_in.unwrap_or(USUAL_MINUTES);
    let sport = *Sport::chosen(me.registry, game.as_deref())
        .ok_or_else(|| refusal(t!("unknown-command")))?;
    let start = me.now().plus(Duration::from_mins(minutes_to_start.into()));
    let tournament = Tournament { host: Some(me.id()), entry, ..Tournament::new(tx, sport, start) };
    store::save(tx, &tournament);
    jobs::schedule(tx, STEP, tournament.id, tournament.due);
    let also_open = (!others.is_empty()).then(|| screen::list(t!("tournament-also-open"), &others));
    let lobby = watch::show(tx, &tournament, LOBBY).await?;
    Ok(lobby
        .about(flow::page_subject(&tournament, LOBBY))
        .post()
        .aside(screen::for_the_host(&tournament, me))
        .aside(also_open))
}

pub async fn join(tx: &mut Tx, me: &Caller, Join { tournament }: Join) -> Outcome {
    let mut tournament = store::require(tx, me, tournament).await?;
    if let Ok(place) = changeable_place(me, &tournament) {
        return Ok(editor(tx, me, &tournament, &tournament.entrants[place]).await?.post());
    }
    if !tournament.waits_on(LOBBY, me.now()) {
        return Err(screen::too_late(&tournament).into());
    }
    if tournament.entrants.len() >= MAX_ENTRANTS {
        return Err(refusal(t!("tournament-full", limit = MAX_ENTRANTS)));
    }
    let number = tournament.next_number();
    let stake = tournament.entry;
    if stake > 0 {
        let fee = Wager {
            pot: tournament.id,
            player_id: me.id(),
            payer: Payer::Member,
            pick: number,
            stake,
            win: stake,
        };
        stakes::hold(tx, me, &fee).await?;
    }

    // A live game is played with what the member has when their fight begins.
    let build = match tournament.sport.live {
        Some(_) => String::new(),
        None => (tournament.sport.usual_build)(tx, me.id()).await?,
    };
    let entrant = Entrant {
        number,
        player_id: Some(me.id()),
        name: tournament
            .sport
            .name_for(tx, &me.account, |name| tournament.is_name_taken(name))
            .await?,
        username: None,
        build,
    };
    store::save_entrant(tx, tournament.id, &entrant);
    tournament.sport.count_an_entry(tx, me.id()).await?;
    tx.hide_notices_of(me.id());
    let secret = editor(tx, me, &tournament, &entrant).await?;
    tournament.entrants.push(entrant);
    Ok(changed_lobby(tx, me, &tournament).await?.aside(secret))
}

/// A press on a private copy of the lobby changes the public one too.
async fn changed_lobby(tx: &mut Tx, me: &Caller, tournament: &Tournament) -> Outcome {
    if me.place().message.is_none() {
        outbox::refresh(tx, flow::page_subject(tournament, tournament.page())).await?;
    }
    Ok(watch::show(tx, tournament, LOBBY).await?.in_place())
}

/// Shows the editor for the entrant's build. Refuses a build that the player may not use.
async fn editor(
    tx: &mut Tx,
    me: &Caller,
    tournament: &Tournament,
    entrant: &Entrant,
) -> Outcome<Screen> {
    let choose = |build: String| Rebuild { tournament: tournament.id, build }.for_anyone();
    let editor = (tournament.sport.editor)(tx, me.id(), &entrant.build, &choose).await?;
    Ok(screen::you_are_in(tournament, me, editor.ok_or_else(unknown_button)?))
}

/// Returns the player's place among the entrants, if they may still change their build. They may
/// until the start or, in a game with secret builds, before each round that they play in.
fn changeable_place(me: &Caller, tournament: &Tournament) -> Outcome<usize> {
    let place = tournament.place_of(me.id()).ok_or_else(|| refusal(t!("tournament-not-in")))?;
    let field = tournament.bracket.field(tournament.bracket.rounds.len());
    let is_still_in = field.contains(&Some(place));
    let has_secret_builds = tournament.sport.odds.is_none();
    let page = if has_secret_builds && is_still_in { tournament.page() } else { LOBBY };
    if tournament.waits_on(page, me.now()) {
        Ok(place)
    } else {
        Err(screen::too_late(tournament).into())
    }
}

pub async fn rebuild(tx: &mut Tx, me: &Caller, Rebuild { tournament, build }: Rebuild) -> Outcome {
    let tournament = store::require(tx, me, tournament).await?;
    let place = changeable_place(me, &tournament)?;
    let entrant = Entrant { build, ..tournament.entrants[place].clone() };
    let screen = editor(tx, me, &tournament, &entrant).await?;
    store::save_entrant(tx, tournament.id, &entrant);
    Ok(screen.in_place())
}

pub async fn leave(tx: &mut Tx, me: &Caller, Leave { tournament }: Leave) -> Outcome {
    let mut tournament = store::require(tx, me, tournament).await?;
    let place = tournament.place_of(me.id()).ok_or_else(|| refusal(t!("tournament-not-in")))?;
    if !tournament.waits_on(LOBBY, me.now()) {
        return Err(screen::too_late(&tournament).into());
    }
    departures::leave_the_lobby(tx, tournament.id, me.id()).await?;
    tournament.entrants.remove(place);
    changed_lobby(tx, me, &tournament).await
}

/// Only a manager may cancel a tournament that has started. If coins are at stake by then, the
/// remaining rounds are played at once, because a refund could undo a loss that is already known.
pub async fn cancel(tx: &mut Tx, me: &Caller, Cancel { tournament }: Cancel) -> Outcome {
    let mut tournament = store::require(tx, me, tournament).await?;
    if !tournament.is_open() {
        return Err(screen::too_late(&tournament).into());
    }
    if !tournament.may_be_cancelled_by(me) {
        return Err(refusal(t!("tournament-not-yours-to-cancel")));
    }

    let is_for_coins = tournament.is_game_night() || stakes::holds_any(tx, tournament.id).await?;
    if tournament.stage == Stage::Running && is_for_coins {
        let page = tournament.page();
        flow::play_to_the_end(tx, &mut tournament).await?;
        if me.place().message.is_none() {
            outbox::refresh(tx, flow::page_subject(&tournament, page)).await?;
        }
        let result = watch::show(tx, &tournament, tournament.page()).await?;
        return Ok(result.lead(t!("tournament-cut-short")).in_place());
    }
    flow::cancel(tx, &mut tournament).await?;
    changed_lobby(tx, me, &tournament).await
}
