use std::borrow::Cow;
use std::fmt::Write;

use super::cell::Cell;
use crate::ids::PlayerId;

pub struct Statement {
    pub sql: Cow<'static, str>,
    pub params: Vec<Cell>,
}

macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::db::Cell::from($value)),*] };
}

/// Makes a statement with `$1`, `$2`… and their values. The text must be fixed at compile time.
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

    /// Use this only for SQL made from our own table and column names, never from typed text.
    pub fn built(sql: String, params: Vec<Cell>) -> Self {
        Self { sql: sql.into(), params }
    }

    /// Makes `head IN (players) tail`. The list is padded to a power of two, so that a few
    /// statements serve every size. It has at least two entries, because SQLite treats a list of
    /// one as `=`, and then compiles a join again on every run.
    pub fn for_players(head: &str, players: &[PlayerId], tail: &str) -> Self {
        let padded_length = players.len().next_power_of_two().max(2);
        let padded = players.iter().cycle().take(padded_length);
        let list: Vec<Cell> = padded.map(|&player| player.into()).collect();
        Self::with_rows(&format!("{head} IN"), vec![list], tail)
    }

    /// Makes `head ($1, $2), ($3, $4) tail`. There must be at least one row.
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
