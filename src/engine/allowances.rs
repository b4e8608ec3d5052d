//! Daily limits: how much of something a player may have in one of their own days, over all servers.
//!
//! Erasing an account must not start a day over, so an account that replaces one erased today has
//! nothing left of any allowance.

use anyhow::Result;

use super::account::Account;
use super::tx::Tx;
use crate::calendar::{Day, Time};
use crate::db::{Reader, sql};
use crate::hash::sha256;
use crate::ids::PlayerId;

/// One daily limit. A *scope* is a part of it that has a limit of its own, such as one opponent.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The name is stored, so it must not change.
    name: &'static str,
    limit: i64,
    limit_in_a_scope: i64,
    promised: Option<&'static str>,
}

impl Allowance {
    pub const fn daily(name: &'static str, limit: i64) -> Self {
        Self { name, limit, limit_in_a_scope: limit, promised: None }
    }

    /// Makes an allowance that can be used once in each scope, however many scopes there are.
    pub const fn once_in_each_scope(name: &'static str) -> Self {
        Self::daily(name, i32::MAX as i64).in_each_scope(1)
    }

    pub const fn in_each_scope(self, limit_in_a_scope: i64) -> Self {
        Self { limit_in_a_scope, ..self }
    }

    /// The query finds the amounts that the player `$1` may yet be paid. See [`Self::unpromised`].
    pub const fn with_promises(self, query: &'static str) -> Self {
        Self { promised: Some(query), ..self }
    }

    pub fn used(&self, account: &Account, now: Time, scope: Option<&str>) -> i64 {
        account.usage.amount(account.today(now), self.name, scope)
    }

    pub fn left(&self, account: &Account, now: Time, scope: Option<&str>) -> i64 {
        if account.has_forfeited(now) {
            return 0;
        }
        let left_in_all = self.limit - self.used(account, now, None);
        match scope {
            Some(_) => left_in_all.min(self.limit_in_a_scope - self.used(account, now, scope)),
            None => left_in_all,
        }
    }

    /// Returns what is left once every promise has been kept, which is negative if too much was
    /// promised. A promise may be kept tomorrow, so promises never add up to more than one day's
    /// limit.
    pub async fn unpromised(&self, db: &mut Reader, account: &Account, now: Time) -> Result<i64> {
        let promises: Vec<i64> = match self.promised {
            Some(query) => db.values(sql!(query, account.id)).await?,
            None => Vec::new(),
        };
        Ok(self.left(account, now, None).min(self.limit) - promises.iter().sum::<i64>())
    }

    /// Uses as much of `wanted` as is left, and returns how much that was.
    pub async fn take(
        &self,
        tx: &mut Tx,
        player: PlayerId,
        scope: Option<&str>,
        wanted: i64,
    ) -> Result<i64> {
        let account = tx.account(player).await?;
        let granted = wanted.min(self.left(&account, tx.now, scope)).max(0);
        self.count(tx, player, scope, granted).await?;
        Ok(granted)
    }

    /// Uses one unit of the allowance, and returns whether there was one left.
    pub async fn take_one(
        &self,
        tx: &mut Tx,
        player: PlayerId,
        scope: Option<&str>,
    ) -> Result<bool> {
        Ok(self.take(tx, player, scope, 1).await? == 1)
    }

    /// Counts an amount that was checked before. A negative amount makes room again.
    pub async fn count(
        &self,
        tx: &mut Tx,
        player: PlayerId,
        scope: Option<&str>,
        amount: i64,
    ) -> Result<()> {
        if amount == 0 {
            return Ok(());
        }
        let today = tx.today_of(player).await?;
        tx.change_account(player, |account| account.usage.add(today, self.name, scope, amount))
            .await
    }
}

/// Returns the scope for one opponent. It is a short hash, so that no account holds another
/// member's id.
pub fn opponent_scope(player: PlayerId, opponent: PlayerId, today: Day) -> String {
    sha256(&format!("{}:{}:{}", player.0, opponent.0, today.0))[..6].to_owned()
}
