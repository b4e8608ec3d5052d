//! These handlers show the ranch, and take Pokémon from it or release them.

use anyhow::Result;

use super::actions::{Browse, Inspect, Release, Search, TakeAlong, Tidy};
use super::filter::{Filter, Picked, View};
use super::screens;
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::pokemon::links::MakeRoom;
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::pokemon::{ranch, store as adventures};
use crate::ids::PlayerId;
use crate::words::t;

pub async fn open(db: &mut Reader, me: &Caller, Search { search }: Search) -> Outcome {
    let filter = search.map_or(Filter::All, |words| Filter::Search(words.to_string()));
    Ok(page(db, me, &View { page: 0, filter }).await?.post())
}

pub async fn browse(
    db: &mut Reader,
    me: &Caller,
    Browse { page: number, filter }: Browse,
) -> Outcome {
    let view = View { page: usize::try_from(number).unwrap_or(0), filter };
    Ok(page(db, me, &view).await?.in_place())
}

async fn page(db: &mut Reader, me: &Caller, view: &View) -> Result<Screen> {
    let all = ranch::all(db, me.id()).await?;
    let spares = spares(db, me.id(), &all).await?.len();
    Ok(screens::page(me, &all, view, spares))
}

pub async fn inspect(db: &mut Reader, me: &Caller, Inspect { picked }: Inspect) -> Outcome {
    let Picked { pokemon, view } = picked;
    let pokemon = ranch::find(db, me.id(), pokemon).await?.ok_or_else(screens::gone)?;
    let adventure = adventures::load(db, me.id()).await?;
    let trainer = adventure.as_ref().map(|saved| &saved.trainer);
    Ok(screens::details(me, &pokemon, trainer, view).in_place())
}

pub async fn take_along(tx: &mut Tx, me: &Caller, TakeAlong { pokemon: id }: TakeAlong) -> Outcome {
    let pokemon = ranch::find(tx, me.id(), id).await?.ok_or_else(screens::gone)?;
    if !adventures::add_to_the_party(tx, me.id(), &pokemon).await? {
        return Err(refusal(t!("ranch-no-room-in-the-party")));
    }
    ranch::remove(tx, me.id(), id).await?;
    let joined = t!("ranch-joined-the-party", name = pokemon.name());
    Ok(page(tx, me, &View::default()).await?.lead(joined).in_place())
}

/// A release cannot be undone, so it always asks first.
pub async fn release(tx: &mut Tx, me: &Caller, release: Release) -> Outcome {
    let Release { pokemon: id, is_sure, view } = release;
    let pokemon = ranch::find(tx, me.id(), id).await?.ok_or_else(screens::gone)?;
    if !is_sure {
        let mut worth = Vec::new();
        if pokemon.is_shiny {
            worth.push(t!("ranch-release-shiny"));
        }
        if ranch::count_of_species(tx, me.id(), &pokemon.species.name).await? == 1 {
            worth.push(t!("ranch-release-last"));
        }
        if ranch::picks(tx, me.id()).await?.contains(&id) {
            worth.push(t!("ranch-release-on-the-team"));
        }
        return Ok(screens::confirm_release(me, &pokemon, worth, view).in_place());
    }
    ranch::remove(tx, me.id(), id).await?;
    let farewell = t!("ranch-released", name = pokemon.name());
    Ok(page(tx, me, &view).await?.lead(farewell).in_place())
}

/// Releases the spare Pokémon, once the player has seen how many they are.
pub async fn tidy(tx: &mut Tx, me: &Caller, Tidy { confirmed, view }: Tidy) -> Outcome {
    let all = ranch::all(tx, me.id()).await?;
    let spares = spares(tx, me.id(), &all).await?;
    if spares.is_empty() {
        return Ok(page(tx, me, &view).await?.private().in_place());
    }
    if confirmed != spares.len() as i64 {
        return Ok(screens::confirm_tidy(me, spares.len(), view).private().in_place());
    }
    ranch::remove_all(tx, me.id(), &spares).await?;
    let tidied = t!("ranch-tidied", count = spares.len());
    Ok(page(tx, me, &view).await?.lead(tidied).private().in_place())
}

pub async fn make_room(tx: &mut Tx, me: &Caller, _: MakeRoom) -> Outcome {
    tidy(tx, me, Tidy { confirmed: 0, view: View::default() }).await
}

/// Returns the ids of the Pokémon that nobody will miss. The ranch keeps the strongest of each
/// species, and all that are shiny, nicknamed or on the match team.
async fn spares(db: &mut Reader, player: PlayerId, all: &[Pokemon]) -> Result<Vec<i64>> {
    let team = ranch::picks(db, player).await?;
    let mut by_strength: Vec<&Pokemon> = all.iter().collect();
    by_strength.sort_by_key(|pokemon| std::cmp::Reverse(pokemon.level()));
    let mut kept_species = std::collections::HashSet::new();
    let mut spares = Vec::new();
    for pokemon in by_strength {
        let id = pokemon.id.unwrap_or(0);
        let is_the_best = kept_species.insert(pokemon.species.name.as_str());
        if !is_the_best && !pokemon.is_shiny && pokemon.nickname.is_none() && !team.contains(&id) {
            spares.push(id);
        }
    }
    Ok(spares)
}
