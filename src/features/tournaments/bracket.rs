//! A bracket runs a single-elimination contest. It knows entrants only as numbers that count from
//! 0, and knows nothing about games or time.

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::side::Side;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bracket {
    /// These are the first round's places, and their count is a power of two. An empty place gives
    /// its neighbor a bye.
    places: Vec<Option<usize>>,
    /// Only the rounds that have been played are listed.
    pub rounds: Vec<Vec<Bout>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub sides: [usize; 2],
    pub winner: Side,
    /// This is the id of the fight's record.
    pub fight: i64,
    pub by_lot: bool,
}

impl Bout {
    pub fn winner(&self) -> usize {
        self.sides[self.winner]
    }

    pub fn loser(&self) -> usize {
        self.sides[self.winner.other()]
    }
}

impl Bracket {
    /// Places two or more entrants at random. Byes are spread as evenly as possible over the halves
    /// of the bracket, its quarters and so on.
    pub fn draw(entrants: usize, dice: &mut impl Dice) -> Self {
        let mut hat: Vec<usize> = (0..entrants).collect();
        let pairs = entrants.next_power_of_two() / 2;
        let byes = 2 * pairs - entrants;
        let mut places = Vec::new();
        for pair in 0..pairs {
            // Counting the pairs with their bits reversed alternates between the halves.
            let turn = pair.reverse_bits().unbounded_shr(usize::BITS - pairs.trailing_zeros());
            let has_a_bye = turn < byes;
            let mut draw = || hat.swap_remove(dice.index(hat.len()));
            places.push(Some(draw()));
            places.push(if has_a_bye { None } else { Some(draw()) });
        }
        Self { places, rounds: Vec::new() }
    }

    /// Returns how many rounds the whole bracket takes.
    pub fn length(&self) -> usize {
        self.places.len().max(1).ilog2() as usize
    }

    /// Returns who stands in each place after the given number of rounds.
    pub fn field(&self, after: usize) -> Vec<Option<usize>> {
        let mut field = self.places.clone();
        for bouts in self.rounds.iter().take(after) {
            let has_lost = |entrant: &usize| bouts.iter().any(|bout| bout.loser() == *entrant);
            field = field
                .chunks(2)
                .map(|pair| pair.iter().flatten().copied().find(|entrant| !has_lost(entrant)))
                .collect();
        }
        field
    }

    /// Returns the pairs of entrants who meet after the given number of rounds.
    pub fn pairings(&self, after: usize) -> Vec<[usize; 2]> {
        self.field(after).chunks_exact(2).filter_map(|pair| Some([pair[0]?, pair[1]?])).collect()
    }

    pub fn final_bout(&self) -> Option<&Bout> {
        let last_round = self.length().checked_sub(1)?;
        self.rounds.get(last_round)?.first()
    }

    /// Returns each entrant's exact chance of the title after the given number of rounds. `chance`
    /// gives the chance that one entrant beats another.
    pub fn title_chances(&self, after: usize, chance: impl Fn(usize, usize) -> f64) -> Vec<f64> {
        // Each place lists the entrants who may reach it, with their chances of doing so.
        let mut places: Vec<Vec<(usize, f64)>> = self
            .field(after)
            .into_iter()
            .map(|place| place.into_iter().map(|entrant| (entrant, 1.0)).collect())
            .collect();
        let advance = |ours: &[(usize, f64)], rivals: &[(usize, f64)]| -> Vec<(usize, f64)> {
            let chance_to_win = |entrant: usize| {
                if rivals.is_empty() {
                    1.0
                } else {
                    rivals.iter().map(|&(rival, reach)| reach * chance(entrant, rival)).sum()
                }
            };
            ours.iter().map(|&(entrant, reach)| (entrant, reach * chance_to_win(entrant))).collect()
        };

        while places.len() > 1 {
            places = places
                .chunks_exact(2)
                .map(|pair| [advance(&pair[0], &pair[1]), advance(&pair[1], &pair[0])].concat())
                .collect();
        }
        let mut chances = vec![0.0; self.places.iter().flatten().count()];
        for (entrant, title_chance) in places.concat() {
            chances[entrant] = title_chance;
        }
        chances
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice::{ChaCha, Seed};

    /// Like real builds, the entrants beat each other in circles, so none is best against all.
    fn chance(first: usize, second: usize) -> f64 {
        0.5 + 0.45 * (first as f64 - second as f64).sin()
    }

    fn play_a_round(bracket: &mut Bracket, dice: &mut impl Dice) {
        let bout = |sides: [usize; 2]| {
            let first_wins = f64::from(dice.roll(0..=999_999)) < 1e6 * chance(sides[0], sides[1]);
            Bout {
                sides,
                winner: if first_wins { Side::First } else { Side::Second },
                fight: 0,
                by_lot: false,
            }
        };
        let bouts = bracket.pairings(bracket.rounds.len()).into_iter().map(bout).collect();
        bracket.rounds.push(bouts);
    }

    fn champion(mut bracket: Bracket, dice: &mut impl Dice) -> usize {
        while bracket.final_bout().is_none() {
            play_a_round(&mut bracket, dice);
        }
        bracket.final_bout().unwrap().winner()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn everyone_plays_all_but_one_lose_once_and_the_chances_add_up(
            entrants in 2..=64_usize,
            seed: u64
        ) {
            let dice = &mut ChaCha::new(Seed::from_number(seed));
            let mut bracket = Bracket::draw(entrants, dice);
            for round in 0..=bracket.length() {
                let chances = bracket.title_chances(round, chance);
                let field = bracket.field(round);
                prop_assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
                for (entrant, &title_chance) in chances.iter().enumerate() {
                    prop_assert_eq!(title_chance > 0.0, field.contains(&Some(entrant)));
                }
                prop_assert_eq!(chances.len(), entrants);
                prop_assert_eq!(bracket.final_bout().is_some(), round == bracket.length());
                if round < bracket.length() {
                    play_a_round(&mut bracket, dice);
                }
            }
            let mut losers: Vec<usize> = bracket.rounds.concat().iter().map(Bout::loser).collect();
            losers.push(bracket.final_bout().unwrap().winner());
            losers.sort_unstable();
            prop_assert_eq!(losers, (0..entrants).collect::<Vec<_>>());
        }

        #[test]
        fn byes_come_only_in_the_first_round_and_are_spread_evenly(
            entrants in 2..=64_usize,
            seed: u64
        ) {
            let dice = &mut ChaCha::new(Seed::from_number(seed));
            let mut bracket = Bracket::draw(entrants, dice);
            for size in (1..=bracket.length()).map(|depth| 1 << depth) {
                let byes: Vec<usize> = bracket
                    .places
                    .chunks(size)
                    .map(|part| part.iter().filter(|place| place.is_none()).count())
                    .collect();
                prop_assert!(byes.iter().max().unwrap() - byes.iter().min().unwrap() <= 1);
            }
            play_a_round(&mut bracket, dice);
            prop_assert!(bracket.field(1).iter().all(Option::is_some));
        }
    }

    #[test]
    fn every_entrant_is_as_likely_to_get_a_bye() {
        let dice = &mut ChaCha::new(Seed::from_number(1));
        let mut byes = [0_i32; 5];
        for _ in 0..5000 {
            let playing = Bracket::draw(5, dice).pairings(0).concat();
            for (entrant, count) in byes.iter_mut().enumerate() {
                if !playing.contains(&entrant) {
                    *count += 1;
                }
            }
        }
        assert!(byes.iter().all(|count| (count - 3000).abs() < 140), "{byes:?}");
    }

    #[test]
    #[ignore = "takes long"]
    fn title_chances_agree_with_simulation_for_every_size() {
        const RUNS: u32 = 600;
        let dice = &mut ChaCha::new(Seed::from_number(1));
        let mut chi_squared = 0.0;
        let mut freedom = 0.0;
        for entrants in 2..=64 {
            let bracket = Bracket::draw(entrants, dice);
            let mut titles = vec![0.0; entrants];
            for _ in 0..RUNS {
                titles[champion(bracket.clone(), dice)] += 1.0;
            }
            let expected =
                bracket.title_chances(0, chance).into_iter().map(|chance| chance * f64::from(RUNS));
            chi_squared += expected
                .zip(titles)
                .map(|(expected, seen)| (seen - expected).powi(2) / expected)
                .sum::<f64>();
            freedom += entrants as f64 - 1.0;
        }
        assert!(
            (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{chi_squared} for {freedom}"
        );
    }
}
