//! This module says who the rivals are, and which build each of them brings.

use crate::features::wizards::rules::regulation::{Build, Style};
use crate::words::Name;

pub const RIVALS: usize = 12;
/// A build with a smaller chance than this is not worth trying.
pub const FAIR_CHANCE: f64 = 0.4;
const GOOD_CHANCE: f64 = 0.6;
pub const PRIZE: i64 = 10;

/// Each rival has a word that selects their lines in the messages, and a name.
const CAST: [(&str, &str); RIVALS] = [
    ("pip", "Pip Puddifoot"),
    ("marina", "Marina Kelp"),
    ("twins", "Castor & Pollux"),
    ("percival", "Percival Prim"),
    ("cinder", "Cinder Mae"),
    ("dizzy", "Dizzy Whorl"),
    ("brunhild", "Brunhild Ox"),
    ("melissa", "Melissa Comb"),
    ("nemo", "Nemo Grey"),
    ("boris", "Boris Boom"),
    ("halley", "Halley Vesper"),
    ("ambrosia", "Ambrosia Vane"),
];

/// How far one player has come. After the last rival, they all come round again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ladder {
    pub wins: usize,
    /// The next rival comes with this build.
    pub build: Build,
}

impl Ladder {
    pub const START: Self = Self { wins: 0, build: Build { attack: 11, style: Style::Ripple } };

    pub fn word(self) -> &'static str {
        CAST[self.wins % RIVALS].0
    }

    pub fn name(self) -> Name {
        Name::stored(CAST[self.wins % RIVALS].1)
    }

    pub fn styles(self) -> &'static [Style] {
        Style::known_after(self.wins)
    }

    /// Returns the book that a win against the next rival would teach.
    pub fn book_at_stake(self) -> Option<Style> {
        Style::taught_by(self.wins)
    }

    /// Returns the good answer to the rival that is most like `build`, or else the best there is.
    pub fn hint_for(self, build: Build) -> Build {
        let mut answers = Build::all_in(self.styles());
        let best = self.build.counter_among(answers.clone());
        answers.retain(|answer| answer.chance_against(self.build) >= GOOD_CHANCE);
        let distance =
            |answer: &Build| (answer.style != build.style, answer.attack.abs_diff(build.attack));
        answers.into_iter().min_by_key(distance).unwrap_or(best)
    }

    /// Returns the ladder after a win. The next rival brings the best build against the one that has
    /// just won. Every rival but the last keeps to their own spell book.
    pub fn after_a_win_by(self, winner: Build) -> Self {
        let wins = self.wins + 1;
        let builds = match Style::taught_by(wins % RIVALS) {
            Some(style) => Build::all_in(&[style]),
            None => Build::all_in(Style::ALL),
        };
        Self { wins, build: winner.counter_among(builds) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rival_beats_the_last_winner_and_the_hint_beats_each_rival() {
        for mut build in Build::common() {
            let mut ladder = Ladder::START;
            while ladder.wins < RIVALS {
                build = ladder.hint_for(build);
                assert!(build.chance_against(ladder.build) >= GOOD_CHANCE, "{ladder:?}");
                ladder = ladder.after_a_win_by(build);
                assert!(build.chance_against(ladder.build) < 0.5, "{ladder:?}");
            }
            assert_eq!(ladder.styles(), Style::ALL);
        }
    }
}
