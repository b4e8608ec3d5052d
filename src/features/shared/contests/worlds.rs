//! Puts the fights of a world's creatures away while the game is in another world.

use anyhow::Result;

use super::fights::FightKind;
use crate::db::{Statement, cells};
use crate::engine::Tx;
use crate::features::shared::world::switch::WorldChanged;

/// They stay in their table, so that they grow old and are erased like any other fight.
pub async fn hear_the_change(tx: &mut Tx, WorldChanged { from, to }: &WorldChanged) -> Result<()> {
    let kinds = tx.registry.all::<FightKind>().filter(|kind| kind.is_of_a_world);
    let kinds: Vec<String> = kinds.map(|kind| format!("'{}'", kind.word)).collect();
    let update = format!(
        "UPDATE fights SET away_in = CASE WHEN away_in IS NULL THEN $1 END
            WHERE game IN ({}) AND (away_in IS NULL OR away_in = $2)",
        kinds.join(", ")
    );
    tx.execute(Statement::built(update, cells![&**from, &**to])).await?;
    Ok(())
}
