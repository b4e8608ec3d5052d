//! Deleting an account, whether its player or the host asks for that.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::ledger::{self, Reason};
use super::members::accounts;
use super::traces;
use crate::db::{Reader, Statement, Upsert, cells, rows, sql};
use crate::engine::extensions::{Eraser, Table};
use crate::engine::{Feature, Registry, Tx};
use crate::hash::sha256;
use crate::ids::PlayerId;

/// A restore can repeat the erasures of this span. The bot's own copies last only a week, but a host
/// may keep others for longer.
pub const REMEMBERED_FOR: Duration = Duration::from_hours(366 * 24);
const OLD: &str =
    "DELETE FROM erasures WHERE id IN (SELECT id FROM erasures WHERE at < $1 LIMIT $2)";

static ERASURES: Upsert = Upsert::new("erasures", "id", "marker, at");

rows! {
    /// A database that lacks this row is from before the erasure.
    #[derive(Clone, Serialize, Deserialize)]
    pub struct Erasure { pub id: i64, pub marker: String, pub at: i64 }
}

pub fn feature() -> Feature {
    Feature::new("erasure")
        .with_all(["erasures", "traces"].map(Table::impersonal))
        .pruning("prune.erasures", |now, most| sql!(OLD, now.minus(REMEMBERED_FOR), most))
}

pub fn marker(player: PlayerId) -> String {
    sha256(&format!("erasure:{}", player.0))
}

/// Returns whether anything is stored about this person. A manager may have blocked them, or a
/// member challenged them, although they never played.
pub async fn is_known(db: &mut Reader, registry: &Registry, person: PlayerId) -> Result<bool> {
    for table in registry.all::<Table>() {
        let Some(condition) = table.personal else { continue };
        let any_row = format!("SELECT * FROM {} WHERE {condition} LIMIT 1", table.name);
        if db.exists(Statement::built(any_row, cells![person])).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub async fn erase(tx: &mut Tx, person: PlayerId) -> Result<()> {
    remember(tx, &Erasure { id: tx.new_id(), marker: marker(person), at: tx.now.0 });
    delete_everything(tx, person).await
}

pub fn remember(tx: &mut Tx, erasure: &Erasure) {
    tx.put(&ERASURES, cells![erasure.id, &*erasure.marker, erasure.at]);
}

pub async fn delete_everything(tx: &mut Tx, person: PlayerId) -> Result<()> {
    // The shared records come first in the list, but a feature's eraser may still write to them.
    // Running the list backwards erases the shared records last.
    let erasers: Vec<&Eraser> = tx.registry.all().collect();
    for Eraser(erase) in erasers.into_iter().rev() {
        erase(tx, person).await?;
    }
    if let Some(account) = tx.find_account(person).await? {
        ledger::spend(tx, person, account.coins, Reason("departure")).await?;
        accounts::close(tx, person).await?;
    }
    traces::note_a_deletion(tx).await
}
