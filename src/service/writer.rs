//! Runs moves in transactions that nothing cancels, many to a commit, and answers after it.
//!
//! A move that fails, or stops after writing, spoils its transaction. That is rare, so there are no
//! savepoints: the transaction is rolled back, and the moves run again apart from it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::Instant;

use super::answer::Answer;
use super::work::Work;
use crate::db::{Db, Retries, Statement, Writer, cells, is_lost, rows};
use crate::engine::{Outcome, Stop, Tx};
use crate::features::REGISTRY;
use crate::ids::PlayerId;

/// A commit costs as much as several moves, so while moves crowd in they are left to gather. One that
/// comes alone does not wait.
const BETWEEN_COMMITS: Duration = Duration::from_millis(15);

/// The moves that wait for a transaction. The gate bounds their number.
pub struct Queue(mpsc::UnboundedSender<Move>);

struct Move {
    work: Work,
    /// The outcome of a try whose commit went unanswered. It stands if its receipt turns out to be there.
    unconfirmed: Option<Outcome<Answer>>,
    done: oneshot::Sender<Outcome<Answer>>,
}

/// Takes one batch after another from the queue, each into a transaction.
struct Lane {
    db: Db,
    queue: Arc<Mutex<mpsc::UnboundedReceiver<Move>>>,
}

enum Attempt {
    /// An outcome for each move, or `None` for one that had a receipt already.
    Ran(Vec<Option<Outcome<Answer>>>),
    SpoiledBy(usize, Stop),
}

rows! {
    struct Receipt { id: i64 }
}

impl Queue {
    pub fn start(db: &Db) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        let queue = Arc::new(Mutex::new(receiver));
        for _ in 0..db.pace().lanes {
            tokio::task::spawn_local(Lane { db: db.clone(), queue: Arc::clone(&queue) }.work());
        }
        Self(sender)
    }

    pub async fn submit(&self, work: Work) -> Outcome<Answer> {
        let (done, outcome) = oneshot::channel();
        self.0
            .send(Move { work, unconfirmed: None, done })
            .map_err(|_| anyhow!("the writer has stopped"))?;
        outcome.await.context("the writer has stopped")?
    }
}

impl Move {
    fn finish(self, outcome: Option<Outcome<Answer>>) {
        self.done.send(outcome.or(self.unconfirmed).unwrap_or(Ok(Answer::Repeat))).ok();
    }

    fn player(&self) -> PlayerId {
        self.work.request.player.id
    }
}

impl Lane {
    async fn work(self) {
        let (mut batch, most) = (Vec::new(), self.db.pace().requests_a_commit);
        loop {
            let taken = self.queue.lock().await.recv_many(&mut batch, most).await;
            if taken == 0 {
                return;
            }
            let began = Instant::now();
            self.commit(&mut batch).await;
            // Held rows are written together, so only apart does a fault show whose it is.
            for suspect in batch.drain(..) {
                self.commit(&mut vec![suspect]).await;
            }
            if (2..most).contains(&taken) {
                tokio::time::sleep_until(began + BETWEEN_COMMITS).await;
            }
        }
    }

    /// Finishes and removes every move, unless there is a fault among several.
    async fn commit(&self, batch: &mut Vec<Move>) {
        let mut retries = Retries::default();
        while !batch.is_empty() {
            let writer = match self.db.begin().await {
                Ok(writer) => writer,
                // No move is to blame, and apart each would wait for the database in turn.
                Err(error) => {
                    return batch
                        .drain(..)
                        .for_each(|one| one.finish(Some(Err(anyhow!("{error:#}").into()))));
                }
            };
            match attempt(writer, batch).await {
                Ok(Attempt::Ran(outcomes)) => {
                    batch.drain(..).zip(outcomes).for_each(|(one, outcome)| one.finish(outcome))
                }
                Ok(Attempt::SpoiledBy(index, stop)) => batch.remove(index).finish(Some(Err(stop))),
                Err(error) if retries.wait_after(&error).await => {}
                Err(_) if batch.len() > 1 => return,
                Err(error) => batch.remove(0).finish(Some(Err(error.into()))),
            }
        }
    }
}

/// One transaction. It is committed only if all the moves ran.
async fn attempt(writer: Writer, batch: &mut [Move]) -> Result<Attempt> {
    let mut tx = Tx::new(writer, &REGISTRY, &batch.first().context("an empty batch")?.work.species);
    let outcomes = match run_all(&mut tx, batch).await {
        Ok(Attempt::Ran(outcomes)) => outcomes,
        spoiled => {
            tx.into_writer().rollback().await;
            return spoiled;
        }
    };
    if let Err(error) = tx.into_writer().finish(Ok(())).await {
        for (one, outcome) in batch.iter_mut().zip(outcomes).filter(|_| is_lost(&error)) {
            one.unconfirmed = outcome.or(one.unconfirmed.take());
        }
        return Err(error);
    }
    Ok(Attempt::Ran(outcomes))
}

async fn run_all(tx: &mut Tx, batch: &[Move]) -> Result<Attempt> {
    let mut unseen = write_receipts(tx, batch).await?;
    tx.expect(batch.iter().map(Move::player).collect());
    for one in batch {
        tx.find_account(one.player()).await?;
    }
    let mut outcomes = Vec::with_capacity(batch.len());
    for (index, Move { work, .. }) in batch.iter().enumerate() {
        if !unseen.remove(&work.request.id) {
            outcomes.push(None);
            continue;
        }
        let alike = batch[index + 1..]
            .iter()
            .filter(|later| later.work.route.feature() == work.route.feature());
        tx.expect(alike.map(Move::player).collect());
        let writes_before = tx.writes();
        match work.write(tx).await {
            Err(Stop::Fault(error)) => return Err(error),
            Err(stop @ Stop::Needs(_)) => return Ok(Attempt::SpoiledBy(index, stop)),
            Err(stop) if tx.writes() > writes_before => return Ok(Attempt::SpoiledBy(index, stop)),
            outcome => outcomes.push(Some(outcome)),
        }
    }
    Ok(Attempt::Ran(outcomes))
}

/// Returns the ids that had no receipt yet.
async fn write_receipts(tx: &mut Tx, batch: &[Move]) -> Result<HashSet<i64>> {
    let receipts = batch.iter().map(|one| cells![one.work.request.id, one.work.request.now]);
    let insert = "INSERT INTO receipts (id, at) VALUES";
    let insert =
        Statement::with_rows(insert, receipts.collect(), "ON CONFLICT DO NOTHING RETURNING id");
    Ok(tx.returning::<Receipt>(insert).await?.into_iter().map(|receipt| receipt.id).collect())
}
