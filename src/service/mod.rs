//! Turns a request into an answer. The service admits the request, finds its handler, and commits
//! before it replies. It also runs the jobs that are due, and hands out the posts that are waiting.

mod answer;
pub mod audit;
mod change;
mod gate;
mod jobs;
mod leases;
mod posts;
mod receipts;
mod roles;
mod route;
#[cfg(test)]
mod tests;
mod work;
mod write_queue;
mod writer;

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};

pub use answer::Answer;
use change::Change;
pub use gate::{Permit, Ticket, TurnedAway};
pub use jobs::Jobs;
pub use posts::{Delivery, Post, Posts};
pub use roles::Roles;
pub use route::{command, commands, is_for_managers, is_private};

use crate::blocking;
use crate::calendar::Time;
use crate::chat::{Input, Place, Request, Subject};
use crate::db::{Db, Retries};
use crate::dice::{ChaCha, Seed};
use crate::engine::outbox::Shown;
use crate::engine::{BlockingWork, FrontEnd, Memo, Outcome, Stop, Tx, Venue, notices, outbox};
use crate::ids::{self, MessageId, ServerId};
use crate::records::servers::presence::Presence;
use crate::words::Language;
use gate::{Gate, InputKind};
use work::Work;
use write_queue::WriteQueue;

/// A handler needs more blocking work only if the stored state changed during its previous piece.
const MAX_BLOCKING_WORK: usize = 4;
/// A bot that is running has shown every result by then.
const LONGEST_SUSPENSE: Duration = Duration::from_secs(20);

pub struct Service {
    pub db: Db,
    pub jobs: Jobs,
    pub posts: Posts,
    pub roles: Roles,
    gate: Gate,
    moves: Rc<WriteQueue>,
}

impl Service {
    /// `rate_limit` is the number of actions that a player may take in 10 seconds. 0 means no
    /// limit.
    pub fn start(db: Db, rate_limit: u32, front_end: FrontEnd) -> Self {
        let moves = Rc::new(WriteQueue::default());
        for _ in 0..db.writers() {
            tokio::task::spawn_local(writer::work(Rc::clone(&moves), db.clone(), front_end));
        }
        let jobs = Jobs::new(&db, front_end);
        let posts = Posts::new(&db);
        let roles = Roles::new(&db);
        Self { db, jobs, posts, roles, gate: Gate::new(rate_limit), moves }
    }

    /// Decides at once whether to take a request on. Hold the ticket until the request is answered.
    pub fn admit(&self, request: &Request) -> Result<Ticket, TurnedAway> {
        let kind = match &request.input {
            Input::Suggest { .. } => InputKind::Keystroke,
            Input::Press { id, .. } if route::runs_a_move(id) => InputKind::CommandButton(id),
            Input::Command { .. } | Input::Press { .. } => InputKind::Action,
        };
        self.gate.admit(request.player.id, request.home(), kind, Instant::now())
    }

    /// Changes the game outside any move, in one transaction.
    pub async fn intervene(
        &self,
        now: Time,
        work: impl AsyncFn(&mut Tx) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let id = ids::new_id(now);
        let once = async |tx: &mut Tx| {
            // If a commit goes unanswered, this runs again although it may have been stored.
            if receipts::write(tx, [(id, now)]).await?.is_empty() {
                return Ok(());
            }
            work(tx).await?;
            notices::keep_all(tx).await
        };
        self.jobs.transaction(now, &mut ChaCha::new(Seed::from_os()), once).await
    }

    /// Takes note of the servers that the bot is a member of, and forgets those that it left long ago.
    pub async fn review_servers(
        &self,
        now: Time,
        listed: &HashSet<ServerId>,
    ) -> anyhow::Result<()> {
        // Discord knows nothing of the terminal's server.
        let mut last = ServerId::TERMINAL;
        loop {
            let page = Presence::after(&mut self.db.reader().await?, last).await?;
            let Some(end) = page.last() else { return Ok(()) };
            last = end.id;
            for server in &page {
                let is_listed = listed.contains(&server.id);
                if server.needs_an_update(is_listed, now) {
                    self.intervene(now, async |tx| server.update(tx, is_listed).await).await?;
                }
            }
        }
    }

    /// Promises the post that shows a result, and returns the id for [`Posts::withdraw`].
    pub async fn promise(
        &self,
        now: Time,
        place: Place,
        language: Language,
        about: Subject,
    ) -> anyhow::Result<i64> {
        let id = ids::new_id(now);
        let venue = Venue::of(place, language);
        let due = now.plus(LONGEST_SUSPENSE);
        self.intervene(now, async |tx| {
            outbox::promise(tx, id, due, venue, place.message, about).await
        })
        .await?;
        Ok(id)
    }

    /// Notes which new message shows a screen that has a subject, so that it can be kept up to date.
    pub async fn note_message(
        &self,
        now: Time,
        place: Place,
        language: Language,
        about: Subject,
        message: MessageId,
    ) -> anyhow::Result<()> {
        let venue = Venue::of(place, language);
        let (id, shown) = (ids::new_id(now), Shown { venue, message });
        match self.write(Change::NewMessage { id, now, about, shown }).await {
            Err(Stop::Fault(error)) => Err(error),
            _ => Ok(()),
        }
    }

    pub fn forget_idle_players(&self) {
        self.gate.forget_idle(Instant::now());
    }

    pub async fn answer(&self, request: Request) -> Answer {
        let route = route::route(&request);
        let language = request.language;
        let request = Arc::new(request);
        let outcome = self.run(Work { request, route, memo: Memo::new() }).await;
        outcome.unwrap_or_else(|stop| Answer::stopped(stop, language))
    }

    async fn run(&self, mut work: Work) -> Outcome<Answer> {
        loop {
            let outcome = if work.route.writes() {
                self.write(Change::Request(work.clone())).await
            } else {
                self.read(&work).await
            };
            let Err(Stop::Needs(BlockingWork { key, work: slow })) = outcome else {
                return outcome;
            };
            if work.memo.len() == MAX_BLOCKING_WORK {
                return Err(anyhow!("a request needed too much blocking work").into());
            }
            work.memo.push((key, blocking::run(slow).await?));
        }
    }

    async fn write(&self, change: Change) -> Outcome<Answer> {
        self.moves.add(change).await.context("the writer has stopped")?
    }

    async fn read(&self, work: &Work) -> Outcome<Answer> {
        let mut retries = Retries::default();
        loop {
            let outcome = work.read(&mut self.db.reader().await?).await;
            match outcome {
                Err(Stop::Fault(error)) if retries.wait_after(&error).await => {}
                Err(stop) => return Err(stop),
                Ok((answer, None)) => return Ok(answer),
                Ok((answer, Some(sign))) => {
                    // A member who only looks gets their screen even if this cannot be stored.
                    let noted = self.intervene(work.request.now, async |tx| sign.note(tx).await);
                    if let Err(error) = noted.await {
                        tracing::warn!("a sign of life could not be noted: {error:#}");
                    }
                    return Ok(answer);
                }
            }
        }
    }
}
