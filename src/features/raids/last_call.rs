//! Shortly before its attack, a raid calls once more for those who have not joined.

use std::time::Duration;

use anyhow::Result;

use super::raid::{Home, Raid, Stage};
use super::screens::lobby;
use super::store;
use crate::chat::{Screen, Subject};
use crate::db::Reader;
use crate::engine::outbox::{self, PostKind, Urgency};
use crate::engine::{Registry, Tx, jobs};
use crate::features::raids::raid::SCHEDULE;
use crate::features::shared::alerts::Alert;
use crate::records::servers::posting_policy::PostingHistory;
use crate::records::servers::scheduled_posts;

pub const JOB: &str = "raid.last_call";
const AHEAD: Duration = Duration::from_hours(1);
/// A lobby that has been open for less than this is still in sight.
const IN_SIGHT_FOR: Duration = Duration::from_hours(2);

pub const POST: PostKind = PostKind {
    kind: "raid.last_call",
    urgency: Urgency::Normal,
    lifetime: Duration::from_hours(6),
    show: |db, registry, about| Box::pin(show(db, registry, about)),
};

pub fn plan(tx: &mut Tx, raid: &Raid) {
    let due = raid.due.minus(AHEAD);
    if raid.venue.server_id.is_some() && raid.opened_at.plus(IN_SIGHT_FOR) <= due {
        jobs::schedule(tx, JOB, raid.id, due);
    }
}

/// Only a server whose manager has turned raids on gets the call, and only if somebody is there.
pub async fn call(tx: &mut Tx, id: i64) -> Result<()> {
    let (registry, now) = (tx.registry, tx.now);
    if let Some(raid) = store::load(tx, registry, id).await?
        && let (Stage::Open, Home::Server(server)) = (raid.stage, raid.home)
        && scheduled_posts::is_on(tx, server, SCHEDULE).await?
        && PostingHistory::of(tx, server).await?.has_an_audience(now, true)
    {
        outbox::announce(tx, raid.venue, raid.subject(POST.kind), raid.due).await?;
    }
    Ok(())
}

pub async fn close(tx: &mut Tx, raid: &Raid) -> Result<()> {
    jobs::cancel(tx, JOB, raid.id).await?;
    // Unlike a refresh, this drops a call that has yet to go out.
    let about = raid.subject(POST.kind);
    outbox::replace(tx, about, about).await
}

async fn show(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(raid) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    if raid.stage != Stage::Open {
        return Ok(Some(lobby::closed(&raid)));
    }
    let raiders = store::members(db, raid.id).await?;
    let mut pings = Alert::Raids.members(db, raid.venue.server_id, raid.id, raid.due).await?;
    pings.retain(|member| !raiders.contains(member));
    Ok(Some(lobby::last_call(&raid, raiders.len()).pinging(pings)))
}
