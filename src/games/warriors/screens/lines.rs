//! The lines that the rulebook prescribes, for screens and scripts alike.

use crate::chat::{Text, own, text};
use crate::games::warriors::rules::Verdict;

pub fn battle(names: &[Text; 2], verdict: Verdict) -> [Text; 2] {
    let [first, second] = names;
    let outcome = match verdict {
        Verdict::BothDead => "Oh, NO! They're both dead! Yuck!".into(),
        Verdict::OneDead { living } => text!["He's dead, ", &names[living % 2]],
        Verdict::Annihilation => {
            text!["Mutual Annihilation: ", first, " and ", second, " die at each other's hands"]
        }
        Verdict::Defeat { winner } => {
            text![&names[winner % 2], " defeats ", &names[1 - winner % 2]]
        }
    };
    [text![first, " battles ", second], outcome]
}

pub fn head_count(warriors: usize) -> Text {
    text!["There are: ", warriors, " warriors"]
}

pub fn status(name: Text, weapon: Option<Text>, strength: u128) -> Text {
    match weapon {
        Some(weapon) => text!["Warrior: ", name, ", weapon: ", weapon, ", ", own(strength)],
        None => text!["Warrior: ", name, ", strength: ", own(strength)],
    }
}
