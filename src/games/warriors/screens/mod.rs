pub mod battle;
pub mod lines;
pub mod roster;
pub mod war;

use super::rules::{DAILY_STEEL, FULL_STEEL, WAR_STEEL};
use crate::chat::{Button, Screen, Tone, bold, code, text};

pub const TONE: Tone = Tone(0xE6_7E_22);

/// The actions of this game's buttons. In the first three, the arg is a warrior or [`action::FORGE`].
pub mod action {
    /// step: the arena's.
    pub const ARENA: &str = "battle.arena";
    /// thing: the challenge.
    pub const ACCEPT: &str = "battle.accept";
    /// thing: the opponent; step: the armory's.
    pub const CHALLENGE: &str = "battle.challenge";
    /// The arg that forges a warrior on the spot.
    pub const FORGE: &str = "forge";
    /// These three carry a `Plan`.
    pub const PLAN: &str = "war.plan";
    pub const ADJUST: &str = "war.adjust";
    pub const SEAL: &str = "war.seal";
}

pub fn arena_button() -> Button {
    Button::run("⚔️", "Arena", "battle").next()
}

pub fn status_button() -> Button {
    Button::run("📖", "My warriors", "warrior status")
}

pub fn war_button() -> Button {
    Button::run("🚩", "War", "war")
}

pub fn no_steel(cost: u32, steel: u32) -> Screen {
    Screen::notice(text![
        "That takes ",
        cost,
        " steel, and you have ",
        steel,
        ". You regain ",
        DAILY_STEEL,
        " at midnight UTC."
    ])
    .buttons([Button::run("🧭", "What next?", "help")])
}

pub fn help() -> Screen {
    Screen::new(TONE, "⚔️ Warriors")
        .block("There is no luck in a battle. The stronger weapon wins, and wears down by the strength of the loser, who dies. Only you know how strong yours are.")
        .block(text![
            bold("Steel"), " is scarce: a weapon costs its strength, and you regain ", DAILY_STEEL, " a day, up to ", FULL_STEEL,
            ". Forge just enough with ", code("/warrior create"), ". The arena pays about the strength of each challenger you beat."
        ])
        .block(text![bold("War:"), " both sides secretly split ", WAR_STEEL, " steel over three lanes, and more lanes wins. Captains have habits; members have ratings."])
        .buttons([arena_button(), war_button()])
}
