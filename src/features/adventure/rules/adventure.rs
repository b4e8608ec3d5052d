//! This module carries out each choice of the adventure.

use super::advice::PROMISING_PERCENT;
use crate::dice::Dice;
use crate::features::shared::pokemon::rules::wild::{self, Today};
use crate::features::shared::pokemon::rules::{
    Choice, End, Fight, Gift, Item, MAX_PARTY, Map, Move, News, PEOPLE, Play, Pokemon, Scene, Spot,
    TRAINER_HP, Tile, Trainer, balls_in_a_restock, gym_pokemon, regions,
};
use crate::features::shared::species::{Entry, SpeciesTable};
use crate::words::Name;

pub const DAILY_EARNINGS: i64 = 100;
const WILD_PRIZE: i64 = 3;
const GYM_PRIZE: i64 = 20;
const STRANGER_DAMAGE: u32 = 3;
const SHINY_ODDS: u32 = 100;
pub const LURED_ODDS: u32 = 20;
const DRILLS_AFTER_A_LOSS: u32 = 2;
const MAX_AUTO_TURNS: usize = 200;

/// The circumstances are everything besides the trainer that a choice may use.
pub struct Circumstances<'a, D> {
    pub table: &'a SpeciesTable,
    pub dice: &'a mut D,
    pub coins: i64,
    /// The adventure may still pay this many coins today.
    pub allowance: i64,
    pub has_a_lure: bool,
    pub today: Today,
}

/// A report lists the effects of a choice on everything besides the trainer.
#[derive(Debug, Default, PartialEq)]
pub struct Report {
    pub earned: i64,
    pub spent: i64,
    pub lost: i64,
    /// This is a species to enter in the Pokédex, and whether it was caught.
    pub sighting: Option<(Name, bool)>,
    pub finished: Option<Fight>,
    pub used_a_lure: bool,
    /// This Pokémon has left a full party, and must be given a place at the ranch.
    pub leaver: Option<Pokemon>,
}

struct Step<'a, D> {
    trainer: &'a mut Trainer,
    circumstances: Circumstances<'a, D>,
    news: Vec<News>,
    report: Report,
}

impl Trainer {
    /// `choice` must be one of [`Trainer::choices`].
    pub(in crate::features::adventure) fn apply<'a>(
        &'a mut self,
        choice: Choice,
        circumstances: Circumstances<'a, impl Dice>,
    ) -> Report {
        let scene = std::mem::replace(&mut self.scene, Scene::Roaming(Vec::new()));
        let mut turn =
            Step { trainer: self, circumstances, news: Vec::new(), report: Report::default() };
        turn.trainer.scene = match (scene, choice) {
            (Scene::Fight(fight), _) => turn.fight(fight, choice),
            (Scene::Release(fight), Choice::Release(slot)) => turn.release(fight.foe, slot),
            _ => match turn.roam(choice) {
                Some(fight) => Scene::Fight(fight),
                None => Scene::Roaming(turn.news.split_off(0)),
            },
        };
        turn.trainer.send_out_someone_standing();
        turn.report
    }

    fn move_to(&mut self, spot: Spot) {
        self.spot = spot;
        self.map.visit(spot);
    }

    fn travel_to(&mut self, tile: Tile) {
        self.move_to(self.map.nearest(tile, self.spot));
    }

    fn receive(&mut self, item: Item) {
        match item {
            Item::Potion => self.team.potions += 1,
            Item::Ball => self.team.balls += 1,
        }
    }

    fn heal_everyone(&mut self) {
        self.hp = TRAINER_HP;
        for pokemon in &mut self.team.party {
            pokemon.heal();
        }
    }
}

impl<D: Dice> Step<'_, D> {
    /// Returns the fight that the choice starts, if it starts one.
    fn roam(&mut self, choice: Choice) -> Option<Fight> {
        match choice {
            Choice::Walk(direction) => return self.enter(self.trainer.spot.toward(direction)?),
            Choice::Signpost => return self.follow_the_signpost(),
            Choice::Travel(region) => {
                let on_the_road = self.trainer.road.region_of(self.trainer.gym_number());
                self.trainer.visiting = if region == on_the_road { None } else { Some(region) };
                self.news.push(News::Arrived(region));
            }
            Choice::Evolve(slot, branch) => self.evolve(slot, branch)?,
            Choice::Stay(slot) => {
                let pokemon = self.trainer.team.party.get_mut(slot)?;
                pokemon.stays = true;
                self.news.push(News::Stayed(pokemon.name().clone()));
            }
            Choice::Search => return self.meet_wild(),
            Choice::Gym => {
                self.trainer.travel_to(Tile::Finish);
                let fight = self.begin(self.trainer.gym.clone());
                return Some(Fight { gym: Some(self.trainer.gym_number()), ..fight });
            }
            Choice::City => self.trainer.travel_to(Tile::City),
            Choice::Hospital => self.treat(),
            Choice::Buy(item) => {
                self.report.spent += item.price();
                self.trainer.receive(item);
                self.news.push(News::Bought(item));
            }
            Choice::Restock => self.restock(),
            Choice::CarryOn => self.news.push(News::Arrived(self.trainer.region())),
            Choice::Lead(slot) => self.trainer.lead = slot,
            Choice::Potion(slot) => {
                let patient = self.trainer.team.party.get_mut(slot)?;
                let tag = patient.drink_potion(self.circumstances.dice);
                self.news.push(News::Potion(patient.name().clone(), tag));
                self.trainer.team.potions -= 1;
            }
            Choice::Attack(_)
            | Choice::HoldBack
            | Choice::Ball
            | Choice::Run
            | Choice::Auto
            | Choice::Release(_) => {}
        }
        None
    }

    fn restock(&mut self) {
        let balls = balls_in_a_restock(self.circumstances.coins);
        self.trainer.travel_to(Tile::City);
        self.trainer.team.balls += balls as u32;
        self.report.spent += balls * Item::Ball.price();
        self.news.push(News::Restocked(balls as u32));
    }

    fn follow_the_signpost(&mut self) -> Option<Fight> {
        while let Some(next) = self.trainer.signpost().and_then(|way| self.trainer.spot.toward(way))
        {
            let is_new = self.trainer.map.seen_at(next).is_none();
            let fight = self.enter(next);
            let found_a_city = is_new && self.trainer.tile() == Tile::City;
            if fight.is_some() || !self.news.is_empty() || found_a_city {
                return fight;
            }
        }
        None
    }

    fn evolve(&mut self, slot: usize, branch: usize) -> Option<()> {
        let pokemon = self.trainer.team.party.get_mut(slot)?;
        let from = pokemon.species.name.clone();
        let to = self.circumstances.table.evolutions(&pokemon.species).nth(branch)?.clone();
        self.report.sighting = Some((to.name.clone(), true));
        let gains = pokemon.evolve(to, self.circumstances.dice);
        self.news.push(News::Evolved { slot, from, gains });
        Some(())
    }

    fn enter(&mut self, spot: Spot) -> Option<Fight> {
        self.trainer.move_to(spot);
        match self.trainer.tile() {
            Tile::Wild => return self.meet_wild().map(|fight| Fight { on_tile: true, ..fight }),
            Tile::Item => {
                let item = self.circumstances.dice.pick(&Item::ALL);
                self.trainer.map.clear(spot);
                self.trainer.receive(item);
                self.news.push(News::Found(item));
            }
            Tile::Person => {
                self.trainer.map.clear(spot);
                self.meet_person();
            }
            Tile::Empty | Tile::Start | Tile::City | Tile::Finish => {}
        }
        None
    }

    fn meet_person(&mut self) {
        let person = self.circumstances.dice.index(PEOPLE);
        let gift = match self.circumstances.dice.index(4) {
            0 => {
                let offered = self.circumstances.dice.roll(5..=10);
                Gift::Coins(self.earn(offered.into()))
            }
            1 => Gift::Item(Item::Potion),
            2 => Gift::Item(Item::Ball),
            _ => Gift::Damage(STRANGER_DAMAGE),
        };
        self.news.push(News::Met(person, gift));
        match gift {
            Gift::Item(item) => self.trainer.receive(item),
            Gift::Damage(damage) => self.hurt(damage),
            Gift::Coins(_) => {}
        }
    }

    fn meet_wild(&mut self) -> Option<Fight> {
        let trainer = &*self.trainer;
        let dice = &mut *self.circumstances.dice;
        // A starter's first foe is of the type that the starter beats.
        let is_first =
            trainer.level == 1 && matches!(&trainer.team.party[..], [only] if only.wins == 0);
        let mut candidates = self.circumstances.today.table(
            self.circumstances.table,
            trainer.region(),
            trainer.badges_here(),
        );
        let is_prey =
            |entry: &&Entry| entry.species.element == trainer.lead_pokemon().species.element.prey();
        if is_first && candidates.iter().any(is_prey) {
            candidates.retain(is_prey);
        }
        let species = wild::pick(self.circumstances.table, &candidates, dice);
        let mut foe = Pokemon::generate(species, trainer.level, dice);
        let shiny_odds = if self.circumstances.has_a_lure { LURED_ODDS } else { SHINY_ODDS };
        foe.is_shiny = dice.chance(1, shiny_odds);
        self.report.used_a_lure = self.circumstances.has_a_lure;

        if self.trainer.team.has_fainted() {
            self.maul(&foe);
            return None;
        }
        Some(self.begin(foe))
    }

    fn begin(&mut self, foe: Pokemon) -> Fight {
        self.report.sighting = Some((foe.species.name.clone(), false));
        Fight::new(&self.trainer.team, foe, self.circumstances.dice.seed())
    }

    fn treat(&mut self) {
        self.trainer.travel_to(Tile::City);
        self.trainer.heal_everyone();
        let free_ball =
            self.trainer.team.balls == 0 && self.circumstances.coins < Item::Ball.price();
        if free_ball {
            self.trainer.team.balls += 1;
        }
        self.news.push(News::Treated { free_ball });
        if self.trainer.team.is_worn_out() {
            for pokemon in &mut self.trainer.team.party {
                pokemon.retrain();
            }
            self.news.push(News::Retrained);
        }
    }

    fn fight(&mut self, mut fight: Fight, choice: Choice) -> Scene {
        let Trainer { team, lead, .. } = &mut *self.trainer;
        match choice {
            Choice::Attack(attack) => fight.play(team, Play::Attack(*lead, attack)),
            Choice::HoldBack => {
                let attack = Move::best(&team.party[*lead], &fight.foe);
                fight.play(team, Play::HoldBack(*lead, attack));
            }
            Choice::Potion(slot) => fight.play(team, Play::Potion(slot)),
            Choice::Ball => fight.play(team, Play::Ball),
            Choice::Run => fight.play(team, Play::Run),
            Choice::Lead(slot) => *lead = slot,
            Choice::Auto => self.auto(&mut fight),
            _ => {}
        }

        if fight.end.is_none() && fight.gym.is_some() && fight.is_deadlocked(&self.trainer.team) {
            fight.play(&mut self.trainer.team, Play::GiveUp);
        }
        match fight.end {
            Some(end) => self.conclude(fight, end),
            None => Scene::Fight(fight),
        }
    }

    /// Fights automatically. If the foe can be caught, Auto holds back and pauses once so that the
    /// player can throw a ball. When it is pressed again, Auto fights on to the end, or throws a
    /// ball itself if the foe is precious.
    fn auto(&mut self, fight: &mut Fight) {
        let can_catch = fight.gym.is_none() && self.trainer.team.balls > 0;
        let pauses = can_catch && fight.foe.catch_percent() < PROMISING_PERCENT;
        if can_catch && !pauses && fight.is_precious() {
            return fight.play(&mut self.trainer.team, Play::Ball);
        }
        for _ in 0..MAX_AUTO_TURNS {
            let lead = self.trainer.lead;
            let attack = Move::best(self.trainer.lead_pokemon(), &fight.foe);
            let play =
                if pauses { Play::HoldBack(lead, attack) } else { Play::Attack(lead, attack) };
            fight.play(&mut self.trainer.team, play);
            self.trainer.send_out_someone_standing();

            let is_time_to_throw = pauses && fight.foe.catch_percent() >= PROMISING_PERCENT;
            if fight.end.is_some() || fight.is_deadlocked(&self.trainer.team) || is_time_to_throw {
                break;
            }
        }
    }

    fn conclude(&mut self, mut fight: Fight, end: End) -> Scene {
        if end == End::Won && fight.gym.is_some() {
            fight.awarded_stars = Some(fight.deserved_stars());
        }
        self.report.finished = Some(fight.clone());
        if matches!(end, End::Won | End::Caught) {
            if fight.on_tile {
                self.trainer.map.clear(self.trainer.spot);
            }
            self.grow();
        }

        match (end, fight.gym) {
            (End::Won, Some(gym)) => self.advance(gym, fight.stars()),
            (End::Won, None) => self.award(WILD_PRIZE),
            (End::Lost, None) => self.maul(&fight.foe),
            (End::Caught, _) => {
                self.report.sighting = Some((fight.foe.species.name.clone(), true));
                if self.trainer.team.party.len() >= MAX_PARTY {
                    return Scene::Release(fight);
                }
                self.trainer.team.party.push(fight.foe.clone());
            }
            (End::Ran, _) if fight.on_tile => {
                self.trainer.move_to(self.trainer.spot.random_neighbor(self.circumstances.dice));
            }
            (End::Lost, Some(_)) => self.trainer.drills = DRILLS_AFTER_A_LOSS,
            (End::Ran, _) => {}
        }
        Scene::After(fight, self.news.split_off(0))
    }

    fn grow(&mut self) {
        let Trainer { team, lead, level, drills, .. } = &mut *self.trainer;
        let winner = &mut team.party[*lead];
        if let Some(tag) = winner.win(*level, self.circumstances.dice) {
            self.news.push(News::Grew(winner.name().clone(), tag));
        }
        *drills = drills.saturating_sub(1);
    }

    fn release(&mut self, catch: Pokemon, slot: usize) -> Scene {
        let released = match self.trainer.team.party.get_mut(slot) {
            Some(member) => std::mem::replace(member, catch),
            None => catch,
        };
        let news = News::SentToTheRanch(released.name().clone());
        self.report.leaver = Some(released);
        Scene::Roaming(vec![news])
    }

    fn advance(&mut self, gym: u32, stars: u32) {
        if regions::badge_of(gym) == 1 {
            self.trainer.stars = 0;
        }
        self.trainer.stars += stars;
        self.trainer.best_stars.note(self.trainer.road, gym, stars);
        self.trainer.open_regions =
            self.trainer.open_regions.max(self.trainer.road.region_of(gym + 1));
        self.award(GYM_PRIZE);
        for pokemon in &mut self.trainer.team.party {
            let tag = pokemon.buff(self.circumstances.dice);
            self.news.push(News::Buffed(pokemon.name().clone(), tag));
        }

        self.trainer.level += 1;
        self.trainer.visiting = None;
        self.trainer.drills = 0;
        self.trainer.map = Map::generate(self.trainer.spot, self.circumstances.dice);
        self.trainer.gym = gym_pokemon(
            self.trainer.home,
            self.trainer.level,
            self.circumstances.table,
            self.circumstances.dice,
        );
    }

    fn maul(&mut self, wild: &Pokemon) {
        let damage = self.circumstances.dice.roll(1..=5);
        self.news.push(News::Mauled { by: wild.species.name.clone(), damage });
        self.hurt(damage);
    }

    fn hurt(&mut self, damage: u32) {
        self.trainer.hp = self.trainer.hp.saturating_sub(damage);
        if self.trainer.hp == 0 {
            self.report.lost = self.circumstances.coins / 10;
            self.trainer.travel_to(Tile::Start);
            self.trainer.heal_everyone();
            self.news.push(News::Blackout { lost: self.report.lost });
        }
    }

    fn award(&mut self, prize: i64) {
        let coins = self.earn(prize);
        // The prize that reaches the daily limit says so, and later prizes are not mentioned.
        if coins > 0 {
            self.news.push(News::Paid { coins, capped: coins == self.circumstances.allowance });
        }
    }

    fn earn(&mut self, coins: i64) -> i64 {
        self.report.earned = coins.min(self.circumstances.allowance);
        self.report.earned
    }
}
