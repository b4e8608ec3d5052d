//! Handlers of commands, presses and keystrokes, with the types of their inputs erased.

use futures_util::future::LocalBoxFuture;

use super::caller::Caller;
use super::registry::{DbFuture, Registry, impl_extension};
use super::stop::Outcome;
use super::tx::Tx;
use crate::chat::{Args, ButtonId, Command, Suggestion};
use crate::db::Reader;

pub type Run<Db, In> = Box<
    dyn for<'a> Fn(&'a mut Db, &'a Caller, &'a In) -> LocalBoxFuture<'a, Outcome> + Send + Sync,
>;
/// Lists the choices of an option from what all features bring.
pub type Choices = fn(&Registry) -> Vec<&'static str>;

pub enum Handler<In> {
    /// This handler runs alongside the writer, without a transaction or a receipt.
    Reads(Run<Reader, In>),
    Writes(Run<Tx, In>),
}

/// The type of a handler's first argument, which decides whether the handler can write.
pub trait DbAccess: Sized + 'static {
    fn handler<In>(run: Run<Self, In>) -> Handler<In>;
}

pub struct Slash {
    pub feature: &'static str,
    pub command: Command,
    pub handler: Handler<Args>,
    pub(super) choices: Option<Choices>,
}

pub struct Press {
    pub feature: &'static str,
    pub action: &'static str,
    pub handler: Handler<ButtonId>,
}

/// Suggests values for the `Lookup` options of one feature's commands.
pub struct Suggest {
    pub feature: &'static str,
    pub run: for<'a> fn(&'a mut Reader, &'a Caller, &'a str) -> DbFuture<'a, Vec<Suggestion>>,
}

impl_extension!(Slash: command.path, Press: action, Suggest: feature);

impl DbAccess for Reader {
    fn handler<In>(run: Run<Self, In>) -> Handler<In> {
        Handler::Reads(run)
    }
}

impl DbAccess for Tx {
    fn handler<In>(run: Run<Self, In>) -> Handler<In> {
        Handler::Writes(run)
    }
}

impl<In> Handler<In> {
    pub fn writes(&self) -> bool {
        matches!(self, Self::Writes(_))
    }
}
