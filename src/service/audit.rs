//! Checks every invariant that the features state.

use anyhow::Result;

use crate::db::{Db, Reader, Row, sql};
use crate::engine::Account;
use crate::engine::extensions::Audit;
use crate::features::REGISTRY;
use crate::ids::PlayerId;

const PLAYERS: &str = "SELECT id, coins FROM players WHERE id > $1 ORDER BY id LIMIT 1000";
const FIGHTS: &str = "SELECT * FROM fights WHERE id > $1 ORDER BY id LIMIT 1000";

#[derive(Default)]
pub struct Findings {
    pub players: usize,
    pub fights: usize,
    pub coins: i64,
    pub breaches: Vec<String>,
}

/// The audit reads one snapshot of the database, so it may run while the bot does.
pub async fn audit(db: &Db) -> Result<Findings> {
    let mut findings = Findings { breaches: db.storage_faults().await?, ..Findings::default() };
    let mut snapshot = db.snapshot().await?;
    let outcome = findings.gather(&mut snapshot).await;
    snapshot.rollback().await;
    outcome?;
    Ok(findings)
}

impl Findings {
    async fn gather(&mut self, db: &mut Reader) -> Result<()> {
        for audit in REGISTRY.all() {
            if let Audit::Query(breach, query) = audit {
                let ids: Vec<i64> = db.values(sql!(query)).await?;
                self.breaches.extend(ids.iter().map(|id| format!("{breach} {id}")));
            }
        }
        for_each_row(db, PLAYERS, async |db, row| self.check_player(db, row).await).await?;
        for_each_row(db, FIGHTS, async |_, row| self.check_fight(row)).await
    }

    async fn check_player(&mut self, db: &mut Reader, row: &Row) -> Result<()> {
        let player: PlayerId = row.get("id")?;
        let mut faults = Vec::new();
        if let Err(fault) = Account::find(db, player).await {
            faults.push(fault);
        }
        for audit in REGISTRY.all() {
            if let Audit::Player(check) = audit
                && let Err(fault) = check(db, player).await
            {
                faults.push(fault);
            }
        }

        for fault in faults {
            self.breaches.push(format!("player {}: {fault:#}", player.0));
        }
        self.players += 1;
        self.coins += row.get::<i64>("coins")?;
        Ok(())
    }

    fn check_fight(&mut self, row: &Row) -> Result<()> {
        for audit in REGISTRY.all() {
            if let Audit::Fight(check) = audit
                && let Err(fault) = check(row, &REGISTRY)
            {
                self.breaches.push(format!("fight {}: {fault:#}", row.get::<i64>("id")?));
            }
        }
        self.fights += 1;
        Ok(())
    }
}

/// Visits a table page by page. The query `page` finds the next rows after the id `$1`.
async fn for_each_row(
    db: &mut Reader,
    page: &'static str,
    mut visit: impl AsyncFnMut(&mut Reader, &Row) -> Result<()>,
) -> Result<()> {
    let mut after = i64::MIN;
    loop {
        let rows = db.rows(sql!(page, after)).await?;
        let Some(last) = rows.last() else { break };
        for row in &rows {
            visit(db, row).await?;
        }
        after = last.get("id")?;
    }
    Ok(())
}
