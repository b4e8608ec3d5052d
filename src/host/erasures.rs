//! Keeps erased accounts erased when an older copy of the database comes back.
//!
//! The backups' folder has a list of the erasures, because a restore is most needed when the database
//! itself is gone.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

use super::backups::Backups;
use crate::calendar::{Calendar, Time};
use crate::db::{Db, sql};
use crate::engine::{Tx, jobs};
use crate::ids::PlayerId;
use crate::records::erasure::{self, Erasure, REMEMBERED_FOR};
use crate::service::Service;

const LIST: &str = "erased.json";

pub async fn stored(db: &Db) -> Result<Vec<Erasure>> {
    if !db.table_names().await?.iter().any(|table| table == "erasures") {
        return Ok(Vec::new());
    }
    db.reader().await?.all(sql!("SELECT * FROM erasures")).await
}

pub fn listed_in(folder: &Path) -> Result<Vec<Erasure>> {
    let path = folder.join(LIST);
    let bytes = match std::fs::read(&path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        outcome => outcome.map_err(anyhow::Error::from),
    };
    let list = bytes.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    list.with_context(|| {
        format!(
            "cannot read the list of erased accounts in {}. If it is damaged, delete it, and the \
             bot will write it again from the database",
            path.display()
        )
    })
}

pub fn write_list(backups: &Backups, erasures: &[Erasure]) -> Result<()> {
    if erasures.is_empty() && !backups.folder.join(LIST).exists() {
        return Ok(());
    }
    backups.write(LIST, &erasures)
}

/// Returns those of the erasures that the database has not had, and the people in it whom they are
/// about. This works on the database of any release.
pub async fn missed_by(
    db: &Db,
    known: &[Erasure],
    now: Time,
) -> Result<(Vec<Erasure>, Vec<PlayerId>)> {
    let tables = db.table_names().await?;
    let has = |wanted: &str| tables.iter().any(|table| table == wanted);
    let mut seen: HashSet<i64> = stored(db).await?.iter().map(|erasure| erasure.id).collect();
    let db = &mut db.reader().await?;
    // An erasure that the database has had and since pruned must not strike a new account.
    let trusted = if has("clock") { jobs::trusted_time(db, Time(i64::MAX)).await? } else { now };
    let oldest = Calendar::default().end_of(trusted.min(now).minus(REMEMBERED_FOR).utc_day());
    let mut missed = known.to_vec();
    missed.retain(|erasure| erasure.at >= oldest.0 && seen.insert(erasure.id));
    if missed.is_empty() {
        return Ok((missed, Vec::new()));
    }

    let mut people: Vec<PlayerId> = db.values(sql!("SELECT id FROM players")).await?;
    if has("blocks") {
        let blocked = sql!("SELECT player_id FROM blocks WHERE player_id IS NOT NULL");
        people.extend(db.values::<PlayerId>(blocked).await?);
    }
    let markers: HashSet<&str> = missed.iter().map(|erasure| &*erasure.marker).collect();
    people.retain(|&person| markers.contains(&*erasure::marker(person)));
    people.sort();
    people.dedup();
    Ok((missed, people))
}

/// Repeats the erasures that the database has not had, and returns how many people they were about.
pub async fn repeat(service: &Service, known: &[Erasure], now: Time) -> Result<usize> {
    let (missed, people) = missed_by(&service.db, known, now).await?;
    if missed.is_empty() {
        return Ok(0);
    }
    let erase = async |tx: &mut Tx| {
        for &person in &people {
            erasure::delete_everything(tx, person).await?;
        }
        for erasure in &missed {
            erasure::remember(tx, erasure);
        }
        Ok(())
    };
    service.intervene(now, erase).await?;
    Ok(people.len())
}
