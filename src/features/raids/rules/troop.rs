//! The fighters at one front.

use std::iter::repeat_n;
use std::rc::Rc;

use super::plan::{Fighter, Plan};
use super::rule::{Force, Rule};
use super::total::Total;
use crate::features::shared::contests::fronts::{Front, average};

#[derive(Clone, Default)]
pub struct Troop {
    fighters: Vec<Rc<Fighter>>,
    total: Total,
}

impl Troop {
    pub fn size(&self) -> usize {
        self.fighters.len()
    }

    /// Adds so many of the same fighter.
    pub fn add(&mut self, rule: Rule, front: Front, fighter: Fighter, count: usize) {
        let fighter = Rc::new(fighter);
        self.fighters.extend(repeat_n(Rc::clone(&fighter), count));
        if !rule.compares_fighters_at(front) {
            for _ in 0..count {
                self.total.add(&fighter.odds);
            }
            return;
        }
        let mut total = Total::default();
        for (fighter, force) in self.fighters.iter().zip(self.forces(rule, front)) {
            total.add(
                &fighter.odds.iter().map(|&(amount, chance)| (force.of(amount), chance)).collect(),
            );
        }
        self.total = total;
    }

    /// The forces are in the order in which the fighters were added.
    pub fn forces(&self, rule: Rule, front: Front) -> Vec<Force> {
        let compared: Vec<(&str, f64)> =
            self.fighters.iter().map(|fighter| (&*fighter.build, average(&fighter.odds))).collect();
        rule.forces(front, &compared)
    }

    pub fn chance(&self, plan: &Plan, front: Front) -> f64 {
        self.total.chance_to_reach(plan.possible_needs(front, self.size()).into_iter())
    }

    pub fn average(&self) -> f64 {
        self.total.average()
    }
}
