use std::any::Any;
use std::sync::Arc;

use super::account::Account;
use super::registry::Registry;
use super::stop::{BlockingWork, Outcome, Stop};
use super::venue::Venue;
use crate::calendar::{Day, Time};
use crate::chat::{Languages, Place, Request};
use crate::engine::ServerBasics;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

/// The acting player and their request.
#[derive(Clone)]
pub struct Caller {
    pub request: Arc<Request>,
    /// This is the account as it was when the request began. A stranger who only looks gets an
    /// account that is not stored.
    pub account: Account,
    /// Outside a server, these are the defaults.
    pub here: ServerBasics,
    pub languages: Languages,
    pub registry: &'static Registry,
    pub memo: Memo,
}

/// The results of a request's blocking work so far, by key.
pub type Memo = Vec<(String, Arc<dyn Any + Send + Sync>)>;

impl Caller {
    pub fn id(&self) -> PlayerId {
        self.account.id
    }

    pub fn name(&self) -> &Name {
        &self.request.player.name
    }

    pub fn now(&self) -> Time {
        self.request.now
    }

    /// Returns the player's own day.
    pub fn today(&self) -> Day {
        self.account.today(self.now())
    }

    pub fn end_of_today(&self) -> Time {
        self.account.calendar.end_of(self.today())
    }

    pub fn server_day(&self) -> Day {
        self.here.calendar.today(self.now())
    }

    pub fn place(&self) -> Place {
        self.request.place
    }

    pub fn server(&self) -> Option<ServerId> {
        self.request.place.server
    }

    pub fn venue(&self) -> Venue {
        Venue::of(self.place(), self.languages.public)
    }

    /// Returns whether the player manages that server, and is acting in it.
    pub fn manages(&self, server: Option<ServerId>) -> bool {
        self.place().player_manages_it && server.is_some() && server == self.server()
    }

    /// Returns a step number that has never been used. A move stores the number, so that older
    /// buttons stop matching.
    pub fn new_step(&self) -> i64 {
        self.request.id
    }

    /// Returns the result of slow work. The first call stops the handler. The service then does the
    /// work outside any transaction, where it holds up nobody, and runs the handler again. `key`
    /// must tell apart all inputs that could differ between the two runs.
    pub fn slowly<T: Any + Send + Sync>(
        &self,
        key: String,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<Arc<T>> {
        let known = self.memo.iter().find(|(done, _)| *done == key);
        let result = known.and_then(|(_, result)| Arc::clone(result).downcast().ok());
        result.ok_or_else(|| Stop::Needs(BlockingWork { key, work: Box::new(|| Arc::new(work())) }))
    }
}
