//! `/raid` shows or opens a raid, and whoever runs it can attack early.

use std::time::Duration;

use super::actions::{AttackNow, RaidOptions, ShowCampaign};
use super::flow::{self, ALL_FRONTS};
use super::raid::{Home, LOBBY, Raid, Stage, USUAL_WAIT};
use super::screens;
use super::{aftermath, store, watch};
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::words::t;

pub async fn raid(tx: &mut Tx, me: &Caller, RaidOptions { starts_in }: RaidOptions) -> Outcome {
    let home = Home::of(me);
    let Some(mut raid) = store::open_at(tx, me.registry, home).await? else {
        let wait = starts_in.map_or(USUAL_WAIT, |minutes| Duration::from_mins(minutes.into()));
        let raid = flow::open(tx, home, Some(me.id()), me.now().plus(wait)).await?;
        let remark = raid.not_before.filter(|_| starts_in.is_some());
        let remark = remark.map(|when| Screen::notice(t!("raid-had-todays", when)));
        return Ok(watch::show(tx, &raid).await?.about(raid.subject(LOBBY)).post().aside(remark));
    };

    flow::catch_up(tx, &mut raid).await?;
    if raid.stage != Stage::Open {
        raid.fronts_told = Some(ALL_FRONTS);
        store::save(tx, &raid);
        return Ok(watch::show(tx, &raid).await?.post());
    }
    let party = store::party(tx, &raid, None).await?;
    let remark = if starts_in.is_some() {
        Some(Screen::notice(t!("raid-already-open", when = raid.due)))
    } else if raid.may_be_started_by(me) && raid.reason_to_wait(&party, me.now()).is_none() {
        Some(Screen::notice(t!("raid-may-attack")).buttons([screens::attack_button(raid.id)]))
    } else {
        None
    };
    let lobby = watch::lobby_of(tx, &raid, &party).await?;
    Ok(Screen { subject: Some(raid.lobby_copy()), ..lobby }.post().aside(remark))
}

/// Loads the raid that a button belongs to, and first does whatever has fallen due.
pub async fn current(tx: &mut Tx, me: &Caller, id: i64) -> Outcome<Raid> {
    let mut raid = aftermath::require(tx, me, id).await?;
    flow::catch_up(tx, &mut raid).await?;
    Ok(raid)
}

pub async fn attack_now(tx: &mut Tx, me: &Caller, AttackNow { raid }: AttackNow) -> Outcome {
    let mut raid = current(tx, me, raid).await?;
    if raid.stage != Stage::Open {
        return Ok(watch::show(tx, &raid).await?.in_place());
    }
    if !raid.may_be_started_by(me) {
        return Err(refusal(t!("raid-not-yours-to-start", when = raid.due)));
    }
    if let Some(reason) = raid.reason_to_wait(&store::party(tx, &raid, None).await?, me.now()) {
        return Err(refusal(reason));
    }
    raid.fronts_told = Some(ALL_FRONTS);
    flow::attack(tx, &mut raid).await?;
    tx.hide_notices_of(me.id());
    let mut screen = watch::show(tx, &raid).await?;
    if let Some(attack) = &raid.attack {
        screen = screen.after(watch::story(tx, &raid, attack).await?.suspense(raid.id));
    }
    Ok(screen.post())
}

pub async fn campaign(db: &mut Reader, me: &Caller, _: ShowCampaign) -> Outcome {
    let (campaign, _) = store::campaign(db, Home::of(me)).await?;
    Ok(screens::campaign(&campaign).post())
}
