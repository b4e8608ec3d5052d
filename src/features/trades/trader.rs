//! A trader is one side of a trade, with the Pokémon that they can offer.

use anyhow::Result;

use crate::engine::Tx;
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::pokemon::store::Saved;
use crate::features::shared::pokemon::{ranch, store};
use crate::ids::PlayerId;
use crate::words::Name;

/// A menu holds no more than this.
const MAX_ON_OFFER: usize = 25;

pub struct Trader {
    pub id: PlayerId,
    pub name: Name,
    /// A member may own Pokémon without having begun the adventure.
    pub adventure: Option<Saved>,
    /// This is the party, and then as much of the ranch as a menu holds. From the ranch, species
    /// that the other trader lacks come first.
    pub on_offer: Vec<Pokemon>,
    /// The other trader has never caught these species of those on offer.
    pub wanted: Vec<Name>,
}

impl Trader {
    /// `in_play` is a Pokémon that must be on offer, wherever at the ranch it is.
    pub async fn load(
        tx: &mut Tx,
        id: PlayerId,
        other: PlayerId,
        in_play: Option<i64>,
    ) -> Result<Option<Self>> {
        let Some(account) = tx.find_account(id).await? else { return Ok(None) };
        let adventure = store::load(tx, id).await?;
        let mut on_offer: Vec<Pokemon> =
            adventure.iter().flat_map(|saved| saved.trainer.team.party.clone()).collect();
        let mut from_the_ranch = Vec::new();
        if let Some(pokemon) = in_play {
            from_the_ranch.extend(ranch::find(tx, id, pokemon).await?);
        }
        from_the_ranch.extend(ranch::new_to(tx, id, other, MAX_ON_OFFER).await?);
        from_the_ranch.extend(ranch::latest(tx, id, MAX_ON_OFFER).await?);
        for pokemon in from_the_ranch {
            if on_offer.len() < MAX_ON_OFFER
                && on_offer.iter().all(|listed| listed.id != pokemon.id)
            {
                on_offer.push(pokemon);
            }
        }

        let others_pokedex = store::pokedex(tx, other).await?;
        let mut wanted: Vec<Name> = Vec::new();
        for species in on_offer.iter().map(|pokemon| &pokemon.species.name) {
            if others_pokedex.get(species.as_str()) != Some(&true) && !wanted.contains(species) {
                wanted.push(species.clone());
            }
        }
        if on_offer.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self { id, name: account.name, adventure, on_offer, wanted }))
    }

    pub fn slot_of(&self, pokemon: &Pokemon) -> Option<usize> {
        let party = &self.adventure.as_ref()?.trainer.team.party;
        party.iter().position(|member| member.id == pokemon.id)
    }
}
