//! Runs moves in transactions that nothing cancels, many to a commit, and answers after it.
//!
//! A move that fails, or stops after writing, spoils its transaction. That is rare, so there are no
//! savepoints: the transaction is rolled back, and the moves run again apart from it.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::Answer;
use super::dispatch::Routed;
use crate::context::{Outcome, Stop};
use crate::db::{Cell, Conn, Db, Retries, Statement};
use crate::species::SpeciesTable;

pub struct Writer(mpsc::UnboundedSender<Job>);

struct Job {
    routed: Routed,
    done: oneshot::Sender<(Routed, Outcome<Answer>)>,
}

struct Lane {
    db: Db,
    species: Arc<SpeciesTable>,
    queue: Arc<Mutex<mpsc::UnboundedReceiver<Job>>>,
}

enum Attempt {
    Committed(Vec<Outcome<Answer>>),
    SpoiledBy(usize, Stop),
}

impl Writer {
    pub fn start(db: &Db, species: &Arc<SpeciesTable>) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        let queue = Arc::new(Mutex::new(receiver));
        for _ in 0..db.pace().lanes {
            let lane =
                Lane { db: db.clone(), species: Arc::clone(species), queue: Arc::clone(&queue) };
            tokio::spawn(lane.work());
        }
        Self(sender)
    }

    pub async fn submit(&self, routed: Routed) -> Result<(Routed, Outcome<Answer>)> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Job { routed, done }).map_err(|_| anyhow!("the writer has stopped"))?;
        outcome.await.context("the writer has stopped")
    }
}

impl Job {
    fn finish(self, outcome: Outcome<Answer>) {
        self.done.send((self.routed, outcome)).ok();
    }
}

impl Lane {
    async fn work(self) {
        let most = self.db.pace().requests_a_commit;
        loop {
            let mut batch = Vec::new();
            if self.queue.lock().await.recv_many(&mut batch, most).await == 0 {
                return;
            }
            if self.commit(&mut batch).await.is_err() {
                // A write may fail in a later move's statement, so the fault could be anyone's.
                for job in batch {
                    self.commit(&mut vec![job]).await.ok();
                }
            }
        }
    }

    /// Finishes every job, unless there is a fault among several.
    async fn commit(&self, batch: &mut Vec<Job>) -> Result<()> {
        let mut retries = Retries::default();
        while !batch.is_empty() {
            let db = match self.db.begin().await {
                Ok(db) => db,
                // No move is to blame, and apart each would wait for the database in turn.
                Err(error) => {
                    batch.drain(..).for_each(|job| job.finish(Err(anyhow!("{error:#}").into())));
                    break;
                }
            };
            match self.attempt(db, batch).await {
                Ok(Attempt::Committed(outcomes)) => {
                    batch.drain(..).zip(outcomes).for_each(|(job, outcome)| job.finish(outcome));
                }
                Ok(Attempt::SpoiledBy(index, stop)) => batch.remove(index).finish(Err(stop)),
                Err(error) if retries.wait_after(&error).await => {}
                Err(error) if batch.len() > 1 => return Err(error),
                Err(error) => batch.remove(0).finish(Err(error.into())),
            }
        }
        Ok(())
    }

    async fn attempt(&self, mut db: Conn, batch: &[Job]) -> Result<Attempt> {
        match self.run_all(&mut db, batch).await {
            Ok(spoiled @ Attempt::SpoiledBy(..)) => {
                db.rollback().await;
                Ok(spoiled)
            }
            work => db.finish(work).await,
        }
    }

    async fn run_all(&self, db: &mut Conn, batch: &[Job]) -> Result<Attempt> {
        let mut unseen = write_receipts(db, batch).await?;
        let mut outcomes = Vec::with_capacity(batch.len());
        for (index, Job { routed, .. }) in batch.iter().enumerate() {
            let writes_before = db.writes();
            let is_new = unseen.remove(&routed.request.id);
            let outcome =
                if is_new { routed.run(db, &self.species).await } else { Ok(Answer::Repeat) };
            match outcome {
                Err(Stop::Fault(error)) => return Err(error),
                Err(Stop::Refusal(_)) if db.writes() == writes_before => outcomes.push(outcome),
                Err(stop) => return Ok(Attempt::SpoiledBy(index, stop)),
                Ok(_) => outcomes.push(outcome),
            }
        }
        Ok(Attempt::Committed(outcomes))
    }
}

/// Returns the ids that had no receipt yet.
async fn write_receipts(db: &mut Conn, batch: &[Job]) -> Result<HashSet<i64>> {
    let receipt = |job: &Job| -> Vec<Cell> {
        vec![job.routed.request.id.into(), job.routed.request.now.into()]
    };
    let insert = Statement::with_rows(
        "INSERT INTO receipts (id, at) VALUES",
        batch.iter().map(receipt).collect(),
        "ON CONFLICT DO NOTHING RETURNING id",
    );
    db.rows(insert).await?.iter().map(|row| row.get("id")).collect()
}
