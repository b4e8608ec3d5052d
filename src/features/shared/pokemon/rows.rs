//! This module reads and writes a Pokémon's row, which is the same in a party and at the ranch.

use std::collections::BTreeMap;

use anyhow::Result;

use super::rules::{Origin, Pokemon};
use crate::db::{Cell, Reader, Row, Statement, cells};
use crate::features::shared::species::Species;
use crate::ids::PlayerId;
use crate::words::Name;

/// These are values of the `traded` column.
const TRADED: i64 = 1;
const VISITOR: i64 = 2;

/// Reads the Pokémon, with the names of those who first trained the traded ones.
pub async fn read_all(db: &mut Reader, rows: &[Row]) -> Result<Vec<Pokemon>> {
    let mut trainers: Vec<PlayerId> = Vec::new();
    for row in rows {
        trainers.extend(row.get::<Option<PlayerId>>("first_trainer")?);
    }
    let mut names: BTreeMap<PlayerId, Name> = BTreeMap::new();
    if !trainers.is_empty() {
        let query = Statement::for_players("SELECT id, name FROM players WHERE id", &trainers, "");
        for row in db.rows(query).await? {
            names.insert(row.get("id")?, row.get("name")?);
        }
    }
    rows.iter().map(|row| read(row, &names)).collect()
}

fn read(row: &Row, names: &BTreeMap<PlayerId, Name>) -> Result<Pokemon> {
    let first_trainer: Option<PlayerId> = row.get("first_trainer")?;
    let first_trainer = first_trainer.and_then(|id| Some((id, names.get(&id)?.clone())));
    Ok(Pokemon {
        species: Species {
            name: row.get::<Name>("species")?.ours_if(true),
            element: row.get("element")?,
            number: row.get("number")?,
        },
        hp: row.get("hp")?,
        max_hp: row.get("max_hp")?,
        bonus: row.get("bonus")?,
        tags: row.get::<String>("tags")?.parse()?,
        nickname: row.get("nickname")?,
        is_shiny: row.get("shiny")?,
        wins: row.get("wins")?,
        stays: row.get("stays")?,
        id: row.get("id")?,
        origin: match row.get::<i64>("traded")? {
            TRADED => Origin::Traded(first_trainer),
            VISITOR => Origin::Visitor,
            _ => Origin::ItsTrainer,
        },
    })
}

/// Returns the cells for the columns from `id` to `first_trainer`. The tables of the party and the
/// ranch list them in the same order.
pub fn cells_of(pokemon: &Pokemon) -> Vec<Cell> {
    let (origin, first_trainer) = match &pokemon.origin {
        Origin::ItsTrainer => (0, None),
        Origin::Traded(first) => (TRADED, first.as_ref().map(|&(first, _)| first)),
        Origin::Visitor => (VISITOR, None),
    };
    cells![
        pokemon.id,
        &pokemon.species.name,
        pokemon.species.number,
        pokemon.species.element,
        pokemon.hp,
        pokemon.max_hp,
        pokemon.bonus,
        String::from(pokemon.tags.clone()),
        pokemon.nickname.as_ref(),
        pokemon.is_shiny,
        pokemon.wins,
        pokemon.stays,
        origin,
        first_trainer,
    ]
}
