//! Works out the exact chance to win a duel. A duel is a Markov chain whose state is the health of
//! both wizards, and the chain is solved by updating a table of chances until it settles.

use super::wizard::{POTION_HEALTH, POTION_PERCENT, Wizard, lower};

const POTION_CHANCE: f64 = POTION_PERCENT as f64 / 100.0;
/// Solving stops when no chance changes by more than this. Each sweep shrinks the error
/// geometrically, so the remaining error is far below 1e-9.
const SETTLED: f64 = 1e-13;
const QUICK_STATES: u32 = 1600;

/// A table of the first wizard's chance to win at the start of a round, for every pair of healths.
pub struct Odds {
    max_health: [u32; 2],
    chances: Vec<f64>,
}

/// Lists each amount of damage that a wizard can deal, with the probability of that amount.
type Damages = Vec<(u32, f64)>;

impl Odds {
    pub fn solve(wizards: &[Wizard; 2]) -> Self {
        let max_health = wizards.each_ref().map(|wizard| wizard.max_health);
        let damages = wizards.each_ref().map(distinct_damages);
        let states = (max_health[0] as usize + 1) * (max_health[1] as usize + 1);
        let mut odds = Self { max_health, chances: vec![0.5; states] };
        loop {
            let largest_change = odds.sweep(&damages);
            // Without cycles, a single sweep gives the exact answer.
            if largest_change <= SETTLED || !has_cycles(wizards) {
                break;
            }
        }
        odds
    }

    /// Says whether these odds are solved so quickly that other moves can wait for them.
    pub fn is_quick(wizards: &[Wizard; 2]) -> bool {
        !has_cycles(wizards) && wizards[0].max_health * wizards[1].max_health <= QUICK_STATES
    }

    pub fn at_start(&self) -> f64 {
        self.at(self.max_health)
    }

    pub fn at(&self, health: [u32; 2]) -> f64 {
        match health {
            [_, 0] => 1.0,
            [0, _] => 0.0,
            _ => self.chances[self.index(health)].clamp(0.0, 1.0),
        }
    }

    fn index(&self, [first, second]: [u32; 2]) -> usize {
        (first * (self.max_health[1] + 1) + second) as usize
    }

    /// Updates every state, from the lowest total health up, and returns the largest change.
    fn sweep(&mut self, damages: &[Damages; 2]) -> f64 {
        let [first_max, second_max] = self.max_health;
        let mut largest: f64 = 0.0;
        for total in 2..=first_max + second_max {
            for first in total.saturating_sub(second_max).max(1)..=first_max.min(total - 1) {
                let health = [first, total - first];
                let chance = self.round(health, damages);
                let index = self.index(health);
                largest = largest.max((chance - self.chances[index]).abs());
                self.chances[index] = chance;
            }
        }
        largest
    }

    fn round(&self, health: [u32; 2], damages: &[Damages; 2]) -> f64 {
        let sober = self.exchange(health, damages);
        let Some(drinker) = lower(health) else { return sober };
        let mut healed = health;
        healed[drinker] = (health[drinker] + POTION_HEALTH).min(self.max_health[drinker]);
        (1.0 - POTION_CHANCE) * sober + POTION_CHANCE * self.exchange(healed, damages)
    }

    fn exchange(&self, health: [u32; 2], damages: &[Damages; 2]) -> f64 {
        // The order of the strikes matters only if both strikes would end the duel.
        let if_both_would_fall = lower(health).map_or(0.5, |first| first.chance(1.0));
        let mut chance = 0.0;
        for &(taken, taken_chance) in &damages[1] {
            for &(dealt, dealt_chance) in &damages[0] {
                let health_left =
                    [health[0].saturating_sub(taken), health[1].saturating_sub(dealt)];
                let after = match health_left {
                    [0, 0] => if_both_would_fall,
                    _ => self.at(health_left),
                };
                chance += taken_chance * dealt_chance * after;
            }
        }
        chance
    }
}

/// Says whether a potion can restore all the health that both wizards together lose in a round.
/// If it can, a duel may come back to a state that it has been in before.
fn has_cycles(wizards: &[Wizard; 2]) -> bool {
    wizards.iter().filter_map(|wizard| wizard.damages().min()).sum::<u32>() <= POTION_HEALTH
}

fn distinct_damages(wizard: &Wizard) -> Damages {
    let mut all: Vec<u32> = wizard.damages().collect();
    all.sort_unstable();
    let share = |same: &[u32]| (same[0], same.len() as f64 / all.len() as f64);
    all.chunk_by(u32::eq).map(share).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};
    use crate::features::shared::house::House;
    use crate::features::shared::house::House::Green;
    use crate::features::shared::house::House::Scarlet;
    use crate::features::wizards::rules::fight;

    fn chance(first: &Wizard, second: &Wizard) -> f64 {
        Odds::solve(&[first.clone(), second.clone()]).at_start()
    }

    fn all(house: House) -> impl Iterator<Item = Wizard> {
        let (health, attack) = if house == Scarlet { (25, 4) } else { (22, 5) };
        (0..18).map(move |n| Wizard::of("W", house, health + n / 3, attack + n % 3))
    }

    #[test]
    fn the_check_values_hold() {
        let harry = Wizard::of("H", Scarlet, 30, 6);
        let draco = Wizard::of("D", Green, 27, 7);
        assert!((chance(&harry, &draco) - 0.435_932_406_95).abs() < 1e-10);
        assert!((chance(&harry, &harry) - 0.5).abs() < 1e-12);
        let cyclic = chance(&Wizard::custom(14, 1, ""), &Wizard::custom(15, 1, ""));
        assert!((cyclic - 0.517_684_697_9).abs() < 1e-9, "{cyclic}");
    }

    #[test]
    fn the_scarlet_house_wins_44_6_percent_over_all_pairs() {
        let pairs = all(Scarlet).flat_map(|g| all(Green).map(move |s| chance(&g, &s)));
        assert_eq!(format!("{:.1}", pairs.sum::<f64>() / 324.0 * 100.0), "44.6");
    }

    #[test]
    fn the_longest_cycles_settle_and_both_views_agree() {
        let weak = Wizard::custom(100, 1, "");
        let spread = Wizard::custom(99, 1, "A 0, B 0, C 1");
        assert!((chance(&weak, &weak) - 0.5).abs() < 1e-10);
        assert!((chance(&weak, &spread) + chance(&spread, &weak) - 1.0).abs() < 1e-10);
    }

    #[test]
    #[ignore = "takes long"]
    fn a_million_real_duels_agree_within_sampling_error() {
        let houses = [Wizard::of("H", Scarlet, 30, 6), Wizard::of("D", Green, 27, 7)];
        let cyclic = [Wizard::custom(6, 1, ""), Wizard::custom(5, 1, "A 0, B 0, C 1")];
        let mut dice = ChaCha::new(Seed::from_number(7));
        for (wizards, duels) in [(houses, 1_000_000_u32), (cyclic, 50_000)] {
            let mut wins: u32 = 0;
            for _ in 0..duels {
                let rounds = fight(&wizards, &mut dice);
                let last_strike = rounds.last().unwrap().strikes.last().unwrap();
                if last_strike.by == crate::side::Side::First {
                    wins += 1;
                }
            }

            let share = f64::from(wins) / f64::from(duels);
            let exact = Odds::solve(&wizards).at_start();
            let standard_error = (exact * (1.0 - exact) / f64::from(duels)).sqrt();
            assert!((share - exact).abs() < 4.0 * standard_error, "{share} against {exact}");
        }
    }
}
