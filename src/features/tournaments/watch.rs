//! Shows a tournament's pages, both when a member presses a button and when the timer posts them.

use anyhow::Result;

use super::actions::{Advance, Details, Show};
use super::screens::{lobby, rounds};
use super::tournament::{DRAW, LOBBY, Stage, Tournament};
use super::{flow, screens, store};
use crate::blocking;
use crate::cards::Picture;
use crate::chat::{Placement, Reply, Screen, Subject, Suspense};
use crate::db::Reader;
use crate::engine::extensions::Advice;
use crate::engine::{Account, Caller, Outcome, Registry, Tx, outbox, refusal};
use crate::features::shared::alerts::Alert;
use crate::features::shared::contests::fights;
use crate::features::shared::looks::{Character, characters};
use crate::features::shared::spending::stakes;
use crate::features::shared::spending::stakes::Net;
use crate::records::members::preferences::public_name;
use crate::records::servers::blocks;
use crate::records::servers::champions::Champion;
use crate::words::{Name, Text, t};

const BETTORS_SHOWN: usize = 3;

pub async fn advance(tx: &mut Tx, me: &Caller, Advance { tournament, page }: Advance) -> Outcome {
    let mut tournament = store::require(tx, me, tournament).await?;
    let seen = usize::try_from(page).unwrap_or(LOBBY);
    if seen < tournament.page() || !tournament.is_open() {
        return catch_up(tx, &tournament, seen).await;
    }
    if !tournament.is_due(me.now()) {
        // Members count on game night's hour, and on their time to predict.
        if tournament.is_game_night() || !tournament.is_run_by(me) {
            return Err(refusal(t!("tournament-not-yet", when = tournament.due)));
        }
        if flow::is_being_played(tx, &tournament).await? {
            return Err(refusal(t!("tournament-being-played", when = tournament.due)));
        }
        if tournament.entrants.is_empty() {
            return Err(refusal(t!(
                "tournament-nobody-in",
                button = t!("tournament-join").always_in(me.languages.public)
            )));
        }
    }
    tournament.solve_odds(me)?;
    let page = tournament.page();
    flow::step(tx, &mut tournament).await?;

    let mut others = tournament.members_to_call(tournament.page());
    others.retain(|&member| member != me.id());
    let call = (!others.is_empty()).then(|| rounds::call(&tournament, others));
    let mut reply = unfolding(tx, &tournament, tournament.page()).await?;
    if me.place().message.is_none() {
        // The button was on a private copy, and a new round is for everyone to see.
        reply.placement = Placement::New;
        flow::leave_behind(tx, &tournament, page).await?;
    }
    Ok(reply.aside(call))
}

pub async fn show_again(db: &mut Reader, me: &Caller, Show { tournament }: Show) -> Outcome {
    let tournament = store::require(db, me, tournament).await?;
    let screen = show(db, &tournament, tournament.page()).await?;
    let controls = lobby::controls(&tournament, me);
    Ok(screen.menu_of(t!("tournament-controls"), controls).private().post())
}

/// Answers a press on a page that the tournament has already left. If the channel has not been
/// shown some later page, this message goes on to that page, so that nobody misses a round.
async fn catch_up(tx: &mut Tx, tournament: &Tournament, seen: usize) -> Outcome {
    let latest = tournament.page();
    let first_unseen = latest.min(seen.saturating_add(1));
    for page in first_unseen..=latest {
        if !outbox::is_shown(tx, flow::page_subject(tournament, page)).await? {
            return Ok(unfolding(tx, tournament, page).await?);
        }
    }
    Ok(show(tx, tournament, latest).await?.private().post())
}

/// Puts a page in place of the pressed message. A final first runs its animation.
async fn unfolding(tx: &mut Tx, tournament: &Tournament, page: usize) -> Result<Reply> {
    let about = flow::page_subject(tournament, page);
    let mut screen = show(tx, tournament, page).await?.about(about);
    if tournament.stage == Stage::Over
        && page == tournament.page()
        && let Some(animation) = best_fight(tx, tournament, page).await?
    {
        let (title, words) = (rounds::final_title(tournament), t!("tournament-final-under-way"));
        screen = screen.picture(animation).after(Suspense { title, words, fallback: about });
    }
    Ok(screen.in_place())
}

/// Returns the picture of the best fight on a page, unless that fight is no longer stored.
async fn best_fight(
    db: &mut Reader,
    tournament: &Tournament,
    page: usize,
) -> Result<Option<Picture>> {
    let Some(bout) = rounds::best_first(tournament, page).first().copied() else { return Ok(None) };
    let Some(fight) = fights::find(db, bout.fight).await? else { return Ok(None) };
    Ok(fights::recap(db, tournament.registry, &fight).await?.picture)
}

async fn entrants_characters(db: &mut Reader, tournament: &Tournament) -> Result<Vec<Character>> {
    let people: Vec<_> =
        tournament.entrants.iter().map(|entrant| (entrant.shown_player(), &entrant.name)).collect();
    characters(db, &people).await
}

/// Returns what everyone gained or lost, the most first. A blocked member is paid, but not named.
async fn nets_to_show(db: &mut Reader, tournament: &Tournament) -> Result<Vec<Net>> {
    let mut shown = Vec::new();
    let mut bettors = 0;
    for net in stakes::nets(db, tournament.id).await? {
        let is_shown = match tournament.place_of(net.id) {
            Some(place) => !tournament.entrants[place].is_hidden(),
            None if net.net > 0 && bettors < BETTORS_SHOWN => {
                bettors += 1;
                !blocks::is_blocked(db, tournament.venue.server_id, net.id).await?
            }
            None => false,
        };
        if is_shown {
            shown.push(net);
        }
    }
    Ok(shown)
}

/// Returns the name of the last game night's champion, if this tournament is a game night too.
async fn defender(db: &mut Reader, tournament: &Tournament) -> Result<Option<Name>> {
    let Some(server) = tournament.venue.server_id.filter(|_| tournament.is_game_night()) else {
        return Ok(None);
    };
    let champion = Champion::of(db, server).await?.and_then(|champion| champion.champion);
    public_name(db, server, champion).await
}

async fn forecaster(db: &mut Reader, tournament: &Tournament) -> Result<Text> {
    let Some((player, points)) = tournament.forecaster else { return Ok(Text::default()) };
    let name = match tournament.venue.server_id {
        Some(server) => public_name(db, server, Some(player)).await?,
        None => Account::find(db, player).await?.map(|account| account.name),
    };
    Ok(name.map(|name| t!("forecast-best", name = &name, points)).into())
}

/// Names the server's open tournament, with a button that shows it again.
pub async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let mut open = store::open_here(db, me).await?;
    open.retain(|open| open.stage != Stage::Lobby || open.place_of(me.id()).is_none());
    let Some(tournament) = open.into_iter().min_by_key(|open| open.due) else {
        return Ok(None);
    };
    let name = screens::name_of(&tournament);
    let has_begun = tournament.stage != Stage::Lobby;
    let line = t!("tournament-waiting", name = &name, has_begun, when = tournament.due);
    Ok(Some((line, screens::show_button(&tournament, tournament.sport.emoji, name))))
}

pub async fn show(db: &mut Reader, tournament: &Tournament, page: usize) -> Result<Screen> {
    Ok(match tournament.stage {
        Stage::Cancelled => lobby::cancelled(tournament),
        Stage::Lobby => lobby::lobby(tournament, defender(db, tournament).await?.as_ref()),
        Stage::Over if page == tournament.page() => {
            let winners = nets_to_show(db, tournament).await?;
            let screen = rounds::champion(
                tournament,
                &winners,
                forecaster(db, tournament).await?,
                &entrants_characters(db, tournament).await?,
            );
            // Every entrant of a game night has earned something, which would be too many lines.
            if tournament.is_game_night() { screen } else { screen.notices_here() }
        }
        Stage::Running | Stage::Over => {
            let picture = match best_fight(db, tournament, page).await? {
                Some(fight) => fight,
                None => {
                    rounds::bracket(tournament, page, &entrants_characters(db, tournament).await?)
                }
            };
            rounds::page(tournament, page).picture(picture)
        }
    })
}

pub async fn details(
    db: &mut Reader,
    me: &Caller,
    Details { tournament, page }: Details,
) -> Outcome {
    let tournament = store::require(db, me, tournament).await?;
    let page = usize::try_from(page).ok().filter(|page| (DRAW..=tournament.page()).contains(page));
    let page = page.ok_or_else(|| refusal(t!("tournament-gone")))?;
    let bracket = rounds::bracket(&tournament, page, &entrants_characters(db, &tournament).await?);
    let details = rounds::details(&tournament, page).picture(bracket);
    Ok(details.buttons(lobby::controls(&tournament, me)).private().in_place())
}

pub async fn post_page(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(tournament) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    // A lobby that has closed shows how far the tournament has come.
    let page = match usize::try_from(about.step)? {
        LOBBY => tournament.page(),
        page => page,
    };
    if let Some(work) = tournament.odds_to_solve() {
        blocking::run(work).await?;
    }
    let pings = if tournament.is_game_night() && tournament.stage == Stage::Lobby {
        Alert::Night.members(db, tournament.venue.server_id, tournament.id, tournament.due).await?
    } else {
        tournament.members_to_call(page)
    };
    Ok(Some(show(db, &tournament, page).await?.pinging(pings)))
}

/// If the next page could not be posted, this page keeps the button that leads there.
pub async fn post_past_page(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(tournament) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    let page = usize::try_from(about.step)?;
    let is_continued = outbox::is_shown(db, flow::page_subject(&tournament, page + 1)).await?;
    if page == LOBBY && is_continued {
        return Ok(Some(lobby::closed(&tournament)));
    }
    if let Some(work) = tournament.odds_to_solve() {
        blocking::run(work).await?;
    }
    let screen = show(db, &tournament, page.max(DRAW)).await?;
    Ok(Some(if is_continued { Screen { rows: Vec::new(), ..screen } } else { screen }))
}

pub async fn post_final(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(tournament) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    let animation = best_fight(db, &tournament, tournament.page()).await?;
    Ok(animation.map(|animation| rounds::final_fight(&tournament).picture(animation)))
}
