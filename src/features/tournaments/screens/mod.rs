pub mod bets;
pub mod forecast;
pub mod lobby;
pub mod rounds;

use super::tournament::Tournament;
use crate::chat::{Button, Screen, Tone};
use crate::words::{Text, t};

const TONE: Tone = Tone(0xE9_1E_63);

pub fn name_of(tournament: &Tournament) -> Text {
    if tournament.is_game_night() {
        t!("night-name")
    } else {
        t!("tournament-name", game = tournament.sport.word)
    }
}

fn titled(tournament: &Tournament, stage: Text) -> Screen {
    Screen::new(
        TONE,
        Text::join([name_of(tournament), stage], " · ").marked(tournament.sport.emoji),
    )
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
