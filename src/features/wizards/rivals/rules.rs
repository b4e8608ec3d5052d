//! This module says who the rivals are, and which build each of them brings.

use crate::features::wizards::rules::regulation::{Build, Style};
use crate::words::Name;

pub const RIVALS: usize = 12;
/// After this many wins in a row, a rival brings their very worst build.
const CARELESS_AFTER: usize = 6;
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
    /// The next rival has beaten the player this many times.
    pub losses: u32,
}

impl Ladder {
    pub const START: Self =
        Self { wins: 0, build: Build { attack: 11, style: Style::Ripple }, losses: 0 };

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

    pub fn best_answer(self) -> Build {
        self.build.counter_among(Build::all_in(self.styles()))
    }

    /// Returns the ladder after a fight. The next rival brings the best build against the champion
    /// that has just fought. Every rival but the last keeps to their own spell book. A rival who
    /// has won comes back with another build, and picks a worse one after every win, so that no
    /// player is stuck for good.
    pub fn after(self, champion: Build, has_won: bool) -> Self {
        let (wins, losses) =
            if has_won { (self.wins + 1, 0) } else { (self.wins, self.losses + 1) };
        let mut builds = match Style::taught_by(wins % RIVALS) {
            Some(style) => Build::all_in(&[style]),
            None => Build::all_in(Style::ALL),
        };
        builds.retain(|&build| build != self.build);
        builds.sort_by(|a, b| champion.chance_against(*a).total_cmp(&champion.chance_against(*b)));
        let carelessness = (losses as usize * builds.len() / CARELESS_AFTER).min(builds.len() - 1);
        Self { wins, build: builds[carelessness], losses }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Dice, Seed};

    fn average_days(choose: impl Fn(Ladder, Build, &mut ChaCha) -> Build) -> f64 {
        let mut dice = ChaCha::new(Seed::from_number(1));
        let mut days = 0;
        for mut champion in Build::common() {
            let mut ladder = Ladder::START;
            while ladder.wins < RIVALS {
                champion = choose(ladder, champion, &mut dice);
                let has_won =
                    dice.chance((1000.0 * champion.chance_against(ladder.build)) as u32, 1000);
                let next = ladder.after(champion, has_won);
                assert_ne!(next.build, ladder.build);
                ladder = next;
                days += 1;
            }
        }
        f64::from(days) / Build::common().len() as f64
    }

    #[test]
    fn a_rival_who_wins_returns_with_another_build_and_one_who_loses_teaches_a_book() {
        let champion = Build { attack: 12, style: Style::Wild };
        let once = Ladder::START.after(champion, false);
        let twice = once.after(champion, false);
        assert!(twice.build != once.build && twice.build.style == Style::Ripple);
        let worn_down = (0..6).fold(twice, |ladder, _| ladder.after(champion, false));
        assert!(champion.chance_against(once.build) < champion.chance_against(worn_down.build));
        assert_eq!(twice.after(champion, true).styles().last(), Some(&Style::Ripple));
    }

    /// The thinker cannot work out the odds, and so lands on one of the five best builds.
    #[test]
    fn simulation_shows_that_a_thinker_needs_about_two_weeks_and_an_unchanged_build_twice_that() {
        let thinking = average_days(|ladder, _, dice| {
            let mut builds = Build::all_in(ladder.styles());
            builds.sort_by(|a, b| {
                b.chance_against(ladder.build).total_cmp(&a.chance_against(ladder.build))
            });
            builds[dice.index(5)]
        });
        let unchanged = average_days(|_, champion, _| champion);
        let random = average_days(|_, _, dice| Build::random(dice));
        println!(
            "days for the rivals: {thinking:.1} thinking, {random:.1} at random, \
             {unchanged:.1} unchanged"
        );
        assert!((12.0..=18.0).contains(&thinking) && unchanged >= 2.0 * thinking);
    }
}
