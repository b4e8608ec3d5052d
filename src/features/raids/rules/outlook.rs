//! A party's exact chances against a keep whose needs are still sealed.

use super::plan::Siege;
use super::total::Total;
use super::{ALL_THREE_PRIZE, WIN_PRIZE};
use crate::features::shared::contests::fronts::{Front, Odds};

/// The members at each front, without the guests.
#[derive(Clone, Default)]
pub struct Party {
    totals: [Total; 3],
    pub members: [usize; 3],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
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
    pub fn add(&mut self, front: Front, odds: &Odds) {
        self.totals[front].add(odds);
        self.members[front] += 1;
    }

    pub fn with(&self, front: Front, odds: &Odds) -> Self {
        let mut party = self.clone();
        party.add(front, odds);
        party
    }

    pub fn size(&self) -> usize {
        self.members.iter().sum()
    }

    pub fn outlook(&self, siege: &Siege) -> Outlook {
        let all_guests = siege.plan.guests();
        let by_guests = Front::ALL.map(|front| self.with_guests(siege, front));
        let mut best: Option<Outlook> = None;
        for at_the_gate in 0..=all_guests {
            for at_the_beast in 0..=all_guests - at_the_gate {
                let guests = [at_the_gate, at_the_beast, all_guests - at_the_gate - at_the_beast];
                let fronts = Front::ALL.map(|front| by_guests[front][guests[front]]);
                let chances = fronts.map(|(chance, _)| chance);
                let outlook = Outlook { chances, guests, averages: fronts.map(|(_, sum)| sum) };
                if best.is_none_or(|best| outlook.is_safer_than(&best)) {
                    best = Some(outlook);
                }
            }
        }
        best.unwrap_or_default()
    }

    /// Returns a front's chance and average with no guest, with one guest, and so on.
    fn with_guests(&self, siege: &Siege, front: Front) -> Vec<(f64, f64)> {
        let judge = |total: &Total| {
            (total.chance_to_reach(siege.plan.possible_needs(front)), total.average())
        };
        let mut total = self.totals[front].clone();
        let mut judged = vec![judge(&total)];
        for _ in 0..siege.plan.guests() {
            total.add(&siege.lent_odds[front]);
            judged.push(judge(&total));
        }
        judged
    }

    /// Returns the front at which one more lent fighter is worth the most.
    pub fn best_front(&self, siege: &Siege) -> Front {
        let worth = Front::ALL.map(|front| {
            let outlook = self.with(front, &siege.lent_odds[front]).outlook(siege);
            // While no single raider can make a win possible, any front's own chance is a start.
            outlook.expected_prize() + outlook.chances.iter().sum::<f64>()
        });
        let best = Front::ALL.into_iter().rev().max_by(|&a, &b| worth[a].total_cmp(&worth[b]));
        best.unwrap_or(Front::Gate)
    }
}

impl Outlook {
    /// Returns the chance to take at least two fronts.
    pub fn win(&self) -> f64 {
        let [gate, beast, tower] = self.chances;
        gate * beast + gate * tower + beast * tower - 2.0 * self.all_three()
    }

    pub fn win_in_millionths(&self) -> u32 {
        to_millionths(self.win())
    }

    pub fn all_three(&self) -> f64 {
        self.chances.iter().product()
    }

    pub fn expected_prize(&self) -> f64 {
        WIN_PRIZE as f64 * self.win() + (ALL_THREE_PRIZE - WIN_PRIZE) as f64 * self.all_three()
    }

    fn is_safer_than(&self, other: &Self) -> bool {
        (self.win(), self.all_three()) > (other.win(), other.all_three())
    }
}
