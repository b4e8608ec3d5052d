//! The three that a player brings. They are chosen in private, and kept from match to match.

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

/// All who could play, each with its id, and the chosen three first. Lent ones have ids below 0.
type Bench = Vec<(i64, Fighter)>;

pub fn fighter(live: &SpeciesTable, species: Species) -> Fighter {
    let temper = live.find(&species).map(|entry| entry.temper).unwrap_or_default();
    Fighter { species, nickname: None, is_shiny: false, temper }
}

async fn bench(db: &mut Reader, live: &SpeciesTable, player: PlayerId) -> Result<Bench> {
    let party = adventures::load(db, player)
        .await?
        .map(|saved| saved.trainer.team.party)
        .unwrap_or_default();
    let mut bench: Bench = Vec::new();
    for pokemon in party {
        bench.push((
            pokemon.id.unwrap_or(0),
            Fighter {
                nickname: pokemon.nickname,
                is_shiny: pokemon.is_shiny,
                ..fighter(live, pokemon.species)
            },
        ));
    }
    for (species, id) in starters().into_iter().zip([-1, -2, -3]) {
        if bench.len() < TEAM && bench.iter().all(|(_, one)| one.species.element != species.element)
        {
            bench.push((id, fighter(live, species)));
        }
    }
    // Where nobody was picked, one of each type comes first.
    let picks = store::picks(db, player).await?;
    let unsorted = bench.clone();
    bench.sort_by_key(|(id, one)| {
        let first_of_its_type =
            unsorted.iter().find(|(_, other)| other.species.element == one.species.element);
        (
            picks.iter().position(|pick| pick == id).unwrap_or(TEAM),
            first_of_its_type.is_some_and(|(first, _)| first != id),
        )
    });
    Ok(bench)
}

pub async fn team_of(
    db: &mut Reader,
    live: &SpeciesTable,
    player: PlayerId,
) -> Result<[Fighter; TEAM]> {
    let bench = bench(db, live, player).await?;
    Ok([0, 1, 2].map(|place| bench[place].1.clone()))
}

pub async fn open(db: &mut Reader, me: &Visit, _: OpenLineup) -> Outcome {
    Ok(screens::lineup(&bench(db, &me.species, me.id()).await?).post())
}

pub async fn place(tx: &mut Tx, me: &Visit, Place { place, pokemon }: Place) -> Outcome {
    let mut bench = bench(tx, &me.species, me.id()).await?;
    let from = bench.iter().position(|(id, _)| *id == pokemon);
    if let Some((from, to)) = from.zip((0..TEAM).find(|&known| known as i64 == place)) {
        bench.swap(from, to);
        store::save_picks(
            tx,
            me.id(),
            &bench[..TEAM].iter().map(|(id, _)| *id).collect::<Vec<i64>>(),
        );
    }
    Ok(screens::lineup(&bench).in_place())
}
