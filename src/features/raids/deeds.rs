//! The deeds that raids count, and the titles, quest and cup points that they earn.

use crate::records::progress::deeds::Deed;
use crate::records::progress::rewards::{Course, Feat, Quest, Title};
use crate::words::t;

pub const JOINED: Deed = Deed("raid_joined");
pub const WON: Deed = Deed("raid_won");
pub const ALL_THREE: Deed = Deed("raid_all_three");
pub const CAMPAIGN_WON: Deed = Deed("campaign_won");

const POINTS_A_WIN: i64 = 15;
const POINTS_FOR_ALL_THREE: i64 = 25;

pub const TITLES: [Title; 3] = [
    Title::new("raider", WON, 3),
    Title::new("siegebreaker", ALL_THREE, 15),
    Title::new("liberator", CAMPAIGN_WON, 1),
];

pub const QUEST: Quest = Course::Together.quest(JOINED, 1, "raid", || t!("quest-raid"));

pub const FEAT: Feat = Feat {
    word: "raid",
    name: || t!("raids-name"),
    is_daily: false,
    rule: || t!("feat-raid-rule", points = POINTS_A_WIN, most = POINTS_FOR_ALL_THREE),
    points: |did| {
        let points = if did.has(ALL_THREE) { POINTS_FOR_ALL_THREE } else { POINTS_A_WIN };
        did.has(WON).then_some(points)
    },
};
