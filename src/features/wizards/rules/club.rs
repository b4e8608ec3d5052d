use super::{Odds, Wizard};
use crate::dice::Dice;

const CANDIDATES: usize = 16;
/// How far from even a chance may be, and still be a contest.
const SPREAD: f64 = 0.15;

/// A club wizard who gives this one a contest or, failing that, the nearest to it.
pub fn contest_for(wizard: &Wizard, dice: &mut impl Dice) -> Wizard {
    let mut nearest: Option<(f64, Wizard)> = None;
    for _ in 0..CANDIDATES {
        let pair = [wizard.clone(), Wizard::from_the_club(dice)];
        // A custom wizard whose odds are slow takes whoever comes.
        let gap =
            if Odds::is_quick(&pair) { (Odds::solve(&pair).at_start() - 0.5).abs() } else { 0.0 };
        let [_, candidate] = pair;
        if gap <= SPREAD {
            return candidate;
        }
        nearest = nearest.filter(|(least, _)| *least <= gap).or(Some((gap, candidate)));
    }
    nearest.map_or_else(|| Wizard::from_the_club(dice), |(_, wizard)| wizard)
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
