//! The attack on a keep, which follows from its seed and from who was sent.

use std::collections::VecDeque;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::outlook::{Outlook, Party, from_millionths, to_millionths};
use super::plan::{Plan, Siege};
use super::rule::{Force, Rule};
use super::{ALL_THREE_PRIZE, WIN_PRIZE};
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::contests::fronts::average;
use crate::features::shared::contests::fronts::{Front, FrontFight};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    /// This many members took part. They have the first places, and the guests have the rest.
    pub members: usize,
    /// These were the fronts' chances just before the attack, in millionths.
    chances: [u32; 3],
    pub needs: [u32; 3],
    #[serde(default)]
    pub rule: Rule,
    /// The turns are in the order in which they were fought.
    pub turns: Vec<Assault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assault {
    /// This is the raider's place in the list of those who were sent.
    pub place: usize,
    pub front: Front,
    pub build: String,
    /// The front still needed this much before the turn.
    pub left: u32,
    /// This much counted for the front.
    pub amount: u32,
    #[serde(default)]
    pub force: Force,
}

impl Assault {
    pub fn front_fight<'a>(&'a self, siege: &'a Siege, seed: Seed) -> FrontFight<'a> {
        let seed = seed.derive(&format!("raider {}", self.place));
        FrontFight { foe: &siege.plan.foes[self.front], build: &self.build, left: self.left, seed }
    }

    pub fn is_the_last_blow(&self) -> bool {
        (1..=self.amount).contains(&self.left)
    }
}

impl Attack {
    /// `sent` has each member's front and build.
    pub fn fight(siege: &Siege, mut sent: Vec<(Front, String)>, seed: Seed) -> Result<Self> {
        let mut party = Party::default();
        for (front, build) in &sent {
            party.add(siege, *front, siege.fighter(*front, build)?, 1);
        }
        let outlook = party.outlook(siege);
        for front in Front::ALL {
            sent.extend(vec![(front, siege.lent[front].build.clone()); outlook.guests[front]]);
        }

        // The members' order is drawn, so that joining early makes no difference. Guests go last.
        let mut order: Vec<(usize, (Front, String))> = sent.into_iter().enumerate().collect();
        let mut dice = ChaCha::new(seed.derive("order"));
        for shuffled in 1..party.size() {
            order.swap(shuffled, dice.index(shuffled + 1));
        }

        let rule = siege.plan.rule;
        let mut needs = siege.plan.needs(seed);
        let mut forces: [VecDeque<Force>; 3] = Default::default();
        for front in Front::ALL {
            let mut fighters: Vec<(&str, f64)> = Vec::new();
            for (_, (_, build)) in order.iter().filter(|(_, (at, _))| *at == front) {
                fighters.push((build, average(&siege.odds(front, build)?)));
            }
            needs[front] = rule.need(front, needs[front], fighters.len());
            forces[front] = rule.forces(front, &fighters).into();
        }

        let mut left = needs;
        let mut turns: Vec<Assault> = Vec::new();
        for (place, (front, build)) in order {
            let force = forces[front].pop_front().unwrap_or_default();
            let mut turn = Assault { place, front, build, left: left[front], amount: 0, force };
            turn.amount = force.of((siege.games[front].fight)(turn.front_fight(siege, seed))?);
            left[front] = left[front].saturating_sub(turn.amount);
            turns.push(turn);
        }
        let chances = outlook.chances.map(to_millionths);
        Ok(Self { members: party.size(), chances, needs, rule, turns })
    }

    pub fn plays_the_same(&self, siege: &Siege, seed: Seed) -> Result<bool> {
        let sent = (0..self.members).filter_map(|place| self.turn_of(place));
        let sent = sent.map(|turn| (turn.front, turn.build.clone())).collect();
        let needs = siege.plan.needs(seed);
        let scout_was_right = siege.plan.scouted.is_none_or(|(front, need)| needs[front] == need);
        Ok(scout_was_right && Self::fight(siege, sent, seed)? == *self)
    }

    pub fn outlook(&self) -> Outlook {
        let chances = self.chances.map(from_millionths);
        Outlook { rule: self.rule, chances, ..Outlook::default() }
    }

    pub fn turn_of(&self, place: usize) -> Option<&Assault> {
        self.turns.iter().find(|turn| turn.place == place)
    }

    pub fn turns_at(&self, front: Front) -> impl Iterator<Item = &Assault> {
        self.turns.iter().filter(move |turn| turn.front == front)
    }

    pub fn total(&self, front: Front) -> u32 {
        self.turns_at(front).map(|turn| turn.amount).sum()
    }

    /// Returns the turn that took the front, if one did.
    pub fn last_blow(&self, front: Front) -> Option<&Assault> {
        self.turns_at(front).find(|turn| turn.is_the_last_blow())
    }

    pub fn has_taken(&self, front: Front) -> bool {
        self.total(front) >= self.needs[front]
    }

    pub fn fronts_taken(&self) -> usize {
        Front::ALL.into_iter().filter(|&front| self.has_taken(front)).count()
    }

    pub fn is_won(&self) -> bool {
        self.rule.is_won(Front::ALL.map(|front| self.has_taken(front)))
    }

    /// A loss with too few raiders leaves the campaign and the server's day as they were.
    pub fn counts(&self, plan: &Plan) -> bool {
        self.is_won() || self.members >= plan.quorum()
    }

    pub fn prize(&self) -> i64 {
        match (self.is_won(), self.fronts_taken()) {
            (false, _) => 0,
            (true, 3) => ALL_THREE_PRIZE,
            (true, _) => WIN_PRIZE,
        }
    }

    /// Returns the most surprising of the fronts that went the same way as the whole raid. A front
    /// that nobody went to had no fight to turn on.
    pub fn turning_point(&self) -> Option<Front> {
        let fought = Front::ALL.into_iter().filter(|&front| self.turns_at(front).next().is_some());
        let decisive = fought.filter(|&front| self.has_taken(front) == self.is_won());
        let chance = |front: &Front| self.chances[*front];
        if self.is_won() { decisive.min_by_key(chance) } else { decisive.max_by_key(chance) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_front_that_nobody_went_to_is_never_the_turning_point() {
        let at_the_gate = |amount: u32| Attack {
            members: 1,
            chances: [0; 3],
            needs: [10; 3],
            rule: Rule::Plain,
            turns: vec![Assault {
                place: 0,
                front: Front::Gate,
                build: String::new(),
                left: 10,
                amount,
                force: Force::Full,
            }],
        };
        assert_eq!(at_the_gate(9).turning_point(), Some(Front::Gate));
        assert_eq!(at_the_gate(10).turning_point(), None);
    }
}
