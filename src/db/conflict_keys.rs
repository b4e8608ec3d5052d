//! Keeps PostgreSQL's transactions serializable, without conflicts between unrelated players.
//!
//! PostgreSQL's own serializable mode watches whole index pages, so any two transactions that use a
//! small table conflict. We use its snapshots instead, which make two updates of one row conflict.
//! A transaction then writes a row in `conflict_keys` for each player and server that its statements name,
//! and for each row of a shared table that it reads or puts. So two transactions with a common key never
//! overlap, even if one of them only reads.
//!
//! A job that prunes old rows claims no key, and a `put` does not conflict with its DELETE. So a
//! `put` may bring back a row that was just pruned, until the job prunes it again.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::write_buffer::Upsert;

/// Ids share a key if they have the same remainder, which bounds the table.
const KEY_COUNT: i64 = 1_000_003;

pub static CONFLICT_KEYS: Upsert = Upsert::new("conflict_keys", "id", "taken");

/// The keys that a piece of work has asked for, over all its attempts.
#[derive(Clone, Default)]
pub struct ConflictKeys(Arc<Mutex<BTreeSet<i64>>>);

impl ConflictKeys {
    /// Returns the key of an id, unless it has been asked for before. The id 0 stands for nobody.
    pub fn add(&self, id: i64) -> Option<i64> {
        let key = id.rem_euclid(KEY_COUNT);
        if id != 0 && self.lock().insert(key) { Some(key) } else { None }
    }

    pub fn all(&self) -> Vec<i64> {
        self.lock().iter().copied().collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeSet<i64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
