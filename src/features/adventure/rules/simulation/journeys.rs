//! These tests play whole journeys, and months of collecting.

use super::*;

const CASUAL_PRESSES: u32 = 30;
const KEEN_PRESSES: u32 = 150;

impl Player {
    fn finish_the_fight(&mut self) {
        while self.trainer.is_busy() {
            self.follow_advice();
        }
    }

    /// Presses the highlighted button, which is `New journey` in the Hall of Fame.
    fn press_the_highlighted(&mut self) {
        if !self.trainer.is_in_the_hall_of_fame() {
            self.follow_advice();
            return;
        }
        let region = self.trainer.next_region();
        let starters = starters_of(self.table, region);
        let starter = starters.iter().find(|species| self.lacks(species)).unwrap_or(&starters[0]);
        self.caught.insert(starter.name.to_string());
        let partner = Pokemon::generate(starter.clone(), 1, &mut self.dice);
        self.trainer.begin_journey(region, partner, self.table, &mut self.dice);
        self.presses += 2;
    }

    /// Goes to the gym healed, and led by the best Pokémon of the type that beats the leader's. A
    /// player who has none looks for one first.
    fn prepare_and_pass_a_gym(&mut self) {
        let level = self.trainer.level;
        let mut searches = 0;
        while self.trainer.level == level {
            if self.advice() != Choice::Gym {
                self.follow_advice();
                continue;
            }
            let team = &self.trainer.team;
            let gym = self.trainer.gym.species.element;
            let counters = (0..team.party.len())
                .filter(|&slot| team.party[slot].species.element.prey() == gym);
            let best =
                counters.max_by_key(|&slot| team.party[slot].level() + team.party[slot].wins);
            if best.is_none() && searches < 6 {
                searches += 1;
                self.press(Choice::Search);
                continue;
            }
            self.press(Choice::Hospital);
            if let Some(slot) = best.filter(|&slot| slot != self.trainer.lead) {
                self.press(Choice::Lead(slot));
            }
            self.press(Choice::Gym);
        }
    }

    /// Returns a region in which the player can meet one of the wanted species today.
    fn hunting_ground(&self, is_wanted: &impl Fn(&Species) -> bool) -> Option<u32> {
        let here = self.trainer.region();
        [here].into_iter().chain(1..=self.table.regions).find(|&region| {
            let badges = self.trainer.road.badges_in(region, self.trainer.home, self.trainer.level);
            let table = badges.map(|badges| self.today.table(self.table, region, badges));
            table.unwrap_or_default().iter().any(|entry| is_wanted(&entry.species))
        })
    }

    /// Spends a keen day on the Pokédex: the player hunts for what is missing, runs from all else,
    /// and otherwise opens the next region. Returns the species of which a spare was caught for a
    /// friend.
    fn hunt_for_a_day(&mut self, a_friend_has: Option<&BTreeSet<String>>) -> Option<String> {
        self.begin_a_day();
        let rare = self.today.rare(self.table).unwrap().species.name.to_string();
        let mut wants_a_spare = a_friend_has.is_some_and(|caught| !caught.contains(&rare));
        let mut spare = None;
        while self.presses < KEEN_PRESSES {
            let caught = self.caught.clone();
            let is_wanted = |species: &Species| {
                !caught.contains(species.name.as_str())
                    || (wants_a_spare && species.name.as_str() == rare)
            };
            let is_ready = matches!(self.advice(), Choice::Gym | Choice::Signpost)
                && self.trainer.team.balls > 0;
            match self.hunting_ground(&is_wanted) {
                Some(region) if is_ready && region != self.trainer.region() => {
                    drop(self.press(Choice::Travel(region)))
                }
                Some(_) if is_ready => {
                    self.press(Choice::Search);
                    let Scene::Fight(fight) = &self.trainer.scene else { continue };
                    let foe = fight.foe.species.clone();
                    if !is_wanted(&foe) {
                        self.press(Choice::Run);
                        continue;
                    }
                    self.trainer.mark_the_foe_as_new();
                    let mut end = None;
                    while end.is_none() {
                        end = self.follow_advice().and_then(|fight| fight.end);
                    }
                    if end == Some(End::Caught) && wants_a_spare && foe.name.as_str() == rare {
                        wants_a_spare = false;
                        spare = Some(rare.clone());
                    }
                }
                None if self.trainer.level > self.trainer.road.gyms() => break,
                _ => drop(self.follow_advice()),
            }
            self.finish_the_fight();
        }
        spare
    }

    fn has_every_species(&self) -> bool {
        self.caught.len() == self.table.all().len()
    }
}

fn stars_of_a_journey(seed: u64, pass_a_gym: impl Fn(&mut Player)) -> u32 {
    let mut player = Player::new(seed);
    player.begin_a_day();
    (0..regions::GYMS_A_REGION).for_each(|_| pass_a_gym(&mut player));
    player.trainer.stars
}

#[test]
#[ignore = "takes long"]
fn a_player_who_thinks_earns_half_again_as_many_stars_as_auto() {
    let auto: u32 =
        (0..200).map(|seed| stars_of_a_journey(seed, |player| _ = player.pass_a_gym())).sum();
    let thinking: u32 =
        (0..200).map(|seed| stars_of_a_journey(seed, Player::prepare_and_pass_a_gym)).sum();
    println!("stars in 200 journeys: {auto} on Auto, {thinking} by thinking");
    assert!(2 * thinking >= 3 * auto);
}

#[test]
fn ninety_days_of_the_highlighted_button_catch_150_species() {
    for seed in 0..8 {
        let mut player = Player::new(seed);
        for _ in 0..90 {
            player.begin_a_day();
            while player.presses < CASUAL_PRESSES {
                player.press_the_highlighted();
            }
        }
        let stars = player.trainer.best_stars.total();
        println!(
            "90 days of the highlighted button: {} species, {stars} stars",
            player.caught.len()
        );
        assert!((150..TABLE.all().len()).contains(&player.caught.len()));
    }
}

#[test]
#[ignore = "takes long"]
fn a_keen_player_fills_the_pokedex_between_day_60_and_150_and_sooner_by_trading() {
    let mut days_alone = 0;
    let mut days_trading = 0;
    for seed in 0..3 {
        let mut loner = Player::new(seed);
        let mut alone = 0;
        while !loner.has_every_species() && alone < 400 {
            loner.hunt_for_a_day(None);
            alone += 1;
        }

        let [mut first, mut second] = [seed, seed + 700].map(Player::new);
        second.today.day = first.today.day;
        let mut trading = 0;
        while !first.has_every_species() && trading < 400 {
            let for_the_second = first.hunt_for_a_day(Some(&second.caught));
            first.caught.extend(second.hunt_for_a_day(Some(&first.caught)));
            second.caught.extend(for_the_second);
            trading += 1;
        }
        println!("a full Pokédex on day {alone} alone, and on day {trading} with one friend");
        assert!((60..=150).contains(&alone));
        days_alone += alone;
        days_trading += trading;
    }
    assert!(5 * days_trading <= 4 * days_alone);
}

#[test]
#[ignore = "takes long"]
fn in_our_own_world_a_keen_player_needs_six_to_twenty_weeks_for_every_species() {
    let table = Box::leak(Box::new(SpeciesTable::own().unwrap()));
    let mut days: Vec<usize> = (0..30)
        .map(|seed| {
            let mut player = Player::in_the_world(table, seed);
            let is_done = |_: &usize| {
                player.hunt_for_a_day(None);
                player.has_every_species()
            };
            (1..400).find(is_done).unwrap()
        })
        .collect();
    days.sort_unstable();
    println!(
        "all of our own species: {} to {} days, with a median of {}",
        days[0], days[29], days[15]
    );
    assert!(days[0] >= 42 && days[29] <= 140);
}
