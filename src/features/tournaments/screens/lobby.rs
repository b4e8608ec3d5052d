use super::{again_button, catch_up_button, name_of, show_button, titled};
use crate::chat::{Action, Button, Screen};
use crate::engine::Caller;
use crate::engine::buttons::play_button;
use crate::features::shared::alerts::Alert;
use crate::features::shared::contests::fair_play;
use crate::features::shared::hall::how_it_works;
use crate::features::shared::spending::stakes::DAILY_WINNINGS;
use crate::features::tournaments::actions::{Advance, Cancel, Join, Leave};
use crate::features::tournaments::prizes::CHAMPIONS_SHARE;
use crate::features::tournaments::tournament::{LOBBY, Stage, Tournament};
use crate::features::tournaments::{night_prizes, pictures};
use crate::words::{Name, Text, t, unbolded};

const NAMES_SHOWN: usize = 8;

/// `defender` won the last game night.
pub fn lobby(lobby: &Tournament, defender: Option<&Name>) -> Screen {
    let tournament = lobby.id;
    let count = lobby.entrants.len();
    let newest =
        lobby.entrants.iter().rev().take(NAMES_SHOWN).rev().map(|entrant| unbolded(&entrant.name));
    let earlier = (count > NAMES_SHOWN)
        .then(|| t!("tournament-earlier-entrants", count = count - NAMES_SHOWN));
    let names = Text::join(earlier.into_iter().chain(newest), ", ");
    let field =
        if count == 0 { t!("tournament-empty") } else { t!("tournament-entrants", count, names) };
    let mut buttons = vec![
        Button::new("✋", t!("tournament-join"), Join { tournament }.for_anyone()).next(),
        how_it_works("tournaments"),
    ];
    let mut opening =
        vec![t!("tournament-pitch", game = lobby.sport.word), t!("night-starts", when = lobby.due)];
    if lobby.is_game_night() {
        buttons.push(Alert::Night.button());
        opening.extend(defender.map(|name| t!("night-defender", name)));
    }
    buttons.push(fair_play::sealed_button(lobby.seed));
    titled(lobby, Text::default())
        .picture(pictures::trophy())
        .lines(opening)
        .lines([pot(lobby), field])
        .buttons(buttons)
}

/// Returns the buttons with which this member may run the tournament. They belong on private screens.
pub fn controls(tournament: &Tournament, me: &Caller) -> Vec<Button> {
    let id = tournament.id;
    let is_in_the_lobby = tournament.stage == Stage::Lobby;
    let mut buttons = Vec::new();
    if is_in_the_lobby && tournament.is_run_by(me) && !tournament.is_game_night() {
        let start = Advance { tournament: id, page: LOBBY as i64 }.for_anyone();
        buttons.push(Button::new("▶️", t!("tournament-start"), start));
    }
    if tournament.may_be_cancelled_by(me) {
        buttons.push(Button::new("", t!("button-cancel"), Cancel { tournament: id }.for_anyone()));
    }
    buttons
}

pub fn for_the_host(tournament: &Tournament, me: &Caller) -> Screen {
    Screen::notice(t!("tournament-you-host")).buttons(controls(tournament, me))
}

pub fn reminder(lobby: &Tournament) -> Screen {
    let show = show_button(lobby, "👀", t!("tournament-look"));
    titled(lobby, Text::default())
        .block(t!("night-reminder", when = lobby.due))
        .buttons([show.next(), Alert::Night.button()])
}

fn pot(lobby: &Tournament) -> Text {
    if lobby.is_game_night() {
        return t!("night-prizes", first = night_prizes::CHAMPION, others = night_prizes::ENTRANT);
    }
    if lobby.entry <= 0 {
        return Text::default();
    }
    let pot = lobby.entry * lobby.entrants.len() as i64;
    let is_capped = pot * CHAMPIONS_SHARE / 100 - lobby.entry > DAILY_WINNINGS;
    let terms = t!(
        "tournament-pot",
        coins = lobby.entry,
        pot,
        first = CHAMPIONS_SHARE,
        second = 100 - CHAMPIONS_SHARE
    );
    let cap = t!("tournament-pot-capped", coins = DAILY_WINNINGS).only_if(is_capped);
    Text::join([terms, cap], " ")
}

pub fn you_are_in(tournament: &Tournament, me: &Caller, editor: Screen) -> Screen {
    let lead = match tournament.sport.live {
        Some(live) => t!(
            "tournament-you-are-in-live",
            button = (live.button)().label.always_in(tournament.venue.language)
        ),
        None => t!("tournament-you-are-in", when = tournament.due),
    };
    let mut buttons = vec![play_button().next()];
    if tournament.stage == Stage::Lobby {
        buttons.push(Button::new(
            "",
            t!("tournament-leave"),
            Leave { tournament: tournament.id }.for_anyone(),
        ));
        buttons.extend(controls(tournament, me));
    }
    editor.lead(lead).buttons(buttons).private()
}

/// Lists the open tournaments with a button for each, since their messages may be far up the
/// channel or deleted.
pub fn list(lead: Text, open: &[Tournament]) -> Screen {
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    for (tournament, number) in open.iter().zip(1_usize..) {
        lines.push(t!(
            "tournament-listed",
            number,
            name = name_of(tournament),
            count = tournament.entrants.len(),
            has_begun = tournament.stage != Stage::Lobby,
            when = tournament.due
        ));
        buttons.push(show_button(
            tournament,
            tournament.sport.emoji,
            t!("tournament-show", number),
        ));
    }
    Screen::notice(lead).lines(lines).buttons(buttons).private()
}

pub fn too_late(tournament: &Tournament) -> Screen {
    if tournament.stage == Stage::Cancelled {
        return Screen::notice(t!("tournament-cancelled")).buttons([again_button()]);
    }
    Screen::notice(t!("tournament-too-late")).buttons([catch_up_button(tournament).next()])
}

pub fn closed(tournament: &Tournament) -> Screen {
    titled(tournament, Text::default()).block(t!("tournament-closed"))
}

pub fn cancelled(tournament: &Tournament) -> Screen {
    let cause = if tournament.entrants.is_empty() {
        t!("tournament-nobody-came")
    } else {
        t!("tournament-cancelled")
    };
    titled(tournament, Text::default()).block(cause)
}
