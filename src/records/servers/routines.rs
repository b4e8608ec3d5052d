//! Work that follows a server's own calendar, such as a post every Friday at eight.
//!
//! A routine runs only where it has been turned on, once for each of its times, and never makes up
//! for a time that it has missed by much.

use std::time::Duration;

use anyhow::{Context, Result};

use super::settings::ServerSettings;
use crate::calendar::Time;
use crate::db::{Reader, Shape, cells, rows, sql};
use crate::engine::jobs::{self, Job};
use crate::engine::{Later, Part, Registry, Tx};
use crate::ids::ServerId;
use crate::schedule::{Schedule, Weekdays};

/// After an outage that is longer than this, a routine waits for its next time.
const LATEST_START: Duration = Duration::from_hours(2);
const VENUE: &str = "SELECT id AS server_id, channel_id, COALESCE(language, 'en') AS language
    FROM servers WHERE id = $1";

static ROUTINES: Shape = Shape::new("routines", "server_id, kind", "weekdays, hour, last_time");

#[derive(Clone, Copy)]
pub struct Routine {
    /// The kind is stored, so it must not change. It is also the kind of the routine's job.
    pub kind: &'static str,
    /// The work takes place in the server's chosen channel.
    pub work: for<'a> fn(&'a mut Tx, ServerId) -> Later<'a, ()>,
}

rows! {
    struct RoutineRow { weekdays: u32, hour: u32, last_time: Time }
}

impl Part for Routine {
    fn add_to(self, registry: &mut Registry) {
        let work = async move |tx: &mut Tx, server: i64| self.run(tx, ServerId(server)).await;
        registry.add(Job { venue: Some(VENUE), ..Job::new(self.kind, None, work) });
        registry.add(self);
    }
}

impl RoutineRow {
    fn schedule(&self) -> Schedule {
        Schedule { weekdays: Weekdays(self.weekdays), hour: self.hour }
    }
}

impl Routine {
    /// Turns the routine on in a server, or changes its schedule. The first run is at the next
    /// scheduled time.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests have a routine"))]
    pub async fn turn_on(&self, tx: &mut Tx, server: ServerId, schedule: Schedule) -> Result<()> {
        let zone = ServerSettings::of(tx, Some(server)).await?.zone();
        let next = schedule.next_after(tx.now, &zone).context("a schedule has no weekday")?;
        self.save(tx, server, schedule, tx.now, next);
        Ok(())
    }

    async fn row(&self, db: &mut Reader, server: ServerId) -> Result<Option<RoutineRow>> {
        let query = "SELECT * FROM routines WHERE server_id = $1 AND kind = $2";
        db.first(sql!(query, server, self.kind)).await
    }

    fn save(&self, tx: &mut Tx, server: ServerId, schedule: Schedule, last: Time, next: Time) {
        tx.put(&ROUTINES, cells![server, self.kind, schedule.weekdays.0, schedule.hour, last]);
        jobs::schedule(tx, self.kind, server.0, next);
    }

    async fn run(&self, tx: &mut Tx, server: ServerId) -> Result<()> {
        let Some(row) = self.row(tx, server).await? else { return Ok(()) };
        let zone = ServerSettings::of(tx, Some(server)).await?.zone();
        let schedule = row.schedule();
        let latest = schedule.latest_until(tx.now, &zone).context("a schedule has no weekday")?;
        let next = schedule.next_after(tx.now, &zone).context("a schedule has no weekday")?;
        self.save(tx, server, schedule, latest, next);
        if latest > row.last_time && tx.now <= latest.plus(LATEST_START) {
            (self.work)(tx, server).await?;
        }
        Ok(())
    }
}
