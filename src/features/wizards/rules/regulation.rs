//! Regulation wizards all spend the same number of points, so a good build comes from a good choice
//! and not from wealth.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::OnceLock;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::odds::Odds;
use super::wizard::{Spell, Wizard};
use crate::dice::Dice;
use crate::keyword::Keyword;
use crate::words::Name;

const POINTS: u32 = 45;
const POINTS_AN_ATTACK: u32 = 3;
pub const ATTACKS: RangeInclusive<u32> = 2..=12;
const BUILDS: usize = 165;
/// Everyone knows this many styles from the start. Each of the others is taught by a rival.
const COMMON_STYLES: usize = 4;

/// A spell book. There is one for each way to share 8 power among four spells.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    Steady,
    Mixed,
    Split,
    Wild,
    Ripple,
    Tide,
    Twin,
    Ladder,
    Ember,
    Spiral,
    Hammer,
    Sting,
    Ambush,
    Thunder,
    Comet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub attack: u32,
    pub style: Style,
}

impl Keyword for Style {}

impl Style {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// Returns the styles that every player knows from the start.
    pub fn common() -> &'static [Self] {
        Self::known_after(0)
    }

    /// Returns the styles of a player who has beaten this many rivals.
    pub fn known_after(rivals: usize) -> &'static [Self] {
        &Self::ALL[..(COMMON_STYLES + rivals).min(Self::ALL.len())]
    }

    /// Rivals are counted from 0. The last one has no book to teach.
    pub fn taught_by(rival: usize) -> Option<Self> {
        Self::ALL.get(COMMON_STYLES + rival).copied()
    }

    pub fn powers(self) -> [u32; 4] {
        match self {
            Self::Steady => [2, 2, 2, 2],
            Self::Mixed => [0, 1, 3, 4],
            Self::Split => [0, 0, 4, 4],
            Self::Wild => [0, 0, 0, 8],
            Self::Ripple => [1, 2, 2, 3],
            Self::Tide => [0, 2, 3, 3],
            Self::Twin => [1, 1, 3, 3],
            Self::Ladder => [0, 2, 2, 4],
            Self::Ember => [1, 1, 2, 4],
            Self::Spiral => [0, 1, 2, 5],
            Self::Hammer => [0, 0, 3, 5],
            Self::Sting => [1, 1, 1, 5],
            Self::Ambush => [0, 1, 1, 6],
            Self::Thunder => [0, 0, 2, 6],
            Self::Comet => [0, 0, 1, 7],
        }
    }

    /// Returns the spells from the weakest to the strongest.
    fn spells(self) -> [&'static str; 4] {
        match self {
            Self::Steady | Self::Mixed | Self::Split | Self::Wild => {
                ["Rictusempra", "Impedimenta", "Bombarda", "Confringo"]
            }
            Self::Ripple => ["Guttula", "Undula", "Rivulus", "Aspergo"],
            Self::Tide => ["Refluo", "Spumo", "Fluctus", "Inundo"],
            Self::Twin => ["Gemello", "Gemella", "Duplico", "Duplica"],
            Self::Ladder => ["Gradus", "Scando", "Ascendo", "Culmen"],
            Self::Ember => ["Fumus", "Favilla", "Scintilla", "Ardeo"],
            Self::Spiral => ["Gyrus", "Voluta", "Turbo", "Vortex"],
            Self::Hammer => ["Tinnio", "Pulso", "Malleus", "Incus"],
            Self::Sting => ["Bombito", "Susurro", "Mellis", "Aculeus"],
            Self::Ambush => ["Lateo", "Umbra", "Repo", "Insidior"],
            Self::Thunder => ["Nubes", "Murmuro", "Tonitrus", "Fulmen"],
            Self::Comet => ["Pulvis", "Nebula", "Stellula", "Cometa"],
        }
    }
}

impl Build {
    pub fn all_in(styles: &[Style]) -> Vec<Self> {
        ATTACKS.flat_map(|attack| styles.iter().map(move |&style| Self { attack, style })).collect()
    }

    /// Returns the builds that need no rival's book.
    pub fn common() -> Vec<Self> {
        Self::all_in(Style::common())
    }

    /// Reads a build from a button. Returns `None` unless it is a build in one of these styles.
    pub fn among(known: &[Style], text: &str) -> Option<Self> {
        text.parse().ok().filter(|build: &Self| known.contains(&build.style))
    }

    pub fn random(dice: &mut impl Dice) -> Self {
        let builds = Self::common();
        builds[dice.index(builds.len())]
    }

    /// Returns the candidate with the best chance against this build.
    pub fn counter_among(self, candidates: impl IntoIterator<Item = Self>) -> Self {
        let best = candidates
            .into_iter()
            .max_by(|a, b| a.chance_against(self).total_cmp(&b.chance_against(self)));
        best.unwrap_or(self)
    }

    /// Returns the build that a wizard was made from, if any.
    pub fn of(wizard: &Wizard) -> Option<Self> {
        let has_its_powers =
            |style: &&Style| wizard.spells.iter().map(|spell| spell.power).eq(style.powers());
        let style = *Style::ALL.iter().find(has_its_powers)?;
        ATTACKS.contains(&wizard.attack).then_some(Self { attack: wizard.attack, style })
    }

    pub fn health(self) -> u32 {
        POINTS - POINTS_AN_ATTACK * self.attack
    }

    pub fn wizard(self, name: &Name) -> Wizard {
        let spell = |(name, power)| Spell { name: Name::fitted(name), power };
        let spells = self.style.spells().into_iter().zip(self.style.powers()).map(spell).collect();
        let color = Name::fitted(["blue", "violet", "orange", "gold"][self.style as usize % 4]);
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
    fn each_of_the_165_builds_spends_45_points_and_no_two_books_are_alike() {
        assert_eq!(Build::all_in(Style::ALL).len(), BUILDS);
        for build in Build::all_in(Style::ALL) {
            assert_eq!(
                (build.health() + 3 * build.attack, build.style.powers().iter().sum()),
                (45, 8)
            );
            assert_eq!(build.to_string().parse::<Build>().unwrap(), build);
        }
        let books: std::collections::BTreeSet<_> =
            Style::ALL.iter().map(|style| style.powers()).collect();
        assert!(books.len() == 15 && books.iter().all(|powers| powers.is_sorted()));
    }

    #[test]
    fn each_common_build_has_a_common_counter_that_holds_it_to_22_percent() {
        for build in Build::common() {
            let worst = build.chance_against(build.counter_among(Build::common()));
            assert!(worst < 0.225, "{build}: {worst}");
        }
    }
}
