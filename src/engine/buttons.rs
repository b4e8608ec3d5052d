//! The ways on that the service offers when no feature answers.

use super::extensions::Game;
use super::registry::Registry;
use crate::chat::{Button, Screen};
use crate::words::t;

pub fn game_buttons(registry: &Registry) -> Vec<Button> {
    registry.all::<Game>().map(|game| (game.button)()).collect()
}

pub fn play_button() -> Button {
    Button::run("🧭", t!("button-what-next"), "play")
}

pub fn unknown_button() -> Screen {
    Screen::notice(t!("unknown-button")).buttons([play_button()])
}
