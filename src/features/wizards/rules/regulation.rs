//! Regulation wizards all spend the same number of points, so a good build comes from a good choice
//! and not from wealth.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::OnceLock;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::odds::Odds;
use super::spells::{COMMON_STYLES_SPELLS, stored_name};
use super::{Spell, Wizard};
use crate::dice::Dice;
use crate::keyword::Keyword;
use crate::words::Name;

const POINTS: u32 = 45;
const POINTS_AN_ATTACK: u32 = 3;
pub const ATTACKS: RangeInclusive<u32> = 2..=12;
const BUILDS: usize = 165;
/// Everyone knows this many styles from the start. Each of the others is taught by a rival.
const COMMON_STYLES: usize = 4;

const AVERAGE_POWER: u32 = 2;
/// These builds, drawn with these percentages, come close to the best mixed strategy.
const SOUND: [(u32, Style, u32); 9] = [
    (8, Style::Wild, 17),
    (5, Style::Wild, 15),
    (9, Style::Mixed, 13),
    (10, Style::Wild, 13),
    (6, Style::Mixed, 11),
    (7, Style::Wild, 9),
    (4, Style::Wild, 9),
    (10, Style::Steady, 9),
    (9, Style::Wild, 4),
];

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
                COMMON_STYLES_SPELLS.map(stored_name)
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

    /// Draws a build that cannot be predicted, and that no opponent's choice beats by much on average.
    pub fn sound(dice: &mut impl Dice) -> Self {
        let mut ticket = dice.roll(1..=100);
        for (attack, style, percent) in SOUND {
            if ticket <= percent {
                return Self { attack, style };
            }
            ticket -= percent;
        }
        Self { attack: SOUND[0].0, style: SOUND[0].1 }
    }

    /// Returns about how many hits this build needs to win against the other.
    pub fn hits_to_beat(self, other: Self) -> u32 {
        other.health().div_ceil(self.attack + AVERAGE_POWER)
    }

    /// Returns the candidate with the best chance against this build.
    pub fn counter_among(self, candidates: impl IntoIterator<Item = Self>) -> Self {
        let best = candidates
            .into_iter()
            .max_by(|a, b| a.chance_against(self).total_cmp(&b.chance_against(self)));
        best.unwrap_or(self)
    }

    pub fn health(self) -> u32 {
        POINTS - POINTS_AN_ATTACK * self.attack
    }

    pub fn wizard(self, name: &Name) -> Wizard {
        let spell = |(name, power)| Spell::given(name, power);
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
    use crate::dice::Scripted;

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
    fn a_member_who_only_joins_wins_45_percent_against_the_best_answer_and_never_faces_another_at_0()
     {
        let mut dice = Scripted::new(&(1..=100).collect::<Vec<u32>>());
        let drawn: Vec<Build> = (0..100).map(|_| Build::sound(&mut dice)).collect();
        let average = |other: Build| {
            drawn.iter().map(|build| build.chance_against(other)).sum::<f64>() / 100.0
        };
        let worst = Build::all_in(Style::ALL).into_iter().map(average).fold(1.0, f64::min);
        println!("a sound build wins {worst:.3} against the best answer");
        assert!(worst >= 0.45);
        assert!(drawn.iter().all(|a| drawn.iter().all(|&b| a.chance_against(b) >= 0.05)));
    }

    #[test]
    fn each_common_build_has_a_common_counter_that_holds_it_to_22_percent() {
        for build in Build::common() {
            let worst = build.chance_against(build.counter_among(Build::common()));
            assert!(worst < 0.225, "{build}: {worst}");
        }
    }
}
