//! The end of a server's day.
//!
//! It is announced once, by a job just after midnight or before the new day's first move there,
//! whichever comes first. So nothing has changed since midnight, however late that is.

use anyhow::Result;

use super::blocks;
use crate::calendar::{Calendar, Day, Time};
use crate::db::{rows, sql};
use crate::engine::{Caller, Outcome, Tx, Venue, jobs};
use crate::ids::ServerId;
use crate::records::servers::settings::{ServerSettings, managed_server};

pub const MIDNIGHT: &str = "server.midnight";
/// Servers whose work falls on the same hour begin it within this many seconds, not all at once.
const SPREAD: i64 = 300;

/// This event says that a day is over. While it is heard, the time is that day's last second. After
/// a longer outage, only the latest day ends.
pub struct DayEnded {
    pub server: ServerId,
}

/// This event says that a server's days now turn at another time.
pub struct ZoneChanged {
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

/// Asks for the next [`DayEnded`] of the venue's server. A listener that needs another must ask again.
pub async fn await_the_end(tx: &mut Tx, server: ServerId) -> Result<()> {
    // A day's last second already belongs to the next day's wait.
    let day = tx.calendar.today(Time(tx.now.0 + 1));
    let insert = "INSERT INTO awaited_days (server_id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    if tx.execute(sql!(insert, server, day)).await? > 0 {
        jobs::schedule(tx, MIDNIGHT, server.0, spread(tx.calendar.end_of(day), server));
    }
    Ok(())
}

/// Ends the awaited day of the venue's server, if that day is over.
pub async fn catch_up(tx: &mut Tx, server: ServerId) -> Result<()> {
    let today = tx.server_day();
    let over = "SELECT day FROM awaited_days WHERE server_id = $1 AND day < $2";
    if !tx.exists(sql!(over, server, today)).await? {
        return Ok(());
    }
    tx.execute(sql!("DELETE FROM awaited_days WHERE server_id = $1", server)).await?;
    if blocks::is_banned(tx, server).await? {
        return await_the_end(tx, server).await;
    }
    let (now, venue, calendar) = (tx.now, tx.venue, tx.calendar.clone());
    // After a change of zone, a day may have ended at another time than midnight.
    let end = calendar.start_of(today).min(now);
    tx.now = Time(end.0 - 1);
    tx.calendar = Calendar { kept_day: today.plus(-1), kept_until: end, ..calendar.clone() };
    tx.emit(DayEnded { server }).await?;
    (tx.now, tx.venue, tx.calendar) = (now, venue, calendar);
    Ok(())
}

/// Ends the awaited day, or else waits for its end anew. A clock may have been ahead, or the zone may
/// have changed.
pub(super) async fn keep_watch(tx: &mut Tx, server: i64) -> Result<()> {
    let server = ServerId(server);
    tx.move_to(Venue { server_id: Some(server), ..tx.venue }).await?;
    catch_up(tx, server).await?;
    // Tomorrow may be awaited because today has ended already, but no later day can be right.
    let today = tx.server_day();
    let awaited = "UPDATE awaited_days SET day = CASE WHEN day > $2 + 1 THEN $2 ELSE day END
        WHERE server_id = $1 RETURNING day";
    if let Some(Awaited { day }) = tx.returning(sql!(awaited, server, today)).await?.pop() {
        jobs::schedule(tx, MIDNIGHT, server.0, spread(tx.calendar.end_of(day), server));
    }
    Ok(())
}

/// Moves the venue's server to another zone. Its day never goes back or ends early.
pub async fn change_zone(tx: &mut Tx, me: &Caller, zone: String) -> Outcome<()> {
    let server = managed_server(me)?;
    let calendar = if tx.calendar.zone_name.is_none() {
        // The days so far were a guess, so the first zone may correct the date, within the cup's week.
        Calendar { kept_day: tx.server_day().week().monday(), ..Calendar::in_zone(Some(zone)) }
    } else {
        tx.calendar.moved_to(zone, tx.now)
    };
    tx.calendar = calendar.clone();
    ServerSettings::change(tx, me, |settings| {
        settings.timezone = calendar.zone_name;
        settings.kept_day = calendar.kept_day;
        settings.kept_until = calendar.kept_until;
    })
    .await?;
    keep_watch(tx, server.0).await?;
    Ok(tx.emit(ZoneChanged { server }).await?)
}
