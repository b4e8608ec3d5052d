use serde::{Deserialize, Serialize};

use crate::side::Side;
use crate::words::Name;

pub const MAX_WARRIORS: usize = 25;

/// A warrior with his weapon. Scripts allow any text as a name, so the name's type is a parameter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warrior<N = Name> {
    pub name: N,
    weapon: Weapon<N>,
    /// A player typed the warrior's and the weapon's names, so neither is ever translated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_typed: bool,
}

/// A weapon is private to its warrior, so only his own battles can change its strength.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Weapon<N> {
    name: N,
    strength: u128,
}

/// Says how a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    BothDead,
    OneDead { living: Side },
    Annihilation,
    Defeat { winner: Side },
}

/// The record of a battle, which holds both warriors as they were before they fought.
#[derive(Serialize, Deserialize)]
pub struct Battle {
    pub warriors: [Warrior; 2],
    pub verdict: Verdict,
}

impl<N> Warrior<N> {
    pub fn new(name: N, weapon: N, strength: u128) -> Self {
        Self { name, weapon: Weapon { name: weapon, strength }, is_typed: false }
    }

    pub fn typed_if(self, is_typed: bool) -> Self {
        Self { is_typed, ..self }
    }

    pub fn weapon_name(&self) -> &N {
        &self.weapon.name
    }

    pub fn strength(&self) -> u128 {
        self.weapon.strength
    }

    pub fn is_alive(&self) -> bool {
        self.weapon.strength > 0
    }

    pub fn rename(&mut self, name: N, weapon: N) {
        self.name = name;
        self.weapon.name = weapon;
    }

    pub fn battle(&mut self, other: &mut Self) -> Verdict {
        let verdict = Verdict::between([self.strength(), other.strength()]);
        let wear = self.strength().min(other.strength());
        self.weapon.strength -= wear;
        other.weapon.strength -= wear;
        verdict
    }

    pub fn battle_himself(&mut self) -> Verdict {
        let strength = self.weapon.strength;
        self.weapon.strength = 0;
        Verdict::between([strength, strength])
    }
}

impl Verdict {
    pub fn between(strengths: [u128; 2]) -> Self {
        match strengths {
            [0, 0] => Self::BothDead,
            [_, 0] => Self::OneDead { living: Side::First },
            [0, _] => Self::OneDead { living: Side::Second },
            _ => match Side::with_more(strengths) {
                Some(winner) => Self::Defeat { winner },
                None => Self::Annihilation,
            },
        }
    }

    pub fn winner(self) -> Option<Side> {
        if let Self::Defeat { winner } = self { Some(winner) } else { None }
    }
}

impl Battle {
    pub fn fight(first: &mut Warrior, second: &mut Warrior) -> Self {
        let warriors = [first.clone(), second.clone()];
        let verdict = first.battle(second);
        Self { warriors, verdict }
    }

    pub fn plays_the_same(&self) -> bool {
        let [mut first, mut second] = self.warriors.clone();
        first.battle(&mut second) == self.verdict
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn battle(first: u128, second: u128) -> (Verdict, u128, u128) {
        let mut first = Warrior::new("A", "a", first);
        let mut second = Warrior::new("B", "b", second);
        (first.battle(&mut second), first.strength(), second.strength())
    }

    #[test]
    fn each_of_the_four_outcomes_has_its_effect() {
        assert_eq!(battle(0, 0), (Verdict::BothDead, 0, 0));
        assert_eq!(battle(0, 7), (Verdict::OneDead { living: Side::Second }, 0, 7));
        assert_eq!(battle(7, 0), (Verdict::OneDead { living: Side::First }, 7, 0));
        assert_eq!(battle(15, 15), (Verdict::Annihilation, 0, 0));
        assert_eq!(battle(20, 8), (Verdict::Defeat { winner: Side::First }, 12, 0));
        assert_eq!(battle(8, 20), (Verdict::Defeat { winner: Side::Second }, 0, 12));
    }

    #[test]
    fn a_warrior_who_battles_himself_annihilates_himself() {
        let mut jim = Warrior::new("Jim", "Glamdring", 42);
        assert_eq!(
            [jim.battle_himself(), jim.battle_himself()],
            [Verdict::Annihilation, Verdict::BothDead]
        );
    }
}
