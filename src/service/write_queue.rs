//! The moves that wait for a transaction. The gate bounds their number, and each server's share.
//!
//! A writer takes all the moves that are waiting, so that they share one commit. It leaves those of a
//! server that another writer is busy with, since the two transactions would conflict.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};

use tokio::sync::{Notify, oneshot};

use super::answer::Answer;
use super::change::Change;
use crate::engine::Outcome;

pub const MOVES_A_COMMIT: usize = 64;

#[derive(Default)]
pub struct WriteQueue {
    waiting: RefCell<VecDeque<Move>>,
    busy_places: RefCell<HashSet<i64>>,
    has_changed: Notify,
}

pub struct Move {
    pub change: Change,
    /// This is set once the move's batch has failed. It then gets a transaction to itself, so that its
    /// trouble holds up nobody else.
    pub runs_alone: bool,
    /// This is the outcome of an attempt whose commit went unanswered. The outcome stands if the
    /// move's receipt turns out to be stored.
    pub unconfirmed: Option<Outcome<Answer>>,
    pub done: oneshot::Sender<Outcome<Answer>>,
}

impl WriteQueue {
    pub fn add(&self, change: Change) -> oneshot::Receiver<Outcome<Answer>> {
        let (done, outcome) = oneshot::channel();
        self.waiting.borrow_mut().push_back(Move {
            change,
            runs_alone: false,
            unconfirmed: None,
            done,
        });
        self.has_changed.notify_one();
        outcome
    }

    /// Waits for a batch, and returns it with the places that must be given to [`Self::release`].
    pub async fn take(&self) -> (Vec<Move>, HashSet<i64>) {
        loop {
            let (batch, places) = self.try_take();
            if !batch.is_empty() {
                self.has_changed.notify_one();
                return (batch, places);
            }
            self.has_changed.notified().await;
        }
    }

    fn try_take(&self) -> (Vec<Move>, HashSet<i64>) {
        let mut waiting = self.waiting.borrow_mut();
        let mut busy = self.busy_places.borrow_mut();
        let mut batch: Vec<Move> = Vec::new();
        for next in std::mem::take(&mut *waiting) {
            let may_join = batch.first().is_none_or(|first| !first.runs_alone && !next.runs_alone);
            if may_join && batch.len() < MOVES_A_COMMIT && !busy.contains(&next.change.home()) {
                batch.push(next);
            } else {
                waiting.push_back(next);
            }
        }
        let places: HashSet<i64> = batch.iter().map(|taken| taken.change.home()).collect();
        busy.extend(&places);
        (batch, places)
    }

    /// Ends a writer's work in these places. The moves that it could not finish go first again.
    pub fn release(&self, places: &HashSet<i64>, unfinished: Vec<Move>) {
        for again in unfinished.into_iter().rev() {
            self.waiting.borrow_mut().push_front(Move { runs_alone: true, ..again });
        }
        self.busy_places.borrow_mut().retain(|place| !places.contains(place));
        self.has_changed.notify_one();
    }
}
