//! These buttons run a command, and appear on several screens.

use crate::chat::Button;
use crate::words::t;

pub fn game_button() -> Button {
    Button::run("🌿", t!("poke-catch"), "catch")
}

pub fn party_button() -> Button {
    Button::run("🎒", t!("party-button"), "party")
}

pub fn ranch_button() -> Button {
    Button::run("🏡", t!("ranch-button"), "ranch")
}

pub fn league_button() -> Button {
    Button::run("🥊", t!("match-league"), "match")
}
