//! The only writer of coins. Each entry moves them between a purse, a pot and the bank.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::accounts;
use super::events::CoinsEarned;
use crate::calendar::Time;
use crate::db::{Shape, cells, rows, sql};
use crate::engine::Tx;
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::words::Text;

static LEDGER: Shape = Shape::new("ledger", "", "at, player_id, pot, amount, reason");

/// Why coins moved, as an export shows it. Each feature has its own.
#[derive(Clone, Copy)]
pub struct Reason(pub &'static str);

/// Moves `amount` into the purse from the pot. Where either is `None`, that side is the bank.
pub(super) struct Transfer {
    pub purse: Option<PlayerId>,
    pub pot: Option<i64>,
    pub amount: i64,
    pub reason: Reason,
}

rows! {
    struct Folded { amount: i64 }
}

/// Pays a player from the bank, and returns the lines of whoever listens.
pub async fn earn(tx: &mut Tx, player: PlayerId, coins: i64, reason: Reason) -> Result<Text> {
    post(tx, Transfer { purse: Some(player), pot: None, amount: coins, reason }).await?;
    if coins == 0 { Ok(Text::default()) } else { tx.emit(CoinsEarned { player, coins }).await }
}

/// Pays the bank. The purse must hold that much.
pub async fn spend(tx: &mut Tx, player: PlayerId, coins: i64, reason: Reason) -> Result<()> {
    post(tx, Transfer { purse: Some(player), pot: None, amount: -coins, reason }).await
}

pub(super) async fn post(
    tx: &mut Tx,
    Transfer { purse, pot, amount, reason }: Transfer,
) -> Result<()> {
    if amount == 0 {
        return Ok(());
    }
    if let Some(player) = purse {
        accounts::note_row(tx, player, |account| account.coins += amount).await?;
    }
    let row = cells![tx.now, purse, pot, amount, reason.0];
    tx.put(&LEDGER, row);
    Ok(())
}

pub(super) async fn keep_latest(tx: &mut Tx, player: PlayerId, rows: usize) -> Result<()> {
    let oldest_kept =
        "SELECT at FROM ledger WHERE player_id = $1 ORDER BY at DESC LIMIT 1 OFFSET $2";
    match tx.value(sql!(oldest_kept, player, rows)).await? {
        Some(until) => fold(tx, player, until).await,
        None => Ok(()),
    }
}

/// Replaces a player's rows up to that time by one with their sum. A settled pot that they were in
/// is dissolved as a whole, so that the audit still adds up.
async fn fold(tx: &mut Tx, player: PlayerId, until: Time) -> Result<()> {
    for dissolve in [
        "DELETE FROM ledger WHERE player_id IS NULL AND pot IN (SELECT pot FROM ledger
         WHERE player_id = $1 AND at <= $2 AND pot NOT IN (SELECT pot FROM stakes))",
        "UPDATE ledger SET pot = NULL WHERE pot IN (SELECT pot FROM ledger
         WHERE player_id = $1 AND at <= $2 AND pot NOT IN (SELECT pot FROM stakes))",
    ] {
        tx.execute(sql!(dissolve, player, until)).await?;
    }
    let delete =
        "DELETE FROM ledger WHERE player_id = $1 AND at <= $2 AND pot IS NULL RETURNING amount";
    let folded: Vec<Folded> = tx.returning(sql!(delete, player, until)).await?;
    let sum: i64 = folded.iter().map(|row| row.amount).sum();
    if sum != 0 {
        tx.put(&LEDGER, cells![until, player, None::<i64>, sum, "carried"]);
    }
    Ok(())
}

/// Who covers a wager's win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Payer {
    Bank,
    Member,
}

impl Keyword for Payer {}
