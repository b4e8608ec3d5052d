use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::pokemon::Tags;
use super::{Move, Pokemon, Tag};
use crate::dice::{ChaCha, Dice, Seed};
use crate::words::Name;

const DEBUFF_PERCENT_BY_TRAINER: u32 = 25;
const DEBUFF_PERCENT_BY_ENEMY: u32 = 10;

/// A team is everything of a trainer's that a fight can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub party: Vec<Pokemon>,
    pub potions: u32,
    pub balls: u32,
}

/// This records a running or finished fight, with everything that is needed to replay it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// This is the gym's number, counted across all regions, or `None` for a fight in the wild.
    pub gym: Option<u32>,
    /// This is true if the foe lives on the trainer's tile.
    pub on_tile: bool,
    pub seed: Seed,
    pub opening: (Team, Pokemon),
    pub foe: Pokemon,
    pub turns: Vec<(Play, Vec<Event>)>,
    pub end: Option<End>,
    /// The player had never caught the foe's species when the fight began.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_a_new_species: bool,
    /// These are the stars that a won gym has earned. Fights from schema 7 and earlier lack them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub awarded_stars: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    Attack(usize, Move),
    /// Attacks, but leaves the foe at least 1 HP.
    HoldBack(usize, Move),
    Potion(usize),
    Ball,
    Run,
    /// Ends a gym fight in which nobody can hurt anybody.
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Won,
    Caught,
    Ran,
    Lost,
}

/// This keeps a Pokémon's name and tags as they were at one moment of a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Called(pub Name, pub Tags);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Struck { target: Called, by: Called, with: Move, damage: u32 },
    Debuffed(Name, Tag),
    Fainted(Name),
    Healed(Name, Tag),
    Threw { at: Name, caught: bool },
    Ran,
    Deadlock,
}

impl Called {
    pub fn of(pokemon: &Pokemon) -> Self {
        Self(pokemon.name().clone(), pokemon.tags.clone())
    }
}

impl Team {
    /// Marks a name from a log as a species name, unless a party member has it as a nickname. The
    /// log itself does not say which kind of name it is.
    pub fn recall(&self, name: &Name) -> Name {
        let is_a_nickname =
            self.party.iter().any(|pokemon| pokemon.nickname.as_ref() == Some(name));
        name.clone().ours_if(!is_a_nickname)
    }

    pub fn has_fainted(&self) -> bool {
        !self.party.iter().any(Pokemon::is_standing)
    }

    pub fn is_worn_out(&self) -> bool {
        self.party.iter().all(Pokemon::is_worn_out)
    }

    pub fn needs_a_hospital(&self) -> bool {
        self.has_fainted() || self.is_worn_out()
    }
}

impl Fight {
    pub fn new(team: &Team, foe: Pokemon, seed: Seed) -> Self {
        let opening = (team.clone(), foe.clone());
        Self {
            gym: None,
            on_tile: false,
            seed,
            opening,
            foe,
            turns: Vec::new(),
            end: None,
            is_a_new_species: false,
            awarded_stars: None,
        }
    }

    pub fn play(&mut self, team: &mut Team, play: Play) {
        let mut dice = ChaCha::stream(self.seed, self.turns.len());
        let (events, end) = turn(team, &mut self.foe, play, &mut dice);
        self.turns.push((play, events));
        self.end = end;
    }

    /// Returns whether the foe is too precious to knock out while there is a Poké Ball to throw.
    pub fn is_precious(&self) -> bool {
        self.gym.is_none() && (self.is_a_new_species || self.foe.is_shiny)
    }

    pub fn is_deadlocked(&self, team: &Team) -> bool {
        let is_lively =
            |mine: &Pokemon| Move::can_hurt(mine, &self.foe) || Move::can_hurt(&self.foe, mine);
        !team.party.iter().filter(|mine| mine.is_standing()).any(is_lively)
    }

    /// Returns the fight as it goes when its plays are made again, and the team as that leaves it.
    fn played_again(&self) -> (Self, Team) {
        let (mut team, foe) = self.opening.clone();
        let mut again = Self::new(&team, foe, self.seed);
        for &(play, _) in &self.turns {
            again.play(&mut team, play);
        }
        (again, team)
    }

    pub fn plays_the_same(&self) -> bool {
        let (again, _) = self.played_again();
        (&again.turns, again.end) == (&self.turns, self.end)
    }

    /// Returns the stars of a won gym. An older fight does not store them, so it is rated as it was
    /// then: by how many Pokémon attacked.
    pub fn stars(&self) -> u32 {
        if let Some(stars) = self.awarded_stars {
            return stars;
        }
        let mut fighters = BTreeSet::new();
        for (play, _) in &self.turns {
            let Play::Attack(slot, _) = play else { return 1 };
            fighters.insert(slot);
        }
        4 - fighters.len().clamp(1, 3) as u32
    }

    /// A win earns one star. A win by one Pokémon without a potion earns two, or three if that
    /// Pokémon still has half its HP.
    pub fn deserved_stars(&self) -> u32 {
        let Some(&(Play::Attack(slot, _), _)) = self.turns.first() else { return 1 };
        let is_alone =
            self.turns.iter().all(|(play, _)| matches!(play, Play::Attack(by, _) if *by == slot));
        let (_, team) = self.played_again();
        match team.party.get(slot) {
            Some(winner) if is_alone && 2 * winner.hp >= winner.max_hp => 3,
            Some(_) if is_alone => 2,
            _ => 1,
        }
    }
}

/// Plays one turn. The play is not checked here, because `Trainer::choices` decides what is legal.
fn turn(
    team: &mut Team,
    foe: &mut Pokemon,
    play: Play,
    dice: &mut impl Dice,
) -> (Vec<Event>, Option<End>) {
    let mut events = Vec::new();
    match play {
        Play::Run => return (vec![Event::Ran], Some(End::Ran)),
        Play::GiveUp => return (vec![Event::Deadlock], Some(End::Lost)),
        Play::Ball => {
            team.balls = team.balls.saturating_sub(1);
            let caught = dice.chance(foe.max_hp.saturating_sub(foe.hp), foe.max_hp);
            let threw = Event::Threw { at: foe.species.name.clone(), caught };
            return (vec![threw], if caught { Some(End::Caught) } else { None });
        }
        Play::Potion(slot) => {
            if let Some(patient) = team.party.get_mut(slot) {
                team.potions = team.potions.saturating_sub(1);
                let tag = patient.drink_potion(dice);
                events.push(Event::Healed(patient.name().clone(), tag));
            }
        }
        Play::Attack(slot, attack) | Play::HoldBack(slot, attack) => {
            if let Some(mine) = team.party.get_mut(slot) {
                let spared = if matches!(play, Play::HoldBack(..)) { 1 } else { 0 };
                events = strike(mine, attack, foe, DEBUFF_PERCENT_BY_TRAINER, spared, dice);
                if foe.is_standing() {
                    let answer = dice.pick(&Move::known_by(foe.species.element));
                    events.extend(strike(foe, answer, mine, DEBUFF_PERCENT_BY_ENEMY, 0, dice));
                }
            }
        }
    }

    let end = if !foe.is_standing() {
        Some(End::Won)
    } else if team.has_fainted() {
        Some(End::Lost)
    } else {
        None
    };
    (events, end)
}

/// Plays one attack. `spared` is the HP that the target keeps whatever happens.
fn strike(
    attacker: &Pokemon,
    attack: Move,
    target: &mut Pokemon,
    debuff_percent: u32,
    spared: u32,
    dice: &mut impl Dice,
) -> Vec<Event> {
    let damage = attack.damage(dice.roll(attack.rolls()), attacker, target);
    let damage = if spared > 0 { damage.min(target.hp.saturating_sub(spared)) } else { damage };
    let mut events = vec![Event::Struck {
        target: Called::of(target),
        by: Called::of(attacker),
        with: attack,
        damage,
    }];
    target.hp = target.hp.saturating_sub(damage);

    if target.is_standing() && dice.chance(debuff_percent, 100) {
        let tag = target.debuff(dice);
        target.hp = target.hp.max(spared);
        events.push(Event::Debuffed(target.name().clone(), tag));
    }
    if !target.is_standing() {
        events.push(Event::Fainted(target.name().clone()));
    }
    events
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Scripted;
    use crate::features::shared::species::Element::Fire;
    use crate::features::shared::species::Element::Grass;

    const TACKLE: Play = Play::Attack(0, Move::Tackle);

    fn team(hp: u32) -> Team {
        Team { party: vec![Pokemon::of("Charmander", Fire, hp, 20)], potions: 1, balls: 5 }
    }

    fn after(my_hp: u32, foe_hp: u32, play: Play, rolls: &[u32]) -> (Team, Pokemon, Option<End>) {
        let mut team = team(my_hp);
        let mut foe = Pokemon::of("Oddish", Grass, foe_hp, 20);
        let (_, end) = turn(&mut team, &mut foe, play, &mut Scripted::new(rolls));
        (team, foe, end)
    }

    #[test]
    fn the_trainer_strikes_first_and_only_a_survivor_answers() {
        assert_eq!(after(1, 3, TACKLE, &[3]).2, Some(End::Won));
        let (team, foe, end) = after(20, 20, TACKLE, &[3, 100, 4, 4, 100]);
        assert_eq!((team.party[0].hp, foe.hp, end), (18, 17, None));
        assert_eq!(after(2, 20, TACKLE, &[3, 100, 1, 2]).2, Some(End::Lost));
    }

    #[test]
    fn the_trainer_debuffs_on_25_rolls_of_100_and_the_enemy_on_10() {
        let bonuses = |rolls: &[u32]| {
            let (team, foe, _) = after(20, 20, TACKLE, rolls);
            (foe.bonus, team.party[0].bonus)
        };
        assert_eq!(bonuses(&[2, 25, 0, 1, 2, 10, 0]), (-1, -1));
        assert_eq!(bonuses(&[2, 26, 1, 2, 11]), (0, 0));
    }

    #[test]
    fn holding_back_leaves_1_hp_whatever_the_damage_and_the_debuff() {
        let (_, foe, end) = after(20, 2, Play::HoldBack(0, Move::FireBlast), &[4, 1, 1, 1, 2, 100]);
        assert_eq!((foe.hp, end), (1, None));
    }

    #[test]
    fn a_debuff_can_end_the_fight() {
        assert_eq!(after(20, 3, TACKLE, &[2, 1, 1]).2, Some(End::Won));
    }

    #[test]
    fn a_ball_catches_by_missing_hp_is_used_either_way_and_draws_no_answer() {
        let (team, foe, end) = after(20, 5, Play::Ball, &[15]);
        assert_eq!((team.balls, foe.hp, end), (4, 5, Some(End::Caught)));
        let (team, _, end) = after(20, 5, Play::Ball, &[16]);
        assert_eq!((team.balls, team.party[0].hp, end), (4, 20, None));
        assert_eq!(after(20, 20, Play::Ball, &[1]).2, None);
    }

    #[test]
    fn a_potion_heals_even_the_fainted_then_buffs_and_draws_no_answer() {
        let (team, _, end) = after(0, 20, Play::Potion(0), &[1, 2]);
        assert_eq!((team.party[0].hp, team.party[0].max_hp, team.potions, end), (22, 22, 0, None));
    }

    #[test]
    fn three_stars_need_one_fighter_without_a_potion_and_half_its_hp() {
        let stars = |hp: u32, plays: &[Play]| {
            let mut team = team(hp);
            team.party.push(team.party[0].clone());
            let fight = Fight::new(&team, Pokemon::of("O", Grass, 1, 9), Seed::from_number(0));
            let turns = plays.iter().map(|&play| (play, Vec::new())).collect();
            Fight { turns, ..fight }.deserved_stars()
        };
        assert_eq!([stars(10, &[TACKLE]), stars(9, &[TACKLE])], [3, 2]);
        assert_eq!(stars(20, &[TACKLE, Play::Attack(1, Move::Tackle)]), 1);
        assert_eq!(stars(20, &[Play::Potion(0), TACKLE]), 1);
    }

    #[test]
    fn a_fight_that_stores_no_stars_counts_fighters_and_potions() {
        let stars = |plays: &[Play]| {
            let fight = Fight::new(&team(20), Pokemon::of("O", Grass, 9, 9), Seed::from_number(0));
            Fight { turns: plays.iter().map(|&play| (play, Vec::new())).collect(), ..fight }.stars()
        };
        let by = |slot| Play::Attack(slot, Move::Slam);
        assert_eq!([stars(&[by(1), by(1)]), stars(&[by(0), by(1), by(0)])], [3, 2]);
        assert_eq!(
            [stars(&[by(0), by(1), by(2), by(3)]), stars(&[Play::Potion(0), by(0)])],
            [1, 1]
        );
    }

    #[test]
    fn a_doctored_record_does_not_play_the_same() {
        let mut team = team(20);
        let mut fight = Fight::new(&team, Pokemon::of("O", Grass, 20, 20), Seed::from_number(3));
        while fight.end.is_none() {
            fight.play(&mut team, TACKLE);
        }
        assert!(fight.plays_the_same());
        assert!(!Fight { seed: Seed::from_number(4), ..fight }.plays_the_same());
    }
}
