//! The choice that a screen highlights. Whoever always takes it gets through the game.

use super::{Choice, Fight, MAX_PARTY, Pokemon, Scene, Trainer};
use crate::species::SpeciesTable;

/// The chance from which a ball is worth throwing.
pub const PROMISING_PERCENT: u32 = 60;
/// Below this share of its hp, a party should not meet a leader.
const FIT_PERCENT: u32 = 60;

impl Trainer {
    /// One of [`Trainer::choices`].
    pub fn advice(&self, coins: i64, table: &SpeciesTable) -> Choice {
        let legal = self.choices(coins, table);
        let wishes = match &self.scene {
            Scene::Release(fight) => vec![Choice::Release(self.least_missed(&fight.foe))],
            Scene::Fight(fight) => [self.wants(fight).then_some(Choice::Ball), Some(Choice::Auto)]
                .into_iter()
                .flatten()
                .collect(),
            Scene::Roaming(_) | Scene::After(..) => self.wishes_on_the_map(&legal),
        };
        wishes.into_iter().find(|wish| legal.contains(wish)).unwrap_or(legal[0])
    }

    fn wants(&self, fight: &Fight) -> bool {
        let has_a_place =
            self.team.party.len() < MAX_PARTY || self.least_missed(&fight.foe) < MAX_PARTY;
        has_a_place && fight.foe.catch_percent() >= PROMISING_PERCENT
    }

    /// The slot of the weakest of the party and a newcomer. Those that are dear go last.
    fn least_missed(&self, newcomer: &Pokemon) -> usize {
        let worth =
            |one: &Pokemon| (one.is_shiny || one.nickname.is_some(), one.level() + one.wins);
        let all = self.team.party.iter().chain([newcomer]).enumerate();
        all.min_by_key(|&(slot, one)| (worth(one), usize::MAX - slot)).map_or(0, |(slot, _)| slot)
    }

    fn wishes_on_the_map(&self, legal: &[Choice]) -> Vec<Choice> {
        let party = &self.team.party;
        let (hp, max_hp) =
            party.iter().fold((0, 0), |(hp, max), one| (hp + one.hp, max + one.max_hp));
        let evolution = (0..party.len()).find(|&slot| legal.contains(&Choice::Stay(slot)));
        let is_alone = party.len() == 1 && self.team.balls > 0 && legal.contains(&Choice::Gym);
        let wishes = [
            evolution.map(|slot| Choice::Evolve(slot, 0)),
            (self.team.needs_a_hospital() || 100 * hp < FIT_PERCENT * max_hp)
                .then_some(Choice::Hospital),
            (self.drills > 0 || is_alone).then_some(Choice::Search),
            Some(Choice::Gym),
            Some(Choice::Signpost),
        ];
        wishes.into_iter().flatten().collect()
    }
}
