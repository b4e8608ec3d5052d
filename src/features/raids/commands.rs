//! `/raid`, and the buttons of a raid that is open.

use std::time::Duration;

use super::actions::{AttackNow, Join, Leave, MyPart, RaidOptions, SendFighter, ShowCampaign};
use super::flow::{self, ALL_FRONTS};
use super::raid::{Home, LOBBY, Raid, Raider, Stage};
use super::rules::{MAX_RAIDERS, Party};
use super::screens::{self, orders};
use super::{aftermath, departures, prizes, stats, store, watch};
use crate::chat::Screen;
use crate::db::{Json, Reader};
use crate::engine::allowances::Allowance;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::fronts::{Combatant, Front};
use crate::features::shared::progress::stats::StatEvent;
use crate::words::t;

const USUAL_MINUTES: u32 = 24 * 60;
const MAX_OPENED_A_DAY: i64 = 20;
const OPENED: Allowance = Allowance::daily("raids_opened", MAX_OPENED_A_DAY);

pub async fn raid(tx: &mut Tx, me: &Caller, RaidOptions { starts_in }: RaidOptions) -> Outcome {
    let home = Home::of(me);
    if let Some(mut raid) = store::open_at(tx, me.registry, home).await? {
        if !raid.is_overdue(me.now()) {
            let remark =
                starts_in.map(|_| Screen::notice(t!("raid-already-open", when = raid.due)));
            let lobby = watch::show(tx, &raid).await?;
            return Ok(Screen { subject: Some(raid.lobby_copy()), ..lobby }.post().aside(remark));
        }
        raid.fronts_told = Some(ALL_FRONTS);
        flow::attack(tx, &mut raid).await?;
        return Ok(watch::show(tx, &raid).await?.post());
    }

    if OPENED.used(&me.account, me.now(), None) >= MAX_OPENED_A_DAY {
        return Err(refusal(t!("raid-too-many-today", limit = MAX_OPENED_A_DAY)));
    }
    OPENED.count(tx, me.id(), None, 1).await?;
    let due = me.now().plus(Duration::from_mins(starts_in.unwrap_or(USUAL_MINUTES).into()));
    let raid = flow::open(tx, home, Some(me.id()), due).await?;
    Ok(watch::show(tx, &raid).await?.about(raid.subject(LOBBY)).post())
}

/// Loads the raid that a button belongs to, and fights it first if its time has come.
async fn current(tx: &mut Tx, me: &Caller, id: i64) -> Outcome<Raid> {
    let mut raid = aftermath::require(tx, me, id).await?;
    if raid.is_overdue(me.now()) {
        flow::attack(tx, &mut raid).await?;
    }
    Ok(raid)
}

pub async fn join(tx: &mut Tx, me: &Caller, Join { raid, front }: Join) -> Outcome {
    let raid = current(tx, me, raid).await?;
    let before = store::raider(tx, raid.id, me.id()).await?;
    let fighter = match &before {
        Some(raider) if raider.front == front => raider.fighter.0.clone(),
        _ => raid.siege.lent[front].clone(),
    };
    go_to_the_front(tx, me, &raid, before, front, fighter).await
}

pub async fn send(
    tx: &mut Tx,
    me: &Caller,
    SendFighter { raid, front, key }: SendFighter,
) -> Outcome {
    let raid = current(tx, me, raid).await?;
    let fighter = if key.is_empty() || raid.stage != Stage::Open {
        raid.siege.lent[front].clone()
    } else {
        let chosen = (raid.siege.games[front].choose)(tx, me, &key).await?;
        chosen.ok_or_else(|| screens::fighter_is_gone(raid.id))?
    };
    let before = store::raider(tx, raid.id, me.id()).await?;
    go_to_the_front(tx, me, &raid, before, front, fighter).await
}

async fn go_to_the_front(
    tx: &mut Tx,
    me: &Caller,
    raid: &Raid,
    before: Option<Raider>,
    front: Front,
    fighter: Combatant,
) -> Outcome {
    if raid.stage != Stage::Open {
        return Ok(watch::show(tx, raid).await?.in_place());
    }
    let others = store::party(tx, raid, Some(me.id())).await?;
    if others.size() >= MAX_RAIDERS {
        return Err(refusal(t!("raid-full", limit = MAX_RAIDERS)));
    }
    let party = others.with(front, &raid.siege.odds(front, &fighter.build)?);
    let raider = match before {
        Some(raider) if raider.front == front && raider.fighter.0 == fighter => raider,
        before => {
            if before.is_none() {
                let event =
                    StatEvent::by(me.id()).count(stats::JOINED).in_company(me.place().has_company);
                event.tell(tx).await?;
                tx.hide_notices_of(me.id());
            }
            let millionths = |party: &Party| party.outlook(&raid.siege).win_in_millionths();
            let raider = Raider {
                player_id: me.id(),
                raid_id: raid.id,
                front,
                fighter: Json(fighter),
                step: me.new_step(),
                chance_before: millionths(&with_raider(others, raid, before.as_ref())?),
                chance_after: millionths(&party),
                place: None,
                fight_id: None,
                may_throw: false,
            };
            store::save_raider(tx, &raider);
            raider
        }
    };

    let own = orders_for(tx, me, raid, &party, &raider).await?;
    raid.refresh_the_lobby(tx, me.place().message).await?;
    if me.place().message.is_none() {
        return Ok(own.in_place());
    }
    Ok(watch::lobby_of(tx, raid, &party).await?.in_place().aside(own))
}

fn with_raider(mut party: Party, raid: &Raid, raider: Option<&Raider>) -> anyhow::Result<Party> {
    if let Some(Raider { front, fighter: Json(fighter), .. }) = raider {
        party.add(*front, &raid.siege.odds(*front, &fighter.build)?);
    }
    Ok(party)
}

async fn orders_for(
    db: &mut Reader,
    me: &Caller,
    raid: &Raid,
    party: &Party,
    raider: &Raider,
) -> Outcome<Screen> {
    let foe = &raid.siege.plan.foes[raider.front];
    let offer = (raid.siege.games[raider.front].offer)(db, me, [foe, &raider.fighter.0]).await?;
    let has_had_one_today = prizes::COUNTED.left(&me.account, me.now(), None) <= 0;
    let next_prize = has_had_one_today.then(|| me.end_of_today());
    Ok(orders::screen(raid, party, raider, offer, next_prize)?)
}

pub async fn leave(tx: &mut Tx, me: &Caller, Leave { raid }: Leave) -> Outcome {
    let raid = current(tx, me, raid).await?;
    if raid.stage == Stage::Open
        && let Some(raider) = store::raider(tx, raid.id, me.id()).await?
    {
        departures::leave(tx, &raid, &raider).await?;
    }
    Ok(watch::show(tx, &raid).await?.private().in_place())
}

pub async fn my_part(tx: &mut Tx, me: &Caller, MyPart { raid }: MyPart) -> Outcome {
    let raid = current(tx, me, raid).await?;
    if raid.stage != Stage::Open {
        return aftermath::my_part(tx, me, &raid).await;
    }
    let party = store::party(tx, &raid, None).await?;
    match store::raider(tx, raid.id, me.id()).await? {
        Some(raider) => Ok(orders_for(tx, me, &raid, &party, &raider).await?.post()),
        None => Ok(watch::lobby_of(tx, &raid, &party).await?.private().post()),
    }
}

pub async fn attack_now(tx: &mut Tx, me: &Caller, AttackNow { raid }: AttackNow) -> Outcome {
    let mut raid = current(tx, me, raid).await?;
    if raid.stage != Stage::Open {
        return Ok(watch::show(tx, &raid).await?.in_place());
    }
    if raid.opener != Some(me.id()) && !me.manages(raid.venue.server_id) {
        return Err(refusal(t!("raid-not-yours-to-start", when = raid.due)));
    }
    if store::listed(tx, &raid, 1).await?.is_empty() {
        return Err(refusal(t!("raid-nobody-yet")));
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
