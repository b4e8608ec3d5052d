use super::titled;
use crate::chat::{Action, Button, MAX_MENU_ITEMS, Screen};
use crate::engine::buttons::play_button;
use crate::features::shared::hall::highlighting_the_first;
use crate::features::tournaments::actions::{Pick, Predict};
use crate::features::tournaments::tournament::Tournament;
use crate::words::t;

const AS_BUTTONS: usize = 4;

pub fn button(tournament: &Tournament) -> Button {
    Button::new("🔮", t!("forecast-button"), Predict { tournament: tournament.id }.for_anyone())
}

/// Asks for one winner among the `open` fights.
pub fn question(tournament: &Tournament, open: &[[usize; 2]], points: i64) -> Screen {
    let screen = titled(tournament, t!("forecast-button")).private();
    let so_far = t!("forecast-points", points);
    if open.is_empty() {
        let screen = screen.buttons([play_button().next()]);
        if !tournament.is_open() {
            return screen.lines([t!("forecast-over"), so_far]);
        }
        let state = t!("forecast-all-picked", when = tournament.due);
        return screen.lines([state, so_far]).buttons([button(tournament)]);
    }

    let mut hopefuls: Vec<(usize, usize, i64)> = Vec::new();
    for &[first, second] in open {
        hopefuls.push((first, second, tournament.points_for_picking(first, second)));
        hopefuls.push((second, first, tournament.points_for_picking(second, first)));
    }
    hopefuls.sort_by_key(|&(_, _, points)| points);
    let choice = |&(place, opponent, points): &(usize, usize, i64)| {
        let played = tournament.bracket.rounds.len() as i64;
        let pick = Pick { tournament: tournament.id, played, place: place as i64 };
        let [name, other] = [place, opponent].map(|at| tournament.entrants[at].called());
        let label = t!("forecast-worth", name, other, points);
        Button::new("", label, pick.for_anyone())
    };
    let mut screen = screen.lines([t!("forecast-question"), so_far.only_if(points > 0)]);
    let (favorites, others) = hopefuls.split_at(hopefuls.len().min(AS_BUTTONS));
    screen = screen.buttons(highlighting_the_first(favorites.iter().map(choice).collect()));
    for listed in others.chunks(MAX_MENU_ITEMS) {
        screen = screen.more(listed.iter().map(choice));
    }
    screen
}
