//! Habits decide how Auto and the game's own trainers choose. No habit is told what the other side
//! has chosen.

use super::{Choice, Field};
use crate::dice::Dice;
use crate::side::Side;

/// A Pokémon is worth this much just for being able to strike. A full bar of HP is worth 1.
const WORTH_OF_STANDING: f64 = 0.35;
const WORTH_OF_WINNING: f64 = 1.0;
/// A guess at a later turn needs fewer rounds of regret matching than the choice itself.
const ROUNDS_FOR_A_GUESS: u32 = 12;
const ROUNDS_FOR_THE_CHOICE: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Always strikes, and replaces fainted Pokémon in the order of the team.
    Stubborn,
    /// Chooses at random.
    Restless,
    /// Switches away from a bad type, to the Pokémon with the best type.
    Wary,
    /// Thinks that the other side will strike, and looks this many turns ahead.
    Trusting(u32),
    /// Thinks that the other side is [`Habit::Wary`], until it shows otherwise.
    Sly(u32),
    /// Expects the best play, and mixes its choices so that they cannot be predicted. It usually
    /// punishes a side that has shown that it does not run from a bad type.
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
                let (shares, _) = equilibrium(field, side, turns, ROUNDS_FOR_THE_CHOICE);
                pick_by_share(shares, dice)
            }
        };
        options.get(chosen).copied().unwrap_or(Choice::Wait)
    }

    /// Returns the choice of a habit that rolls no dice.
    fn foreseen(self, field: &Field, side: Side) -> Choice {
        let foe = field.element(side.other());
        let edge = |slot: usize| {
            let element = field.kinds[side][slot].0;
            i32::from(element.prey() == foe) - i32::from(element.predator() == foe)
        };
        let appeal = |choice: &Choice| match *choice {
            Choice::Switch(slot) if self == Self::Wary => edge(slot),
            Choice::Switch(_) => -1,
            Choice::Strike | Choice::Wait if edge(field.out[side]) < 0 => -1,
            Choice::Strike | Choice::Wait => 1,
        };
        field.options(side).into_iter().rev().max_by_key(appeal).unwrap_or(Choice::Wait)
    }
}

/// Picks the index of an option at random, with each option as likely as its share says.
fn pick_by_share(shares: [f64; 3], dice: &mut impl Dice) -> usize {
    let mut left = f64::from(dice.roll(0..=999)) / 1000.0;
    for (index, share) in shares.into_iter().enumerate() {
        left -= share;
        if left < 0.0 {
            return index;
        }
    }
    0
}

/// Rates how good the field is for the given side.
fn worth(field: &Field, side: Side) -> f64 {
    let strength = |side: Side| {
        field.standing(side).map(|slot| WORTH_OF_STANDING + field.share(side, slot)).sum::<f64>()
    };
    let winner = if field.is_over() { field.winner() } else { None };
    let won = match winner {
        Some(winner) if winner == side => 1.0,
        Some(_) => -1.0,
        None => 0.0,
    };
    strength(side) - strength(side.other()) + WORTH_OF_WINNING * won
}

/// Returns the field after these choices, assuming average damage, and the number of turns that are
/// left to look ahead. A replacement does not use up a turn.
fn after(field: &Field, side: Side, [mine, theirs]: [Choice; 2], turns: u32) -> (Field, u32) {
    let choices = match side {
        Side::First => [mine, theirs],
        Side::Second => [theirs, mine],
    };
    let mut next = *field;
    next.play(choices, |field, side| field.damage(side, None));
    let turns_left = if next.is_over() { 0 } else { turns - (next.turns - field.turns) };
    (next, turns_left)
}

/// Returns the index of the best option against the foe's habit, and what that option is worth.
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

/// Returns how often to take each option so that the other side gains nothing by knowing the mix,
/// and what that mix is worth.
fn equilibrium(field: &Field, side: Side, turns: u32, rounds: u32) -> ([f64; 3], f64) {
    if turns == 0 {
        return ([1.0, 0.0, 0.0], worth(field, side));
    }
    let mine = field.options(side);
    let theirs = field.options(side.other());
    let mut payoffs = [[0.0; 3]; 3];
    for (row, &mine) in payoffs.iter_mut().zip(&mine) {
        for (payoff, &theirs) in row.iter_mut().zip(&theirs) {
            let (next, turns) = after(field, side, [mine, theirs], turns);
            *payoff = equilibrium(&next, side, turns, ROUNDS_FOR_A_GUESS).1;
        }
    }
    solve(&payoffs, [mine.len(), theirs.len()], rounds)
}

/// Solves a table of payoffs with the given numbers of rows and columns by regret matching. Later
/// rounds weigh more.
fn solve(payoffs: &[[f64; 3]; 3], [rows, columns]: [usize; 2], rounds: u32) -> ([f64; 3], f64) {
    let mut my_regrets = [0.0; 3];
    let mut their_regrets = [0.0; 3];
    let mut average = [0.0; 3];
    let mut value = 0.0;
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

/// Turns regrets into shares that add up to 1. The shares are equal if nothing is regretted.
fn mix(regrets: &[f64]) -> [f64; 3] {
    let total: f64 = regrets.iter().sum();
    [0_usize, 1, 2].map(|option| match regrets.get(option) {
        None => 0.0,
        Some(&regret) if total > 0.0 => regret / total,
        Some(_) => 1.0 / regrets.len() as f64,
    })
}

fn regret(regrets: &mut [f64], gains: [f64; 3]) {
    let expected = dot(gains, mix(regrets));
    for (regret, gain) in regrets.iter_mut().zip(gains) {
        *regret = (*regret + gain - expected).max(0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_with_a_known_answer_is_solved() {
        let payoffs = [[0.0, -1.0, 2.0], [1.0, 0.0, -1.0], [-2.0, 1.0, 0.0]];
        let ([rock, paper, scissors], value) = solve(&payoffs, [3, 3], ROUNDS_FOR_THE_CHOICE);
        let errors = [rock - 0.25, paper - 0.5, scissors - 0.25, value];
        assert!(errors.iter().all(|error| error.abs() < 0.01));
    }
}
