//! Work that is due at a time, stored with the change that calls for it. Each job runs once, in a
//! transaction of its own, in whichever process gets to it first.
//!
//! Whoever moves a deadline schedules its job again, so a job that runs need not ask the clock whether
//! it is due. It may run late, so it takes the time that it is for from its subject.

use std::time::Duration;

use anyhow::Result;

use super::registry::{DbFuture, impl_extension};
use super::tx::{FrontEnd, Tx};
use crate::calendar::Time;
use crate::db::{Reader, Statement, Upsert, cells, sql};

/// Two machines' clocks may differ by this much, without either counting as wrong.
pub const CLOCK_SLACK: Duration = Duration::from_mins(10);
pub const CLOCK_TICK: Duration = Duration::from_mins(10);
/// One tick moves the trusted time forward by at most this much, which limits the harm that a wrong
/// clock can do.
const LONGEST_STRIDE: Duration = Duration::from_hours(6);
const ROWS_A_PRUNING: usize = 500;

static JOBS: Upsert =
    Upsert::new("jobs", "kind, thing", "due, attempts, not_before, stored_at, front_end");
static CLOCK: Upsert = Upsert::new("clock", "id", "trusted");

type Work = Box<dyn for<'a> Fn(&'a mut Tx, i64) -> DbFuture<'a, ()> + Send + Sync>;

pub struct Job {
    /// The kind is stored, so it must not change.
    pub kind: &'static str,
    /// This is set for a job that repeats for ever.
    pub period: Option<Duration>,
    /// This query finds the venue of the thing `$1`, where the job then takes place.
    pub venue: Option<&'static str>,
    pub work: Work,
}

impl_extension!(Job: kind);

impl Job {
    pub fn new(
        kind: &'static str,
        period: Option<Duration>,
        work: impl AsyncFn(&mut Tx, i64) -> Result<()> + Copy + Send + Sync + 'static,
    ) -> Self {
        let work: Work = Box::new(move |tx, thing| Box::pin(async move { work(tx, thing).await }));
        Self { kind, period, venue: None, work }
    }
}

/// An update that mends the times which a clock that was ahead has stored. It runs at the start, and
/// whenever the clock goes back. `$1` is the latest time that can be right, and `$2` is now.
pub struct ClockRepair(pub &'static str);

impl_extension!(ClockRepair);

/// Replaces any job of this kind for this thing.
pub fn schedule(tx: &mut Tx, kind: &'static str, thing: i64, due: Time) {
    let front_end = owner(tx, thing);
    let now = tx.now;
    tx.put(&JOBS, cells![kind, thing, due, 0_i64, 0_i64, now, front_end]);
}

/// A job belongs to the front end that asked for it. Housekeeping is about no thing, and is the
/// bot's, although the terminal helps with it.
fn owner(tx: &Tx, thing: i64) -> FrontEnd {
    if thing == 0 { FrontEnd::Discord } else { tx.front_end }
}

pub async fn cancel(tx: &mut Tx, kind: &'static str, thing: i64) -> Result<()> {
    tx.execute(sql!("DELETE FROM jobs WHERE kind = $1 AND thing = $2", kind, thing)).await?;
    Ok(())
}

/// Returns the time to use when deciding what is old. The trusted time follows the clock forward
/// only in limited strides, so a wrong clock cannot make everything look old at once.
pub async fn trusted_time(db: &mut Reader, now: Time) -> Result<Time> {
    let trusted: Option<Time> = db.value(sql!("SELECT trusted FROM clock")).await?;
    Ok(trusted.unwrap_or(now).min(now))
}

pub async fn tick(tx: &mut Tx) -> Result<()> {
    let now = tx.now;
    let trusted = trusted_time(tx, now).await?.plus(LONGEST_STRIDE).min(now);
    tx.put(&CLOCK, cells![1_i64, trusted]);
    Ok(())
}

pub(super) async fn prune(
    tx: &mut Tx,
    kind: &'static str,
    delete: fn(Time, usize) -> Statement,
) -> Result<()> {
    let now = tx.now;
    let statement = delete(trusted_time(tx, now).await?, ROWS_A_PRUNING);
    if tx.execute(statement).await? >= ROWS_A_PRUNING as u64 {
        schedule(tx, kind, 0, now);
    }
    Ok(())
}

/// Schedules a job, unless the job is scheduled already.
pub async fn schedule_once(tx: &mut Tx, kind: &'static str, thing: i64, due: Time) -> Result<()> {
    let insert = "INSERT INTO jobs (kind, thing, due, attempts, front_end, stored_at)
        VALUES ($1, $2, $3, 0, $4, $5) ON CONFLICT DO NOTHING";
    let front_end = owner(tx, thing);
    let now = tx.now;
    tx.execute(sql!(insert, kind, thing, due, front_end, now)).await?;
    Ok(())
}
