//! The stats that raids count, and the titles, quest and cup points that they earn.

use crate::features::shared::progress::rewards::{Course, CupRule, Quest, Title};
use crate::features::shared::progress::stats::Stat;
use crate::words::t;

pub const JOINED: Stat = Stat("raid_joined");
pub const WON: Stat = Stat("raid_won");
pub const ALL_THREE: Stat = Stat("raid_all_three");
pub const CAMPAIGN_WON: Stat = Stat("campaign_won");

const POINTS_A_WIN: i64 = 15;
const POINTS_FOR_ALL_THREE: i64 = 25;

pub const TITLES: [Title; 3] = [
    Title::new("raider", WON, 3),
    Title::new("siegebreaker", ALL_THREE, 15),
    Title::new("liberator", CAMPAIGN_WON, 1),
];

pub const QUEST: Quest = Course::Together.quest(JOINED, 1, "raid", || t!("quest-raid"));

pub const CUP_RULE: CupRule = CupRule {
    word: "raid",
    name: || t!("raids-name"),
    is_daily: false,
    is_limited: true,
    rule: || t!("cup-for-raid-rule", points = POINTS_A_WIN, most = POINTS_FOR_ALL_THREE),
    points: |event| {
        let points = if event.has(ALL_THREE) { POINTS_FOR_ALL_THREE } else { POINTS_A_WIN };
        event.has(WON).then_some(points)
    },
};
