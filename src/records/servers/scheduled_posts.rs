//! Work that follows a server's own calendar, such as a post every Friday at eight.
//!
//! A scheduled post runs only where it has been turned on, once for each of its times, and only if the
//! posting policy allows a post. It never makes up for a time that it has missed by much.

use std::time::Duration;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;

use super::posting_policy::{self, PostingHistory};
use super::settings::ServerSettings;
use super::{blocks, days};
use crate::calendar::Time;
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::jobs::{self, Job};
use crate::engine::{DbFuture, Extension, Registry, Tx};
use crate::ids::ServerId;
use crate::schedule::{Schedule, Weekdays};
use crate::words::Text;

/// After an outage that is longer than this, a scheduled post waits for its next time.
const LATEST_START: Duration = Duration::from_hours(2);
/// An invitation is the exception, and may still go out shortly before its event.
const LATEST_INVITATION: Duration = Duration::from_hours(21);
const VENUE: &str =
    "SELECT id AS server_id, channel_id, COALESCE(language, setup_language, 'en') AS language
    FROM servers WHERE id = $1";

static SCHEDULED_POSTS: Upsert =
    Upsert::new("scheduled_posts", "server_id, kind", "weekdays, hours, last_time");

/// One kind of post that `/setup` can turn on.
#[derive(Clone, Copy)]
pub struct ScheduledPost {
    /// The kind is stored, so it must not change. It is also the kind of the scheduled post's job.
    pub kind: &'static str,
    pub name: fn() -> Text,
    pub about: fn() -> Text,
    pub usual: Schedule,
    pub timing: Timing,
    /// The work takes place in the server's chosen channel. It is given the time of its event.
    pub work: for<'a> fn(&'a mut Tx, ServerId, Time) -> DbFuture<'a, ()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It runs at its usual times, which no manager can change.
    Fixed,
    /// It runs a day before an event, to invite the members. A manager can move the event.
    DayAhead,
}

/// This event says that a manager has just turned all of a server's scheduled posts on.
pub struct SetUp {
    pub server: ServerId,
}

rows! {
    struct ScheduleRow { weekdays: u32, hours: u32, last_time: Time }
}

impl Extension for ScheduledPost {
    fn add_to(self, registry: &mut Registry) {
        let work = async move |tx: &mut Tx, server: i64| self.run(tx, ServerId(server)).await;
        registry.add(Job { venue: Some(VENUE), ..Job::new(self.kind, None, work) });
        registry.add(self);
    }
}

impl ScheduleRow {
    fn schedule(&self) -> Schedule {
        Schedule { weekdays: Weekdays(self.weekdays), hours: self.hours }
    }
}

impl ScheduledPost {
    /// Returns `None` where the scheduled post is off.
    pub async fn schedule_in(&self, db: &mut Reader, server: ServerId) -> Result<Option<Schedule>> {
        Ok(self.row(db, server).await?.map(|row| row.schedule()))
    }

    /// Turns the scheduled post on in a server, or changes its schedule. The first run is at the next
    /// scheduled time.
    pub async fn turn_on(&self, tx: &mut Tx, server: ServerId, schedule: Schedule) -> Result<()> {
        let zone = ServerSettings::zone_of(tx, server).await?;
        let now = tx.now;
        let row =
            ScheduleRow { weekdays: schedule.weekdays.0, hours: schedule.hours, last_time: now };
        self.save(tx, server, &row);
        self.schedule_next_run(tx, server, &row, &zone)
    }

    pub async fn turn_off(&self, tx: &mut Tx, server: ServerId) -> Result<()> {
        let delete = "DELETE FROM scheduled_posts WHERE server_id = $1 AND kind = $2";
        tx.execute(sql!(delete, server, self.kind)).await?;
        jobs::cancel(tx, self.kind, server.0).await
    }

    /// Returns the times at which the scheduled post posts, given the times of its events.
    pub fn runs(&self, schedule: Schedule) -> Schedule {
        match self.timing {
            Timing::Fixed => schedule,
            Timing::DayAhead => schedule.a_day_earlier(),
        }
    }

    async fn row(&self, db: &mut Reader, server: ServerId) -> Result<Option<ScheduleRow>> {
        let query = "SELECT * FROM scheduled_posts WHERE server_id = $1 AND kind = $2";
        db.first(sql!(query, server, self.kind)).await
    }

    fn save(&self, tx: &mut Tx, server: ServerId, row: &ScheduleRow) {
        tx.put(&SCHEDULED_POSTS, cells![server, self.kind, row.weekdays, row.hours, row.last_time]);
    }

    /// Returns the scheduled post's latest time, if it has not run for that time and it is not too late.
    fn pending(&self, row: &ScheduleRow, now: Time, zone: &TimeZone) -> Option<Time> {
        let patience = match self.timing {
            Timing::Fixed => LATEST_START,
            Timing::DayAhead => LATEST_INVITATION,
        };
        let latest = self.runs(row.schedule()).latest_until(now, zone);
        latest.filter(|&latest| latest > row.last_time && now <= latest.plus(patience))
    }

    fn schedule_next_run(
        &self,
        tx: &mut Tx,
        server: ServerId,
        row: &ScheduleRow,
        zone: &TimeZone,
    ) -> Result<()> {
        let next = self.runs(row.schedule()).next_after(tx.now, zone);
        let due = days::spread(next.context("a schedule has no time")?, server);
        jobs::schedule(tx, self.kind, server.0, due);
        Ok(())
    }

    async fn run(&self, tx: &mut Tx, server: ServerId) -> Result<()> {
        let Some(mut row) = self.row(tx, server).await? else { return Ok(()) };
        let history = PostingHistory::of(tx, server).await?;
        if history.is_silent() {
            // No job is left, so a silent server costs nothing until a move wakes it.
            return Ok(());
        }
        let zone = ServerSettings::zone_of(tx, server).await?;
        let is_an_invitation = self.timing == Timing::DayAhead;
        if let Some(time) = self.pending(&row, tx.now, &zone)
            && tx.venue.channel_id.is_some()
            && !blocks::is_banned(tx, server).await?
            && history.has_an_audience(tx.now, is_an_invitation)
        {
            row.last_time = time;
            self.save(tx, server, &row);
            let event = if is_an_invitation {
                row.schedule().next_after(time, &zone).unwrap_or(time)
            } else {
                time
            };
            (self.work)(tx, server, event).await?;
            posting_policy::await_an_answer(tx, server).await?;
        }
        self.schedule_next_run(tx, server, &row, &zone)
    }
}

/// Works out anew when each of a server's scheduled posts runs next, as a new time zone requires.
pub async fn reschedule(tx: &mut Tx, server: ServerId) -> Result<()> {
    let zone = ServerSettings::zone_of(tx, server).await?;
    for scheduled_post in tx.registry.all::<ScheduledPost>() {
        if let Some(row) = scheduled_post.row(tx, server).await? {
            scheduled_post.schedule_next_run(tx, server, &row, &zone)?;
            let now = tx.now;
            let is_an_invitation = scheduled_post.timing == Timing::DayAhead;
            let is_wanted = |time: Time| is_an_invitation || now <= days::spread(time, server);
            if scheduled_post.pending(&row, now, &zone).is_some_and(is_wanted) {
                jobs::schedule(tx, scheduled_post.kind, server.0, now);
            }
        }
    }
    Ok(())
}

pub async fn is_any_on(db: &mut Reader, server: ServerId) -> Result<bool> {
    let any = "SELECT kind FROM scheduled_posts WHERE server_id = $1 LIMIT 1";
    db.exists(sql!(any, server)).await
}

/// Notes that somebody is still there.
pub async fn hear_an_answer(tx: &mut Tx, server: ServerId) -> Result<()> {
    let now = tx.now;
    let was_left_alone = !PostingHistory::of(tx, server).await?.has_an_audience(now, true);
    let answer = "UPDATE servers SET unanswered = 0 WHERE id = $1 AND unanswered > 0";
    tx.execute(sql!(answer, server)).await?;
    if was_left_alone {
        reschedule(tx, server).await?;
    }
    Ok(())
}
