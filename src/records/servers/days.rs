//! The end of a server's day.
//!
//! It is announced once, by a job just after midnight or before the new day's first move there,
//! whichever comes first. So nothing has changed since midnight, however late that is.

use anyhow::Result;

use super::blocks;
use crate::calendar::{Day, Time};
use crate::db::{rows, sql};
use crate::engine::{Tx, jobs};
use crate::ids::ServerId;

pub const MIDNIGHT: &str = "server.midnight";
/// Servers whose work falls on the same hour begin it within this many seconds, not all at once.
const SPREAD: i64 = 300;

/// This event says that a day is over. While it is heard, the time is that day's last second. After
/// a longer outage, only the latest day ends.
pub struct DayEnded {
    pub server: ServerId,
}

rows! {
    struct Awaited { day: Day }
}

/// Returns the moment, shortly after a full hour, at which this server's work begins.
pub fn spread(time: Time, server: ServerId) -> Time {
    // A Discord id counts milliseconds above its lowest 22 bits.
    Time(time.0 + (server.0 >> 22) % SPREAD)
}

/// Asks for the next [`DayEnded`] of this server. A listener that needs another must ask again.
pub async fn await_the_end(tx: &mut Tx, server: ServerId) -> Result<()> {
    // A day's last second already belongs to the next day's wait.
    let day = Time(tx.now.0 + 1).day();
    let insert = "INSERT INTO awaited_days (server_id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    if tx.execute(sql!(insert, server, day)).await? > 0 {
        jobs::schedule(tx, MIDNIGHT, server.0, spread(day.end(), server));
    }
    Ok(())
}

/// Ends the awaited day if it is over.
pub async fn catch_up(tx: &mut Tx, server: ServerId) -> Result<()> {
    let today = tx.today();
    let over = "SELECT day FROM awaited_days WHERE server_id = $1 AND day < $2";
    if !tx.exists(sql!(over, server, today)).await? {
        return Ok(());
    }
    tx.execute(sql!("DELETE FROM awaited_days WHERE server_id = $1", server)).await?;
    if blocks::is_banned(tx, server).await? {
        return await_the_end(tx, server).await;
    }
    let (now, venue) = (tx.now, tx.venue);
    tx.now = Time(today.start().0 - 1);
    tx.emit(DayEnded { server }).await?;
    (tx.now, tx.venue) = (now, venue);
    Ok(())
}

pub(super) async fn run_at_midnight(tx: &mut Tx, server: i64) -> Result<()> {
    let server = ServerId(server);
    catch_up(tx, server).await?;
    // This job has come early if a clock was ahead. Tomorrow may be awaited because today has ended
    // already, but no later day can be right.
    let today = tx.today();
    let awaited = "UPDATE awaited_days SET day = CASE WHEN day > $2 + 1 THEN $2 ELSE day END
        WHERE server_id = $1 RETURNING day";
    if let Some(Awaited { day }) = tx.returning(sql!(awaited, server, today)).await?.pop() {
        jobs::schedule(tx, MIDNIGHT, server.0, spread(day.end(), server));
    }
    Ok(())
}
