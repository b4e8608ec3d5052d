//! Runs the jobs that are due. Any number of processes may do so at once.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::work::contained;
use crate::calendar::Time;
use crate::db::{Db, Retries, rows, sql};
use crate::dice::Dice;
use crate::engine::jobs::{self, FURTHEST_AHEAD, Job};
use crate::engine::{FrontEnd, Tx, Venue, notices};
use crate::features::REGISTRY;
use crate::species::SpeciesTable;

const FIRST_BACKOFF: Duration = Duration::from_secs(10);
const LONGEST_BACKOFF: Duration = Duration::from_hours(1);
/// Besides the oldest due jobs, each batch takes the latest few, so that a tournament's timer does
/// not wait behind a thousand cups.
const DUE: &str = "SELECT * FROM (SELECT * FROM jobs
        WHERE due <= $1 AND (front_end = $3 OR thing = 0) ORDER BY due LIMIT 15) AS oldest
    UNION SELECT * FROM (SELECT * FROM jobs
        WHERE due <= $1 AND front_end = $3 ORDER BY due DESC LIMIT 5) AS latest
    UNION SELECT * FROM (SELECT * FROM jobs WHERE due > $2 AND front_end = $3 LIMIT 5) AS misdated
    ORDER BY due, kind";

pub struct Jobs {
    db: Db,
    species: Arc<SpeciesTable>,
    front_end: FrontEnd,
    are_periodic_ones_stored: Cell<bool>,
}

rows! {
    struct Due { kind: String, thing: i64, due: Time, failures: u32 }
}

impl Jobs {
    pub(super) fn new(db: &Db, species: &Arc<SpeciesTable>, front_end: FrontEnd) -> Self {
        Self {
            db: db.clone(),
            species: Arc::clone(species),
            front_end,
            are_periodic_ones_stored: false.into(),
        }
    }

    /// Runs a few of the jobs that are due, and returns whether there were any. A job that fails is
    /// put off, and holds up no other job. This function fails only if the database does.
    pub async fn run_some(&self, now: Time, dice: &mut impl Dice) -> Result<bool> {
        if !self.are_periodic_ones_stored.get() {
            self.transaction(now, dice, store_periodic_jobs).await?;
            self.are_periodic_ones_stored.set(true);
        }

        let due: Vec<Due> = self
            .db
            .reader()
            .await?
            .all(sql!(DUE, now, now.plus(FURTHEST_AHEAD), self.front_end))
            .await?;
        for job in &due {
            if let Err(error) = self.run(job, now, dice).await {
                tracing::error!(
                    "the job {} for {} failed, and will be tried again: {error:#}",
                    job.kind,
                    job.thing
                );
                self.put_off(job, now).await?;
            }
        }
        Ok(!due.is_empty())
    }

    pub async fn run_all(&self, now: Time, dice: &mut impl Dice) -> Result<()> {
        while self.run_some(now, dice).await? {}
        Ok(())
    }

    async fn run(&self, stored: &Due, now: Time, dice: &mut impl Dice) -> Result<()> {
        let job = REGISTRY.named::<Job>(&stored.kind).context("its kind is unknown")?;
        let work = async |tx: &mut Tx| {
            // The turns come before any row, as they do in a move, or the two could deadlock.
            tx.claim_key(stored.thing);
            if let Some(query) = job.venue {
                let venue = tx.first(sql!(query, stored.thing)).await?;
                tx.move_to(venue.unwrap_or_default());
            }
            // Deleting the job's row claims the job, so that no other transaction runs it.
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
        self.transaction(now, dice, work).await
    }

    async fn put_off(&self, job: &Due, now: Time) -> Result<()> {
        let backoff = FIRST_BACKOFF * (1 << job.failures.min(16));
        let later = now.plus(backoff.min(LONGEST_BACKOFF));
        let update = "UPDATE jobs SET due = $4, failures = failures + 1
            WHERE kind = $1 AND thing = $2 AND due = $3";
        self.db
            .transaction(async |db| {
                db.execute(sql!(update, &*job.kind, job.thing, job.due, later)).await?;
                Ok(())
            })
            .await
    }

    pub(super) async fn transaction(
        &self,
        now: Time,
        dice: &mut impl Dice,
        work: impl AsyncFn(&mut Tx) -> Result<()>,
    ) -> Result<()> {
        let mut retries = Retries::default();
        let seed = dice.seed();
        loop {
            let mut tx = Tx::new(self.db.begin().await?, &REGISTRY, &self.species, self.front_end);
            tx.set_scene(now, Venue::default(), seed);
            let outcome = match tx.resume(&retries).await {
                Ok(()) => work(&mut tx).await,
                Err(error) => Err(error),
            };
            match tx.into_writer().finish(outcome).await {
                Err(error) if retries.wait_after(&error).await => {}
                done => return done,
            }
        }
    }
}

async fn store_periodic_jobs(tx: &mut Tx) -> Result<()> {
    let now = tx.now;
    for job in REGISTRY.all::<Job>().filter(|job| job.period.is_some()) {
        jobs::schedule_once(tx, job.kind, 0, now).await?;
    }
    Ok(())
}
