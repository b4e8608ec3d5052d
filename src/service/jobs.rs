//! Runs the jobs that are due. Several processes divide them.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result};

use super::leases::WorkTable;
use super::work::contained;
use crate::calendar::Time;
use crate::db::{Db, Writer, cells, rows, sql};
use crate::dice::Dice;
use crate::engine::jobs::{self, ClockRepair, Job};
use crate::engine::{FrontEnd, Tx, notices};
use crate::features::REGISTRY;

const JOBS: WorkTable = WorkTable {
    name: "jobs",
    key: "kind, thing",
    on_lease: "",
    first_wait: Duration::from_secs(10),
    longest_wait: Duration::from_hours(1),
};
const OLDEST_AT_ONCE: usize = 15;
const OLDEST: &str = "AND (front_end = $2 OR thing = 0) ORDER BY due LIMIT $3";
/// In a backlog the latest few jobs run too, so that a tournament's timer does not wait behind a
/// thousand cups.
const LATEST: &str = "AND front_end = $2 ORDER BY due DESC LIMIT 5";

pub struct Jobs {
    db: Db,
    front_end: FrontEnd,
    latest_round: Cell<Option<Time>>,
}

rows! {
    struct Due { kind: String, thing: i64, due: Time, attempts: u32 }
}

impl Jobs {
    pub(super) fn new(db: &Db, front_end: FrontEnd) -> Self {
        Self { db: db.clone(), front_end, latest_round: None.into() }
    }

    /// Runs a few of the jobs that are due, and returns whether there were any. A job that fails is
    /// put off, and holds up no other job. This function fails only if the database does.
    pub async fn run_some(&self, now: Time, dice: &mut impl Dice) -> Result<bool> {
        // Before this process began, the clock may have shown any time.
        if self.latest_round.get().is_none_or(|latest| now.plus(jobs::CLOCK_SLACK) < latest) {
            self.transaction(now, dice, begin_at_this_time).await?;
        }
        self.latest_round.set(Some(now));

        let oldest = sql!(OLDEST, self.front_end, OLDEST_AT_ONCE);
        let mut due: Vec<Due> = JOBS.lease(&self.db, now, oldest).await?;
        if due.len() == OLDEST_AT_ONCE {
            due.extend(JOBS.lease(&self.db, now, sql!(LATEST, self.front_end)).await?);
        }
        due.sort_by(|one, other| (one.due, &one.kind).cmp(&(other.due, &other.kind)));
        for job in &due {
            if let Err(error) = self.run(job, now, dice).await {
                tracing::error!(
                    "the job {} for {} failed, and will be tried again: {error:#}",
                    job.kind,
                    job.thing
                );
                let later = JOBS.next_attempt(now, job.attempts, None);
                let key = || cells![&*job.kind, job.thing];
                self.db.transaction(async |db| JOBS.put_off(db, key(), later).await).await?;
            }
        }
        Ok(!due.is_empty())
    }

    /// Returns the latest time at which this game is known to have run.
    pub async fn latest_known_time(&self) -> Result<Option<Time>> {
        let latest = sql!("SELECT MAX(stored_at) FROM jobs");
        Ok(self.db.reader().await?.value(latest).await?.flatten())
    }

    pub async fn run_all(&self, now: Time, dice: &mut impl Dice) -> Result<()> {
        while self.run_some(now, dice).await? {}
        Ok(())
    }

    async fn run(&self, stored: &Due, now: Time, dice: &mut impl Dice) -> Result<()> {
        let job = REGISTRY.named::<Job>(&stored.kind).context("its kind is unknown")?;
        let work = async |tx: &mut Tx| {
            // The conflict keys come before any row, as they do in a move, or the two could deadlock.
            tx.claim_key(stored.thing);
            if let Some(query) = job.venue {
                let venue = tx.first(sql!(query, stored.thing)).await?;
                tx.move_to(venue.unwrap_or_default()).await?;
            }
            // The job may have been moved, or run by another process after this one's lease ran out.
            let claim = "DELETE FROM jobs WHERE kind = $1 AND thing = $2 AND due = $3";
            if tx.execute(sql!(claim, job.kind, stored.thing, stored.due)).await? == 0 {
                return Ok(());
            }
            if let Some(period) = job.period {
                jobs::schedule(tx, job.kind, stored.thing, now.plus(period));
            }
            contained((job.work)(tx, stored.thing)).await?;
            notices::keep_all(tx).await
        };
        self.transaction(now, dice, work).await?;
        tracing::debug!("ran the job {} for {}", job.kind, stored.thing);
        Ok(())
    }

    pub(super) async fn transaction(
        &self,
        now: Time,
        dice: &mut impl Dice,
        work: impl AsyncFn(&mut Tx) -> Result<()>,
    ) -> Result<()> {
        let seed = dice.seed();
        let into_a_tx = |writer: Writer| {
            let mut tx = Tx::new(writer, &REGISTRY, self.front_end);
            tx.set_scene(now, seed);
            tx
        };
        self.db.transaction_as(into_a_tx, work).await
    }
}

async fn begin_at_this_time(tx: &mut Tx) -> Result<()> {
    let now = tx.now;
    for ClockRepair(update) in REGISTRY.all() {
        tx.execute(sql!(update, now.plus(jobs::CLOCK_SLACK), now)).await?;
    }
    for job in REGISTRY.all::<Job>().filter(|job| job.period.is_some()) {
        jobs::schedule_once(tx, job.kind, 0, now).await?;
    }
    Ok(())
}
