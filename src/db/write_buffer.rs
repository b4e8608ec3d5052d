//! Holds rows back to save round trips to the database, because a round trip costs more than the work that it
//! carries. Moves that share a transaction write their rows of one table in one statement.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{Cell, Json};
use super::statement::Statement;
use crate::ids::PlayerId;

/// Each number of rows needs its own compiled and cached statement, so the number is limited.
const MAX_ROWS_A_STATEMENT: usize = 16;

/// Describes how rows are written to a table, and what a new row does to an earlier row that has
/// the same key.
pub struct Upsert {
    pub(super) table: &'static str,
    key: &'static str,
    values: &'static str,
    on_conflict: OnConflict,
    order: Order,
}

/// Rows that others refer to must be written before those others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    First,
    Usual,
    Last,
}

#[derive(Clone, Copy, PartialEq)]
enum OnConflict {
    Replace,
    Add,
    Keep,
}

/// Rows that are not written yet. They wait for the commit, or for a statement that needs them.
#[derive(Default)]
pub struct WriteBuffer(Vec<(&'static Upsert, Vec<Vec<Cell>>)>);

impl Upsert {
    /// `key` and `values` are comma-separated columns. If `key` is empty, every row is a new row.
    pub const fn new(table: &'static str, key: &'static str, values: &'static str) -> Self {
        Self { table, key, values, on_conflict: OnConflict::Replace, order: Order::Usual }
    }

    /// The last value is added to the earlier row's, and any others replace the earlier ones.
    pub const fn adding_up(self) -> Self {
        Self { on_conflict: OnConflict::Add, ..self }
    }

    pub const fn keeping_the_first(self) -> Self {
        Self { on_conflict: OnConflict::Keep, ..self }
    }

    /// Use this for rows that those of any other table may refer to.
    pub const fn going_first(self) -> Self {
        Self { order: Order::First, ..self }
    }

    /// Use this for rows that refer to rows of the usual order, or to rows that were put earlier.
    pub const fn going_last(self) -> Self {
        Self { order: Order::Last, ..self }
    }

    /// Returns the player who owns the row, if the key begins with `player_id`. Such a row cannot
    /// replace another player's row.
    fn owner(&self, row: &[Cell]) -> Option<PlayerId> {
        match (self.key.split(',').next(), row.first()) {
            (Some("player_id"), Some(&Cell::Owner(id))) => Some(PlayerId(id)),
            _ => None,
        }
    }

    fn key_length(&self) -> usize {
        self.key.split_terminator(',').count()
    }

    fn columns(&self) -> impl Iterator<Item = &'static str> {
        self.key.split_terminator(',').chain(self.values.split(',')).map(str::trim)
    }

    fn column_list(&self) -> String {
        self.columns().collect::<Vec<&str>>().join(", ")
    }

    fn conflict_clause(&self) -> String {
        let Self { table, key, values, on_conflict, .. } = self;
        if key.is_empty() {
            return String::new();
        }
        if *on_conflict == OnConflict::Keep {
            return format!("ON CONFLICT ({key}) DO NOTHING");
        }
        let sum = self.columns().last().filter(|_| *on_conflict == OnConflict::Add);
        let change = |column: &str| {
            if Some(column) == sum {
                format!("{column} = {table}.{column} + excluded.{column}")
            } else {
                format!("{column} = excluded.{column}")
            }
        };
        let changes: Vec<String> = values.split(',').map(str::trim).map(change).collect();
        format!("ON CONFLICT ({key}) DO UPDATE SET {}", changes.join(", "))
    }

    /// Returns an insert for SQLite. Its placeholders have no numbers, because SQLite would search
    /// the whole list of numbers for each value.
    fn insert(&self, rows: Vec<Vec<Cell>>) -> Statement {
        let row = format!("({})", vec!["?"; self.columns().count()].join(","));
        let sql = format!(
            "INSERT INTO {} ({}) VALUES {} {}",
            self.table,
            self.column_list(),
            vec![row.as_str(); rows.len()].join(","),
            self.conflict_clause()
        );
        Statement::built(sql, rows.into_iter().flatten().collect())
    }

    /// Returns an insert for PostgreSQL, whose rows are a JSON array in the parameter with that
    /// number.
    fn insert_from_json(&self, number: usize) -> String {
        let table = self.table;
        let columns = self.column_list();
        format!(
            "INSERT INTO {table} ({columns}) SELECT {columns}
            FROM json_populate_recordset(NULL::{table}, ${number}::json) {}",
            self.conflict_clause()
        )
    }

    fn json(&self, rows: &[Vec<Cell>]) -> Cell {
        let objects: Vec<BTreeMap<&str, &Cell>> =
            rows.iter().map(|row| self.columns().zip(row).collect()).collect();
        Json(&objects).into()
    }
}

impl WriteBuffer {
    pub fn add(&mut self, upsert: &'static Upsert, mut row: Vec<Cell>) {
        let Some((_, rows)) = self.0.iter_mut().find(|(held, _)| std::ptr::eq(*held, upsert))
        else {
            self.0.push((upsert, vec![row]));
            return;
        };
        // PostgreSQL refuses to change one row twice in a statement.
        let key_length = upsert.key_length();
        let same_key =
            rows.iter_mut().find(|held| key_length > 0 && held[..key_length] == row[..key_length]);
        let Some(earlier) = same_key else {
            rows.push(row);
            return;
        };
        match upsert.on_conflict {
            OnConflict::Replace => *earlier = row,
            OnConflict::Keep => {}
            OnConflict::Add => {
                if let Some(Cell::Int(Some(before))) = earlier.last()
                    && let Some(Cell::Int(Some(sum))) = row.last_mut()
                {
                    *sum += before;
                }
                *earlier = row;
            }
        }
    }

    pub fn append(&mut self, later: Self) {
        for (upsert, rows) in later.0 {
            for row in rows {
                self.add(upsert, row);
            }
        }
    }

    /// Returns whether there is a row for those tables. With a player, it passes over other players' rows.
    pub fn has_any(&self, only_of: Option<PlayerId>, is_wanted: impl Fn(&str) -> bool) -> bool {
        let mut wanted = self.0.iter().filter(|(upsert, _)| is_wanted(upsert.table));
        wanted.any(|(upsert, rows)| {
            rows.iter()
                .any(|row| upsert.owner(row).zip(only_of).is_none_or(|(one, other)| one == other))
        })
    }

    /// Returns one statement for PostgreSQL that writes the rows of all tables, or `None` if no
    /// rows are buffered. A statement may change a row only once, so a table's second upsert is left for
    /// the next call. The rows of `first` are written before the others, and in order, which avoids
    /// deadlocks.
    pub fn take_all_tables(&mut self, first: &'static Upsert) -> Option<Statement> {
        let mut tables: BTreeSet<&str> = BTreeSet::new();
        let mut taken: Vec<(&Upsert, Vec<Vec<Cell>>)> =
            self.0.extract_if(.., |(upsert, _)| tables.insert(upsert.table)).collect();
        // PostgreSQL runs the main part of a statement, which comes last, before its WITH parts.
        taken.sort_by_key(|(upsert, _)| (upsert.table == first.table, upsert.table));
        let (main, main_rows) = taken.last_mut()?;
        if main.table == first.table {
            main_rows.sort();
        }

        let main: &Upsert = main;
        let main = main.insert_from_json(taken.len());
        let part = |((upsert, _), number): (&(&Upsert, _), usize)| {
            format!("part_{number} AS ({})", upsert.insert_from_json(number))
        };
        let parts: Vec<String> = taken.iter().zip(1..taken.len()).map(part).collect();
        let sql = if parts.is_empty() { main } else { format!("WITH {} {main}", parts.join(", ")) };
        Some(Statement::built(sql, taken.iter().map(|(upsert, rows)| upsert.json(rows)).collect()))
    }

    /// Returns the statements for SQLite that write the rows of the wanted tables.
    pub fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Vec<Statement> {
        let wanted = self.0.iter().filter(|(upsert, _)| is_wanted(upsert.table));
        let Some(latest) = wanted.map(|(upsert, _)| upsert.order).max() else { return Vec::new() };
        self.0.sort_by_key(|(upsert, _)| upsert.order);
        let mut statements = Vec::new();
        let is_needed = |upsert: &Upsert| upsert.order < latest || latest == Order::Last;
        let taken =
            self.0.extract_if(.., |(upsert, _)| is_needed(upsert) || is_wanted(upsert.table));
        for (upsert, mut rows) in taken {
            while !rows.is_empty() {
                let rest = rows.split_off(rows.len().min(MAX_ROWS_A_STATEMENT));
                statements.push(upsert.insert(rows));
                rows = rest;
            }
        }
        statements
    }
}
