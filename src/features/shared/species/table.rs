use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::cards::Creature;
use crate::keyword::Keyword;
use crate::words::{Name, Text, t};

pub const REGIONS: u32 = 9;
const LANDSCAPES: [&str; REGIONS as usize] = [
    "region-1", "region-2", "region-3", "region-4", "region-5", "region-6", "region-7", "region-8",
    "region-9",
];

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
#[strum(ascii_case_insensitive)]
pub enum Element {
    Fire,
    Water,
    Grass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    #[serde(deserialize_with = "Name::read_ours")]
    pub name: Name,
    pub element: Element,
    pub number: Option<u32>,
}

/// How a species trades HP for damage in a match.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub enum Temper {
    Sturdy,
    #[default]
    Even,
    Fierce,
}

/// A row of the species file. The file may leave out everything except the species.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub species: Species,
    /// Regions count from 1. A species without a region lives everywhere.
    pub region: Option<u32>,
    pub evolves_from: Option<Name>,
    /// The stage is the number of forms that come before this species, up to 2.
    pub stage: u32,
    /// The rank is the number of earlier rows with the same region, type and stage.
    pub rank: u32,
    pub is_legendary: bool,
    pub temper: Temper,
}

/// All species, in the order of the file. The table is never empty.
#[derive(Debug, PartialEq)]
pub struct SpeciesTable {
    pub(super) entries: Vec<Entry>,
    pub(super) sprite_url: String,
    /// This says which columns were used and which were ignored, so that the host can check.
    pub layout: String,
    /// Each warning names rows that were skipped, or not wholly understood.
    pub warnings: Vec<String>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}

impl Entry {
    /// Legends and third forms are rare. Second forms and every third basic species are uncommon.
    pub fn rarity(&self) -> Rarity {
        if self.is_legendary || self.stage >= 2 {
            Rarity::Rare
        } else if self.stage == 1 || self.rank % 3 == 2 {
            Rarity::Uncommon
        } else {
            Rarity::Common
        }
    }

    pub fn lives_in(&self, region: u32) -> bool {
        self.region.is_none_or(|home| home == region)
    }
}

/// A rarity is always shown as a word with its emoji.
impl From<Rarity> for Text {
    fn from(rarity: Rarity) -> Self {
        t!("rarity", rarity)
    }
}

impl Keyword for Rarity {}
impl Keyword for Element {}
impl Keyword for Temper {}

impl Element {
    pub const ALL: [Self; 3] = [Self::Fire, Self::Water, Self::Grass];

    /// Returns the type against which this type's special attacks do double damage.
    pub fn prey(self) -> Self {
        match self {
            Self::Fire => Self::Grass,
            Self::Water => Self::Fire,
            Self::Grass => Self::Water,
        }
    }

    pub fn predator(self) -> Self {
        self.prey().prey()
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Fire => "🔥",
            Self::Water => "💧",
            Self::Grass => "🍃",
        }
    }
}

/// A type is always shown as a word with its emoji.
impl From<Element> for Text {
    fn from(element: Element) -> Self {
        t!("element", element).marked(element.emoji())
    }
}

impl SpeciesTable {
    pub fn with_sprites(self, sprite_url: String) -> Self {
        Self { sprite_url, ..self }
    }

    pub fn all(&self) -> &[Entry] {
        &self.entries
    }

    pub fn find(&self, species: &Species) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.species.name == species.name)
    }

    /// Returns the species that `species` can evolve into.
    pub fn evolutions<'a>(&'a self, species: &'a Species) -> impl Iterator<Item = &'a Species> {
        let follows = |entry: &&Entry| {
            entry.evolves_from.as_ref() == Some(&species.name)
                && entry.species.element == species.element
        };
        self.entries.iter().filter(follows).map(|entry| &entry.species)
    }

    /// A species that the file no longer lists counts as common.
    pub fn rarity(&self, species: &Species) -> Rarity {
        self.find(species).map_or(Rarity::Common, Entry::rarity)
    }

    pub fn has_regions(&self) -> bool {
        self.entries.iter().any(|entry| entry.region.is_some())
    }

    /// Returns a species' earlier form, itself and its later form, or the nearest three of those.
    pub fn family<'a>(&'a self, species: &'a Species) -> Vec<&'a Species> {
        let earlier = |later: &&'a Species| {
            let name = self.find(later)?.evolves_from.as_ref()?;
            self.entries.iter().map(|entry| &entry.species).find(|other| other.name == *name)
        };
        let mut family: Vec<&Species> =
            std::iter::successors(Some(species), earlier).take(3).collect();
        family.reverse();
        family.extend(
            std::iter::successors(Some(species), |last| self.evolutions(last).next())
                .skip(1)
                .take(2),
        );
        family.truncate(3);
        family
    }

    /// Returns the name of a region's backdrop.
    pub fn landscape(&self, region: u32) -> &'static str {
        LANDSCAPES[region.saturating_sub(1) as usize % LANDSCAPES.len()]
    }

    /// If the address has PokéAPI's layout, a shiny Pokémon's picture comes from its `shiny` folder.
    pub fn creature(&self, species: &Species, is_shiny: bool) -> Creature {
        let mut creature = stand_in(species.element);
        let Some(number) = species.number.filter(|_| !self.sprite_url.is_empty()) else {
            return creature;
        };
        if is_shiny && self.sprite_url.contains("/pokemon/") {
            creature
                .photos
                .push(self.sprite_url.replace("/{number}", &format!("/shiny/{number}")).into());
        }
        creature.photos.push(self.sprite_url.replace("{number}", &number.to_string()).into());
        creature
    }

    /// Finds a creature by its species' name. Any other name gets a drawing for that type.
    pub fn creature_named(&self, name: &Name, element: Option<Element>) -> Creature {
        match self.entries.iter().find(|entry| entry.species.name.as_str() == name.as_str()) {
            Some(entry) => self.creature(&entry.species, false),
            None => stand_in(element.unwrap_or(Element::Grass)),
        }
    }
}

fn stand_in(element: Element) -> Creature {
    Creature {
        photos: Vec::new(),
        drawing: format!("creature/unknown-{}", element.word().to_lowercase()).into(),
    }
}
