//! The deeds that tournaments count, and the titles and cup points that they earn.

use crate::records::progress::deeds::Deed;
use crate::records::progress::rewards::{Feat, Title};
use crate::words::t;

pub const TOURNAMENT_WON: Deed = Deed("tournament_won");
pub const NIGHT_PLAYED: Deed = Deed("night_played");
pub const BEST_FORECAST: Deed = Deed("best_forecast");

const POINTS_FOR_PLAYING: i64 = 5;
const POINTS_FOR_WINNING: i64 = 25;

pub const FEAT: Feat = Feat {
    word: "night",
    name: || t!("night-name"),
    is_daily: false,
    rule: || t!("feat-night-rule", points = POINTS_FOR_PLAYING, most = POINTS_FOR_WINNING),
    points: |did| {
        let points = if did.has(TOURNAMENT_WON) { POINTS_FOR_WINNING } else { POINTS_FOR_PLAYING };
        did.has(NIGHT_PLAYED).then_some(points)
    },
};

pub const TITLES: [Title; 3] = [
    Title::new("oracle", BEST_FORECAST, 10),
    Title::new("champion", TOURNAMENT_WON, 1),
    Title::new("legend", TOURNAMENT_WON, 25),
];
