//! Saves trips to the database, each of which costs more than the work that it brings there. Moves
//! that share a transaction write their rows of one table in one statement.

use super::cell::Cell;
use super::read_ahead::ByPlayer;
use super::statement::Statement;
use crate::ids::PlayerId;

/// Each number of rows makes a statement of its own, which is compiled and cached.
const MAX_ROWS_A_STATEMENT: usize = 16;

/// How rows are written to a table, and what one does to an earlier row of the same key.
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

/// Rows that wait for the commit, or for a statement that could tell that they are missing.
#[derive(Default)]
pub struct HeldRows(Vec<(&'static Shape, Vec<Vec<Cell>>)>);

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

    /// A row whose key begins with `player_id` can replace no other player's row.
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
        for (shape, mut rows) in
            self.0.extract_if(.., |(shape, _)| needs_the_others || is_named(shape))
        {
            while !rows.is_empty() {
                let rest = rows.split_off(rows.len().min(MAX_ROWS_A_STATEMENT));
                statements.push(shape.statement(std::mem::replace(&mut rows, rest)));
            }
        }
        statements
    }
}
