use std::cmp::Ordering;

use crate::calendar::Day;
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::wizards::rules::regulation::{Build, Style};
use crate::features::wizards::rules::{Odds, PUZZLE_SPELLS, Spell, Wizard};

pub const TRIES: usize = 4;
/// Every player starts from this build, which is never the best build.
const FIRST_DRAFT: Build = Build { attack: 7, style: Style::Steady };
const BEST_CHANCE: std::ops::RangeInclusive<f64> = 0.55..=0.95;
/// The best build must be better than the next by enough to show in a whole percent.
const LEAST_LEAD: f64 = 0.011;
/// A try counts as close if its chance is at most this far below the best chance.
const CLOSE: f64 = 0.1;

/// The puzzle of one day, which is the same for every player.
pub struct Puzzle {
    pub champion: Wizard,
    /// This lists every build with its chance against the champion, starting with the best build.
    ranking: Vec<(Build, f64)>,
}

impl Puzzle {
    pub fn of(day: Day) -> Self {
        let mut dice = ChaCha::new(Seed::from_number(0).derive(&format!("puzzle:{}", day.0)));
        loop {
            let puzzle = Self::against(champion(&mut dice));
            let best_chance = puzzle.ranking[0].1;
            let lead = best_chance - puzzle.ranking[1].1;
            if puzzle.best() != FIRST_DRAFT
                && BEST_CHANCE.contains(&best_chance)
                && lead > LEAST_LEAD
            {
                return puzzle;
            }
        }
    }

    fn against(champion: Wizard) -> Self {
        let chance = |build: Build| {
            Odds::solve(&[build.wizard(&champion.name), champion.clone()]).at_start()
        };
        let mut ranking: Vec<(Build, f64)> =
            Build::common().into_iter().map(|build| (build, chance(build))).collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { champion, ranking }
    }

    pub fn best(&self) -> Build {
        self.ranking[0].0
    }

    pub fn chance(&self, build: Build) -> f64 {
        self.ranking.iter().find(|(known, _)| *known == build).map_or(0.0, |&(_, chance)| chance)
    }

    /// Says how the best build's attack compares with the attack of `build`.
    pub fn hint(&self, build: Build) -> Ordering {
        self.best().attack.cmp(&build.attack)
    }

    /// Suggests the smallest change to the last try that agrees with every hint so far.
    pub fn next_draft(&self, tries: &[Build]) -> Build {
        let Some(&last) = tries.last() else { return FIRST_DRAFT };
        let fits = |build: &Build| {
            tries.iter().all(|&tried| {
                tried != *build && build.attack.cmp(&tried.attack) == self.hint(tried)
            })
        };
        let change =
            |build: &Build| (build.attack.abs_diff(last.attack), build.style != last.style);
        Build::common().into_iter().filter(fits).min_by_key(change).unwrap_or(last)
    }

    pub fn stars(&self, build: Build) -> u32 {
        if build == self.best() {
            3
        } else if self.chance(build) >= self.chance(self.best()) - CLOSE {
            2
        } else {
            1
        }
    }

    pub fn best_stars(&self, tries: &[Build]) -> u32 {
        tries.iter().map(|&build| self.stars(build)).max().unwrap_or(0)
    }

    pub fn is_over(&self, tries: &[Build]) -> bool {
        tries.len() >= TRIES || tries.contains(&self.best())
    }
}

/// A champion is about as strong as a regulation wizard, but need not follow the regulation rules.
fn champion(dice: &mut impl Dice) -> Wizard {
    let attack = dice.roll(4..=10);
    let spells = PUZZLE_SPELLS.map(|number| Spell::numbered(&(number, dice.roll(0..=6))));
    Wizard {
        attack,
        max_health: dice.roll(42..=50) - 3 * attack,
        spells: spells.to_vec(),
        ..Wizard::from_the_club(dice)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A thinker follows the hints and then tries other styles; a guesser follows nothing.
    fn survey(days: i64) {
        let mut bests = HashSet::new();
        let mut stars = [0; 2];
        let mut dice = ChaCha::new(Seed::from_number(1));
        for puzzle in (0..days).map(|day| Puzzle::of(Day(20_812 + day))) {
            assert!((0.55..=0.95).contains(&puzzle.chance(puzzle.best())));
            bests.insert(puzzle.best().to_string());
            for (thinks, stars) in [false, true].into_iter().zip(&mut stars) {
                let mut open = Build::common();
                let mut tries = Vec::new();
                while !puzzle.is_over(&tries) {
                    let choice = if thinks { open.len() / 2 } else { dice.index(open.len()) };
                    let build = open.remove(choice);
                    if thinks {
                        open.retain(|other| other.attack.cmp(&build.attack) == puzzle.hint(build));
                    }
                    tries.push(build);
                }
                *stars += tries.iter().map(|&build| puzzle.stars(build)).max().unwrap();
            }
        }
        println!(
            "{days} days: {} best builds; {stars:?} stars for a guesser and a thinker",
            bests.len()
        );
        assert!(bests.len() >= 6 && stars[1] > stars[0]);
    }

    #[test]
    fn three_weeks_of_puzzles_vary_and_reward_thought() {
        survey(21);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn every_day_of_ten_years_has_a_puzzle() {
        survey(3653);
    }
}
