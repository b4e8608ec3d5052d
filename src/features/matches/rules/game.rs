use serde::{Deserialize, Serialize};

use super::{Choice, Field, Fighter, TEAM};
use crate::dice::{ChaCha, Dice, Seed};

/// A game records a running or finished match, with everything that is needed to replay it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub teams: [[Fighter; TEAM]; 2],
    pub seed: Seed,
    /// Replacements of fainted Pokémon are listed here as turns too.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub choices: [Choice; 2],
    pub dealt: [u32; 2],
}

impl Game {
    pub fn new(teams: [[Fighter; TEAM]; 2], seed: Seed) -> Self {
        Self { teams, seed, turns: Vec::new() }
    }

    /// Returns the field as it was after the given number of turns.
    pub fn field_after(&self, turns: usize) -> Field {
        let mut field = Field::new(&self.teams);
        for turn in self.turns.iter().take(turns) {
            field.play(turn.choices, |_, side| turn.dealt[side]);
        }
        field
    }

    pub fn field(&self) -> Field {
        self.field_after(self.turns.len())
    }

    pub fn play(&mut self, choices: [Choice; 2]) {
        let mut dice = ChaCha::stream(self.seed, self.turns.len());
        let dealt = self.field().play(choices, |field, side| {
            let roll = dice.roll(field.attack(side).rolls());
            field.damage(side, Some(roll))
        });
        self.turns.push(Turn { choices, dealt });
    }

    pub fn plays_the_same(&self) -> bool {
        let mut again = Self::new(self.teams.clone(), self.seed);
        for turn in &self.turns {
            again.play(turn.choices);
        }
        again == *self
    }
}
