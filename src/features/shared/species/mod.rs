//! The table of Pokémon species, read once from a CSV file as a spreadsheet saves it.

mod columns;
mod file;
mod table;

use std::sync::OnceLock;

pub use file::{built_in, parse};
pub use table::{Element, Entry, REGIONS, Rarity, Species, SpeciesTable, Temper};

static TABLE: OnceLock<SpeciesTable> = OnceLock::new();

/// Chooses the species for the rest of the process's life.
pub fn install(table: SpeciesTable) {
    TABLE.set(table).ok();
}

pub fn table() -> &'static SpeciesTable {
    #[cfg(test)]
    if let Some(table) = IN_THIS_TEST.get() {
        return table;
    }
    TABLE.get_or_init(|| built_in().expect("a test reads the built-in species"))
}

#[cfg(test)]
thread_local! {
    pub static IN_THIS_TEST: std::cell::Cell<Option<&'static SpeciesTable>> = const { std::cell::Cell::new(None) };
}
