//! Regulation wizards all spend the same number of points, so a good build comes from a good choice
//! and not from wealth.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::OnceLock;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::odds::Odds;
use super::wizard::{Spell, Wizard};
use crate::keyword::Keyword;
use crate::words::Name;

const POINTS: u32 = 45;
const POINTS_AN_ATTACK: u32 = 3;
pub const ATTACKS: RangeInclusive<u32> = 2..=12;
const BUILDS: usize = 44;
const SPELLS: [&str; 4] = ["Rictusempra", "Impedimenta", "Bombarda", "Confringo"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    Steady,
    Mixed,
    Split,
    Wild,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub attack: u32,
    pub style: Style,
}

impl Keyword for Style {}

impl Style {
    pub const ALL: [Self; 4] = [Self::Steady, Self::Mixed, Self::Split, Self::Wild];

    pub fn powers(self) -> [u32; 4] {
        match self {
            Self::Steady => [2, 2, 2, 2],
            Self::Mixed => [0, 1, 3, 4],
            Self::Split => [0, 0, 4, 4],
            Self::Wild => [0, 0, 0, 8],
        }
    }
}

impl Build {
    pub fn all() -> Vec<Self> {
        ATTACKS.flat_map(|attack| Style::ALL.map(|style| Self { attack, style })).collect()
    }

    pub fn health(self) -> u32 {
        POINTS - POINTS_AN_ATTACK * self.attack
    }

    pub fn wizard(self, name: &Name) -> Wizard {
        let spell = |(name, power)| Spell { name: Name::fitted(name), power };
        let spells = SPELLS.into_iter().zip(self.style.powers()).map(spell).collect();
        let color = Name::fitted(["blue", "violet", "orange", "gold"][self.style as usize]);
        Wizard { name: name.clone(), color, max_health: self.health(), attack: self.attack, spells }
    }

    pub fn chance_against(self, other: Self) -> f64 {
        if self.index() > other.index() {
            return 1.0 - other.chance_against(self);
        }
        let solve = || {
            let wizards = [self, other].map(|build| build.wizard(&Name::stored("")));
            Odds::solve(&wizards).at_start()
        };
        *self.solution(other).get_or_init(solve)
    }

    pub fn is_solved_against(self, other: Self) -> bool {
        self.solution(other).get().is_some()
    }

    /// A bracket of 64 players needs thousands of chances, so each pair of builds is solved once.
    fn solution(self, other: Self) -> &'static OnceLock<f64> {
        static SOLVED: [[OnceLock<f64>; BUILDS]; BUILDS] =
            [const { [const { OnceLock::new() }; BUILDS] }; BUILDS];
        &SOLVED[self.index().min(other.index())][self.index().max(other.index())]
    }

    fn index(self) -> usize {
        (self.attack - ATTACKS.start()) as usize * Style::ALL.len() + self.style as usize
    }
}

/// Writes the build in the form in which it is stored, such as `7.wild`.
impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.attack, self.style.word())
    }
}

impl FromStr for Build {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (attack, style) = text.split_once('.').unwrap_or_default();
        let build = Self { attack: attack.parse()?, style: style.parse()? };
        anyhow::ensure!(ATTACKS.contains(&build.attack), "{text} is no regulation wizard");
        Ok(build)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_44_builds_spends_45_points_and_has_a_counter_that_holds_it_to_22_percent() {
        assert_eq!(Build::all().len(), BUILDS);
        for build in Build::all() {
            assert_eq!(
                (build.health() + 3 * build.attack, build.style.powers().iter().sum()),
                (45, 8)
            );
            assert_eq!(build.to_string().parse::<Build>().unwrap(), build);
            let worst = Build::all()
                .into_iter()
                .map(|other| build.chance_against(other))
                .fold(1.0, f64::min);
            assert!(worst < 0.225, "{build}: {worst}");
        }
    }
}
