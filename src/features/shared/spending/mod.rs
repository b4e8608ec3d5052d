//! What members do with coins: bets, prices and supplies.

pub mod prices;
pub mod stakes;
pub mod supplies;

use crate::engine::Feature;
use crate::engine::extensions::{Audit, Table};

const WRONG_POTS: &str = "SELECT pot FROM
    (SELECT pot, amount FROM ledger WHERE pot IS NOT NULL
        UNION ALL SELECT pot, stake FROM stakes) AS flows
    GROUP BY pot HAVING SUM(amount) <> 0";

pub fn feature() -> Feature {
    Feature::new("spending")
        .with_all(["stakes", "supplies"].map(Table::personal))
        .with(Audit::Query("the coins held differ from the open stakes in pot", WRONG_POTS))
}
