//! Saves trips to the database: moves that share a transaction read their players' rows in one
//! statement, and none reads the same rows twice.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cell::{Cell, Row};
use super::statement::Statement;
use crate::ids::PlayerId;

/// More than share a commit. An audit goes through all players with one reader.
const PLAYERS_KEPT: usize = 256;

/// A query for all the rows of some players. Its rows have a `player_id`.
pub struct ByPlayer {
    select: &'static str,
    order: &'static str,
    pub(super) reads_ahead: bool,
}

/// The rows that have been read, for as long as no write can have changed them.
#[derive(Default)]
pub struct ReadAhead {
    /// The players whose moves are likely to ask for what the current one does.
    pub expected: Vec<PlayerId>,
    rows: FxHashMap<PlayerId, Vec<Kept>>,
}

type Kept = (&'static ByPlayer, Arc<[Row]>);

impl ByPlayer {
    /// `select` ends in the column that the players are matched with.
    pub const fn new(select: &'static str) -> Self {
        Self { select, order: "", reads_ahead: true }
    }

    pub const fn ordered(self, order: &'static str) -> Self {
        Self { order, ..self }
    }

    /// For many rows that few moves need, which cost more to bring along than a trip does.
    pub const fn on_demand(self) -> Self {
        Self { reads_ahead: false, ..self }
    }

    pub(super) fn text(&self) -> &'static str {
        self.select
    }

    /// The list is filled up to a power of two, so that few statements serve every size. With one
    /// player it would be an `=`, for which SQLite compiles a join anew on every run.
    pub(super) fn statement(&self, players: &[PlayerId]) -> Statement {
        let list = players.iter().cycle().take(players.len().next_power_of_two().max(2));
        let list = list.map(|&player| player.into()).collect();
        Statement::with_rows(&format!("{} IN", self.select), vec![list], self.order)
    }
}

fn players(cells: &[Cell]) -> impl Iterator<Item = &PlayerId> {
    cells.iter().filter_map(|cell| if let Cell::Player(id) = cell { Some(id) } else { None })
}

impl ReadAhead {
    /// A write changes only the rows of the players that it names, if it names any.
    pub fn note_write(&mut self, params: &[Cell]) {
        if players(params).next().is_none() {
            self.rows.clear();
        }
        players(params).for_each(|player| drop(self.rows.remove(player)));
    }

    pub fn note_row(&mut self, table: &str, row: &[Cell]) {
        for player in players(row) {
            if let Some(kept) = self.rows.get_mut(player) {
                kept.retain(|(query, _)| !query.select.contains(table));
            }
        }
    }

    pub fn find(&self, query: &ByPlayer, player: PlayerId) -> Option<Arc<[Row]>> {
        let (_, rows) =
            self.rows.get(&player)?.iter().find(|(its, _)| std::ptr::eq(*its, query))?;
        Some(Arc::clone(rows))
    }

    pub fn keep(&mut self, query: &'static ByPlayer, player: PlayerId, rows: Arc<[Row]>) {
        if self.rows.len() >= PLAYERS_KEPT {
            self.rows.clear();
        }
        self.rows.entry(player).or_default().push((query, rows));
    }
}
