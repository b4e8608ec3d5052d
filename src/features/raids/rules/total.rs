//! The exact odds of what a front's fighters add up to.

use crate::features::shared::contests::fronts::Odds;

/// Totals that are less likely than this are dropped, which keeps the list short for hundreds of
/// fighters. All of them together move a chance by less than a billionth.
const NEGLIGIBLE: f64 = 1e-14;

/// Holds the chance of each total, from the `lowest` one up.
#[derive(Clone)]
pub struct Total {
    lowest: u32,
    chances: Vec<f64>,
}

impl Default for Total {
    fn default() -> Self {
        Self { lowest: 0, chances: vec![1.0] }
    }
}

impl Total {
    pub fn add(&mut self, odds: &Odds) {
        let amounts = || odds.iter().map(|&(amount, _)| amount);
        let least = amounts().min().unwrap_or(0);
        let most = amounts().max().unwrap_or(0);
        let mut chances = vec![0.0; self.chances.len() + (most - least) as usize];
        for &(amount, chance) in odds {
            let shifted = &mut chances[(amount - least) as usize..];
            for (sum, before) in shifted.iter_mut().zip(&self.chances) {
                *sum += before * chance;
            }
        }

        let counts = |&chance: &f64| chance >= NEGLIGIBLE;
        let first = chances.iter().position(counts).unwrap_or(0);
        chances.truncate(chances.iter().rposition(counts).unwrap_or(0) + 1);
        chances.drain(..first);
        *self = Self { lowest: self.lowest + least + first as u32, chances };
    }

    pub fn average(&self) -> f64 {
        (self.lowest..).zip(&self.chances).map(|(total, chance)| f64::from(total) * chance).sum()
    }

    /// Returns the chance to reach a need that is drawn from this rising list.
    pub fn chance_to_reach(&self, needs: impl Iterator<Item = u32>) -> f64 {
        let all: f64 = self.chances.iter().sum();
        let mut totals = (self.lowest..).zip(&self.chances).peekable();
        let mut too_low: f64 = 0.0;
        let mut chances: Vec<f64> = Vec::new();
        for need in needs {
            while let Some((_, chance)) = totals.next_if(|&(total, _)| total < need) {
                too_low += chance;
            }
            chances.push(1.0 - too_low / all);
        }
        chances.iter().sum::<f64>() / chances.len() as f64
    }
}
