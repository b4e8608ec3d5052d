use serde::{Deserialize, Serialize};

use crate::features::pokemon::rules::{Origin, Pokemon};
use crate::features::pokemon::store::Saved;
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::Name;

/// A traded Pokémon may be at most this many levels above the trainer who gets it.
const LEVELS_AHEAD: u32 = 6;

pub struct Trader {
    pub id: PlayerId,
    pub name: Name,
    pub saved: Saved,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deal {
    offers: [Option<Shown>; 2],
    pub confirmed: [bool; 2],
    /// The version rises with every change, so that nobody confirms a deal that they have not seen.
    pub version: i64,
}

/// This records a Pokémon as it was when it was offered.
#[derive(PartialEq, Serialize, Deserialize)]
struct Shown {
    id: Option<i64>,
    wins: u32,
    looks: serde_json::Value,
}

impl Shown {
    fn of(pokemon: &Pokemon) -> Self {
        Self { id: pokemon.id, wins: pokemon.wins, looks: serde_json::json!(pokemon) }
    }
}

impl Trader {
    pub fn party(&self) -> &[Pokemon] {
        &self.saved.trainer.team.party
    }

    pub fn find(&self, id: i64) -> Option<&Pokemon> {
        self.party().iter().find(|pokemon| pokemon.id == Some(id))
    }

    pub fn highest_level(&self) -> u32 {
        self.saved.trainer.level + LEVELS_AHEAD
    }

    /// Puts a traded Pokémon in a slot. The nickname was the old trainer's choice, so it is
    /// removed.
    fn receive(&mut self, slot: usize, pokemon: &Pokemon, giver: (PlayerId, Name)) {
        let origin = match &pokemon.origin {
            Origin::ItsTrainer => Origin::Traded(Some(giver)),
            Origin::Traded(Some((first, _))) if *first == self.id => Origin::ItsTrainer,
            traded => traded.clone(),
        };
        self.saved.trainer.team.party[slot] =
            Pokemon { origin, nickname: None, stays: false, ..pokemon.clone() };
        self.saved.trainer.send_out_someone_standing();
    }
}

impl Deal {
    /// Returns the slot of the Pokémon that a side offers, if it is still exactly as it was shown.
    pub fn slot(&self, side: Side, traders: &[Trader; 2]) -> Option<usize> {
        let shown = self.offers[side].as_ref()?;
        traders[side].party().iter().position(|pokemon| Shown::of(pokemon) == *shown)
    }

    pub fn is_complete(&self) -> bool {
        self.offers.iter().all(Option::is_some)
    }

    fn change(&mut self, side: Side, offer: Option<Shown>) {
        self.offers[side] = offer;
        self.confirmed = [false; 2];
        self.version += 1;
    }

    pub fn offer(&mut self, side: Side, pokemon: &Pokemon) {
        self.change(side, Some(Shown::of(pokemon)));
    }

    /// Withdraws any offer whose Pokémon has changed, and returns whether there was such an offer.
    pub fn void_what_changed(&mut self, traders: &[Trader; 2]) -> bool {
        let before = self.version;
        for side in Side::BOTH {
            if self.offers[side].is_some() && self.slot(side, traders).is_none() {
                self.change(side, None);
            }
        }
        self.version != before
    }

    /// If both traders have confirmed, swaps the two Pokémon and returns what each has received.
    pub fn swap(&self, traders: &mut [Trader; 2]) -> Option<[Pokemon; 2]> {
        if self.confirmed != [true; 2] {
            return None;
        }
        let slots = [self.slot(Side::First, traders)?, self.slot(Side::Second, traders)?];
        let received =
            Side::BOTH.map(|side| traders[side.other()].party()[slots[side.other()]].clone());
        for side in Side::BOTH {
            let giver = (traders[side.other()].id, traders[side.other()].name.clone());
            traders[side].receive(slots[side], &received[side], giver);
        }
        Some(received)
    }
}
