//! This module works out which species of a region a trainer has caught.

use std::collections::BTreeMap;

use crate::features::shared::species::{Entry, SpeciesTable};

/// Catching every species of a region pays this many coins.
pub const REGION_PRIZE: i64 = 200;

/// A Pokédex is what one trainer has seen and caught of all species.
pub struct Pokedex<'a> {
    pub table: &'a SpeciesTable,
    /// This holds each species that was seen, and whether it was caught.
    pub sightings: BTreeMap<String, bool>,
}

impl Pokedex<'_> {
    pub fn has_caught(&self, entry: &Entry) -> bool {
        self.sightings.get(entry.species.name.as_str()) == Some(&true)
    }

    /// Returns the region's species. A species that lives everywhere is listed in the first region.
    pub fn natives(&self, region: u32) -> Vec<&Entry> {
        self.table.all().iter().filter(|entry| entry.region.unwrap_or(1) == region).collect()
    }

    /// Returns the region's caught species, and then its missing ones.
    pub fn of_region(&self, region: u32) -> (Vec<&Entry>, Vec<&Entry>) {
        self.natives(region).into_iter().partition(|entry| self.has_caught(entry))
    }
}
