//! What a game offers for sale, and uses up.

use crate::records::progress::scores::Score;
use crate::words::Text;

pub struct Supply {
    /// Part of buttons.
    pub word: &'static str,
    pub price: i64,
    /// A purchase adds `amount` to it, and its game takes from it.
    pub stock: Score,
    pub amount: i64,
    pub name: fn() -> Text,
    /// Given what is left in stock.
    pub about: fn(i64) -> Text,
}
