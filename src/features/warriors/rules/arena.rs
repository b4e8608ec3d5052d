use serde::{Deserialize, Serialize};

use super::Warrior;
use crate::dice::Dice;
use crate::words::Name;

const HINT_WIDTH: u32 = 10;
const PRIZE_BLUR: u32 = 2;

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
    /// The prize is only close to the challenger's strength, because an exact prize would reveal
    /// how much strength the winner's weapon lost.
    pub prize: u32,
}

impl Challenger {
    pub fn roll(dice: &mut impl Dice) -> Self {
        let least = dice.roll(3..=15);
        let strength = least + dice.roll(0..=HINT_WIDTH);
        let name = Name::fitted(&format!("{} {}", dice.pick(&NAMES), dice.pick(&EPITHETS)));
        Self {
            warrior: Warrior::new(name, Name::fitted(dice.pick(&WEAPONS)), strength.into()),
            hint: [least, least + HINT_WIDTH],
            prize: dice.roll(strength - PRIZE_BLUR..=strength + PRIZE_BLUR),
        }
    }

    /// Rolls a strength that will probably beat this challenger and that onlookers cannot work out.
    pub fn worthy_strength(&self, dice: &mut impl Dice) -> u32 {
        dice.roll(self.hint[1].saturating_sub(1)..=self.hint[1] + 6)
    }
}

/// Returns whether the game has named the warrior and the weapon, as it does for challengers and recruits.
/// A warrior from a release that did not note what was typed is told by those names.
pub fn is_named_by_us(warrior: &Warrior) -> bool {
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
    fn the_hint_is_true_and_the_prize_is_about_his_strength() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        for Challenger { warrior, hint, prize } in (0..1000).map(|_| Challenger::roll(&mut dice)) {
            let strength = warrior.strength() as u32;
            assert!((hint[0]..=hint[1]).contains(&strength));
            assert!(prize.abs_diff(strength) <= 2);
            assert!(prize > 0);
        }
    }
}
