//! Finds the handler for a command's path or a button's id.

use crate::chat::{Action, Args, Audience, ButtonId, Command, Input, Request, Run, Screen};
use crate::engine::buttons::{game_buttons, play_button, unknown_button};
use crate::engine::{Press, Slash, Suggest};
use crate::features::REGISTRY;
use crate::words::{Text, t};

#[derive(Clone)]
pub enum Route {
    Command(&'static Slash),
    Press(&'static Press, ButtonId),
    Suggest(&'static Suggest, String),
    /// The request has no handler, but its refusal must still be shown in the player's language.
    Refuse(Box<Screen>),
}

type Routed = Result<Route, Box<Screen>>;

pub fn commands() -> impl Iterator<Item = &'static Command> {
    REGISTRY.all::<Slash>().map(|slash| &slash.command)
}

pub fn command(path: &str) -> Option<&'static Command> {
    slash(path).map(|slash| &slash.command)
}

/// Returns whether a command answers in private. A front end may have to say so before it knows the
/// reply.
pub fn is_private(path: &str) -> bool {
    command(path).is_none_or(|command| command.audience != Audience::All)
}

/// Returns whether a command or a button belongs to a feature that has commands for managers.
pub fn is_for_managers(input: &Input) -> bool {
    let is_theirs = |slash: &Slash| slash.command.audience == Audience::Managers;
    match input {
        Input::Command { path, .. } => slash(path).is_some_and(is_theirs),
        Input::Press { id, picked } => {
            let Ok(id) = ButtonId::pressed(id, picked.as_deref()) else { return false };
            let Some(press) = REGISTRY.named::<Press>(&id.action) else {
                return slash(&id.arg).is_some_and(is_theirs);
            };
            REGISTRY.all().any(|slash: &Slash| slash.feature == press.feature && is_theirs(slash))
        }
        Input::Suggest { .. } => false,
    }
}

/// Returns whether a button runs a command that writes.
pub fn runs_a_move(id: &str) -> bool {
    let run = id.parse().ok().filter(|id: &ButtonId| id.action == Run::NAME);
    run.and_then(|id| slash(&id.arg)).is_some_and(|slash| slash.handler.writes())
}

fn slash(path: &str) -> Option<&'static Slash> {
    REGISTRY.named(path)
}

pub fn route(request: &Request) -> Route {
    find_handler(request).unwrap_or_else(Route::Refuse)
}

fn find_handler(request: &Request) -> Routed {
    match &request.input {
        Input::Command { path, args } => route_command(request, path, args),
        Input::Press { id, picked } => {
            let id = ButtonId::pressed(id, picked.as_deref()).map_err(|_| unknown_button())?;
            route_press(request, id)
        }
        Input::Suggest { path, typed } => {
            let feature = slash(path).ok_or_else(unknown_command)?.feature;
            let suggest = REGISTRY.named::<Suggest>(feature);
            Ok(Route::Suggest(suggest.ok_or_else(unknown_command)?, typed.clone()))
        }
    }
}

fn route_command(request: &Request, path: &str, args: &Args) -> Routed {
    let slash = slash(path).ok_or_else(unknown_command)?;
    if slash.command.audience == Audience::Managers && !request.place.player_manages_it {
        return Err(Screen::notice(t!("managers-only")).into());
    }
    slash.command.check(args).map_err(Screen::notice)?;
    Ok(Route::Command(slash))
}

fn route_press(request: &Request, id: ButtonId) -> Routed {
    if let Some(owner) = id.owner
        && owner != request.player.id
    {
        let whose = t!("button-not-yours", owner = Text::member(owner));
        return Err(Screen::notice(whose).buttons(game_buttons(&REGISTRY)).into());
    }
    if id.action == Run::NAME {
        return route_command(request, &id.arg, &Args::default());
    }

    let press = REGISTRY.named::<Press>(&id.action);
    Ok(Route::Press(press.ok_or_else(unknown_button)?, id))
}

fn unknown_command() -> Screen {
    Screen::notice(t!("unknown-command")).buttons([play_button()])
}

impl Route {
    pub fn writes(&self) -> bool {
        match self {
            Self::Command(slash) => slash.handler.writes(),
            Self::Press(press, _) => press.handler.writes(),
            Self::Suggest(..) | Self::Refuse(_) => false,
        }
    }

    pub fn feature(&self) -> &'static str {
        match self {
            Self::Command(slash) => slash.feature,
            Self::Press(press, _) => press.feature,
            Self::Suggest(suggest, _) => suggest.feature,
            Self::Refuse(_) => "",
        }
    }
}
