//! The three Pokémon that a player brings to a match. They are chosen in private, and kept from
//! match to match.

use anyhow::Result;

use super::actions::{OpenLineup, Place};
use super::rules::{Fighter, TEAM};
use super::screens;
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::pokemon::links::JoinTeam;
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::pokemon::{ranch, store as adventures};
use crate::features::shared::species;
use crate::features::shared::species::{Species, SpeciesTable};
use crate::ids::PlayerId;
use crate::words::t;

/// This lists the party and the picks from the ranch, each with its id, and the chosen three first.
/// Borrowed Pokémon have ids below 0.
pub type Bench = Vec<(i64, Fighter)>;

/// These are the ids of the three starters, when they are lent.
pub const LENT: [i64; 3] = [-1, -2, -3];

pub fn fighter(table: &SpeciesTable, species: Species) -> Fighter {
    let temper = table.find(&species).map(|entry| entry.temper).unwrap_or_default();
    Fighter { species, nickname: None, is_shiny: false, temper }
}

fn seat(table: &SpeciesTable, pokemon: Pokemon) -> (i64, Fighter) {
    let plain = fighter(table, pokemon.species);
    (
        pokemon.id.unwrap_or(0),
        Fighter { nickname: pokemon.nickname, is_shiny: pokemon.is_shiny, ..plain },
    )
}

async fn bench(db: &mut Reader, table: &SpeciesTable, player: PlayerId) -> Result<Bench> {
    bench_with(db, table, player, &[]).await
}

/// `also` names further Pokémon at the ranch that get a seat.
pub async fn bench_with(
    db: &mut Reader,
    table: &SpeciesTable,
    player: PlayerId,
    also: &[i64],
) -> Result<Bench> {
    let mut owned = adventures::party(db, player).await?;
    let picks = ranch::picks(db, player).await?;
    for &pick in picks.iter().chain(also) {
        if pick > 0 && owned.iter().all(|pokemon| pokemon.id != Some(pick)) {
            owned.extend(ranch::find(db, player, pick).await?);
        }
    }
    let mut bench: Bench = owned.into_iter().map(|pokemon| seat(table, pokemon)).collect();
    for (species, id) in table.starters.clone().into_iter().zip(LENT) {
        let lacks_its_type =
            bench.iter().all(|(_, seated)| seated.species.element != species.element);
        if picks.contains(&id) || (bench.len() < TEAM && lacks_its_type) {
            bench.push((id, fighter(table, species)));
        }
    }

    // Where nobody was picked, one of each type comes first.
    let unsorted = bench.clone();
    bench.sort_by_key(|(id, seated)| {
        let first_of_its_type =
            unsorted.iter().find(|(_, other)| other.species.element == seated.species.element);
        let place = picks.iter().position(|pick| pick == id).unwrap_or(TEAM);
        (place, first_of_its_type.is_some_and(|(first, _)| first != id))
    });
    Ok(bench)
}

pub async fn team_of(
    db: &mut Reader,
    table: &SpeciesTable,
    player: PlayerId,
) -> Result<[Fighter; TEAM]> {
    Ok(first_three(&bench(db, table, player).await?))
}

pub fn first_three(bench: &Bench) -> [Fighter; TEAM] {
    [0, 1, 2].map(|place| bench[place].1.clone())
}

pub async fn open(db: &mut Reader, me: &Caller, _: OpenLineup) -> Outcome {
    Ok(screens::lineup(&bench(db, species::table(), me.id()).await?).post())
}

fn save(tx: &mut Tx, me: &Caller, bench: &Bench) {
    let picks: Vec<i64> = bench[..TEAM].iter().map(|(id, _)| *id).collect();
    ranch::save_picks(tx, me.id(), &picks);
}

pub async fn place(tx: &mut Tx, me: &Caller, Place { place, pokemon }: Place) -> Outcome {
    let mut bench = bench(tx, species::table(), me.id()).await?;
    let from = bench.iter().position(|(id, _)| *id == pokemon);
    let to = (0..TEAM).find(|&known| known as i64 == place);
    if let (Some(from), Some(to)) = (from, to) {
        bench.swap(from, to);
        save(tx, me, &bench);
    }
    Ok(screens::lineup(&bench).in_place())
}

/// The newcomer goes first, and the others move down a place.
pub async fn join(tx: &mut Tx, me: &Caller, JoinTeam { pokemon: id }: JoinTeam) -> Outcome {
    let newcomer = ranch::find(tx, me.id(), id).await?.ok_or_else(|| refusal(t!("ranch-gone")))?;
    let mut bench = bench(tx, species::table(), me.id()).await?;
    bench.retain(|(seated, _)| *seated != id);
    bench.insert(0, seat(species::table(), newcomer));
    save(tx, me, &bench);
    Ok(screens::lineup(&self::bench(tx, species::table(), me.id()).await?).post())
}
