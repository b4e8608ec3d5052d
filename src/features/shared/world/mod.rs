//! A world is what the game is about: its creatures, and the words for its things. The rules are the
//! same in all worlds.

mod deal;
mod folder;
mod pictures;
pub mod switch;
mod words_file;

use std::path::PathBuf;

use anyhow::Result;

pub use deal::Deals;
pub use folder::{Folder, Problem, TABLE_FILE, WORDS_FILE};
pub use pictures::{SHEET_STEM, read_picture};

use super::species::{self, SpeciesTable};
use crate::engine::Feature;
use crate::engine::extensions::Table;
use crate::words::Vocabulary;

/// These are values of `WORLD`, folders of `worlds/`, and what the database calls those worlds.
pub const CLASSIC: &str = "classic";
pub const OWN: &str = "duelhall";

/// What a world is made from.
pub enum Source {
    /// The table may be that of `SPECIES_FILE`.
    Classic(SpeciesTable),
    Own,
    Folder(Folder),
}

pub struct World {
    pub species: SpeciesTable,
    pub vocabulary: Vocabulary,
    /// These were found while the world was put together. They leave it playable.
    pub problems: Vec<Problem>,
}

pub fn feature() -> Feature {
    Feature::new("worlds").with_all(["world", "deals"].map(Table::impersonal))
}

impl Source {
    /// A folder is known by its own name, so it stays the same world when it is moved.
    pub fn name(&self) -> String {
        match self {
            Self::Classic(_) => CLASSIC.to_owned(),
            Self::Own => OWN.to_owned(),
            Self::Folder(folder) => {
                format!("{}/", folder.root.file_name().unwrap_or_default().display())
            }
        }
    }

    pub fn folder(&self) -> Option<PathBuf> {
        if let Self::Folder(folder) = self { Some(folder.root.clone()) } else { None }
    }

    /// A picture that is new gets a deal, which is added to `deals`.
    pub fn build(self, deals: &mut Deals) -> Result<World> {
        let built_in = |name: &str, species: SpeciesTable| World {
            species,
            vocabulary: Vocabulary::built_in(name),
            problems: Vec::new(),
        };
        match self {
            Self::Classic(species) => Ok(built_in(CLASSIC, species)),
            Self::Own => Ok(built_in(OWN, SpeciesTable::own()?)),
            Self::Folder(folder) => {
                let names = folder.creatures.iter().map(|row| row.name.to_string()).collect();
                let vocabulary = Vocabulary::built_in(OWN)
                    .with_a_hosts(|language| folder.words.in_fluent(language), names);
                let (species, problems) = folder.into_species(deals)?;
                Ok(World { species, vocabulary, problems })
            }
        }
    }
}

impl World {
    /// Chooses the world for the rest of the process's life.
    pub fn install(self) {
        species::install(self.species);
        self.vocabulary.install();
    }

    #[cfg(test)]
    pub fn use_in_this_test(self) {
        species::IN_THIS_TEST.set(Some(Box::leak(Box::new(self.species))));
        self.vocabulary.use_in_this_test();
    }
}
