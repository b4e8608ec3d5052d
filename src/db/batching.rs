//! Saves trips to the database, each of which costs more than the work that it brings there. Moves
//! that share a transaction read their players' rows in one statement, and write theirs in one.

use std::collections::{HashMap, HashSet};

use super::cell::{Cell, Row};
use super::statement::Statement;
use crate::ids::PlayerId;

/// Each number of rows makes a statement of its own, which is compiled and cached.
const MAX_ROWS_A_STATEMENT: usize = 16;

/// A query for all the rows of some players. Its rows have a `player_id`.
pub struct ByPlayer {
    /// Ends in the column that the players are matched with.
    pub select: &'static str,
    pub order: &'static str,
}

/// How rows are written to a table, and what one does to an earlier row of the same key.
pub struct Shape {
    table: &'static str,
    key: &'static str,
    values: &'static str,
    on_conflict: OnConflict,
    goes_last: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum OnConflict {
    Replace,
    Add,
    Keep,
}

/// Rows that wait for the commit, or for a statement that could tell that they are missing.
#[derive(Default)]
pub struct HeldRows(Vec<(&'static Shape, Vec<Vec<Cell>>)>);

/// Rows that were read for moves that have yet to run.
#[derive(Default)]
pub struct ReadAhead {
    /// The players whose moves are likely to ask for what the current one does.
    pub expected: Vec<PlayerId>,
    rows: HashMap<(usize, PlayerId), Vec<Row>>,
    /// Those whose rows may have changed in this transaction.
    touched: HashSet<PlayerId>,
}

impl Shape {
    /// `key` and `values` list columns, with commas. Without a key, every row is a new one.
    pub const fn new(table: &'static str, key: &'static str, values: &'static str) -> Self {
        Self { table, key, values, on_conflict: OnConflict::Replace, goes_last: false }
    }

    pub const fn adding_up(self) -> Self {
        Self { on_conflict: OnConflict::Add, ..self }
    }

    pub const fn keeping_the_first(self) -> Self {
        Self { on_conflict: OnConflict::Keep, ..self }
    }

    /// For rows that refer to other held rows.
    pub const fn going_last(self) -> Self {
        Self { goes_last: true, ..self }
    }

    fn key_length(&self) -> usize {
        self.key.split_terminator(',').count()
    }

    fn statement(&self, rows: Vec<Vec<Cell>>) -> Statement {
        let Self { table, key, values, .. } = self;
        if key.is_empty() {
            return Statement::with_rows(
                &format!("INSERT INTO {table} ({values}) VALUES"),
                rows,
                "",
            );
        }
        let set = |change: &dyn Fn(&str) -> String| {
            format!(
                "UPDATE SET {}",
                values.split(',').map(str::trim).map(change).collect::<Vec<String>>().join(", ")
            )
        };
        let action = match self.on_conflict {
            OnConflict::Replace => set(&|column| format!("{column} = excluded.{column}")),
            OnConflict::Add => {
                set(&|column| format!("{column} = {table}.{column} + excluded.{column}"))
            }
            OnConflict::Keep => "NOTHING".to_owned(),
        };
        let tail = format!("ON CONFLICT ({key}) DO {action}");
        Statement::with_rows(&format!("INSERT INTO {table} ({key}, {values}) VALUES"), rows, &tail)
    }
}

impl HeldRows {
    pub fn add(&mut self, shape: &'static Shape, row: Vec<Cell>) {
        let Some((_, rows)) = self.0.iter_mut().find(|(held, _)| std::ptr::eq(*held, shape)) else {
            return self.0.push((shape, vec![row]));
        };
        // PostgreSQL refuses to change one row twice in a statement.
        let key = shape.key_length();
        let Some(earlier) = rows.iter_mut().find(|held| key > 0 && held[..key] == row[..key])
        else {
            return rows.push(row);
        };
        match shape.on_conflict {
            OnConflict::Replace => *earlier = row,
            OnConflict::Keep => {}
            OnConflict::Add => {
                for pair in earlier.iter_mut().zip(row).skip(key) {
                    if let (Cell::Int(Some(sum)), Cell::Int(Some(more))) = pair {
                        *sum += more;
                    }
                }
            }
        }
    }

    pub fn could_show_in(&self, query: &str) -> bool {
        self.0.iter().any(|(shape, _)| query.contains(shape.table))
    }

    pub fn take(&mut self) -> Vec<Statement> {
        self.0.sort_by_key(|(shape, _)| shape.goes_last);
        let mut statements = Vec::new();
        for (shape, mut rows) in self.0.drain(..) {
            while !rows.is_empty() {
                let rest = rows.split_off(rows.len().min(MAX_ROWS_A_STATEMENT));
                statements.push(shape.statement(std::mem::replace(&mut rows, rest)));
            }
        }
        statements
    }
}

impl ByPlayer {
    /// The list is filled up to a power of two, so that few statements serve every size. With one
    /// player it would be an `=`, for which SQLite compiles a join anew on every run.
    pub fn statement(&self, players: &[PlayerId]) -> Statement {
        let list = players.iter().cycle().take(players.len().next_power_of_two().max(2));
        let list = list.map(|&player| player.into()).collect();
        Statement::with_rows(&format!("{} IN", self.select), vec![list], self.order)
    }
}

impl ReadAhead {
    /// A write changes only the rows of the players that it names, if it names any.
    pub fn note_write(&mut self, params: &[Cell]) {
        let mut names_a_player = false;
        for param in params {
            if let Cell::Player(player) = param {
                names_a_player = true;
                self.touched.insert(*player);
            }
        }
        if !names_a_player {
            self.rows.clear();
        }
    }

    pub fn note_row(&mut self, row: &[Cell]) {
        let players =
            row.iter().filter_map(|cell| if let Cell::Player(id) = cell { Some(id) } else { None });
        self.touched.extend(players);
    }

    pub fn is_touched(&self, player: PlayerId) -> bool {
        self.touched.contains(&player)
    }

    pub fn take(&mut self, query: &ByPlayer, player: PlayerId) -> Option<Vec<Row>> {
        self.rows
            .remove(&(query.select.as_ptr().addr(), player))
            .filter(|_| !self.is_touched(player))
    }

    /// The expected players whose rows are worth reading along.
    pub fn wanted(&self, query: &ByPlayer) -> Vec<PlayerId> {
        let is_known =
            |player: PlayerId| self.rows.contains_key(&(query.select.as_ptr().addr(), player));
        self.expected
            .iter()
            .copied()
            .filter(|&player| !self.is_touched(player) && !is_known(player))
            .collect()
    }

    pub fn keep(&mut self, query: &ByPlayer, player: PlayerId, rows: Vec<Row>) {
        self.rows.insert((query.select.as_ptr().addr(), player), rows);
    }
}
