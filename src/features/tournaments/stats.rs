//! The stats that tournaments count, and the titles and cup points that they earn.

use crate::features::shared::progress::rewards::{Title, Victory};
use crate::features::shared::progress::stats::Stat;

pub const TOURNAMENT_WON: Stat = Stat("tournament_won");
pub const BEST_FORECAST: Stat = Stat("best_forecast");

pub const VICTORIES: [Victory; 1] = [Victory(TOURNAMENT_WON)];

pub const TITLES: [Title; 3] = [
    Title::new("oracle", BEST_FORECAST, 10),
    Title::new("champion", TOURNAMENT_WON, 1),
    Title::new("legend", TOURNAMENT_WON, 25),
];
