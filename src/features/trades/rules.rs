use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::features::shared::pokemon::rules::{Origin, Pokemon, Trainer};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::Name;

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

impl Deal {
    pub fn offered_id(&self, side: Side) -> Option<i64> {
        self.offers[side].as_ref()?.id
    }

    /// Returns the Pokémon that a side offers, if it is in `owned` and still exactly as it was
    /// shown.
    pub fn offered<'a>(&self, side: Side, owned: &'a [Pokemon]) -> Option<&'a Pokemon> {
        let shown = self.offers[side].as_ref()?;
        owned.iter().find(|pokemon| pokemon.id == shown.id && Shown::of(pokemon) == *shown)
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
    pub fn void_what_changed(&mut self, owned: [&[Pokemon]; 2]) -> bool {
        let before = self.version;
        for side in Side::BOTH {
            if self.offers[side].is_some() && self.offered(side, owned[side]).is_none() {
                self.change(side, None);
            }
        }
        self.version != before
    }
}

/// Returns a Pokémon as its new trainer gets it. It loses the nickname that the old trainer chose.
pub fn handed_over(pokemon: &Pokemon, giver: (PlayerId, Name), receiver: PlayerId) -> Pokemon {
    let origin = match &pokemon.origin {
        Origin::ItsTrainer | Origin::Visitor => Origin::Traded(Some(giver)),
        Origin::Traded(Some((first, _))) if *first == receiver => Origin::ItsTrainer,
        traded => traded.clone(),
    };
    Pokemon { origin, nickname: None, stays: false, ..pokemon.clone() }
}

/// Takes the Pokémon in that slot out of the party. The newcomer takes its place if it is not too
/// strong, and is otherwise returned for the ranch. A party is never empty, so the only Pokémon's
/// place goes to the newcomer in any case, who then starts over.
pub fn replace(
    trainer: &mut Trainer,
    slot: usize,
    newcomer: Pokemon,
    dice: &mut impl Dice,
) -> Option<Pokemon> {
    let mut for_the_ranch = None;
    if !trainer.is_outgrown_by(&newcomer) {
        trainer.team.party[slot] = newcomer;
    } else if trainer.team.party.len() == 1 {
        trainer.team.party[slot] = newcomer.starting_over(dice);
    } else {
        trainer.team.party.remove(slot);
        trainer.lead = match trainer.lead.cmp(&slot) {
            Ordering::Less => trainer.lead,
            Ordering::Equal => 0,
            Ordering::Greater => trainer.lead - 1,
        };
        for_the_ranch = Some(newcomer);
    }
    trainer.send_out_someone_standing();
    for_the_ranch
}
