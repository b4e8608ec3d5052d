//! Simulates members, who drop in with a command and then press the offered buttons for a while.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Call, Event};

/// Each entry holds a command, its share of the visits, and the most presses that follow it.
/// `/daily` begins a member's quests, and every later move then counts towards those quests.
const VISITS: [(&str, u32, u32); 10] = [
    ("catch", 26, 10),
    ("explore", 18, 10),
    ("battle", 16, 2),
    ("daily", 10, 0),
    ("match", 8, 10),
    ("party", 5, 0),
    ("odds", 5, 0),
    ("help", 5, 0),
    ("warrior status", 5, 0),
    ("tournament", 2, TOURNAMENT.len() as u32),
];

/// Random presses would not get through a tournament, so members press these labels in order.
const TOURNAMENT: [&str; 4] = ["Join", "Start", "Next round", "Next round"];

/// Members avoid these labels, which lead out of the mix to screens that are mostly a picture.
const TO_PICTURES: [&str; 6] = ["Duel", "Gym", "War", "House Cup", "Profile", "My last fight"];

pub struct Member {
    dice: ChaCha8Rng,
    who: u64,
    command: &'static str,
    presses_left: u32,
}

impl Member {
    pub fn new(seed: u64) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed), who: 0, command: "", presses_left: 0 }
    }

    /// Presses a button on the last answer, or begins a new visit as one of the given players.
    pub fn act(&mut self, last: Option<&Call>, players: std::ops::RangeInclusive<u64>) -> Event {
        let press = match last {
            Some(call) if self.presses_left > 0 => self.press(call),
            _ => None,
        };
        let event = press.unwrap_or_else(|| self.begin_visit(players));
        // One server takes only three tournaments at a time.
        if self.command == "tournament" { event.in_server(100 + self.who % 100) } else { event }
    }

    fn begin_visit(&mut self, players: std::ops::RangeInclusive<u64>) -> Event {
        let &(command, _, presses) =
            VISITS.choose_weighted(&mut self.dice, |&(_, share, _)| share).unwrap();
        self.who = self.dice.random_range(players);
        self.command = command;
        self.presses_left = presses;
        Event::command(self.who, command)
    }

    fn press(&mut self, call: &Call) -> Option<Event> {
        self.presses_left -= 1;
        if self.command == "tournament" {
            let label = TOURNAMENT[TOURNAMENT.len() - 1 - self.presses_left as usize];
            return call.try_press(self.who, label);
        }

        let mut offers = call.offers();
        offers.retain(|(label, ..)| !TO_PICTURES.iter().any(|words| label.contains(words)));
        let &(_, id, picked) = offers.choose(&mut self.dice)?;
        Some(Event::press(self.who, id, picked, call.message["flags"].as_u64().unwrap_or(0)))
    }
}
