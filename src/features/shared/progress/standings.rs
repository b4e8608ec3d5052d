//! What members have earned in one server, for its boards.

use anyhow::Result;

use crate::calendar::Season;
use crate::chat::Screen;
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::{Caller, DbFuture, Registry, Tx, impl_extension};
use crate::features::shared::member_rows;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::blocks::MemberReset;
use crate::words::{Name, Text, own, t};

const KEY: &str = "player_id, server_id, board, season";
static REPLACING: Upsert = Upsert::new("standings", KEY, "score");
static ADDING: Upsert = Upsert::new("standings", KEY, "score").adding_up();

/// A member who has not played in a server for longer than this is left off its boards.
const DAYS_AWAY: i64 = 60;

const TOP: &str = "SELECT id, name, username, score FROM (
        SELECT player_id, score FROM standings JOIN memberships USING (player_id, server_id)
        WHERE season = $1 AND server_id = $2 AND board = $3 AND score > 0 AND last_day > $4
        ORDER BY score DESC, player_id LIMIT 10) AS best
    JOIN players ON id = player_id ORDER BY score DESC, id";
/// Counting places takes time, so the count stops at this place.
pub const LAST_PLACE: i64 = 1000;
/// Past the last place, hidden members are counted too, because skipping them could take an
/// unbounded time.
const OWN_RANK: &str = "SELECT score, (
        SELECT CASE WHEN COUNT(*) < $6 THEN 1 + COUNT(last_day) ELSE 1 + $6 END
        FROM (SELECT player_id FROM standings
            WHERE season = $1 AND server_id = $2 AND board = $3 AND score > me.score
            LIMIT $6) AS ahead
        LEFT JOIN memberships
            ON memberships.player_id = ahead.player_id AND server_id = $2 AND last_day > $4
    ) AS place
    FROM standings AS me
    WHERE season = $1 AND server_id = $2 AND board = $3 AND player_id = $5 AND score > 0";

/// A tab of `/leaderboard`.
pub struct Board {
    /// The word is stored and is part of buttons that were already sent, so it must not change.
    pub word: &'static str,
    /// This is the board's place among the tabs.
    pub order: u8,
    pub label: fn() -> Text,
    pub page: Page,
}

impl_extension!(Board: word);

impl Board {
    /// Returns every board, in the order of the tabs.
    pub fn all(registry: &Registry) -> Vec<&Board> {
        let mut boards: Vec<&Board> = registry.all().collect();
        boards.sort_by_key(|board| board.order);
        boards
    }
}

pub enum Page {
    /// This page lists the best members, with a title and a line on how to get on the board.
    Ranking {
        title: fn() -> Text,
        way_in: fn() -> Text,
    },
    Own(for<'a> fn(&'a mut Reader, &'a Caller, ServerId) -> DbFuture<'a, Screen>),
}

rows! {
    pub struct Ranked {
        pub id: PlayerId,
        pub name: Name,
        pub username: Option<Name>,
        pub score: i64,
    }

    pub struct Rank {
        pub place: i64,
        pub score: i64,
    }
}

/// Adds to a player's score in the current server. Outside a server, nothing counts.
pub fn add(tx: &mut Tx, board: &'static str, player: PlayerId, amount: i64) {
    put(tx, &ADDING, board, player, amount);
}

/// Replaces a player's score, as a rating does.
pub fn set(tx: &mut Tx, board: &'static str, player: PlayerId, score: i64) {
    put(tx, &REPLACING, board, player, score);
}

/// Raises a personal best. The all-time board shows the best, and the month's board its growth.
pub fn improve(tx: &mut Tx, board: &'static str, player: PlayerId, before: i64, best: i64) {
    let Some(server) = tx.venue.server_id else { return };
    let season = tx.server_day().season();
    tx.put(&REPLACING, cells![player, server, board, Season::ALL_TIME.0, best]);
    tx.put(&ADDING, cells![player, server, board, season.0, best - before]);
}

fn put(tx: &mut Tx, upsert: &'static Upsert, board: &'static str, player: PlayerId, score: i64) {
    let Some(server) = tx.venue.server_id else { return };
    for season in [Season::ALL_TIME, tx.server_day().season()] {
        tx.put(upsert, cells![player, server, board, season.0, score]);
    }
}

/// Returns the best ten members, and the rank of the player who asks.
pub async fn ranking(
    db: &mut Reader,
    me: &Caller,
    server: ServerId,
    board: &str,
    season: Season,
) -> Result<(Vec<Ranked>, Option<Rank>)> {
    let since = me.server_day().0 - DAYS_AWAY;
    let top = db.all(sql!(TOP, season.0, server, board, since)).await?;
    let own_rank = sql!(OWN_RANK, season.0, server, board, since, me.id(), LAST_PLACE);
    Ok((top, db.first(own_rank).await?))
}

/// Equal scores share a place.
pub fn podium(top: &[Ranked], mark: impl Fn(PlayerId) -> &'static str) -> Text {
    let mut names: Vec<Name> = Vec::new();
    let mut lines = Vec::new();
    for entry in top {
        let place = match top.iter().filter(|other| other.score > entry.score).count() {
            ahead @ ..3 => own(["🥇", "🥈", "🥉"][ahead]),
            ahead => t!("board-place", place = ahead + 1),
        };
        let is_taken = |name: &str| names.iter().any(|shown| shown.looks_like(name));
        let name = entry.name.apart(entry.username.as_ref(), is_taken);
        let marked = Text::from(&name).marked(mark(entry.id));
        lines.push(t!("board-line", place, name = marked, score = entry.score));
        names.push(name);
    }
    if lines.is_empty() { t!("board-empty") } else { Text::lines(lines) }
}

pub fn own_place(name: &Name, rank: Option<Rank>, way_in: Text) -> Text {
    match rank {
        Some(Rank { place, score }) if place > LAST_PLACE => {
            t!("board-far-place", name, places = LAST_PLACE, score)
        }
        Some(Rank { place, score }) => t!("board-own-place", name, place, score),
        None => t!("board-unranked", name, way_in),
    }
}

pub(super) async fn hear_reset(tx: &mut Tx, reset: &MemberReset) -> Result<()> {
    member_rows::delete(tx, &["standings"], reset.player, reset.server).await
}
