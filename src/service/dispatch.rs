//! From a command's path or a button's id to its handler.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::Answer;
use crate::books::players;
use crate::chat::{
    Args, Audience, Button, ButtonId, Command, Input, Request, Screen, Span, Suggestion, text,
};
use crate::context::{
    Action, Ctx, Effect, Feature, Handler, Lookup, Memo, Outcome, Slash, Stop, refusal,
};
use crate::db::Conn;
use crate::dice::ChaCha;
use crate::hall::FEATURES;
use crate::species::SpeciesTable;

const MAX_SUGGESTIONS: usize = 25;
static NO_ARGS: Args = Args(Vec::new());

pub enum Route {
    Command(&'static Handler<Args>),
    Press(&'static Handler<ButtonId>, ButtonId),
    Suggest(&'static Handler<Lookup, Vec<Suggestion>>, Lookup),
}

pub struct Routed {
    pub request: Request,
    pub route: Route,
    pub memo: Memo,
}

pub fn commands() -> impl Iterator<Item = &'static Command> {
    FEATURES.iter().flat_map(|feature| feature.commands).map(|Slash(command, _)| command)
}

pub fn command(path: &str) -> Option<&'static Command> {
    slash(path).map(|(_, Slash(command, _))| command)
}

/// The description of a command that only groups others, such as `/wizard`.
pub fn group_about(group: &str) -> String {
    let members =
        commands().filter_map(|command| command.path.strip_prefix(group)?.strip_prefix(' '));
    format!("/{group} {}", members.collect::<Vec<_>>().join(", "))
}

/// Whether a command answers in private, for a front end that must say so before it knows the reply.
pub fn is_private(path: &str) -> bool {
    command(path).is_none_or(|command| command.audience != Audience::All)
}

pub fn is_a_shortcut(id: &str) -> bool {
    let command = id.parse().ok().filter(|id: &ButtonId| id.action == Button::RUN);
    command
        .and_then(|id| slash(&id.arg))
        .is_some_and(|(_, Slash(_, handler))| handler.effect == Effect::Writes)
}

fn slash(path: &str) -> Option<(&'static Feature, &'static Slash)> {
    FEATURES.iter().find_map(|&feature| {
        Some((feature, feature.commands.iter().find(|Slash(command, _)| command.path == path)?))
    })
}

/// Refuses all that can be refused without the database.
pub fn route(request: &Request) -> Outcome<Route> {
    match &request.input {
        Input::Command { path, args } => route_command(request, path, args),
        Input::Press { id, picked } => {
            let mut id: ButtonId = id.parse().map_err(|_| unknown("button"))?;
            if let Some(picked) = picked {
                id = id.arg(picked);
            }
            route_press(request, id)
        }
        Input::Suggest { path, typed } => {
            let handler = slash(path).and_then(|(feature, _)| feature.suggest.as_ref());
            let lookup = Lookup { typed: typed.clone() };
            Ok(Route::Suggest(handler.ok_or_else(|| unknown("command"))?, lookup))
        }
    }
}

fn route_command(request: &Request, path: &str, args: &Args) -> Outcome<Route> {
    let (_, Slash(command, handler)) = slash(path).ok_or_else(|| unknown("command"))?;
    if command.audience == Audience::Managers && !request.place.player_manages_it {
        return Err(refusal(
            "That is for members with the Manage Server permission, in their server.",
        ));
    }
    command.check(args).map_err(refusal)?;
    Ok(Route::Command(handler))
}

fn route_press(request: &Request, id: ButtonId) -> Outcome<Route> {
    if let Some(owner) = id.owner.filter(|&owner| owner != request.player.id) {
        let whose = text![
            "That button is for ",
            Span::Member(owner),
            ". You can start a game of your own:"
        ];
        return Err(Screen::notice(whose).buttons(crate::hall::game_buttons()).into());
    }
    if id.action == Button::RUN {
        return route_command(request, &id.arg, &NO_ARGS);
    }
    let mut actions = FEATURES.iter().flat_map(|feature| feature.actions);
    let found = actions.find(|Action(name, _)| *name == id.action);
    found.map(|Action(_, handler)| Route::Press(handler, id)).ok_or_else(|| unknown("button"))
}

fn unknown(what: &'static str) -> Stop {
    let help = Button::run("🧭", "What next?", "help");
    Screen::notice(text!["I do not know that ", what, "."]).buttons([help]).into()
}

impl Route {
    pub fn effect(&self) -> Effect {
        match self {
            Self::Command(handler) => handler.effect,
            Self::Press(handler, _) => handler.effect,
            Self::Suggest(handler, _) => handler.effect,
        }
    }
}

impl Routed {
    /// The same database state always gives the same outcome. A panic becomes a fault.
    pub async fn run(&self, db: &mut Conn, species: &SpeciesTable) -> Outcome<Answer> {
        let outcome = AssertUnwindSafe(self.handle(db, species)).catch_unwind().await;
        outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("its handler panicked").into()))
    }

    async fn handle(&self, db: &mut Conn, species: &SpeciesTable) -> Outcome<Answer> {
        let Self { request, route, memo } = self;
        let player = match route.effect() {
            Effect::Reads => players::visit(db, request).await?,
            Effect::Writes => players::arrive(db, request).await?,
        };
        let ctx = &mut Ctx { db, request, player, dice: ChaCha::new(request.seed), species, memo };
        Ok(match route {
            Route::Command(handler) => {
                let args =
                    if let Input::Command { args, .. } = &request.input { args } else { &NO_ARGS };
                Answer::Done((handler.run)(ctx, args).await?)
            }
            Route::Press(handler, id) => Answer::Done((handler.run)(ctx, id).await?),
            Route::Suggest(handler, lookup) => {
                let mut suggestions = (handler.run)(ctx, lookup).await?;
                suggestions.truncate(MAX_SUGGESTIONS);
                Answer::Suggestions(suggestions)
            }
        })
    }
}
