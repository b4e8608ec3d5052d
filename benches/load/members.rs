//! How members behave: they drop in with a command, and press what they are offered for a while.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Call, Event};

/// The command, its share of visits, and the most presses that follow it. Only a shiny or an evolution draws a picture.
const VISITS: [(&str, u32, u32); 8] = [
    ("catch", 30, 10),
    ("explore", 20, 10),
    ("battle", 20, 2),
    ("daily", 10, 0),
    ("party", 5, 0),
    ("odds", 5, 0),
    ("help", 5, 0),
    ("warrior status", 5, 0),
];

const TO_PICTURES: [&str; 6] = ["Duel", "Gym", "War", "House Cup", "Profile", "My last fight"];

pub struct Member {
    dice: ChaCha8Rng,
    who: u64,
    presses_left: u32,
}

impl Member {
    pub fn new(seed: u64) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed), who: 0, presses_left: 0 }
    }

    /// A press on the last answer, or a new visit as any of the players from 1 to `players`.
    pub fn act(&mut self, last: Option<&Call>, players: u64) -> Event {
        let press = last.filter(|_| self.presses_left > 0).and_then(|call| self.press(call));
        press.unwrap_or_else(|| {
            let &(command, _, presses) =
                VISITS.choose_weighted(&mut self.dice, |&(_, share, _)| share).unwrap();
            (self.who, self.presses_left) = (self.dice.random_range(1..=players), presses);
            Event::command(self.who, command)
        })
    }

    fn press(&mut self, call: &Call) -> Option<Event> {
        self.presses_left -= 1;
        let mut offers = call.offers();
        offers.retain(|(label, ..)| !TO_PICTURES.iter().any(|words| label.contains(words)));
        let &(_, id, picked) = offers.choose(&mut self.dice)?;
        Some(Event::press(self.who, id, picked, call.message["flags"].as_u64().unwrap_or(0)))
    }
}
