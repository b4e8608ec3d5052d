//! The one way in which processes divide stored work, and try it again.
//!
//! A row of work is ready once both its `due` and its `not_before` have come. A process leases it by
//! moving `not_before` on. If the process dies, the lease runs out and another takes the row.

use std::time::Duration;

use anyhow::Result;

use crate::calendar::Time;
use crate::db::{Cell, Db, FromRow, Statement, Writer, cells};

pub const LEASE: Duration = Duration::from_secs(20);
/// This is the longest wait that a channel's slow mode can ask for.
const LONGEST_TOLD_WAIT: Duration = Duration::from_hours(6);

/// A table of work, which has the columns `due`, `not_before` and `attempts`.
pub struct WorkTable {
    pub name: &'static str,
    /// These columns are the primary key.
    pub key: &'static str,
    /// A lease also makes these assignments, each of which follows a comma. `$1` is the time.
    pub on_lease: &'static str,
    /// The wait after a failed attempt begins with this, and doubles up to `longest_wait`.
    pub first_wait: Duration,
    pub longest_wait: Duration,
}

impl WorkTable {
    /// Leases rows that are ready, and returns them in no order. `choice` goes on from the query's
    /// `WHERE`, and must limit the rows. It calls the table `work`, and its own parameters begin at `$2`.
    pub async fn lease<T: FromRow>(&self, db: &Db, now: Time, choice: Statement) -> Result<Vec<T>> {
        let Self { name, key, on_lease, .. } = self;
        let ready = || {
            let ready =
                format!("SELECT {key} FROM {name} AS work WHERE due <= $1 AND not_before <= $1");
            let params = [cells![now], choice.params.clone()].concat();
            Statement::built(format!("{ready} {}", choice.sql), params)
        };
        // Most of the time there is nothing to do, and a look costs no commit.
        if !db.reader().await?.exists(ready()).await? {
            return Ok(Vec::new());
        }
        let seconds = LEASE.as_secs();
        let changes = format!("not_before = $1 + {seconds}, attempts = attempts + 1 {on_lease}");
        db.update_unlocked(&format!("{name} SET {changes} WHERE ({key}) IN"), ready()).await
    }

    /// Returns when to try again after this many attempts, unless Discord has said how long to wait.
    pub fn next_attempt(&self, now: Time, attempts: u32, told: Option<Duration>) -> Time {
        let backoff = self.first_wait * (1 << attempts.saturating_sub(1).min(16));
        // Stored times have whole seconds, so one more makes sure that Discord's wait is over.
        let told = told.map(|wait| wait.min(LONGEST_TOLD_WAIT) + Duration::from_secs(1));
        now.plus(told.unwrap_or(backoff.min(self.longest_wait)))
    }

    pub async fn put_off(&self, db: &mut Writer, key: Vec<Cell>, until: Time) -> Result<()> {
        let last = key.len() + 1;
        let head = format!("UPDATE {} SET not_before = ${last} WHERE ({}) =", self.name, self.key);
        let mut update = Statement::with_rows(&head, vec![key], "");
        update.params.push(until.into());
        db.execute(update).await?;
        Ok(())
    }
}
