//! Saves round trips to the database: moves that share a transaction read their players' rows in one
//! statement, and none reads the same rows twice.
//!
//! The kept rows cannot go stale. A query here is built from the names of its tables, so it reads
//! no other table, and every write drops what was read from the table that it changes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cell::Row;
use super::statement::Statement;
use crate::ids::PlayerId;

/// This is more players than ever share a commit. A limit is needed because an audit goes through
/// all players with one reader.
const PLAYERS_KEPT: usize = 256;

/// A query for all of a player's rows in one or two tables that have a `player_id`.
pub struct ByPlayer {
    table: &'static str,
    joined: Option<&'static str>,
    columns: &'static str,
    order: &'static str,
    is_summed_up: bool,
}

/// The rows that have been read, for as long as no write can have changed them.
#[derive(Default)]
pub struct ReadAhead {
    /// These players' moves are likely to ask for the same rows as the current move.
    pub expected: Vec<PlayerId>,
    rows: FxHashMap<PlayerId, Vec<Kept>>,
}

type Kept = (&'static ByPlayer, Arc<[Row]>);

impl ByPlayer {
    pub const fn new(table: &'static str) -> Self {
        Self { table, joined: None, columns: "*", order: "player_id", is_summed_up: false }
    }

    /// Adds the player's rows in a second table, in the order of one of its columns.
    pub const fn joining(self, table: &'static str, order: &'static str) -> Self {
        Self { joined: Some(table), order, ..self }
    }

    /// The list must include `player_id`.
    pub const fn with_columns(self, columns: &'static str) -> Self {
        Self { columns, ..self }
    }

    /// Makes one row of all a player's rows, which costs far less to fetch than many small ones.
    pub const fn summed_up_as(self, columns: &'static str) -> Self {
        Self { columns, is_summed_up: true, ..self }
    }

    pub(super) fn reads(&self, table: &str) -> bool {
        self.table == table || self.joined == Some(table)
    }

    pub(super) fn statement(&self, players: &[PlayerId]) -> Statement {
        let Self { table, columns, order, .. } = self;
        let join = match self.joined {
            Some(joined) => format!(" LEFT JOIN {joined} USING (player_id)"),
            None => String::new(),
        };
        let head = format!("SELECT {columns} FROM {table}{join} WHERE player_id");
        let verb = if self.is_summed_up { "GROUP" } else { "ORDER" };
        Statement::for_players(&head, players, &format!("{verb} BY {order}"))
    }
}

impl ReadAhead {
    /// Drops what was read from a table for `owner`, or for all players if `owner` is `None`.
    pub fn forget(&mut self, table: &str, owner: Option<PlayerId>) {
        let forget = |kept: &mut Vec<Kept>| kept.retain(|(query, _)| !query.reads(table));
        match owner {
            Some(player) => {
                if let Some(kept) = self.rows.get_mut(&player) {
                    forget(kept);
                }
            }
            None => {
                for kept in self.rows.values_mut() {
                    forget(kept);
                }
            }
        }
    }

    /// Drops the rows that a statement may change. An insert or update changes only the first table
    /// that it names, but a delete may cascade to any table.
    pub fn note_statement(&mut self, sql: &str) {
        let rest = sql.strip_prefix("INSERT INTO ").or(sql.strip_prefix("UPDATE "));
        match rest.and_then(|rest| rest.split_whitespace().next()) {
            Some(table) => self.forget(table, None),
            None => self.rows.clear(),
        }
    }

    pub fn find(&self, query: &ByPlayer, player: PlayerId) -> Option<Arc<[Row]>> {
        let kept = self.rows.get(&player)?;
        let (_, rows) = kept.iter().find(|(kept_query, _)| std::ptr::eq(*kept_query, query))?;
        Some(Arc::clone(rows))
    }

    pub fn keep(&mut self, query: &'static ByPlayer, player: PlayerId, rows: Arc<[Row]>) {
        if self.rows.len() >= PLAYERS_KEPT {
            self.rows.clear();
        }
        self.rows.entry(player).or_default().push((query, rows));
    }
}
