//! What members have earned in one server, for its boards.

use anyhow::Result;

use crate::calendar::Season;
use crate::chat::Screen;
use crate::db::{Reader, Shape, cells, rows, sql};
use crate::engine::{Later, Tx, Visit};
use crate::ids::{PlayerId, ServerId};
use crate::words::{Name, Text, own, t};

const KEY: &str = "player_id, server_id, board, season";
static REPLACING: Shape = Shape::new("standings", KEY, "score");
static ADDING: Shape = Shape::new("standings", KEY, "score").adding_up();

/// Whoever has not played in a server for longer is not on its boards.
const DAYS_AWAY: i64 = 60;

const TOP: &str = "SELECT id, name, score FROM (SELECT player_id, score FROM standings JOIN memberships USING (player_id, server_id)
    WHERE season = $1 AND server_id = $2 AND board = $3 AND score > 0 AND last_day > $4 ORDER BY score DESC, player_id LIMIT 10) AS best
    JOIN players ON id = player_id ORDER BY score DESC, id";
/// Past the first thousand, hidden members count too, since looking each one up takes ten times as long.
const OWN_RANK: &str = "SELECT score, 1 + CASE WHEN ahead > 1000 THEN ahead ELSE
        (SELECT COUNT(*) FROM standings JOIN memberships USING (player_id, server_id)
         WHERE season = $1 AND server_id = $2 AND board = $3 AND score > mine.score AND last_day > $4) END AS place
    FROM (SELECT score, (SELECT COUNT(*) FROM standings WHERE season = $1 AND server_id = $2 AND board = $3 AND score > me.score) AS ahead
          FROM standings AS me WHERE season = $1 AND server_id = $2 AND board = $3 AND player_id = $5 AND score > 0 LIMIT 1) AS mine";

/// A tab of `/leaderboard`.
pub struct Board {
    /// Stored, and part of old buttons.
    pub word: &'static str,
    /// Its place among the tabs.
    pub order: u8,
    pub label: fn() -> Text,
    pub page: Page,
}

pub enum Page {
    /// The best of the board's standings, with its title and the way to get on it.
    Ranking {
        title: fn() -> Text,
        way_in: fn() -> Text,
    },
    Own(for<'a> fn(&'a mut Reader, &'a Visit, ServerId) -> Later<'a, Screen>),
}

rows! {
    pub struct Ranked {
        pub id: PlayerId,
        pub name: Name,
        pub score: i64,
    }

    pub struct Rank {
        pub place: i64,
        pub score: i64,
    }
}

/// Outside a server, nothing counts.
pub fn add(tx: &mut Tx, board: &'static str, player: PlayerId, amount: i64) {
    put(tx, &ADDING, board, player, amount);
}

/// For a rating, which replaces the one before.
pub fn set(tx: &mut Tx, board: &'static str, player: PlayerId, score: i64) {
    put(tx, &REPLACING, board, player, score);
}

fn put(tx: &mut Tx, shape: &'static Shape, board: &'static str, player: PlayerId, score: i64) {
    let Some(server) = tx.venue.server_id else { return };
    for season in [Season::ALL_TIME, tx.today().season()] {
        tx.put(shape, cells![player, server, board, season.0, score]);
    }
}

/// The best ten, and the asker's own rank.
pub async fn ranking(
    db: &mut Reader,
    me: &Visit,
    server: ServerId,
    board: &str,
    season: Season,
) -> Result<(Vec<Ranked>, Option<Rank>)> {
    let since = me.today().0 - DAYS_AWAY;
    let top = db.all(sql!(TOP, season.0, server, board, since)).await?;
    Ok((top, db.first(sql!(OWN_RANK, season.0, server, board, since, me.id())).await?))
}

/// Equal scores share a place.
pub fn podium(top: &[Ranked], mark: impl Fn(PlayerId) -> &'static str) -> Text {
    let line = |entry: &Ranked| {
        let place = match top.iter().filter(|other| other.score > entry.score).count() {
            ahead @ ..3 => own(["🥇", "🥈", "🥉"][ahead]),
            ahead => t!("board-place", place = ahead + 1),
        };
        t!(
            "board-line",
            place,
            name = Text::from(&entry.name).marked(mark(entry.id)),
            score = entry.score
        )
    };
    if top.is_empty() { t!("board-empty") } else { Text::lines(top.iter().map(line)) }
}

pub fn own_place(name: &Name, rank: Option<Rank>, way_in: Text) -> Text {
    match rank {
        Some(Rank { place, score }) => t!("board-own-place", name, place, score),
        None => t!("board-unranked", name, way_in),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Access, Db, Location, Statement};

    #[tokio::test]
    async fn a_board_of_100_000_members_answers_from_its_index() {
        let db = Db::open(&Location::Memory, Access::Own).await.unwrap();
        let mut db = db.begin().await.unwrap();
        for fill in [
            "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 100000)
             INSERT INTO players (id, name) SELECT id, 'P' || id FROM n",
            "INSERT INTO standings SELECT id, 1, 'coins', 0, id FROM players",
            "INSERT INTO memberships (player_id, server_id, last_day) SELECT id, 1, 9 FROM players",
        ] {
            db.execute(sql!(fill)).await.unwrap();
        }
        let top: Vec<Ranked> = db.all(sql!(TOP, 0_i64, 1_i64, "coins", 0_i64)).await.unwrap();
        assert_eq!((top.len(), top[0].score), (10, 100_000));
        let own: Rank =
            db.first(sql!(OWN_RANK, 0_i64, 1_i64, "coins", 0_i64, 7_i64)).await.unwrap().unwrap();
        assert_eq!((own.place, own.score), (99_994, 7));
        rows! { struct Step { detail: String } }
        for query in [TOP, OWN_RANK] {
            let explain = Statement::built(
                format!("EXPLAIN QUERY PLAN {query}"),
                cells![0_i64, 1_i64, "coins", 0_i64, 7_i64],
            );
            let plan: Vec<Step> = db.returning(explain).await.unwrap();
            let plan = plan.into_iter().map(|step| step.detail).collect::<Vec<_>>().join("; ");
            assert!(plan.contains("COVERING INDEX standings_by_rank"), "{plan}");
            assert!(!plan.contains("SCAN standings") && !plan.contains("SCAN players"), "{plan}");
        }
    }
}
