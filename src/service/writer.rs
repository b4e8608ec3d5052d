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

/// If a commit goes unanswered, the database is asked for so long whether it took place.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(15);
const BETWEEN_INQUIRIES: Duration = Duration::from_millis(250);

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

    /// An apology says that nothing has changed, which nobody knows of a move that is unconfirmed.
    fn fail(self, error: &anyhow::Error) {
        let outcome = if self.unconfirmed.is_some() {
            tracing::error!("it is unknown whether a move was stored: {error:#}");
            Ok(Answer::unconfirmed(self.work.request.language))
        } else {
            Err(anyhow!("{error:#}").into())
        };
        self.finish(Some(outcome));
    }

    fn player(&self) -> PlayerId {
        self.work.request.player.id
    }
}

impl Lane {
    async fn work(self) {
        let mut batch = Vec::new();
        let most = self.db.pace().requests_a_commit;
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
        let mut inquiries_end: Option<Instant> = None;
        while !batch.is_empty() {
            let (outcome, has_begun) = match self.db.begin().await {
                Ok(writer) => (attempt(writer, batch).await, true),
                Err(error) => (Err(error), false),
            };
            let error = match outcome {
                Ok(Attempt::Ran(outcomes)) => {
                    for (one, outcome) in batch.drain(..).zip(outcomes) {
                        one.finish(outcome);
                    }
                    continue;
                }
                Ok(Attempt::SpoiledBy(index, stop)) => {
                    batch.remove(index).finish(Some(Err(stop)));
                    continue;
                }
                Err(error) => error,
            };

            if is_lost(&error) && batch.iter().any(|one| one.unconfirmed.is_some()) {
                let end = *inquiries_end.get_or_insert(Instant::now() + TIME_TO_CONFIRM);
                if Instant::now() < end {
                    tokio::time::sleep(BETWEEN_INQUIRIES).await;
                    continue;
                }
            }
            if has_begun && retries.wait_after(&error).await {
                continue;
            }
            if has_begun && batch.len() > 1 {
                return;
            }
            // Either the one move is to blame, or the database is, and apart each would wait for it in turn.
            for one in batch.drain(..) {
                one.fail(&error);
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
    tx.load_accounts(batch.iter().map(Move::player).collect()).await?;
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
