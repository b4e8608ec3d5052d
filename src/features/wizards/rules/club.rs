use super::{Odds, Spell, Wizard};
use crate::dice::Dice;

const CANDIDATES: usize = 16;
/// A duel is a close contest if the chance to win is at most this far from 50%.
const SPREAD: f64 = 0.15;
const WIDEST_SPREAD: f64 = 0.25;

/// Picks a club wizard who gives `wizard` a close contest, or else the closest of the candidates.
/// If even that one is no match, a wizard with the very same strength steps in.
pub fn contest_for(wizard: &Wizard, dice: &mut impl Dice) -> Wizard {
    let mut nearest: Option<(f64, Wizard)> = None;
    for _ in 0..CANDIDATES {
        let pair = [wizard.clone(), Wizard::from_the_club(dice)];
        if !Odds::is_quick(&pair) {
            return equal_to(wizard, dice);
        }
        let gap = (Odds::solve(&pair).at_start() - 0.5).abs();
        let [_, candidate] = pair;
        if gap <= SPREAD {
            return candidate;
        }
        if nearest.as_ref().is_none_or(|(smallest_gap, _)| gap < *smallest_gap) {
            nearest = Some((gap, candidate));
        }
    }

    match nearest {
        Some((gap, candidate)) if gap <= WIDEST_SPREAD => candidate,
        _ => equal_to(wizard, dice),
    }
}

/// The copy has the club's own names, so that nothing which a player typed is stored with it.
fn equal_to(wizard: &Wizard, dice: &mut impl Dice) -> Wizard {
    let model = Wizard::from_the_club(dice);
    let names = model.spells.iter().cycle().map(|spell| spell.name.as_str());
    let spells = wizard
        .spells
        .iter()
        .zip(names)
        .map(|(spell, name)| Spell::given(name, spell.power))
        .collect();
    Wizard { max_health: wizard.max_health, attack: wizard.attack, spells, ..model }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};

    #[test]
    fn a_giant_and_a_weakling_each_meet_their_equal() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        for mine in [Wizard::custom(100, 20, "Mine 10"), Wizard::custom(2, 4, "Mine 0")] {
            let equal = contest_for(&mine, &mut dice);
            assert!(!equal.spells[0].name.is("Mine"));
            assert!((Odds::solve(&[mine, equal]).at_start() - 0.5).abs() < 1e-6);
        }
    }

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
