//! Opening and closing accounts, and keeping them up to date.

use std::time::Duration;

use anyhow::Result;

use crate::calendar::Day;
use crate::chat::Request;
use crate::db::{Reader, Shape, cells, sql};
use crate::engine::jobs::{self, Job};
use crate::engine::{Account, Membership, Tx};
use crate::hash::sha256;
use crate::house::House;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::activity;
use crate::words::{Language, Text};

pub const STARTING_COINS: i64 = 25;
pub const TRIM: &str = "history.trim";
const SCRUB: &str = "files.scrub";
const ROWS_BETWEEN_TRIMS: u32 = 200;
const FIRST_SCRUB_AFTER: Duration = Duration::from_secs(2);
const SECOND_SCRUB_AFTER: Duration = Duration::from_mins(5);

static MEMBERSHIPS: Shape = Shape::new("memberships", "player_id, server_id", "last_day, games");

/// This event says that the player has taken up a wizard of a house that is not theirs.
pub struct HouseChosen {
    pub player: PlayerId,
    pub house: House,
}

/// This event is a member's first move of the day in a server where they have played before.
pub struct Returned {
    pub player: PlayerId,
    pub server: ServerId,
    pub last_day: Day,
}

/// Returns the account for a request that only reads. A stranger is shown as a newcomer, and is not
/// stored.
pub async fn of_visitor(db: &mut Reader, request: &Request) -> Result<Account> {
    let newcomer = Account { coins: STARTING_COINS, ..Account::empty(&request.player) };
    Ok(match Account::find(db, request.player.id).await? {
        Some(known) => Account { name: newcomer.name, username: newcomer.username, ..known },
        None => newcomer,
    })
}

/// Stores an account with an empty purse.
pub async fn open(tx: &mut Tx, request: &Request) -> Result<Account> {
    let mut account = Account::empty(&request.player);
    let today = tx.today();
    // At midnight, a move from today may be stored after an erasure from tomorrow.
    let [todays, tomorrows] =
        [today, Day(today.0 + 1)].map(|day| departure_marker(account.id, day));
    let select = "SELECT day FROM departures WHERE marker IN ($1, $2) ORDER BY day DESC";
    let departure = sql!(select, todays, tomorrows);
    account.returned_day = tx.value(departure).await?.unwrap_or(account.returned_day);

    tx.remember_account(account.id, Some(account.clone()));
    tx.change_account(account.id, |_| {}).await?;
    Ok(account)
}

/// Records after a move that the player is a member of this server, and updates their name.
pub async fn note_move(
    tx: &mut Tx,
    request: &Request,
    server_language: Option<Language>,
    game: Option<&'static str>,
) -> Result<()> {
    let person = &request.player;
    let today = tx.today();
    let Some(account) = tx.find_account(person.id).await? else { return Ok(()) };
    let has_another_language = account.client_language != request.language;
    let is_renamed = (&account.name, &account.username) != (&person.name, &person.username);
    if let Some(server_id) = request.place.server {
        let fresh = Membership {
            server_id,
            last_day: today,
            server_language,
            unanswered: None,
            games: String::new(),
        };
        note_presence(tx, account, fresh, game);
    }
    if is_renamed || has_another_language {
        let update = |account: &mut Account| {
            account.name = person.name.clone();
            account.username = person.username.clone();
            account.client_language = request.language;
        };
        tx.change_account(person.id, update).await?;
    }
    Ok(())
}

/// Counts a member once a day for the server's activity, and once for each game that they play.
fn note_presence(tx: &mut Tx, mut account: Account, fresh: Membership, game: Option<&'static str>) {
    let server = fresh.server_id;
    let todays = account
        .membership(Some(server))
        .filter(|before| before.last_day.covers(fresh.last_day))
        .cloned();
    let is_the_first_move = todays.is_none();
    let mut membership = todays.unwrap_or(fresh);
    let new_game = game.filter(|game| !membership.games.split(' ').any(|played| played == *game));
    if !is_the_first_move && new_game.is_none() {
        return;
    }
    if is_the_first_move {
        activity::count_player(tx, server, activity::ANY_GAME);
    }
    if let Some(game) = new_game {
        activity::count_player(tx, server, game);
        membership.games = format!("{} {game}", membership.games);
    }
    tx.put(
        &MEMBERSHIPS,
        cells![account.id, server, membership.last_day, membership.games.as_str()],
    );
    account.memberships.retain(|other| other.server_id != server);
    account.memberships.push(membership);
    tx.remember_account(account.id, Some(account));
}

/// Applies `change` to the account and counts one more row of the player's history. After every few
/// hundred rows, it schedules a job that trims the history.
pub async fn note_row(
    tx: &mut Tx,
    player: PlayerId,
    change: impl FnOnce(&mut Account),
) -> Result<()> {
    let mut is_due = false;
    let count = |account: &mut Account| {
        change(account);
        account.rows_added = (account.rows_added + 1) % ROWS_BETWEEN_TRIMS;
        is_due = account.rows_added == 0;
    };
    tx.change_account(player, count).await?;
    if is_due {
        let now = tx.now;
        jobs::schedule(tx, TRIM, player.0, now);
    }
    Ok(())
}

/// Deletes an account with an empty purse, and all that cascades from it.
pub async fn close(tx: &mut Tx, player: PlayerId) -> Result<()> {
    // At midnight, an erasure from today may be stored after a move from tomorrow.
    let memberships = tx.account(player).await?.memberships;
    let days_played = memberships.iter().map(|membership| membership.last_day);
    let today = tx.today();
    let last_day = days_played.map(|day| today.or_later(day)).max().unwrap_or(today);
    tx.execute(sql!("DELETE FROM players WHERE id = $1", player)).await?;
    tx.remember_account(player, None);
    jobs::cancel(tx, TRIM, player.0).await?;
    let mark = "INSERT INTO departures (marker, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    tx.execute(sql!(mark, departure_marker(player, last_day), last_day)).await?;
    schedule_scrubs(tx).await
}

/// A scrub may rewrite the whole database file. An erasure therefore gets one scrub at once, and
/// all erasures of the next few minutes share a second scrub, which none of them can delay.
async fn schedule_scrubs(tx: &mut Tx) -> Result<()> {
    let now = tx.now;
    let second = jobs::due_time(tx, SCRUB, 1).await?;
    if second.is_none_or(|due| jobs::is_due(due, now)) {
        jobs::schedule(tx, SCRUB, 0, now.plus(FIRST_SCRUB_AFTER));
        jobs::schedule(tx, SCRUB, 1, now.plus(SECOND_SCRUB_AFTER));
    }
    Ok(())
}

pub(super) fn scrub_job() -> Job {
    Job {
        outside: Some(|db| Box::pin(db.scrub())),
        ..Job::new(SCRUB, None, async |_: &mut Tx, _| Ok(()))
    }
}

/// This hash is all that remains of an erased account, and it is kept only until the day ends.
fn departure_marker(player: PlayerId, day: Day) -> String {
    sha256(&format!("departure:{}:{}", player.0, day.0))
}

pub(super) async fn forget_departures(tx: &mut Tx) -> Result<()> {
    let today = tx.today();
    let delete = "DELETE FROM departures WHERE marker IN
        (SELECT marker FROM departures WHERE day < $1
        UNION ALL SELECT marker FROM departures WHERE day > $1 + 1)";
    tx.execute(sql!(delete, today)).await?;
    Ok(())
}

/// Returns the text by which a message refers to a member.
pub async fn called(tx: &mut Tx, player: PlayerId) -> Result<Text> {
    Ok(match tx.find_account(player).await? {
        Some(account) => Text::from(&account.name),
        None => Text::member(player),
    })
}
