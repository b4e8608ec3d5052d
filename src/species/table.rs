use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::dice::Dice;
use crate::keyword::Keyword;
use crate::words::Name;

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
    pub name: Name,
    pub element: Element,
    pub number: Option<u32>,
}

/// Never empty, and in the order of the file.
#[derive(Debug, PartialEq)]
pub struct SpeciesTable {
    pub(super) species: Vec<Species>,
    pub(super) sprite_url: String,
    /// How the file was understood, for its host to check.
    pub notes: Vec<String>,
}

impl Keyword for Element {}

impl Element {
    pub const ALL: [Self; 3] = [Self::Fire, Self::Water, Self::Grass];

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Fire => "🔥",
            Self::Water => "💧",
            Self::Grass => "🍃",
        }
    }
}

impl SpeciesTable {
    pub fn with_sprites(self, sprite_url: String) -> Self {
        Self { sprite_url, ..self }
    }

    pub fn all(&self) -> &[Species] {
        &self.species
    }

    pub fn random(&self, dice: &mut impl Dice) -> &Species {
        &self.species[dice.index(self.species.len())]
    }

    pub fn sprite(&self, species: &Species) -> Option<String> {
        let number = species.number.filter(|_| !self.sprite_url.is_empty())?;
        Some(self.sprite_url.replace("{number}", &number.to_string()))
    }
}
