//! Coins, and all that moves them.

pub mod ledger;

use crate::engine::Feature;
use crate::engine::extensions::{Audit, Table};

const WRONG_PURSES: &str = "SELECT id FROM players
    WHERE coins <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE player_id = id)";

pub fn feature() -> Feature {
    Feature::new("economy")
        .with(Table { history: Some("at DESC"), ..Table::personal("ledger") })
        .with(Audit::Query("the purse differs from the ledger for player", WRONG_PURSES))
}
