//! The stats that duels and the puzzle count, and the titles, quests and points that they earn.

use crate::features::shared::progress::rewards::Course::Wizards;
use crate::features::shared::progress::rewards::{CupRule, Quest, Title};
use crate::features::shared::progress::stats::{Stat, StatEvent};
use crate::words::t;

pub const DUEL: Stat = Stat("duel");
pub const DUEL_WON: Stat = Stat("duel_won");
pub const DUEL_LOST: Stat = Stat("duel_lost");
pub const UPSET: Stat = Stat("upset");
pub const RIVAL_BEATEN: Stat = Stat("rival_beaten");
pub const PUZZLE: Stat = Stat("puzzle");
pub const PERFECT_PUZZLE: Stat = Stat("perfect_puzzle");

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

pub const CUP_RULE: CupRule = CupRule {
    word: "duel",
    name: || t!("cup-for-duel"),
    is_daily: true,
    is_limited: true,
    rule: || t!("cup-for-duel-rule", points = MAX_POINTS),
    points,
};

fn points(event: &StatEvent) -> Option<i64> {
    if !event.has(DUEL) {
        return None;
    }
    let chance = event.chance?;
    Some(if event.has(DUEL_WON) { points_for_a_win(chance) } else { 0 })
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
        assert_eq!(points(&StatEvent::by(PlayerId(1)).count(DUEL).with_chance(0.5)), Some(0));
        assert_eq!(points(&StatEvent::by(PlayerId(1)).count(PUZZLE)), None);
    }

    #[test]
    fn no_chance_from_10_percent_up_is_worth_much_more_than_another() {
        for percent in 10..=100 {
            let chance = f64::from(percent) / 100.0;
            assert!((chance * points_for_a_win(chance) as f64 - 5.0).abs() < 0.5);
        }
    }
}
