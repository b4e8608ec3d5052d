//! Runs moves in transactions that nothing cancels. Many moves share one commit, and each is
//! answered only after that commit.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::time::Instant;

use super::answer::Answer;
use super::change::Change;
use super::receipts;
use super::write_queue::{MOVES_A_COMMIT, Move, WriteQueue};
use crate::db::{Db, Retries, Writer, is_conflict, is_lost};
use crate::engine::{FrontEnd, Outcome, Stop, Tx};
use crate::features::REGISTRY;

/// A commit costs as much as several moves, so when many moves arrive they are given this long to
/// gather. A move that comes alone does not wait.
const BETWEEN_COMMITS: Duration = Duration::from_millis(20);

/// If a commit goes unanswered, we keep asking the database for this long whether it took place.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(15);
const BETWEEN_INQUIRIES: Duration = Duration::from_millis(250);

impl Move {
    fn finish(self, outcome: Option<Outcome<Answer>>) {
        let outcome = outcome.or(self.unconfirmed).unwrap_or(Ok(Answer::Nothing));
        self.done.send(outcome).ok();
    }

    /// The usual apology says that nothing has changed. We cannot know that of an unconfirmed move,
    /// so such a move gets a different answer.
    fn fail(self, error: &anyhow::Error) {
        let outcome = if self.unconfirmed.is_some() {
            tracing::error!("it is unknown whether a move was stored: {error:#}");
            Ok(Answer::unconfirmed(self.change.language()))
        } else {
            Err(anyhow!("{error:#}").into())
        };
        self.finish(Some(outcome));
    }
}

/// Runs one batch of moves after another, for ever.
pub async fn work(queue: Rc<WriteQueue>, db: Db, front_end: FrontEnd) {
    loop {
        let (batch, places) = queue.take().await;
        let began = Instant::now();
        let taken = batch.len();
        let unfinished = commit(&db, front_end, batch).await;
        if unfinished.is_empty() && (2..MOVES_A_COMMIT).contains(&taken) {
            tokio::time::sleep_until(began + BETWEEN_COMMITS).await;
        }
        queue.release(&places, unfinished);
    }
}

/// Finishes the moves. If a batch of several meets a fault or a conflict, this returns it instead,
/// because the move to blame can only be found by running each alone.
async fn commit(db: &Db, front_end: FrontEnd, mut batch: Vec<Move>) -> Vec<Move> {
    let mut retries = Retries::default();
    let mut inquiries_end: Option<Instant> = None;
    loop {
        let (outcomes, has_begun) = match db.begin().await {
            Ok(writer) => (attempt(writer, front_end, &retries, &mut batch).await, true),
            Err(error) => (Err(error), false),
        };
        let error = match outcomes {
            Ok(outcomes) => {
                for (pending, outcome) in batch.into_iter().zip(outcomes) {
                    pending.finish(outcome);
                }
                return Vec::new();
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
        let home = |pending: &Move| pending.change.home();
        let holds_up_others = batch.iter().any(|pending| home(pending) != home(&batch[0]));
        if has_begun
            && !(is_conflict(&error) && holds_up_others)
            && retries.wait_after(&error).await
        {
            continue;
        }
        if has_begun && batch.len() > 1 {
            return batch;
        }
        // Either the batch's only move is to blame, or the database is. Running the moves one by one
        // would only make each of them wait for the database in turn.
        for pending in batch {
            pending.fail(&error);
        }
        return Vec::new();
    }
}

/// Runs a batch in one transaction. Returns an outcome for each move, or `None` for a move that
/// already had a receipt.
async fn attempt(
    writer: Writer,
    front_end: FrontEnd,
    retries: &Retries,
    batch: &mut [Move],
) -> Result<Vec<Option<Outcome<Answer>>>> {
    let mut tx = Tx::new(writer, &REGISTRY, front_end);
    let outcomes = match run_all(&mut tx, retries, batch).await {
        Ok(outcomes) => outcomes,
        failure => return Writer::from(tx).finish(failure).await,
    };
    if let Err(error) = Writer::from(tx).finish(Ok(())).await {
        if is_lost(&error) {
            for (pending, outcome) in batch.iter_mut().zip(outcomes) {
                pending.unconfirmed = outcome.or(pending.unconfirmed.take());
            }
        }
        return Err(error);
    }
    Ok(outcomes)
}

/// A move that is refused is undone by itself, and costs the others nothing.
async fn run_all(
    tx: &mut Tx,
    retries: &Retries,
    batch: &[Move],
) -> Result<Vec<Option<Outcome<Answer>>>> {
    tx.resume(retries).await?;
    let changes = batch.iter().map(|pending| &pending.change);
    let mut unseen = receipts::write(tx, changes.clone().map(Change::receipt)).await?;
    tx.load_accounts(changes.filter_map(Change::player).collect()).await?;

    let mut outcomes = Vec::with_capacity(batch.len());
    for Move { change, .. } in batch {
        let (id, _) = change.receipt();
        if !unseen.remove(&id) {
            outcomes.push(None);
            continue;
        }
        tx.begin_undoable();
        let outcome = change.write(tx).await;
        match outcome {
            Ok(_) => tx.keep(),
            Err(Stop::Fault(error)) => return Err(error),
            Err(Stop::Refusal(_)) => tx.undo().await?,
            Err(Stop::Needs(_)) => {
                tx.undo().await?;
                receipts::withdraw(tx, id).await?;
            }
        }
        outcomes.push(Some(outcome));
    }
    Ok(outcomes)
}
