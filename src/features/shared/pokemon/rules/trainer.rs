//! This module holds the state of an adventure, and lists the choices that are legal in it.

use serde::{Deserialize, Serialize};

use super::regions::{BestStars, GYMS_A_REGION, Road};
use super::{
    Choice, Direction, End, Fight, Item, Map, Move, Pokemon, Spot, Tag, Team, Tile,
    balls_in_a_restock, regions, wild,
};
use crate::dice::Dice;
use crate::features::shared::pokemon::rules::Origin;
use crate::features::shared::species::{Species, SpeciesTable};
use crate::words::Name;

pub const TRAINER_HP: u32 = 25;
pub const MAX_PARTY: usize = 6;
/// There are this many characters for each kind of gift.
pub const PEOPLE: usize = 3;
/// A newcomer has this many Poké Balls, and no later journey begins with fewer.
pub const STARTING_BALLS: u32 = 5;
const MAX_BRANCHES: usize = 4;
const GYM_LEVELS_AHEAD: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Trainer {
    pub level: u32,
    pub hp: u32,
    pub team: Team,
    /// This is the slot of the Pokémon that is out. That Pokémon is standing unless the whole party
    /// has fainted.
    pub lead: usize,
    pub map: Map,
    pub spot: Spot,
    /// Every try at this level's gym meets the leader's Pokémon in this state.
    pub gym: Pokemon,
    pub scene: Scene,
    /// This is an earlier region that the trainer has gone back to for its wild Pokémon.
    pub visiting: Option<u32>,
    /// After a lost gym fight, this many more wild wins are advised before the next try.
    pub drills: u32,
    /// The current journey began in this region.
    pub home: u32,
    /// A journey may begin in the regions from the first up to this one.
    pub open_regions: u32,
    /// The party has earned this many stars in its latest region.
    pub stars: u32,
    pub best_stars: BestStars,
    /// The road comes from the world, and is not stored.
    pub road: Road,
}

/// A scene is what the trainer is in the middle of. It includes what just happened, so that a lost
/// reply can always be drawn again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scene {
    Roaming(Vec<News>),
    Fight(Fight),
    /// The fight's foe was caught with a full party, so the player must choose which Pokémon goes
    /// to the ranch.
    Release(Fight),
    After(Fight, Vec<News>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Found(Item),
    Met(usize, Gift),
    Bought(Item),
    Treated {
        free_ball: bool,
    },
    Retrained,
    Potion(Name, Tag),
    Mauled {
        by: Name,
        damage: u32,
    },
    Blackout {
        lost: i64,
    },
    Paid {
        coins: i64,
        capped: bool,
    },
    Buffed(Name, Tag),
    /// Only scenes that were stored before there was a ranch hold this news.
    Released(Name),
    Grew(Name, Tag),
    Evolved {
        slot: usize,
        #[serde(deserialize_with = "Name::read_ours")]
        from: Name,
        gains: [Tag; 3],
    },
    Stayed(Name),
    SentToTheRanch(Name),
    Restocked(u32),
    Arrived(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gift {
    Coins(i64),
    Item(Item),
    Damage(u32),
}

pub fn gym_pokemon(home: u32, level: u32, table: &SpeciesTable, dice: &mut impl Dice) -> Pokemon {
    let gym = regions::gym_at(home, level);
    let candidates =
        wild::for_a_leader(table, Road::of(table).region_of(gym), regions::badge_of(gym) - 1);
    Pokemon::generate(wild::pick(table, &candidates, dice), level + GYM_LEVELS_AHEAD, dice)
}

/// A party member can grow by itself to this many levels above its trainer.
const LEVELS_AHEAD: u32 = 2;

impl Trainer {
    /// Such a Pokémon stays at the ranch, so that a trade buys no easier gym.
    pub fn is_outgrown_by(&self, pokemon: &Pokemon) -> bool {
        pokemon.level() > self.level + LEVELS_AHEAD
    }

    /// Returns whether a Pokémon from outside the adventure can join the party now.
    pub fn has_room_for(&self, pokemon: &Pokemon) -> bool {
        let is_a_fresh_visitor = pokemon.origin == Origin::Visitor && pokemon.wins == 0;
        self.team.party.len() < MAX_PARTY
            && !self.is_busy()
            && (is_a_fresh_visitor || !self.is_outgrown_by(pokemon))
    }

    pub fn new(starter: Species, table: &SpeciesTable, dice: &mut impl Dice) -> Self {
        Self {
            level: 1,
            hp: TRAINER_HP,
            team: Team {
                party: vec![Pokemon::generate(starter, 1, dice)],
                potions: 1,
                balls: STARTING_BALLS,
            },
            lead: 0,
            map: Map::generate(Spot::FIRST_START, dice),
            spot: Spot::FIRST_START,
            gym: gym_pokemon(1, 1, table, dice),
            scene: Scene::Roaming(Vec::new()),
            visiting: None,
            drills: 0,
            home: 1,
            open_regions: 1,
            stars: 0,
            best_stars: BestStars::default(),
            road: Road::of(table),
        }
    }

    pub fn lead_pokemon(&self) -> &Pokemon {
        &self.team.party[self.lead]
    }

    /// Returns the region that the trainer's wild Pokémon come from.
    pub fn region(&self) -> u32 {
        self.visiting.unwrap_or(self.road.region_of(self.gym_number()))
    }

    /// Returns the number of this level's gym, counted across all regions.
    pub fn gym_number(&self) -> u32 {
        regions::gym_at(self.home, self.level)
    }

    pub fn badges_here(&self) -> u32 {
        self.badges_in(self.region())
    }

    pub fn badges_in(&self, region: u32) -> u32 {
        self.road.badges_in(region, self.home, self.level).unwrap_or(0)
    }

    /// The rules do not know the Pokédex, so their caller says this when a fight has just begun.
    pub fn mark_the_foe_as_new(&mut self) {
        if let Scene::Fight(fight) = &mut self.scene {
            fight.is_a_new_species = true;
        }
    }

    /// Returns the direction of the next step towards the gym.
    pub fn signpost(&self) -> Option<Direction> {
        let gym = self.map.nearest(Tile::Finish, self.spot);
        let is_nearer = |next: Spot| next.steps_to(gym) < self.spot.steps_to(gym);
        Direction::ALL.into_iter().find(|&way| self.spot.toward(way).is_some_and(is_nearer))
    }

    pub fn send_out_someone_standing(&mut self) {
        if !self.lead_pokemon().is_standing() {
            self.lead = self.team.party.iter().position(Pokemon::is_standing).unwrap_or(self.lead);
        }
    }

    pub fn tile(&self) -> Tile {
        self.map.at(self.spot)
    }

    /// Returns whether a fight or a release question must be finished first.
    pub fn is_busy(&self) -> bool {
        matches!(self.scene, Scene::Fight(_) | Scene::Release(_))
    }

    /// Returns whether the last thing that happened was the win at a region's eighth gym.
    pub fn is_in_the_hall_of_fame(&self) -> bool {
        let Scene::After(fight, _) = &self.scene else { return false };
        fight.end == Some(End::Won)
            && fight.gym.is_some_and(|gym| regions::badge_of(gym) == GYMS_A_REGION)
    }

    pub fn may_begin_a_journey(&self) -> bool {
        self.level > GYMS_A_REGION && !self.is_busy()
    }

    /// Returns every legal choice for a trainer with this many coins. The list is never empty.
    pub fn choices(&self, coins: i64, table: &SpeciesTable) -> Vec<Choice> {
        let mut choices: Vec<Choice> = match &self.scene {
            Scene::Release(_) => return (0..=self.team.party.len()).map(Choice::Release).collect(),
            Scene::Fight(fight) => self.fight_choices(fight),
            Scene::Roaming(_) | Scene::After(..) => {
                [self.map_choices(coins), self.travels(table), self.evolutions(table)].concat()
            }
        };
        for (slot, pokemon) in self.team.party.iter().enumerate() {
            if pokemon.is_standing() && slot != self.lead {
                choices.push(Choice::Lead(slot));
            }
            if self.team.potions > 0 {
                choices.push(Choice::Potion(slot));
            }
        }
        choices
    }

    fn fight_choices(&self, fight: &Fight) -> Vec<Choice> {
        let is_wild = fight.gym.is_none();
        let attacks = Move::known_by(self.lead_pokemon().species.element).map(Choice::Attack);
        let others = [
            (Choice::Auto, true),
            (Choice::HoldBack, is_wild),
            (Choice::Ball, is_wild && self.team.balls > 0),
            (Choice::Run, is_wild),
        ];
        attacks.into_iter().chain(legal(others)).collect()
    }

    fn travels(&self, table: &SpeciesTable) -> Vec<Choice> {
        if !table.has_regions() {
            return Vec::new();
        }
        let is_reached =
            |&region: &u32| self.road.badges_in(region, self.home, self.level).is_some();
        let others =
            (1..=self.road.regions).filter(is_reached).filter(|&region| region != self.region());
        others.map(Choice::Travel).collect()
    }

    fn evolutions(&self, table: &SpeciesTable) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (slot, pokemon) in self.team.party.iter().enumerate() {
            if pokemon.wins_to_evolve(table) != Some(0) {
                continue;
            }
            let branches = table.evolutions(&pokemon.species).take(MAX_BRANCHES).count();
            choices.extend((0..branches).map(|branch| Choice::Evolve(slot, branch)));
            if !pokemon.stays {
                choices.push(Choice::Stay(slot));
            }
        }
        choices
    }

    fn map_choices(&self, coins: i64) -> Vec<Choice> {
        let in_city = self.tile() == Tile::City;
        let can_fight = !self.team.has_fainted();
        let walks = Direction::ALL.map(|way| (Choice::Walk(way), self.spot.toward(way).is_some()));
        let goods = Item::ALL.map(|item| (Choice::Buy(item), in_city && coins >= item.price()));
        let others = [
            (Choice::Signpost, can_fight && !self.map.has_found(Tile::Finish)),
            (Choice::Search, can_fight),
            (Choice::Restock, self.team.balls == 0 && balls_in_a_restock(coins) > 0),
            (Choice::CarryOn, self.is_in_the_hall_of_fame()),
            (Choice::Gym, can_fight && self.map.has_found(Tile::Finish)),
            (Choice::City, !in_city && self.map.has_found(Tile::City)),
            (Choice::Hospital, self.map.has_found(Tile::City) || self.team.needs_a_hospital()),
        ];
        legal(walks).chain(legal(goods)).chain(legal(others)).collect()
    }
}

fn legal<const N: usize>(choices: [(Choice, bool); N]) -> impl Iterator<Item = Choice> {
    choices.into_iter().filter_map(|(choice, is_legal)| is_legal.then_some(choice))
}
