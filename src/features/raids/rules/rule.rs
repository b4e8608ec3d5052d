//! The one rule with which each villain changes the best plan.

use serde::{Deserialize, Serialize};

use crate::features::shared::contests::fronts::Front;

/// Unless a rule says otherwise, any two fronts win the raid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// No villain has this rule, but stored raids may.
    #[default]
    Plain,
    AnyOne,
    AllThree,
    /// This front must be one of the two that fall.
    Needs(Front),
    /// This front is enough on its own.
    CountsDouble(Front),
    Closed(Front),
    /// Only this many warriors get to the giant, the strongest first.
    NarrowGate(usize),
    /// The giant is half as strong against this many warriors or more.
    Huddle(usize),
    /// Only the strongest Pokémon of each type strikes with its full force.
    NoRepeats,
}

/// Says how much of a fighter's blow counts for their front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    #[default]
    Full,
    Half,
    ShutOut,
}

impl Force {
    pub fn of(self, amount: u32) -> u32 {
        match self {
            Self::Full => amount,
            Self::Half => amount / 2,
            Self::ShutOut => 0,
        }
    }
}

impl Rule {
    /// Returns the chance to win, given the chance to take each front.
    pub fn win(self, chances: [f64; 3]) -> f64 {
        let [gate, beast, tower] = chances;
        let others = |front: Front| [1, 2].map(|next| chances[(front as usize + next) % 3]);
        let either = |[first, second]: [f64; 2]| first + second - first * second;
        let both = |[first, second]: [f64; 2]| first * second;
        match self {
            Self::AnyOne => either([gate, either([beast, tower])]),
            Self::AllThree => gate * beast * tower,
            Self::Needs(front) => both([chances[front], either(others(front))]),
            Self::CountsDouble(front) => either([chances[front], both(others(front))]),
            Self::Closed(front) => both(others(front)),
            Self::Plain | Self::NarrowGate(_) | Self::Huddle(_) | Self::NoRepeats => {
                gate * beast + gate * tower + beast * tower - 2.0 * (gate * beast * tower)
            }
        }
    }

    pub fn is_won(self, taken: [bool; 3]) -> bool {
        self.win(taken.map(f64::from)) > 0.5
    }

    pub fn open_fronts(self) -> impl Iterator<Item = Front> {
        Front::ALL.into_iter().filter(move |&front| self != Self::Closed(front))
    }

    /// Returns what is left of a front's need against so many fighters.
    pub fn need(self, front: Front, need: u32, fighters: usize) -> u32 {
        match self {
            Self::Huddle(enough) if front == Front::Gate && fighters >= enough => need.div_ceil(2),
            _ => need,
        }
    }

    /// Returns whether a fighter's force at this front depends on who else is there.
    pub fn compares_fighters_at(self, front: Front) -> bool {
        matches!(
            (self, front),
            (Self::NarrowGate(_), Front::Gate) | (Self::NoRepeats, Front::Beast)
        )
    }

    /// Returns the force of each of a front's fighters, who are given by their builds and by what they
    /// add on average. Between equals, the earlier one is preferred.
    pub fn forces(self, front: Front, fighters: &[(&str, f64)]) -> Vec<Force> {
        let mut forces = vec![Force::Full; fighters.len()];
        let mut strongest_first: Vec<usize> = (0..fighters.len()).collect();
        strongest_first.sort_by(|&a, &b| fighters[b].1.total_cmp(&fighters[a].1));
        let mut types_seen: Vec<&str> = Vec::new();
        for (rank, place) in strongest_first.into_iter().enumerate() {
            match (self, front) {
                (Self::NarrowGate(room), Front::Gate) if rank >= room => {
                    forces[place] = Force::ShutOut
                }
                (Self::NoRepeats, Front::Beast) => {
                    let its_type = type_in(fighters[place].0);
                    if types_seen.contains(&its_type) {
                        forces[place] = Force::Half;
                    } else {
                        types_seen.push(its_type);
                    }
                }
                _ => {}
            }
        }
        forces
    }
}

/// At the beast, a build begins with its type.
pub fn type_in(build: &str) -> &str {
    build.split('.').next().unwrap_or(build)
}

#[cfg(test)]
mod tests {
    use super::Force::{Full, Half, ShutOut};
    use super::*;
    use crate::features::shared::contests::fronts::Front::{Beast, Gate, Tower};

    #[test]
    fn each_rule_is_won_by_the_fronts_that_it_names() {
        let winning = |rule: Rule| {
            let all = ["", "G", "B", "T", "GB", "GT", "BT", "GBT"].into_iter();
            let wins =
                |taken: &&str| rule.is_won(['G', 'B', 'T'].map(|front| taken.contains(front)));
            all.filter(wins).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(winning(Rule::AnyOne), "G B T GB GT BT GBT");
        assert_eq!(winning(Rule::AllThree), "GBT");
        assert_eq!(winning(Rule::Needs(Tower)), "GT BT GBT");
        assert_eq!(winning(Rule::CountsDouble(Beast)), "B GB GT BT GBT");
        assert_eq!(winning(Rule::Closed(Gate)), "BT GBT");
        assert_eq!(winning(Rule::NoRepeats), "GB GT BT GBT");
    }

    #[test]
    fn the_strongest_keep_their_force() {
        let warriors = [("25", 25.0), ("45", 45.0), ("25", 25.0)];
        assert_eq!(Rule::NarrowGate(2).forces(Gate, &warriors), [Full, Full, ShutOut]);
        let beasts = [("Fire.even", 9.0), ("Water.even", 5.0), ("Fire.fierce", 11.0)];
        assert_eq!(Rule::NoRepeats.forces(Beast, &beasts), [Half, Full, Full]);
        assert_eq!([1, 2].map(|warriors| Rule::Huddle(2).need(Gate, 41, warriors)), [41, 21]);
    }
}
