//! These are the screens that come before and after the turns of a match.

pub mod field;
pub mod log;

use super::actions::{Accept, Climb, Confirm, OpenLineup, Place, Resume};
use super::pictures;
use super::rules::{Fighter, Game, TEAM};
use crate::chat::{Action, Button, ButtonId, MenuItem, Screen, Style};
use crate::features::shared::contests::challenges::Posted;
use crate::features::shared::pokemon::buttons::league_button;
use crate::features::shared::pokemon::wording::TONE;
use crate::ids::PlayerId;
use crate::words::{Name, Text, own, t};

pub fn lineup_button() -> Button {
    Button::new("🎒", t!("lineup-button"), OpenLineup {}.for_anyone())
}

pub fn resume_button() -> Button {
    Button::new("🥊", t!("match-resume"), Resume { again: false }.for_anyone())
}

pub fn climb_button(player: PlayerId, rung: usize, name: &Name) -> Button {
    Button::new("🥊", t!("league-challenge", name), Climb { rung: rung as i64 }.for_only(player))
        .next()
}

/// Shows the lineup, which is the first three of the bench. A Pokémon with an id below 0 is lent.
pub fn lineup(bench: &[(i64, Fighter)]) -> Screen {
    team_editor(bench, |place, from| {
        Place { place: place as i64, pokemon: bench[from].0 }.for_anyone()
    })
}

/// `swap` returns the id of the menu item that brings a seat of the bench to a place in the team.
pub fn team_editor(bench: &[(i64, Fighter)], swap: impl Fn(usize, usize) -> ButtonId) -> Screen {
    let describe = |(id, fighter): &(i64, Fighter)| {
        let words =
            t!("lineup-entry", name = fighter.name(), temper = fighter.temper, is_lent = *id < 0);
        log::marked(fighter, words)
    };
    let line = |(entry, place): (&(i64, Fighter), usize)| {
        Text::join([own(format!("{place}.")), describe(entry)], " ")
    };

    let mut screen = Screen::new(TONE, t!("lineup-title"))
        .lines(bench.iter().zip(1..=TEAM).map(line))
        .block(t!("lineup-advice"))
        .private();
    for place in 0..TEAM {
        let item = |(from, entry): (usize, &(i64, Fighter))| {
            let label = t!("lineup-item", place = place + 1, entry = describe(entry));
            MenuItem::new(label, swap(place, from))
        };
        let prompt = t!("lineup-menu", place = place + 1);
        screen = screen.menu(&format!("place{place}"), prompt, bench.iter().enumerate().map(item));
    }
    screen
}

pub fn tournament_entry() -> Screen {
    Screen::untitled(TONE).block(t!("match-tournament-entry")).buttons([lineup_button()])
}

/// Shows the League. `prize` is what a first win against the next trainer pays.
pub fn ladder(me: PlayerId, names: &[Name], beaten: usize, prize: Option<i64>) -> Screen {
    let rung = beaten.min(names.len() - 1);
    let steps = own("🏅".repeat(beaten) + &"⬛".repeat(names.len().saturating_sub(beaten)));
    let steps = t!("league-progress", steps, beaten, all = names.len());
    Screen::new(TONE, t!("league-title"))
        .picture(pictures::trainer(&names[rung]))
        .lines([
            steps,
            t!("league-trainer", rung, name = &names[rung]),
            prize.map(|coins| t!("league-prize", coins)).into(),
        ])
        .block(t!("match-rules"))
        .buttons([climb_button(me, rung, &names[rung]), lineup_button()])
}

pub fn challenge(posted: &Posted, stake: Option<i64>) -> Screen {
    let challenger = &posted.challenger;
    let words = match &posted.opponent {
        Some(opponent) => t!("match-challenge", challenger, opponent),
        None => t!("match-open-challenge", challenger),
    };
    let screen = Screen::new(TONE, t!("match-challenge-title")).blocks([words, t!("match-rules")]);
    let stake_line = stake.map(|coins| t!("stakes-even", coins));
    let accept = Accept { challenge: posted.challenge.id };
    posted.finish(screen, stake_line, &accept).buttons([lineup_button()])
}

pub fn takers_price(me: PlayerId, challenge: i64, coins: i64) -> Screen {
    let confirm = Button::new("💰", t!("button-stake", coins), Confirm { challenge }.for_only(me))
        .style(Style::Confirm);
    Screen::new(TONE, t!("match-challenge-title"))
        .block(t!("stakes-even", coins))
        .buttons([confirm, lineup_button()])
        .private()
}

pub fn result(names: &[Name; 2], usernames: [Option<Name>; 2], game: &Game) -> Screen {
    let verdict = log::verdict(names, game);
    let last = log::turns(names, game).pop();
    Screen::new(TONE, log::title(names)).block(verdict).block(last).picture(pictures::field(
        names,
        usernames.each_ref().map(Option::as_ref),
        game,
    ))
}

pub fn called_off() -> Screen {
    Screen::untitled(TONE).block(t!("match-called-off")).buttons([league_button()])
}

pub fn none_to_play() -> Screen {
    Screen::notice(t!("match-none")).buttons([league_button()])
}

pub fn shown_already() -> Screen {
    let show_again = Button::new("🥊", t!("match-show-again"), Resume { again: true }.for_anyone());
    Screen::notice(t!("match-shown-already")).buttons([show_again])
}
