//! `/leaderboard`: a server's best players, straight from an index.

use anyhow::Result;

use super::{game_buttons, house_cup};
use crate::chat::{
    Args, Button, ButtonId, Command, Name, Opt, OptKind, PlayerId, Screen, ServerId, Text, Tone,
    text,
};
use crate::context::{Action, Ctx, Feature, Outcome, Slash, reads};
use crate::db::{Row, sql};

const SWITCH: &str = "board";
const NAMES: [&str; 5] = ["cup", "coins", "stars", "duels", "wars"];
const LABELS: [&str; 5] = ["Cup", "Coins", "Stars", "Duels", "Wars"];

pub static FEATURE: Feature = Feature {
    commands: &[Slash(
        Command::new("leaderboard", "See the House Cup, or this server's best players").options(&[
            Opt::optional("board", OptKind::Choice(&NAMES), "Which board; by default the cup"),
        ]),
        reads!(leaderboard),
    )],
    actions: &[Action(SWITCH, reads!(switch))],
    suggest: None,
};

struct Board {
    title: &'static str,
    /// How to get on it.
    way_in: &'static str,
    top: &'static str,
    own_rank: &'static str,
}

// `> 0` is what lets the database use the board's partial index.
macro_rules! board {
    ($score:literal, $title:literal, $way_in:literal) => {
        Board {
            title: $title,
            way_in: $way_in,
            top: concat!(
                "SELECT id, name, score FROM (SELECT player_id, ",
                $score,
                " AS score FROM members WHERE server_id = $1 AND ",
                $score,
                " > 0 ORDER BY ",
                $score,
                " DESC, player_id LIMIT 10) AS best
                 JOIN players ON id = player_id ORDER BY score DESC, id"
            ),
            own_rank: concat!(
                "SELECT ",
                $score,
                " AS score, (SELECT COUNT(*) FROM members WHERE server_id = $1 AND ",
                $score,
                " > 0 AND ",
                $score,
                " > me.",
                $score,
                ") + 1 AS place FROM members AS me WHERE player_id = $2 AND server_id = $1 AND ",
                $score,
                " > 0"
            ),
        }
    };
}

const BOARDS: [(&str, Board); 4] = [
    ("coins", board!("coins", "🪙 The richest", "Play here with coins in your purse")),
    ("stars", board!("stars", "⭐ Most gym stars", "Win a gym")),
    ("duels", board!("duel_wins", "🪄 Most duels won", "Win a duel")),
    ("wars", board!("elo", "🚩 War ratings", "Fight a war against a member")),
];

pub struct Entry {
    pub player: PlayerId,
    pub name: Name,
    pub score: i64,
}

impl Entry {
    pub fn read(row: &Row) -> Result<Self> {
        Ok(Self { player: row.get("id")?, name: row.get("name")?, score: row.get("score")? })
    }
}

async fn leaderboard(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    Ok(show(ctx, args.text("board").unwrap_or(NAMES[0])).await?.post())
}

async fn switch(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    Ok(show(ctx, &id.arg).await?.in_place())
}

async fn show(ctx: &mut Ctx<'_>, name: &str) -> Outcome<Screen> {
    let elsewhere = || {
        Screen::notice(
            "Boards and the House Cup belong to servers. Your progress here counts there too.",
        )
        .buttons(game_buttons())
    };
    let server = ctx.server().ok_or_else(elsewhere)?;
    let screen = match BOARDS.iter().find(|(board, _)| *board == name) {
        Some((_, board)) => ranking(ctx, server, board).await?,
        None => house_cup::standings(ctx, server).await?,
    };
    let tab = |(label, board): (&str, &str)| {
        Button::new("", label, ButtonId::new(SWITCH).arg(board)).enabled(board != name)
    };
    Ok(screen.buttons(LABELS.into_iter().zip(NAMES).map(tab)))
}

async fn ranking(ctx: &mut Ctx<'_>, server: ServerId, board: &Board) -> Result<Screen> {
    let top = ctx.db.all(sql!(board.top, server), Entry::read).await?;
    let own = ctx.db.first(sql!(board.own_rank, server, ctx.me()), read_rank).await?;
    Ok(Screen::new(Tone::HALL, board.title).block(podium(&top, |_| "")).block(own_place(
        &ctx.player.name,
        own,
        board.way_in,
    )))
}

pub fn read_rank(row: &Row) -> Result<(i64, i64)> {
    Ok((row.get("place")?, row.get("score")?))
}

/// Equal scores share a place.
pub fn podium(top: &[Entry], mark: impl Fn(PlayerId) -> &'static str) -> Text {
    let line = |entry: &Entry| {
        let place: Text = match top.iter().filter(|other| other.score > entry.score).count() {
            0 => "🥇".into(),
            1 => "🥈".into(),
            2 => "🥉".into(),
            ahead => text!["#", ahead + 1],
        };
        let score = text![&entry.name, " · ", entry.score];
        Text::join([place, mark(entry.player).into(), score], " ")
    };
    if top.is_empty() {
        "Nobody yet. First place is there for the taking.".into()
    } else {
        Text::lines(top.iter().map(line))
    }
}

pub fn own_place(name: &Name, rank: Option<(i64, i64)>, way_in: &'static str) -> Text {
    match rank {
        Some((place, score)) => text!["📍 ", name, " is #", place, " with ", score, "."],
        None => text!["📍 ", name, " is not ranked yet. ", way_in, " to get on the board."],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Access, Db, Location, Statement};

    #[tokio::test]
    async fn a_board_of_100_000_members_answers_from_its_index() {
        let db = Db::open(&Location::Memory, Access::Own).await.unwrap();
        let mut conn = db.reader().await.unwrap();
        for fill in [
            "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 100000)
             INSERT INTO players (id, name) SELECT id, 'P' || id FROM n",
            "INSERT INTO members (player_id, server_id, coins, stars, duel_wins, elo) SELECT id, 1, id, id, id, id FROM players",
        ] {
            conn.execute(sql!(fill)).await.unwrap();
        }
        for (_, board) in BOARDS {
            let top = conn.all(sql!(board.top, 1_i64), Entry::read).await.unwrap();
            assert_eq!((top.len(), top[0].score), (10, 100_000));
            let own = conn.first(sql!(board.own_rank, 1_i64, 7_i64), read_rank).await.unwrap();
            assert_eq!(own, Some((99_994, 7)));
            for query in [board.top, board.own_rank] {
                let explain = Statement {
                    sql: format!("EXPLAIN QUERY PLAN {query}").into(),
                    params: vec![1_i64.into(); 2],
                };
                let plan =
                    conn.all(explain, |row| row.get::<String>("detail")).await.unwrap().join("; ");
                assert!(plan.contains("COVERING INDEX members_by_"), "{plan}");
                assert!(!plan.contains("SCAN members") && !plan.contains("SCAN players"), "{plan}");
            }
        }
    }
}
