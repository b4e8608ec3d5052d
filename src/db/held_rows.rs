//! Holds rows back to save trips to the database, because a trip costs more than the work that it
//! carries. Moves that share a transaction write their rows of one table in one statement.

use super::cell::Cell;
use super::read_ahead::ByPlayer;
use super::statement::Statement;
use crate::ids::PlayerId;

/// Each number of rows needs its own compiled and cached statement, so the number is limited.
const MAX_ROWS_A_STATEMENT: usize = 16;

/// Describes how rows are written to a table, and what a new row does to an earlier row that has
/// the same key.
pub struct Shape {
    pub(super) table: &'static str,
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

/// Rows that are not written yet. They wait for the commit, or for a statement that needs them.
#[derive(Default)]
pub struct HeldRows(Vec<(&'static Shape, Vec<Vec<Cell>>)>);

impl Shape {
    /// `key` and `values` are comma-separated columns. If `key` is empty, every row is a new row.
    pub const fn new(table: &'static str, key: &'static str, values: &'static str) -> Self {
        Self { table, key, values, on_conflict: OnConflict::Replace, goes_last: false }
    }

    pub const fn adding_up(self) -> Self {
        Self { on_conflict: OnConflict::Add, ..self }
    }

    pub const fn keeping_the_first(self) -> Self {
        Self { on_conflict: OnConflict::Keep, ..self }
    }

    /// Use this for rows that refer to other held rows, which must be written first.
    pub const fn going_last(self) -> Self {
        Self { goes_last: true, ..self }
    }

    /// Returns the player who owns the row, if the key begins with `player_id`. Such a row cannot
    /// replace another player's row.
    pub(super) fn owner(&self, row: &[Cell]) -> Option<PlayerId> {
        match (self.key.split(',').next(), row.first()) {
            (Some("player_id"), Some(Cell::Int(id))) => id.map(PlayerId),
            _ => None,
        }
    }

    fn key_length(&self) -> usize {
        self.key.split_terminator(',').count()
    }

    fn statement(&self, rows: Vec<Vec<Cell>>) -> Statement {
        let Self { table, key, values, .. } = self;
        if key.is_empty() {
            let head = format!("INSERT INTO {table} ({values}) VALUES");
            return Statement::with_rows(&head, rows, "");
        }

        let set = |change: &dyn Fn(&str) -> String| {
            let changes: Vec<String> = values.split(',').map(str::trim).map(change).collect();
            format!("UPDATE SET {}", changes.join(", "))
        };
        let action = match self.on_conflict {
            OnConflict::Replace => set(&|column| format!("{column} = excluded.{column}")),
            OnConflict::Add => {
                set(&|column| format!("{column} = {table}.{column} + excluded.{column}"))
            }
            OnConflict::Keep => "NOTHING".to_owned(),
        };
        let head = format!("INSERT INTO {table} ({key}, {values}) VALUES");
        let tail = format!("ON CONFLICT ({key}) DO {action}");
        Statement::with_rows(&head, rows, &tail)
    }
}

impl HeldRows {
    pub fn add(&mut self, shape: &'static Shape, row: Vec<Cell>) {
        let Some((_, rows)) = self.0.iter_mut().find(|(held, _)| std::ptr::eq(*held, shape)) else {
            self.0.push((shape, vec![row]));
            return;
        };
        // PostgreSQL refuses to change one row twice in a statement.
        let key_length = shape.key_length();
        let same_key =
            rows.iter_mut().find(|held| key_length > 0 && held[..key_length] == row[..key_length]);
        let Some(earlier) = same_key else {
            rows.push(row);
            return;
        };
        match shape.on_conflict {
            OnConflict::Replace => *earlier = row,
            OnConflict::Keep => {}
            OnConflict::Add => {
                for pair in earlier.iter_mut().zip(row).skip(key_length) {
                    if let (Cell::Int(Some(sum)), Cell::Int(Some(more))) = pair {
                        *sum += more;
                    }
                }
            }
        }
    }

    pub fn could_show_in(&self, query: &ByPlayer, player: PlayerId) -> bool {
        let mut read = self.0.iter().filter(|(shape, _)| query.reads(shape.table));
        read.any(|(shape, rows)| {
            rows.iter().any(|row| shape.owner(row).is_none_or(|owner| owner == player))
        })
    }

    /// Returns the statements that write the rows of the wanted tables.
    pub fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Vec<Statement> {
        let is_named = |shape: &Shape| is_wanted(shape.table);
        let needs_the_others = self.0.iter().any(|(shape, _)| shape.goes_last && is_named(shape));
        self.0.sort_by_key(|(shape, _)| shape.goes_last);
        let mut statements = Vec::new();
        let taken = self.0.extract_if(.., |(shape, _)| needs_the_others || is_named(shape));
        for (shape, mut rows) in taken {
            while !rows.is_empty() {
                let rest = rows.split_off(rows.len().min(MAX_ROWS_A_STATEMENT));
                statements.push(shape.statement(rows));
                rows = rest;
            }
        }
        statements
    }
}
