use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::cards::Creature;
use crate::keyword::Keyword;
use crate::words::{Name, Text, t, typed};

pub const MAX_REGIONS: u32 = 9;
pub const MAX_SPECIES: usize = 2000;
const LANDSCAPES: [&str; MAX_REGIONS as usize] = [
    "region-1", "region-2", "region-3", "region-4", "region-5", "region-6", "region-7", "region-8",
    "region-9",
];
/// Our own world has a meadow, a coast, peaks and a harbor, and then the other sceneries follow.
const OWN_SCENERIES: [u32; MAX_REGIONS as usize] = [1, 3, 4, 5, 2, 6, 7, 8, 9];
/// A newcomer is offered the starters in this order.
const STARTER_TYPES: [Element; 3] = [Element::Fire, Element::Grass, Element::Water];

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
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
    /// Players know this temper as "Balanced".
    #[default]
    #[strum(to_string = "even", serialize = "balanced")]
    Even,
    Fierce,
}

/// All that a world says about one species.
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
    pub rarity: Rarity,
    pub is_legendary: bool,
    pub temper: Temper,
    /// A host has written this. A built-in world has its lines in every language instead.
    pub description: Option<String>,
    pub photo: Option<Arc<str>>,
}

/// Says where the pictures of a world's species come from.
#[derive(Debug, PartialEq)]
pub enum Art {
    /// They are downloaded from this address, by each species' number. An empty one downloads nothing.
    Sprites(String),
    /// They are ours, in `art/svg/creature`.
    Drawings,
    /// Each entry has a photo of the host's.
    Photos,
}

/// All species, in the order of the file. The table is never empty.
#[derive(Debug, PartialEq)]
pub struct SpeciesTable {
    entries: Vec<Entry>,
    places: HashMap<String, usize>,
    pub starters: [Species; 3],
    /// A journey leads through this many regions, and then through them all again.
    pub regions: u32,
    pub art: Art,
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
    /// The first basic species of each type is a starter. Returns the type that has none, if any.
    pub fn new(entries: Vec<Entry>, art: Art) -> Result<Self, Element> {
        let [fire, grass, water] = STARTER_TYPES.map(|element| {
            let basic =
                entries.iter().filter(|entry| entry.species.element == element && entry.stage == 0);
            let starter = basic.min_by_key(|entry| entry.rarity == Rarity::Rare);
            starter.map(|entry| entry.species.clone()).ok_or(element)
        });
        let regions = entries.iter().filter_map(|entry| entry.region).max().unwrap_or(MAX_REGIONS);
        let starters = [fire?, grass?, water?];
        Ok(Self { entries: Vec::new(), places: HashMap::new(), starters, regions, art }
            .with_entries(entries))
    }

    /// Replaces the species, and keeps the starters and the regions.
    pub fn with_entries(self, entries: Vec<Entry>) -> Self {
        let places = entries.iter().map(|entry| entry.species.name.to_string()).zip(0..).collect();
        Self { entries, places, ..self }
    }

    pub fn all(&self) -> &[Entry] {
        &self.entries
    }

    pub fn named(&self, name: &str) -> Option<&Entry> {
        self.entries.get(*self.places.get(name)?)
    }

    pub fn find(&self, species: &Species) -> Option<&Entry> {
        self.named(species.name.as_str())
    }

    pub fn starter(&self, element: Element) -> &Species {
        let place = STARTER_TYPES.iter().position(|&starter| starter == element);
        &self.starters[place.unwrap_or(0)]
    }

    /// Returns a line about the species, if the world has one.
    pub fn about(&self, species: &Species) -> Text {
        let line = match self.find(species).and_then(|entry| entry.description.as_ref()) {
            Some(description) => typed(description),
            None if self.art == Art::Drawings => {
                Text::of_the_world(format!("about-{}", species.name))
            }
            None => Text::default(),
        };
        if line.is_empty() { line } else { line.marked("📖") }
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
        self.find(species).map_or(Rarity::Common, |entry| entry.rarity)
    }

    pub fn has_regions(&self) -> bool {
        self.entries.iter().any(|entry| entry.region.is_some())
    }

    /// Returns a species' earlier form, itself and its later form, or the nearest three of those.
    pub fn family<'a>(&'a self, species: &'a Species) -> Vec<&'a Species> {
        let earlier = |later: &&'a Species| {
            let name = self.find(later)?.evolves_from.as_ref()?;
            Some(&self.named(name.as_str())?.species)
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

    /// Returns the number of the landscape and the gym leaders that a region has.
    pub fn scenery(&self, region: u32) -> u32 {
        let place = region.saturating_sub(1) % MAX_REGIONS;
        match self.art {
            Art::Sprites(_) => place + 1,
            Art::Drawings | Art::Photos => OWN_SCENERIES[place as usize],
        }
    }

    /// Returns the name of a region's backdrop.
    pub fn landscape(&self, region: u32) -> &'static str {
        LANDSCAPES[self.scenery(region) as usize - 1]
    }

    pub fn creature(&self, species: &Species, is_shiny: bool) -> Creature {
        let stand_in = stand_in(species.element);
        match (&self.art, self.find(species)) {
            (Art::Sprites(address), _) => Creature {
                photos: sprites(address, species, is_shiny),
                may_be_mirrored: true,
                ..stand_in
            },
            (Art::Drawings, Some(_)) => {
                let drawing = format!("creature/{}", species.name.as_str().to_lowercase());
                Creature { drawing: drawing.into(), ..stand_in }
            }
            (Art::Photos, Some(entry)) => {
                Creature { photos: entry.photo.iter().cloned().collect(), ..stand_in }
            }
            (_, None) => stand_in,
        }
    }

    /// Finds a creature by its species' name. Any other name gets a drawing for that type.
    pub fn creature_named(&self, name: &Name, element: Option<Element>) -> Creature {
        match self.named(name.as_str()) {
            Some(entry) => self.creature(&entry.species, false),
            None => stand_in(element.unwrap_or(Element::Grass)),
        }
    }
}

/// If the address has PokéAPI's layout, a shiny Pokémon's picture comes from its `shiny` folder.
fn sprites(address: &str, species: &Species, is_shiny: bool) -> Vec<Arc<str>> {
    let Some(number) = species.number.filter(|_| !address.is_empty()) else { return Vec::new() };
    let mut sprites: Vec<Arc<str>> = Vec::new();
    if is_shiny && address.contains("/pokemon/") {
        sprites.push(address.replace("/{number}", &format!("/shiny/{number}")).into());
    }
    sprites.push(address.replace("{number}", &number.to_string()).into());
    sprites
}

fn stand_in(element: Element) -> Creature {
    Creature {
        photos: Vec::new(),
        may_be_mirrored: false,
        drawing: format!("creature/unknown-{}", element.word().to_lowercase()).into(),
    }
}
