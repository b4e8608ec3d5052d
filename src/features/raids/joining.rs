//! Joining a raid, and changing front or fighter.

use anyhow::Result;

use super::actions::{Improve, Join, JoinWhereNeeded, Leave, MyPart, SendFighter};
use super::commands::current;
use super::raid::{Raid, Raider, Stage};
use super::rules::{MAX_RAIDERS, Party, Rule};
use super::screens::orders::Orders;
use super::{aftermath, departures, prizes, screens, store, watch};
use crate::chat::Screen;
use crate::db::{Json, Reader};
use crate::engine::allowances::Allowance;
use crate::engine::buttons::unknown_button;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::fronts::{Combatant, Front, Substitutes};
use crate::features::shared::progress::stats::StatEvent;
use crate::words::{Text, t};

/// A move to another front is suggested only if it raises the raid's chance by this much.
const WORTH_A_MOVE: f64 = 0.01;

/// One raid a day counts for quests, so that leaving and joining again gains nothing.
const JOINS: Allowance = Allowance::daily("raid_joins", 1);

/// A change that costs a raider nothing, and helps the raid.
struct Improvement {
    label: Text,
    front: Front,
    fighter: Combatant,
}

pub async fn join_where_needed(
    tx: &mut Tx,
    me: &Caller,
    JoinWhereNeeded { raid }: JoinWhereNeeded,
) -> Outcome {
    let raid = current(tx, me, raid).await?;
    if raid.stage != Stage::Open || store::raider(tx, raid.id, me.id()).await?.is_some() {
        return part_in(tx, me, &raid).await;
    }
    let front = store::party(tx, &raid, None).await?.best_front(&raid.siege);
    go_to_the_front(tx, me, &raid, None, front, raid.siege.lent[front].clone()).await
}

pub async fn improve(tx: &mut Tx, me: &Caller, Improve { raid }: Improve) -> Outcome {
    let raid = current(tx, me, raid).await?;
    let raider = store::raider(tx, raid.id, me.id()).await?;
    let Some(raider) = raider.filter(|_| raid.stage == Stage::Open) else {
        return Ok(part_in(tx, me, &raid).await?.screen.in_place());
    };
    let others = store::party(tx, &raid, Some(me.id())).await?;
    let offer = substitutes(tx, me, &raid, &raider).await?;
    let (front, fighter) = match improvement(tx, me, &raid, &others, &raider, &offer).await? {
        Some(Improvement { front, fighter, .. }) => (front, fighter),
        None => (raider.front, raider.fighter.0.clone()),
    };
    go_to_the_front(tx, me, &raid, Some(raider), front, fighter).await
}

async fn substitutes(
    db: &mut Reader,
    me: &Caller,
    raid: &Raid,
    raider: &Raider,
) -> Result<Substitutes> {
    let foe = &raid.siege.plan.foes[raider.front];
    (raid.siege.games[raider.front].offer)(db, me, [foe, &raider.fighter.0]).await
}

/// A better fighter comes before a better front, because moving means borrowing again.
async fn improvement(
    db: &mut Reader,
    me: &Caller,
    raid: &Raid,
    others: &Party,
    raider: &Raider,
    offer: &Substitutes,
) -> Result<Option<Improvement>> {
    let siege = &raid.siege;
    let chance_with = |front: Front, fighter: &Combatant| -> Result<f64> {
        Ok(others.with(siege, front, siege.fighter(front, &fighter.build)?).outlook(siege).win())
    };
    let (front, so_far) = (raider.front, chance_with(raider.front, &raider.fighter.0)?);
    if let Some(pick) = &offer.better
        && let Some(fighter) = (siege.games[front].choose)(db, me, &pick.key).await?
        && chance_with(front, &fighter)? >= so_far
    {
        return Ok(Some(Improvement { label: pick.label.clone(), front, fighter }));
    }

    let mut best = None;
    let mut to_beat = so_far + WORTH_A_MOVE;
    // While many are still to come, the best front now may be the wrong one in the end.
    let is_early = others.size() + 1 < siege.plan.quorum();
    for front in siege.plan.rule.open_fronts().filter(|&other| other != front && !is_early) {
        let chance = chance_with(front, &siege.lent[front])?;
        if chance > to_beat {
            to_beat = chance;
            let fighter = siege.lent[front].clone();
            best = Some(Improvement { label: t!("raid-move-to", front), front, fighter });
        }
    }
    Ok(best)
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
    if raid.siege.plan.rule == Rule::Closed(front) {
        return Err(unknown_button().into());
    }
    let others = store::party(tx, raid, Some(me.id())).await?;
    if others.size() >= MAX_RAIDERS {
        return Err(refusal(t!("raid-full", limit = MAX_RAIDERS)));
    }
    let party = others.with(&raid.siege, front, raid.siege.fighter(front, &fighter.build)?);
    let raider = match before {
        Some(raider) if raider.front == front && raider.fighter.0 == fighter => raider,
        before => {
            if before.is_none() && JOINS.take_one(tx, me.id(), None).await? {
                let event = StatEvent::by(me.id()).count(raid.siege.games[front].counts_as);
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
                chance_before: millionths(&with_raider(others.clone(), raid, before.as_ref())?),
                chance_after: millionths(&party),
                place: None,
                fight_id: None,
                may_throw: false,
            };
            store::save_raider(tx, &raider);
            raider
        }
    };

    let own = orders_for(tx, me, raid, &others, &raider).await?;
    raid.refresh_the_lobby(tx, me.place().message).await?;
    if me.place().message.is_none() {
        return Ok(own.in_place());
    }
    Ok(watch::lobby_of(tx, raid, &party).await?.in_place().aside(own))
}

fn with_raider(mut party: Party, raid: &Raid, raider: Option<&Raider>) -> anyhow::Result<Party> {
    if let Some(Raider { front, fighter: Json(fighter), .. }) = raider {
        party.add(&raid.siege, *front, raid.siege.fighter(*front, &fighter.build)?, 1);
    }
    Ok(party)
}

async fn orders_for(
    db: &mut Reader,
    me: &Caller,
    raid: &Raid,
    others: &Party,
    raider: &Raider,
) -> Outcome<Screen> {
    let party = with_raider(others.clone(), raid, Some(raider))?;
    let offer = substitutes(db, me, raid, raider).await?;
    let improvement = improvement(db, me, raid, others, raider, &offer).await?;
    let has_had_one_today = prizes::COUNTED.left(&me.account, me.now(), None) <= 0;
    let orders = Orders {
        raid,
        party: &party,
        raider,
        offer,
        improvement: improvement.map(|improvement| improvement.label),
        is_unpaid: has_had_one_today && raid.due < me.end_of_today(),
        may_attack: raid.may_be_started_by(me) && raid.reason_to_wait(&party, me.now()).is_none(),
    };
    Ok(orders.screen()?)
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
    part_in(tx, me, &raid).await
}

async fn part_in(tx: &mut Tx, me: &Caller, raid: &Raid) -> Outcome {
    if raid.stage != Stage::Open {
        return aftermath::my_part(tx, me, raid).await;
    }
    let others = store::party(tx, raid, Some(me.id())).await?;
    match store::raider(tx, raid.id, me.id()).await? {
        Some(raider) => Ok(orders_for(tx, me, raid, &others, &raider).await?.post()),
        None => Ok(watch::lobby_of(tx, raid, &others).await?.private().post()),
    }
}
