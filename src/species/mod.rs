//! The table of Pokémon species, read once from a CSV file as a spreadsheet saves it.

mod columns;
mod file;
mod table;

pub use file::{built_in, parse};
pub use table::{Element, Entry, REGIONS, Rarity, Species, SpeciesTable, Temper};
