//! What waits in the write queue.

use super::answer::Answer;
use super::work::Work;
use crate::calendar::Time;
use crate::chat::Subject;
use crate::engine::outbox::Shown;
use crate::engine::{Outcome, Tx};
use crate::ids::PlayerId;
use crate::words::Language;

pub enum Change {
    Request(Work),
    /// A new message shows a subject. In a transaction of its own, this note would cost a commit, and
    /// would conflict with the first press on that message.
    NewMessage {
        id: i64,
        now: Time,
        about: Subject,
        shown: Shown,
    },
}

impl Change {
    /// Returns the id and the time of the change's receipt.
    pub fn receipt(&self) -> (i64, Time) {
        match self {
            Self::Request(work) => (work.request.id, work.request.now),
            Self::NewMessage { id, now, .. } => (*id, *now),
        }
    }

    /// Changes with the same home would conflict if they ran side by side.
    pub fn home(&self) -> i64 {
        match self {
            Self::Request(work) => work.request.home(),
            Self::NewMessage { id, shown, .. } => {
                shown.venue.server_id.map_or(*id, |server| server.0)
            }
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Request(work) => Some(work.request.player.id),
            Self::NewMessage { .. } => None,
        }
    }

    pub fn language(&self) -> Language {
        match self {
            Self::Request(work) => work.request.language,
            Self::NewMessage { shown, .. } => shown.venue.language,
        }
    }

    pub async fn write(&self, tx: &mut Tx) -> Outcome<Answer> {
        match self {
            Self::Request(work) => work.write(tx).await,
            Self::NewMessage { now, about, shown, .. } => {
                shown.remember(tx, *now, *about).await?;
                Ok(Answer::Nothing)
            }
        }
    }
}
