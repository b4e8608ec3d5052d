//! Work that follows a server's own calendar, such as a post every Friday at eight.
//!
//! A scheduled post runs only where it has been turned on, once for each of its times, and only if the
//! posting policy allows a post. It never makes up for a time that it has missed by much.

use std::time::Duration;

use anyhow::Result;

use super::posting_policy::{self, PostingHistory};
use super::{blocks, days};
use crate::calendar::{Calendar, Day, Time};
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::dice::{ChaCha, Dice, Seed};
use crate::engine::jobs::{self, Job};
use crate::engine::{DbFuture, Extension, Registry, ServerBasics, Tx, Venue};
use crate::ids::ServerId;
use crate::records::servers::days::ZoneChanged;
use crate::schedule::{Schedule, Weekdays};
use crate::words::Text;

/// After an outage that is longer than this, a scheduled post waits for its next time.
const LATEST_START: Duration = Duration::from_hours(2);
/// An invitation is the exception, and may still go out shortly before its event.
const LATEST_INVITATION: Duration = Duration::from_hours(23);
/// A post at varying times comes up to this many minutes after its hour.
const LONGEST_DELAY: u32 = 170;
/// A post that is held up by an earlier event looks again after this long.
const PATIENCE: Duration = Duration::from_mins(15);
const VENUE: &str =
    "SELECT id AS server_id, channel_id, COALESCE(language, setup_language, 'en') AS language
    FROM servers WHERE id = $1";

static SCHEDULED_POSTS: Upsert = Upsert::new(
    "scheduled_posts",
    "server_id, kind",
    "weekdays, hours, last_time, last_day, choice",
);

/// One kind of post that `/setup` can turn on.
#[derive(Clone, Copy)]
pub struct ScheduledPost {
    /// The kind is stored, so it must not change. It is also the kind of the scheduled post's job.
    pub kind: &'static str,
    pub name: fn() -> Text,
    pub about: fn() -> Text,
    pub usual: Schedule,
    pub timing: Timing,
    /// This lists the words among which a manager may choose, such as the games of a game night. The
    /// first is the usual one.
    pub choices: fn(&Registry) -> Vec<(&'static str, Text)>,
    /// The work takes place in the server's chosen channel. It is given the time of its event.
    pub work: for<'a> fn(&'a mut Tx, ServerId, Time) -> DbFuture<'a, Progress>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It runs at most once a day, at an hour that a manager can choose.
    OnTheHour,
    /// It runs some time after each of its hours. A manager can choose how many there are.
    Varying,
    /// It runs a day before an event, to invite the members. A manager can move the event.
    DayAhead,
}

#[derive(PartialEq, Eq)]
pub enum Progress {
    Done,
    /// An earlier event is still open, so the work is tried again while there is time.
    HeldUp,
}

/// This event says that a manager has just turned all of a server's scheduled posts on.
pub struct SetUp {
    pub server: ServerId,
}

rows! {
    struct ScheduleRow {
        weekdays: u32,
        hours: u32,
        /// It runs for no time up to this one.
        last_time: Time,
        /// It last ran on this date, and no change of hour or zone brings that date's post again.
        last_day: Day,
        choice: Option<String>,
    }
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

    pub async fn choice_in(&self, db: &mut Reader, server: ServerId) -> Result<Option<String>> {
        Ok(self.row(db, server).await?.and_then(|row| row.choice))
    }

    pub async fn choose(&self, tx: &mut Tx, server: ServerId, choice: &str) -> Result<()> {
        if let Some(row) = self.row(tx, server).await? {
            self.save(tx, server, &ScheduleRow { choice: Some(choice.to_owned()), ..row });
        }
        Ok(())
    }

    /// Returns when the scheduled post posts next, which is now if it is late but still wanted.
    pub async fn next_in(
        &self,
        db: &mut Reader,
        server: ServerId,
        now: Time,
    ) -> Result<Option<Time>> {
        let Some(row) = self.row(db, server).await? else { return Ok(None) };
        let calendar = ServerBasics::of(db, Some(server)).await?.calendar;
        Ok(self.upcoming(&row, server, now, &calendar).map(|run| run.at.max(now)))
    }

    /// Turns the scheduled post on in the venue's server, or changes its schedule. An event that is
    /// less than a day ahead still gets its invitation.
    pub async fn turn_on(&self, tx: &mut Tx, server: ServerId, schedule: Schedule) -> Result<()> {
        let (weekdays, hours, now) = (schedule.weekdays.0, schedule.hours, tx.now);
        let row = match self.row(tx, server).await? {
            Some(row) if self.timing == Timing::DayAhead => ScheduleRow { weekdays, hours, ..row },
            Some(row) => ScheduleRow { weekdays, hours, last_time: now, ..row },
            None => {
                let last_time = if self.timing == Timing::DayAhead { Time(0) } else { now };
                ScheduleRow { weekdays, hours, last_time, last_day: Day(0), choice: None }
            }
        };
        self.save(tx, server, &row);
        self.plan_the_next_run(tx, server, &row, now);
        Ok(())
    }

    pub async fn turn_off(&self, tx: &mut Tx, server: ServerId) -> Result<()> {
        let delete = "DELETE FROM scheduled_posts WHERE server_id = $1 AND kind = $2";
        tx.execute(sql!(delete, server, self.kind)).await?;
        jobs::cancel(tx, self.kind, server.0).await
    }

    async fn row(&self, db: &mut Reader, server: ServerId) -> Result<Option<ScheduleRow>> {
        let query = "SELECT * FROM scheduled_posts WHERE server_id = $1 AND kind = $2";
        db.first(sql!(query, server, self.kind)).await
    }

    fn save(&self, tx: &mut Tx, server: ServerId, row: &ScheduleRow) {
        tx.put(
            &SCHEDULED_POSTS,
            cells![
                server,
                self.kind,
                row.weekdays,
                row.hours,
                row.last_time,
                row.last_day,
                row.choice.as_deref()
            ],
        );
    }

    /// Returns the runs around `now` that have not taken place, the earliest first.
    fn runs(
        &self,
        row: &ScheduleRow,
        server: ServerId,
        now: Time,
        calendar: &Calendar,
    ) -> Vec<Run> {
        let schedule = match self.timing {
            Timing::OnTheHour | Timing::Varying => row.schedule(),
            Timing::DayAhead => row.schedule().a_day_earlier(),
        };
        let last_day = row.last_day.seen_from(calendar.today(now));
        let mut runs = Vec::new();
        for hour in schedule.around(now, &calendar.zone()) {
            let is_varying = self.timing == Timing::Varying;
            let at = if is_varying { hour.plus(delay(server, hour)) } else { hour };
            if at > row.last_time && (is_varying || calendar.date_at(hour) > last_day) {
                runs.push(Run { hour, at });
            }
        }
        runs
    }

    /// Returns the run whose time has come, unless it is too late for that.
    fn pending(
        &self,
        row: &ScheduleRow,
        server: ServerId,
        now: Time,
        calendar: &Calendar,
    ) -> Option<Run> {
        let patience =
            if self.timing == Timing::DayAhead { LATEST_INVITATION } else { LATEST_START };
        let latest = self.runs(row, server, now, calendar).into_iter().rfind(|run| run.at <= now);
        latest.filter(|run| now <= run.at.plus(patience))
    }

    /// Returns the next run. Only an invitation makes up for a time that has passed.
    fn upcoming(
        &self,
        row: &ScheduleRow,
        server: ServerId,
        now: Time,
        calendar: &Calendar,
    ) -> Option<Run> {
        let is_wanted =
            |run: &Run| self.timing == Timing::DayAhead || now <= days::spread(run.at, server);
        let pending = self.pending(row, server, now, calendar).filter(is_wanted);
        pending
            .or_else(|| self.runs(row, server, now, calendar).into_iter().find(|run| run.at > now))
    }

    /// A run that is late already is tried at `retry`.
    fn plan_the_next_run(&self, tx: &mut Tx, server: ServerId, row: &ScheduleRow, retry: Time) {
        let now = tx.now;
        let due = match self.upcoming(row, server, now, &tx.calendar) {
            Some(run) if run.at > now => days::spread(run.at, server),
            Some(_) => retry,
            // A change of zone can leave a weekly post without a time in the coming week.
            None => now.plus(LATEST_INVITATION),
        };
        jobs::schedule(tx, self.kind, server.0, due);
    }

    async fn run(&self, tx: &mut Tx, server: ServerId) -> Result<()> {
        let Some(mut row) = self.row(tx, server).await? else { return Ok(()) };
        let history = PostingHistory::of(tx, server).await?;
        if history.is_silent() {
            // No job is left, so a silent server costs nothing until a move wakes it.
            return Ok(());
        }
        let now = tx.now;
        if let Some(run) = self.pending(&row, server, now, &tx.calendar)
            && let event = self.event_of(run, &row, &tx.calendar)
            && tx.venue.channel_id.is_some()
            && !blocks::is_banned(tx, server).await?
            && history.has_an_audience(now, self.timing != Timing::Varying)
            && (self.work)(tx, server, event).await? == Progress::Done
        {
            (row.last_time, row.last_day) = (run.at, tx.calendar.date_at(run.hour));
            self.save(tx, server, &row);
            // An invitation does not count as unanswered, or it could hold back the morning post on its
            // event's day.
            if self.timing != Timing::DayAhead {
                posting_policy::await_an_answer(tx, server).await?;
            }
        }
        self.plan_the_next_run(tx, server, &row, now.plus(PATIENCE));
        Ok(())
    }

    fn event_of(&self, run: Run, row: &ScheduleRow, calendar: &Calendar) -> Time {
        match self.timing {
            Timing::OnTheHour | Timing::Varying => run.hour,
            Timing::DayAhead => {
                row.schedule().next_after(run.hour, &calendar.zone()).unwrap_or(run.hour)
            }
        }
    }
}

/// One time of a scheduled post. It is `at` that time, for the `hour` in its schedule.
#[derive(Clone, Copy)]
struct Run {
    hour: Time,
    at: Time,
}

/// The delay follows from the server and the hour, so it need not be stored.
fn delay(server: ServerId, hour: Time) -> Duration {
    let seed = Seed::from_number((server.0 ^ hour.0).cast_unsigned());
    Duration::from_mins(ChaCha::new(seed).roll(0..=LONGEST_DELAY).into())
}

/// Works out anew when each of the scheduled posts in the venue's server runs next.
async fn reschedule(tx: &mut Tx, server: ServerId) -> Result<()> {
    for scheduled_post in tx.registry.all::<ScheduledPost>() {
        if let Some(row) = scheduled_post.row(tx, server).await? {
            scheduled_post.plan_the_next_run(tx, server, &row, tx.now);
        }
    }
    Ok(())
}

pub(super) async fn hear_new_zone(tx: &mut Tx, changed: &ZoneChanged) -> Result<()> {
    reschedule(tx, changed.server).await
}

pub async fn is_on(db: &mut Reader, server: ServerId, kind: &'static str) -> Result<bool> {
    db.exists(sql!(
        "SELECT kind FROM scheduled_posts WHERE server_id = $1 AND kind = $2",
        server,
        kind
    ))
    .await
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
        tx.move_to(Venue { server_id: Some(server), ..tx.venue }).await?;
        reschedule(tx, server).await?;
    }
    Ok(())
}
