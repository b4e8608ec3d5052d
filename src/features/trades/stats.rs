//! The stat that trades count, and the title that it earns.

use crate::features::shared::progress::rewards::Title;
use crate::features::shared::progress::stats::Stat;

pub const TRADED: Stat = Stat("traded");

pub const TITLES: [Title; 1] = [Title::new("trader", TRADED, 3)];
