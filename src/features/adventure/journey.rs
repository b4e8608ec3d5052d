//! This module plans and begins a new journey.

use super::actions::{AskJourney, BeginJourney, Goal, Partner};
use super::rules::starters_of;
use super::screens::{self, View, journey as screen};
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::pokemon::links::PlanJourney;
use crate::features::shared::pokemon::rules::{Pokemon, Trainer};
use crate::features::shared::pokemon::store::Saved;
use crate::features::shared::pokemon::{ranch, sightings, store};
use crate::features::shared::species;
use crate::words::t;

/// A menu holds 25 items, and the party takes up to six of them.
const PARTNERS_FROM_THE_RANCH: usize = 19;

async fn traveler(db: &mut Reader, me: &Caller) -> Outcome<Saved> {
    let saved = store::load(db, me.id()).await?;
    let saved = saved.ok_or_else(|| screens::starter_choice(me.id(), Goal::Map))?;
    if saved.trainer.is_busy() {
        return Err(screens::busy().into());
    }
    if !saved.trainer.may_begin_a_journey() {
        return Err(screen::not_yet().into());
    }
    Ok(saved)
}

fn open_region(trainer: &Trainer, wanted: Option<i64>) -> Option<u32> {
    (1..=trainer.open_regions).find(|&region| Some(i64::from(region)) == wanted)
}

pub async fn plan(
    db: &mut Reader,
    me: &Caller,
    PlanJourney { partner, region }: PlanJourney,
) -> Outcome {
    let saved = traveler(db, me).await?;
    let region = open_region(&saved.trainer, region).unwrap_or(saved.trainer.next_region());
    let mut starters = Vec::new();
    for species in starters_of(species::table(), region) {
        let is_new = !store::has_caught(db, me.id(), &species.name).await?;
        starters.push((species, is_new));
    }
    let mut companions = saved.trainer.team.party.clone();
    companions.extend(ranch::latest(db, me.id(), PARTNERS_FROM_THE_RANCH).await?);
    let chosen = match partner {
        Some(id) => {
            Some(ranch::find(db, me.id(), id).await?.ok_or_else(|| refusal(t!("ranch-gone")))?)
        }
        None => None,
    };
    let plan = screen::JourneyChoices { region, starters, companions, chosen };
    Ok(screen::plan(me, &saved, &plan).in_place())
}

pub async fn ask(
    db: &mut Reader,
    me: &Caller,
    AskJourney { region, step, partner }: AskJourney,
) -> Outcome {
    let saved = traveler(db, me).await?;
    Ok(screen::confirmation(me, saved.trainer.level, &BeginJourney { region, step, partner })
        .in_place())
}

pub async fn begin(
    tx: &mut Tx,
    me: &Caller,
    BeginJourney { region, step, partner }: BeginJourney,
) -> Outcome {
    let stored = store::load(tx, me.id()).await?;
    if let Some(saved) = stored.filter(|saved| saved.step != step) {
        return Ok(screens::current(&View::new(me, me.account.coins, &saved)).in_place());
    }
    let mut saved = traveler(tx, me).await?;
    let region = open_region(&saved.trainer, Some(region)).ok_or_else(screen::not_yet)?;
    let partner = fetch(tx, me, &mut saved.trainer, region, partner).await?;
    let species = partner.species.name.clone();

    let old_party = saved.trainer.begin_journey(region, partner, species::table(), &mut tx.dice);
    ranch::take_in(tx, me.id(), old_party).await?;
    saved.step = me.new_step();
    store::save(tx, me.id(), &mut saved).await?;
    sightings::note(tx, me.id(), &species, true).await?;
    Ok(screens::current(&View::new(me, me.account.coins, &saved)).in_place())
}

/// Takes the partner from wherever it is, and returns it as it sets out.
async fn fetch(
    tx: &mut Tx,
    me: &Caller,
    trainer: &mut Trainer,
    region: u32,
    partner: Partner,
) -> Outcome<Pokemon> {
    let gone = || refusal(t!("ranch-gone"));
    let id = match partner {
        Partner::Starter(element) => {
            let species = starters_of(species::table(), region)
                .into_iter()
                .find(|species| species.element == element);
            return Ok(Pokemon::generate(species.ok_or_else(gone)?, 1, &mut tx.dice));
        }
        Partner::Owned(id) => id,
    };
    let party = &mut trainer.team.party;
    let pokemon = match party.iter().position(|pokemon| pokemon.id == Some(id)) {
        Some(slot) => party.remove(slot),
        None => {
            let pokemon = ranch::find(tx, me.id(), id).await?.ok_or_else(gone)?;
            ranch::remove(tx, me.id(), id).await?;
            pokemon
        }
    };
    Ok(pokemon.starting_over(&mut tx.dice))
}
