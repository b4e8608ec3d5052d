//! The only writer of coins. Each entry moves them between a purse, a pot and the bank.

use anyhow::Result;

use crate::calendar::Time;
use crate::chat::PlayerId;
use crate::context::Ctx;
use crate::db::{Cell, Conn, Statement, sql};
use crate::word_enum::word_enum;

word_enum! {
    pub enum Reason {
        Welcome = "welcome",
        Daily = "daily",
        Adventure = "adventure",
        Store = "store",
        Blackout = "blackout",
        Arena = "arena",
        Captain = "captain",
        Stake = "stake",
        Payout = "payout",
        Refund = "refund",
        Bank = "bank",
        Departure = "departure",
    }
}

/// Moves `amount` into the purse from the pot. Where either is `None`, that side is the bank.
#[derive(Clone, Copy)]
pub struct Entry {
    pub purse: Option<PlayerId>,
    pub pot: Option<i64>,
    pub amount: i64,
    pub reason: Reason,
}

impl Entry {
    pub fn from_bank(player: PlayerId, amount: i64, reason: Reason) -> Self {
        Self { purse: Some(player), pot: None, amount, reason }
    }
}

/// Pays the acting player from the bank, or the bank from the player if `amount` is negative.
pub async fn pay(ctx: &mut Ctx<'_>, amount: i64, reason: Reason) -> Result<()> {
    ctx.player.coins += amount;
    post(ctx.db, ctx.request.now, &[Entry::from_bank(ctx.player.id, amount, reason)]).await
}

pub async fn post(db: &mut Conn, at: Time, entries: &[Entry]) -> Result<()> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for &Entry { purse, pot, amount, reason } in entries.iter().filter(|entry| entry.amount != 0) {
        rows.push(vec![at.into(), purse.into(), pot.into(), amount.into(), reason.word().into()]);
        if purse.is_some() {
            for update in [
                "UPDATE players SET coins = coins + $2 WHERE id = $1",
                "UPDATE members SET coins = coins + $2 WHERE player_id = $1",
            ] {
                db.execute(sql!(update, purse, amount)).await?;
            }
        }
    }
    if !rows.is_empty() {
        let insert = "INSERT INTO ledger (at, player_id, pot, amount, reason) VALUES";
        db.execute(Statement::with_rows(insert, rows, "")).await?;
    }
    Ok(())
}
