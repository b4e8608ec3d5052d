//! This module ends one journey and starts the next.

use super::regions::{self, GYMS_A_REGION};
use super::trainer::{STARTING_BALLS, gym_pokemon};
use super::{End, Map, News, Pokemon, Scene, Spot, TRAINER_HP, Trainer};
use crate::dice::Dice;
use crate::features::shared::species::{Element, Entry, Rarity, Species, SpeciesTable};

/// Returns the region's first basic species of each type. A host's file may lack one, and then the
/// usual starter steps in.
pub fn starters_of(table: &SpeciesTable, region: u32) -> [Species; 3] {
    table.starters.clone().map(|usual| {
        let element: Element = usual.element;
        let is_a_starter = |entry: &&Entry| {
            entry.region == Some(region)
                && entry.species.element == element
                && entry.stage == 0
                && entry.rarity != Rarity::Rare
        };
        table.all().iter().find(is_a_starter).map_or(usual, |entry| entry.species.clone())
    })
}

impl Pokemon {
    /// Returns the Pokémon as it begins a journey, without boosts or weaknesses.
    pub fn starting_over(self, dice: &mut impl Dice) -> Self {
        let Self { nickname, is_shiny, id, origin, species, .. } = self;
        Self { nickname, is_shiny, id, origin, ..Self::generate(species, 1, dice) }
    }
}

impl Trainer {
    /// Returns whether the last thing that happened was the win at a region's eighth gym.
    pub fn is_in_the_hall_of_fame(&self) -> bool {
        let Scene::After(fight, _) = &self.scene else { return false };
        fight.end == Some(End::Won)
            && fight.gym.is_some_and(|gym| regions::badge_of(gym) == GYMS_A_REGION)
    }

    /// Returns whether the party has come through three regions or more. Such a trainer is advised
    /// to carry on, and is asked to confirm before starting over.
    pub fn has_much_to_give_up(&self) -> bool {
        self.level > 3 * GYMS_A_REGION
    }

    pub fn may_begin_a_journey(&self) -> bool {
        self.level > GYMS_A_REGION && !self.is_busy()
    }

    /// Returns the open region that is best to go to: a new one, or else the next in turn.
    pub fn next_region(&self) -> u32 {
        let is_new = |&region: &u32| self.best_stars.in_region(region) == 0;
        let next_in_turn = self.road.region_of(self.gym_number()).min(self.open_regions);
        (1..=self.open_regions).find(is_new).unwrap_or(next_in_turn)
    }

    /// Starts over from level 1 with one partner, and returns the old party.
    pub fn begin_journey(
        &mut self,
        region: u32,
        partner: Pokemon,
        table: &SpeciesTable,
        dice: &mut impl Dice,
    ) -> Vec<Pokemon> {
        self.home = region;
        self.level = 1;
        self.hp = TRAINER_HP;
        self.lead = 0;
        self.spot = Spot::FIRST_START;
        self.map = Map::generate(self.spot, dice);
        self.gym = gym_pokemon(region, 1, table, dice);
        self.scene = Scene::Roaming(vec![News::Arrived(region)]);
        self.visiting = None;
        self.drills = 0;
        self.stars = 0;
        self.team.balls = self.team.balls.max(STARTING_BALLS);
        std::mem::replace(&mut self.team.party, vec![partner])
    }
}
