use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::dice::Dice;
use crate::features::shared::species::{Species, SpeciesTable};
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::words::{Language, Name};

const MAX_LISTED_TAGS: u32 = 4;
const LEAST_NEW_HP: u32 = 20;
const USUAL_NEW_HP: i64 = 22;
const WINS_A_BUFF: u32 = 2;
const GROWS_AHEAD: u32 = 2;
const WINS_TO_EVOLVE_A_FIRST_FORM: u32 = 6;
const WINS_TO_EVOLVE_A_LATER_FORM: u32 = 16;
/// At or below either of these limits, a Pokémon can hardly hurt or outlast anything, so it cannot
/// even catch a successor.
const WORN_OUT_BONUS: i64 = -2;
const WORN_OUT_HP: u32 = 12;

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
pub enum Tag {
    #[serde(rename = "+ATK")]
    #[strum(serialize = "+ATK")]
    AttackUp,
    #[serde(rename = "+HP")]
    #[strum(serialize = "+HP")]
    HpUp,
    #[serde(rename = "-ATK")]
    #[strum(serialize = "-ATK")]
    AttackDown,
    #[serde(rename = "-HP")]
    #[strum(serialize = "-HP")]
    HpDown,
}

impl Keyword for Tag {}

/// Tags list a Pokémon's buffs and debuffs in the order they came. Once there are more than four,
/// they are counted by kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Tags(Vec<(Tag, u32)>);

/// A Pokémon carries a copy of its species, so it still works if that species is removed from the
/// species file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pokemon {
    pub species: Species,
    pub hp: u32,
    pub max_hp: u32,
    /// The bonus is added to all the damage that the Pokémon deals.
    pub bonus: i64,
    pub tags: Tags,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nickname: Option<Name>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_shiny: bool,
    /// Only the wins in the Pokémon's present form are counted.
    #[serde(skip)]
    pub wins: u32,
    /// This is true if the trainer has declined the evolution, so that they are not asked again.
    #[serde(skip)]
    pub stays: bool,
    /// The id is `None` until the Pokémon is stored in a party or at the ranch.
    #[serde(skip)]
    pub id: Option<i64>,
    #[serde(skip)]
    pub origin: Origin,
}

/// The origin says who first trained a Pokémon.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    ItsTrainer,
    /// Its trainer caught it with a free throw, outside the adventure.
    Visitor,
    /// Holds the first trainer, or `None` if that member has left.
    Traded(Option<(PlayerId, Name)>),
}

impl Pokemon {
    pub fn plain(species: Species, hp: u32) -> Self {
        Self {
            species,
            hp,
            max_hp: hp,
            bonus: 0,
            tags: Tags::default(),
            nickname: None,
            is_shiny: false,
            wins: 0,
            stays: false,
            id: None,
            origin: Origin::ItsTrainer,
        }
    }

    pub fn generate(species: Species, level: u32, dice: &mut impl Dice) -> Self {
        let hp = dice.roll(LEAST_NEW_HP..=25);
        let mut pokemon = Self::plain(species, hp);
        for _ in 1..level {
            pokemon.buff(dice);
        }
        pokemon
    }

    /// Returns the Pokémon as it begins a journey, without boosts or weaknesses.
    pub fn starting_over(self, dice: &mut impl Dice) -> Self {
        let Self { nickname, is_shiny, id, origin, species, .. } = self;
        Self { nickname, is_shiny, id, origin, ..Self::generate(species, 1, dice) }
    }

    pub fn name(&self) -> &Name {
        self.nickname.as_ref().unwrap_or(&self.species.name)
    }

    /// Returns every name that a player may call this Pokémon by, starting with the most specific.
    pub fn names(&self, language: Language) -> [Name; 3] {
        let species = &self.species.name;
        [self.name().clone(), Name::stored(&species.shown_in(language)), species.clone()]
    }

    /// Returns the level at which an average wild Pokémon is as strong as this Pokémon.
    pub fn level(&self) -> u32 {
        let gained = self.bonus + i64::from(self.max_hp) - USUAL_NEW_HP;
        1 + u32::try_from(gained * 2 / 3).unwrap_or(0)
    }

    /// Counts a win, and returns the buff that it brings. Every second win brings a buff, until the
    /// Pokémon is well ahead of its trainer. A Pokémon that has become weaker than a new one gets a
    /// buff with every win.
    pub fn win(&mut self, trainers_level: u32, dice: &mut impl Dice) -> Option<Tag> {
        self.wins += 1;
        if self.bonus < 0 || self.max_hp < LEAST_NEW_HP {
            let tag = if self.bonus < 0 { Tag::AttackUp } else { Tag::HpUp };
            self.gain(tag, dice.roll(1..=2));
            return Some(tag);
        }
        if self.wins.is_multiple_of(WINS_A_BUFF) && self.level() < trainers_level + GROWS_AHEAD {
            return Some(self.buff(dice));
        }
        None
    }

    /// Returns how many more wins the Pokémon needs to evolve, or `None` if this is its last form.
    pub fn wins_to_evolve(&self, table: &SpeciesTable) -> Option<u32> {
        table.evolutions(&self.species).next()?;
        let is_basic = table.find(&self.species).is_none_or(|entry| entry.stage == 0);
        let needed =
            if is_basic { WINS_TO_EVOLVE_A_FIRST_FORM } else { WINS_TO_EVOLVE_A_LATER_FORM };
        Some(needed.saturating_sub(self.wins))
    }

    /// Evolves the Pokémon, and returns the buffs that the evolution brings.
    pub fn evolve(&mut self, species: Species, dice: &mut impl Dice) -> [Tag; 3] {
        self.species = species;
        self.wins = 0;
        self.stays = false;
        self.heal();
        self.gain(Tag::AttackUp, dice.roll(1..=2));
        self.gain(Tag::HpUp, dice.roll(1..=2));
        [Tag::AttackUp, Tag::HpUp, self.buff(dice)]
    }

    pub fn is_standing(&self) -> bool {
        self.hp > 0
    }

    pub fn heal(&mut self) {
        self.hp = self.max_hp;
    }

    pub fn drink_potion(&mut self, dice: &mut impl Dice) -> Tag {
        self.heal();
        self.buff(dice)
    }

    pub fn buff(&mut self, dice: &mut impl Dice) -> Tag {
        let tag = dice.pick(&[Tag::AttackUp, Tag::HpUp]);
        self.gain(tag, dice.roll(1..=2));
        tag
    }

    pub fn is_worn_out(&self) -> bool {
        self.bonus <= WORN_OUT_BONUS || self.max_hp <= WORN_OUT_HP
    }

    /// Buffs the Pokémon until it is as good as the weakest new Pokémon. Its debuff tags stay.
    pub fn retrain(&mut self) {
        while self.bonus < 0 {
            self.gain(Tag::AttackUp, 1);
        }
        while self.max_hp < LEAST_NEW_HP {
            self.gain(Tag::HpUp, 1);
        }
    }

    fn gain(&mut self, tag: Tag, amount: u32) {
        if tag == Tag::AttackUp {
            self.bonus += i64::from(amount);
        } else {
            self.hp += amount;
            self.max_hp += amount;
        }
        self.tags.add(tag);
    }

    pub fn debuff(&mut self, dice: &mut impl Dice) -> Tag {
        let tag = dice.pick(&[Tag::AttackDown, Tag::HpDown]);
        if tag == Tag::AttackDown {
            self.bonus -= 1;
        } else {
            self.hp = self.hp.saturating_sub(1);
            self.max_hp = self.max_hp.saturating_sub(1).max(1);
        }
        self.tags.add(tag);
        tag
    }

    pub fn catch_percent(&self) -> u32 {
        100 * self.max_hp.saturating_sub(self.hp) / self.max_hp.max(1)
    }
}

impl Tags {
    pub fn counts(&self) -> &[(Tag, u32)] {
        &self.0
    }

    pub fn are_few(&self) -> bool {
        self.0.iter().map(|(_, count)| count).sum::<u32>() <= MAX_LISTED_TAGS
    }

    fn add(&mut self, tag: Tag) {
        self.0.push((tag, 1));
        if !self.are_few() {
            for (tag, count) in std::mem::take(&mut self.0) {
                match self.0.iter_mut().find(|(kind, _)| *kind == tag) {
                    Some((_, total)) => *total += count,
                    None => self.0.push((tag, count)),
                }
            }
        }
    }
}

/// Writes the tags as they are stored, with a space before each tag.
impl fmt::Display for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (tag, count) in &self.0 {
            match count {
                1 => write!(f, " {}", tag.word())?,
                _ => write!(f, " {}×{count}", tag.word())?,
            }
        }
        Ok(())
    }
}

impl FromStr for Tags {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let counted = text.split_whitespace().map(|word| {
            let (tag, count) = word.split_once('×').unwrap_or((word, "1"));
            Ok((tag.parse()?, count.parse()?))
        });
        counted.collect::<anyhow::Result<_>>().map(Self)
    }
}

impl From<Tags> for String {
    fn from(tags: Tags) -> Self {
        tags.to_string().trim_start().to_owned()
    }
}

impl TryFrom<String> for Tags {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        text.parse()
    }
}

#[cfg(test)]
impl Pokemon {
    pub fn of(
        name: &str,
        element: crate::features::shared::species::Element,
        hp: u32,
        max_hp: u32,
    ) -> Self {
        let species = Species { name: Name::fitted(name), element, number: None };
        Self { hp, ..Self::plain(species, max_hp) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice::{ChaCha, Scripted, Seed};
    use crate::features::shared::species::Element::Grass;

    #[test]
    fn a_new_pokemon_has_20_to_25_hp_and_a_buff_for_each_level_above_1() {
        let species = Pokemon::of("Oddish", Grass, 1, 1).species;
        assert_eq!(Pokemon::generate(species.clone(), 1, &mut Scripted::new(&[20])).max_hp, 20);
        let third = Pokemon::generate(species, 3, &mut Scripted::new(&[25, 0, 2, 1, 1]));
        assert_eq!((third.hp, third.max_hp, third.bonus), (26, 26, 2));
        assert_eq!(third.tags.to_string(), " +ATK +HP");
    }

    #[test]
    fn buffs_and_debuffs_stack_and_never_reset_hp() {
        let mut oddish = Pokemon::of("Oddish", Grass, 14, 20);
        oddish.buff(&mut Scripted::new(&[1, 1]));
        assert_eq!((oddish.hp, oddish.max_hp), (15, 21));
        oddish.debuff(&mut Scripted::new(&[1]));
        oddish.debuff(&mut Scripted::new(&[0]));
        oddish.debuff(&mut Scripted::new(&[0]));
        assert_eq!((oddish.hp, oddish.max_hp, oddish.bonus), (14, 20, -2));
        assert_eq!(oddish.tags.to_string(), " +HP -HP -ATK -ATK");
        oddish.buff(&mut Scripted::new(&[1, 2]));
        assert_eq!(oddish.tags.to_string(), " +HP×2 -HP -ATK×2");
    }

    #[test]
    fn losing_hp_can_faint_but_leaves_max_hp_at_least_1() {
        let mut frail = Pokemon::of("Oddish", Grass, 1, 1);
        frail.debuff(&mut Scripted::new(&[1]));
        assert_eq!((frail.hp, frail.max_hp), (0, 1));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn tags_stay_short_and_read_back(
            seed: u64,
            changes in prop::collection::vec(any::<bool>(), 0..60)
        ) {
            let mut oddish = Pokemon::of("O", Grass, 20, 20);
            let mut dice = ChaCha::new(Seed::from_number(seed));
            for is_buff in changes {
                if is_buff { oddish.buff(&mut dice) } else { oddish.debuff(&mut dice) };
            }
            prop_assert!(oddish.tags.0.len() <= 4);
            let stored = String::from(oddish.tags.clone());
            prop_assert_eq!(stored.parse::<Tags>().unwrap(), oddish.tags);
        }
    }
}
