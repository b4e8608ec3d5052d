//! The stats that battles and wars count, and the titles, quests and points that they earn.

use crate::features::shared::progress::rewards::Course::Warriors;
use crate::features::shared::progress::rewards::{Quest, Title, Victory};
use crate::features::shared::progress::stats::Stat;
use crate::words::t;

/// The player fought in the arena, in a battle against a member, or in a war.
pub const CLASH: Stat = Stat("clash");
pub const BATTLE_WON: Stat = Stat("battle_won");
pub const CLOSE_CALL: Stat = Stat("close_call");
pub const WAR_FOUGHT: Stat = Stat("war");
pub const WAR_WON: Stat = Stat("war_won");

pub const TITLES: [Title; 5] = [
    Title::new("daredevil", CLOSE_CALL, 50),
    Title::new("gladiator", BATTLE_WON, 10),
    Title::new("ironclad", BATTLE_WON, 150),
    Title::new("captain", WAR_WON, 5),
    Title::new("warlord", WAR_WON, 100),
];

pub const QUESTS: [Quest; 4] = [
    Warriors.quest(&[CLASH], 1, "battle", || t!("quest-clash")),
    Warriors.quest(&[WAR_FOUGHT], 1, "war", || t!("quest-war")),
    Warriors.quest(&[CLASH], 1, "battle", || t!("quest-clash")),
    Warriors.quest(&[CLASH], 1, "battle", || t!("quest-clash")),
];

pub const VICTORIES: [Victory; 2] = [Victory(BATTLE_WON), Victory(WAR_WON)];
