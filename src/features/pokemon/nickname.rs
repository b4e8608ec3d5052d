//! `/nickname`, and finding a party member by any of its names.

use anyhow::Result;

use super::actions::{Goal, Naming};
use super::rules::Pokemon;
use super::screens::{self, View};
use super::store;
use crate::chat::Suggestion;
use crate::db::Reader;
use crate::engine::{Outcome, Tx, Visit};
use crate::words::{Language, Name, find_named, suggests, t};

pub async fn give(tx: &mut Tx, me: &Visit, Naming { pokemon, name }: Naming) -> Outcome {
    let Some(mut saved) = store::load(tx, me.id()).await? else {
        return Ok(screens::starter_choice(me.id(), Goal::Party).post());
    };
    if saved.trainer.is_busy() {
        return Err(screens::busy().into());
    }
    let slot = match pokemon {
        Some(typed) => slot_of(&saved.trainer.team.party, &typed.0, me.languages.own)
            .ok_or_else(|| screens::party::unknown(&typed.0))?,
        None => saved.trainer.lead,
    };
    let named = &mut saved.trainer.team.party[slot];
    named.nickname = name;
    let told = t!("nickname-given", species = &named.species.name, name = named.name());
    saved.step = me.new_step();
    store::save(tx, me.id(), &mut saved);
    Ok(View::new(me, me.account.coins, &saved).party().lead(told).post())
}

/// All that it can be asked for by, the most telling first.
fn names_of(pokemon: &Pokemon, language: Language) -> [Name; 3] {
    let species = &pokemon.species.name;
    [pokemon.name().clone(), Name::stored(&species.shown_in(language)), species.clone()]
}

/// Twins share a name, so a suggestion is a place in the party, and its label is like `2. Rex`.
/// A client may send either, and a member may type any name.
fn slot_of(party: &[Pokemon], typed: &str, language: Language) -> Option<usize> {
    let members: Vec<(usize, [Name; 3])> =
        party.iter().map(|one| names_of(one, language)).enumerate().collect();
    let at_place = |place: &str| members.get(place.parse::<usize>().ok()?.checked_sub(1)?);
    if let Some((place, _)) = typed.split_once(". ")
        && let Some((slot, _)) = at_place(place)
    {
        return Some(*slot);
    }
    let by_name = || (0..3).find_map(|kind| find_named(&members, |(_, names)| &names[kind], typed));
    let (slot, _) = at_place(typed.trim()).or_else(by_name)?;
    Some(*slot)
}

pub async fn suggest(db: &mut Reader, me: &Visit, typed: &str) -> Result<Vec<Suggestion>> {
    let party =
        store::load(db, me.id()).await?.map(|saved| saved.trainer.team.party).unwrap_or_default();
    let fitting = party.iter().zip(1_usize..).filter(|(one, _)| {
        names_of(one, me.languages.own).iter().any(|name| suggests(name.as_str(), typed))
    });
    Ok(fitting
        .map(|(one, place)| Suggestion {
            label: t!("nickname-suggestion", place, name = one.name()),
            value: place.to_string(),
        })
        .collect())
}
