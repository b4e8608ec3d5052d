//! This module handles a single free throw at a Pokémon outside the adventure, such as a visitor or
//! a raid's beast.

use super::buttons::ranch_button;
use super::rules::Pokemon;
use super::wording::TONE;
use super::{catches, ranch, sightings, stats, store};
use crate::chat::Screen;
use crate::dice::Dice;
use crate::engine::buttons::play_button;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::pokemon::buttons::party_button;
use crate::features::shared::pokemon::pictures;
use crate::features::shared::pokemon::rules::Origin;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::shared::species::{self, Rarity, Species};
use crate::words::t;

const LEVEL: u32 = 3;
const SHINY_ODDS: u32 = 40;

pub struct Thrown {
    pub is_caught: bool,
    pub screen: Screen,
}

pub fn target(species: Species, dice: &mut impl Dice) -> Pokemon {
    Pokemon { is_shiny: dice.chance(1, SHINY_ODDS), ..Pokemon::generate(species, LEVEL, dice) }
}

pub fn catch_percent(rarity: Rarity) -> u32 {
    match rarity {
        Rarity::Common => 80,
        Rarity::Uncommon => 65,
        Rarity::Rare => 50,
    }
}

pub async fn throw(tx: &mut Tx, me: &Caller, pokemon: &Pokemon, rarity: Rarity) -> Outcome<Thrown> {
    if ranch::room(tx, me.id()).await? == 0 {
        return Err(ranch::full(1).into());
    }
    let name = &pokemon.species.name;
    let is_caught = tx.dice.chance(catch_percent(rarity), 100);
    let is_new = !store::has_caught(tx, me.id(), name).await?;
    sightings::note(tx, me.id(), name, is_caught).await?;

    let screen = Screen::untitled(TONE).private();
    if !is_caught {
        let screen = screen.block(t!("visitor-missed", name)).buttons([play_button().next()]);
        return Ok(Thrown { is_caught, screen });
    }
    let caught = Pokemon { origin: Origin::Visitor, ..pokemon.clone() };
    let joins_the_party = store::add_to_the_party(tx, me.id(), &caught).await?;
    if !joins_the_party {
        ranch::add(tx, me.id(), caught);
    }
    catches::report(tx, me.id(), pokemon).await?;
    StatEvent::by(me.id())
        .count(stats::CAUGHT)
        .count_if(stats::SHINY, pokemon.is_shiny)
        .tell(tx)
        .await?;
    let screen = screen
        .picture(pictures::card(pokemon, t!("picture-caught")))
        .lines([t!("visitor-caught", name, joins_the_party), t!("visitor-new").only_if(is_new)])
        .block(species::table().about(&pokemon.species))
        .buttons([
            play_button().next(),
            if joins_the_party { party_button() } else { ranch_button() },
        ]);
    Ok(Thrown { is_caught, screen })
}
