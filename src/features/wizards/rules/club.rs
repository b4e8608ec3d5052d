use super::{Odds, Wizard};
use crate::dice::Dice;

const CANDIDATES: usize = 16;
/// A duel is a close contest if the chance to win is at most this far from 50%.
const SPREAD: f64 = 0.15;

/// Picks a club wizard who gives `wizard` a close contest, or else the closest of the candidates.
pub fn contest_for(wizard: &Wizard, dice: &mut impl Dice) -> Wizard {
    let mut nearest: Option<(f64, Wizard)> = None;
    for _ in 0..CANDIDATES {
        let pair = [wizard.clone(), Wizard::from_the_club(dice)];
        // If a custom wizard makes the odds slow to solve, any candidate will do.
        let gap =
            if Odds::is_quick(&pair) { (Odds::solve(&pair).at_start() - 0.5).abs() } else { 0.0 };
        let [_, candidate] = pair;
        if gap <= SPREAD {
            return candidate;
        }
        if nearest.as_ref().is_none_or(|(smallest_gap, _)| gap < *smallest_gap) {
            nearest = Some((gap, candidate));
        }
    }

    match nearest {
        Some((_, candidate)) => candidate,
        None => Wizard::from_the_club(dice),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};

    #[test]
    fn a_house_wizard_nearly_always_gets_a_contest() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        let mut chance = || {
            let mine = Wizard::from_the_club(&mut dice);
            Odds::solve(&[mine.clone(), contest_for(&mine, &mut dice)]).at_start()
        };
        let contests = (0..200).filter(|_| (0.35..=0.65).contains(&chance())).count();
        println!("{contests} of 200 between 35% and 65%");
        assert!(contests >= 180);
    }
}
