pub mod duel;
pub mod offer;
pub mod regulation;
pub mod roster;

use super::actions::MeetRival;
use super::rules::{Spell, Wizard};
use crate::chat::{Action, Button, Screen, Tone};
use crate::features::shared::house::House;
use crate::words::{Text, t, unbolded};

pub const TONE: Tone = Tone(0x9B_59_B6);

fn emoji(wizard: &Wizard) -> &'static str {
    wizard.house().map_or("🧙", House::emoji)
}

/// Returns an emoji for each wizard. If both would have the same emoji, the second gets another.
fn marks(wizards: &[Wizard; 2]) -> [&'static str; 2] {
    match wizards.each_ref().map(emoji) {
        [first, second] if first == second => [first, "🔷"],
        distinct => distinct,
    }
}

fn description(wizard: &Wizard) -> Text {
    let Wizard { name, color, max_health, attack, .. } = wizard;
    let color = unbolded(&color.clone().ours_if(wizard.house().is_some()));
    let text = t!("wizard-description", name, color, health = *max_health, attack = *attack);
    text.marked(emoji(wizard))
}

fn spell_book(wizard: &Wizard) -> Text {
    let line = |spell: &Spell| t!("wizard-spell", spell = spell.shown(), power = spell.power);
    Text::lines(wizard.spells.iter().map(line))
}

fn stats(mark: &'static str, wizard: &Wizard) -> Text {
    t!("wizard-stats", name = &wizard.name, health = wizard.max_health, attack = wizard.attack)
        .marked(mark)
}

fn versus([first, second]: &[Wizard; 2]) -> Text {
    t!("versus", first = &first.name, second = &second.name).marked("🪄")
}

pub fn game_button() -> Button {
    Button::run("🪄", t!("duel-button"), "duel")
}

pub fn duel_button() -> Button {
    game_button().next()
}

pub fn secret_build_button() -> Button {
    Button::run("🤫", t!("secret-build-button"), "wizard champion")
}

pub fn rivals_button() -> Button {
    Button::new("🎭", t!("rivals-button"), MeetRival {}.for_anyone())
}

pub fn help() -> Screen {
    Screen::untitled(TONE)
        .block(t!("duel-help"))
        .block(t!("duel-help-odds"))
        .block(t!("duel-help-rivals"))
        .buttons([duel_button(), rivals_button(), secret_build_button()])
}
