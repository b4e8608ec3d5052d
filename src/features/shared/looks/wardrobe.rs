//! What a member owns to wear, and the trophies that can be won. Each garment is its slot, a dash
//! and its drawing. The words are stored, so they must not change.

use anyhow::Result;

use crate::db::{Reader, Upsert, cells, sql};
use crate::engine::Tx;
use crate::ids::PlayerId;
use crate::words::{Text, t};

static PURCHASES: Upsert = Upsert::new("purchases", "player_id, item", "price").keeping_the_first();

/// These cannot be bought. Each is named after the rival or villain who gives it up.
pub const TROPHIES: [&str; 24] = [
    "hat-pip",
    "staff-marina",
    "hat-twins",
    "hat-percival",
    "staff-cinder",
    "hat-dizzy",
    "staff-brunhild",
    "hat-melissa",
    "hat-nemo",
    "hat-boris",
    "hat-halley",
    "hat-ambrosia",
    "staff-grumbold",
    "hat-vespera",
    "staff-brannock",
    "hat-zizzle",
    "hat-ossara",
    "staff-tock",
    "staff-marrow",
    "hat-pomposa",
    "staff-fenwick",
    "staff-glacia",
    "hat-mirage",
    "hat-malgrath",
];

/// Returns a garment's slot and its drawing.
pub fn split(garment: &str) -> (&str, &str) {
    garment.split_once('-').unwrap_or_default()
}

pub fn name(garment: &'static str) -> Text {
    t!("wardrobe-name", word = garment)
}

/// Returns all that the player has bought or won, which includes backdrops and titles.
pub async fn owned(db: &mut Reader, player: PlayerId) -> Result<Vec<String>> {
    db.values(sql!("SELECT item FROM purchases WHERE player_id = $1", player)).await
}

pub fn add(tx: &mut Tx, player: PlayerId, word: &str, price: i64) {
    tx.put(&PURCHASES, cells![player, word, price]);
}

/// Gives the player something of a beaten foe's, unless they have it already.
pub async fn win_from(tx: &mut Tx, player: PlayerId, foe: &str) -> Result<()> {
    let Some(trophy) = TROPHIES.into_iter().find(|trophy| split(trophy).1 == foe) else {
        return Ok(());
    };
    let has_it = "SELECT item FROM purchases WHERE player_id = $1 AND item = $2";
    if tx.rows_about(player, sql!(has_it, player, trophy)).await?.is_empty() {
        add(tx, player, trophy, 0);
        tx.notify_privately(player, t!("wardrobe-won", garment = name(trophy)));
    }
    Ok(())
}
