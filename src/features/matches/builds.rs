//! A build names three Pokémon by their ids, for a match that is played without its trainer. It is
//! kept apart from the lineup, which every League match shows to the channel.

use anyhow::Result;

use super::lineup::{self, Bench};
use super::rules::{Fighter, TEAM};
use super::screens;
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::Tx;
use crate::features::shared::contests::sports::Chooser;
use crate::features::shared::species;
use crate::features::shared::species::SpeciesTable;
use crate::ids::PlayerId;

fn build_of(bench: &Bench) -> String {
    let ids: Vec<String> = bench[..TEAM].iter().map(|(id, _)| id.to_string()).collect();
    ids.join(".")
}

/// Returns every Pokémon that a player can pick, with the three of the build first. If the player
/// no longer owns one of those, the lineup fills the gap.
async fn bench_for(
    db: &mut Reader,
    table: &SpeciesTable,
    player: PlayerId,
    build: &str,
) -> Result<Bench> {
    let picks: Vec<i64> = build.split('.').filter_map(|id| id.parse().ok()).take(TEAM).collect();
    let mut bench = lineup::bench_with(db, table, player, &picks).await?;
    for (species, id) in table.starters.clone().into_iter().zip(lineup::LENT) {
        if bench.iter().all(|(seated, _)| *seated != id) {
            bench.push((id, lineup::fighter(table, species)));
        }
    }
    bench.sort_by_key(|(id, _)| picks.iter().position(|pick| pick == id).unwrap_or(TEAM));
    Ok(bench)
}

pub async fn team(
    db: &mut Reader,
    table: &SpeciesTable,
    player: PlayerId,
    build: &str,
) -> Result<[Fighter; TEAM]> {
    Ok(lineup::first_three(&bench_for(db, table, player, build).await?))
}

pub async fn usual(tx: &mut Tx, player: PlayerId) -> Result<String> {
    let table = species::table();
    Ok(build_of(&bench_for(tx, table, player, "").await?))
}

pub async fn surprise(tx: &mut Tx, player: PlayerId) -> Result<String> {
    let table = species::table();
    let mut bench = bench_for(tx, table, player, "").await?;
    for place in 0..TEAM {
        let drawn = place + tx.dice.index(bench.len() - place);
        bench.swap(place, drawn);
    }
    Ok(build_of(&bench))
}

pub async fn editor(
    tx: &mut Tx,
    player: PlayerId,
    build: &str,
    choose: &Chooser<'_>,
) -> Result<Option<Screen>> {
    if build.is_empty() {
        return Ok(Some(screens::tournament_entry()));
    }
    let table = species::table();
    let bench = bench_for(tx, table, player, build).await?;
    let swapped = |place: usize, from: usize| {
        let mut changed = bench.clone();
        changed.swap(place, from);
        choose(build_of(&changed))
    };
    Ok(Some(screens::team_editor(&bench, swapped)))
}
