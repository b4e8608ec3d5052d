//! A party's exact chances against a keep whose needs are still sealed.

use std::cmp::Reverse;

use super::plan::{Fighter, Siege};
use super::rule::Rule;
use super::troop::Troop;
use crate::features::shared::contests::fronts::Front;

/// The search for the best spread of many fighters moves them in this many groups.
const GROUPS: usize = 8;

/// The members at each front, without the guests.
#[derive(Clone, Default)]
pub struct Party {
    troops: [Troop; 3],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    pub rule: Rule,
    pub chances: [f64; 3],
    /// The guests go where they help most.
    pub guests: [usize; 3],
    /// This is what each front's fighters add up to on average.
    pub averages: [f64; 3],
}

/// Chances are stored in millionths, so that they compare exactly.
pub fn to_millionths(chance: f64) -> u32 {
    (chance * 1e6).round() as u32
}

pub fn from_millionths(millionths: u32) -> f64 {
    f64::from(millionths) / 1e6
}

impl Party {
    pub fn add(&mut self, siege: &Siege, front: Front, fighter: Fighter, count: usize) {
        self.troops[front].add(siege.plan.rule, front, fighter, count);
    }

    pub fn with(&self, siege: &Siege, front: Front, fighter: Fighter) -> Self {
        let mut party = self.clone();
        party.add(siege, front, fighter, 1);
        party
    }

    pub fn members(&self) -> [usize; 3] {
        self.troops.each_ref().map(Troop::size)
    }

    pub fn size(&self) -> usize {
        self.members().iter().sum()
    }

    /// An attack may come early once everybody who is expected has joined, or once most have and it is
    /// likely to win.
    pub fn is_ready(&self, siege: &Siege) -> bool {
        self.size() >= siege.plan.turnout
            || (self.size() >= siege.plan.quorum() && self.outlook(siege).win() >= 0.5)
    }

    pub fn outlook(&self, siege: &Siege) -> Outlook {
        self.with_the_best_spread_of(siege, siege.plan.guests())
    }

    /// Returns the outlook if so many more lent fighters went where they help most.
    fn with_the_best_spread_of(&self, siege: &Siege, fighters: usize) -> Outlook {
        let rule = siege.plan.rule;
        let groups = fighters.min(GROUPS);
        let sizes: Vec<usize> = (0..=groups).map(|sent| fighters * sent / groups.max(1)).collect();
        let by_groups = Front::ALL.map(|front| self.reinforced(siege, front, &sizes));
        let mut best: Option<Outlook> = None;
        for at_the_gate in 0..=groups {
            for at_the_beast in 0..=groups - at_the_gate {
                let sent = [at_the_gate, at_the_beast, groups - at_the_gate - at_the_beast];
                if matches!(rule, Rule::Closed(front) if sent[front] > 0) {
                    continue;
                }
                let fronts = Front::ALL.map(|front| by_groups[front][sent[front]]);
                let outlook = Outlook {
                    rule,
                    chances: fronts.map(|(chance, _)| chance),
                    guests: sent.map(|sent| sizes[sent]),
                    averages: fronts.map(|(_, sum)| sum),
                };
                if best.is_none_or(|best| outlook.is_safer_than(&best)) {
                    best = Some(outlook);
                }
            }
        }
        best.unwrap_or_default()
    }

    /// Returns a front's chance and average with each of these rising numbers of lent fighters added.
    fn reinforced(&self, siege: &Siege, front: Front, sizes: &[usize]) -> Vec<(f64, f64)> {
        let mut troop = self.troops[front].clone();
        let mut judged = Vec::new();
        for size in sizes {
            let missing = self.troops[front].size() + size - troop.size();
            if missing > 0 {
                troop.add(siege.plan.rule, front, siege.lent_fighter(front), missing);
            }
            judged.push((troop.chance(&siege.plan, front), troop.average()));
        }
        judged
    }

    /// Returns the front that most needs the next raider, given that all who are expected will come.
    pub fn best_front(&self, siege: &Siege) -> Front {
        let to_come = siege.plan.turnout.saturating_sub(self.size()).max(1) + siege.plan.guests();
        let wanted = self.with_the_best_spread_of(siege, to_come).guests;
        siege
            .plan
            .rule
            .open_fronts()
            .min_by_key(|&front| Reverse(wanted[front]))
            .unwrap_or(Front::Gate)
    }

    /// The scout goes ahead of the largest group, for which the news matters most.
    pub fn front_to_scout(&self, siege: &Siege) -> Front {
        if self.size() == 0 {
            return self.best_front(siege);
        }
        let members = self.members();
        Front::ALL.into_iter().min_by_key(|&front| Reverse(members[front])).unwrap_or(Front::Gate)
    }
}

impl Outlook {
    pub fn win(&self) -> f64 {
        self.rule.win(self.chances)
    }

    pub fn win_in_millionths(&self) -> u32 {
        to_millionths(self.win())
    }

    pub fn all_three(&self) -> f64 {
        self.chances.iter().product()
    }

    fn is_safer_than(&self, other: &Self) -> bool {
        (self.win(), self.all_three()) > (other.win(), other.all_three())
    }
}
