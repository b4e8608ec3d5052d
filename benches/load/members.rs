//! Simulates members, who drop in with a command and then press buttons for a while.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Call, Event};

/// This stands for whichever button is highlighted.
const NEXT: &str = "";

/// Each entry holds a command, how often it is used, and the presses that follow it. Together they
/// are one day of the casual player, the keen player and the gambler of the 90-day simulation, who
/// also look at their profiles and join a raid.
const VISITS: [(&str, u32, &[&str]); 11] = [
    ("daily", 3, &[]),
    ("explore", 7, &[NEXT; 15]),
    ("catch", 30, &[NEXT; 3]),
    ("battle", 12, &[NEXT]),
    ("duel", 8, &[NEXT]),
    ("war", 1, &["Split", "Lock in"]),
    ("wizard champion", 2, &[NEXT; 2]),
    ("belt", 2, &[NEXT]),
    ("play", 2, &[]),
    ("profile", 1, &[]),
    ("raid", 1, &[NEXT]),
];

pub struct Member {
    dice: ChaCha8Rng,
    who: u64,
    presses_left: &'static [&'static str],
}

impl Member {
    pub fn new(seed: u64) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed), who: 0, presses_left: &[] }
    }

    /// Presses a button on the last answer, or begins a new visit as one of the given players.
    pub fn act(&mut self, last: Option<&Call>, players: RangeInclusive<u64>) -> Event {
        last.and_then(|call| self.press(call)).unwrap_or_else(|| self.begin_visit(players))
    }

    fn begin_visit(&mut self, players: RangeInclusive<u64>) -> Event {
        let &(command, _, presses) =
            VISITS.choose_weighted(&mut self.dice, |&(_, share, _)| share).unwrap();
        self.who = self.dice.random_range(players);
        self.presses_left = presses;
        Event::command(self.who, command)
    }

    fn press(&mut self, call: &Call) -> Option<Event> {
        match *self.presses_left.split_off_first()? {
            // A newcomer's choice of a starter has no highlighted button.
            NEXT => call.try_the_highlighted(self.who).or(call.try_press(self.who, "Squirtle")),
            label => call.try_press(self.who, label),
        }
    }
}
