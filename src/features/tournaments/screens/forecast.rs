use super::titled;
use crate::chat::{Action, Button, Screen};
use crate::engine::extensions::play_button;
use crate::features::tournaments::actions::{Pick, Predict};
use crate::features::tournaments::tournament::Tournament;
use crate::words::{Text, percent, t, unbolded};

pub fn button(tournament: &Tournament) -> Button {
    Button::new("🔮", t!("forecast-button"), Predict { tournament: tournament.id }.for_anyone())
}

/// Asks about the first of the `open` fights.
pub fn question(tournament: &Tournament, open: &[[usize; 2]], points: i64) -> Screen {
    let screen = titled(tournament, t!("forecast-button")).private();
    let so_far = t!("forecast-points", points);
    let Some(&[first, second]) = open.first() else {
        let (state, next) = if tournament.is_open() {
            (t!("forecast-all-picked", when = tournament.due), button(tournament))
        } else {
            (t!("forecast-over"), play_button())
        };
        return screen.lines([state, so_far]).buttons([next.next()]);
    };

    let sides = [(first, second), (second, first)];
    let line = |(place, other): (usize, usize)| {
        let chance = tournament
            .chance(place, other)
            .map(|chance| t!("forecast-chance", chance = percent(chance)));
        let worth = t!("forecast-worth", points = tournament.points_for_picking(place, other));
        Text::join([(&tournament.entrants[place].name).into(), chance.into(), worth], " · ")
    };
    let choice = |(place, _): (usize, usize)| {
        let pick = Pick {
            tournament: tournament.id,
            played: tournament.bracket.rounds.len() as i64,
            place: place as i64,
        };
        Button::new("👉", unbolded(&tournament.entrants[place].name), pick.for_anyone()).next()
    };
    screen
        .block(t!("forecast-question", left = open.len()))
        .lines(sides.map(line))
        .block(so_far)
        .footer(t!("forecast-footer"))
        .buttons(sides.map(choice))
}
