//! Turns a request into an answer: admits it, finds its handler, and commits before it replies.

mod dispatch;
mod gate;
mod writer;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::Result;
use tokio::sync::Semaphore;

use dispatch::{Route, Routed};
pub use dispatch::{command, commands, group_about, is_private};
use gate::{Gate, Knock};
pub use gate::{Ticket, TurnedAway};
use writer::Writer;

use crate::calendar::Time;
use crate::chat::{Button, Input, Reply, Request, Screen, Suggestion, text};
use crate::context::{Detour, Effect, Memo, Outcome, Stop};
use crate::db::Db;
use crate::hall;
use crate::species::SpeciesTable;

/// A handler needs another only if the stored state changed under its last one.
const MAX_DETOURS: usize = 4;
const DETOURS_AT_ONCE: usize = 2;

pub struct Service {
    db: Db,
    species: Arc<SpeciesTable>,
    gate: Gate,
    writer: Writer,
    detours: Semaphore,
}

#[derive(Debug)]
pub enum Answer {
    Done(Reply),
    Refused(Reply),
    /// An apology. The cause is in the log.
    Failed(Reply),
    Suggestions(Vec<Suggestion>),
    /// The request was answered before.
    Repeat,
}

impl Service {
    /// `rate_limit` is the number of actions that a player may take in 10 seconds, or 0 for any.
    pub fn start(db: Db, species: SpeciesTable, rate_limit: u32) -> Self {
        let species = Arc::new(species);
        let writer = Writer::start(&db, &species);
        let detours = Semaphore::new(DETOURS_AT_ONCE);
        Self { db, species, gate: Gate::new(rate_limit), writer, detours }
    }

    pub fn db(&self) -> &Db {
        &self.db
    }

    /// Decides at once whether to take a request on. Hold the ticket until it is answered.
    pub fn admit(&self, request: &Request) -> Result<Ticket, TurnedAway> {
        let knock = match &request.input {
            Input::Suggest { .. } => Knock::Keystroke,
            Input::Press { id, .. } if dispatch::is_a_shortcut(id) => Knock::Shortcut(id),
            Input::Command { .. } | Input::Press { .. } => Knock::Action,
        };
        self.gate.admit(request.player.id, knock, std::time::Instant::now())
    }

    pub async fn answer(&self, request: Request) -> Answer {
        let outcome = match dispatch::route(&request) {
            Ok(route) => self.run(Routed { request, route, memo: Memo::new() }).await,
            Err(stop) => Err(stop),
        };
        outcome.unwrap_or_else(|stop| match stop {
            Stop::Refusal(screen) => Answer::Refused(screen.post()),
            Stop::Fault(error) => apologize(&error),
            Stop::Detour(_) => apologize(&anyhow::anyhow!("a request took too many detours")),
        })
    }

    async fn run(&self, mut routed: Routed) -> Outcome<Answer> {
        loop {
            let outcome;
            (routed, outcome) = match routed.route.effect() {
                Effect::Writes => self.writer.submit(routed).await?,
                Effect::Reads => {
                    let outcome = routed.run(&mut self.db.reader().await?, &self.species).await;
                    (routed, outcome)
                }
            };
            match outcome {
                Err(Stop::Detour(Detour { key, work })) if routed.memo.len() < MAX_DETOURS => {
                    let _turn = self.detours.acquire().await;
                    let result = tokio::task::spawn_blocking(work).await;
                    routed.memo.push((key, result.map_err(anyhow::Error::from)?));
                }
                Err(Stop::Refusal(_)) if matches!(routed.route, Route::Suggest(..)) => {
                    return Ok(Answer::Suggestions(Vec::new()));
                }
                done => return done,
            }
        }
    }

    /// Refunds what has expired and prunes what is old. Any number of processes may do so at once.
    pub async fn sweep(&self, now: Time) -> Result<()> {
        self.gate.forget_idle(std::time::Instant::now());
        while self.db.transaction(|db| Box::pin(hall::upkeep::sweep(db, now))).await?.more_to_do {}
        Ok(())
    }
}

fn apologize(error: &anyhow::Error) -> Answer {
    tracing::error!("a request failed: {error:#}");
    let sorry =
        "Sorry, something went wrong on our side. Your game is safe: try again in a moment.";
    Answer::Failed(Screen::notice(sorry).buttons([Button::run("🧭", "What next?", "help")]).post())
}

impl TurnedAway {
    pub fn reply(&self) -> Reply {
        Screen::notice(match *self {
            Self::Busy => text![
                "The hall is busy right now, so nothing was done. Try again in a few seconds."
            ],
            Self::TooFast { limit } => text![
                "Easy there! The limit is ",
                limit,
                " actions in 10 seconds. Try again in a moment."
            ],
            Self::DoubleClick => text!["That was a double click, so it counts once."],
        })
        .post()
    }
}
