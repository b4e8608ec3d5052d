//! Opening and closing accounts, and keeping them up to date.

use anyhow::Result;

use crate::calendar::{Calendar, Day, Time};
use crate::chat::Request;
use crate::db::{Reader, Upsert, cells, sql};
use crate::engine::{Account, Caller, Membership, ServerBasics, Tx, jobs};
use crate::hash::sha256;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::activity;
use crate::words::{Name, Text};

pub const STARTING_COINS: i64 = 25;
pub const TRIM: &str = "history.trim";
const ROWS_BETWEEN_TRIMS: u32 = 200;

static MEMBERSHIPS: Upsert = Upsert::new("memberships", "player_id, server_id", "last_day, games");

/// This event is a member's first move of the day in a server where they have played before.
pub struct Returned {
    pub player: PlayerId,
    pub server: ServerId,
    pub last_day: Day,
}

/// Returns the account for a request that only reads. A stranger is shown as a newcomer, and is not
/// stored.
pub fn of_visitor(known: Option<Account>, request: &Request, here: &ServerBasics) -> Account {
    let newcomer = Account { coins: STARTING_COINS, ..newcomer(request, &here.calendar) };
    let Some(known) = known else { return newcomer };
    let calendar =
        first_calendar(&known, &here.calendar, request.now).unwrap_or(known.calendar.clone());
    Account { name: newcomer.name, username: newcomer.username, calendar, ..known }
}

/// Returns the account for a move, and opens one with an empty purse for a stranger.
pub async fn of_mover(tx: &mut Tx, request: &Request) -> Result<Account> {
    let player = request.player.id;
    match tx.find_account(player).await? {
        None => open(tx, request).await?,
        Some(account) => {
            if let Some(calendar) = first_calendar(&account, &tx.calendar, tx.now) {
                tx.change_account(player, |account| account.calendar = calendar).await?;
            }
        }
    }
    tx.account(player).await
}

fn newcomer(request: &Request, here: &Calendar) -> Account {
    Account {
        calendar: Calendar::in_zone(here.zone_name.clone()),
        ..Account::empty(&request.player)
    }
}

/// A player without a home zone takes that of the first server that has one.
fn first_calendar(account: &Account, here: &Calendar, now: Time) -> Option<Calendar> {
    if account.calendar.zone_name.is_some() {
        return None;
    }
    Some(account.calendar.moved_to(here.zone_name.clone()?, now))
}

async fn open(tx: &mut Tx, request: &Request) -> Result<()> {
    let mut account = newcomer(request, &tx.calendar);
    let (player, today) = (account.id, account.today(tx.now));
    // An erased account may have lived in a zone whose date is ahead.
    let markers =
        [0, 1, Calendar::WIDEST_GAP].map(|ahead| departure_marker(player, today.plus(ahead)));
    let select = "SELECT day FROM departures WHERE marker IN ($1, $2, $3) ORDER BY day DESC";
    let departure: Option<Day> =
        tx.value(sql!(select, &*markers[0], &*markers[1], &*markers[2])).await?;
    if let Some(day) = departure {
        account.returned_day = day;
        account.calendar.kept_day = day;
    }
    tx.remember_account(player, Some(account));
    tx.change_account(player, |_| {}).await?;
    Ok(())
}

/// Records after a move that the player is a member of this server, and updates their name.
pub async fn note_move(tx: &mut Tx, me: &Caller, game: Option<&'static str>) -> Result<()> {
    let request = &*me.request;
    let person = &request.player;
    let Some(account) = tx.find_account(person.id).await? else { return Ok(()) };
    let today = account.today(tx.now);
    let has_another_language = account.client_language != request.language;
    let is_renamed = (&account.name, &account.username) != (&person.name, &person.username);
    let is_a_new_day = !account.last_day.covers(today);
    if let Some(server_id) = request.place.server {
        let fresh = Membership {
            server_id,
            server: ServerBasics { calendar: tx.calendar.clone(), ..me.here.clone() },
            last_day: tx.server_day(),
            unanswered: 0,
            games: String::new(),
            is_the_server_banned: false,
            has_a_closed_channel: false,
        };
        note_presence(tx, account, fresh, game);
    }
    if is_renamed || has_another_language || is_a_new_day {
        let update = |account: &mut Account| {
            account.name = person.name.clone();
            account.username = person.username.clone();
            account.client_language = request.language;
            account.days_played += u32::from(is_a_new_day);
            account.last_day = today.or_later(account.last_day);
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
    let account = tx.account(player).await?;
    let last_day = account.today(tx.now).or_later(account.last_day);
    tx.execute(sql!("DELETE FROM players WHERE id = $1", player)).await?;
    tx.remember_account(player, None);
    jobs::cancel(tx, TRIM, player.0).await?;
    let mark = "INSERT INTO departures (marker, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    tx.execute(sql!(mark, departure_marker(player, last_day), last_day)).await?;
    Ok(())
}

/// This hash says that the account was erased on that day, and is kept only until that day has ended everywhere.
fn departure_marker(player: PlayerId, day: Day) -> String {
    sha256(&format!("departure:{}:{}", player.0, day.0))
}

pub(super) async fn forget_departures(tx: &mut Tx) -> Result<()> {
    let today = tx.now.utc_day();
    let delete = "DELETE FROM departures WHERE marker IN
        (SELECT marker FROM departures WHERE day < $1 - 1
        UNION ALL SELECT marker FROM departures WHERE day > $1 + 2)";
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

/// Returns the names of two players, made different if they look alike.
pub async fn names_apart(tx: &mut Tx, [first, second]: [PlayerId; 2]) -> Result<[Name; 2]> {
    let accounts = [tx.account(first).await?, tx.account(second).await?];
    Ok(Name::pair_apart(
        accounts.each_ref().map(|account| (&account.name, account.username.as_ref())),
    ))
}

/// Returns the names of two players' fighters, made different if they look alike. The second player
/// need not have an account.
pub async fn fighters_apart(
    db: &mut Reader,
    owners: [PlayerId; 2],
    names: [&Name; 2],
) -> Result<[Name; 2]> {
    if !names[0].looks_like(names[1].as_str()) {
        return Ok(names.map(Name::clone));
    }
    let accounts = Account::find_all(db, &owners).await?;
    let username = |owner: PlayerId| {
        let account = accounts.iter().find(|account| account.id == owner)?;
        account.username.as_ref().or(Some(&account.name))
    };
    Ok(Name::pair_apart([0, 1].map(|side| (names[side], username(owners[side])))))
}

pub async fn are_there_any(db: &mut Reader) -> Result<bool> {
    db.exists(sql!("SELECT id FROM players LIMIT 1")).await
}
