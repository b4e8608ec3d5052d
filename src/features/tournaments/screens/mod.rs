pub mod bets;
pub mod forecast;
pub mod lobby;
pub mod rounds;

use super::actions::{Advance, Show};
use super::tournament::{LOBBY, Tournament};
use crate::chat::{Action, Button, Screen, Tone};
use crate::features::tournaments::night_prizes;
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

/// This button shows the tournament's latest page in private.
pub fn show_button(tournament: &Tournament, emoji: &'static str, label: Text) -> Button {
    Button::new(emoji, label, Show { tournament: tournament.id }.for_anyone())
}

/// This button leads a member from the lobby to the pages that came after it.
fn catch_up_button(tournament: &Tournament) -> Button {
    let advance = Advance { tournament: tournament.id, page: LOBBY as i64 };
    Button::new("👀", t!("tournament-look"), advance.for_anyone())
}

pub fn again_button() -> Button {
    Button::run("🏟️", t!("tournament-another"), "tournament")
}

pub fn help() -> Screen {
    let open = Button::run("🏟️", t!("tournament-open"), "tournament").next();
    Screen::untitled(TONE)
        .blocks([
            t!("tournament-help"),
            t!("tournament-help-builds"),
            t!(
                "night-help",
                first = night_prizes::CHAMPION,
                second = night_prizes::RUNNER_UP,
                others = night_prizes::ENTRANT,
                forecaster = night_prizes::FORECASTER
            ),
            t!("tournament-help-open"),
        ])
        .buttons([open])
}
