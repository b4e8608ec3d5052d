//! A match is played on this one message. It says who has chosen, but never what they chose.

use super::log;
use crate::chat::{Action, Button, Screen};
use crate::features::matches::actions::Choose;
use crate::features::matches::live_match::{LiveMatch, Purpose};
use crate::features::matches::pictures;
use crate::features::matches::rules::{Choice, Field, TEAM};
use crate::features::shared::pokemon::wording::TONE;
use crate::side::Side;
use crate::words::{Text, t, unbolded};

pub fn field(live: &LiveMatch) -> Screen {
    let screen = field_with_buttons(live);
    if live.due.is_some() { screen.about(live.subject()) } else { screen }
}

fn field_with_buttons(live: &LiveMatch) -> Screen {
    let state = &live.state;
    let field = live.state.game.field();
    let opening = match state.purpose {
        Purpose::League { rung } => t!("league-trainer", rung, name = &state.names[1]),
        Purpose::Friendly { stake } => stake.map(|coins| t!("stakes-even", coins)).into(),
        Purpose::Tournament { .. } | Purpose::Unattended => Text::default(),
    };
    let clock = live.due.map(|when| {
        let statuses = Text::join(Side::BOTH.map(|side| status(live, side)), " · ");
        Text::lines([statuses, t!("match-clock", when)])
    });
    let latest_turn = log::turns(&state.names, &state.game).pop();

    let mut screen = Screen::new(TONE, log::title(&state.names))
        .block(latest_turn.unwrap_or(opening))
        .blocks(Side::BOTH.map(|side| team(live, &field, side)))
        .block(clock)
        .picture(pictures::field(&state.names, [None, None], &state.game))
        .footer(t!("poke-types"));
    for side in Side::BOTH {
        screen = screen.buttons(buttons(live, &field, side));
    }
    screen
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
    let heading = t!(
        "match-out",
        name = unbolded(&live.state.names[side]),
        pokemon,
        temper = team[out].temper,
        must_stay = field.must_stay[side] && hp(out) > 0
    );
    let bench = Text::join((0..TEAM).filter(|&slot| slot != out).map(benched), " · ");
    let health = t!("match-health", hp = hp(out), max = team[out].max_hp().unsigned_abs());
    Text::lines([Text::join([heading, health], " · "), bench])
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

/// Suggests striking, unless the foe has the better type and one on the bench has a better one still.
fn suggestion(live: &LiveMatch, field: &Field, side: Side, options: &[Choice]) -> Choice {
    let foe = field.element(side.other());
    let team = &live.state.game.teams[side];
    let answer = options.iter().find(
        |choice| matches!(choice, Choice::Switch(slot) if team[*slot].species.element == foe.predator()),
    );
    let can_stand = options.contains(&Choice::Strike) && field.element(side).predator() != foe;
    let strike = options.iter().find(|&&choice| choice == Choice::Strike);
    let preferred = if can_stand { strike } else { answer.or(strike) };
    preferred.or(options.first()).copied().unwrap_or(Choice::Wait)
}

/// Returns a side's buttons, which stay the same after that side has chosen.
fn buttons(live: &LiveMatch, field: &Field, side: Side) -> Vec<Button> {
    let Some(player) = live.players[side] else { return Vec::new() };
    let options = field.options(side);
    // A player who is away gets even a single option, because they come back by pressing a button.
    if options.len() <= 1 && !live.state.is_away[side] {
        return Vec::new();
    }

    let has_two_players = live.players.iter().all(Option::is_some);
    let turn = live.state.game.turns.len() as i64;
    let suggested = suggestion(live, field, side, &options);
    let button = |&choice: &Choice| {
        let id = Choose { id: live.id, turn, choice: choice.to_string() }.for_only(player);
        let (emoji, mut label) = match choice {
            Choice::Switch(slot) => {
                let fighter = &live.state.game.teams[side][slot];
                (fighter.species.element.emoji(), t!("match-switch", name = fighter.name()))
            }
            Choice::Strike => {
                let halves = field.attack(side).halves_against(field.element(side.other()));
                ("💥", t!("match-strike", halves))
            }
            Choice::Wait => ("👋", t!("match-back")),
        };
        if has_two_players && options.first() == Some(&choice) {
            label = Text::join([unbolded(&live.state.names[side]), label], ": ");
        }
        let button = Button::new(emoji, label, id);
        // Between members, any suggestion would tell the other what to expect.
        if !has_two_players && choice == suggested { button.next() } else { button }
    };
    options.iter().map(button).collect()
}
