//! A species as a file lists it, and what follows from the whole list.

use std::collections::HashMap;
use std::sync::Arc;

use super::table::{Element, Entry, Rarity, Species, Temper};
use crate::words::{Name, fold};

pub const MAX_DESCRIPTION: usize = 150;

/// A row of a species file. Only the table of a folder of pictures may leave out the type.
#[derive(Clone, Debug)]
pub struct Listed {
    pub name: Name,
    pub element: Option<Element>,
    pub number: Option<u32>,
    pub region: Option<u32>,
    pub evolves_from: Option<Name>,
    pub is_legendary: bool,
    pub temper: Temper,
    pub rarity: Option<Rarity>,
    pub description: Option<String>,
    pub photo: Option<Arc<str>>,
}

impl Listed {
    pub fn named(name: Name) -> Self {
        Self {
            name: name.ours_if(true),
            element: None,
            number: None,
            region: None,
            evolves_from: None,
            is_legendary: false,
            temper: Temper::default(),
            rarity: None,
            description: None,
            photo: None,
        }
    }

    /// Spells each earlier form as its own row does. An earlier form that is missing, or is of another
    /// type, is dropped and returned with the place of the row that names it.
    pub fn link_evolutions(rows: &mut [Self]) -> Vec<(usize, Name)> {
        let by_name: HashMap<String, (Name, Option<Element>)> = rows
            .iter()
            .map(|row| (fold(row.name.as_str()), (row.name.clone(), row.element)))
            .collect();
        let mut broken = Vec::new();
        for (place, row) in rows.iter_mut().enumerate() {
            let Some(written) = row.evolves_from.take() else { continue };
            match by_name.get(&fold(written.as_str())) {
                Some((name, element)) if *element == row.element && *name != row.name => {
                    row.evolves_from = Some(name.clone());
                }
                _ => broken.push((place, written)),
            }
        }
        broken
    }
}

/// Works out the stages, ranks and rarities of rows whose evolutions are linked.
pub(super) fn entries(rows: Vec<Listed>) -> Vec<Entry> {
    let earlier: HashMap<String, String> = rows
        .iter()
        .filter_map(|row| Some((row.name.to_string(), row.evolves_from.as_ref()?.to_string())))
        .collect();
    let mut ranks: HashMap<(Option<u32>, Element, u32), u32> = HashMap::new();
    let entry = |row: Listed| {
        let element = row.element?;
        let forms_before =
            std::iter::successors(earlier.get(row.name.as_str()), |name| earlier.get(*name));
        let stage = forms_before.take(2).count() as u32;
        let next_rank = ranks.entry((row.region, element, stage)).or_default();
        let rank = std::mem::replace(next_rank, *next_rank + 1);
        Some(Entry {
            species: Species { name: row.name, element, number: row.number },
            region: row.region,
            evolves_from: row.evolves_from,
            stage,
            rank,
            rarity: row.rarity.unwrap_or(usual_rarity(row.is_legendary, stage, rank)),
            is_legendary: row.is_legendary,
            temper: row.temper,
            description: row.description,
            photo: row.photo,
        })
    };
    rows.into_iter().filter_map(entry).collect()
}

/// Legends and third forms are rare. Second forms and every third basic species are uncommon.
fn usual_rarity(is_legendary: bool, stage: u32, rank: u32) -> Rarity {
    if is_legendary || stage >= 2 {
        Rarity::Rare
    } else if stage == 1 || rank % 3 == 2 {
        Rarity::Uncommon
    } else {
        Rarity::Common
    }
}
