pub mod duel;
pub mod offer;
pub mod roster;

use super::rules::{Spell, Wizard};
use crate::chat::{Button, Screen, Text, Tone, bold, code, text, typed};
use crate::house::House;

pub const TONE: Tone = Tone(0x9B_59_B6);

/// The actions of this game's buttons.
pub mod action {
    /// thing: the opponent or 0; step: the stake or 0; arg: the house.
    pub const SORT: &str = "wizard.sort";
    /// arg: the wizard.
    pub const USE: &str = "wizard.use";
    /// thing: the fight in which the wizard was lent.
    pub const KEEP: &str = "wizard.keep";
    /// thing: the wizard; step: the roster's; arg: the stake, if any.
    pub const CLUB: &str = "duel.club";
    /// thing: the challenge.
    pub const ACCEPT: &str = "duel.accept";
    /// thing: the challenge; step: the side.
    pub const BACK: &str = "duel.back";
    /// thing: the challenge; step: the side; arg: the stake.
    pub const BET: &str = "duel.bet";
    /// thing: the fight.
    pub const REMATCH: &str = "duel.rematch";
}

fn emoji(wizard: &Wizard) -> &'static str {
    wizard.house().map_or("🧙", House::emoji)
}

/// Two of a kind would look alike, so the second gets a mark of its own.
fn marks(wizards: &[Wizard; 2]) -> [&'static str; 2] {
    match wizards.each_ref().map(emoji) {
        [first, second] if first == second => [first, "🔷"],
        distinct => distinct,
    }
}

fn description(wizard: &Wizard) -> Text {
    text![
        emoji(wizard),
        " ",
        &wizard.name,
        " wishes to join the ",
        typed(&wizard.color),
        " house at Hogwarts! They have ",
        wizard.max_health,
        " health points and ",
        wizard.attack,
        " attack power."
    ]
}

fn spell_book(wizard: &Wizard) -> Text {
    let line = |spell: &Spell| text!["✨ ", typed(&spell.name), ": ", spell.power, " attack power"];
    Text::lines(wizard.spells.iter().map(line))
}

fn stats(mark: &'static str, wizard: &Wizard) -> Text {
    text![mark, " ", &wizard.name, " · ", wizard.max_health, " health · ", wizard.attack, " attack"]
}

fn versus([first, second]: &[Wizard; 2]) -> Text {
    text!["🪄 ", &first.name, " vs ", &second.name]
}

pub fn duel_button() -> Button {
    Button::run("🪄", "Duel", "duel").next()
}

pub fn help() -> Screen {
    Screen::new(TONE, "🪄 Wizard duels")
        .block("Two wizards trade random spells until one falls. Each round the weaker one has a 20% chance of a potion, and whoever is then weaker strikes first. Both heal afterwards.")
        .block(text![
            bold("The odds are exact."), " Stakes and bets are priced by them, so an underdog risks little and wins a lot. ",
            "Every challenge shows the hash of its seed, and ", code("/replay"), " proves that the result was fixed before the bets."
        ])
        .buttons([duel_button()])
}
