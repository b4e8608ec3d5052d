//! The tables in which each part of the game declares its commands and buttons.

use futures_util::future::BoxFuture;

use super::{Ctx, Outcome};
use crate::chat::{Args, ButtonId, Command, Reply, Suggestion};

pub struct Feature {
    pub commands: &'static [Slash],
    pub actions: &'static [Action],
    /// Suggests values for the `Lookup` options of this feature's commands.
    pub suggest: Option<Handler<Lookup, Vec<Suggestion>>>,
}

pub struct Slash(pub Command, pub Handler<Args>);

/// The name is part of button ids in old messages, so it keeps its meaning for good.
pub struct Action(pub &'static str, pub Handler<ButtonId>);

pub struct Lookup {
    pub typed: String,
}

pub struct Handler<In, Out = Reply> {
    pub effect: Effect,
    pub run: for<'a> fn(&'a mut Ctx<'_>, &'a In) -> BoxFuture<'a, Outcome<Out>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Runs beside the writer, with no transaction or receipt.
    Reads,
    Writes,
}

macro_rules! reads {
    ($handler:path) => {
        $crate::context::Handler {
            effect: $crate::context::Effect::Reads,
            run: |ctx, input| Box::pin($handler(ctx, input)),
        }
    };
}

macro_rules! writes {
    ($handler:path) => {
        $crate::context::Handler {
            effect: $crate::context::Effect::Writes,
            run: |ctx, input| Box::pin($handler(ctx, input)),
        }
    };
}

pub(crate) use {reads, writes};
