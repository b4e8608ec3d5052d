//! The one message on which a match is played. It says who has chosen, and never what.

use super::log;
use crate::chat::{Action, Button, Screen, Style};
use crate::features::pokemon::matches::actions::Choose;
use crate::features::pokemon::matches::live_match::{LiveMatch, Purpose};
use crate::features::pokemon::matches::rules::{Choice, Field, TEAM};
use crate::features::pokemon::screens::{TONE, health};
use crate::side::Side;
use crate::words::{Text, t, unbolded};

pub fn field(live: &LiveMatch) -> Screen {
    let state = &live.state;
    let field = live.state.game.field();
    let opening = match state.purpose {
        Purpose::League { rung } => t!("league-trainer", rung, name = &state.names[1]),
        Purpose::Friendly { stake } => stake.map(|coins| t!("stakes-even", coins)).into(),
        Purpose::Tournament { .. } => Text::default(),
    };
    let clock = live.due.map(|when| {
        Text::join(
            [Text::join(Side::BOTH.map(|side| status(live, side)), " · "), t!("match-clock", when)],
            "\n",
        )
    });
    let screen = Screen::new(TONE, log::title(&state.names))
        .block(log::turns(&state.names, &state.game).pop().unwrap_or(opening))
        .blocks(Side::BOTH.map(|side| team(live, &field, side)))
        .block(clock)
        .footer(t!("poke-types"));
    Side::BOTH.into_iter().fold(screen, |screen, side| screen.buttons(buttons(live, &field, side)))
}

fn team(live: &LiveMatch, field: &Field, side: Side) -> Text {
    let team = &live.state.game.teams[side];
    let out = field.out[side];
    let hp = |slot: usize| field.hp[side][slot].max(0).unsigned_abs();
    let benched = |slot: usize| match hp(slot) {
        0 => unbolded(team[slot].name()).marked("💤"),
        hp => log::marked(&team[slot], t!("match-benched", name = unbolded(team[slot].name()), hp)),
    };
    let pokemon = log::marked(&team[out], team[out].name().into());
    Text::lines([
        t!(
            "match-out",
            name = unbolded(&live.state.names[side]),
            pokemon,
            temper = team[out].temper,
            must_stay = field.must_stay[side] && hp(out) > 0
        ),
        health(hp(out), team[out].max_hp().unsigned_abs()),
        Text::join((0..TEAM).filter(|&slot| slot != out).map(benched), " · "),
    ])
}

fn status(live: &LiveMatch, side: Side) -> Text {
    let status = match live.players[side] {
        None => return Text::default(),
        Some(_) if live.state.is_away[side] => "away",
        Some(_) if live.waits_for(side) => "thinking",
        Some(_) => "ready",
    };
    t!("match-status", name = unbolded(&live.state.names[side]), status)
}

/// They stay the same once that side has chosen.
fn buttons(live: &LiveMatch, field: &Field, side: Side) -> Vec<Button> {
    let (Some(player), options) = (live.players[side], field.options(side)) else {
        return Vec::new();
    };
    let has_two_players = live.players.iter().all(Option::is_some);
    let button = |&choice: &Choice| {
        let id = Choose {
            id: live.id,
            turn: live.state.game.turns.len() as i64,
            choice: choice.to_string(),
        }
        .for_only(player);
        let owner: Text = has_two_players.then(|| unbolded(&live.state.names[side])).into();
        let (emoji, label) = match choice {
            Choice::Switch(slot) => {
                let one = &live.state.game.teams[side][slot];
                (one.species.element.emoji(), t!("match-switch", name = one.name()))
            }
            Choice::Strike => (
                "💥",
                t!(
                    "match-strike",
                    halves = field.attack(side).halves_against(field.element(side.other()))
                ),
            ),
            Choice::Wait => ("👋", t!("match-back")),
        };
        let label =
            if options.first() == Some(&choice) { Text::join([owner, label], ": ") } else { label };
        Button::new(emoji, label, id).style(if has_two_players {
            [Style::Next, Style::Confirm][side]
        } else {
            Style::Plain
        })
    };
    // Whoever is away needs something to press, to be back.
    options.iter().filter(|_| options.len() > 1 || live.state.is_away[side]).map(button).collect()
}
