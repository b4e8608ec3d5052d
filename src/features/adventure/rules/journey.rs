//! This module ends one journey and starts the next.

use crate::dice::Dice;
use crate::features::shared::pokemon::rules::regions::GYMS_A_REGION;
use crate::features::shared::pokemon::rules::{
    Map, News, Pokemon, STARTING_BALLS, Scene, Spot, TRAINER_HP, Trainer, gym_pokemon,
};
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

impl Trainer {
    /// Returns whether the party has come through three regions or more. Such a trainer is advised
    /// to carry on, and is asked to confirm before starting over.
    pub(in crate::features::adventure) fn has_much_to_give_up(&self) -> bool {
        self.level > 3 * GYMS_A_REGION
    }

    /// Returns the open region that is best to go to: a new one, or else the next in turn.
    pub(in crate::features::adventure) fn next_region(&self) -> u32 {
        let is_new = |&region: &u32| self.best_stars.in_region(region) == 0;
        let next_in_turn = self.road.region_of(self.gym_number()).min(self.open_regions);
        (1..=self.open_regions).find(is_new).unwrap_or(next_in_turn)
    }

    /// Starts over from level 1 with one partner, and returns the old party.
    pub(in crate::features::adventure) fn begin_journey(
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
