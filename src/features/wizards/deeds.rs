//! The deeds that duels and the puzzle count, and the titles, quests and points that they earn.

use crate::records::progress::deeds::{Deed, Did};
use crate::records::progress::rewards::Course::Wizards;
use crate::records::progress::rewards::{Feat, Quest, Title};
use crate::words::t;

pub const DUEL: Deed = Deed("duel");
pub const DUEL_WON: Deed = Deed("duel_won");
pub const DUEL_LOST: Deed = Deed("duel_lost");
pub const UPSET: Deed = Deed("upset");
pub const RIVAL_BEATEN: Deed = Deed("rival_beaten");
pub const PUZZLE: Deed = Deed("puzzle");
pub const PERFECT_PUZZLE: Deed = Deed("perfect_puzzle");

/// A win from a smaller chance than this is an upset.
pub const UPSET_CHANCE: f64 = 0.25;
const EXPECTED_POINTS: f64 = 5.0;
const MAX_POINTS: i64 = 50;

pub const TITLES: [Title; 10] = [
    Title::new("duelist", DUEL_WON, 5),
    Title::new("spellslinger", DUEL_WON, 100),
    Title::new("archmage", DUEL_WON, 1000),
    Title::new("underdog", UPSET, 1),
    Title::new("giantslayer", UPSET, 25),
    Title::new("grandmaster", RIVAL_BEATEN, 12),
    Title::new("nemesis", RIVAL_BEATEN, 72),
    Title::new("puzzler", PUZZLE, 7),
    Title::new("scholar", PUZZLE, 100),
    Title::new("seer", PERFECT_PUZZLE, 10),
];

pub const QUESTS: [Quest; 5] = [
    Wizards.quest(DUEL, 1, "duel", || t!("quest-duel", times = 1_u32)),
    Wizards.quest(PUZZLE, 1, "puzzle", || t!("quest-puzzle")),
    Wizards.quest(DUEL_WON, 1, "duel", || t!("quest-duel-won")),
    Wizards.quest(PUZZLE, 1, "puzzle", || t!("quest-puzzle")),
    Wizards.quest(DUEL, 3, "duel", || t!("quest-duel", times = 3_u32)),
];

pub const FEAT: Feat = Feat {
    word: "duel",
    name: || t!("feat-duel"),
    is_daily: true,
    rule: || t!("feat-duel-rule", points = MAX_POINTS),
    points,
};

fn points(did: &Did) -> Option<i64> {
    if !did.has(DUEL) {
        return None;
    }
    let chance = did.chance?;
    Some(if did.has(DUEL_WON) { points_for_a_win(chance) } else { 0 })
}

/// Every duel is worth about the same on average, so neither house has an edge.
fn points_for_a_win(chance: f64) -> i64 {
    ((EXPECTED_POINTS / chance).round() as i64).min(MAX_POINTS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::PlayerId;

    #[test]
    fn a_win_scores_five_over_its_chance_up_to_fifty_and_a_loss_nothing() {
        assert_eq!([1.0, 0.5, 0.2, 0.01, 0.0].map(points_for_a_win), [5, 10, 25, 50, 50]);
        assert_eq!(points(&Did::by(PlayerId(1)).deed(DUEL).with_chance(0.5)), Some(0));
        assert_eq!(points(&Did::by(PlayerId(1)).deed(PUZZLE)), None);
    }

    #[test]
    fn no_chance_from_10_percent_up_is_worth_much_more_than_another() {
        for percent in 10..=100 {
            let chance = f64::from(percent) / 100.0;
            assert!((chance * points_for_a_win(chance) as f64 - 5.0).abs() < 0.5);
        }
    }
}
