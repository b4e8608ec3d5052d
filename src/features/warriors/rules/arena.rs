use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Warrior;
use crate::dice::Dice;
use crate::keyword::Keyword;
use crate::words::Name;

const HINT_WIDTH: u32 = 10;
/// A challenger's look is true this often, and otherwise picked at random.
const HONEST_PERCENT: u32 = 75;
pub const CLOSEST_WIN: u32 = 2;
pub const CLOSE_WIN: u32 = 4;

const NAMES: [&str; 12] = [
    "Brann", "Cadoc", "Dagmar", "Egil", "Freya", "Gorm", "Hilde", "Ivar", "Runa", "Sten", "Tove",
    "Ulf",
];
const EPITHETS: [&str; 8] = [
    "the Grim",
    "the Unwashed",
    "Ironjaw",
    "the Polite",
    "Two-Axes",
    "the Late",
    "Oxback",
    "the Loud",
];
const WEAPONS: [&str; 10] = [
    "Widow's Tooth",
    "Skullringer",
    "Old Faithful",
    "Frostbite",
    "Last Word",
    "Gatecrasher",
    "Second Opinion",
    "Thornbiter",
    "Doorknocker",
    "Lullaby",
];

/// Recruits and challengers take their names from separate lists, so that the two warriors in an
/// arena battle never share a name.
const RECRUITS: [&str; 12] = [
    "Astrid", "Bjorn", "Corin", "Edda", "Finn", "Greta", "Hakon", "Inga", "Leif", "Maren", "Orla",
    "Sigrid",
];
const RECRUITS_WEAPONS: [&str; 10] = [
    "Dawnbreaker",
    "Stubborn Edge",
    "Splinter",
    "Hearthguard",
    "Plan B",
    "Stormcaller",
    "Ember",
    "Trusty",
    "Nightingale",
    "Fair Warning",
];

/// The arena's next opponent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenger {
    pub warrior: Warrior,
    /// Everyone may know that the challenger's strength lies between these two numbers.
    pub hint: [u32; 2],
    pub look: Option<Look>,
}

/// A look is how a challenger enters the arena. It usually gives away in which third of the hint's
/// range their strength lies.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Nervous,
    Calm,
    Fierce,
}

impl Keyword for Look {}

impl Look {
    pub const ALL: [Self; 3] = [Self::Nervous, Self::Calm, Self::Fierce];

    /// Returns how far a challenger's strength can be above the hint's lower number, if this look
    /// is true.
    fn reach(self) -> u32 {
        match self {
            Self::Nervous => 3,
            Self::Calm => 7,
            Self::Fierce => HINT_WIDTH,
        }
    }
}

/// Returns what the crowd pays for beating a challenger of that strength by that much.
pub fn prize(strength: u32, margin: u32) -> u32 {
    match margin {
        0 => 0,
        1..=CLOSEST_WIN => 2 * strength,
        _ if margin <= CLOSE_WIN => strength,
        _ => strength.div_ceil(2),
    }
}

impl Challenger {
    pub fn roll(dice: &mut impl Dice) -> Self {
        let least = dice.roll(3..=15);
        let above_the_least = dice.roll(0..=HINT_WIDTH);
        let strength = least + above_the_least;
        let true_look = Look::ALL.into_iter().find(|look| above_the_least <= look.reach());
        let look =
            if dice.chance(HONEST_PERCENT, 100) { true_look } else { Some(dice.pick(&Look::ALL)) };
        let name = Name::fitted(&format!("{} {}", dice.pick(&NAMES), dice.pick(&EPITHETS)));
        Self {
            warrior: Warrior::new(name, Name::fitted(dice.pick(&WEAPONS)), strength.into()),
            hint: [least, least + HINT_WIDTH],
            look,
        }
    }

    /// Returns the least strength that beats this challenger if they are as strong as that look
    /// says.
    pub fn strength_against(&self, look: Look) -> u32 {
        self.hint[0] + look.reach() + 1
    }

    /// Returns the strengths that can win. The last of them cannot lose.
    pub fn strengths_worth_forging(&self) -> RangeInclusive<u32> {
        self.hint[0] + 1..=self.hint[1] + 1
    }

    /// Rolls a strength that will probably beat this challenger and that onlookers cannot work out.
    pub fn worthy_strength(&self, dice: &mut impl Dice) -> u32 {
        dice.roll(self.hint[1].saturating_sub(1)..=self.hint[1] + 6)
    }
}

impl Warrior {
    /// Returns the name to show, which is translated if the game made it up.
    pub fn shown_name(&self) -> Name {
        self.name.clone().ours_if(is_named_by_us(self))
    }

    pub fn shown_weapon(&self) -> Name {
        self.weapon_name().clone().ours_if(is_named_by_us(self))
    }
}

/// Returns whether the game has named the warrior and the weapon, as it does for challengers and
/// recruits. Older releases did not store `is_typed`, so the names are also checked against the
/// game's lists.
fn is_named_by_us(warrior: &Warrior) -> bool {
    let name = warrior.name.as_str();
    let is_a_challenger = name
        .split_once(' ')
        .is_some_and(|(first, epithet)| NAMES.contains(&first) && EPITHETS.contains(&epithet));
    let is_a_recruit = RECRUITS.iter().any(|recruit| name.starts_with(recruit))
        && RECRUITS_WEAPONS.contains(&warrior.weapon_name().as_str());
    !warrior.is_typed && (is_a_challenger || is_a_recruit)
}

/// Makes a warrior with a random name and weapon, for a player who did not choose them.
pub fn recruit(strength: u32, is_taken: impl Fn(&str) -> bool, dice: &mut impl Dice) -> Warrior {
    let name = Name::fitted(dice.pick(&RECRUITS)).unused(is_taken);
    Warrior::new(name, Name::fitted(dice.pick(&RECRUITS_WEAPONS)), strength.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{ChaCha, Seed};

    #[test]
    fn no_recruit_shares_a_name_or_a_weapon_with_a_challenger() {
        assert!(RECRUITS.iter().all(|name| !NAMES.contains(name)));
        assert!(RECRUITS_WEAPONS.iter().all(|weapon| !WEAPONS.contains(weapon)));
    }

    #[test]
    fn the_hint_is_true_and_a_closer_win_pays_more() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        for Challenger { warrior, hint, .. } in (0..1000).map(|_| Challenger::roll(&mut dice)) {
            assert!((hint[0]..=hint[1]).contains(&(warrior.strength() as u32)));
        }
        assert_eq!([0, 1, 2, 3, 4, 5].map(|margin| prize(9, margin)), [0, 18, 18, 9, 9, 5]);
    }

    /// Returns the coins that 100 steel earns, and the share of fights won.
    fn takings(forge: impl Fn(&Challenger) -> u32) -> (f64, f64) {
        let mut dice = ChaCha::new(Seed::from_number(1));
        let mut coins = 0;
        let mut steel = 0;
        let mut wins = 0;
        for challenger in (0..20_000).map(|_| Challenger::roll(&mut dice)) {
            let mine = forge(&challenger);
            let theirs = challenger.warrior.strength() as u32;
            coins += prize(theirs, mine.saturating_sub(theirs));
            // What is left of the winner's weapon is melted down.
            steel += mine.min(theirs);
            wins += u32::from(mine > theirs);
        }
        (100.0 * f64::from(coins) / f64::from(steel), f64::from(wins) / 20_000.0)
    }

    #[test]
    fn simulation_shows_that_reading_the_challenger_earns_30_percent_more_than_playing_safe() {
        let safe = takings(|challenger| challenger.strength_against(Look::Fierce));
        let reckless = takings(|challenger| challenger.strength_against(Look::Nervous));
        let thinking = takings(|challenger| challenger.strength_against(challenger.look.unwrap()));
        println!(
            "coins for 100 steel, and wins: safe {safe:.2?}, reckless {reckless:.2?}, \
             thinking {thinking:.2?}"
        );
        assert!(thinking.0 >= 1.3 * safe.0 && thinking.0 >= 1.3 * reckless.0);
        assert_eq!(safe.1, 1.0);
    }
}
