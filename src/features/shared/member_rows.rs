//! Deletes what a feature has stored about one member of one server.

use anyhow::Result;

use crate::db::{Statement, cells};
use crate::engine::Tx;
use crate::ids::{PlayerId, ServerId};

/// Each table must have the columns `player_id` and `server_id`.
pub async fn delete(
    tx: &mut Tx,
    tables: &[&'static str],
    player: PlayerId,
    server: ServerId,
) -> Result<()> {
    for table in tables {
        let delete = format!("DELETE FROM {table} WHERE player_id = $1 AND server_id = $2");
        tx.execute(Statement::built(delete, cells![player, server])).await?;
    }
    Ok(())
}
