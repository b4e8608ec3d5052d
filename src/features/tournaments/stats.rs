//! The stats that tournaments count, and the titles and cup points that they earn.

use crate::features::shared::progress::rewards::{CupRule, Title};
use crate::features::shared::progress::stats::Stat;
use crate::words::t;

pub const TOURNAMENT_WON: Stat = Stat("tournament_won");
pub const NIGHT_PLAYED: Stat = Stat("night_played");
pub const BEST_FORECAST: Stat = Stat("best_forecast");

const POINTS_FOR_PLAYING: i64 = 5;
const POINTS_FOR_WINNING: i64 = 25;

pub const CUP_RULE: CupRule = CupRule {
    word: "night",
    name: || t!("night-name"),
    is_daily: false,
    is_limited: true,
    rule: || t!("cup-for-night-rule", points = POINTS_FOR_PLAYING, most = POINTS_FOR_WINNING),
    points: |event| {
        let points =
            if event.has(TOURNAMENT_WON) { POINTS_FOR_WINNING } else { POINTS_FOR_PLAYING };
        event.has(NIGHT_PLAYED).then_some(points)
    },
};

pub const TITLES: [Title; 3] = [
    Title::new("oracle", BEST_FORECAST, 10),
    Title::new("champion", TOURNAMENT_WON, 1),
    Title::new("legend", TOURNAMENT_WON, 25),
];
