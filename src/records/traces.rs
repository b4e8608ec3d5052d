//! Deleted rows leave traces in a SQLite file until the whole file is rewritten. This remembers
//! whether any of those traces are personal.

use anyhow::Result;

use crate::calendar::Time;
use crate::db::{Reader, Writer, rows, sql};
use crate::engine::Tx;

rows! {
    #[derive(Clone, Copy, PartialEq)]
    pub struct Traces { pub since: Time, deletions: i64 }
}

pub async fn note_a_deletion(tx: &mut Tx) -> Result<()> {
    let note = "INSERT INTO traces (id, since, deletions) VALUES (1, $1, 1)
        ON CONFLICT (id) DO UPDATE SET deletions = traces.deletions + 1";
    let now = tx.now;
    tx.execute(sql!(note, now)).await?;
    Ok(())
}

impl Traces {
    pub async fn find(db: &mut Reader) -> Result<Option<Self>> {
        db.first(sql!("SELECT * FROM traces")).await
    }

    /// Notes that these traces are gone. Those of any later deletion stay.
    pub async fn note_as_wiped(self, db: &mut Writer, now: Time) -> Result<()> {
        db.execute(sql!("DELETE FROM traces WHERE id = 1 AND deletions = $1", self.deletions))
            .await?;
        db.execute(sql!("UPDATE traces SET since = $1 WHERE id = 1", now)).await?;
        Ok(())
    }
}
