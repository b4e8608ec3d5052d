//! This is the only module that moves coins. Each entry moves them between a purse, a pot and the
//! bank.

use std::time::Duration;

use anyhow::Result;

use crate::calendar::Time;
use crate::db::{Cell, Statement, Upsert, cells, rows, sql};
use crate::engine::Feature;
use crate::engine::Tx;
use crate::engine::extensions::{Audit, Table};
use crate::ids::PlayerId;
use crate::records::members::accounts;

static LEDGER: Upsert = Upsert::new("ledger", "", "at, player_id, pot, amount, reason");

/// Says why coins moved, in the word that an export shows. Each feature has its own reasons.
#[derive(Clone, Copy)]
pub struct Reason(pub &'static str);

/// This event reports income, or the net result of a stake. Spending is not reported.
pub struct CoinsEarned {
    pub player: PlayerId,
    pub coins: i64,
}

/// Moves `amount` into the purse from the pot. Where either is `None`, that side is the bank.
pub struct Transfer {
    pub purse: Option<PlayerId>,
    pub pot: Option<i64>,
    pub amount: i64,
    pub reason: Reason,
}

/// Folding a week at a time keeps each step short, and visits a player only once a week.
const FOLDED_AT_ONCE: Duration = Duration::from_hours(7 * 24);

rows! {
    struct Folded { amount: i64 }
    struct Oldest { player_id: Option<PlayerId>, at: Time }
}

/// Pays a player from the bank.
pub async fn earn(tx: &mut Tx, player: PlayerId, coins: i64, reason: Reason) -> Result<()> {
    if coins == 0 {
        return Ok(());
    }
    post(tx, Transfer { purse: Some(player), pot: None, amount: coins, reason }).await?;
    tx.emit(CoinsEarned { player, coins }).await
}

/// Corrects a purse in either direction. It counts as earnings on no board.
pub async fn correct(tx: &mut Tx, player: PlayerId, coins: i64) -> Result<()> {
    post(tx, Transfer { purse: Some(player), pot: None, amount: coins, reason: Reason("host") })
        .await
}

/// Moves coins from a player to the bank. The caller must check that the player has enough.
pub async fn spend(tx: &mut Tx, player: PlayerId, coins: i64, reason: Reason) -> Result<()> {
    post(tx, Transfer { purse: Some(player), pot: None, amount: -coins, reason }).await
}

pub async fn post(tx: &mut Tx, Transfer { purse, pot, amount, reason }: Transfer) -> Result<()> {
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

pub async fn keep_latest(tx: &mut Tx, player: PlayerId, rows: usize) -> Result<()> {
    let oldest_kept =
        "SELECT at FROM ledger WHERE player_id = $1 ORDER BY at DESC LIMIT 1 OFFSET $2";
    match tx.value(sql!(oldest_kept, player, rows)).await? {
        Some(until) => fold(tx, Some(player), until).await,
        None => Ok(()),
    }
}

/// Folds the oldest rows of a few players, but no row later than `old`. Returns whether there were
/// any rows to fold.
pub async fn fold_some(tx: &mut Tx, old: Time) -> Result<bool> {
    let query = "SELECT player_id, MIN(at) AS at FROM (
            SELECT player_id, at FROM ledger
            WHERE at < $1 AND reason <> 'carried'
                AND COALESCE(pot, 0) NOT IN (SELECT pot FROM stakes)
            ORDER BY at LIMIT 20) AS oldest
        GROUP BY player_id";
    let oldest: Vec<Oldest> = tx.all(sql!(query, old.minus(FOLDED_AT_ONCE))).await?;
    for Oldest { player_id, at } in &oldest {
        fold(tx, *player_id, at.plus(FOLDED_AT_ONCE)).await?;
    }
    Ok(!oldest.is_empty())
}

/// Replaces a purse's rows up to `until` with one row that holds their sum. Rows that belong to no
/// purse are simply deleted. If any of the rows was in a settled pot, that whole pot is dissolved,
/// so that the audit still adds up.
async fn fold(tx: &mut Tx, purse: Option<PlayerId>, until: Time) -> Result<()> {
    let theirs = if purse.is_some() {
        "player_id = $2 AND at <= $1"
    } else {
        "player_id IS NULL AND at <= $1"
    };
    let statement = |sql: String| {
        let mut params = cells![until];
        if let Some(player) = purse {
            params.push(Cell::from(player));
        }
        Statement::built(sql, params)
    };

    let settled =
        format!("SELECT pot FROM ledger WHERE {theirs} AND pot NOT IN (SELECT pot FROM stakes)");
    tx.execute(statement(format!("UPDATE ledger SET pot = NULL WHERE pot IN ({settled})"))).await?;

    let delete =
        statement(format!("DELETE FROM ledger WHERE {theirs} AND pot IS NULL RETURNING amount"));
    let sum: i64 = tx.returning::<Folded>(delete).await?.iter().map(|row| row.amount).sum();
    if sum != 0 && purse.is_some() {
        tx.put(&LEDGER, cells![until, purse, None::<i64>, sum, "carried"]);
    }
    Ok(())
}

const WRONG_PURSES: &str = "SELECT id FROM players
    WHERE coins <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE player_id = id)";

pub fn feature() -> Feature {
    Feature::new("economy")
        .with(Table { history: Some("at DESC"), ..Table::personal("ledger") })
        .with(Audit::Query("the purse differs from the ledger for player", WRONG_PURSES))
}
