//! The table of a world's species, and the CSV file that lists them as a spreadsheet saves it.

mod columns;
mod file;
mod listed;
mod table;

use std::sync::{LazyLock, OnceLock};

pub use file::{Remark, SpeciesFile, parse, parse_for_pictures};
pub use listed::{Listed, MAX_DESCRIPTION};
pub use table::{
    Art, Element, Entry, MAX_REGIONS, MAX_SPECIES, Rarity, Species, SpeciesTable, Temper,
};

static INSTALLED: OnceLock<SpeciesTable> = OnceLock::new();
static CLASSIC: LazyLock<SpeciesTable> =
    LazyLock::new(|| SpeciesTable::classic().expect("a test reads the built-in species"));

/// Chooses the species for the rest of the process's life.
pub fn install(table: SpeciesTable) {
    INSTALLED.set(table).ok();
}

pub fn table() -> &'static SpeciesTable {
    #[cfg(test)]
    if let Some(table) = IN_THIS_TEST.get() {
        return table;
    }
    INSTALLED.get().unwrap_or_else(|| &CLASSIC)
}

#[cfg(test)]
thread_local! {
    pub static IN_THIS_TEST: std::cell::Cell<Option<&'static SpeciesTable>> = const { std::cell::Cell::new(None) };
}
