use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::pokemon::Pokemon;
use crate::features::shared::species::Element;
use crate::features::shared::species::Element::{Fire, Grass, Water};
use crate::keyword::Keyword;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
pub enum Move {
    Slam,
    Tackle,
    Punch,
    Ember,
    #[serde(rename = "Fire Blast")]
    FireBlast,
    #[serde(rename = "Fire Punch")]
    FirePunch,
    #[serde(rename = "Water Gun")]
    WaterGun,
    #[serde(rename = "Bubble Beam")]
    BubbleBeam,
    Waterfall,
    #[serde(rename = "Vine Whip")]
    VineWhip,
    #[serde(rename = "Razor Leaf")]
    RazorLeaf,
    #[serde(rename = "Solar Beam")]
    SolarBeam,
}

impl Keyword for Move {}

impl Move {
    /// Returns the move's name as it is written in fight records and button ids.
    pub fn stored(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// Returns the three basic attacks, followed by the type's three special attacks.
    pub fn known_by(element: Element) -> [Self; 6] {
        let [first, second, third] = match element {
            Fire => [Self::Ember, Self::FireBlast, Self::FirePunch],
            Water => [Self::WaterGun, Self::BubbleBeam, Self::Waterfall],
            Grass => [Self::VineWhip, Self::RazorLeaf, Self::SolarBeam],
        };
        [Self::Slam, Self::Tackle, Self::Punch, first, second, third]
    }

    /// Returns `None` for a basic attack.
    pub fn element(self) -> Option<Element> {
        Element::ALL.into_iter().find(|&element| Self::known_by(element)[3..].contains(&self))
    }

    pub fn rolls(self) -> RangeInclusive<u32> {
        match self {
            Self::Slam | Self::SolarBeam => 0..=5,
            Self::Tackle => 2..=3,
            Self::Punch | Self::FireBlast | Self::Waterfall => 1..=4,
            Self::Ember => 0..=3,
            Self::FirePunch | Self::BubbleBeam | Self::VineWhip => 1..=3,
            Self::WaterGun => 2..=5,
            Self::RazorLeaf => 2..=4,
        }
    }

    /// Returns the damage multiplier, counted in halves: 1, 2 or 4.
    pub fn halves_against(self, target: Element) -> u32 {
        match self.element() {
            Some(element) if element.prey() == target => 4,
            Some(element) if element.predator() == target => 1,
            _ => 2,
        }
    }

    /// Returns whether any of the attacker's moves can do any damage.
    pub fn can_hurt(attacker: &Pokemon, target: &Pokemon) -> bool {
        let known = Self::known_by(attacker.species.element);
        known.into_iter().any(|attack| attack.damage(*attack.rolls().end(), attacker, target) > 0)
    }

    pub fn damage(self, roll: u32, attacker: &Pokemon, target: &Pokemon) -> u32 {
        let scaled = roll * self.halves_against(target.species.element) / 2;
        u32::try_from(i64::from(scaled) + attacker.bonus).unwrap_or(0)
    }

    /// Returns the move that deals the most damage on average.
    pub fn best(attacker: &Pokemon, target: &Pokemon) -> Self {
        let average = |attack: &Self| {
            let total: u32 = attack.rolls().map(|roll| attack.damage(roll, attacker, target)).sum();
            f64::from(total) / attack.rolls().count() as f64
        };
        let known = Self::known_by(attacker.species.element);
        known.into_iter().max_by(|a, b| average(a).total_cmp(&average(b))).unwrap_or(Self::Tackle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_knows_the_basic_moves_and_its_own() {
        let book = |element| {
            Move::known_by(element).map(|m| format!("{} {:?}", m.stored(), m.rolls())).join(", ")
        };
        let basic = "Slam 0..=5, Tackle 2..=3, Punch 1..=4";
        assert_eq!(book(Fire), format!("{basic}, Ember 0..=3, Fire Blast 1..=4, Fire Punch 1..=3"));
        assert_eq!(
            book(Water),
            format!("{basic}, Water Gun 2..=5, Bubble Beam 1..=3, Waterfall 1..=4")
        );
        assert_eq!(
            book(Grass),
            format!("{basic}, Vine Whip 1..=3, Razor Leaf 2..=4, Solar Beam 0..=5")
        );
    }

    #[test]
    fn damage_is_the_roll_times_the_table_rounded_down_plus_the_bonus() {
        let against_each = |attack: Move, bonus| {
            let attacker = Pokemon { bonus, ..Pokemon::of("A", Fire, 9, 9) };
            Element::ALL
                .map(|element| attack.damage(3, &attacker, &Pokemon::of("T", element, 9, 9)))
        };
        assert_eq!(against_each(Move::Slam, 0), [3, 3, 3]);
        assert_eq!(against_each(Move::Ember, 0), [3, 1, 6]);
        assert_eq!(against_each(Move::WaterGun, 0), [6, 3, 1]);
        assert_eq!(against_each(Move::VineWhip, 0), [1, 6, 3]);
        assert_eq!(against_each(Move::Ember, 2), [5, 3, 8]);
        assert_eq!(against_each(Move::Ember, -2), [1, 0, 4]);
    }
}
