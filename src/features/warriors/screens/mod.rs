pub mod arena;
pub mod battle;
pub mod lines;
pub mod roster;
pub mod scripts;
pub mod war;

use super::rules::{DAILY_STEEL, FULL_STEEL, WAR_STEEL, Warrior};
use crate::chat::{Button, Screen, Tone};
use crate::engine::buttons::play_button;
use crate::features::warriors::rules::{CLOSE_WIN, CLOSEST_WIN};
use crate::words::{Text, t, unbolded};

pub const TONE: Tone = Tone(0xE6_7E_22);

fn name_of(warrior: &Warrior) -> Text {
    Text::from(&warrior.shown_name())
}

pub fn weapon_of(warrior: &Warrior) -> Text {
    unbolded(&warrior.shown_weapon())
}

pub fn game_button() -> Button {
    Button::run("⚔️", t!("battle-button"), "battle")
}

pub fn arena_button() -> Button {
    Button::run("⚔️", t!("arena-button"), "battle").next()
}

pub fn status_button() -> Button {
    Button::run("📖", t!("warrior-mine"), "warrior status")
}

fn bury_button() -> Button {
    Button::run("🪦", t!("warrior-bury"), "warrior bury")
}

pub fn war_button() -> Button {
    Button::run("🚩", t!("war-button"), "war")
}

pub fn no_steel(cost: u32, steel: u32) -> Screen {
    Screen::notice(t!("steel-lacking", cost, steel, daily = DAILY_STEEL)).buttons([play_button()])
}

pub fn help() -> Screen {
    Screen::untitled(TONE)
        .block(t!("warriors-help"))
        .block(t!("warriors-help-steel", daily = DAILY_STEEL, most = FULL_STEEL))
        .block(t!("arena-footer", closest = CLOSEST_WIN, close = CLOSE_WIN))
        .block(t!("warriors-help-war", steel = WAR_STEEL))
        .buttons([arena_button(), war_button()])
}
