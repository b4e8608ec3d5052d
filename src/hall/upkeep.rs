//! What must happen whether or not anyone presses anything.

use std::time::Duration;

use anyhow::Result;

use super::offers;
use crate::books::{challenges, fights};
use crate::calendar::Time;
use crate::db::{Conn, sql};

/// Far longer than Discord keeps an interaction alive, which is 15 minutes.
const RECEIPTS_KEPT: Duration = Duration::from_hours(1);
/// A sweep holds up moves, so it works in small portions.
const CHALLENGES_A_SWEEP: usize = 50;
const ROWS_A_SWEEP: usize = 1000;

pub struct Swept {
    pub more_to_do: bool,
}

pub async fn sweep(db: &mut Conn, now: Time) -> Result<Swept> {
    let expired = challenges::expired(db, now, CHALLENGES_A_SWEEP).await?;
    for challenge in &expired {
        offers::call_off(db, now, challenge).await?;
    }
    let mut more_to_do = expired.len() == CHALLENGES_A_SWEEP;
    for prune in [
        // Ids rise with time, so the oldest receipts come first and need no index of their own.
        sql!(
            "DELETE FROM receipts WHERE at < $1 AND id IN (SELECT id FROM receipts ORDER BY id LIMIT $2)",
            now.minus(RECEIPTS_KEPT),
            ROWS_A_SWEEP
        ),
        sql!(
            "DELETE FROM fights WHERE id IN (SELECT id FROM fights WHERE at < $1 LIMIT $2)",
            now.minus(Duration::from_hours(24 * fights::KEPT_DAYS)),
            ROWS_A_SWEEP
        ),
        sql!(
            "DELETE FROM cup_points WHERE (player_id, server_id, week) IN
                 (SELECT player_id, server_id, week FROM cup_points WHERE week < $1 LIMIT $2)",
            now.day().week().0 - 1,
            ROWS_A_SWEEP
        ),
        sql!("DELETE FROM departures WHERE day < $1", now.day()),
    ] {
        more_to_do |= db.changes(prune).await? >= ROWS_A_SWEEP as u64;
    }
    Ok(Swept { more_to_do })
}
