//! This module holds the state of a match between two turns, and plays a turn on that state.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::features::shared::pokemon::rules::Move;
use crate::features::shared::species::{Element, Species, Temper};
use crate::side::Side;
use crate::words::Name;

pub const TEAM: usize = 3;
/// After this many turns, the side with more HP left wins.
const MAX_TURNS: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub species: Species,
    pub nickname: Option<Name>,
    pub is_shiny: bool,
    pub temper: Temper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Strike,
    /// Sends out the Pokémon in that slot. This is also how a fainted Pokémon is replaced.
    Switch(usize),
    /// Does nothing while the other side replaces a fainted Pokémon.
    Wait,
}

/// A field is the state of a match between two turns. It is small enough to be copied for every
/// move that a trainer thinks through.
#[derive(Clone, Copy)]
pub struct Field {
    pub kinds: [[(Element, Temper); TEAM]; 2],
    /// HP goes below 0 when the last hit deals more damage than was needed.
    pub hp: [[i32; TEAM]; 2],
    pub out: [usize; 2],
    /// This is true for a side whose Pokémon has just been switched in.
    pub must_stay: [bool; 2],
    /// This is true for a side that struck the last time it could have run from a bad type.
    pub stands_its_ground: [bool; 2],
    /// Replacing a fainted Pokémon does not count as a turn.
    pub turns: u32,
}

/// Returns the full HP, and the damage of an average neutral hit.
fn stats(temper: Temper) -> (i32, u32) {
    match temper {
        Temper::Sturdy => (52, 17),
        Temper::Even => (44, 20),
        Temper::Fierce => (38, 23),
    }
}

/// Each type strikes with its best special attack.
pub fn attack_of(element: Element) -> Move {
    match element {
        Element::Fire => Move::FireBlast,
        Element::Water => Move::WaterGun,
        Element::Grass => Move::RazorLeaf,
    }
}

/// Returns the damage for a roll, or the average damage if there is no roll. The attack's dice are
/// scaled, so that no type hits harder than another.
pub fn strike((element, temper): (Element, Temper), target: Element, roll: Option<u32>) -> u32 {
    let attack = attack_of(element);
    let twice_the_average = attack.rolls().start() + attack.rolls().end();
    let twice_the_roll = roll.map_or(twice_the_average, |roll| 2 * roll);
    stats(temper).1 * attack.halves_against(target) * twice_the_roll / (2 * twice_the_average)
}

impl Fighter {
    pub fn name(&self) -> &Name {
        self.nickname.as_ref().unwrap_or(&self.species.name)
    }

    pub fn max_hp(&self) -> i32 {
        stats(self.temper).0
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => f.write_str("strike"),
            Self::Switch(slot) => write!(f, "switch.{slot}"),
            Self::Wait => f.write_str("wait"),
        }
    }
}

impl Field {
    pub fn new(teams: &[[Fighter; TEAM]; 2]) -> Self {
        let kinds = teams
            .each_ref()
            .map(|team| team.each_ref().map(|fighter| (fighter.species.element, fighter.temper)));
        let hp = teams.each_ref().map(|team| team.each_ref().map(Fighter::max_hp));
        Self {
            kinds,
            hp,
            out: [0; 2],
            must_stay: [false; 2],
            stands_its_ground: [false; 2],
            turns: 0,
        }
    }

    pub fn element(&self, side: Side) -> Element {
        self.kinds[side][self.out[side]].0
    }

    pub fn is_down(&self, side: Side) -> bool {
        self.hp[side][self.out[side]] <= 0
    }

    pub fn needs_a_replacement(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.is_down(side))
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = usize> {
        let hp = self.hp[side];
        (0..TEAM).filter(move |&slot| hp[slot] > 0)
    }

    /// Returns how much of its full HP a Pokémon has left, from 0 to 1.
    pub fn share(&self, side: Side, slot: usize) -> f64 {
        f64::from(self.hp[side][slot].max(0)) / f64::from(stats(self.kinds[side][slot].1).0)
    }

    pub fn is_over(&self) -> bool {
        self.turns >= MAX_TURNS
            || Side::BOTH.iter().any(|&side| self.standing(side).next().is_none())
    }

    /// Returns the winner of a finished match, or `None` for a tie. If the last two Pokémon faint
    /// together, the Pokémon that was hit less far below 0 HP wins. If that is equal, the whole
    /// teams are compared in the same way.
    pub fn winner(&self) -> Option<Side> {
        let scores = Side::BOTH.map(|side| {
            let team = self.hp[side];
            let hp_left: i32 = team.iter().map(|&hp| hp.max(0)).sum();
            let hp_with_excess_damage: i32 = team.iter().sum();
            [hp_left, team[self.out[side]], hp_with_excess_damage]
        });
        Side::with_more(scores)
    }

    /// Returns what a side may choose. The list is never empty until the match is over.
    pub fn options(&self, side: Side) -> Vec<Choice> {
        let switches =
            self.standing(side).filter(|&slot| slot != self.out[side]).map(Choice::Switch);
        if self.is_down(side) {
            switches.collect()
        } else if self.is_down(side.other()) {
            vec![Choice::Wait]
        } else if self.must_stay[side] {
            vec![Choice::Strike]
        } else {
            [Choice::Strike].into_iter().chain(switches).collect()
        }
    }

    pub fn attack(&self, side: Side) -> Move {
        attack_of(self.element(side))
    }

    pub fn damage(&self, side: Side, roll: Option<u32>) -> u32 {
        strike(self.kinds[side][self.out[side]], self.element(side.other()), roll)
    }

    /// Plays a turn. Switches come first, and then both strikes land together. Returns the damage
    /// that each side dealt.
    pub fn play(
        &mut self,
        choices: [Choice; 2],
        mut damage: impl FnMut(&Self, Side) -> u32,
    ) -> [u32; 2] {
        let is_a_turn = !self.needs_a_replacement();
        self.turns += u32::from(is_a_turn);
        for side in Side::BOTH {
            let could_run = is_a_turn && !self.must_stay[side] && self.standing(side).count() > 1;
            if could_run && self.element(side).predator() == self.element(side.other()) {
                self.stands_its_ground[side] = choices[side] == Choice::Strike;
            }
        }

        for side in Side::BOTH {
            self.must_stay[side] = is_a_turn && matches!(choices[side], Choice::Switch(_));
            if let Choice::Switch(slot) = choices[side] {
                self.out[side] = slot.min(TEAM - 1);
            }
        }

        let dealt = Side::BOTH
            .map(|side| if choices[side] == Choice::Strike { damage(self, side) } else { 0 });
        for side in Side::BOTH {
            self.hp[side][self.out[side]] -= dealt[side.other()] as i32;
        }
        dealt
    }
}

#[cfg(test)]
impl Fighter {
    pub fn of(element: Element, temper: Temper) -> Self {
        Self {
            species: Species { name: Name::fitted("A"), element, number: None },
            nickname: None,
            is_shiny: false,
            temper,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Choice::{Strike, Switch, Wait};
    use super::*;
    use crate::side::Side::{First, Second};

    /// Both sides have Fire, Water and Grass.
    fn field() -> Field {
        Field::new(
            &[(); 2].map(|()| Element::ALL.map(|element| Fighter::of(element, Temper::Even))),
        )
    }

    fn average(field: &Field, side: Side) -> u32 {
        field.damage(side, None)
    }

    #[test]
    fn a_switch_comes_first_costs_the_strike_and_the_newcomer_must_stay() {
        let mut field = field();
        let neutral = average(&field, First);
        assert_eq!(field.play([Switch(1), Strike], average), [0, neutral / 2]);
        assert_eq!((field.options(First), field.options(Second).len()), (vec![Strike], 3));
        assert_eq!(field.play([Strike, Switch(1)], average), [neutral, 0]);
        assert_eq!(field.options(First), [Strike, Switch(0), Switch(2)]);
    }

    #[test]
    fn three_average_neutral_hits_fell_a_pokemon_and_two_do_not() {
        let mut field = field();
        let down_after_each = [(); 3].map(|()| {
            field.play([Strike; 2], average);
            (field.is_down(First), field.is_down(Second))
        });
        assert_eq!(down_after_each, [(false, false), (false, false), (true, true)]);
    }

    #[test]
    fn a_replacement_is_free() {
        let mut field = field();
        field.hp[First][0] = 0;
        assert_eq!(
            (field.options(First), field.options(Second)),
            (vec![Switch(1), Switch(2)], vec![Wait])
        );
        assert_eq!(field.play([Switch(1), Wait], average), [0, 0]);
        assert_eq!((field.turns, field.options(First).len()), (0, 2));
    }

    #[test]
    fn of_two_last_ones_that_fall_together_the_one_hit_less_hard_wins() {
        for (hp, earlier, winner) in [(2, -9, Some(Second)), (1, -9, Some(First)), (1, 0, None)] {
            let mut field = Field { hp: [[1, 0, 0], [hp, earlier, 0]], ..field() };
            field.play([Strike; 2], average);
            assert_eq!((field.is_over(), field.winner()), (true, winner));
        }
    }
}
