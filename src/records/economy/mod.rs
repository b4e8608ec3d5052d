//! Coins, and all that moves them.

pub mod ledger;
pub mod prices;
pub mod stakes;
pub mod supplies;

use crate::engine::Feature;
use crate::engine::extensions::{Audit, Table};

const WRONG_PURSES: &str = "SELECT id FROM players
    WHERE coins <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE player_id = id)";
const WRONG_POTS: &str = "SELECT pot FROM
    (SELECT pot, amount FROM ledger WHERE pot IS NOT NULL
        UNION ALL SELECT pot, stake FROM stakes) AS flows
    GROUP BY pot HAVING SUM(amount) <> 0";

pub fn feature() -> Feature {
    Feature::new("economy")
        .with_all(["stakes", "supplies"].map(Table::personal))
        .with(Table { history: Some("at DESC"), ..Table::personal("ledger") })
        .with(Audit::Query("the purse differs from the ledger for player", WRONG_PURSES))
        .with(Audit::Query("the coins held differ from the open stakes in pot", WRONG_POTS))
}
