//! The stats that battles and wars count, and the titles, quests and points that they earn.

use crate::features::shared::progress::rewards::Course::Warriors;
use crate::features::shared::progress::rewards::{CupRule, Quest, Title};
use crate::features::shared::progress::stats::Stat;
use crate::words::t;

/// The player fought in the arena, in a battle against a member, or in a war.
pub const CLASH: Stat = Stat("clash");
pub const BATTLE_WON: Stat = Stat("battle_won");
pub const CLOSE_CALL: Stat = Stat("close_call");
pub const WAR_FOUGHT: Stat = Stat("war");
pub const WAR_WON: Stat = Stat("war_won");

const POINTS_A_WIN: i64 = 10;

pub const TITLES: [Title; 5] = [
    Title::new("daredevil", CLOSE_CALL, 50),
    Title::new("gladiator", BATTLE_WON, 10),
    Title::new("ironclad", BATTLE_WON, 150),
    Title::new("captain", WAR_WON, 5),
    Title::new("warlord", WAR_WON, 100),
];

pub const QUESTS: [Quest; 4] = [
    Warriors.quest(CLASH, 1, "battle", || t!("quest-clash")),
    Warriors.quest(WAR_FOUGHT, 1, "war", || t!("quest-war")),
    Warriors.quest(BATTLE_WON, 1, "battle", || t!("quest-battle-won")),
    Warriors.quest(CLASH, 1, "battle", || t!("quest-clash")),
];

pub const CUP_RULE: CupRule = CupRule {
    word: "battle",
    name: || t!("cup-for-battle"),
    is_daily: true,
    is_limited: true,
    rule: || t!("cup-for-battle-rule", points = POINTS_A_WIN),
    points: |event| (event.has(BATTLE_WON) || event.has(WAR_WON)).then_some(POINTS_A_WIN),
};
