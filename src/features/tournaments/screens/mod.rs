pub mod bets;
pub mod lobby;
pub mod rounds;

use super::tournament::Tournament;
use crate::chat::{Button, Screen, Tone};
use crate::records::economy::prices::ROUNDING_ERROR;
use crate::words::{Text, decimal, own, t};

const TONE: Tone = Tone(0xE9_1E_63);

fn titled(tournament: &Tournament, stage: Text) -> Screen {
    let name = t!("tournament-name", game = tournament.sport.word);
    Screen::new(TONE, Text::join([name, stage], " · ").marked(tournament.sport.emoji))
}

/// Shows the seed's hash. Every page repeats the hash, because each page replaces the one before.
fn seal(tournament: &Tournament) -> Text {
    t!("tournament-seal", hash = own(tournament.seed.hash()))
}

/// Shows a chance as a percentage. An uncertain chance is never rounded to 0% or 100%.
pub fn percent(chance: f64) -> Text {
    let is_certain = chance <= 0.0 || chance >= 1.0 - ROUNDING_ERROR;
    let chance = if is_certain { chance } else { chance.clamp(0.001, 0.999) };
    let is_extreme = !is_certain && !(0.0995..0.99).contains(&chance);
    let decimal_places = if is_extreme { 1 } else { 0 };
    t!("percent", number = decimal(chance * 100.0, decimal_places))
}

fn again_button() -> Button {
    Button::run("🏟️", t!("tournament-another"), "tournament")
}

pub fn help() -> Screen {
    let open = Button::run("🏟️", t!("tournament-open"), "tournament").next();
    Screen::untitled(TONE)
        .blocks([t!("tournament-help"), t!("tournament-help-builds"), t!("tournament-help-open")])
        .buttons([open])
}
