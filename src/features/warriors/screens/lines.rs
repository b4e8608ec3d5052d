//! The lines that the rulebook prescribes, for screens and scripts alike.

use crate::features::warriors::rules::Verdict;
use crate::words::{Text, own, t};

pub fn battle(names: &[Text; 2], verdict: Verdict) -> [Text; 2] {
    let [first, second] = names;
    let outcome = match verdict {
        Verdict::BothDead => t!("battle-both-dead"),
        Verdict::OneDead { living } => t!("battle-one-dead", name = &names[living]),
        Verdict::Annihilation => t!("battle-annihilation", first, second),
        Verdict::Defeat { winner } => {
            t!("battle-defeat", winner = &names[winner], loser = &names[winner.other()])
        }
    };
    [t!("battle-opening", first, second), outcome]
}

pub fn head_count(count: usize) -> Text {
    t!("warrior-head-count", count = own(count))
}

pub fn status(name: Text, weapon: Option<Text>, strength: u128) -> Text {
    match weapon {
        Some(weapon) => t!("warrior-status", name, weapon, strength = own(strength)),
        None => t!("warrior-status-unarmed", name, strength = own(strength)),
    }
}
