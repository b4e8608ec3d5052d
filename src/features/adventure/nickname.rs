//! This module handles `/nickname`, and finds a party member by any of its names.

use anyhow::Result;

use super::actions::{Goal, Naming};
use super::screens::{self, View};
use crate::chat::Suggestion;
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::pokemon::store;
use crate::words::{Language, Name, find_named, suggests, t};

pub async fn give(tx: &mut Tx, me: &Caller, Naming { pokemon, name }: Naming) -> Outcome {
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
    store::save(tx, me.id(), &mut saved).await?;
    Ok(View::new(me, me.account.coins, &saved).party().lead(told).post())
}

/// Finds the slot of the Pokémon that the player means. Two Pokémon can share a name, so the value
/// of a suggestion is a place in the party, and its label looks like `2. Rex`. A client may send
/// the value or the label, and a member may also type any of the Pokémon's names.
fn slot_of(party: &[Pokemon], typed: &str, language: Language) -> Option<usize> {
    let members: Vec<(usize, [Name; 3])> =
        party.iter().map(|pokemon| pokemon.names(language)).enumerate().collect();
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

pub async fn suggest(db: &mut Reader, me: &Caller, typed: &str) -> Result<Vec<Suggestion>> {
    let party = store::party(db, me.id()).await?;

    let mut suggestions = Vec::new();
    for (pokemon, place) in party.iter().zip(1_usize..) {
        let names = pokemon.names(me.languages.own);
        if names.iter().any(|name| suggests(name.as_str(), typed)) {
            let label = t!("nickname-suggestion", place, name = pokemon.name());
            suggestions.push(Suggestion { label, value: place.to_string() });
        }
    }
    Ok(suggestions)
}
