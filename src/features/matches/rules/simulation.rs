//! These tests check the balance of matches. `cargo test simulation -- --nocapture` prints the
//! figures.

use super::Habit::{Restless, Shrewd, Sly, Stubborn, Trusting, Wary};
use super::*;
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::species::{Element, Temper};
use crate::side::Side;

const TEMPERS: [Temper; 3] = [Temper::Sturdy, Temper::Even, Temper::Fierce];

type Team = [Fighter; TEAM];

/// Builds a team with one Pokémon of each type, in a random order and with random tempers.
fn balanced(dice: &mut ChaCha) -> Team {
    let first = dice.index(3);
    let step = 1 + dice.index(2);
    [0, 1, 2]
        .map(|place| Fighter::of(Element::ALL[(first + place * step) % 3], dice.pick(&TEMPERS)))
}

struct Outcome {
    won: f64,
    drawn: f64,
    median_turns: u32,
}

fn series(matches: usize, habits: [Habit; 2], teams: impl Fn(&mut ChaCha) -> [Team; 2]) -> Outcome {
    let mut dice = ChaCha::new(Seed::from_number(1));
    let mut ends: Vec<Field> = Vec::new();
    for _ in 0..matches {
        let mut game = Game::new(teams(&mut dice), dice.seed());
        while !game.field().is_over() {
            let field = game.field();
            let choices = Side::BOTH.map(|side| habits[side].choose(&field, side, &mut dice));
            assert!(Side::BOTH.iter().all(|&side| field.options(side).contains(&choices[side])));
            game.play(choices);
        }
        ends.push(game.field());
    }

    ends.sort_by_key(|field| field.turns);
    let share = |winner| {
        ends.iter().filter(|field| field.winner() == winner).count() as f64 / matches as f64
    };
    Outcome {
        won: share(Some(Side::First)),
        drawn: share(None),
        median_turns: ends[matches / 2].turns,
    }
}

fn any_two(dice: &mut ChaCha) -> [Team; 2] {
    [balanced(dice), balanced(dice)]
}

#[test]
#[ignore = "takes long"]
fn thought_beats_always_striking_and_the_league_rises() {
    let mut last = 0.0;
    for habit in [Restless, Stubborn, Wary, Trusting(3), Sly(3), Shrewd(2), Habit::CHAMPION] {
        let [striker, auto, random] =
            [Stubborn, Wary, Restless].map(|foe| series(200, [habit, foe], any_two).won);
        println!("{habit:?} beats always-Strike {striker:.2}, Auto {auto:.2}, random {random:.2}");
        last = striker;
    }
    assert!(last > 0.7);
}

#[test]
#[ignore = "takes long"]
fn matches_are_short_and_rarely_drawn_even_between_twins() {
    for habit in [Stubborn, Wary, Habit::CHAMPION] {
        let outcome = series(150, [habit; 2], |dice| {
            let team = balanced(dice);
            [team.clone(), team]
        });
        println!(
            "{habit:?} in a mirror: a median of {} turns, {:.3} drawn",
            outcome.median_turns, outcome.drawn
        );
        assert!(outcome.median_turns <= 12 && outcome.drawn < 0.1);
    }
}

#[test]
#[ignore = "takes long"]
fn no_type_or_temper_is_best_against_all() {
    let thinkers = [Shrewd(2); 2];
    for place in 0..3 {
        let mine = TEMPERS[place];
        let theirs = TEMPERS[(place + 1) % 3];
        let tempered = |dice: &mut ChaCha| {
            [mine, theirs].map(|temper| balanced(dice).map(|fighter| Fighter { temper, ..fighter }))
        };
        let won = series(400, thinkers, tempered).won;

        let element = Element::ALL[place];
        let against = |foe: Element| {
            series(60, thinkers, |dice| {
                [element, foe]
                    .map(|element| [(); 3].map(|()| Fighter::of(element, dice.pick(&TEMPERS))))
            })
            .won
        };
        let one_type_against_mixed = |dice: &mut ChaCha| {
            let same_type = balanced(dice).map(|fighter| Fighter::of(element, fighter.temper));
            [same_type, balanced(dice)]
        };
        let mixed = series(200, thinkers, one_type_against_mixed).won;
        println!(
            "{mine:?} beats {theirs:?} {won:.2}; three of {element:?} beat one of each {mixed:.2}"
        );
        assert!((0.4..0.6).contains(&won) && mixed < 0.5 && against(element.predator()) < 0.1);
    }
}
