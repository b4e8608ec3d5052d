use serde::{Deserialize, Serialize};

use super::odds::Odds;
use super::wizard::{POTION_HEALTH, POTION_PERCENT, Wizard, lower};
use crate::dice::Dice;
use crate::side::Side;

/// The record of a finished duel, from which its log and its chart are made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    pub wizards: [Wizard; 2],
    pub rounds: Vec<Round>,
    /// This lists the challenger's chance to win before the duel and after each round.
    pub chances: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub potion: Option<Potion>,
    pub strikes: Vec<Strike>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Potion {
    pub by: Side,
    pub health: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub by: Side,
    pub spell: usize,
    pub damage: u32,
    /// This is the health that the target has left after the strike.
    pub health: u32,
}

pub fn fight(wizards: &[Wizard; 2], dice: &mut impl Dice) -> Vec<Round> {
    let mut health = wizards.each_ref().map(|wizard| wizard.max_health);
    let mut rounds = Vec::new();
    while !health.contains(&0) {
        let mut potion = None;
        if let Some(by) = lower(health)
            && dice.chance(POTION_PERCENT, 100)
        {
            health[by] = (health[by] + POTION_HEALTH).min(wizards[by].max_health);
            potion = Some(Potion { by, health: health[by] });
        }

        let first = lower(health).unwrap_or_else(|| dice.pick(&Side::BOTH));
        let mut strikes = Vec::new();
        for by in [first, first.other()] {
            if health[by] > 0 {
                let spell = dice.index(wizards[by].spells.len());
                let damage = wizards[by].attack + wizards[by].spells[spell].power;
                health[by.other()] = health[by.other()].saturating_sub(damage);
                strikes.push(Strike { by, spell, damage, health: health[by.other()] });
            }
        }
        rounds.push(Round { potion, strikes });
    }
    rounds
}

pub fn winner(rounds: &[Round]) -> Side {
    let last_strike = rounds.last().and_then(|round| round.strikes.last());
    last_strike.map_or(Side::First, |strike| strike.by)
}

impl Round {
    fn health_after(&self, mut health: [u32; 2]) -> [u32; 2] {
        if let Some(potion) = self.potion {
            health[potion.by] = potion.health;
        }
        for strike in &self.strikes {
            health[strike.by.other()] = strike.health;
        }
        health
    }
}

impl Duel {
    pub fn play(wizards: [Wizard; 2], odds: &Odds, dice: &mut impl Dice) -> Self {
        let rounds = fight(&wizards, dice);
        let mut health = wizards.each_ref().map(|wizard| wizard.max_health);
        let mut chances = vec![odds.at(health)];
        for round in &rounds {
            health = round.health_after(health);
            chances.push(odds.at(health));
        }

        // No screen shows more than four decimals, and rounding keeps the stored record short.
        for chance in &mut chances {
            *chance = (*chance * 1e4).round() / 1e4;
        }
        Self { wizards, rounds, chances }
    }

    pub fn opening_chance(&self, side: Side) -> f64 {
        side.chance(self.chances.first().copied().unwrap_or(0.5))
    }

    pub fn winner(&self) -> Side {
        winner(&self.rounds)
    }

    /// Returns the round, counted from 1, in which the winner's chance rose the most. Returns
    /// `None` if the duel was never in doubt.
    pub fn turning_point(&self) -> Option<usize> {
        let toward_winner: f64 = if self.winner() == Side::First { 1.0 } else { -1.0 };
        let swings =
            self.chances.windows(2).map(|pair| (pair[1] - pair[0]) * toward_winner).zip(1..);
        let (swing, round) = swings.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (swing >= 0.05).then_some(round)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Scripted, Seed};

    fn pair(first: u32, second: u32, attack: u32) -> [Wizard; 2] {
        [first, second].map(|health| Wizard::custom(health, attack, ""))
    }

    #[test]
    fn the_lower_wizard_strikes_first_and_the_fallen_do_not_strike_back() {
        let rounds = fight(&pair(9, 5, 20), &mut Scripted::new(&[100, 0]));
        let only = Strike { by: Side::Second, spell: 0, damage: 20, health: 0 };
        assert_eq!(rounds, [Round { potion: None, strikes: vec![only] }]);
    }

    #[test]
    fn level_wizards_get_no_potion_and_a_coin_decides() {
        for coin in [0, 1] {
            let rounds = fight(&pair(5, 5, 20), &mut Scripted::new(&[coin, 0]));
            assert_eq!(
                (rounds[0].potion, rounds[0].strikes[0].by),
                (None, Side::BOTH[coin as usize])
            );
        }
    }

    #[test]
    fn a_potion_comes_on_20_rolls_of_100_and_stops_at_max_health() {
        let potion = |roll| fight(&pair(5, 9, 20), &mut Scripted::new(&[roll, 0]))[0].potion;
        assert_eq!(potion(20), Some(Potion { by: Side::First, health: 5 }));
        assert_eq!(potion(21), None);
    }

    #[test]
    fn a_potion_can_hand_the_first_strike_to_the_other() {
        let rounds = fight(&pair(10, 11, 6), &mut Scripted::new(&[100, 0, 0, 1, 0, 0]));
        assert_eq!(rounds[1].potion, Some(Potion { by: Side::First, health: 7 }));
        assert_eq!(
            rounds[1].strikes.iter().map(|strike| strike.by).collect::<Vec<_>>(),
            [Side::Second, Side::First]
        );
    }

    #[test]
    fn the_chances_run_from_the_odds_to_certainty() {
        let wizards = pair(20, 20, 3);
        let odds = Odds::solve(&wizards);
        let duel = Duel::play(wizards.clone(), &odds, &mut ChaCha::new(Seed::from_number(4)));
        assert_eq!(duel.chances.len(), duel.rounds.len() + 1);
        assert_eq!(
            (duel.chances[0], duel.chances[duel.rounds.len()]),
            (0.5, duel.winner().chance(1.0))
        );
        assert_eq!(duel.wizards, wizards, "both are back at full health");
    }
}
