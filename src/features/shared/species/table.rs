use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::keyword::Keyword;
use crate::words::{Name, Text, t};

pub const REGIONS: u32 = 9;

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

    /// Returns the address of a species' picture. If the address has PokéAPI's layout, a shiny
    /// Pokémon's picture comes from PokéAPI's `shiny` folder.
    pub fn sprite(&self, species: &Species, is_shiny: bool) -> Option<String> {
        if self.sprite_url.is_empty() {
            return None;
        }
        let number = species.number?;
        let folder = if is_shiny { "/pokemon/shiny/{number}" } else { "/pokemon/{number}" };
        let template = self.sprite_url.replace("/pokemon/{number}", folder);
        Some(template.replace("{number}", &number.to_string()))
    }
}
