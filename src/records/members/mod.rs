//! Who the players are, and what they have chosen for themselves.

pub mod accounts;
pub mod preferences;

use crate::engine::Feature;
use crate::engine::extensions::Table;
use crate::engine::jobs::CLOCK_TICK;

pub fn feature() -> Feature {
    Feature::new("members")
        .with(Table::personal_where("players", "id = $1"))
        .with(Table::personal("memberships"))
        .with(Table::personal("preferences"))
        .with(Table::impersonal("departures"))
        .every(CLOCK_TICK, "prune.departures", accounts::forget_departures)
}
