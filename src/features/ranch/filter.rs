//! A filter says which part of a ranch is shown.

use crate::chat::Field;
use crate::engine::Caller;
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::species;
use crate::features::shared::species::{Element, Rarity};
use crate::keyword::Keyword;
use crate::words::{Text, suggests, t, typed};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Filter {
    #[default]
    All,
    Type(Element),
    Shiny,
    Rare,
    /// These words are part of a nickname, or of a species' name.
    Search(String),
}

impl Filter {
    pub fn choices() -> Vec<Self> {
        let types = Element::ALL.map(Self::Type);
        [Self::All].into_iter().chain(types).chain([Self::Shiny, Self::Rare]).collect()
    }

    pub fn lets_through(&self, pokemon: &Pokemon, me: &Caller) -> bool {
        match self {
            Self::All => true,
            Self::Type(element) => pokemon.species.element == *element,
            Self::Shiny => pokemon.is_shiny,
            Self::Rare => species::table().rarity(&pokemon.species) == Rarity::Rare,
            Self::Search(words) => {
                pokemon.names(me.languages.own).iter().any(|name| suggests(name.as_str(), words))
            }
        }
    }

    pub fn label(&self) -> Text {
        match self {
            Self::All => t!("ranch-filter-all"),
            Self::Type(element) => Text::from(*element),
            Self::Shiny => t!("ranch-filter-shiny"),
            Self::Rare => Text::from(Rarity::Rare),
            Self::Search(words) => t!("quoted", words = typed(words)).marked("🔍"),
        }
    }
}

impl Field<String> for Filter {
    fn write(&self) -> String {
        match self {
            Self::All => "all".to_owned(),
            Self::Type(element) => element.word().to_owned(),
            Self::Shiny => "shiny".to_owned(),
            Self::Rare => "rare".to_owned(),
            // A button's id has little room, so a long search is cut short.
            Self::Search(words) => format!("?{}", &words[..words.floor_char_boundary(30)]),
        }
    }

    fn read(slot: &String) -> Option<Self> {
        match slot.strip_prefix('?') {
            Some(words) => Some(Self::Search(words.to_owned())),
            None => Self::choices().into_iter().find(|filter| filter.write() == *slot),
        }
    }
}

/// One page of a filtered ranch. Every screen that leads away from the page remembers it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub page: usize,
    pub filter: Filter,
}

impl Field<String> for View {
    fn write(&self) -> String {
        format!("{}/{}", self.page, self.filter.write())
    }

    fn read(slot: &String) -> Option<Self> {
        let (page, filter) = slot.split_once('/')?;
        Some(Self { page: page.parse().ok()?, filter: Filter::read(&filter.to_owned())? })
    }
}

/// A Pokémon that is picked from a page.
#[derive(Clone, Debug, PartialEq)]
pub struct Picked {
    pub pokemon: i64,
    pub view: View,
}

impl Field<String> for Picked {
    fn write(&self) -> String {
        format!("{}/{}", self.pokemon, self.view.write())
    }

    fn read(slot: &String) -> Option<Self> {
        let (pokemon, view) = slot.split_once('/')?;
        Some(Self { pokemon: pokemon.parse().ok()?, view: View::read(&view.to_owned())? })
    }
}
