//! The stats that more than one Pokémon feature uses. The adventure declares their rewards.

use crate::features::shared::progress::stats::Stat;

pub const CAUGHT: Stat = Stat("caught");
pub const SHINY: Stat = Stat("shiny");
pub const FULL_REGION: Stat = Stat("full_region");
pub const MATCH_PLAYED: Stat = Stat("match");
