//! Decides which failures are worth another try.

use std::time::Duration;

use super::conflict_keys::ConflictKeys;
use super::connection::Silence;

const MAX_CONFLICTS: u32 = 30;
const MAX_LOSSES: u32 = 1;

#[derive(Default)]
pub struct Retries {
    conflicts: u32,
    losses: u32,
    pub(super) keys: ConflictKeys,
}

impl Retries {
    /// Returns whether the work may be tried again, because it lost a race or its connection. After
    /// a lost race, this pauses first. After a lost connection, the work may have been committed,
    /// so the next try must check for that.
    pub async fn wait_after(&mut self, error: &anyhow::Error) -> bool {
        if is_lost(error) {
            self.losses += 1;
            return self.losses <= MAX_LOSSES;
        }
        self.conflicts += 1;
        if !is_conflict(error) || self.conflicts >= MAX_CONFLICTS {
            return false;
        }
        let pause = rand::random_range(0..=1 << self.conflicts.min(7));
        tokio::time::sleep(Duration::from_millis(pause)).await;
        true
    }
}

fn code(error: &anyhow::Error) -> Option<String> {
    let database_error = error.downcast_ref::<sqlx::Error>()?.as_database_error()?;
    Some(database_error.code()?.into_owned())
}

/// Recognizes PostgreSQL's serialization failure and deadlock.
pub fn is_conflict(error: &anyhow::Error) -> bool {
    matches!(code(error).as_deref(), Some("40001" | "40P01"))
}

/// Returns whether the connection broke, went silent, was ended or refused by the server, or leads
/// to a server that has become a standby.
pub fn is_lost(error: &anyhow::Error) -> bool {
    error.is::<Silence>()
        || matches!(error.downcast_ref(), Some(sqlx::Error::Io(_) | sqlx::Error::Protocol(_)))
        || code(error).is_some_and(|code| means_a_lost_connection(&code))
}

/// PostgreSQL's class 08 is trouble with a connection. The other codes mean a shutdown, a crash, a
/// server that is still starting, an idle session's or transaction's timeout, and a standby's
/// refusal to write.
fn means_a_lost_connection(code: &str) -> bool {
    code.starts_with("08")
        || matches!(code, "57P01" | "57P02" | "57P03" | "57P05" | "25P03" | "25006")
}

/// Returns whether the database cannot store anything at the moment, because it is unreachable,
/// locked, read-only or out of room.
pub fn is_an_outage(error: &anyhow::Error) -> bool {
    if is_lost(error) {
        return true;
    }
    let Some(code) = code(error) else { return false };
    let is_from_postgres = code.len() == 5;
    if is_from_postgres {
        // These mean a lack of resources, a system error and a missing privilege.
        code.starts_with("53") || code.starts_with("58") || code == "42501"
    } else {
        // These are SQLite's BUSY, READONLY, IOERR, CORRUPT, FULL and CANTOPEN.
        code.parse::<u32>().is_ok_and(|code| matches!(code & 0xff, 5 | 8 | 10 | 11 | 13 | 14))
    }
}
