//! How the game's own trainers, and Auto, choose. None is told what the other side has chosen.

use super::{Choice, Field};
use crate::dice::Dice;
use crate::side::Side;

/// What being able to strike at all is worth, beside a full bar of hp.
const WORTH_OF_STANDING: f64 = 0.35;
const WORTH_OF_WINNING: f64 = 1.0;
/// Rounds of regret matching: few for a guess at what may come, and more for the choice itself.
const ROUNDS: [u32; 2] = [12, 200];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Always strikes, and replaces in order.
    Stubborn,
    /// Chooses at random.
    Restless,
    /// Switches away from a bad type, to the best one.
    Wary,
    /// Thinks that the other side will strike, and looks this many turns ahead.
    Trusting(u32),
    /// Thinks that the other side is [`Habit::Wary`], until it shows otherwise.
    Sly(u32),
    /// Expects the best play, and mixes its choices so that it cannot be read.
    /// It mostly punishes a side that has shown that it does not run.
    Shrewd(u32),
}

impl Habit {
    pub const AUTO: Self = Self::Wary;
    pub const CHAMPION: Self = Self::Shrewd(3);

    pub fn choose(self, field: &Field, side: Side, dice: &mut impl Dice) -> Choice {
        let options = field.options(side);
        let chosen = match self {
            Self::Stubborn | Self::Wary => return self.foreseen(field, side),
            Self::Restless => dice.index(options.len()),
            Self::Trusting(turns) => best_answer(field, side, Self::Stubborn, turns).0,
            Self::Sly(turns) | Self::Shrewd(turns)
                if field.stands_its_ground[side.other()] && dice.chance(4, 5) =>
            {
                best_answer(field, side, Self::Stubborn, turns).0
            }
            Self::Sly(turns) => best_answer(field, side, Self::Wary, turns).0,
            Self::Shrewd(turns) => {
                let mut left = f64::from(dice.roll(0..=999)) / 1000.0;
                let (mix, _) = equilibrium(field, side, turns, ROUNDS[1]);
                mix.iter()
                    .position(|share| {
                        left -= share;
                        left < 0.0
                    })
                    .unwrap_or(0)
            }
        };
        options.get(chosen).copied().unwrap_or(Choice::Wait)
    }

    /// The choice of a habit without dice.
    fn foreseen(self, field: &Field, side: Side) -> Choice {
        let foe = field.element(side.other());
        let edge = |slot: usize| {
            let element = field.kinds[side][slot].0;
            i32::from(element.prey() == foe) - i32::from(element.predator() == foe)
        };
        let appeal = |choice: &Choice| match *choice {
            Choice::Switch(slot) if self == Self::Wary => edge(slot),
            Choice::Switch(_) => -1,
            Choice::Strike | Choice::Wait => {
                if edge(field.out[side]) < 0 {
                    -1
                } else {
                    1
                }
            }
        };
        field.options(side).into_iter().rev().max_by_key(appeal).unwrap_or(Choice::Wait)
    }
}

/// How good the field is for that side.
fn worth(field: &Field, side: Side) -> f64 {
    let strength = |side: Side| {
        field.standing(side).map(|slot| WORTH_OF_STANDING + field.share(side, slot)).sum::<f64>()
    };
    let won = field
        .is_over()
        .then(|| field.winner())
        .flatten()
        .map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 });
    strength(side) - strength(side.other()) + WORTH_OF_WINNING * won
}

/// With average damage. Also the turns that are then left to look ahead; a replacement takes none.
fn after(field: &Field, side: Side, [mine, theirs]: [Choice; 2], turns: u32) -> (Field, u32) {
    let mut next = *field;
    next.play([[mine, theirs], [theirs, mine]][side], |field, side| field.damage(side, None));
    (next, if next.is_over() { 0 } else { turns - (next.turns - field.turns) })
}

/// The place of the best option against that habit, and its worth.
fn best_answer(field: &Field, side: Side, foe: Habit, turns: u32) -> (usize, f64) {
    if turns == 0 {
        return (0, worth(field, side));
    }
    let theirs = foe.foreseen(field, side.other());
    let outcome = |mine: Choice| {
        let (next, turns) = after(field, side, [mine, theirs], turns);
        best_answer(&next, side, foe, turns).1
    };
    field
        .options(side)
        .into_iter()
        .map(outcome)
        .enumerate()
        .rev()
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or_default()
}

/// How often to take each option so that the other side cannot gain by knowing it, and the worth of that.
fn equilibrium(field: &Field, side: Side, turns: u32, rounds: u32) -> ([f64; 3], f64) {
    if turns == 0 {
        return ([1.0, 0.0, 0.0], worth(field, side));
    }
    let (mine, theirs, mut payoffs) =
        (field.options(side), field.options(side.other()), [[0.0; 3]; 3]);
    for (row, &mine) in payoffs.iter_mut().zip(&mine) {
        for (payoff, &theirs) in row.iter_mut().zip(&theirs) {
            let (next, turns) = after(field, side, [mine, theirs], turns);
            *payoff = equilibrium(&next, side, turns, ROUNDS[0]).1;
        }
    }
    solve(&payoffs, [mine.len(), theirs.len()], rounds)
}

/// Regret matching, on a table of that many rows and columns. Later rounds weigh more.
fn solve(payoffs: &[[f64; 3]; 3], [rows, columns]: [usize; 2], rounds: u32) -> ([f64; 3], f64) {
    let (mut my_regrets, mut their_regrets) = ([0.0; 3], [0.0; 3]);
    let (mut average, mut value) = ([0.0; 3], 0.0);
    for round in 1..=rounds {
        let theirs = mix(&their_regrets[..columns]);
        regret(&mut my_regrets[..rows], payoffs.map(|row| dot(row, theirs)));
        let mine = mix(&my_regrets[..rows]);
        let losses = [0, 1, 2].map(|column| dot(payoffs.map(|row| row[column]), mine));
        regret(&mut their_regrets[..columns], losses.map(|loss| -loss));
        let weight = 2.0 * f64::from(round) / f64::from(rounds * (rounds + 1));
        average = [0, 1, 2].map(|row| average[row] + weight * mine[row]);
        value += weight * dot(losses, theirs);
    }
    (average, value)
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn mix(regrets: &[f64]) -> [f64; 3] {
    let total: f64 = regrets.iter().sum();
    [0, 1, 2].map(|option| {
        regrets.get(option).map_or(0.0, |regret| {
            if total > 0.0 { regret / total } else { 1.0 / regrets.len() as f64 }
        })
    })
}

fn regret(regrets: &mut [f64], gains: [f64; 3]) {
    let expected = dot(gains, mix(regrets));
    regrets
        .iter_mut()
        .zip(gains)
        .for_each(|(regret, gain)| *regret = (*regret + gain - expected).max(0.0));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_with_a_known_answer_is_solved() {
        let ([rock, paper, scissors], value) =
            solve(&[[0.0, -1.0, 2.0], [1.0, 0.0, -1.0], [-2.0, 1.0, 0.0]], [3, 3], ROUNDS[1]);
        assert!(
            [rock - 0.25, paper - 0.5, scissors - 0.25, value]
                .iter()
                .all(|error| error.abs() < 0.01)
        );
    }
}
