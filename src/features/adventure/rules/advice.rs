//! Advice is the choice that a screen highlights. A player who always follows the advice gets
//! through the game.

use crate::features::shared::pokemon::rules::{Choice, Fight, MAX_PARTY, Pokemon, Scene, Trainer};
use crate::features::shared::species::SpeciesTable;

/// A ball is worth throwing once the chance of a catch is at least this high.
pub const PROMISING_PERCENT: u32 = 60;
/// A party with less than this share of its HP should not challenge a gym leader.
const FIT_PERCENT: u32 = 60;

impl Trainer {
    /// Returns the advised choice, which is always one of [`Trainer::choices`].
    pub(in crate::features::adventure) fn advice(
        &self,
        coins: i64,
        table: &SpeciesTable,
    ) -> Choice {
        let legal = self.choices(coins, table);
        let wishes = match &self.scene {
            Scene::Release(fight) => vec![Choice::Release(self.least_missed(&fight.foe))],
            Scene::Fight(fight) if self.wants(fight) => vec![Choice::Ball, Choice::Auto],
            Scene::Fight(_) => vec![Choice::Auto],
            Scene::Roaming(_) | Scene::After(..) => self.wishes_on_the_map(&legal),
        };
        wishes.into_iter().find(|wish| legal.contains(wish)).unwrap_or(legal[0])
    }

    fn wants(&self, fight: &Fight) -> bool {
        let has_a_place =
            self.team.party.len() < MAX_PARTY || self.least_missed(&fight.foe) < MAX_PARTY;
        (has_a_place || fight.is_precious()) && fight.foe.catch_percent() >= PROMISING_PERCENT
    }

    /// Returns the slot of the weakest Pokémon among the party and a newcomer. Shiny and nicknamed
    /// Pokémon are the last to be sent to the ranch.
    fn least_missed(&self, newcomer: &Pokemon) -> usize {
        let worth = |pokemon: &Pokemon| {
            let is_dear = pokemon.is_shiny || pokemon.nickname.is_some();
            (is_dear, pokemon.level() + pokemon.wins)
        };
        let all = self.team.party.iter().chain([newcomer]).enumerate();
        // Of two that are worth the same, the Pokémon in the later slot goes.
        let least = all.min_by_key(|&(slot, pokemon)| (worth(pokemon), usize::MAX - slot));
        least.map_or(0, |(slot, _)| slot)
    }

    fn wishes_on_the_map(&self, legal: &[Choice]) -> Vec<Choice> {
        let party = &self.team.party;
        let hp: u32 = party.iter().map(|pokemon| pokemon.hp).sum();
        let max_hp: u32 = party.iter().map(|pokemon| pokemon.max_hp).sum();
        let evolution = (0..party.len()).find(|&slot| legal.contains(&Choice::Stay(slot)));
        let is_alone = party.len() == 1 && self.team.balls > 0 && legal.contains(&Choice::Gym);

        let mut wishes = Vec::new();
        if let Some(slot) = evolution {
            wishes.push(Choice::Evolve(slot, 0));
        }
        let is_unfit = 100 * hp < FIT_PERCENT * max_hp;
        if self.team.needs_a_hospital() || is_unfit {
            wishes.push(Choice::Hospital);
        }
        // Without a hospital, a potion is spent only where the next fight would be all but lost.
        let potion = (0..party.len())
            .max_by_key(|&slot| party[slot].max_hp - party[slot].hp)
            .map(Choice::Potion);
        if 2 * hp < self.lead_pokemon().max_hp {
            wishes.extend(potion);
        }
        wishes.push(Choice::Restock);
        if self.drills > 0 || is_alone {
            wishes.push(Choice::Search);
        }
        if is_unfit && legal.contains(&Choice::Gym) {
            wishes.extend(potion);
        }
        wishes.extend([Choice::Gym, Choice::Signpost]);
        wishes
    }
}
