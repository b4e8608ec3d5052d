use std::time::Duration;

use anyhow::Result;

use super::buttons::unknown_button;
use super::caller::Caller;
use super::extensions::Table;
use super::handler::{Choices, DbAccess, Press, Slash, Suggest};
use super::jobs::{self, Job};
use super::registry::{DbFuture, Extension, Registry};
use super::stop::{Outcome, refusal};
use super::tx::{Listener, Tx};
use crate::calendar::Time;
use crate::chat::{Action, Audience, Command, OptKind, Options, Suggestion};
use crate::db::{Reader, Statement};

const PRUNE_EVERY: Duration = Duration::from_mins(10);

/// Collects the commands, jobs and other extensions that one folder brings to the game.
pub struct Feature {
    name: &'static str,
    extensions: Registry,
}

impl Feature {
    pub fn new(name: &'static str) -> Self {
        Self { name, extensions: Registry::default() }
    }

    /// Adds any extension, such as those in [`extensions`](super::extensions).
    pub fn with(mut self, extension: impl Extension) -> Self {
        extension.add_to(&mut self.extensions);
        self
    }

    pub fn with_all<P: Extension>(mut self, extensions: impl IntoIterator<Item = P>) -> Self {
        for extension in extensions {
            self = self.with(extension);
        }
        self
    }

    /// The handler's types say which options the command has, and whether it writes.
    pub fn command<Db: DbAccess, O: Options>(
        self,
        path: &'static str,
        audience: Audience,
        handle: impl AsyncFn(&mut Db, &Caller, O) -> Outcome + Copy + Send + Sync + 'static,
    ) -> Self {
        let handler = Db::handler(Box::new(move |db, me, args| {
            Box::pin(async move { handle(db, me, O::read(args).map_err(refusal)?).await })
        }));
        let feature = self.name;
        let command =
            Command { path, options: O::declare(), audience, is_offered_on_members: false };
        self.with(Slash { feature, command, handler, choices: None })
    }

    /// Sets the choices for the first option of the command that was added last. Use this for
    /// choices that depend on other features.
    pub fn choosing_from(mut self, choices: Choices) -> Self {
        if let Some(slash) = self.extensions.all_mut::<Slash>().last() {
            slash.choices = Some(choices);
        }
        self
    }

    /// Offers the command that was added last with a right click on a member, who is its first option.
    pub fn also_on_members(mut self) -> Self {
        if let Some(slash) = self.extensions.all_mut::<Slash>().last() {
            slash.command.is_offered_on_members = true;
        }
        self
    }

    /// The handler's types say which action it answers, and whether it writes.
    pub fn action<Db: DbAccess, A: Action>(
        self,
        handle: impl AsyncFn(&mut Db, &Caller, A) -> Outcome + Copy + Send + Sync + 'static,
    ) -> Self {
        let handler = Db::handler(Box::new(move |db, me, id| {
            Box::pin(async move { handle(db, me, A::read(id).ok_or_else(unknown_button)?).await })
        }));
        let feature = self.name;
        self.with(Press { feature, action: A::NAME, handler })
    }

    pub fn suggesting(
        self,
        run: for<'a> fn(&'a mut Reader, &'a Caller, &'a str) -> DbFuture<'a, Vec<Suggestion>>,
    ) -> Self {
        let feature = self.name;
        self.with(Suggest { feature, run })
    }

    /// The listener's type says which event it hears.
    pub fn listener<E: 'static>(
        self,
        hear: impl AsyncFn(&mut Tx, &E) -> Result<()> + Copy + Send + Sync + 'static,
    ) -> Self {
        self.with(Listener::<E>(Box::new(move |tx, event| {
            Box::pin(async move { hear(tx, event).await })
        })))
    }

    /// Adds a job that [`jobs::schedule`] can ask for. `work` is given the id of the thing that the
    /// job is about.
    pub fn job(
        self,
        kind: &'static str,
        work: impl AsyncFn(&mut Tx, i64) -> Result<()> + Copy + Send + Sync + 'static,
    ) -> Self {
        self.with(Job::new(kind, None, work))
    }

    /// Adds a job that takes place at the venue of its thing. The query `venue` finds that venue,
    /// given the thing's id as `$1`.
    pub fn job_at(
        self,
        kind: &'static str,
        venue: &'static str,
        work: impl AsyncFn(&mut Tx, i64) -> Result<()> + Copy + Send + Sync + 'static,
    ) -> Self {
        self.with(Job { venue: Some(venue), ..Job::new(kind, None, work) })
    }

    /// Adds housekeeping that runs again `period` after each run. For work at a certain hour, add a
    /// `ScheduledPost` instead.
    pub fn every(
        self,
        period: Duration,
        kind: &'static str,
        work: impl AsyncFn(&mut Tx) -> Result<()> + Copy + Send + Sync + 'static,
    ) -> Self {
        self.with(Job::new(kind, Some(period), async move |tx: &mut Tx, _| work(tx).await))
    }

    /// Adds a job that deletes old rows, in portions too small to hold up a move. `delete` is given
    /// the trusted time (see [`jobs::trusted_time`]) and the most rows that it may delete.
    pub fn pruning(self, kind: &'static str, delete: fn(Time, usize) -> Statement) -> Self {
        self.every(PRUNE_EVERY, kind, async move |tx: &mut Tx| jobs::prune(tx, kind, delete).await)
    }

    pub fn assemble(features: impl IntoIterator<Item = Self>) -> Registry {
        let mut registry = Registry::default();
        for feature in features {
            registry.append(feature.extensions);
        }

        let shared = registry.all::<Table>().filter(|table| table.is_shared);
        registry.shared_tables = shared.map(|table| table.name).collect();

        let list = |slash: &Slash| slash.choices.map(|list| list(&registry));
        let choices: Vec<Option<Vec<&str>>> = registry.all::<Slash>().map(list).collect();
        for (slash, choices) in registry.all_mut::<Slash>().zip(choices) {
            if let Some((option, choices)) = slash.command.options.first_mut().zip(choices) {
                option.kind = OptKind::Choice(choices);
            }
        }
        registry
    }
}
