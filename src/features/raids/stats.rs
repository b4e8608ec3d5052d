//! The stats that raids count, and the titles and cup points that they earn.

use crate::features::shared::progress::rewards::{Title, Victory};
use crate::features::shared::progress::stats::Stat;

pub const WON: Stat = Stat("raid_won");
pub const ALL_THREE: Stat = Stat("raid_all_three");
pub const CAMPAIGN_WON: Stat = Stat("campaign_won");

pub const TITLES: [Title; 3] = [
    Title::new("raider", WON, 3),
    Title::new("siegebreaker", ALL_THREE, 15),
    Title::new("liberator", CAMPAIGN_WON, 1),
];

pub const VICTORIES: [Victory; 1] = [Victory(WON)];
