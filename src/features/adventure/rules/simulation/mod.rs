//! Simulated players check the balance of the adventure. `cargo test simulation -- --nocapture`
//! prints the figures.

mod first_steps;
mod journeys;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::*;
use crate::calendar::Day;
use crate::dice::{ChaCha, Seed};
use crate::features::shared::pokemon::rules::wild::Today;
use crate::features::shared::pokemon::rules::{
    Choice, End, Fight, Pokemon, Scene, Trainer, regions,
};
use crate::features::shared::species::{Species, SpeciesTable};
use crate::ids::PlayerId;

pub static TABLE: LazyLock<SpeciesTable> =
    LazyLock::new(|| crate::features::shared::species::SpeciesTable::classic().unwrap());
pub const MONDAY: Today = Today { day: Day(4), player: PlayerId(1) };

struct Player {
    table: &'static SpeciesTable,
    trainer: Trainer,
    dice: ChaCha,
    presses: u32,
    today: Today,
    coins: i64,
    /// The adventure may still pay this many coins today.
    allowance: i64,
    caught: BTreeSet<String>,
}

impl Player {
    fn new(seed: u64) -> Self {
        Self::in_the_world(&TABLE, seed)
    }

    fn in_the_world(table: &'static SpeciesTable, seed: u64) -> Self {
        let mut dice = ChaCha::new(Seed::from_number(seed));
        let starter = table.starters[seed as usize % 3].clone();
        let caught = BTreeSet::from([starter.name.to_string()]);
        let trainer = Trainer::new(starter, table, &mut dice);
        let today = Today { day: Day(seed as i64), player: PlayerId(seed as i64) };
        Self { table, trainer, dice, presses: 0, today, coins: 0, allowance: 0, caught }
    }

    /// The player collects the least that `/daily` pays.
    fn begin_a_day(&mut self) {
        self.today.day.0 += 1;
        self.presses = 0;
        self.coins += 20;
        self.allowance = DAILY_EARNINGS;
    }

    fn lacks(&self, species: &Species) -> bool {
        !self.caught.contains(species.name.as_str())
    }

    fn press(&mut self, choice: Choice) -> Option<Fight> {
        assert!(
            self.trainer.choices(self.coins, self.table).contains(&choice)
                || choice == Choice::Hospital
        );
        self.presses += 1;
        let Self { coins, allowance, today, .. } = *self;
        let circumstances = Circumstances {
            table: self.table,
            dice: &mut self.dice,
            coins,
            allowance,
            has_a_lure: false,
            today,
        };
        let report = self.trainer.apply(choice, circumstances);
        self.coins += report.earned - report.spent - report.lost;
        self.allowance -= report.earned;
        match report.sighting {
            Some((name, true)) => drop(self.caught.insert(name.to_string())),
            Some((name, false)) if !self.caught.contains(name.as_str()) => {
                self.trainer.mark_the_foe_as_new()
            }
            _ => {}
        }
        report.finished
    }

    fn advice(&self) -> Choice {
        self.trainer.advice(self.coins, self.table)
    }

    fn follow_advice(&mut self) -> Option<Fight> {
        self.press(self.advice())
    }

    fn wild_fight(&mut self, choose: impl Fn(&Trainer) -> Choice) -> Fight {
        self.press(Choice::Search);
        loop {
            let choice = choose(&self.trainer);
            if let Some(fight) = self.press(choice) {
                return fight;
            }
        }
    }

    /// Follows the advice until the gym is beaten, and returns the number of tries.
    fn pass_a_gym(&mut self) -> u32 {
        let level = self.trainer.level;
        let mut tries = 0;
        while self.trainer.level == level {
            let finished = self.follow_advice();
            if finished.is_some_and(|fight| fight.gym.is_some()) {
                tries += 1;
            }
        }
        tries
    }
}
