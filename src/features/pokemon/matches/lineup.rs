//! A lineup is the three Pokémon that a player brings to a match. The player chooses them in
//! private, and they are kept from match to match.

use anyhow::Result;

use super::actions::{OpenLineup, Place};
use super::rules::{Fighter, TEAM};
use super::{screens, store};
use crate::db::Reader;
use crate::engine::{Outcome, Tx, Visit};
use crate::features::pokemon::rules::starters;
use crate::features::pokemon::store as adventures;
use crate::ids::PlayerId;
use crate::species::{Species, SpeciesTable};

/// The bench holds every Pokémon that could play, each with its id, and the chosen three come
/// first. Lent Pokémon have ids below 0.
type Bench = Vec<(i64, Fighter)>;

pub fn fighter(table: &SpeciesTable, species: Species) -> Fighter {
    let temper = table.find(&species).map(|entry| entry.temper).unwrap_or_default();
    Fighter { species, nickname: None, is_shiny: false, temper }
}

async fn bench(db: &mut Reader, table: &SpeciesTable, player: PlayerId) -> Result<Bench> {
    let saved = adventures::load(db, player).await?;
    let party = saved.map(|saved| saved.trainer.team.party).unwrap_or_default();
    let mut bench: Bench = Vec::new();
    for pokemon in party {
        let id = pokemon.id.unwrap_or(0);
        let plain = fighter(table, pokemon.species);
        let member = Fighter { nickname: pokemon.nickname, is_shiny: pokemon.is_shiny, ..plain };
        bench.push((id, member));
    }

    // A party that is too small borrows starters of the types that it lacks.
    for (species, id) in starters().into_iter().zip([-1, -2, -3]) {
        let has_the_type =
            bench.iter().any(|(_, member)| member.species.element == species.element);
        if bench.len() < TEAM && !has_the_type {
            bench.push((id, fighter(table, species)));
        }
    }

    // The player's picks come first, followed by one Pokémon of each type.
    let picks = store::picks(db, player).await?;
    let unsorted = bench.clone();
    bench.sort_by_key(|(id, member)| {
        let picked_place = picks.iter().position(|pick| pick == id).unwrap_or(TEAM);
        let first_of_its_type =
            unsorted.iter().find(|(_, other)| other.species.element == member.species.element);
        let repeats_a_type = first_of_its_type.is_some_and(|(first, _)| first != id);
        (picked_place, repeats_a_type)
    });
    Ok(bench)
}

pub async fn team_of(
    db: &mut Reader,
    table: &SpeciesTable,
    player: PlayerId,
) -> Result<[Fighter; TEAM]> {
    let bench = bench(db, table, player).await?;
    Ok([0, 1, 2].map(|place| bench[place].1.clone()))
}

pub async fn open(db: &mut Reader, me: &Visit, _: OpenLineup) -> Outcome {
    Ok(screens::lineup(&bench(db, &me.species, me.id()).await?).post())
}

pub async fn place(tx: &mut Tx, me: &Visit, Place { place, pokemon }: Place) -> Outcome {
    let mut bench = bench(tx, &me.species, me.id()).await?;
    let from = bench.iter().position(|(id, _)| *id == pokemon);
    let to = (0..TEAM).find(|&known| known as i64 == place);
    if let (Some(from), Some(to)) = (from, to) {
        bench.swap(from, to);
        let picks: Vec<i64> = bench[..TEAM].iter().map(|(id, _)| *id).collect();
        store::save_picks(tx, me.id(), &picks);
    }
    Ok(screens::lineup(&bench).in_place())
}
