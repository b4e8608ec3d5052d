//! A receipt is stored with a change, so that the change is not made twice if it is sent or tried
//! again.

use std::collections::HashSet;

use anyhow::Result;

use crate::calendar::Time;
use crate::db::{Statement, Writer, cells, rows, sql};

rows! {
    struct Receipt { id: i64 }
}

/// Stores a receipt for each id, and returns the ids that had none yet.
pub async fn write(
    db: &mut Writer,
    changes: impl IntoIterator<Item = (i64, Time)>,
) -> Result<HashSet<i64>> {
    let receipts = changes.into_iter().map(|(id, time)| cells![id, time]).collect();
    let insert = "INSERT INTO receipts (id, at) VALUES";
    let insert = Statement::with_rows(insert, receipts, "ON CONFLICT DO NOTHING RETURNING id");
    let written: Vec<Receipt> = db.returning(insert).await?;
    Ok(written.into_iter().map(|receipt| receipt.id).collect())
}

/// Lets a change that has not been made be tried again.
pub async fn withdraw(db: &mut Writer, id: i64) -> Result<()> {
    db.execute(sql!("DELETE FROM receipts WHERE id = $1", id)).await?;
    Ok(())
}
