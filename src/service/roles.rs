//! Hands a front end the champions whose role on Discord has yet to be moved.

use std::time::Duration;

use anyhow::Result;

use super::leases::WorkTable;
use crate::calendar::Time;
use crate::db::{Db, cells, sql};
use crate::ids::{PlayerId, RoleId};
use crate::keyword::Keyword;
use crate::records::servers::champions::{Champion, RoleFault};

const CHAMPIONS: WorkTable = WorkTable {
    name: "champions",
    key: "server_id",
    on_lease: "",
    first_wait: Duration::from_secs(10),
    longest_wait: Duration::from_hours(1),
};
/// This is about a week of attempts, after which there is a new champion anyway.
const MAX_ATTEMPTS: u32 = 180;

pub struct Roles {
    db: Db,
}

impl Roles {
    pub(super) fn new(db: &Db) -> Self {
        Self { db: db.clone() }
    }

    pub async fn take(&self, now: Time, most: usize) -> Result<Vec<Champion>> {
        CHAMPIONS.lease(&self.db, now, sql!("ORDER BY due LIMIT $2", most)).await
    }

    pub async fn note_wearer(&self, of: &Champion, worn: Option<(PlayerId, RoleId)>) -> Result<()> {
        let update = "UPDATE champions SET wearer = $2, worn_role = $3 WHERE server_id = $1";
        let (wearer, role) = worn.unzip();
        let note = || sql!(update, of.server_id, wearer, role);
        self.db.transaction(async |db| db.execute(note()).await.map(drop)).await
    }

    /// If the champion or the role has changed meanwhile, that has reset the attempts, and the work stays due.
    pub async fn finish(&self, of: &Champion, fault: Option<RoleFault>) -> Result<()> {
        let update = "UPDATE champions SET fault = $2, not_before = 0, attempts = 0,
            due = CASE WHEN attempts = 0 THEN due END WHERE server_id = $1";
        let note = || sql!(update, of.server_id, fault.map(Keyword::word));
        self.db.transaction(async |db| db.execute(note()).await.map(drop)).await
    }

    pub async fn put_off(&self, of: &Champion, told: Option<Duration>, now: Time) -> Result<()> {
        if of.attempts >= MAX_ATTEMPTS {
            return self.finish(of, None).await;
        }
        let later = CHAMPIONS.next_attempt(now, of.attempts, told);
        self.db
            .transaction(async |db| CHAMPIONS.put_off(db, cells![of.server_id], later).await)
            .await
    }
}
