use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::spells::{GREEN_SPELLS, SCARLET_SPELLS, Spell};
use crate::dice::Dice;
use crate::features::shared::house::House;
use crate::side::Side;
use crate::words::Name;

pub const MAX_WIZARDS: usize = 12;
pub const HEALTH: RangeInclusive<u32> = 1..=100;
/// With an attack of 0, a duel might never end.
pub const ATTACK: RangeInclusive<u32> = 1..=20;
pub const DEFAULT_HEALTH: u32 = 25;
pub const POTION_PERCENT: u32 = 20;
pub const POTION_HEALTH: u32 = 3;

const FIRST_NAMES: [&str; 12] = [
    "Aldous", "Briony", "Caspar", "Dorcas", "Elowen", "Fenwick", "Greta", "Horatio", "Isolde",
    "Jasper", "Mirabel", "Osric",
];
const LAST_NAMES: [&str; 10] = [
    "Ashgrove", "Bramble", "Crowfoot", "Dunmore", "Fizzwick", "Nettle", "Quill", "Rook", "Thistle",
    "Wormwood",
];

/// Health changes only inside a duel, so a wizard outside one is always at `max_health`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wizard {
    pub name: Name,
    pub color: Name,
    pub max_health: u32,
    pub attack: u32,
    /// A wizard always has at least one spell.
    pub spells: Vec<Spell>,
}

impl Wizard {
    pub fn roll(name: Name, house: House, dice: &mut impl Dice) -> Self {
        let (health, attack, spells) = match house {
            House::Scarlet => (25..=30, 4..=6, SCARLET_SPELLS),
            House::Green => (22..=27, 5..=7, GREEN_SPELLS),
        };
        Self {
            name,
            color: Name::fitted(house.color()),
            max_health: dice.roll(health),
            attack: dice.roll(attack),
            spells: spells.iter().map(Spell::numbered).collect(),
        }
    }

    pub fn from_the_club(dice: &mut impl Dice) -> Self {
        let house = dice.pick(&House::ALL);
        let name = format!("{} {}", dice.pick(&FIRST_NAMES), dice.pick(&LAST_NAMES));
        Self::roll(Name::fitted(&name), house, dice)
    }

    /// Returns the house whose color this wizard wears.
    pub fn house(&self) -> Option<House> {
        House::wearing(self.color.as_str())
    }

    pub fn damages(&self) -> impl Iterator<Item = u32> {
        self.spells.iter().map(|spell| self.attack + spell.power)
    }
}

/// Returns the side with less health. That wizard may drink a potion, and strikes first.
pub fn lower(health: [u32; 2]) -> Option<Side> {
    Side::with_more(health).map(Side::other)
}

#[cfg(test)]
impl Wizard {
    pub fn of(name: &str, house: House, health: u32, attack: u32) -> Self {
        Self::roll(Name::fitted(name), house, &mut crate::dice::Scripted::new(&[health, attack]))
    }

    pub fn custom(max_health: u32, attack: u32, spells: &str) -> Self {
        let name = Name::fitted("Custom");
        let color = Name::fitted("blue");
        Self { name, color, max_health, attack, spells: Spell::parse_book(spells).unwrap() }
    }
}

#[cfg(test)]
mod tests {
    use crate::features::wizards::rules::MAX_POWER;
    use crate::features::wizards::rules::MAX_SPELLS;
    use std::collections::BTreeSet;

    use super::super::Flaw;
    use crate::words::BadName;
    use proptest::prelude::*;

    use super::*;
    use crate::dice::{ChaCha, Seed};

    fn book(wizard: &Wizard) -> String {
        let spells = wizard.spells.iter().map(|spell| format!("{} {}", spell.name, spell.power));
        spells.collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn each_house_rolls_all_of_its_ranges_and_no_more() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        for (house, health, attack) in
            [(House::Scarlet, 25..=30, 4..=6), (House::Green, 22..=27, 5..=7)]
        {
            let wizards = (0..500).map(|_| Wizard::roll(Name::fitted("W"), house, &mut dice));
            let rolled: BTreeSet<_> =
                wizards.map(|wizard| (wizard.max_health, wizard.attack)).collect();
            let all = health.flat_map(|health| attack.clone().map(move |attack| (health, attack)));
            assert_eq!(rolled, all.collect());
        }
    }

    #[test]
    fn each_house_has_its_color_and_spell_book() {
        let harry = Wizard::of("Harry", House::Scarlet, 30, 6);
        assert_eq!(harry.color.as_str(), "scarlet");
        assert_eq!(
            book(&harry),
            "Expecto Patronum 3, Expelliarmus 2, Ridikkulus 1, Wingardium Leviosa 0"
        );
        let draco = Wizard::of("Draco", House::Green, 27, 7);
        assert_eq!(draco.color.as_str(), "green");
        assert_eq!(
            book(&draco),
            "Expulso 3, Levicorpus 2, Oppugno 1, Flipendo 1, Wingardium Leviosa 0"
        );
    }

    #[test]
    fn wizards_are_equal_when_name_health_attack_color_and_spells_are() {
        let wizard = Wizard::custom(25, 5, "Lumos 1");
        assert_eq!(wizard, Wizard::custom(25, 5, "Lumos 1"));
        for other in [
            Wizard { name: Name::fitted("Other"), ..wizard.clone() },
            Wizard { color: Name::fitted("red"), ..wizard.clone() },
            Wizard::custom(24, 5, "Lumos 1"),
            Wizard::custom(25, 6, "Lumos 1"),
            Wizard::custom(25, 5, "Lumos 2"),
            Wizard::custom(25, 5, "Nox 1"),
        ] {
            assert_ne!(wizard, other);
        }
    }

    #[test]
    fn spell_books_read_as_people_type_them() {
        assert_eq!(book(&Wizard::custom(1, 1, " ")), "Wingardium Leviosa 0");
        assert_eq!(
            book(&Wizard::custom(1, 1, "Stupefy: 2;Big  Bang 10,")),
            "Stupefy 2, Big  Bang 10"
        );
        assert_eq!(Spell::parse_book("Lumos 1, Nox"), Err(Flaw::NoPower(2)));
        assert_eq!(Spell::parse_book("Lumos 11"), Err(Flaw::BadPower(1)));
        assert_eq!(Spell::parse_book("Lumos -1"), Err(Flaw::BadPower(1)));
        assert_eq!(Spell::parse_book("3"), Err(Flaw::BadName(1, BadName::Blank)));
        assert_eq!(Spell::parse_book(&"A 1,".repeat(9)), Err(Flaw::TooManySpells(9)));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_book_that_parses_is_within_bounds(
            typed in "([a-c智 :]{0,4}[ -]?[0-9]{0,2}[,;]?){0,10}"
        ) {
            if let Ok(spells) = Spell::parse_book(&typed) {
                prop_assert!((1..=MAX_SPELLS).contains(&spells.len()));
                prop_assert!(spells.iter().all(|spell| spell.power <= MAX_POWER));
            }
        }
    }
}
