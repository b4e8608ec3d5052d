//! The buttons of a raid that has been fought.

use super::actions::{ClaimSpoils, ShowEveryone};
use super::raid::Raid;
use super::{prizes, screens, store, watch};
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::words::t;

pub async fn require(db: &mut Reader, me: &Caller, id: i64) -> Outcome<Raid> {
    let found = store::load(db, me.registry, id).await?;
    Ok(found.filter(|raid| raid.venue.server_id == me.server()).ok_or_else(screens::long_over)?)
}

/// Shows a raider their own fight, and pays them if they have not been paid yet. A member who took
/// no part sees how the raid ended.
pub async fn my_part(tx: &mut Tx, me: &Caller, raid: &Raid) -> Outcome {
    let raider = store::raider(tx, raid.id, me.id()).await?;
    let Some((mut raider, attack)) = raider.zip(raid.attack.as_ref()) else {
        let ending = watch::show(tx, raid).await?;
        return Ok(ending.lead(t!("raid-not-in")).private().post());
    };
    prizes::pay(tx, raid, &mut raider).await?;
    Ok(watch::story(tx, raid, attack).await?.my_part(raid, &raider)?.post())
}

pub async fn everyone(
    db: &mut Reader,
    me: &Caller,
    ShowEveryone { raid }: ShowEveryone,
) -> Outcome {
    let raid = require(db, me, raid).await?;
    let attack = raid.attack.as_ref().ok_or_else(screens::long_over)?;
    Ok(watch::story(db, &raid, attack).await?.everyone().post())
}

pub async fn claim_spoils(tx: &mut Tx, me: &Caller, ClaimSpoils { raid }: ClaimSpoils) -> Outcome {
    let raid = require(tx, me, raid).await?;
    let raider = store::raider(tx, raid.id, me.id()).await?;
    let mut raider = raider.ok_or_else(|| refusal(t!("raid-throw-for-raiders")))?;
    prizes::pay(tx, &raid, &mut raider).await?;

    let front = prizes::front_with_spoils(&raid).filter(|_| raider.may_throw);
    let spoils = front.and_then(|front| raid.siege.games[front].spoils);
    let (front, claim) = front.zip(spoils).ok_or_else(|| refusal(t!("raid-no-throw-left")))?;
    let screen = claim(tx, me, &raid.siege.plan.foes[front]).await?;
    raider.may_throw = false;
    store::save_raider(tx, &raider);
    Ok(screen.post())
}
