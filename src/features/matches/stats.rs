//! The stats that matches count, and the titles and cup points that they earn.

use crate::features::shared::progress::rewards::{Title, Victory};
use crate::features::shared::progress::stats::Stat;

pub const MATCH_WON: Stat = Stat("match_won");
pub const LEAGUE_RUNG: Stat = Stat("league_rung");

pub const TITLES: [Title; 2] =
    [Title::new("tactician", MATCH_WON, 25), Title::new("elite", LEAGUE_RUNG, 8)];

pub const VICTORIES: [Victory; 1] = [Victory(MATCH_WON)];
