//! The stats that duels and the puzzle count, and the titles, quests and points that they earn.

use crate::features::shared::progress::rewards::Course::Wizards;
use crate::features::shared::progress::rewards::{Quest, Title, Victory};
use crate::features::shared::progress::stats::Stat;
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
    Wizards.quest(&[DUEL], 1, "duel", || t!("quest-duel", times = 1_u32)),
    Wizards.quest(&[PUZZLE], 1, "puzzle", || t!("quest-puzzle")),
    Wizards.quest(&[DUEL_WON], 1, "duel", || t!("quest-duel-won")),
    Wizards.quest(&[PUZZLE], 1, "puzzle", || t!("quest-puzzle")),
    Wizards.quest(&[DUEL], 3, "duel", || t!("quest-duel", times = 3_u32)),
];

pub const VICTORIES: [Victory; 1] = [Victory(DUEL_WON)];
