//! Which failures are worth another try.

use std::time::Duration;

use super::link::Silence;

const MAX_CONFLICTS: u32 = 30;
const MAX_LOSSES: u32 = 1;

#[derive(Default)]
pub struct Retries {
    conflicts: u32,
    losses: u32,
}

impl Retries {
    /// Whether the work lost a race or its connection, and may be tried again after a pause that
    /// this takes. After a lost connection it may have been committed, so it must check.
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
    Some(error.downcast_ref::<sqlx::Error>()?.as_database_error()?.code()?.into_owned())
}

/// PostgreSQL's serialization failure and deadlock. It may also report a lost race as the unique or
/// foreign key that it broke.
fn is_conflict(error: &anyhow::Error) -> bool {
    matches!(code(error).as_deref(), Some("40001" | "40P01" | "23505" | "23503"))
}

/// The connection broke, went silent, was ended or refused by the server, or leads to what is now a standby.
pub fn is_lost(error: &anyhow::Error) -> bool {
    error.is::<Silence>()
        || matches!(error.downcast_ref(), Some(sqlx::Error::Io(_) | sqlx::Error::Protocol(_)))
        || code(error).is_some_and(|code| means_a_lost_connection(&code))
}

/// PostgreSQL's class 08 is trouble with a connection. The others are a shutdown, a crash, a server that
/// is still starting, an idle session's or transaction's timeout, and a standby's refusal to write.
fn means_a_lost_connection(code: &str) -> bool {
    code.starts_with("08")
        || matches!(code, "57P01" | "57P02" | "57P03" | "57P05" | "25P03" | "25006")
}

/// The database cannot store anything now, whatever it is asked: it is away, locked, read-only or
/// out of room.
pub fn is_an_outage(error: &anyhow::Error) -> bool {
    let sqlite = |code: &str| {
        code.parse::<u32>().is_ok_and(|code| matches!(code & 0xff, 5 | 8 | 10 | 11 | 13 | 14))
    };
    let postgres = |code: &str| code.starts_with("53") || code.starts_with("58") || code == "42501";
    is_lost(error)
        || code(error)
            .is_some_and(|code| if code.len() == 5 { postgres(&code) } else { sqlite(&code) })
}
