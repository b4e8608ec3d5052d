use crate::ids::PlayerId;
use std::borrow::Cow;
use std::fmt::Write;

use super::cell::Cell;

pub struct Statement {
    pub sql: Cow<'static, str>,
    pub params: Vec<Cell>,
}

macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::db::Cell::from($value)),*] };
}

/// A statement with `$1`, `$2`… and their values. The text must be fixed at compile time.
macro_rules! sql {
    ($sql:expr $(, $param:expr)* $(,)?) => {
        $crate::db::Statement::fixed($sql, $crate::db::cells![$($param),*])
    };
}
pub(crate) use {cells, sql};

impl Statement {
    pub fn fixed(sql: &'static str, params: Vec<Cell>) -> Self {
        Self { sql: sql.into(), params }
    }

    /// For text made from our own table and column names, never from what anyone typed.
    pub fn built(sql: String, params: Vec<Cell>) -> Self {
        Self { sql: sql.into(), params }
    }

    /// Makes `head IN (players) tail`. The list is filled up to a power of two, so that few statements serve
    /// every size. With one player it would be an `=`, for which SQLite compiles a join anew on every run.
    pub fn for_players(head: &str, players: &[PlayerId], tail: &str) -> Self {
        let list = players.iter().cycle().take(players.len().next_power_of_two().max(2));
        Self::with_rows(
            &format!("{head} IN"),
            vec![list.map(|&player| player.into()).collect()],
            tail,
        )
    }

    /// `head ($1, $2), ($3, $4) tail`, for any number of rows from 1.
    pub fn with_rows(head: &str, rows: Vec<Vec<Cell>>, tail: &str) -> Self {
        let cells: usize = rows.iter().map(Vec::len).sum();
        let mut sql = String::with_capacity(head.len() + 8 * cells + tail.len() + 1) + head;
        let mut params = Vec::with_capacity(cells);
        for row in rows {
            let mut before = if params.is_empty() { " (" } else { ", (" };
            for cell in row {
                params.push(cell);
                write!(sql, "{before}${}", params.len()).ok();
                before = ", ";
            }
            sql.push(')');
        }
        Self::built(sql + " " + tail, params)
    }
}
