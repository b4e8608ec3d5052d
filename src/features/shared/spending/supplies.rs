//! What a game offers for sale, and uses up.

use anyhow::Result;
use futures_util::future::LocalBoxFuture;

use crate::chat::Screen;
use crate::db::{FromRow, Reader, Upsert, Writer, cells, rows, sql};
use crate::engine::{Caller, Outcome, Tx, impl_extension};
use crate::ids::PlayerId;
use crate::words::Text;

static SUPPLIES: Upsert = Upsert::new("supplies", "player_id, item", "amount").adding_up();
const SUPPLIES_OF: &str = "SELECT * FROM supplies WHERE player_id = $1";

pub struct Supply {
    /// The word is stored and is part of button ids, so it must not change.
    pub word: &'static str,
    pub price: i64,
    /// One purchase brings this many uses.
    pub amount: i64,
    pub name: fn() -> Text,
    /// This describes the supply, given the number of uses that are left.
    pub about: fn(i64) -> Text,
}

/// Something that a member buys for the whole server.
pub struct Treat {
    /// The word is part of button ids, so it must not change.
    pub word: &'static str,
    pub price: i64,
    pub name: fn() -> Text,
    pub about: fn() -> Text,
    /// This returns the public message that shows the treat, or refuses the purchase.
    pub give: for<'a> fn(&'a mut Tx, &'a Caller) -> LocalBoxFuture<'a, Outcome<Screen>>,
}

impl_extension!(Supply: word, Treat: word);

/// What one player has left of each supply.
pub struct Stock(Vec<Item>);

rows! {
    struct Item { item: String, amount: i64 }
}

impl Supply {
    /// A negative amount uses some up.
    pub fn add(&self, db: &mut Writer, player: PlayerId, amount: i64) {
        db.put(&SUPPLIES, cells![player, self.word, amount]);
    }
}

impl Stock {
    pub async fn of(db: &mut Reader, player: PlayerId) -> Result<Self> {
        let rows = db.rows_about(player, sql!(SUPPLIES_OF, player)).await?;
        Ok(Self(rows.iter().map(Item::from_row).collect::<Result<_>>()?))
    }

    pub fn left(&self, supply: &Supply) -> i64 {
        self.0.iter().find(|held| held.item == supply.word).map_or(0, |held| held.amount)
    }
}
