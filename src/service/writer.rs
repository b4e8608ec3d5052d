//! Runs moves in transactions that nothing cancels. Many moves share one commit, and each is
//! answered only after that commit.
//!
//! A move that fails, or stops after writing, spoils its transaction. That is rare, so there are no
//! savepoints. The transaction is rolled back, and the other moves run again without the move that
//! spoiled it.

use std::hash::BuildHasher;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use rustc_hash::FxBuildHasher;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::answer::Answer;
use super::receipts;
use super::work::Work;
use crate::db::{Db, Retries, Writer, is_lost};
use crate::engine::{FrontEnd, Outcome, Stop, Tx};
use crate::features::REGISTRY;
use crate::ids::PlayerId;

/// A commit costs as much as several moves, so when many moves arrive they are given this long to
/// gather. A move that comes alone does not wait.
const BETWEEN_COMMITS: Duration = Duration::from_millis(20);

/// If a commit goes unanswered, we keep asking the database for this long whether it took place.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(15);
const BETWEEN_INQUIRIES: Duration = Duration::from_millis(250);

const MOVES_A_COMMIT: usize = 64;

/// The moves that wait for a transaction. The gate bounds their number. All moves of a server take
/// the same lane, so a rush there queues up and shares commits, where separate transactions would
/// conflict.
pub struct Queue(Vec<mpsc::UnboundedSender<Move>>);

struct Move {
    work: Work,
    /// This is the outcome of an attempt whose commit went unanswered. The outcome stands if the
    /// move's receipt turns out to be stored.
    unconfirmed: Option<Outcome<Answer>>,
    done: oneshot::Sender<Outcome<Answer>>,
}

/// Takes one batch of moves after another from the queue, and runs each batch in a transaction.
struct Lane {
    db: Db,
    front_end: FrontEnd,
    queue: mpsc::UnboundedReceiver<Move>,
}

enum Attempt {
    /// This holds an outcome for each move, or `None` for a move that already had a receipt.
    Ran(Vec<Option<Outcome<Answer>>>),
    SpoiledBy(usize, Stop),
}

impl Queue {
    pub fn start(db: &Db, front_end: FrontEnd) -> Self {
        let open_a_lane = |_| {
            let (sender, queue) = mpsc::unbounded_channel();
            tokio::task::spawn_local(Lane { db: db.clone(), front_end, queue }.work());
            sender
        };
        Self((0..db.lanes()).map(open_a_lane).collect())
    }

    pub async fn submit(&self, work: Work) -> Outcome<Answer> {
        let (done, outcome) = oneshot::channel();
        let place = work.request.place.server.map_or(work.request.player.id.0, |server| server.0);
        self.0[FxBuildHasher.hash_one(place) as usize % self.0.len()]
            .send(Move { work, unconfirmed: None, done })
            .map_err(|_| anyhow!("the writer has stopped"))?;
        outcome.await.context("the writer has stopped")?
    }
}

impl Move {
    fn finish(self, outcome: Option<Outcome<Answer>>) {
        let outcome = outcome.or(self.unconfirmed).unwrap_or(Ok(Answer::Repeat));
        self.done.send(outcome).ok();
    }

    /// The usual apology says that nothing has changed. We cannot know that of an unconfirmed move,
    /// so such a move gets a different answer.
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
    async fn work(mut self) {
        let mut batch = Vec::new();
        loop {
            let taken = self.queue.recv_many(&mut batch, MOVES_A_COMMIT).await;
            if taken == 0 {
                return;
            }
            let began = Instant::now();
            self.commit(&mut batch).await;
            // The held rows of a batch are written together, so the move that caused a fault can
            // only be found by running each move alone.
            for suspect in batch.drain(..) {
                self.commit(&mut vec![suspect]).await;
            }
            if (2..MOVES_A_COMMIT).contains(&taken) {
                tokio::time::sleep_until(began + BETWEEN_COMMITS).await;
            }
        }
    }

    /// Finishes every move and removes it from the batch. If a batch of several moves has a fault,
    /// its moves are left in the batch.
    async fn commit(&self, batch: &mut Vec<Move>) {
        let mut retries = Retries::default();
        let mut inquiries_end: Option<Instant> = None;
        while !batch.is_empty() {
            let (outcome, has_begun) = match self.db.begin().await {
                Ok(writer) => (attempt(writer, self.front_end, &retries, batch).await, true),
                Err(error) => (Err(error), false),
            };
            let error = match outcome {
                Ok(Attempt::Ran(outcomes)) => {
                    for (pending, outcome) in batch.drain(..).zip(outcomes) {
                        pending.finish(outcome);
                    }
                    continue;
                }
                Ok(Attempt::SpoiledBy(index, stop)) => {
                    batch.remove(index).finish(Some(Err(stop)));
                    continue;
                }
                Err(error) => error,
            };

            if is_lost(&error) && batch.iter().any(|pending| pending.unconfirmed.is_some()) {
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
            // Either the batch's only move is to blame, or the database is. Running the moves one
            // by one would only make each of them wait for the database in turn.
            for pending in batch.drain(..) {
                pending.fail(&error);
            }
        }
    }
}

/// Runs a batch in one transaction, which is committed only if all the moves ran.
async fn attempt(
    writer: Writer,
    front_end: FrontEnd,
    retries: &Retries,
    batch: &mut [Move],
) -> Result<Attempt> {
    let species = &batch.first().context("an empty batch")?.work.species;
    let mut tx = Tx::new(writer, &REGISTRY, species, front_end);
    let outcomes = match run_all(&mut tx, retries, batch).await {
        Ok(Attempt::Ran(outcomes)) => outcomes,
        spoiled => {
            tx.into_writer().rollback().await;
            return spoiled;
        }
    };
    if let Err(error) = tx.into_writer().finish(Ok(())).await {
        if is_lost(&error) {
            for (pending, outcome) in batch.iter_mut().zip(outcomes) {
                pending.unconfirmed = outcome.or(pending.unconfirmed.take());
            }
        }
        return Err(error);
    }
    Ok(Attempt::Ran(outcomes))
}

async fn run_all(tx: &mut Tx, retries: &Retries, batch: &[Move]) -> Result<Attempt> {
    tx.resume(retries).await?;
    let requests = batch.iter().map(|Move { work, .. }| (work.request.id, work.request.now));
    let mut unseen = receipts::write(tx, requests).await?;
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
